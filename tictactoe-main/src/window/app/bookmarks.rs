//! The lessons that have been left part-way. They wait for as long as the window is open.

use crate::lesson::{Lesson, Progress};
use crate::window::memory::Learner;

/// Each learner's place in each lesson that they have not finished.
#[derive(Default)]
pub struct Bookmarks(Vec<(Learner, Progress)>);

impl Bookmarks {
    /// The place that `learner` has reached in `lesson`, if they left it part-way.
    pub fn find(&self, learner: &Learner, lesson: Lesson) -> Option<Progress> {
        let mut all = self.0.iter();
        let (_, place) = all.find(|(owner, place)| owner == learner && place.lesson == lesson)?;
        Some(place.clone())
    }

    /// Keeps the place that `learner` has reached, unless the lesson is finished.
    pub fn keep(&mut self, learner: Learner, progress: &Progress) {
        self.remove(&learner, progress.lesson);
        if !progress.is_finished() {
            self.0.push((learner, progress.clone()));
        }
    }

    /// Forgets the place that `learner` has reached in `lesson`.
    pub fn remove(&mut self, learner: &Learner, lesson: Lesson) {
        self.0
            .retain(|(owner, place)| owner != learner || place.lesson != lesson);
    }

    /// Gives the places of `old` to `new`.
    pub fn rename(&mut self, old: &Learner, new: &Learner) {
        for (owner, _) in &mut self.0 {
            if owner == old {
                owner.clone_from(new);
            }
        }
    }
}
