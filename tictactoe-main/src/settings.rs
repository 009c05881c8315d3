//! How a series of games starts.

use tictactoe_module::{Game, Level, Locations, Mark, Style};

use crate::name::Name;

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

    /// The seat's place in an array that has something for each.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// What to call whoever has this seat and gave no name.
    pub const fn stand_in(self, is_computer: bool) -> &'static str {
        match self {
            Self::One => "Player 1",
            Self::Two if is_computer => "Computer",
            Self::Two => "Player 2",
        }
    }

    /// The player's number, 1 or 2.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// The choices that hold for both programs. The default is a new game between two people.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The name given for each seat, if any.
    pub names: [Option<Name>; 2],
    /// How well the computer plays, if it has the second seat.
    pub computer: Option<Level>,
    /// Who has X in the first game.
    pub starter: Seat,
    /// What makes the computer's choices repeatable, if they are to be.
    pub seed: Option<u64>,
    /// The moves already made in the first game.
    pub game: Game,
    pub locations: Locations,
    pub style: Style,
}
