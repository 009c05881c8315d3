//! The end of a lesson: how it went, and where to go next.

use crate::lesson::{Lesson, Progress};
use crate::settings::Seat;
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::memory::Records;
use crate::window::scene::{Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::wording::window::{button, lessons as words};

/// The words of a result, which stand where the board was.
const RESULT: Area = Area::new(0.0, 104.0, 280.0, 100.0);
/// The stars, or the lessons to repeat, under those words.
const REWARD: Area = Area::new(0.0, -46.0, 300.0, 184.0);
/// How many rows of lessons to repeat there is room for. Each row has two.
const REPEAT_ROWS: usize = 4;
/// How many of the seven stars stand in the upper row.
const UPPER_STARS: usize = 4;

/// Whether this lesson has earned its star, and `records` now have them all.
fn ends_the_course(progress: &Progress, records: &Records) -> bool {
    progress.score().is_perfect() && records.first_without_a_star().is_none()
}

/// The turtle's laps of honour: one for a star, and three for having them all.
pub fn celebration(progress: &Progress, records: &Records) -> Vec<Figure> {
    if ends_the_course(progress, records) {
        vec![Figure::Celebration; 3]
    } else if progress.score().is_perfect() {
        vec![Figure::Celebration]
    } else {
        Vec::new()
    }
}

/// Adds the result of `progress` to `scene`, for a learner who now has these `records`.
pub fn add(scene: &mut Scene, progress: &Progress, records: &Records, layout: Layout) {
    let tally = progress.score();
    let cheer = Tone::Heading(Some(Seat::One));
    scene.has_turtle = true;
    scene.say(&words::result(progress), RESULT, Tone::Heading(None));
    if ends_the_course(progress, records) {
        let rows =
            [UPPER_STARS, Lesson::ALL.len() - UPPER_STARS].map(|count| words::STAR.repeat(count));
        scene.say(words::ALL_STARS, layout.status, cheer);
        scene.say(&rows.join("\n"), REWARD, Tone::Star);
        scene.say(words::AFTER_ALL_STARS, layout.caption, Tone::Caption);
        // This keeps clear of the place where Next was just clicked.
        let [_, middle, _] = layout.buttons.row();
        scene.controls.push(Control::challenge(middle));
        return;
    }
    scene.say(words::cheer(tally), layout.status, cheer);
    scene.say(
        &words::after_lesson(progress.lesson, tally),
        layout.caption,
        Tone::Caption,
    );
    if tally.is_perfect() {
        scene.say(words::STAR, REWARD, Tone::Star);
    } else if progress.lesson == Lesson::Exam {
        scene.controls.extend(repeat_buttons(&progress.to_repeat()));
    }
    scene.controls.extend(ways_on(progress, records, layout));
}

/// The buttons that take this lesson again if it earned no star, and that open the next.
fn ways_on(progress: &Progress, records: &Records, layout: Layout) -> Vec<Control> {
    let [_, middle, right] = layout.buttons.row();
    let open = |lesson, area, label, key| {
        Control::button(Action::Open(Screen::Lesson(lesson)), area, label, key)
    };
    let again = |key| open(progress.lesson, middle, button::TRY_AGAIN, key);
    let next = |lesson| open(lesson, right, button::NEXT_LESSON, Key::Enter);
    match (progress.score().is_perfect(), progress.lesson.next()) {
        (true, following) => Vec::from_iter(following.or(records.first_without_a_star()).map(next)),
        (false, Some(following)) => vec![again(Key::Symbol('T')), next(following)],
        (false, None) => vec![again(Key::Enter).with_hidden_key(Key::Symbol('T'))],
    }
}

/// A button for each of the lessons `to_repeat`, two to a row. One that is alone is in the middle.
fn repeat_buttons(to_repeat: &[Lesson]) -> Vec<Control> {
    let mut buttons = Vec::new();
    for (pair, row) in to_repeat.chunks(2).zip(REWARD.column::<REPEAT_ROWS>()) {
        let mut areas = row.row::<2>();
        if pair.len() == 1 {
            areas[0].x = row.x;
        }
        for (&lesson, area) in pair.iter().zip(areas) {
            let action = Action::Open(Screen::Lesson(lesson));
            let button = Control::new(action, area, &words::lesson_label(lesson), Look::Button);
            buttons.push(button.with_hidden_key(Key::for_place(lesson.number())));
        }
    }
    buttons
}
