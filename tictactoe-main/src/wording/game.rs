//! The wording that is the same in every dialogue.

use tictactoe_module::{Locations, Square};

use super::commands;
use crate::frontend::Command;
use crate::name::{MAX_CHARS, NameError, look_alike};
use crate::score::Score;
use crate::series::{Series, Undone};
use crate::settings::Seat;

/// Says that the game is tied.
pub const TIE: &str = "It's a tie!";

/// The offer of another game.
pub const REMATCH_QUESTION: &str = "Play again? [y/n]: ";

/// What follows an answer to that offer which is neither yes nor no.
pub const REMATCH_COMPLAINT: &str = "Enter y for another game, or n to stop.";

/// What comes before that offer at a terminal, if the game had a turning point.
pub const POINTER_TO_RETRY: &str = "To go back to the mistake and try again, enter retry.";

/// What `answer` to the offer of another game means, if anything.
pub fn read_rematch_answer(answer: &str) -> Option<Command> {
    match answer.trim().to_ascii_lowercase().as_str() {
        "y" | "yes" => Some(Command::NewGame),
        "n" | "no" => Some(Command::Quit),
        other => commands::read(other).filter(|&command| commands::works_after_a_game(command)),
    }
}

/// The rule that a name broke. It does not repeat the name, which may not be safe to show.
pub fn name_rule(error: NameError) -> String {
    match error {
        NameError::NotUtf8 => "a name must be valid UTF-8".to_owned(),
        NameError::Control => "a name cannot hold control characters".to_owned(),
        NameError::TooLong => format!("a name cannot be over {MAX_CHARS} characters"),
    }
}

/// Why a name was turned down.
pub fn bad_name(error: NameError) -> String {
    format!("Sorry, {}.", name_rule(error))
}

/// Says that the player with this name moves first.
pub fn starts(name: &str) -> String {
    format!("{name} starts, playing as 'X'.")
}

/// Says that a game picks up after the moves given, and who is next if it is not over.
pub fn resumes(series: &Series) -> String {
    let moves = series.game().move_list(&series.locations());
    let turn = series.symbol();
    match series.position().outcome() {
        Some(_) => format!("The moves {moves} finish the game."),
        None => format!(
            "The game goes on after {moves}. {} is next, playing as '{turn}'.",
            series.name_of(turn)
        ),
    }
}

/// Says that the player with this name has taken `square`.
pub fn plays(name: &str, square: Square, locations: Locations) -> String {
    format!("{name} plays {}.", locations.digit(square))
}

/// Says that the player with this name has won.
pub fn wins(name: &str) -> String {
    format!("{name} wins!")
}

/// What the player with this name has taken back.
pub fn undone(name: &str, undone: Undone, locations: Locations) -> String {
    match undone {
        Undone::Move(square) => format!("{name} takes back {}.", locations.digit(square)),
        Undone::NewGame => redone(true).to_owned(),
        Undone::Nothing => "There is nothing to undo.".to_owned(),
    }
}

/// Says that what was taken back has been put back, or that nothing was.
pub const fn redone(is_redone: bool) -> &'static str {
    if is_redone {
        "The game is back as it was."
    } else {
        "There is nothing to redo."
    }
}

/// Says that the player with this name may try the move with this `number` again, if there is one.
pub fn retrying(name: &str, number: Option<usize>) -> String {
    match number {
        Some(number) => format!("Back to move {number}.\n{name}, can you find a better square?"),
        None => "There is no mistake to go back to.".to_owned(),
    }
}

/// The score, in the players' names.
pub fn score(series: &Series) -> String {
    let Score { wins, ties } = series.score();
    let [one, two] =
        Seat::ALL.map(|seat| format!("{} {}", distinct_name(series, seat), wins[seat.index()]));
    format!("Score: {one}, {two}, ties {ties}")
}

/// The name of `seat`, with its number if the other player's looks the same.
pub fn distinct_name(series: &Series, seat: Seat) -> String {
    let name = series.name(seat);
    if look_alike(name, series.name(seat.other())) {
        format!("{name} (player {})", seat.number())
    } else {
        name.to_owned()
    }
}
