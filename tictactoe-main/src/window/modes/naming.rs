//! Typing a learner's name: a new one, or a correction.

use tictactoe_module::Mark;

use super::learner_list::{Entry, LearnerList};
use super::name_box::NameBox;
use crate::name::Name;
use crate::settings::Seat;
use crate::window::controls::{Action, Control, Key, Look, NamingAction, Screen};
use crate::window::layout::{Area, BUTTON, Layout};
use crate::window::memory::Learner;
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{button, learners as words, title};

/// The box for the name, from the middle of the page.
const NAME: Area = Area::new(0.0, 80.0, 210.0, 44.0);
/// What is said about that name.
const REMARK: Area = Area::new(0.0, -2.0, 426.0, 96.0);
/// The button that leaves the stars with no name alone.
const NOT_MINE: Area = Area::new(0.0, -80.0, 210.0, BUTTON);

/// Why a name is being typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is for someone new.
    Add,
    /// It is for someone new, who has been learning with no name and so has stars to take along.
    AddWithStars,
    /// It is to replace the name at this place in the list.
    Correct(usize),
}

/// A name that is being typed. Nothing changes until it is accepted.
pub struct Naming {
    pub name_box: NameBox,
    pub purpose: Purpose,
    list: LearnerList,
}

impl Naming {
    /// An open box for this `purpose`, for someone who has come from `list`.
    pub fn new(purpose: Purpose, list: LearnerList) -> Self {
        let old_name = match purpose {
            Purpose::Correct(place) => list.entries[place].learner.name(),
            Purpose::Add | Purpose::AddWithStars => None,
        };
        Self {
            name_box: NameBox::new(old_name.unwrap_or_default()),
            purpose,
            list,
        }
    }

    /// Whoever has the stars that are to go with the name, unless it starts with none.
    pub fn owner(&self) -> Option<&Entry> {
        match self.purpose {
            Purpose::Add => None,
            Purpose::AddWithStars => Some(&self.list.entries[self.list.current]),
            Purpose::Correct(place) => Some(&self.list.entries[place]),
        }
    }

    /// Someone else in the list, who has the name that has been typed.
    fn namesake(&self) -> Option<&Entry> {
        let typed = Learner::called(self.name_box.name()?.text());
        let entry = &self.list.entries[self.list.place_of(&typed)?];
        let is_the_owner = self.owner().is_some_and(|owner| owner.learner == typed);
        if is_the_owner { None } else { Some(entry) }
    }

    /// Whether the name would make one player the same person as the other.
    fn is_the_other_player(&self) -> bool {
        let is_a_player = |entry: Option<&Entry>| entry.is_some_and(|entry| entry.player.is_some());
        let is_a_correction = matches!(self.purpose, Purpose::Correct(_));
        is_a_correction && is_a_player(self.owner()) && is_a_player(self.namesake())
    }

    /// The name that has been typed, if it can be accepted.
    pub fn name(&self) -> Option<Name> {
        if self.is_the_other_player() {
            return None;
        }
        self.name_box.name()
    }

    /// What accepting the name would do, or why it cannot be accepted.
    fn remark(&self) -> String {
        match (self.purpose, self.namesake()) {
            (Purpose::Add, _) => words::NEW_LEARNER.to_owned(),
            (_, Some(other)) if self.is_the_other_player() => {
                words::is_the_other_player(other.name())
            }
            (_, Some(other)) => words::joins(other.name()),
            (Purpose::AddWithStars, None) => words::TAKES_THE_NAMELESS.to_owned(),
            (Purpose::Correct(_), None) => words::STARS_GO_TOO.to_owned(),
        }
    }

    /// The scene, in which the box may be the one that `is_open`.
    pub fn scene(&self, is_open: bool, layout: Layout) -> Scene {
        let [heading, body, buttons] = layout.page();
        let [cancel, done] = buttons.row();
        let look = Look::NameBox(Seat::One, Mark::X, words::YOUR_NAME);
        let typing = Action::Naming(NamingAction::Type);
        let has_a_name = self.name().is_some();

        let mut controls = vec![
            self.name_box
                .control(typing, body.part(NAME), look, is_open),
        ];
        if self.purpose == Purpose::AddWithStars {
            let action = Action::Naming(NamingAction::LeaveTheStars);
            controls.push(Control::new(
                action,
                body.part(NOT_MINE),
                button::NOT_MY_STARS,
                Look::Button,
            ));
        }
        controls.extend([
            Control::button(
                Action::Open(Screen::Learners),
                cancel,
                button::CANCEL,
                Key::Escape,
            ),
            Control::button(
                Action::Naming(NamingAction::Done),
                done,
                button::DONE,
                Key::Enter,
            )
            .enabled_if(has_a_name),
        ]);

        let question = match self.purpose {
            Purpose::Add | Purpose::AddWithStars => words::ADD_A_NAME,
            Purpose::Correct(_) => words::CHANGE_A_NAME,
        };
        let mut scene = Scene::new(title(question), controls);
        scene.say(question, heading, Tone::Heading(None));
        scene.say(&self.remark(), body.part(REMARK), Tone::Caption);
        scene
    }
}
