//! The wording that is the same in every dialogue.

use tictactoe_module::{Locations, Square};

use crate::frontend::Command;
use crate::name::NameError;
use crate::series::{Score, Series};
use crate::settings::Seat;

/// Each command: the word for it, and what it does.
pub const COMMANDS: [(&str, Command, &str); 5] = [
    ("hint", Command::Hint, "suggest a move, and say why"),
    ("undo", Command::Undo, "take back a move"),
    ("?", Command::Locations, "show the numbered board"),
    (
        "help",
        Command::Help,
        "show the numbered board and these commands",
    ),
    ("quit", Command::Quit, "stop, and learn how to go on later"),
];

/// The mention of the commands to someone who plays the computer.
pub const COMMANDS_IN_BRIEF: &str = "At your turn you can also enter hint, undo, ?, help or quit.";

/// That the game is tied.
pub const TIE: &str = "It's a tie!";

/// The offer of another game.
pub const REMATCH_QUESTION: &str = "Play again? [y/n]: ";

/// What follows an answer to that offer which is neither yes nor no.
pub const REMATCH_COMPLAINT: &str = "Enter y for another game, or n to stop.";

/// The list of commands.
pub fn commands() -> String {
    let lines = COMMANDS.map(|(word, _, purpose)| format!("  {word:4}  {purpose}"));
    format!("Instead of a move, you can enter:\n{}", lines.join("\n"))
}

/// Why a name was turned down.
pub fn bad_name(error: &NameError) -> String {
    format!("Sorry, {error}.")
}

/// That the player with this name moves first.
pub fn starts(name: &str) -> String {
    format!("{name} starts, playing as 'X'.")
}

/// That a game picks up after the moves given, and who is next if it is not over.
pub fn resumes(series: &Series) -> String {
    let moves = series.game().move_list(series.locations());
    let turn = series.game().position().turn();
    match series.outcome() {
        Some(_) => format!("The moves {moves} finish the game."),
        None => format!(
            "The game goes on after {moves}. {} is next, playing as '{turn}'.",
            series.name_of(turn)
        ),
    }
}

/// That the player with this name has taken `square`.
pub fn plays(name: &str, square: Square, locations: &Locations) -> String {
    format!("{name} plays {}.", locations.digit(square))
}

/// That the player with this name has won.
pub fn wins(name: &str) -> String {
    format!("{name} wins!")
}

/// That the player with this name has taken back the move on `square`, or had none to take back.
pub fn undone(name: &str, square: Option<Square>, locations: &Locations) -> String {
    match square {
        Some(square) => format!("{name} takes back {}.", locations.digit(square)),
        None => "There is nothing to undo.".to_owned(),
    }
}

/// The score, in the players' names.
pub fn score(series: &Series) -> String {
    let Score { wins, ties } = series.score();
    let [one, two] = Seat::ALL.map(|seat| format!("{} {}", series.name(seat), wins[seat.index()]));
    format!("Score: {one}, {two}, ties {ties}")
}
