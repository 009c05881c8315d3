//! What the window remembers from one run to the next.
//!
//! `format` is the saved file's text, `store` reads and writes it safely, and `saver` does that on
//! a thread of its own.

mod format;
mod saver;
mod store;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::saver::Saver;
pub use self::store::{Store, Trouble};
use crate::lesson::{Lesson, Tally};
use crate::settings::Settings;

/// All that is remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    /// The names, the opponent, the game and the scores.
    pub settings: Settings,
    /// Whether the turtle is seen drawing.
    pub is_animated: bool,
    pub best: BestResults,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            is_animated: true,
            best: BestResults::default(),
        }
    }
}

/// The best result in each lesson that has been finished.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestResults(BTreeMap<Lesson, Tally>);

impl BestResults {
    /// The best result in `lesson`, if it has one.
    pub fn of(&self, lesson: Lesson) -> Option<Tally> {
        self.0.get(&lesson).copied()
    }

    /// Keeps `result` for `lesson`, unless it has a better one. A star is never given up.
    pub fn add(&mut self, lesson: Lesson, result: Tally) {
        let best = self.0.entry(lesson).or_insert(result);
        *best = std::cmp::max_by_key(*best, result, |tally| (tally.is_perfect(), tally.solved));
    }

    /// Keeps each of `others` that is better.
    fn merge(&mut self, others: Self) {
        for (lesson, result) in others.0 {
            self.add(lesson, result);
        }
    }
}
