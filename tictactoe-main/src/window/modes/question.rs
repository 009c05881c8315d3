//! A question that comes before anyone's stars or scores are moved or lost.

use std::collections::VecDeque;

use crate::series::Series;
use crate::settings::Seat;
use crate::window::controls::{Action, Control, Key, Reply};
use crate::window::layout::{Area, Layout};
use crate::window::memory::{NameChange, Pair, People, Person};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::questions::{self, Stake, Words};
use crate::wording::window::{button, title};

/// The room between the words and the button under them.
const CLEARANCE: f32 = 4.0;

/// What is being asked.
pub enum Question {
    ForgetAll,
    /// Whether to start the score of the two who are playing again.
    ResetScore,
    /// Whether to correct, join or remove a name in the list.
    ChangeName(NameChange),
    /// Whether what "Player 1" or "Player 2" has belongs to someone who has now typed a name.
    Whose(Doubt, Doubts),
}

/// The rest of a run of such questions. Nothing changes until they are all answered.
#[derive(Default)]
pub struct Doubts {
    pub to_ask: VecDeque<Doubt>,
    pub agreed: Vec<Doubt>,
}

/// A default name and a typed one. If they are one person's, the `new` one gets all that the `old` one has.
pub struct Doubt {
    pub old: Person,
    pub new: Person,
}

impl Question {
    /// The scene. Enter gives the answer that takes nothing from anyone.
    pub fn scene(&self, series: &Series, people: &People, layout: Layout) -> Scene {
        let words = self.words(series, people);
        let [heading, body, buttons] = layout.page();
        // Yes is away from every button that opens a question, so a double click cannot land on it.
        let (meaning, lower) = body.cut_top(body.height / 2.0 - buttons.height);
        let (strip, _) = lower.cut_top(buttons.height);
        let yes = Area {
            width: buttons.width / 2.0,
            ..strip
        };
        let button =
            |reply, area, label, key| Control::button(Action::Reply(reply), area, label, key);
        let mut controls = vec![button(Reply::Yes, yes, words.yes, Key::Symbol('Y'))];
        if let Self::Whose(..) = self {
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
        let stake_of = |person| Stake {
            stars: people.records_of(person).stars(),
            has_scores: people.has_a_score(person),
        };
        match self {
            Self::ForgetAll => questions::forget_all(),
            Self::ResetScore => {
                let score = people
                    .scores
                    .of(&Pair::of(&series.names, series.opponent()));
                questions::reset_score(Seat::ALL.map(|seat| series.name(seat)), score)
            }
            Self::ChangeName(NameChange { old, new: None }) => {
                questions::remove(old.name(), stake_of(old))
            }
            Self::ChangeName(NameChange {
                old,
                new: Some(new),
            }) => questions::change_name(old.name(), new.name(), stake_of(old), people.has(new)),
            Self::Whose(Doubt { old, new }, _) => {
                questions::whose(old.name(), new.name(), stake_of(old), people.has(new))
            }
        }
    }
}
