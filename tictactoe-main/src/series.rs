//! The state of play: two players, their current game, and the score so far.

use tictactoe_module::{Game, Level, Locations, Mark, MoveError, Outcome, Square, Style};

use crate::name::Name;
use crate::settings::{Seat, Settings};

/// How the games have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many games each seat has won.
    pub wins: [u64; 2],
    /// How many games were tied.
    pub ties: u64,
}

/// One or more games between the same two players.
#[derive(Clone, Debug)]
pub struct Series {
    /// The settings, with the names, the starter and the game kept up to date.
    now: Settings,
    /// The score before the current game, unless it is the first.
    earlier: Option<Score>,
    /// Where the computer's choices come from.
    random: fastrand::Rng,
}

impl Series {
    /// A series at its first game.
    pub fn new(settings: Settings) -> Self {
        let random = settings
            .seed
            .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        Self {
            now: settings,
            earlier: None,
            random,
        }
    }

    /// The current game.
    pub const fn game(&self) -> &Game {
        &self.now.game
    }

    /// How the current game ended, or `None` while it goes on.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.game().position().outcome()
    }

    /// Whether another game came before the current one.
    pub const fn is_rematch(&self) -> bool {
        self.earlier.is_some()
    }

    /// Which digit names which square.
    pub const fn locations(&self) -> &Locations {
        &self.now.locations
    }

    /// How a board is drawn as text.
    pub const fn style(&self) -> Style {
        self.now.style
    }

    /// How well the computer plays, if it is one of the players.
    pub const fn computer(&self) -> Option<Level> {
        self.now.computer
    }

    /// Whether the computer has `seat`.
    pub fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.computer().is_some()
    }

    /// Who has `mark` in the current game.
    pub const fn seat_of(&self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.now.starter,
            Mark::O => self.now.starter.other(),
        }
    }

    /// Which mark `seat` has in the current game.
    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == self.now.starter {
            Mark::X
        } else {
            Mark::O
        }
    }

    /// Whose move it is.
    pub const fn mover(&self) -> Seat {
        self.seat_of(self.game().position().turn())
    }

    /// Whether `seat` is a person who has not yet given a name.
    pub fn needs_name(&self, seat: Seat) -> bool {
        self.now.names[seat.index()].is_none() && !self.is_computer(seat)
    }

    /// Gives `seat` a name.
    pub fn set_name(&mut self, seat: Seat, name: Name) {
        self.now.names[seat.index()] = Some(name);
    }

    /// What to call `seat`, with a stand-in for a name that is missing or blank.
    pub fn name(&self, seat: Seat) -> &str {
        let given = self.now.names[seat.index()].as_ref().and_then(Name::text);
        given.unwrap_or(match seat {
            Seat::One => "Player 1",
            Seat::Two if self.is_computer(seat) => "Computer",
            Seat::Two => "Player 2",
        })
    }

    /// What to call whoever has `mark` in the current game.
    pub fn name_of(&self, mark: Mark) -> &str {
        self.name(self.seat_of(mark))
    }

    /// The score, counting the current game if it is over. So an undo also takes back its point.
    pub fn score(&self) -> Score {
        let mut score = self.earlier.unwrap_or_default();
        match self.outcome() {
            Some(Outcome::Win(mark)) => score.wins[self.seat_of(mark).index()] += 1,
            Some(Outcome::Tie) => score.ties += 1,
            None => {}
        }
        score
    }

    /// On the computer's turn, an even pick among the moves of its level. Otherwise `None`.
    pub fn computer_move(&mut self) -> Option<Square> {
        let level = self.computer().filter(|_| self.is_computer(self.mover()))?;
        let moves: Vec<_> = level.moves(self.game().position()).collect();
        self.random.choice(moves)
    }

    /// Places the mover's mark on `square` and passes the turn to the other player.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        self.now.game.play(square)
    }

    /// Takes back the latest move made by a person, with any reply by the computer, and returns
    /// its square. If there is no such move, changes nothing.
    pub fn undo(&mut self) -> Option<Square> {
        let mut game = self.game().clone();
        loop {
            let square = game.undo()?;
            if !self.is_computer(self.seat_of(game.position().turn())) {
                self.now.game = game;
                return Some(square);
            }
        }
    }

    /// Starts a new game, with X changing hands. A game left unfinished is not scored.
    pub fn next_game(&mut self) {
        self.earlier = Some(self.score());
        self.now.starter = self.now.starter.other();
        self.now.game = Game::new();
    }
}
