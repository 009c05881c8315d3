//! The card of the six rules.

use tictactoe_module::Rule;

use crate::window::controls::{Action, Control, Key, Screen};
use crate::window::layout::Layout;
use crate::window::memory::Person;
use crate::window::scene::{Scene, Tone};
use crate::wording::rules;
use crate::wording::window::{button, lessons as words};

/// The height of the line above the rules, which says what a way to win is.
const DEFINITION: f32 = 44.0;

/// The scene in which `learner` reads the card of rules.
pub fn scene(learner: &Person, layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    let [_, middle, _] = buttons.row();
    let list = Action::Open(Screen::Lessons);
    let done = Control::button(list, middle, button::DONE, Key::Enter).with_hidden_key(Key::Escape);
    let mut scene = Scene::new(
        words::lesson_title(words::THE_RULES, learner.name()),
        vec![done],
    );
    let (definition, body) = body.cut_top(DEFINITION);
    scene.say(rules::CARD_TITLE, heading, Tone::Heading(None));
    scene.say(rules::WAY_TO_WIN, definition, Tone::Caption);
    scene.say(
        &Rule::ALL.map(words::card_entry).join("\n"),
        body,
        Tone::Reading,
    );
    scene
}
