//! The minimal dialogue, with names and commands added.

use super::minimal::{MINIMAL, move_question};
use super::{Asking, Dialogue};
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;

/// The friendly dialogue.
pub const FRIENDLY: Dialogue = Dialogue {
    name: "friendly",
    takes_commands: true,
    name_question: Some(name_question),
    instructions: Some("At your turn, enter a number 1..9, or ? for this help message"),
    asking: Asking::WithBoard(|player, rejection| move_question(player, "1..9 or ?", rejection)),
    farewell: Some(farewell),
    ..MINIMAL
};

/// Asks for the name of the person in `seat`.
fn name_question(seat: Seat, series: &Series) -> String {
    match series.opponent() {
        Opponent::Friend => format!(
            "Name of player {} (playing {}'s)? ",
            seat.number(),
            series.mark_of(seat)
        ),
        Opponent::Computer(_) => "Your name? ".to_owned(),
    }
}

/// Thanks each person by name.
fn farewell(series: &Series) -> String {
    let [one, two] = Seat::ALL.map(|seat| series.name(seat));
    match series.opponent() {
        Opponent::Friend => format!("Thanks for playing, {one} and {two}!"),
        Opponent::Computer(_) => format!("Thanks for playing, {one}!"),
    }
}
