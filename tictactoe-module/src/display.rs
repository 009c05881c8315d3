//! Drawing a board, or its locations, as text.

use std::fmt::Display;
use std::io::{self, Write};

use crate::square::SIDE;
use crate::{Board, Locations, Square};

/// The line above each row of the spaced style, and below the last.
const SPACED_GAP: &str = "     |     |     ";

/// The line between two rows of the spaced style.
const SPACED_RULE: &str = "_____|_____|_____";

/// What the words style calls the rows, from the top.
const ROW_NAMES: [&str; SIDE] = ["Top", "Middle", "Bottom"];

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
    /// ```text
    ///      |     |
    ///   X  |     |  O
    /// _____|_____|_____
    ///      |     |
    ///      |  X  |
    /// _____|_____|_____
    ///      |     |
    ///      |     |
    ///      |     |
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

/// Draws `grid` on `out`. Every line ends in a newline, and no blank line comes before or after.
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
pub fn display_board(mut out: impl Write, grid: &impl Grid, style: Style) -> io::Result<()> {
    let (rows, _) = Square::ALL.as_chunks::<SIDE>();
    for (row, squares) in rows.iter().enumerate() {
        let cells = |vacant: &str| {
            squares.map(|square| match grid.cell(square) {
                Some(cell) => cell.to_string(),
                None => vacant.to_owned(),
            })
        };
        match style {
            Style::DashBlanks => writeln!(out, "{}", cells("-").join(" "))?,
            Style::Spaced => {
                let middle = cells(" ").join("  |  ");
                let below = if row + 1 < SIDE {
                    SPACED_RULE
                } else {
                    SPACED_GAP
                };
                writeln!(out, "{SPACED_GAP}\n  {middle}  \n{below}")?;
            }
            Style::Words => writeln!(out, "{} row: {}", ROW_NAMES[row], cells("blank").join(", "))?,
        }
    }
    Ok(())
}
