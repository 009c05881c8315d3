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
    history: Vec<(Position, Square)>,
    /// The position after the latest move. Before Rust 1.87 a `const fn` cannot look in a `Vec`.
    position: Position,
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
    /// Commas, white space, brackets round the whole list and a dash between two digits are
    /// ignored, so `519`, `[5, 1, 9]` and `5-1-9` are one list. An empty list is a new game.
    ///
    /// # Errors
    ///
    /// A [`MoveListError`] for the first move that cannot be played.
    pub fn resume(list: &str, locations: &Locations) -> Result<Self, MoveListError> {
        let mut game = Self::new();
        for (number, digit) in (1..).zip(without_punctuation(list)) {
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

    /// The moves so far, oldest first, as pairs: the position before the move, and its square.
    ///
    /// ```
    /// use tictactoe_module::{Game, Locations};
    ///
    /// let game = Game::resume("15", &Locations::STANDARD)?;
    /// let story = game.history().map(|(before, square)| format!("{before} {square}"));
    /// assert!(story.eq(["---/---/--- 1", "X--/---/--- 5"]));
    /// # Ok::<(), tictactoe_module::MoveListError>(())
    /// ```
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Position, Square)> {
        self.history.iter().copied()
    }

    /// The position after the latest move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Takes `square` for the player to move.
    ///
    /// # Errors
    ///
    /// As [`Position::play`]. The game is then unchanged.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        let before = self.position;
        self.position = before.play(square)?;
        self.history.push((before, square));
        Ok(())
    }

    /// Takes back the latest move and returns it, or `None` if there is none.
    pub fn undo(&mut self) -> Option<Square> {
        let (before, square) = self.history.pop()?;
        self.position = before;
        Some(square)
    }
}

/// The characters of `list` that must each be a move.
fn without_punctuation(list: &str) -> Vec<char> {
    let list = list.trim_start_matches('\u{feff}').trim();
    let inside = |(open, close)| list.strip_prefix(open)?.strip_suffix(close);
    let list = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(inside)
        .unwrap_or(list);
    let symbols: Vec<_> = list
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
        .collect();
    let mut moves = Vec::new();
    for (place, &symbol) in symbols.iter().enumerate() {
        // Only a dash between two digits is skipped. Any other could be a minus sign.
        let joins_digits =
            place > 0 && matches!(symbols[place - 1..], ['0'..='9', '-' | '–', '0'..='9', ..]);
        if symbol != ',' && !joins_digits {
            moves.push(symbol);
        }
    }
    moves
}
