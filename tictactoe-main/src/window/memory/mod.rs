//! What the window remembers from one run to the next.
//!
//! `stars` is each learner's progress. `format` is the saved file's text, and `folder` its place on
//! the disk. `store` decides what this window may save there, and `saver` does that on its own thread.

mod folder;
mod format;
mod saver;
mod stars;
mod store;
#[cfg(test)]
mod tests;

pub use self::folder::Folder;
pub use self::saver::Saver;
pub use self::stars::{Learner, Record, Records, Stars};
pub use self::store::Store;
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
    /// Player 1 has this name, which takes any stars that were earned with none.
    Named(Learner),
    ForgetAll,
}

impl Memory {
    /// Makes `change`.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Setup(setup) => self.setup = setup,
            Change::Record(learner, lesson, record) => self.stars.add(&learner, lesson, record),
            Change::Named(learner) => self.stars.give_nameless_to(&learner),
            Change::ForgetAll => *self = Self::default(),
        }
    }
}
