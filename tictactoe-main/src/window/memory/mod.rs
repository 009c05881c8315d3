//! What the window remembers from one run to the next.
//!
//! `stars` is the progress of each `learner`. `format` is the saved file's text, and `folder` its place on
//! the disk. `store` decides what this window may save there, and `saver` does that on its own thread.
//! `trouble` is what can go wrong.

mod folder;
mod format;
mod learner;
mod saver;
mod stars;
mod store;
#[cfg(test)]
mod tests;
mod trouble;

pub use self::folder::Folder;
pub use self::learner::Learner;
pub use self::saver::Saver;
pub use self::stars::{Record, Records, Stars};
pub use self::store::Store;
pub use self::trouble::{Damage, Trouble};
use crate::lesson::Lesson;
use crate::settings::Settings;

/// All that is remembered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub setup: Setup,
    pub stars: Stars,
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
    /// A learner has begun or finished a lesson.
    Record(Learner, Lesson, Record),
    /// The first learner is now called the second, and their stars go with them.
    Renamed(Learner, Learner),
}

impl Memory {
    /// Makes `change`.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Setup(setup) => self.setup = setup,
            Change::Record(learner, lesson, record) => self.stars.add(&learner, lesson, record),
            Change::Renamed(old, new) => self.stars.rename(&old, &new),
        }
    }
}
