//! A board whose marks are coloured for a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Effects};
use tictactoe_module::{Board, Grid, Mark, Square, winning_lines};

/// What sets a winning line apart, even where colours cannot be told apart.
const WINNING: Effects = Effects::BOLD.insert(Effects::INVERT);

/// A board with escape codes round its marks. A stream that takes no colour strips them.
pub struct Coloured(pub Board);

impl Grid for Coloured {
    fn cell(&self, square: Square) -> Option<impl Display> {
        let mark = self.0.get(square)?;
        let mut style = match mark {
            Mark::X => AnsiColor::Red.on_default(),
            Mark::O => AnsiColor::Cyan.on_default(),
        };
        if winning_lines(&self.0).any(|line| line.squares().contains(&square)) {
            style |= WINNING;
        }
        Some(format!("{style}{mark}{style:#}"))
    }
}
