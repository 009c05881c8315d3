//! The list of lessons, and the card of rules.

use std::collections::HashMap;

use tictactoe_module::Rule;

use crate::lesson::{Lesson, Progress, Tally};
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::layout::Layout;
use crate::window::memory::BestResults;
use crate::window::scene::{Scene, Tone};
use crate::wording::rules;
use crate::wording::window::{button, lessons as words};

/// The height of the line above the card's rules, which says what a way to win is.
const DEFINITION: f32 = 44.0;

/// How far the learner has got with the course.
#[derive(Default)]
pub struct LessonList {
    pub best: BestResults,
    /// The lessons that were left part-way.
    unfinished: HashMap<Lesson, Progress>,
}

impl LessonList {
    /// A list with these `best` results, and no lesson under way.
    pub fn new(best: BestResults) -> Self {
        Self {
            best,
            unfinished: HashMap::new(),
        }
    }

    /// `lesson` from where it was left, or else from its start with puzzles that `seed` chooses.
    pub fn open(&self, lesson: Lesson, seed: Option<u64>) -> Progress {
        self.unfinished
            .get(&lesson)
            .cloned()
            .unwrap_or_else(|| Progress::new(lesson, seed))
    }

    /// Takes note of how far `progress` has got.
    pub fn record(&mut self, progress: &Progress) {
        if progress.is_finished() {
            self.unfinished.remove(&progress.lesson);
            self.best.add(progress.lesson, progress.score());
        } else {
            self.unfinished.insert(progress.lesson, progress.clone());
        }
    }

    /// The scene for choosing a lesson.
    pub fn scene(&self, layout: Layout) -> Scene {
        let [heading, body, buttons] = layout.page();
        let choices = Lesson::ALL.iter().map(|&lesson| {
            let area = body.cell(lesson.number() - 1, Lesson::ALL.len(), layout.columns());
            let (label, summary) = words::lesson_entry(lesson, self.best.of(lesson));
            Control::new(
                Action::Open(Screen::Lesson(lesson)),
                area,
                &label,
                Look::Choice(summary),
            )
            .with_hidden_key(Key::for_place(lesson.number()))
        });
        let has_no_star = |&lesson: &Lesson| !self.best.of(lesson).is_some_and(Tally::is_perfect);
        let next = Lesson::ALL
            .iter()
            .copied()
            .find(has_no_star)
            .unwrap_or(Lesson::Exam);
        let [leave, card, start] = buttons.row();
        let buttons = [
            Control::leave(leave),
            Control::button(
                Action::Open(Screen::Rules),
                card,
                button::RULES,
                Key::Symbol('R'),
            ),
            Control::button(
                Action::Open(Screen::NextLesson(next)),
                start,
                button::START,
                Key::Enter,
            ),
        ];
        let mut scene = Scene::new(
            words::lesson_title(words::NO_LESSON_YET),
            choices.chain(buttons).collect(),
        );
        scene.say(words::CHOOSE_A_LESSON, heading, Tone::Heading(None));
        scene
    }
}

/// The scene for the card of rules, when it is opened from the list.
pub fn card(layout: Layout) -> Scene {
    let [_, _, buttons] = layout.page();
    let [_, middle, _] = buttons.row();
    let list = Action::Open(Screen::Lessons);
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
    scene.say(rules::WAY_TO_WIN, definition, Tone::Caption);
    scene.say(
        &Rule::ALL.map(words::card_entry).join("\n"),
        body,
        Tone::Reading,
    );
}
