//! What the window remembers from one run to the next.
//!
//! | Part | Job |
//! | --- | --- |
//! | `person`, `people`, `records`, `scores` | Who is who, and the stars and scores that belong to each name |
//! | `format`, `folder` | The saved file's text, and its place on the disk |
//! | `log`, `watch` | Learn what other windows have done |
//! | `store`, `saver` | Decide what this window may save, and do that on a thread of its own |
//! | `trouble` | What can go wrong |

mod folder;
mod format;
mod log;
mod people;
mod person;
mod records;
mod saver;
mod scores;
mod store;
#[cfg(test)]
mod tests;
mod trouble;
mod watch;

use tictactoe_module::Game;

pub use self::folder::Folder;
pub use self::people::People;
pub use self::person::{NameChange, PEOPLE, Person};
pub use self::records::{Record, Records};
pub use self::saver::Saver;
pub use self::scores::{Pair, Rival, Scores};
pub use self::store::Store;
pub use self::trouble::{Damage, Trouble};
use crate::lesson::Lesson;
use crate::score::{Ending, Score};
use crate::series::Series;
use crate::settings::Settings;

/// All that is remembered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub setup: Setup,
    pub people: People,
}

/// How a window was left. Only one window at a time may save this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The names in the seats, the opponent and the game.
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
    /// Someone has been chosen to learn.
    Learner(Person),
    /// Someone has begun or finished a lesson.
    Record(Person, Lesson, Record),
    /// A game has ended.
    Scored(Pair, Ending),
    /// A game that had this ending has been played on to another.
    TakenBack(Pair, Ending),
    /// A score has been started again.
    ScoreReset(Pair),
    Name(NameChange),
    /// Everything has been forgotten.
    ForgetAll,
}

impl Memory {
    /// Makes `change`.
    pub fn apply(&mut self, change: Change) {
        let people = &mut self.people;
        match change {
            Change::Setup(setup) => self.setup = setup,
            Change::Learner(person) => people.last_learner = Some(person),
            Change::Record(person, lesson, record) => people.add_record(&person, lesson, record),
            Change::Scored(pair, ending) => {
                let mut score = people.scores.of(&pair);
                score.add(ending);
                people.scores.set(pair, score);
            }
            Change::TakenBack(pair, ending) => {
                let mut score = people.scores.of(&pair);
                score.take_back(ending);
                people.scores.set(pair, score);
            }
            Change::ScoreReset(pair) => people.scores.set(pair, Score::default()),
            Change::Name(change) => {
                people.follow(&change);
                self.setup.follow(&change);
            }
            Change::ForgetAll => *self = Self::default(),
        }
    }

    /// Adds the game to its players' score, if it is over. This is for one that was never counted.
    pub fn score_the_game(&mut self) {
        if let Some(ending) = Series::new(self.setup.settings.clone()).ending() {
            self.apply(Change::Scored(self.setup.pair(), ending));
        }
    }
}

impl Setup {
    /// The two who are playing.
    fn pair(&self) -> Pair {
        Pair::of(&self.settings.names, self.settings.opponent)
    }

    /// Lets the seats follow `change`. A finished game goes if one of its players does.
    fn follow(&mut self, change: &NameChange) {
        let is_over = self.settings.game.position().outcome().is_some();
        if is_over && self.pair().after(change).is_none() {
            self.settings.game = Game::new();
        }
        change.reseat(&mut self.settings.names);
    }
}
