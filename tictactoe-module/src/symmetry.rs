//! Rotations and reflections, which change a board but not the game on it.

use std::iter;

use crate::square::SIDE;
use crate::{Board, Mark, Position, Square};

/// How many quarter turns make a whole one.
const QUARTERS: usize = 4;

/// The number of the last row, and of the last column.
const LAST: usize = SIDE - 1;

impl Position {
    /// One position that stands for all the rotations and reflections of this one.
    ///
    /// ```
    /// use tictactoe_module::Position;
    ///
    /// let [corner, other_corner, edge] = ["X--/---/---", "---/---/--X", "-X-/---/---"];
    /// let shape = |text: &str| text.parse().map(|position: Position| position.canonical());
    /// assert_eq!(shape(corner), shape(other_corner));
    /// assert_ne!(shape(corner), shape(edge));
    /// ```
    pub fn canonical(&self) -> Self {
        let turns = iter::successors(Some(*self.board()), |&board| Some(turned(board)));
        let images = turns
            .take(QUARTERS)
            .flat_map(|board| [board, mirrored(board)]);
        let first = images.min_by_key(|board| Mark::ALL.map(|mark| board.held_by(mark).index()));
        first.map_or(*self, |board| Self::from_parts(board, self.turn()))
    }
}

/// `board` after a quarter turn to the right.
fn turned(board: Board) -> Board {
    Board::from_fn(|square| board.get(square_at(LAST - square.column(), square.row())))
}

/// `board` with left and right swapped.
fn mirrored(board: Board) -> Board {
    Board::from_fn(|square| board.get(square_at(square.row(), LAST - square.column())))
}

/// The square in this row and column.
const fn square_at(row: usize, column: usize) -> Square {
    Square::ALL[row * SIDE + column]
}
