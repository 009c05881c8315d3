//! Typing a name for the list: a new one, or a correction.

use tictactoe_module::Mark;

use super::name_box::NameBox;
use crate::settings::{Names, Seat};
use crate::window::controls::{Action, Control, Key, Look, NamingAction, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::memory::Person;
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{button, learners as words, title};

/// The box for the name, from the middle of the page.
const NAME: Area = Area::new(0.0, 80.0, 210.0, 44.0);
/// What is said about that name.
const REMARK: Area = Area::new(0.0, -2.0, 426.0, 96.0);

/// A name that is being typed. Nothing changes until it is accepted.
pub struct Naming {
    pub name_box: NameBox,
    /// Whose name is being corrected, unless it is a new one.
    pub old: Option<Person>,
}

impl Naming {
    /// An open box, which holds any `old` name.
    pub fn new(old: Option<Person>) -> Self {
        Self {
            name_box: NameBox::new(old.as_ref().map_or("", Person::name)),
            old,
        }
    }

    /// Whose name has been typed, if it can be accepted while the seats have these `names`.
    pub fn accepted(&self, names: &Names) -> Option<Person> {
        self.name_box
            .person()
            .filter(|new| !self.joins_the_players(new, names))
    }

    /// Whether the `new` name would make one player the same person as the other.
    fn joins_the_players(&self, new: &Person, names: &Names) -> bool {
        let seated = Person::both_in(names);
        let is_the_other = |old| old != new && seated.contains(old) && seated.contains(new);
        self.old.as_ref().is_some_and(is_the_other)
    }

    /// What accepting the name would do, or why it cannot be accepted.
    fn remark(&self, names: &Names) -> String {
        match (&self.old, self.name_box.person()) {
            (None, _) => words::NEW_LEARNER.to_owned(),
            (_, Some(new)) if self.joins_the_players(&new, names) => {
                words::is_the_other_player(new.name())
            }
            _ => words::ONLY_TO_CORRECT.to_owned(),
        }
    }

    /// The scene, while the seats have these `names`. `is_open` says whether the box is being typed in.
    pub fn scene(&self, names: &Names, is_open: bool, layout: Layout) -> Scene {
        let [heading, body, buttons] = layout.page();
        let [cancel, done] = buttons.row();
        let look = Look::NameBox(Seat::One, Mark::X, words::YOUR_NAME);
        let typing = Action::Naming(NamingAction::Type);
        let accept = Action::Naming(NamingAction::Done);
        let controls = vec![
            self.name_box
                .control(typing, body.part(NAME), look, is_open),
            Control::button(
                Action::Open(Screen::Learners),
                cancel,
                button::CANCEL,
                Key::Escape,
            ),
            Control::button(accept, done, button::DONE, Key::Enter)
                .enabled_if(self.accepted(names).is_some()),
        ];

        let question = match &self.old {
            None => words::ADD_A_NAME.to_owned(),
            Some(old) => words::change_the_name_of(old.name()),
        };
        let mut scene = Scene::new(title(&question), controls);
        scene.say(&question, heading, Tone::Heading(None));
        scene.say(&self.remark(names), body.part(REMARK), Tone::Caption);
        scene
    }
}
