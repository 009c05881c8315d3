//! The lessons that have been left part-way. They wait for as long as the window is open.

use crate::lesson::{Lesson, Progress};
use crate::window::memory::{NameChange, Person};

/// Each learner's place in each lesson that they have not finished.
#[derive(Default)]
pub struct Bookmarks(Vec<(Person, Progress)>);

impl Bookmarks {
    /// The place that `learner` has reached in `lesson`, if they left it part-way.
    pub fn find(&self, learner: &Person, lesson: Lesson) -> Option<Progress> {
        let mut all = self.0.iter();
        let (_, place) = all.find(|(owner, place)| owner == learner && place.lesson == lesson)?;
        Some(place.clone())
    }

    /// Keeps the place that `learner` has reached, unless the lesson is finished.
    pub fn keep(&mut self, learner: Person, progress: &Progress) {
        self.remove(&learner, progress.lesson);
        if !progress.is_finished() {
            self.0.push((learner, progress.clone()));
        }
    }

    /// Forgets the place that `learner` has reached in `lesson`.
    pub fn remove(&mut self, learner: &Person, lesson: Lesson) {
        self.0
            .retain(|(owner, place)| owner != learner || place.lesson != lesson);
    }

    /// Lets each place follow `change`.
    pub fn follow(&mut self, change: &NameChange) {
        let all = self.0.drain(..);
        self.0 = all
            .filter_map(|(owner, place)| Some((change.after(&owner)?, place)))
            .collect();
    }
}
