//! The words that only the window uses.

pub mod learners;
pub mod lessons;
pub mod questions;

use std::fmt::Display;
use std::path::Path;

use tictactoe_module::{Level, Outcome};
use unicode_segmentation::UnicodeSegmentation;

use super::coaching::Voice;
use super::game;
use super::help::TERMINAL_PROGRAM;
use crate::coach::BadMove;
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;

/// The most letters of a name that are drawn. A flag, or a letter with its accents, counts as one.
const SHORT_NAME_LETTERS: usize = 28;

/// The end of `--help`.
pub const EXAMPLES: &str = "Click a square or press its number. Each button shows its key.
With no flags, the window opens as it was left.

Examples:
  tictactoe-turtle --p1 Tania --p2 Austin
  tictactoe-turtle --computer hard
  tictactoe-turtle --moves 156248 --png game.png";

/// What the buttons say.
pub mod button {
    pub const HINT: &str = "Hint";
    pub const SHOW_HINT: &str = "Show me";
    pub const NO_HINT: &str = "No, thanks";
    pub const START_AGAIN: &str = "Start again";
    pub const UNDO: &str = "Undo";
    pub const REDO: &str = "Redo";
    pub const NEW_GAME: &str = "New game";
    pub const PLAYERS: &str = "Players";
    pub const LEARN: &str = "Learn";
    pub const VALUES: &str = "Answers";
    pub const LOOK_BACK: &str = "Look back";
    pub const TRY_AGAIN: &str = "Try again";
    pub const BACK: &str = "Back";
    pub const FORWARD: &str = "Forward";
    pub const NEXT: &str = "Next";
    pub const NEXT_LESSON: &str = "Next lesson";
    pub const PLAY_CUNNING: &str = "Play cunning";
    pub const RULES: &str = "The rules";
    pub const ALL_LESSONS: &str = "Lessons";
    pub const SKIP: &str = "Skip to puzzles";
    pub const START: &str = "Start";
    pub const LEAVE: &str = "Leave";
    pub const FORGET_ALL: &str = "Forget everything…";
    pub const RESET_SCORE: &str = "Start score again…";
    pub const ADD_A_NAME: &str = "Add a name";
    pub const CHANGE_NAME: &str = "Change name";
    pub const MORE_NAMES: &str = "More names";
    pub const REMOVE: &str = "Remove…";
    pub const CANCEL: &str = "Cancel";
    pub const DONE: &str = "Done";

    /// The switch for the turtle's walking.
    pub const fn animation(is_animated: bool) -> &'static str {
        if is_animated {
            "The turtle walks: yes"
        } else {
            "The turtle walks: no"
        }
    }

    /// The button that goes back to the move with this `number`, if there is one to go back to.
    pub fn back_to(number: Option<usize>) -> String {
        number.map_or("Back to a move".to_owned(), |number| {
            format!("Back to move {number}")
        })
    }
}

/// How to make a move.
pub const HOW_TO_MOVE: &str = "Click a square, or press its number.";

/// The heading above the choice of opponent.
pub const WHO_PLAYS: &str = "Play against";

/// The heading above the choice of who has X.
pub const WHO_STARTS: &str = "Who starts, as X?";

/// The heading above the names.
pub const NAMES: &str = "Names: click one to type";

/// The warning that the choices made will end the game.
pub const STARTS_A_NEW_GAME: &str = "This starts a new game.";

/// The same, while that depends on the answer to a question that is still to come.
pub const MAY_START_A_NEW_GAME: &str = "This may start a new game.";

/// What stands above the names when one with stars or a score has been typed over.
pub const THE_OLD_NAME_KEEPS_IT: &str =
    "The old name keeps its stars and wins.\nTo fix a spelling, use Change name, under Learn.";

/// What stands above the resume line, whose flags would bring back the moves but not the names.
pub const IS_SAVED: &str = "Your game is saved. Start with no flags to get it back, names and all.";

/// What is said of a tie with the strongest computer.
const TIE_WITH_CUNNING: &str = "You tied with the cunning computer! Nobody can do better.\n\
    This is just what the lessons are for.";

/// The words under a count of wins, for one and for any other number.
pub const WINS: [&str; 2] = ["win", "wins"];

/// The words under a count of ties, for one and for any other number.
pub const TIES: [&str; 2] = ["tie", "ties"];

/// What a square is worth to the player who takes it: a loss, a tie, a win.
pub const WORTH: [&str; 3] = ["loss", "tie", "win"];

/// The window's title.
pub fn title(state: &str) -> String {
    format!("Tic-tac-toe: {state}")
}

/// `name` as it is drawn, cut short if it is long. Invisible marks round it keep a name that is
/// written from right to left from changing the order of the words beside it.
pub fn drawn(name: &str) -> String {
    let mut short = name.to_owned();
    if name.graphemes(true).count() > SHORT_NAME_LETTERS {
        let kept = name.graphemes(true).take(SHORT_NAME_LETTERS - 1);
        short = kept.chain(["…"]).collect();
    }
    if short.is_ascii() {
        short
    } else {
        format!("\u{2068}{short}\u{2069}")
    }
}

/// The coach's voice for the players of `series`.
pub fn voice(series: &Series) -> Voice {
    Voice::of_players(series).showing(drawn)
}

/// Whose turn it is, or the result, with the name as `shown` gives it.
pub fn status(series: &Series, shown: fn(&str) -> String) -> String {
    match series.position().outcome() {
        None => format!("{} to move", shown(series.name(series.player()))),
        Some(Outcome::Win(mark)) => game::wins(&shown(series.name_of(mark))),
        Some(Outcome::Tie) => game::TIE.to_owned(),
    }
}

/// What stands under the name of whoever has `seat`: the mark, and the level of a computer.
pub fn role(series: &Series, seat: Seat) -> String {
    let mark = series.mark_of(seat);
    match series.level_of(seat) {
        Some(level) => format!("{level}, plays {mark}"),
        None => format!("plays {mark}"),
    }
}

/// The caption when there is nothing else to say. Before a game with a friend, it offers the computer.
pub fn how_to_play(series: &Series) -> String {
    if series.opponent() == Opponent::Friend && series.game().moves().next().is_none() {
        format!(
            "{HOW_TO_MOVE}\nTo play the computer, click {}.",
            button::PLAYERS
        )
    } else {
        HOW_TO_MOVE.to_owned()
    }
}

/// Says that the player with this name has taken the square with this digit.
pub fn plays(name: &str, digit: char) -> String {
    format!("{name} plays square {digit}.")
}

/// Says that the player with this name has taken back the move on the square with this digit.
pub fn takes_back(name: &str, digit: char) -> String {
    format!("{name} takes back the move on square {digit}.")
}

/// Says that the square with this digit cannot be played.
pub fn taken(digit: char) -> String {
    format!("Square {digit} is already taken. Choose another.")
}

/// A kind word about a finished game, and only then any `mistake`, without the answer.
pub fn ending(series: &Series, mistake: Option<&BadMove>) -> String {
    let Some(winner) = series.winner_or_player() else {
        return match series.opponent() {
            Opponent::Friend => "A tie is a good result!\nWell played, both of you!".to_owned(),
            Opponent::CUNNING => TIE_WITH_CUNNING.to_owned(),
            Opponent::Computer(_) => with_advice("A tie is a good result!", series, mistake),
        };
    };
    let name = |seat| drawn(series.name(seat));
    match (series.opponent(), winner) {
        (Opponent::Friend, _) => format!("Well done, {}!\nGood game, both of you!", name(winner)),
        (_, Seat::One) => with_advice(
            &format!("Well played, {}!", name(Seat::One)),
            series,
            mistake,
        ),
        (_, Seat::Two) => with_advice(&format!("Good try, {}!", name(Seat::One)), series, mistake),
    }
}

/// `kind_word`, and then the person's `mistake` or the news that there was none.
fn with_advice(kind_word: &str, series: &Series, mistake: Option<&BadMove>) -> String {
    match mistake {
        Some(mistake) => format!(
            "{kind_word}\n{}\nLook back to see why, or go back to that move.",
            voice(series).slip_with_hindsight(mistake, series.position().outcome())
        ),
        None => format!("{kind_word}\nYou made no mistakes."),
    }
}

/// Which move of a finished game is on show.
pub fn step(shown: usize, moves: usize) -> String {
    match shown {
        0 => "Before the first move".to_owned(),
        _ => format!("Move {shown} of {moves}"),
    }
}

/// An opponent's name, and a few words on what it does.
pub fn opponent(opponent: Opponent) -> (String, &'static str) {
    let Opponent::Computer(level) = opponent else {
        return ("A friend".to_owned(), "Take turns at this window");
    };
    let habit = match level {
        Level::Easy => "Takes a win, but plans nothing",
        Level::Medium => "Takes a win, and blocks yours",
        Level::Hard => "Also makes forks and stops yours",
        Level::Perfect => "Never loses",
        Level::Cunning => "Never loses, and sets clever traps",
        // The library may gain a level, and a test fails until that has words of its own.
        _ => "",
    };
    (format!("Computer: {level}"), habit)
}

/// Says that there can be no window, for this `cause`.
pub fn no_window(cause: &str) -> String {
    format!("cannot show a window: {cause}; {TERMINAL_PROGRAM} plays in the terminal")
}

/// Says that the picture could not be saved, for this `cause`.
#[allow(
    clippy::unnecessary_debug_formatting,
    reason = "it spells out control characters"
)]
pub fn no_picture(path: &Path, cause: &dyn Display) -> String {
    format!("cannot write the picture to {path:?}: {cause}")
}

/// A clue in what the windowing crates report, and what it means. The first that matches counts.
pub const CAUSES: [(&str, &str); 8] = [
    ("Exit Failure", "the connection to the display was lost"),
    (
        "nor DISPLAY is set",
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)",
    ),
    (
        "open connection to X server",
        "the display that DISPLAY names does not answer",
    ),
    (
        "find wayland compositor",
        "the display that WAYLAND_DISPLAY names does not answer",
    ),
    (
        "xlib's shared libraries",
        "a system library is missing (libX11, libX11-xcb, libXcursor or libXi)",
    ),
    (
        "wayland library",
        "the system library libwayland-client is missing",
    ),
    (
        "libxkbcommon-x11",
        "the system library libxkbcommon-x11 is missing",
    ),
    ("libxkbcommon", "the system library libxkbcommon is missing"),
];
