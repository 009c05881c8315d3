//! The state of play: two players, their current game, and the score so far.

use tictactoe_module::{
    Board, Game, Level, Locations, Mark, MoveError, Outcome, Position, Square, Style,
};

use crate::coach::Review;
use crate::dice::Dice;
use crate::name::Name;
use crate::settings::{Seat, Settings};

/// How the games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many games each seat has won.
    pub wins: [u64; 2],
    pub ties: u64,
}

/// One game of a series.
#[derive(Clone, Debug)]
struct Round {
    game: Game,
    /// Who has X.
    starter: Seat,
    /// How well the computer plays, if it has the second seat.
    computer: Option<Level>,
    /// The score before this game, unless it is the first.
    earlier: Option<Score>,
}

/// One or more games between the same two players.
#[derive(Clone, Debug)]
pub struct Series {
    names: [Option<Name>; 2],
    locations: Locations,
    style: Style,
    dice: Dice,
    round: Round,
    /// The game as it stood before each step back since the last move, the latest last.
    undone: Vec<Round>,
}

impl Series {
    /// A series at its first game.
    pub fn new(settings: Settings) -> Self {
        Self {
            names: settings.names,
            locations: settings.locations,
            style: settings.style,
            dice: Dice::new(settings.seed),
            round: Round {
                game: settings.game,
                starter: settings.starter,
                computer: settings.computer,
                earlier: None,
            },
            undone: Vec::new(),
        }
    }

    /// The current game.
    pub const fn game(&self) -> &Game {
        &self.round.game
    }

    /// Where the current game stands.
    pub const fn position(&self) -> Position {
        self.game().position()
    }

    /// The marks played so far.
    pub const fn board(&self) -> Board {
        *self.position().board()
    }

    /// Whose move it is.
    pub const fn player(&self) -> Seat {
        self.seat_of(self.symbol())
    }

    /// Which mark is next.
    pub const fn symbol(&self) -> Mark {
        self.position().turn()
    }

    /// Whether the current game has been won or tied.
    pub const fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    /// Whether another game came before the current one.
    pub const fn is_rematch(&self) -> bool {
        self.round.earlier.is_some()
    }

    /// Which digit names which square.
    pub const fn locations(&self) -> Locations {
        self.locations
    }

    /// How a board is drawn as text.
    pub const fn style(&self) -> Style {
        self.style
    }

    /// Where the computer's choices come from.
    pub const fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// How well the computer plays, if it is one of the players.
    pub const fn computer(&self) -> Option<Level> {
        self.round.computer
    }

    /// How well the computer plays, if it has `seat`.
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.computer().filter(|_| seat == Seat::Two)
    }

    /// Whether the computer has `seat`.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.level_of(seat).is_some()
    }

    /// Whether a person has `mark` in the current game.
    pub fn is_person(&self, mark: Mark) -> bool {
        !self.is_computer(self.seat_of(mark))
    }

    /// Who has `mark` in the current game.
    pub const fn seat_of(&self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.round.starter,
            Mark::O => self.round.starter.other(),
        }
    }

    /// Which mark `seat` has in the current game.
    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == self.round.starter {
            Mark::X
        } else {
            Mark::O
        }
    }

    /// Whether `seat` is a person who has not yet given a name.
    pub fn needs_name(&self, seat: Seat) -> bool {
        self.names[seat.index()].is_none() && !self.is_computer(seat)
    }

    /// Gives `seat` a name.
    pub fn set_name(&mut self, seat: Seat, name: Name) {
        self.names[seat.index()] = Some(name);
    }

    /// What to call `seat`, with a stand-in for a name that is missing or blank.
    pub fn name(&self, seat: Seat) -> &str {
        let given = self.names[seat.index()].as_ref().and_then(Name::text);
        given.unwrap_or(seat.stand_in(self.is_computer(seat)))
    }

    /// What to call whoever has `mark` in the current game.
    pub fn name_of(&self, mark: Mark) -> &str {
        self.name(self.seat_of(mark))
    }

    /// The score, counting the current game if it is over. So an undo also takes back its point.
    pub fn score(&self) -> Score {
        let mut score = self.round.earlier.unwrap_or_default();
        match self.position().outcome() {
            Some(Outcome::Win(mark)) => score.wins[self.seat_of(mark).index()] += 1,
            Some(Outcome::Tie) => score.ties += 1,
            None => {}
        }
        score
    }

    /// The review of the people's moves in the current game.
    pub fn review(&self) -> Review {
        Review::of(self.game(), |mark| self.is_person(mark))
    }

    /// Adds a move to the current game.
    pub fn record(&mut self, square: Square) -> Result<(), MoveError> {
        self.undone.clear();
        self.round.game.play(square)
    }

    /// Takes back the latest move made by a person, with any reply by the computer, and returns
    /// its square. If there is no such move, changes nothing.
    pub fn undo(&mut self) -> Option<Square> {
        let (before, square) = self.last_move_by_a_person()?;
        self.go_back_to(before);
        Some(square)
    }

    /// Takes back moves until the game is at `position`.
    pub fn go_back_to(&mut self, position: Position) {
        self.undone.push(self.round.clone());
        while self.position() != position && self.round.game.undo().is_some() {}
    }

    /// Reverses the latest step back, unless a move has been made since. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|round| self.round = round).is_some()
    }

    /// The latest move that the computer did not make, after the position in which it was played.
    fn last_move_by_a_person(&self) -> Option<(Position, Square)> {
        self.game()
            .history()
            .rfind(|(before, _)| self.is_person(before.turn()))
    }

    /// Starts a new game, with X changing hands. A game left unfinished is not scored.
    pub fn next_game(&mut self) {
        self.undone.clear();
        self.round = Round {
            game: Game::new(),
            starter: self.round.starter.other(),
            computer: self.computer(),
            earlier: Some(self.score()),
        };
    }
}
