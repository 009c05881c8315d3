//! Opening lessons, and keeping what player 1 makes of them.

use super::{App, Mode};
use crate::lesson::Lesson;
use crate::window::memory::{Change, Learner, Record, Records};
use crate::window::modes::learning::Learning;

impl App {
    /// Who is taking the course, which is always player 1.
    pub(super) fn learner(&self) -> Learner {
        Learner::of(&self.series().names)
    }

    /// How far that learner has got.
    pub(super) fn records(&self) -> Records {
        self.lessons.stars.of(&self.learner())
    }

    /// Starts `lesson`, or goes on with it.
    pub(super) fn begin(&mut self, lesson: Lesson) -> Learning {
        let has_been_here = self.records().of(lesson).is_some();
        if !has_been_here {
            self.keep_record(lesson, Record::Begun);
        }
        let progress = self.lessons.open(&self.learner(), lesson, self.seed);
        Learning::new(progress, has_been_here, self.series().locations())
    }

    /// Makes a `change` to the open lesson. The change returns whether it has changed the slide.
    pub(super) fn use_lesson(&mut self, change: impl FnOnce(&mut Learning) -> bool) {
        let learner = self.learner();
        let Mode::Learning(learning) = &mut self.mode else {
            return;
        };
        let was_finished = learning.progress.is_finished();
        let has_new_slide = change(learning);
        let progress = &learning.progress;
        self.lessons.keep_place(learner, progress);
        if progress.is_finished() && !was_finished {
            let lesson = progress.lesson;
            let record = Record::Finished(progress.score());
            self.keep_record(lesson, record);
        }
        if has_new_slide {
            self.show_new_screen();
        }
    }

    /// If player 1 has a name, makes it the owner of any stars that were earned with none.
    pub(super) fn give_nameless_stars_to_player_1(&mut self) {
        let learner = self.learner();
        if learner.name().is_some() && self.lessons.stars.has_nameless() {
            self.lessons.give_nameless_to(&learner);
            self.changes.push(Change::Named(learner));
        }
    }

    /// Keeps `record` for the learner in `lesson`, here and in the saved file.
    fn keep_record(&mut self, lesson: Lesson, record: Record) {
        self.lessons.stars.add(&self.learner(), lesson, record);
        self.changes
            .push(Change::Record(self.learner(), lesson, record));
    }
}
