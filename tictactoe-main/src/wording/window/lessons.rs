//! The words about lessons that only the window uses.

use tictactoe_module::{Mark, Rule};

use super::{HOW_TO_MOVE, drawn, title};
use crate::lesson::{Example, Lesson, Puzzle, Stage, Tally, Topic};
use crate::wording::{lessons, rules};

/// The heading of the list of lessons.
pub const CHOOSE_A_LESSON: &str = "Learn to stop losing";

/// What the title says at that list.
pub const NO_LESSON_YET: &str = "choose one";

/// What the title says at the card of rules.
pub const THE_RULES: &str = "the six rules";

/// The answer to a click on some other square of an example.
pub const NOT_THE_STAR: &str = "Not that one. Click the square with the star.";

/// The word on a square where the opponent could fork.
pub const FORK: &str = "fork";

/// The heading over a right move. It has a sign, so its colour is not needed.
pub const RIGHT: &str = "✔ Right!";

/// The heading over a wrong move.
pub const NOT_QUITE: &str = "↺ Not quite";

/// The heading over the move that the learner did not find.
pub const HERE_IS_HOW: &str = "Here is how";

/// The heading once every lesson has its star.
pub const ALL_STARS: &str = "You have all seven stars!";

/// What to do then.
pub const AFTER_ALL_STARS: &str =
    "You know how never to lose.\nNow play the cunning computer. Can you get a tie?";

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

/// The button that says whose the stars are, and opens that name.
pub fn whose_stars(name: Option<&str>, stars: usize) -> String {
    let count = format!("{STAR} {stars} of {}", Lesson::ALL.len());
    match name {
        Some(name) => format!("{}'s stars: {count}. Not you? Click here.", drawn(name)),
        None => format!("Your stars: {count}. Click here to add your name."),
    }
}

/// The heading while an example waits for the move of a `learner` who has this mark.
pub fn click_the_star(learner: Mark) -> String {
    format!("You are {learner}. Click the star!")
}

/// The heading once `example` has been played out.
pub const fn after_example(example: &Example) -> &'static str {
    match example.topic {
        Topic::Trap => "That was the trap!",
        _ => "That is how it works!",
    }
}

/// The first sentences of `rule` and then the rest, each as one paragraph.
fn halves(rule: Rule) -> [String; 2] {
    let whole = rules::explanation(rule);
    let (first, rest) = whole.split_once('\n').unwrap_or((whole, ""));
    [first.to_owned(), rest.replace('\n', " ")]
}

/// The first half of `rule`, after its number.
fn first_half(rule: Rule) -> String {
    format!("Rule {}: {}", rule.number(), halves(rule)[0])
}

/// The part of its rule that `example` is about to show.
pub fn before_example(example: &Example) -> String {
    match example.topic {
        Topic::Rule(Rule::Win) => format!("{} {}", rules::WAY_TO_WIN, first_half(Rule::Win)),
        Topic::Rule(rule) => first_half(rule),
        Topic::BlockThreatens => {
            format!("Rule 4 has a second part.\n{}", halves(Rule::ForceFork)[1])
        }
        Topic::Trap => "Now they could fork on two squares. This is a trap!\n\
                        See what goes wrong if you just take a corner."
            .to_owned(),
        Topic::WayOut => format!("Rule 5 has a second part. {}", halves(Rule::StopFork)[1]),
    }
}

/// What stands under `puzzle`, which is one of so `many` in `lesson`.
pub fn under_puzzle(puzzle: Puzzle, many: usize, lesson: Lesson) -> String {
    match (lesson, puzzle.stage) {
        (_, Stage::GoingOn) => KEEP_GOING.to_owned(),
        (Lesson::On(Rule::Win), _) => format!("{}\n{HOW_TO_MOVE}", first_half(Rule::Win)),
        (Lesson::On(rule), _) if puzzle.needs_second_half() => {
            format!("{} {}", first_half(rule), halves(rule)[1])
        }
        (Lesson::On(rule), _) => first_half(rule),
        (Lesson::Exam, _) if puzzle.number == 1 => {
            format!(
                "You get one try at each puzzle, and no hints.\nGet all {many} right to earn the star!"
            )
        }
        (Lesson::Exam, _) => format!("Use the first rule that fits.\n{HOW_TO_MOVE}"),
    }
}

/// `words` with a capital at the start.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The heading of a lesson's result.
pub const fn cheer(tally: Tally) -> &'static str {
    if tally.is_perfect() {
        "You earned a star!"
    } else {
        lessons::encouragement(tally)
    }
}

/// What to do after `lesson`, which has ended with `tally`.
pub fn after_lesson(lesson: Lesson, tally: Tally) -> String {
    match (lesson, tally.is_perfect()) {
        (Lesson::On(_), true) => "You are ready for the next lesson.".to_owned(),
        (Lesson::On(_), false) => "Go on, or try this lesson again for its star.".to_owned(),
        (Lesson::Exam, true) => "Now earn the stars that are left.".to_owned(),
        (Lesson::Exam, false) => format!(
            "The star needs all {}.\nTry again now, or practise with a lesson first.",
            tally.all
        ),
    }
}
