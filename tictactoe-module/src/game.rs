//! A position with the moves that led to it.

use crate::{Locations, MoveError, Position, Square};

/// A game from its first move, which can be undone, resumed and [reviewed](crate::review()).
///
/// ```
/// use tictactoe_module::{Game, Locations};
///
/// let mut game = Game::resume("1, 5, 6", &Locations::STANDARD)?;
/// game.undo();
/// assert_eq!(game.move_list(&Locations::STANDARD), "15");
/// # Ok::<(), tictactoe_module::MoveListError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// Each move so far, with the position in which it was played.
    pub(crate) history: Vec<(Position, Square)>,
}

/// Why a list of moves is not a game. `number` says which move is at fault, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveListError {
    /// A move is not a digit from 1 to 9.
    #[error("move {number} is {symbol:?}, which is not a square from 1 to 9")]
    NotALocation {
        /// Which move.
        number: usize,
        /// What was written for it.
        symbol: char,
    },
    /// A move repeats an earlier one.
    #[error("move {number} plays {digit}, which is already taken")]
    Taken {
        /// Which move.
        number: usize,
        /// What was written for it.
        digit: char,
    },
    /// A move comes after the end of the game.
    #[error("move {number} plays {digit}, but the game is already over")]
    GameOver {
        /// Which move.
        number: usize,
        /// What was written for it.
        digit: char,
    },
}

impl Game {
    /// A game with no moves yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The game after a list of moves: one digit of `locations` a move, X first.
    ///
    /// Commas and white space are ignored. An empty list is a new game.
    ///
    /// # Errors
    ///
    /// A [`MoveListError`] for the first move that cannot be played.
    pub fn resume(list: &str, locations: &Locations) -> Result<Self, MoveListError> {
        let mut game = Self::new();
        let symbols = list.trim_start_matches('\u{feff}').chars();
        let digits = symbols.filter(|&symbol| symbol != ',' && !symbol.is_whitespace());
        for (number, digit) in (1..).zip(digits) {
            let square = locations.square(digit).ok_or(MoveListError::NotALocation {
                number,
                symbol: digit,
            })?;
            game.play(square).map_err(|error| match error {
                MoveError::Taken(_) => MoveListError::Taken { number, digit },
                MoveError::GameOver => MoveListError::GameOver { number, digit },
            })?;
        }
        Ok(game)
    }

    /// The moves so far, as the list that [`Game::resume`] reads.
    pub fn move_list(&self, locations: &Locations) -> String {
        self.moves().map(|square| locations.digit(square)).collect()
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.history.iter().map(|&(_, square)| square)
    }

    /// The position after the latest move.
    pub const fn position(&self) -> Position {
        match self.history.as_slice().last() {
            Some(&(before, square)) => before.after(square),
            None => Position::new(),
        }
    }

    /// Takes `square` for the player to move.
    ///
    /// # Errors
    ///
    /// As [`Position::play`]. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        let before = self.position();
        before.play(square)?;
        self.history.push((before, square));
        Ok(())
    }

    /// Takes back the latest move and returns it, or `None` if there is none.
    pub fn undo(&mut self) -> Option<Square> {
        self.history.pop().map(|(_, square)| square)
    }
}
