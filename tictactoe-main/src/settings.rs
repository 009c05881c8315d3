//! How a series of games starts.

use tictactoe_module::{Game, Locations, Mark, Style};

use crate::name::Name;
use crate::opponent::Opponent;

/// One of the two players, whichever mark they have in this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Player 1, who is always a person.
    #[default]
    One,
    /// Player 2, who may be the computer.
    Two,
}

impl Seat {
    /// Both seats, in order.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The other player's seat.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Who has `mark` in a game that this seat starts.
    pub const fn holder_of(self, mark: Mark) -> Self {
        match mark {
            Mark::X => self,
            Mark::O => self.other(),
        }
    }

    /// Which mark `seat` has in a game that this seat starts.
    pub fn mark_of(self, seat: Self) -> Mark {
        if seat == self { Mark::X } else { Mark::O }
    }

    /// The seat's place in an array that has something for each.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player's number, 1 or 2.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// One of the three who can have a name. The friend and the computer take turns at the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    First,
    Friend,
    Computer,
}

impl Player {
    /// All three, in order.
    #[cfg(feature = "window")]
    pub const ALL: [Self; 3] = [Self::First, Self::Friend, Self::Computer];

    /// Who has `seat` in a game against `opponent`.
    pub const fn in_seat(seat: Seat, opponent: Opponent) -> Self {
        match (seat, opponent) {
            (Seat::One, _) => Self::First,
            (Seat::Two, Opponent::Friend) => Self::Friend,
            (Seat::Two, Opponent::Computer(_)) => Self::Computer,
        }
    }

    /// What to call this player if they gave no name.
    pub const fn default_name(self) -> &'static str {
        match self {
            Self::First => "Player 1",
            Self::Friend => "Player 2",
            Self::Computer => "Computer",
        }
    }
}

/// The name that each [`Player`] has given, if any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names([Option<Name>; 3]);

impl Names {
    /// The name that `player` gave, which may be blank.
    pub const fn given(&self, player: Player) -> Option<&Name> {
        self.0[player as usize].as_ref()
    }

    /// The name that `player` gave, unless it is missing or blank.
    pub fn text(&self, player: Player) -> Option<&str> {
        self.given(player).and_then(Name::text)
    }

    /// What to call `player`, which is the default name if theirs is missing or blank.
    pub fn shown(&self, player: Player) -> &str {
        self.text(player).unwrap_or(player.default_name())
    }

    /// Changes the name of `player`.
    pub fn set(&mut self, player: Player, name: Option<Name>) {
        self.0[player as usize] = name;
    }
}

/// The choices that hold for both programs. The default is a new game between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub names: Names,
    pub opponent: Opponent,
    /// Who has X in the first game.
    pub starter: Seat,
    /// What makes the computer's choices repeatable, if they are to be.
    pub seed: Option<u64>,
    /// The moves already made in the first game.
    pub game: Game,
    pub locations: Locations,
    pub style: Style,
    /// Whether the marks of a board in text are coloured.
    pub is_coloured: bool,
}
