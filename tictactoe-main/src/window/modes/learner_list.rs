//! The list of names: choosing who is learning, and correcting or removing a name.

use std::collections::BTreeSet;

use crate::series::Series;
use crate::settings::Player;
use crate::window::controls::{Action, Control, Key, LearnersAction, Look, Screen};
use crate::window::layout::{Area, BUTTON, Layout};
use crate::window::memory::{Pair, People, Person};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{button, learners as words, title};

/// How many names are on show at once.
const PER_PAGE: usize = 8;

/// The places in a row for the buttons that choose a person, change their name and remove it.
const ROW: [Area; 3] = [
    Area::new(-95.0, 0.0, 236.0, BUTTON),
    Area::new(79.0, 0.0, 100.0, BUTTON),
    Area::new(174.0, 0.0, 78.0, BUTTON),
];

/// Everyone whom the window knows of.
pub struct LearnerList<'a> {
    pub names: Vec<Person>,
    people: &'a People,
    /// Who is learning, unless that is still to be asked.
    learner: Option<&'a Person>,
}

impl<'a> LearnerList<'a> {
    /// Those who have a seat in `series`, then the other `people`, and also any `learner`.
    pub fn new(series: &Series, people: &'a People, learner: Option<&'a Person>) -> Self {
        let pair = Pair::of(&series.names, series.opponent());
        let waiting_friend = series.names.text(Player::Friend).map(Person::called);
        let seated = pair.people().into_iter().chain(&waiting_friend);
        let mut listed = BTreeSet::new();
        let all = seated.chain(people.all()).chain(learner);
        Self {
            names: all.filter(|&name| listed.insert(name)).cloned().collect(),
            people,
            learner,
        }
    }

    /// The place in the list of whoever was last chosen.
    pub fn last_choice(&self) -> Option<usize> {
        let chosen = self.learner.or(self.people.last_learner.as_ref())?;
        self.names.iter().position(|name| name == chosen)
    }

    /// The page that the list opens on.
    pub fn first_page(&self) -> usize {
        self.last_choice().unwrap_or(0) / PER_PAGE
    }

    /// The scene for a `page`. After the last page comes the first again.
    pub fn scene(&self, page: usize, layout: Layout) -> Scene {
        let [heading, body, buttons] = layout.page();
        let first = page % self.names.len().div_ceil(PER_PAGE) * PER_PAGE;
        let mut controls = Vec::new();
        for (row, place) in (first..self.names.len()).take(PER_PAGE).enumerate() {
            controls.extend(self.row(place, row, body.cell(row, PER_PAGE, layout.columns())));
        }

        let [left, middle, right] = buttons.row();
        let back = match self.learner {
            Some(_) => Screen::Lessons,
            None => Screen::Game,
        };
        controls.push(Control::button(
            Action::Open(back),
            left,
            button::BACK,
            Key::Escape,
        ));
        if self.names.len() > PER_PAGE {
            let more = Action::Learners(LearnersAction::TurnPage);
            controls.push(Control::button(
                more,
                middle,
                button::MORE_NAMES,
                Key::Symbol('N'),
            ));
        }
        let add = Action::Learners(LearnersAction::Add);
        controls.push(Control::button(
            add,
            right,
            button::ADD_A_NAME,
            Key::Symbol('A'),
        ));

        let mut scene = Scene::new(title(words::WHO_IS_LEARNING), controls);
        scene.say(words::WHO_IS_LEARNING, heading, Tone::Heading(None));
        scene
    }

    /// The buttons for the name at this `place` in the list, which has this `row` and `area` on its page.
    fn row(&self, place: usize, row: usize, area: Area) -> [Control; 3] {
        let person = &self.names[place];
        let [choose, correct, remove] = ROW.map(|part| area.part(part));
        let button =
            |action, area, label| Control::new(Action::Learners(action), area, label, Look::Button);
        let label = words::entry(person.name(), self.people.records_of(person).stars());
        // "Player 1" fills any empty seat, so removing that name does nothing unless it has stars or scores.
        let can_go = self.people.has(person) || !person.has_a_default_name();
        [
            button(LearnersAction::Choose(place), choose, &label)
                .with_hidden_key(Key::for_place(row + 1))
                .chosen_if(self.last_choice() == Some(place)),
            button(LearnersAction::Correct(place), correct, button::CHANGE_NAME),
            button(LearnersAction::Remove(place), remove, button::REMOVE).enabled_if(can_go),
        ]
    }
}
