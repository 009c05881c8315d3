//! Colour for the marks of a board that is shown as text.

use std::fmt::Display;

use anstyle::{AnsiColor, Effects, Style};
use tictactoe_module::{Board, Grid, Mark, Square, winning_lines};

/// What sets a winning line apart, even where colours cannot be told apart.
const WINNING: Effects = Effects::BOLD.insert(Effects::INVERT);

/// A board for `display_board`, whose marks may be in colour.
pub struct ShownBoard {
    pub board: Board,
    pub is_coloured: bool,
}

impl Grid for ShownBoard {
    fn cell(&self, square: Square) -> Option<impl Display> {
        let mark = self.board.get(square)?;
        let style = if self.is_coloured {
            style_of(mark, square, self.board)
        } else {
            Style::new()
        };
        Some(format!("{style}{mark}{style:#}"))
    }
}

/// How to show `mark`, which is on `square`.
fn style_of(mark: Mark, square: Square, board: Board) -> Style {
    let style = match mark {
        Mark::X => AnsiColor::Red.on_default(),
        Mark::O => AnsiColor::Cyan.on_default(),
    };
    let is_winning = winning_lines(&board).any(|line| line.squares().contains(&square));
    if is_winning { style | WINNING } else { style }
}
