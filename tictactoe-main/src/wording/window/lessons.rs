//! The words about lessons that only the window uses.

use tictactoe_module::Rule;

use super::title;
use crate::lesson::{Lesson, Step, Tally, Verdict};
use crate::wording::{lessons, rules};

/// The heading of the list of lessons.
pub const CHOOSE_A_LESSON: &str = "Learn to stop losing";

/// What the title says at that list.
pub const NO_LESSON_YET: &str = "choose one";

/// What the title says at the card of rules.
pub const THE_RULES: &str = "the six rules";

/// What stands above the board in a worked example.
pub const AN_EXAMPLE: &str = "An example";

/// The caption in a puzzle that goes on after a right move.
pub const KEEP_GOING: &str = "Your move again. Keep going until you win!";

/// What a lesson earns when every puzzle is solved with no help.
pub const STAR: &str = "★";

/// The window's title in a lesson.
pub fn lesson_title(lesson: &str) -> String {
    title(&format!("Lesson: {lesson}"))
}

/// A few words on what `lesson` teaches.
const fn lesson_summary(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::On(Rule::Win) => "Spot your way to win",
        Lesson::On(Rule::Block) => "Stop their way to win",
        Lesson::On(Rule::Fork) => "Make two ways to win at once",
        Lesson::On(Rule::ForceFork) => "Plan two moves ahead",
        Lesson::On(Rule::StopFork) => "See their fork coming",
        Lesson::On(Rule::StrongSquare) => "Answer any first move",
        Lesson::Exam => "Show what you have learned",
    }
}

/// The label of `lesson` in the list, with a star if it has one, and the words under that label.
pub fn lesson_entry(lesson: Lesson, best: Option<Tally>) -> (String, String) {
    let label = format!("Lesson {}: {}", lesson.number(), lessons::title(lesson));
    let summary = lesson_summary(lesson);
    let Some(tally @ Tally { solved, all }) = best else {
        return (label, summary.to_owned());
    };
    let label = if tally.is_perfect() {
        format!("{STAR} {label} {STAR}")
    } else {
        label
    };
    (label, format!("{summary}. Your best: {solved} of {all}"))
}

/// `lesson` on the button that repeats it.
pub fn repeat_label(lesson: Lesson) -> String {
    format!("Again: {}", lessons::title(lesson))
}

/// `rule` as one paragraph of the card.
pub fn card_entry(rule: Rule) -> String {
    format!(
        "{}: {}",
        rules::card_heading(rule),
        rules::explanation(rule).replace('\n', " ")
    )
}

/// The large words above the board for `verdict`. Each has a sign, so colour is not needed.
pub const fn verdict(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::GoOn(_) | Verdict::Solved { .. } => "✔ Right!",
        Verdict::TryAgain(_) | Verdict::Missed(_) => "↺ Not quite",
        Verdict::Answer { .. } => "Here is how",
    }
}

/// What is said once the `steps` of `verdict` are drawn, if anything.
pub fn after_verdict(verdict: &Verdict, steps: &[Step]) -> Option<String> {
    let going_on = matches!(verdict, Verdict::GoOn(_)).then_some(KEEP_GOING);
    going_on
        .or(lessons::last_words(verdict, steps))
        .map(str::to_owned)
}

/// The heading of a lesson's result.
pub const fn cheer(is_perfect: bool) -> &'static str {
    if is_perfect {
        "You earned a star!"
    } else {
        "Good effort!"
    }
}

/// What to do after `lesson`.
pub const fn after_lesson(lesson: Lesson, is_perfect: bool) -> &'static str {
    match (lesson, is_perfect) {
        (Lesson::On(_), true) => "You are ready for the next lesson.",
        (Lesson::On(_), false) => "Go on, or take this lesson again for its star.",
        (Lesson::Exam, true) => "Now play the cunning computer. Can you hold it to a tie?",
        (Lesson::Exam, false) => {
            "A little practice will help: choose a lesson to take again.\nOr see if you can hold the cunning computer to a tie!"
        }
    }
}
