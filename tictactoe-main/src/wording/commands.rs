//! The words that a player can enter instead of a move. All help on them comes from this list.

use super::list;
use crate::frontend::Command;

/// A command, as it is typed and explained.
struct Entry {
    command: Command,
    /// The word for it, then any others that do the same.
    words: &'static [&'static str],
    purpose: &'static str,
}

/// Every command that can be typed.
const COMMANDS: &[Entry] = &[
    Entry {
        command: Command::Hint,
        words: &["hint"],
        purpose: "suggest a move, and say why",
    },
    Entry {
        command: Command::Nudge,
        words: &["nudge"],
        purpose: "give the rule to use, but not the square",
    },
    Entry {
        command: Command::Rules,
        words: &["rules"],
        purpose: "show the six rules that never lose",
    },
    Entry {
        command: Command::Undo,
        words: &["undo"],
        purpose: "take back a move",
    },
    Entry {
        command: Command::Redo,
        words: &["redo"],
        purpose: "put back what you took back",
    },
    Entry {
        command: Command::Retry,
        words: &["retry"],
        purpose: "go back to a mistake and try again",
    },
    Entry {
        command: Command::Locations,
        words: &["?"],
        purpose: "show the numbered board",
    },
    Entry {
        command: Command::Help,
        words: &["help", "h"],
        purpose: "show the numbered board and these commands",
    },
    Entry {
        command: Command::Quit,
        words: &["quit", "q", "exit"],
        purpose: "stop, and learn how to go on later",
    },
];

/// What follows the first answer at a terminal that is neither a square nor a command.
pub const POINTER_TO_HELP: &str = "To see what else you can enter, enter help.";

/// The command that `answer` gives, in any letter case.
pub fn read(answer: &str) -> Option<Command> {
    let is_answer = |word: &&str| word.eq_ignore_ascii_case(answer.trim());
    let entry = COMMANDS
        .iter()
        .find(|entry| entry.words.iter().any(is_answer))?;
    Some(entry.command)
}

/// Whether `command` can answer a puzzle.
pub const fn works_in_a_lesson(command: Command) -> bool {
    !matches!(command, Command::Undo | Command::Redo | Command::Retry)
}

/// Whether `command` can answer the offer of another game.
pub const fn works_after_a_game(command: Command) -> bool {
    matches!(
        command,
        Command::Undo | Command::Redo | Command::Retry | Command::Rules | Command::Quit
    )
}

/// The mention of the main commands to someone who plays the computer.
pub fn in_brief() -> String {
    let is_main = |entry: &&Entry| {
        !matches!(
            entry.command,
            Command::Nudge | Command::Rules | Command::Redo | Command::Retry
        )
    };
    let words = COMMANDS.iter().filter(is_main).map(|entry| entry.words[0]);
    format!("At your turn you can also enter {}.", list(words, "or"))
}

/// A line for each command that `works`.
pub fn in_full(works: fn(Command) -> bool) -> String {
    let lines = COMMANDS.iter().filter(|entry| works(entry.command)).map(
        |Entry { words, purpose, .. }| match &words[1..] {
            [] => format!("  {:5}  {purpose}", words[0]),
            others => format!("  {:5}  {purpose} (also {})", words[0], list(others, "or")),
        },
    );
    let lines: Vec<_> = lines.collect();
    format!("Instead of a move, you can enter:\n{}", lines.join("\n"))
}
