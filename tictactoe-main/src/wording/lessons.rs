//! What a lesson says, in the terminal and the window alike.

use tictactoe_module::{Level, Locations, Mark, Outcome, Position, Rule, Square};

use super::coaching::Voice;
use super::help::TERMINAL_PROGRAM;
use super::{game, list, rules};
use crate::coach::{Advice, BadMove, Slip};
use crate::lesson::{Example, Lesson, Progress, Puzzle, Stage, Step, Verdict};

/// What stands above the numbered board.
pub const HOW_TO_ANSWER: &str = "To move, enter the number of a square:";

/// The question that a puzzle asks.
pub const QUESTION: &str = "Your move: ";

/// What a terminal asks before it would scroll unread words away.
pub const PAUSE: &str = "Press Enter to go on. ";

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

/// The lesson's whole rule, or how the exam goes.
pub fn introduction(progress: &Progress) -> String {
    match progress.lesson {
        Lesson::On(rule) => introduce_rule(rule),
        Lesson::Exam => {
            let count = progress.score().all;
            format!(
                "There are {count} puzzles, all mixed up.\nYou get one try at each, and no hints."
            )
        }
    }
}

/// When `rule` is needed, and then the rule.
fn introduce_rule(rule: Rule) -> String {
    let lead = match rule {
        Rule::Win => rules::WAY_TO_WIN,
        Rule::Block => "If you cannot win, look at the other player's marks.",
        Rule::Fork => "With nothing to win or block, look for a fork.",
        Rule::ForceFork => "If you cannot fork yet, you may be able to force one.",
        Rule::StopFork => "If you cannot force a fork, look where they could fork.",
        Rule::StrongSquare => "When no other rule fits, take the square that is in the most lines.",
    };
    format!(
        "{lead}\nRule {}: {}",
        rule.number(),
        rules::explanation(rule)
    )
}

/// What stands above the board on which a worked example starts.
pub fn example(example: Example, start: Position) -> String {
    let watch = match example {
        Example::Plain => "Watch this example.",
        Example::BlockThreatens => "This time, watch their block give them a way to win.",
        Example::Trap => "This is a trap! Watch what a corner leads to.",
        Example::WayOut => "Now watch an edge instead.",
    };
    format!("{watch} You are {}.", start.turn())
}

/// One short sentence about `step`, for a `learner` who has this mark.
pub fn step(step: Step, learner: Mark, locations: Locations) -> String {
    let voice = Voice::of_marks(Some(learner), locations);
    let who = voice.subject(step.player());
    let digit = voice.digit(step.square);
    let s = if step.player() == learner { "" } else { "s" };
    let is_too_late = step
        .after
        .board()
        .threats(step.after.turn())
        .next()
        .is_some();
    let sentence = match (step.blocks(), step.ways_to_win()) {
        _ if step.wins() => format!("{who} win{s} at {digit}!"),
        (true, _) if is_too_late => format!("{who} block{s} only one way, at {digit}."),
        (true, 0) => format!("{who} block{s} at {digit}."),
        (true, 1) => format!("{who} block{s} at {digit}, and get{s} a way to win."),
        (true, _) => format!("{who} block{s} at {digit}, and it is a fork!"),
        (false, 0) => format!("{who} play{s} {digit}."),
        (false, 1) => format!("{who} play{s} {digit}, and get{s} a way to win."),
        (false, _) => format!("{who} play{s} {digit}, and it is a fork!"),
    };
    match step.after.outcome() {
        Some(Outcome::Tie) => format!("{sentence} {}", game::TIE),
        _ => sentence,
    }
}

/// Which puzzle this is, and which mark the learner has.
pub fn puzzle(puzzle: Puzzle, progress: &Progress) -> String {
    let stage = match puzzle.stage {
        Stage::Fresh => ".",
        Stage::GoingOn => " goes on.",
        Stage::Again => " is back.",
    };
    let all = progress.score().all;
    let mark = puzzle.position.turn();
    format!("Puzzle {} of {all}{stage} You are {mark}.", puzzle.number)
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

/// The word that starts `verdict`, unless it only gives the answer.
pub const fn judgement(verdict: &Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::GoOn(_) | Verdict::Solved { .. } => Some("Right"),
        Verdict::TryAgain(_) | Verdict::Missed(_) => Some("Not quite"),
        Verdict::Answer { .. } => None,
    }
}

/// What `verdict` says of the first of its `steps`. Reasons are left out if a board shows them.
pub fn first_move(verdict: &Verdict, steps: &[Step], locations: Locations) -> String {
    let voice = Voice::of_marks(steps.first().map(|step| step.player()), locations);
    let (first_line, advice) = match verdict {
        Verdict::TryAgain(mistake) | Verdict::Missed(mistake) => {
            return wrong_move(mistake, &voice);
        }
        Verdict::GoOn(advice) | Verdict::Solved { advice, .. } => (
            format!("{} {}.", voice.digit(advice.square), voice.effect(advice)),
            advice,
        ),
        Verdict::Answer { advice, .. } => (
            format!("The answer is {}.", voice.move_and_effect(advice)),
            advice,
        ),
    };
    let mut lines = vec![first_line];
    if let Some(by_rule) = Advice::best(advice.before).filter(|_| !advice.follows_the_rule()) {
        let number = by_rule.rule.number();
        let by_rule = voice.move_and_effect(&by_rule);
        lines.push(format!("By rule {number}, you would play {by_rule}."));
    } else if matches!(steps, [only] if !only.wins()) {
        lines.extend(voice.reasons(advice));
    }
    lines.join("\n")
}

/// What is wrong with the move in `mistake`.
fn wrong_move(mistake: &BadMove, voice: &Voice) -> String {
    let slip = match mistake.slip {
        Slip::MissedWin => "misses your way to win",
        Slip::MissedBlock => "does not block",
        Slip::Loses => &format!("lets {} win", mistake.reply.player()),
        Slip::OnlyTies => "lets your win slip away",
    };
    let mut lines = vec![format!("{} {slip}.", voice.digit(mistake.played))];
    lines.extend(voice.blocked_line(mistake));
    lines.join("\n")
}

/// What `verdict` says once its `steps` have been played out, if anything.
pub fn last_words(verdict: &Verdict, steps: &[Step]) -> Option<&'static str> {
    let is_unfinished = steps
        .last()
        .is_some_and(|step| step.after.outcome().is_none());
    match verdict {
        Verdict::TryAgain(_) if is_unfinished => Some("Your win is gone. Have another try."),
        Verdict::TryAgain(_) => Some("Have another try."),
        Verdict::Missed(_) => is_unfinished.then_some("Your win is gone."),
        Verdict::Solved { comes_back, .. } | Verdict::Answer { comes_back, .. } => {
            comes_back.then_some("This puzzle will come back, for you to solve on your own.")
        }
        Verdict::GoOn(_) => None,
    }
}

/// How a lesson went.
pub fn result(progress: &Progress) -> String {
    let tally = progress.score();
    let solved = tally.solved;
    let all = tally.all;
    match progress.lesson {
        Lesson::Exam => format!("Score: {solved} of {all}"),
        Lesson::On(_) if tally.is_perfect() => format!("You solved all {all}. Well done!"),
        Lesson::On(_) => {
            format!("You solved {solved} of {all} on your own. It gets easier each time!")
        }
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
            "Good effort! A little practice will help.\nLessons to repeat: {}.\nStart with: {}",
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
