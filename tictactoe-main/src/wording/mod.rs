//! Chooses the words for dialogues, hints, reviews and lessons, and recognises typed commands.
//!
//! Nothing here does input or output, or changes a game. The help for each flag stands beside the
//! flag, and each error has its own message.

pub mod analysis;
mod classic;
pub mod coaching;
pub mod commands;
mod dialogue;
pub mod ending;
mod friendly;
pub mod game;
pub mod help;
pub mod lessons;
mod minimal;
pub mod rules;
#[cfg(feature = "window")]
pub mod window;

use std::fmt::Display;

pub use classic::CLASSIC;
pub use dialogue::{Asking, Dialogue};
pub use minimal::MINIMAL;

/// Every dialogue, the default first.
pub const DIALOGUES: &[&Dialogue] = &[&CLASSIC, &MINIMAL, &friendly::FRIENDLY];

/// `items` as a list such as `2, 4 or 6`, where `last_link` is `or`.
fn list(items: impl IntoIterator<Item = impl Display>, last_link: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {last_link} {last}", first.join(", "))
        }
        alone => alone.concat(),
    }
}
