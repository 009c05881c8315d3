//! The list of lessons, and the card of rules.

use tictactoe_module::Rule;

use crate::lesson::Lesson;
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::layout::Layout;
use crate::window::scene::{Scene, Tone};
use crate::wording::rules;
use crate::wording::window::{self as words, button};

/// The height of the line above the card's rules, which says what a way to win is.
const DEFINITION: f32 = 34.0;

/// The scene for choosing a lesson.
pub fn menu(layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    let choices = Lesson::ALL.iter().map(|&lesson| {
        let area = body.cell(lesson.number() - 1, Lesson::ALL.len(), layout.columns());
        let (label, look) = (
            words::lesson_label(lesson),
            Look::Choice(words::lesson_summary(lesson).to_owned()),
        );
        Control::new(Action::Open(Screen::Lesson(lesson)), area, &label, look)
            .with_hidden_key(Key::for_place(lesson.number()))
    });
    let ([leave, card, start], first) = (buttons.row(), Screen::Lesson(Lesson::ALL[0]));
    let buttons = [
        Control::button(
            Action::Open(Screen::Game),
            leave,
            button::LEAVE,
            Key::Escape,
        ),
        Control::button(
            Action::Open(Screen::Rules),
            card,
            button::RULES,
            Key::Symbol('R'),
        ),
        Control::button(Action::Open(first), start, button::START, Key::Enter),
    ];
    let mut scene = Scene::new(
        words::lesson_title(words::NO_LESSON_YET),
        choices.chain(buttons).collect(),
    );
    scene.say(words::CHOOSE_A_LESSON, heading, Tone::Heading(None));
    scene
}

/// The scene for the card of rules, when it is opened from the list.
pub fn card(layout: Layout) -> Scene {
    let [_, _, buttons] = layout.page();
    let ([_, middle, _], list) = (buttons.row(), Action::Open(Screen::Lessons));
    let done = Control::button(list, middle, button::DONE, Key::Enter).with_hidden_key(Key::Escape);
    let mut scene = Scene::new(words::lesson_title(words::THE_RULES), vec![done]);
    add_card(&mut scene, layout);
    scene
}

/// Adds the six rules to `scene`, which has no board.
pub fn add_card(scene: &mut Scene, layout: Layout) {
    let [heading, body, _] = layout.page();
    let (definition, body) = body.cut_top(DEFINITION);
    scene.say(rules::CARD_TITLE, heading, Tone::Heading(None));
    scene.say(rules::WAY_TO_WIN, definition, Tone::Aside);
    // The first four rules take about as much room as the last two.
    let (first, last) = Rule::ALL.split_at(Rule::ForceFork.number().into());
    let columns = [first, last].map(|rules| {
        rules
            .iter()
            .map(|&rule| words::card_entry(rule))
            .collect::<Vec<_>>()
            .join("\n")
    });
    if layout.columns() == 1 {
        return scene.say(&columns.join("\n"), body, Tone::Reading);
    }
    for (words, area) in columns.iter().zip(body.row::<2>()) {
        scene.say(words, area, Tone::Reading);
    }
}
