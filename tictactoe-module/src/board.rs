//! Any arrangement of marks on the nine squares.

use crate::square::SquareSet;
use crate::{Mark, Square};

/// Any arrangement of marks, whether or not play could reach it.
///
/// A board does not know whose turn it is, so a test can set up whatever it likes.
/// [`Position`](crate::Position) is the board that keeps to the rules.
///
/// ```
/// use tictactoe_module::{Board, Mark, Square};
///
/// let mut board = Board::new();
/// board.place(Square::ALL[4], Mark::O)?;
/// assert_eq!(board.to_string(), "---/-O-/---");
/// assert_eq!(board, "---/-O-/---".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    x: SquareSet,
    o: SquareSet,
}

/// Why a mark cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The square already holds a mark.
    #[error("square {0} is already taken")]
    Taken(Square),
    /// The game has been won or tied.
    #[error("the game is already over")]
    GameOver,
}

impl Board {
    /// An empty board.
    pub const fn new() -> Self {
        Self {
            x: SquareSet::EMPTY,
            o: SquareSet::EMPTY,
        }
    }

    /// The mark on `square`, or `None` if it is vacant.
    pub const fn get(&self, square: Square) -> Option<Mark> {
        if self.has(Mark::X, square) {
            Some(Mark::X)
        } else if self.has(Mark::O, square) {
            Some(Mark::O)
        } else {
            None
        }
    }

    /// Puts `mark` on `square`.
    ///
    /// # Errors
    ///
    /// [`MoveError::Taken`] if the square is not vacant. The board is then unchanged.
    pub const fn place(&mut self, square: Square, mark: Mark) -> Result<(), MoveError> {
        if !self.vacant().contains(square) {
            return Err(MoveError::Taken(square));
        }
        *self = self.with_mark(square, mark);
        Ok(())
    }

    /// The squares that hold no mark, from 1 to 9.
    ///
    /// ```
    /// use tictactoe_module::{Board, Square};
    ///
    /// let board: Board = "XOX/-O-/OX-".parse()?;
    /// assert!(board.vacant_squares().map(Square::number).eq([4, 6, 9]));
    /// # Ok::<(), tictactoe_module::ParseBoardError>(())
    /// ```
    pub fn vacant_squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.vacant().iter()
    }

    /// Every arrangement of marks.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let sets = || (0..SquareSet::COUNT).map(SquareSet::from_index);
        sets().flat_map(move |x| {
            let apart = sets().filter(move |o| o.without(x) == *o);
            apart.map(move |o| Self { x, o })
        })
    }

    /// The board that has on each square what `mark_on` gives for it.
    pub(crate) fn from_fn(mark_on: impl Fn(Square) -> Option<Mark>) -> Self {
        let add = |board: Self, square| {
            mark_on(square).map_or(board, |mark| board.with_mark(square, mark))
        };
        Square::ALL.into_iter().fold(Self::new(), add)
    }

    /// This board with `mark` added on `square`, which the caller knows to be vacant.
    #[inline]
    pub(crate) const fn with_mark(mut self, square: Square, mark: Mark) -> Self {
        match mark {
            Mark::X => self.x = self.x.with_square(square),
            Mark::O => self.o = self.o.with_square(square),
        }
        self
    }

    /// Whether `mark` is on `square`. A `const fn` cannot compare two marks with `==`.
    pub(crate) const fn has(self, mark: Mark, square: Square) -> bool {
        self.held_by(mark).contains(square)
    }

    /// The squares that hold `mark`.
    #[inline]
    pub(crate) const fn held_by(self, mark: Mark) -> SquareSet {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// The squares that hold no mark.
    #[inline]
    pub(crate) const fn vacant(self) -> SquareSet {
        SquareSet::FULL.without(self.x).without(self.o)
    }
}
