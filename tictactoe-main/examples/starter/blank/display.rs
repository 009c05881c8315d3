//! Drawing a board, or its locations, as text.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::str::FromStr;

use crate::square::SIDE;
use crate::{Board, Locations, Square, spelling};

/// What the words style puts before each row, from the top.
pub(crate) const ROW_LABELS: [&str; SIDE] = ["Top row:", "Middle row:", "Bottom row:"];

/// Nine cells that [`display_board`] can draw, such as a [`Board`] or its [`Locations`].
pub trait Grid {
    /// What stands on `square`, or `None` if nothing does. It should look one character wide.
    fn cell(&self, square: Square) -> Option<impl Display>;
}

impl Grid for Board {
    fn cell(&self, square: Square) -> Option<impl Display> {
        self.get(square)
    }
}

impl Grid for Locations {
    fn cell(&self, square: Square) -> Option<impl Display> {
        Some(self.digit(square))
    }
}

/// How a [`Grid`] is drawn.
///
/// ```
/// use tictactoe_module::Style;
///
/// assert_eq!("words".parse(), Ok(Style::Words));
/// assert_eq!(Style::ALL[0].to_string(), "dash-blanks");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Three short rows, with a dash for a vacant square.
    ///
    /// ```text
    /// X - O
    /// - X -
    /// - - -
    /// ```
    #[default]
    DashBlanks,
    /// A roomy grid of nine lines, each 17 characters long.
    ///
    /// The spaces at the end of a line count. Here `$` shows where each line ends, and is not drawn.
    ///
    /// ```text
    ///      |     |     $
    ///   X  |     |  O  $
    /// _____|_____|_____$
    ///      |     |     $
    ///      |  X  |     $
    /// _____|_____|_____$
    ///      |     |     $
    ///      |     |     $
    ///      |     |     $
    /// ```
    Spaced,
    /// Words with no drawing characters, for screen readers.
    ///
    /// ```text
    /// Top row: X, blank, O
    /// Middle row: blank, X, blank
    /// Bottom row: blank, blank, blank
    /// ```
    Words,
}

impl Style {
    /// Every style, the default first.
    pub const ALL: &[Self] = &[Self::DashBlanks, Self::Spaced, Self::Words];
}

impl Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::DashBlanks => "dash-blanks",
            Self::Spaced => "spaced",
            Self::Words => "words",
        })
    }
}

impl FromStr for Style {
    type Err = ParseStyleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        spelling::find(Self::ALL, text).ok_or_else(|| ParseStyleError(text.to_owned()))
    }
}

/// Why text is not a [`Style`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a style: choose from {all}", all = spelling::list(Style::ALL))]
pub struct ParseStyleError(String);

/// Shows the board, or the locations, as three rows of text.
///
/// Every line ends in a newline, and no blank line comes before or after.
///
/// # Parameters
///
/// - `out`: where to write, such as standard output.
/// - `grid`: the [`Board`] or the [`Locations`] to show.
/// - `style`: how to draw it. [`Style::DashBlanks`] has a dash for a vacant square.
///
/// # Returns
///
/// Nothing, once all is written.
///
/// ```
/// use tictactoe_module::{Locations, Style, display_board};
///
/// let mut out = Vec::new();
/// display_board(&mut out, &Locations::STANDARD, Style::DashBlanks)?;
/// assert_eq!(out, b"1 2 3\n4 5 6\n7 8 9\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// The first error that writing to `out` gives.
pub fn display_board(out: impl Write, grid: &impl Grid, style: Style) -> io::Result<()> {
    match style {
        Style::DashBlanks => todo!(),
        Style::Spaced => todo!(),
        Style::Words => write_in_words(out, grid),
    }
}

/// Writes `grid` in [`Style::Words`], which is no part of the assignment.
fn write_in_words(mut out: impl Write, grid: &impl Grid) -> io::Result<()> {
    for square in Square::ALL {
        let before = match square.column() {
            0 => ROW_LABELS[square.row()],
            _ => ",",
        };
        match grid.cell(square) {
            Some(cell) => write!(out, "{before} {cell}")?,
            None => write!(out, "{before} blank")?,
        }
        if square.column() == SIDE - 1 {
            writeln!(out)?;
        }
    }
    Ok(())
}
