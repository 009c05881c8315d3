//! What the window hands over to be saved, and forgetting it all.

use std::mem;
use std::time::Instant;

use super::App;
use super::bookmarks::Bookmarks;
use crate::series::Series;
use crate::settings::Settings;
use crate::window::controls::Screen;
use crate::window::memory::{Change, Memory, Setup, Trouble};
use crate::window::modes::playing::Playing;

impl App {
    /// Makes `change` to what this window remembers, and keeps it for the saved file.
    pub(super) fn remember(&mut self, change: Change) {
        self.memory.apply(change.clone());
        self.changes.push(change);
    }

    /// Hands over all that has changed since this was last called, so that it can be saved.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let setup = Setup {
            settings: self.series().settings(),
            is_animated: self.animation.is_animated,
        };
        if setup != self.memory.setup {
            self.remember(Change::Setup(setup));
        }
        mem::take(&mut self.changes)
    }

    /// Tells the players of `trouble` with the saved file, at the time `now`.
    pub fn report(&mut self, trouble: &Trouble, now: Instant) {
        self.notices.add(trouble.to_string(), now);
    }

    /// If the players have asked to forget everything, tries to `forget_the_file`.
    /// The window forgets what it holds only if that works.
    pub fn forget_if_asked(
        &mut self,
        forget_the_file: impl FnOnce() -> Result<(), Trouble>,
        now: Instant,
    ) {
        if !mem::take(&mut self.is_asked_to_forget) {
            return;
        }
        match forget_the_file() {
            Ok(()) => self.forget(),
            Err(trouble) => self.report(&trouble, now),
        }
    }

    /// Forgets the names, the game, the scores and the stars.
    fn forget(&mut self) {
        self.game = Playing::new(Series::new(Settings {
            seed: self.seed,
            locations: self.series().locations(),
            ..Settings::default()
        }));
        self.memory = Memory::default();
        self.changes.clear();
        self.chosen_learner = None;
        self.bookmarks = Bookmarks::default();
        self.animation.is_animated = self.memory.setup.is_animated;
        self.open(Screen::Game);
    }
}
