//! The patterns that a player can see on the board: threats and forks.

use crate::full_lines::has_a_line;
use crate::{Board, Mark, Square};

impl Board {
    /// The vacant squares on which `mark` would win, from 1 to 9, whoever's turn it is.
    ///
    /// ```
    /// use tictactoe_module::{Board, Mark, Square};
    ///
    /// let board: Board = "XX-/-O-/---".parse()?;
    /// assert!(board.threats(Mark::X).map(Square::number).eq([3]));
    /// assert_eq!(board.threats(Mark::O).count(), 0);
    /// # Ok::<(), tictactoe_module::ParseBoardError>(())
    /// ```
    pub fn threats(&self, mark: Mark) -> impl Iterator<Item = Square> + use<> {
        let board = *self;
        self.vacant_squares()
            .filter(move |&square| has_a_line(board.with_mark(square, mark), mark))
    }

    /// The vacant squares on which `mark` would then have two [threats](Board::threats) or more,
    /// from 1 to 9, whoever's turn it is. A threat that it has already counts as one of them.
    ///
    /// ```
    /// use tictactoe_module::{Board, Mark, Square};
    ///
    /// let board: Board = "X--/-O-/--X".parse()?;
    /// assert!(board.forks(Mark::X).map(Square::number).eq([3, 7]));
    /// # Ok::<(), tictactoe_module::ParseBoardError>(())
    /// ```
    pub fn forks(&self, mark: Mark) -> impl Iterator<Item = Square> + use<> {
        let board = *self;
        self.vacant_squares()
            .filter(move |&square| board.with_mark(square, mark).threats(mark).count() > 1)
    }
}
