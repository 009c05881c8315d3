//! The list of lessons, and the card of rules.

use tictactoe_module::Rule;

use crate::lesson::{Lesson, Progress};
use crate::settings::Seat;
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::memory::{Learner, Record, Stars};
use crate::window::scene::{Scene, Tone};
use crate::wording::rules;
use crate::wording::window::{button, lessons as words};

/// The height of the line above the card's rules, which says what a way to win is.
const DEFINITION: f32 = 44.0;
/// The height of the button that says whose the stars are.
const WHOSE_STARS: f32 = 34.0;
/// The room under that button.
const GAP: f32 = 10.0;

/// How far each learner has got with the course.
#[derive(Default)]
pub struct LessonList {
    pub stars: Stars,
    /// The lessons that were left part-way.
    unfinished: Vec<(Learner, Progress)>,
}

impl LessonList {
    /// A list with these `stars`, and no lesson under way.
    pub const fn new(stars: Stars) -> Self {
        Self {
            stars,
            unfinished: Vec::new(),
        }
    }

    /// `lesson` from where `learner` left it, or else from its start with puzzles that `seed` chooses.
    pub fn open(&self, learner: &Learner, lesson: Lesson, seed: Option<u64>) -> Progress {
        let left = self
            .unfinished
            .iter()
            .find(|(owner, left)| owner == learner && left.lesson == lesson);
        match left {
            Some((_, progress)) => progress.clone(),
            None => Progress::new(lesson, seed),
        }
    }

    /// Keeps the place that `learner` has reached, unless the lesson is finished.
    pub fn keep_place(&mut self, learner: Learner, progress: &Progress) {
        self.unfinished
            .retain(|(owner, left)| *owner != learner || left.lesson != progress.lesson);
        if !progress.is_finished() {
            self.unfinished.push((learner, progress.clone()));
        }
    }

    /// Gives `learner` the stars that were earned, and the lessons that were left, with no name.
    pub fn give_nameless_to(&mut self, learner: &Learner) {
        self.stars.give_nameless_to(learner);
        for (owner, _) in &mut self.unfinished {
            if owner.name().is_none() {
                owner.clone_from(learner);
            }
        }
    }

    /// The scene in which `learner` chooses a lesson.
    pub fn scene(&self, learner: &Learner, layout: Layout) -> Scene {
        let records = self.stars.of(learner);
        let [heading, body, buttons] = layout.page();
        let (top, body) = body.cut_top(WHOSE_STARS);
        let (_, body) = body.cut_top(GAP);
        let whose = Control::new(
            Action::Rename(Seat::One),
            Area {
                width: buttons.width,
                ..top
            },
            &words::whose_stars(learner.name(), records.stars()),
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
            words::lesson_title(words::NO_LESSON_YET),
            choices
                .chain(buttons)
                .chain([whose.with_hidden_key(Key::Symbol('P'))])
                .collect(),
        );
        scene.say(words::CHOOSE_A_LESSON, heading, Tone::Heading(None));
        scene
    }
}

/// The scene for the card of rules.
pub fn card(layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    let [_, middle, _] = buttons.row();
    let list = Action::Open(Screen::Lessons);
    let done = Control::button(list, middle, button::DONE, Key::Enter).with_hidden_key(Key::Escape);
    let mut scene = Scene::new(words::lesson_title(words::THE_RULES), vec![done]);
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
