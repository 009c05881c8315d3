//! Writing a board as text, and reading one as people and programs write it.
//!
//! To read one, `list` takes off any brackets and quotes, `drawing` finds the rows, and `readings`
//! tries every meaning that their punctuation could have, with `cells` for the squares of each row.
//! The text is a board only if all the readings that succeed agree.

mod cells;
mod drawing;
mod list;
mod readings;

use std::fmt::{self, Write};
use std::str::FromStr;

use self::cells::Cell;
use crate::square::SQUARES;
use crate::{Board, Locations, Square};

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
    /// What should be one square, such as the text between two commas, is this many.
    #[error("{0} squares are written where one belongs")]
    Crowded(usize),
    /// This digit is not the location of the square that it stands on.
    #[error("'{0}' is out of place: a digit can stand only on the vacant square that it names")]
    Digit(char),
    /// Some vacant squares are digits and some are not, so the digits might be moves or marks.
    #[error("only some vacant squares have their digits: number them all, or none")]
    PartlyNumbered,
    /// The marks are numbers, such as 1 and 2.
    #[error("a board of numbers is not read, since programs differ on which is X: write X and O")]
    Numbers,
    /// The text could be a whole board, or one row of a drawn grid.
    #[error(
        "this could be a board or just one row: give all three rows, with - for a vacant square"
    )]
    RowOrBoard,
    /// The text could be either of two boards.
    #[error("this could be more than one board: write - for each vacant square")]
    Ambiguous,
    /// The text is laid out in some way that is not understood, such as a list of coordinates.
    #[error("this form is not read: write the board row by row, like XO-/-X-/---")]
    UnknownForm,
}

/// Writes the rows with `/` between them and `-` for a vacant square, as in `XO-/-X-/---`.
///
/// The alternate form, `{:#}`, is the nine squares alone.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for square in Square::ALL {
            if square.row() > 0 && square.column() == 0 && !f.alternate() {
                text.push('/');
            }
            match self.get(square) {
                Some(mark) => write!(text, "{mark}")?,
                None => text.push('-'),
            }
        }
        f.pad(&text)
    }
}

/// Reads a board in any of the forms that [the manual](crate#written-boards) lists, which include
/// what `Display` and [`display_board`](crate::display_board) write.
///
/// ```
/// use tictactoe_module::Board;
///
/// for text in ["XO-/-X-/---", "x,o,b,b,x,b,b,b,b", "XO34X6789", r#"["XO ", " X ", "   "]"#] {
///     assert_eq!(text.parse::<Board>()?.to_string(), "XO-/-X-/---");
/// }
/// # Ok::<(), tictactoe_module::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim_start_matches('\u{feff}');
        if list::has_doubled_quotes(text) {
            return Err(ParseBoardError::UnknownForm);
        }
        let plain = list::unwrap(&text.replace(['│', '┃', '║'], "|"));
        read_plain(&plain).map_err(|error| {
            if is_numbers(&plain) {
                ParseBoardError::Numbers
            } else if list::is_in_another_form(text, &plain) {
                ParseBoardError::UnknownForm
            } else {
                error
            }
        })
    }
}

/// Reads `text`, which has no brackets or quotes round its squares.
fn read_plain(text: &str) -> Result<Board, ParseBoardError> {
    let readings = readings::all(&drawing::rows(text)).into_iter();
    let boards: Vec<_> = readings.map(|cells| assemble(&cells?)).collect();
    only_board(&boards)
}

/// The one board among `readings`. If there is none, the error is that of the likeliest reading.
fn only_board(readings: &[Result<Board, ParseBoardError>]) -> Result<Board, ParseBoardError> {
    let mut boards = readings.iter().flatten();
    match boards.next() {
        Some(board) if boards.all(|other| other == board) => Ok(*board),
        Some(_) => Err(ParseBoardError::Ambiguous),
        None => *readings
            .first()
            .unwrap_or(&Err(ParseBoardError::SquareCount(0))),
    }
}

/// Whether `text` is a board that has 0, 1 and 2 for its squares.
fn is_numbers(text: &str) -> bool {
    let digits = text.matches(char::is_numeric).count();
    if digits == 0 || text.contains(|symbol| matches!(symbol, 'X' | 'x' | '3'..='9')) {
        return false;
    }
    // With an X for each number, a board that has some empty cells can be read.
    let with_marks = text.replace(['1', '2'], "X");
    digits == SQUARES || read_plain(&with_marks).is_ok()
}

/// Reads the specification's board: nine strings, each `"X"`, `"O"` or empty.
///
/// A vacant square may also be written in any way that parsing allows.
///
/// ```
/// use tictactoe_module::Board;
///
/// let board = Board::try_from(["X", "O", "", "", "X", "", "", "", ""])?;
/// assert_eq!(board.to_string(), "XO-/-X-/---");
/// # Ok::<(), tictactoe_module::ParseBoardError>(())
/// ```
impl TryFrom<[&str; SQUARES]> for Board {
    type Error = ParseBoardError;

    fn try_from(squares: [&str; SQUARES]) -> Result<Self, Self::Error> {
        let cells = squares.into_iter().map(cells::read_one);
        assemble(&cells.collect::<Result<Vec<_>, _>>()?)
    }
}

/// The board that nine cells make.
fn assemble(cells: &[Cell]) -> Result<Board, ParseBoardError> {
    check_digits(cells)?;
    Ok(Board::from_fn(|square| match cells[square.index()] {
        Cell::Marked(mark) => Some(mark),
        Cell::Blank | Cell::Numbered(_) => None,
    }))
}

/// Accepts nine cells with no digits, or whose vacant squares all show one set of locations.
fn check_digits(cells: &[Cell]) -> Result<(), ParseBoardError> {
    let misplaced = |locations: Locations| {
        let mut squares = Square::ALL.into_iter().zip(cells);
        squares.find_map(|(square, &cell)| match cell {
            Cell::Numbered(digit) if digit != locations.digit(square) => Some(digit),
            _ => None,
        })
    };
    let is_numbered = cells.iter().any(|cell| matches!(cell, Cell::Numbered(_)));
    match (misplaced(Locations::STANDARD), misplaced(Locations::NUMPAD)) {
        (Some(digit), Some(_)) => Err(ParseBoardError::Digit(digit)),
        _ if is_numbered && cells.contains(&Cell::Blank) => Err(ParseBoardError::PartlyNumbered),
        _ => Ok(()),
    }
}
