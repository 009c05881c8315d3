//! What a lesson says, in the terminal and the window alike.

use tictactoe_module::{Level, Locations, Position, Rule, Square};

use super::coaching::Voice;
use super::help::TERMINAL_PROGRAM;
use super::{list, rules};
use crate::coach::{Advice, Mistake, Slip};
use crate::lesson::{Lesson, Progress, Verdict};

/// What stands above the numbered board.
pub const HOW_TO_ANSWER: &str = "To move, enter the number of a square:";

/// The question that a puzzle asks.
pub const QUESTION: &str = "Your move: ";

/// What stands above the board that a wrong move leads to.
pub const WHAT_FOLLOWS: &str = "The board would look like this:";

/// The invitation after a first miss.
pub const TRY_AGAIN: &str = "Have another try.";

/// The answer to a call for help in the exam.
pub const NO_HINTS: &str = "There are no hints in the exam. Trust yourself!";

/// What `lesson` is called.
pub const fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::On(Rule::StrongSquare) => "the opening",
        Lesson::On(rule) => rules::name(rule),
        Lesson::Exam => "the exam",
    }
}

/// The first line of `lesson`.
pub fn heading(lesson: Lesson) -> String {
    format!(
        "Lesson {} of {}: {}",
        lesson.number(),
        Lesson::ALL.len(),
        title(lesson)
    )
}

/// The lesson's rule and what it means, or how the exam goes.
pub fn introduction(progress: &Progress) -> String {
    match progress.lesson {
        Lesson::On(rule) => format!("{}\n{}", rules::in_full(rule), rules::explanation(rule)),
        Lesson::Exam => format!(
            "There are {} puzzles, all mixed up.\nYou get one try at each, and no hints.",
            progress.count().1
        ),
    }
}

/// What stands above the board of the worked example.
pub fn example_heading(example: &Advice) -> String {
    format!("Here is an example, where you are {}.", example.player())
}

/// The move in the worked example, and why.
pub fn example(example: &Advice, locations: Locations) -> String {
    with_reasons(example, locations, |voice| {
        format!("You play {}.", voice.move_and_effect(example))
    })
}

/// Which puzzle this is, and which mark the learner has.
pub fn puzzle(progress: &Progress, puzzle: Position) -> String {
    let (done, all) = progress.count();
    format!("Puzzle {} of {all}. You are {}.", done + 1, puzzle.turn())
}

/// How to answer, for a first puzzle. By then the numbered board may have left the screen.
pub fn reminder(locations: Locations) -> String {
    let digits = Square::ALL.map(|square| locations.digit(square).to_string());
    let rows: Vec<_> = digits.chunks(3).map(|row| row.join(" ")).collect();
    format!(
        "From the top, the rows are {}. Stuck? Enter help.",
        list(rows, "and")
    )
}

/// The hint for a puzzle.
pub fn hint(advice: &Advice, locations: Locations) -> String {
    Voice::of_marks(Some(advice.player()), locations).hint(advice)
}

/// Whether the move was right and why, or else what follows from it.
pub fn verdict(verdict: &Verdict, locations: Locations) -> String {
    match verdict {
        Verdict::Right(advice) => with_reasons(advice, locations, |voice| {
            format!(
                "Right: {} {}.",
                voice.digit(advice.square),
                voice.effect(advice)
            )
        }),
        Verdict::TryAgain(mistake) | Verdict::OutOfTries(mistake) => {
            let voice = Voice::of_marks(Some(mistake.player()), locations);
            let slip = match mistake.slip {
                Slip::MissedWin | Slip::OnlyTies => "lets a win slip away",
                Slip::MissedBlock | Slip::Loses => "loses",
            };
            format!(
                "Not quite: {} {slip}.\n{}",
                voice.digit(mistake.played),
                voice.reply(&mistake.reply)
            )
        }
    }
}

/// The answer that the learner did not find, and why.
pub fn answer(mistake: &Mistake, locations: Locations) -> String {
    with_reasons(&mistake.better, locations, |voice| {
        format!("The answer is {}.", voice.move_and_effect(&mistake.better))
    })
}

/// A `first_line` about `advice`, and then its reasons.
fn with_reasons(
    advice: &Advice,
    locations: Locations,
    first_line: impl Fn(&Voice) -> String,
) -> String {
    let voice = Voice::of_marks(Some(advice.player()), locations);
    [vec![first_line(&voice)], voice.reasons(advice)]
        .concat()
        .join("\n")
}

/// How a lesson went.
pub fn result(progress: &Progress) -> String {
    let (score, (_, all)) = (progress.score(), progress.count());
    match progress.lesson {
        Lesson::Exam => format!("Score: {score} of {all}"),
        Lesson::On(_) if score == all => format!("You solved all {all}. Well done!"),
        Lesson::On(_) => format!("You solved {score} of {all}. It gets easier each time."),
    }
}

/// What to do at a terminal after the exam.
pub fn after_exam(to_repeat: &[Lesson]) -> String {
    match to_repeat {
        [] => format!(
            "You are ready for the hardest test: {TERMINAL_PROGRAM} --computer {}",
            Level::Cunning
        ),
        [first, ..] => format!(
            "Lessons to repeat: {}.\nStart with: {}",
            list(to_repeat, "and"),
            command(*first)
        ),
    }
}

/// The pointer to `lesson`.
pub fn next(lesson: Lesson) -> String {
    format!("Next lesson: {}", command(lesson))
}

/// The command line that takes `lesson`.
pub fn command(lesson: Lesson) -> String {
    format!("{TERMINAL_PROGRAM} learn {lesson}")
}
