//! The list of lessons.

use crate::lesson::Lesson;
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::memory::{Person, Record, Records};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::learners::whose_stars;
use crate::wording::window::{button, lessons as words};

/// The height of the button that says whose the stars are.
const WHOSE_STARS: f32 = 34.0;
/// The room under that button.
const GAP: f32 = 10.0;

/// The scene in which `learner`, who has these `records`, chooses a lesson.
pub fn scene(learner: &Person, records: &Records, layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    let (top, body) = body.cut_top(WHOSE_STARS);
    let (_, body) = body.cut_top(GAP);
    let whose = Control::new(
        Action::Open(Screen::Learners),
        Area {
            width: buttons.width,
            ..top
        },
        &whose_stars(learner.name(), records.stars()),
        Look::Button,
    );
    let choices = Lesson::ALL.iter().map(|&lesson| {
        let area = body.cell(lesson.number() - 1, Lesson::ALL.len(), layout.columns());
        let best = match records.of(lesson) {
            Some(Record::Finished(tally)) => Some(tally),
            Some(Record::Begun) | None => None,
        };
        let (label, summary) = words::lesson_entry(lesson, best);
        Control::new(
            Action::Open(Screen::Lesson(lesson)),
            area,
            &label,
            Look::Choice(summary),
        )
        .with_hidden_key(Key::for_place(lesson.number()))
    });
    let [leave, card, right] = buttons.row();
    let start = match records.first_without_a_star() {
        Some(next) => Control::button(
            Action::Open(Screen::NextLesson(next)),
            right,
            button::START,
            Key::Enter,
        ),
        None => Control::challenge(right),
    };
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
        start,
    ];
    let mut scene = Scene::new(
        words::lesson_title(words::NO_LESSON_YET, learner.name()),
        choices
            .chain(buttons)
            .chain([whose.with_hidden_key(Key::Symbol('N'))])
            .collect(),
    );
    scene.say(words::CHOOSE_A_LESSON, heading, Tone::Heading(None));
    scene
}
