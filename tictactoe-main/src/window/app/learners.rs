//! Who is learning: choosing them, adding a name, and correcting one.

use super::{App, Mode};
use crate::settings::{Names, Player};
use crate::window::controls::{Action, LearnersAction, NamingAction, Screen};
use crate::window::memory::{Change, Learner, Record};
use crate::window::modes::learner_list::LearnerList;
use crate::window::modes::naming::{Naming, Purpose};

/// The players who are people, and so can learn.
const PEOPLE: [Player; 2] = [Player::First, Player::Friend];

impl App {
    /// Who is earning stars. It is player 1, until someone is chosen.
    pub(super) fn learner(&self) -> Learner {
        let player_1 = || Learner::of(Player::First, &self.series().names);
        self.chosen_learner.clone().unwrap_or_else(player_1)
    }

    /// The learners to choose from.
    pub(super) fn learner_list(&self) -> LearnerList {
        LearnerList::new(self.series(), &self.memory.stars, &self.learner())
    }

    /// Does what a button in the list of learners asks for.
    pub(super) fn use_learner_list(&mut self, action: LearnersAction) {
        let is_nameless = self.learner().name().is_none();
        let records = self.records();
        let has_results = records.all().any(|(_, record)| record != Record::Begun);
        let Mode::ChoosingLearner(list) = &mut self.mode else {
            return;
        };
        let purpose = match action {
            LearnersAction::Choose(place) => {
                self.chosen_learner = Some(list.entries[place].learner.clone());
                return self.open(Screen::Lessons);
            }
            LearnersAction::TurnPage => return list.turn_page(),
            LearnersAction::Correct(place) => Purpose::Correct(place),
            LearnersAction::Add if is_nameless && has_results => Purpose::AddWithStars,
            LearnersAction::Add => Purpose::Add,
        };
        self.mode = Mode::Naming(Naming::new(purpose, list.clone()));
        self.show_new_screen();
        self.use_naming(NamingAction::Type);
    }

    /// Does what a control asks for while a learner's name is being typed.
    pub(super) fn use_naming(&mut self, action: NamingAction) {
        let Mode::Naming(naming) = &mut self.mode else {
            return;
        };
        match action {
            NamingAction::Type => {}
            NamingAction::LeaveTheStars => naming.purpose = Purpose::Add,
            NamingAction::Done => return self.accept_name(),
        }
        self.input.focus = Some(Action::Naming(NamingAction::Type));
    }

    /// Adds or corrects the name that has been typed, if it can be accepted.
    fn accept_name(&mut self) {
        let Mode::Naming(naming) = &self.mode else {
            return;
        };
        let Some(name) = naming.name() else {
            return;
        };
        let new = Learner::called(name.text());
        let purpose = naming.purpose;
        let owner = naming.owner().cloned();
        if let Some(owner) = &owner {
            self.rename_learner(&owner.learner, &new);
        }
        if let Purpose::Correct(_) = purpose {
            // A player's name is corrected with their stars, or the two would be parted.
            if let Some(player) = owner.and_then(|owner| owner.player) {
                self.game.series.names.set(player, Some(name));
            }
            self.open(Screen::Learners);
        } else {
            self.chosen_learner = Some(new);
            self.open(Screen::Lessons);
        }
    }

    /// Lets the stars of each player who had no name in `before` follow any name that they now have.
    pub(super) fn follow_first_names(&mut self, before: &Names) {
        for player in PEOPLE {
            let names = &self.series().names;
            if before.text(player).is_none() && names.text(player).is_some() {
                let new = Learner::of(player, names);
                self.rename_learner(&Learner::of(player, before), &new);
            }
        }
    }

    /// Gives `new` the stars of `old`, and their places in the lessons.
    fn rename_learner(&mut self, old: &Learner, new: &Learner) {
        if self.chosen_learner.as_ref() == Some(old) {
            self.chosen_learner = Some(new.clone());
        }
        self.bookmarks.rename(old, new);
        if self.memory.stars.of(old).all().next().is_some() {
            self.remember(Change::Renamed(old.clone(), new.clone()));
        }
    }
}
