//! A question that comes before anyone's stars or scores are moved or lost.

use crate::series::Series;
use crate::settings::{Player, Seat};
use crate::window::controls::{Action, Control, Key, Reply};
use crate::window::layout::{Area, Layout};
use crate::window::memory::{Pair, People, Person};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::questions::{self, Words};
use crate::wording::window::{button, title};

/// The room between the words and the button under them.
const CLEARANCE: f32 = 4.0;

/// What is being asked.
pub enum Question {
    ForgetAll,
    /// Whether to start the score of the two who are playing again.
    ResetScore,
    Remove(Person),
    /// Whether the `new` name that has been typed for `player` is only the `old` one, put right.
    SamePerson {
        player: Player,
        old: Person,
        new: Person,
    },
}

impl Question {
    /// The scene. Enter gives the answer that takes nothing from anyone.
    pub fn scene(&self, series: &Series, people: &People, layout: Layout) -> Scene {
        let words = self.words(series, people);
        let [heading, body, buttons] = layout.page();
        // Yes stands clear of whatever leads here, so that a click from habit loses nothing.
        let (meaning, lower) = body.cut_top(body.height / 2.0 - buttons.height);
        let (strip, _) = lower.cut_top(buttons.height);
        let yes = Area {
            width: buttons.width / 2.0,
            ..strip
        };
        let button =
            |reply, area, label, key| Control::button(Action::Reply(reply), area, label, key);
        let mut controls = vec![button(Reply::Yes, yes, words.yes, Key::Symbol('Y'))];
        if let Self::SamePerson { .. } = self {
            let [back, no] = buttons.row();
            controls.push(button(Reply::Back, back, button::BACK, Key::Escape));
            controls.push(button(Reply::No, no, words.no, Key::Enter));
        } else {
            let no = button(Reply::No, buttons, words.no, Key::Enter);
            controls.push(no.with_hidden_key(Key::Escape));
        }

        let mut scene = Scene::new(title(&words.question), controls);
        scene.say(&words.question, heading, Tone::Heading(None));
        scene.say(&words.meaning, meaning.grown(-CLEARANCE), Tone::Reading);
        scene
    }

    /// What the question says.
    fn words(&self, series: &Series, people: &People) -> Words {
        match self {
            Self::ForgetAll => questions::forget_all(),
            Self::ResetScore => {
                let score = people
                    .scores
                    .of(&Pair::of(&series.names, series.opponent()));
                questions::reset_score(Seat::ALL.map(|seat| series.name(seat)), score)
            }
            Self::Remove(person) => {
                questions::remove(person.name(), people.records_of(person).stars())
            }
            Self::SamePerson { old, new, .. } => {
                questions::same_person(old.name(), new.name(), people.has(new))
            }
        }
    }
}
