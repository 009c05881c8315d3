//! Opening lessons, and keeping what the learner makes of them.

use super::{App, Mode, View};
use crate::lesson::{Lesson, Progress};
use crate::window::controls::Screen;
use crate::window::memory::{Change, Record, Records};
use crate::window::modes::learning::{Changed, Learning};

impl App {
    /// How far the learner has got.
    pub(super) fn records(&self) -> Records {
        self.memory.people.records_of(&self.learner())
    }

    /// Starts `lesson`, or goes on with it.
    pub(super) fn begin(&mut self, lesson: Lesson) -> Learning {
        let has_been_here = self.records().of(lesson).is_some();
        if !has_been_here {
            self.remember(Change::Record(self.learner(), lesson, Record::Begun));
        }
        let place = self.bookmarks.find(&self.learner(), lesson);
        let progress = place.unwrap_or_else(|| Progress::new(lesson, self.seed));
        Learning::new(progress, has_been_here, self.series().locations())
    }

    /// Opens `lesson` at its start, wherever the learner had got to.
    pub(super) fn start_again(&mut self, lesson: Lesson) -> View {
        self.bookmarks.remove(&self.learner(), lesson);
        self.open(Screen::Lesson(lesson))
    }

    /// Makes a `change` to the open lesson.
    pub(super) fn use_lesson(&mut self, change: impl FnOnce(&mut Learning) -> Changed) -> View {
        let learner = self.learner();
        let Mode::Learning(learning) = &mut self.mode else {
            return View::Same;
        };
        let was_finished = learning.progress.is_finished();
        let changed = change(learning);
        let progress = &learning.progress;
        self.bookmarks.keep(learner.clone(), progress);
        if progress.is_finished() && !was_finished {
            let lesson = progress.lesson;
            let record = Record::Finished(progress.score());
            self.remember(Change::Record(learner, lesson, record));
        }
        match changed {
            Changed::Slide => self.show_new_screen(),
            Changed::Question => View::New,
            Changed::Words => View::Same,
        }
    }
}
