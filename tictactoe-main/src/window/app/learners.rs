//! Who is learning, and what the list of names does.

use std::collections::BTreeSet;

use super::{App, Mode, View};
use crate::frontend::Failure;
use crate::settings::Player;
use crate::window::controls::{Action, LearnersAction, NamingAction, Screen};
use crate::window::memory::{Change, NameChange, Person};
use crate::window::modes::learner_list::LearnerList;
use crate::window::modes::naming::Naming;
use crate::window::modes::question::{Doubt, Doubts, Question};

impl App {
    /// Who is learning. If nobody could be, that is Player 1.
    pub(super) fn learner(&self) -> Person {
        self.learner
            .clone()
            .unwrap_or(Person::unnamed(Player::First))
    }

    /// Opens the lessons for the one person whom they could be for, or else asks who is learning.
    pub(super) fn find_the_learner(&mut self) -> View {
        let pair = self.game.pair();
        let named_players = pair
            .people()
            .into_iter()
            .filter(|it| !it.has_a_default_name());
        let begun = self.memory.people.learners().map(|(person, _)| person);
        let mut possible = BTreeSet::new();
        // Of two spellings, this keeps the first, which is the one on the score card.
        possible.extend(named_players.chain(begun));
        if possible.len() > 1 {
            return self.ask_who_is_learning();
        }
        let learner = possible.pop_first().cloned();
        self.choose_learner(learner.unwrap_or_else(|| self.learner()));
        self.open(Screen::Lessons)
    }

    /// Opens the list of names, with the last choice ringed.
    pub(super) fn ask_who_is_learning(&mut self) -> View {
        let list = self.learner_list();
        let (page, last_choice) = (list.first_page(), list.last_choice());
        self.mode = Mode::ChoosingLearner { page };
        let view = self.show_new_screen();
        self.input.focus = last_choice.map(|place| Action::Learners(LearnersAction::Choose(place)));
        view
    }

    /// Makes `person` the one who is learning.
    pub(super) fn choose_learner(&mut self, person: Person) {
        if self.memory.people.last_learner.as_ref() != Some(&person) {
            self.remember(Change::Learner(person.clone()));
        }
        self.learner = Some(person);
    }

    /// The names to choose from.
    pub(super) fn learner_list(&self) -> LearnerList<'_> {
        LearnerList::new(self.series(), &self.memory.people, self.learner.as_ref())
    }

    /// Does what a button in the list of names asks for.
    pub(super) fn use_learner_list(&mut self, action: LearnersAction) -> View {
        let names = self.learner_list().names;
        match action {
            LearnersAction::Choose(place) => {
                self.choose_learner(names[place].clone());
                self.open(Screen::Lessons)
            }
            LearnersAction::Add => self.start_naming(None),
            LearnersAction::Correct(place) => self.start_naming(Some(names[place].clone())),
            LearnersAction::Remove(place) => {
                let old = names[place].clone();
                self.ask(Question::ChangeName(NameChange { old, new: None }))
            }
            LearnersAction::TurnPage => {
                if let Mode::ChoosingLearner { page } = &mut self.mode {
                    *page += 1;
                }
                View::Same
            }
        }
    }

    /// Opens the box for a new name, or for a correction of the `old` one.
    fn start_naming(&mut self, old: Option<Person>) -> View {
        self.mode = Mode::Naming(Naming::new(old));
        let view = self.show_new_screen();
        self.input.focus = Some(Action::Naming(NamingAction::Type));
        view
    }

    /// Does what a control asks for while a name for the list is being typed.
    pub(super) fn use_naming(&mut self, action: NamingAction) -> Result<View, Failure> {
        let Mode::Naming(naming) = &self.mode else {
            return Ok(View::Same);
        };
        let accepted = naming.accepted(&self.series().names);
        let (NamingAction::Done, Some(new)) = (action, accepted) else {
            self.input.focus = Some(Action::Naming(NamingAction::Type));
            return Ok(View::Same);
        };
        let Some(old) = naming.old.clone() else {
            let mut doubts = Doubts::default();
            doubts.to_ask.extend(self.doubt_about_a_first_name(new));
            return self.accept_after_asking(doubts);
        };
        // A change of capitals leaves the same person.
        let must_ask = new != old && self.memory.people.has(&old);
        let new = Some(new);
        let change = NameChange { old, new };
        if must_ask {
            return Ok(self.ask(Question::ChangeName(change)));
        }
        self.change_name(&change)?;
        Ok(self.open(Screen::Learners))
    }

    /// If only Player 1 has learnt so far, the `new` name in the list may be that child's.
    fn doubt_about_a_first_name(&self, new: Person) -> Option<Doubt> {
        let old = Person::unnamed(Player::First);
        let learners = self.memory.people.learners().map(|(person, _)| person);
        let seated = Person::both_in(&self.series().names);
        let are_two = new.has_a_default_name() || (seated.contains(&old) && seated.contains(&new));
        (learners.eq([&old]) && !are_two).then_some(Doubt { old, new })
    }
}
