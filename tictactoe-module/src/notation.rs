//! Reading a board as people write one.

use std::str::FromStr;

use crate::square::{SIDE, SQUARES};
use crate::{Board, Mark, Square};

/// What may stand between the rows of a board written on one line.
const ROW_SEPARATORS: [char; 2] = ['/', '|'];

/// Why text is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The digit zero stands where the letter O was probably meant.
    #[error("'0' is a zero: write the letter O for a mark, or - for a vacant square")]
    Zero,
    /// A character is neither a mark nor a vacant square.
    #[error("{0:?} is not a square: write X, O, or - for a vacant one")]
    Symbol(char),
    /// The text has this many squares.
    #[error("a board has 9 squares, not {0}")]
    SquareCount(usize),
    /// The text has this many rows.
    #[error("a board has 3 rows, not {0}")]
    RowCount(usize),
    /// A row is too short or too long.
    #[error("a row has 3 squares, but row {row} has {squares}")]
    RowLength {
        /// Which row, counting from 1.
        row: usize,
        /// How many squares it has.
        squares: usize,
    },
}

/// Reads three lines of three squares, or one line of nine with or without `/` or `|` between
/// rows. A square is `X` or `O` in either case, or `-`, `.` or `_` if vacant. Spaces, blank lines
/// and a byte-order mark are ignored.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows = split_rows(text).into_iter().map(read_row);
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        check_shape(&rows)?;
        let mut board = Self::new();
        for (square, cell) in Square::ALL.into_iter().zip(rows.concat()) {
            if let Some(mark) = cell {
                board = board.with(square, mark);
            }
        }
        Ok(board)
    }
}

/// Divides text at its line breaks or, if it is all one line, at its row separators.
fn split_rows(text: &str) -> Vec<&str> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.contains('\n') {
        text.lines().filter(|row| !row.trim().is_empty()).collect()
    } else {
        text.split(ROW_SEPARATORS).collect()
    }
}

/// Reads the squares of one row, however many it has.
fn read_row(row: &str) -> Result<Vec<Option<Mark>>, ParseBoardError> {
    row.chars()
        .filter(|symbol| !symbol.is_whitespace())
        .map(|symbol| match symbol {
            'X' | 'x' => Ok(Some(Mark::X)),
            'O' | 'o' => Ok(Some(Mark::O)),
            '-' | '.' | '_' => Ok(None),
            '0' => Err(ParseBoardError::Zero),
            other => Err(ParseBoardError::Symbol(other)),
        })
        .collect()
}

/// Accepts one row of nine squares or three rows of three.
fn check_shape(rows: &[Vec<Option<Mark>>]) -> Result<(), ParseBoardError> {
    match rows {
        [all] if all.len() == SQUARES => Ok(()),
        [all] => Err(ParseBoardError::SquareCount(all.len())),
        _ if rows.len() != SIDE => Err(ParseBoardError::RowCount(rows.len())),
        _ => match rows.iter().position(|row| row.len() != SIDE) {
            Some(index) => Err(ParseBoardError::RowLength {
                row: index + 1,
                squares: rows[index].len(),
            }),
            None => Ok(()),
        },
    }
}
