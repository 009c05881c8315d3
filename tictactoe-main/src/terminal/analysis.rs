//! `tictactoe-main analyze`: where each move from a position leads.

use std::error::Error;
use std::io::{self, Write};

use tictactoe_module::{
    Board, Game, Locations, Outcome, Position, Style, display_board, forecasts, hint,
};

use crate::advice;
use crate::coloured::Coloured;
use crate::dialogue::common;

/// A position to report on, and how to show it.
pub struct Analysis {
    /// The position.
    position: Position,
    /// The moves that led to it. There are none if a board was given.
    game: Game,
    /// Which digit names which square.
    locations: Locations,
    /// How the board is drawn.
    style: Style,
}

impl Analysis {
    /// Reads a board or a list of moves, or says why `text` is neither or cannot be played.
    pub fn read(text: &str, locations: Locations, style: Style) -> Result<Self, Box<dyn Error>> {
        let (position, game) = if is_move_list(text) {
            let game = Game::resume(text, &locations)?;
            (game.position(), game)
        } else {
            (text.parse::<Board>()?.try_into()?, Game::new())
        };
        Ok(Self {
            position,
            game,
            locations,
            style,
        })
    }

    /// Writes the board, then the result or the prospects, then any review.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        display_board(&mut out, &Coloured(*self.position.board()), self.style)?;
        let turn = self.position.turn();
        match self.position.outcome() {
            Some(Outcome::Win(mark)) => writeln!(out, "\n{}", common::wins(&mark.to_string()))?,
            Some(Outcome::Tie) => writeln!(out, "\n{}", common::TIE)?,
            None => writeln!(out, "\n{turn} to move\n{}", self.prospects())?,
        }
        if let Some(hint) = hint(self.position) {
            writeln!(out, "\n{}", advice::hint(&hint, turn, &self.locations))?;
        }
        if self.game.moves().next().is_some() {
            let review = advice::review(&self.game, &self.locations, |mark| mark.to_string());
            writeln!(out, "\n{review}")?;
        }
        out.flush()
    }

    /// A line for each legal move, in the order of their digits.
    fn prospects(&self) -> String {
        let lines = forecasts(self.position).map(|forecast| {
            let digit = self.locations.digit(forecast.square);
            match forecast.outcome {
                Outcome::Win(mark) => format!(
                    "{digit}: {mark} wins in {}",
                    advice::winners_moves(forecast)
                ),
                Outcome::Tie => format!("{digit}: tie"),
            }
        });
        let mut lines: Vec<_> = lines.collect();
        lines.sort();
        lines.join("\n")
    }
}

/// Whether `text` is meant as moves. A board can start with a zero, typed for an O.
fn is_move_list(text: &str) -> bool {
    let mut symbols = text
        .chars()
        .filter(|&symbol| !matches!(symbol, '0' | ',' | '\u{feff}') && !symbol.is_whitespace());
    symbols.next().is_none_or(|symbol| symbol.is_ascii_digit())
}
