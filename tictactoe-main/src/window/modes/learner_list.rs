//! Choosing who is learning, from the players and everyone who has stars.

use crate::series::Series;
use crate::settings::Player;
use crate::window::controls::{Action, Control, Key, LearnersAction, Look, Screen};
use crate::window::layout::{Area, BUTTON, Layout};
use crate::window::memory::{Learner, Stars};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{button, learners as words, title};

/// How many learners are on show at once.
const PER_PAGE: usize = 8;

/// The places in a learner's row: for the button that chooses them, and the one that changes their name.
const ROW: [Area; 2] = [
    Area::new(-55.0, 0.0, 316.0, BUTTON),
    Area::new(161.0, 0.0, 104.0, BUTTON),
];

/// Someone in the list.
#[derive(Clone)]
pub struct Entry {
    pub learner: Learner,
    /// The player who has the same name, if one has.
    pub player: Option<Player>,
    stars: usize,
}

impl Entry {
    /// What to call them.
    pub fn name(&self) -> &str {
        let stand_in = self.player.map_or(words::NO_NAME, Player::stand_in);
        self.learner.name().unwrap_or(stand_in)
    }
}

/// The learners to choose from.
#[derive(Clone)]
pub struct LearnerList {
    pub entries: Vec<Entry>,
    /// The place in `entries` of whoever is learning now.
    pub current: usize,
    page: usize,
}

impl LearnerList {
    /// The people who play in `series`, then everyone with `stars`, and also the `current` learner.
    pub fn new(series: &Series, stars: &Stars, current: &Learner) -> Self {
        let mut players = vec![Player::First];
        if !series.opponent().is_computer() || series.names.text(Player::Friend).is_some() {
            players.push(Player::Friend);
        }
        let mut list = Self {
            entries: Vec::new(),
            current: 0,
            page: 0,
        };
        for player in players {
            list.add(&Learner::of(player, &series.names), Some(player), stars);
        }
        for (learner, _) in stars.all() {
            list.add(learner, None, stars);
        }
        list.current = list.add(current, None, stars);
        list
    }

    /// Adds `learner` unless they are listed already, and returns their place.
    fn add(&mut self, learner: &Learner, player: Option<Player>, stars: &Stars) -> usize {
        self.place_of(learner).unwrap_or_else(|| {
            self.entries.push(Entry {
                learner: learner.clone(),
                player,
                stars: stars.of(learner).stars(),
            });
            self.entries.len() - 1
        })
    }

    /// The place of `learner` in the list, if they are in it.
    pub fn place_of(&self, learner: &Learner) -> Option<usize> {
        self.entries
            .iter()
            .position(|entry| entry.learner == *learner)
    }

    /// Shows the next names, or the first again after the last.
    pub fn turn_page(&mut self) {
        self.page = (self.page + 1) % self.entries.len().div_ceil(PER_PAGE);
    }

    /// The scene.
    pub fn scene(&self, layout: Layout) -> Scene {
        let [heading, body, buttons] = layout.page();
        let mut controls = Vec::new();
        let on_show = self.entries.iter().enumerate().skip(self.page * PER_PAGE);
        for (row, (place, entry)) in on_show.take(PER_PAGE).enumerate() {
            let cell = body.cell(row, PER_PAGE, layout.columns());
            let [name, change] = ROW.map(|part| cell.part(part));
            let label = words::entry(entry.name(), entry.stars);
            controls.push(
                plain_button(LearnersAction::Choose(place), name, &label)
                    .with_hidden_key(Key::for_place(row + 1))
                    .chosen_if(place == self.current),
            );
            controls.push(plain_button(
                LearnersAction::Correct(place),
                change,
                button::CHANGE_NAME,
            ));
        }

        let [left, middle, right] = buttons.row();
        let lessons = Action::Open(Screen::Lessons);
        controls.push(Control::button(lessons, left, button::BACK, Key::Escape));
        if self.entries.len() > PER_PAGE {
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
}

/// A button that does `action`, and shows no key.
fn plain_button(action: LearnersAction, area: Area, label: &str) -> Control {
    Control::new(Action::Learners(action), area, label, Look::Button)
}
