//! What the window hands over to be saved, what it takes in from other windows, and forgetting it all.

use std::mem;
use std::time::Instant;

use super::bookmarks::Bookmarks;
use super::{App, Mode};
use crate::frontend::Failure;
use crate::series::Series;
use crate::settings::Settings;
use crate::window::controls::Screen;
use crate::window::memory::{Change, Memory, NameChange, People, Person, Setup, Trouble};
use crate::window::modes::playing::Playing;

impl App {
    /// Makes `change` to what this window remembers, and keeps it for the saved file.
    pub(super) fn remember(&mut self, change: Change) {
        self.memory.apply(change.clone());
        self.changes.push(change);
    }

    /// Corrects, joins or removes a name, here and in the saved file.
    pub(super) fn change_name(&mut self, change: &NameChange) -> Result<(), Failure> {
        self.remember(Change::Name(change.clone()));
        self.follow(change)
    }

    /// Lets the seats, the learner and the open lessons follow `change`.
    fn follow(&mut self, change: &NameChange) -> Result<(), Failure> {
        let seated = Person::both_in(&self.series().names);
        if seated.iter().any(|person| change.after(person).is_none()) {
            self.game.series.put_away_ended_games();
        }
        change.reseat(&mut self.game.series.names);
        self.learner = self.learner.take().and_then(|it| change.after(&it));
        self.bookmarks.follow(change);
        // This drops any words with the old name in them, and lets the computer start a new game.
        self.play_on(None)
    }

    /// Takes in the saved file's `people`, and the `name_changes` that other windows have made there.
    pub fn take_in(&mut self, name_changes: &[NameChange], people: People) -> Result<(), Failure> {
        self.memory.people = people;
        for change in name_changes {
            self.follow(change)?;
            let can_stay = match self.mode {
                Mode::ChoosingLesson | Mode::ReadingRules | Mode::Learning(_) => {
                    self.learner.is_some()
                }
                Mode::ChoosingLearner { .. } => true,
                // The other screens may hold the old name, or a game that has been put away.
                _ => false,
            };
            if !can_stay {
                self.open(Screen::Game);
            }
        }
        Ok(())
    }

    /// Hands over all that has changed since this was last called, so that it can be saved.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let setup = Setup {
            settings: self.series().settings_to_save(),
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
        self.bookmarks = Bookmarks::default();
        self.animation.is_animated = self.memory.setup.is_animated;
        self.open(Screen::Game);
    }
}
