//! The default dialogue, with a small board and few words.

use tictactoe_module::{Mark, Style};

use super::{Asking, Dialogue};
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;

/// The classic dialogue.
pub const CLASSIC: Dialogue = Dialogue {
    name: "classic",
    style: Style::DashBlanks,
    takes_commands: true,
    greeting,
    name_question: Some(name_question),
    locations_heading: "Enter your mark using the board positions shown below",
    instructions: None,
    start: |series| {
        Some(format!(
            "{} you start. You are playing as 'X'.",
            series.name_of(Mark::X)
        ))
    },
    asking: Asking::Console,
    win: |name| format!("{name}, you win!"),
    tie: "Tie game!",
    farewell: None,
};

/// What the program does, and who has which mark.
fn greeting(series: &Series) -> String {
    let [one, two] = Seat::ALL.map(|seat| series.mark_of(seat));
    match series.opponent() {
        Opponent::Friend => format!(
            "This program will allow two players to play the game of tic-tac-toe.\n\
             Player 1 has '{one}', and player 2 has '{two}'."
        ),
        Opponent::Computer(_) => format!(
            "This program will allow you to play tic-tac-toe against the computer.\n\
             You have '{one}', and the computer has '{two}'."
        ),
    }
}

/// Asks for the name of the person in `seat`.
fn name_question(seat: Seat, series: &Series) -> String {
    match series.opponent() {
        Opponent::Friend => format!("Enter the name of player {}: ", seat.number()),
        Opponent::Computer(_) => "Enter your name: ".to_owned(),
    }
}
