//! The words about lessons that only the window uses.

use tictactoe_module::{Mark, Rule};

use super::{HOW_TO_MOVE, button, drawn, title};
use crate::lesson::{Cost, Example, Lesson, Progress, Puzzle, Stage, Tally, Topic};
use crate::wording::{lessons, rules};

/// The heading of the list of lessons.
pub const CHOOSE_A_LESSON: &str = "Learn to stop losing";

/// What the title says at that list.
pub const NO_LESSON_YET: &str = "choose one";

/// What the title says at the card of rules.
pub const THE_RULES: &str = "the six rules";

/// The answer to a click on a square of an example that would be a mistake.
pub const NOT_THE_STAR: &str = "Not that one. Click the star!";

/// The answer to a click on a square of an example that has no star, but is a good move too.
pub const AS_GOOD_AS_THE_STAR: &str = "That works too! Now click the star.";

/// The heading while the turtle plays a trap out.
pub const WATCH_THE_TRAP: &str = "Watch the trap. Click Next!";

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

/// What the puzzles on the opening say of forks.
const WATCH_FOR_A_FORK: &str = "Watch out for a fork: a move that makes two ways to win.";

/// What a lesson earns when every puzzle is solved with no help.
pub const STAR: &str = "★";

/// The window's title on a `screen` of the course, for the learner with this `name`.
pub fn lesson_title(screen: &str, name: &str) -> String {
    title(&format!("Lesson: {screen} ({name})"))
}

/// The line above `lesson`, for the learner with this `name`.
pub fn heading(lesson: Lesson, name: &str) -> String {
    format!("{} · {}", drawn(name), lessons::heading(lesson))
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
    let label = lesson_label(lesson);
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

/// `lesson` on a button that opens it.
pub fn lesson_label(lesson: Lesson) -> String {
    format!("Lesson {}: {}", lesson.number(), lessons::title(lesson))
}

/// The button that opens `lesson` for the learner with this `name`.
pub fn lesson_for(lesson: Lesson, name: &str) -> String {
    format!("Lesson {} for {}", lesson.number(), drawn(name))
}

/// `rule` as one paragraph of the card.
pub fn card_entry(rule: Rule) -> String {
    format!(
        "{}: {}",
        rules::card_heading(rule),
        rules::explanation(rule).replace('\n', " ")
    )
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
        // Look back can send a learner straight here, past the lesson on forks.
        Topic::Rule(rule @ (Rule::ForceFork | Rule::StopFork)) => {
            format!("{}\n{}", rules::FORK, first_half(rule))
        }
        Topic::Rule(rule) => first_half(rule),
        Topic::BlockThreatens => {
            format!("Rule 4 has a second part.\n{}", halves(Rule::ForceFork)[1])
        }
        Topic::Trap => "X could fork on two squares. This is a trap!\n\
                        See what goes wrong if O just takes a corner."
            .to_owned(),
        Topic::WayOut => format!("Now you get out of the trap! {}", halves(Rule::StopFork)[1]),
    }
}

/// Says what a hint would cost, before it is given.
pub const fn cost_of_a_hint(cost: Cost) -> &'static str {
    match cost {
        Cost::AnotherGo => {
            "If you take a hint, this puzzle will come back.\nYou can still earn its tick then."
        }
        Cost::TheStar => "If you take a hint now, you cannot earn the star this time.",
    }
}

/// What stands under `puzzle`, which `progress` has reached.
pub fn under_puzzle(puzzle: Puzzle, progress: &Progress) -> String {
    let many = progress.score().all;
    match (progress.lesson, puzzle.stage) {
        (_, Stage::GoingOn) => KEEP_GOING.to_owned(),
        (Lesson::On(Rule::Win), _) => format!("{}\n{HOW_TO_MOVE}", first_half(Rule::Win)),
        // A wrong answer here is played out to a fork, and this lesson's example has none.
        (Lesson::On(Rule::StrongSquare), _) => {
            format!("{}\n{}", first_half(Rule::StrongSquare), WATCH_FOR_A_FORK)
        }
        (Lesson::On(rule), _) if puzzle.needs_second_half() => {
            format!("{} {}", first_half(rule), halves(rule)[1])
        }
        (Lesson::On(rule), _) => first_half(rule),
        (Lesson::Exam, _) if !progress.can_earn_the_star() => format!(
            "The star needs all {many} right.\nGo on for practice, or click {}.",
            button::START_AGAIN
        ),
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

/// How a lesson went, with each sentence on a line of its own.
pub fn result(progress: &Progress) -> String {
    lessons::result(progress).replace(". ", ".\n")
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
