//! What a program says on standard error as it stops.

use std::fmt::Display;

/// How to go on with `flags`, and who must then be player 1 if that has changed.
pub fn to_go_on(first_player: Option<&str>, flags: &str) -> String {
    match first_player {
        None => format!("To go on, use {flags}"),
        Some(name) => format!("To go on with {name} as player 1, use {flags}"),
    }
}

/// What went wrong, and how to go on if there is a way.
pub fn error(cause: &dyn Display, resume: Option<&str>) -> String {
    match resume {
        None => format!("error: {cause}"),
        Some(resume) => format!("error: {cause}. {resume}"),
    }
}
