//! The dialogue with no names and no commands.

use tictactoe_module::{Mark, Rejection, Style};

use super::{Asking, Dialogue, game};
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;

/// The minimal dialogue.
pub const MINIMAL: Dialogue = Dialogue {
    name: "minimal",
    style: Style::Spaced,
    takes_commands: false,
    greeting,
    name_question: None,
    locations_heading: "Board squares are numbered 1..9 as seen here:",
    instructions: Some("At your turn, enter a number 1..9"),
    start,
    asking: Asking::WithBoard(|player, rejection| move_question(player, "1..9", rejection)),
    win: game::wins,
    tie: game::TIE,
    farewell: Some(|_| "Thanks for playing!".to_owned()),
};

/// A welcome, which tells someone who plays alone which mark is theirs.
fn greeting(series: &Series) -> String {
    const WELCOME: &str = "Welcome to tic-tac-toe!";
    match series.opponent() {
        Opponent::Friend => WELCOME.to_owned(),
        Opponent::Computer(_) => format!(
            "{WELCOME}\nYou are playing {}'s against the computer.",
            series.mark_of(Seat::One)
        ),
    }
}

/// Who starts, which goes without saying until X has changed hands.
fn start(series: &Series) -> Option<String> {
    series
        .is_rematch
        .then(|| game::starts(series.name_of(Mark::X)))
}

/// Asks `player` for one of `choices`, or asks again after a bad answer.
pub fn move_question(player: &str, choices: &str, rejection: Option<Rejection>) -> String {
    match rejection {
        None => format!("{player}'s move [{choices}]: "),
        Some(Rejection::NotALocation) => "Invalid move. Enter 1..9: ".to_owned(),
        Some(Rejection::Taken(_)) => {
            "That square is already taken. \nEnter a blank square among 1..9: ".to_owned()
        }
    }
}
