//! What the window remembers from one run to the next.
//!
//! `format` is the saved file's text, and `folder` its place on the disk. `store` decides what this
//! window may save there, and `saver` does that on a thread of its own.

mod folder;
mod format;
mod saver;
mod store;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use self::folder::Folder;
pub use self::saver::Saver;
pub use self::store::Store;
use crate::lesson::{Lesson, Tally};
use crate::settings::Settings;

/// All that is remembered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub setup: Setup,
    pub best: BestResults,
}

/// All that is remembered but the stars. Only one window at a time may save this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The names, the opponent, the game and the scores.
    pub settings: Settings,
    /// Whether the turtle is seen drawing.
    pub is_animated: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            is_animated: true,
        }
    }
}

/// Something that has happened in a window, and must be saved.
///
/// A window saves its changes and not its whole memory, so it never undoes another window's work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Setup(Setup),
    /// A lesson has been finished with this result.
    Result(Lesson, Tally),
    EraseAll,
}

impl Memory {
    /// Makes `change`.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Setup(setup) => self.setup = setup,
            Change::Result(lesson, result) => self.best.add(lesson, result),
            Change::EraseAll => *self = Self::default(),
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
}
