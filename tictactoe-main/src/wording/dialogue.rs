//! What sets one dialogue apart from another.

use std::fmt;

use tictactoe_module::{Rejection, Style};

use crate::series::Series;
use crate::settings::Seat;

/// One way of talking to the players. `None` is something that it leaves unsaid.
pub struct Dialogue {
    /// Its value for `--dialogue`.
    pub name: &'static str,
    /// How it draws a board, unless `--style` says otherwise.
    pub style: Style,
    /// Whether words such as `hint` are commands at a move prompt.
    pub takes_commands: bool,
    /// The first lines.
    pub greeting: fn(&Series) -> String,
    /// The question that asks a person for a name.
    pub name_question: Option<fn(Seat, &Series) -> String>,
    /// The line above the numbered board.
    pub locations_heading: &'static str,
    /// The line below the numbered board.
    pub instructions: Option<&'static str>,
    /// Who starts, when a person has the first move of a game.
    pub start: fn(&Series) -> Option<String>,
    /// How it asks for a move.
    pub asking: Asking,
    /// Says that the person with this name has won.
    pub win: fn(&str) -> String,
    /// Says that the game is tied.
    pub tie: &'static str,
    /// The last line.
    pub farewell: Option<fn(&Series) -> String>,
}

impl fmt::Display for Dialogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// How a dialogue asks for a move.
#[derive(Clone, Copy)]
pub enum Asking {
    /// In the words of the library's console.
    Console,
    /// With this question for a named player, after showing the board again if an answer was bad.
    WithBoard(fn(&str, Option<Rejection>) -> String),
}
