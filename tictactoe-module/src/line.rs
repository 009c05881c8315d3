//! The eight ways to get three in a row.

use std::fmt;

use crate::Square;

/// A row, column or diagonal of the board.
///
/// ```
/// use tictactoe_module::{Line, Square};
///
/// assert_eq!(Line::LeftColumn.squares().map(Square::number), [1, 4, 7]);
/// assert_eq!(Line::LeftColumn.to_string(), "left column");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Squares 1, 2 and 3.
    TopRow,
    /// Squares 4, 5 and 6.
    MiddleRow,
    /// Squares 7, 8 and 9.
    BottomRow,
    /// Squares 1, 4 and 7.
    LeftColumn,
    /// Squares 2, 5 and 8.
    MiddleColumn,
    /// Squares 3, 6 and 9.
    RightColumn,
    /// Squares 1, 5 and 9.
    FallingDiagonal,
    /// Squares 3, 5 and 7.
    RisingDiagonal,
}

impl Line {
    /// Every line: the rows, the columns, then the diagonals.
    pub const ALL: [Self; 8] = [
        Self::TopRow,
        Self::MiddleRow,
        Self::BottomRow,
        Self::LeftColumn,
        Self::MiddleColumn,
        Self::RightColumn,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// The line's squares, from one end to the other, lowest number first.
    pub const fn squares(self) -> [Square; 3] {
        let [s1, s2, s3, s4, s5, s6, s7, s8, s9] = Square::ALL;
        match self {
            Self::TopRow => [s1, s2, s3],
            Self::MiddleRow => [s4, s5, s6],
            Self::BottomRow => [s7, s8, s9],
            Self::LeftColumn => [s1, s4, s7],
            Self::MiddleColumn => [s2, s5, s8],
            Self::RightColumn => [s3, s6, s9],
            Self::FallingDiagonal => [s1, s5, s9],
            Self::RisingDiagonal => [s3, s5, s7],
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::TopRow => "top row",
            Self::MiddleRow => "middle row",
            Self::BottomRow => "bottom row",
            Self::LeftColumn => "left column",
            Self::MiddleColumn => "middle column",
            Self::RightColumn => "right column",
            Self::FallingDiagonal => "falling diagonal",
            Self::RisingDiagonal => "rising diagonal",
        })
    }
}
