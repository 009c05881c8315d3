//! What a lesson says, in the terminal and the window alike.

use tictactoe_module::{Level, Locations, Mark, Outcome, Rule, Square};

use super::coaching::{Voice, effect};
use super::help::TERMINAL_PROGRAM;
use super::rules::Kind;
use super::{game, list, rules};
use crate::coach::card::fork_squares;
use crate::coach::{Advice, BadMove, Slip};
use crate::lesson::{Example, Lesson, Progress, Puzzle, Stage, Step, Tally, Topic, Verdict};

/// What stands above the numbered board.
pub const HOW_TO_ANSWER: &str = "To move, enter the number of a square:";

/// The question that a puzzle asks.
pub const QUESTION: &str = "Your move: ";

/// What a terminal asks before it would scroll unread words away.
pub const PAUSE: &str = "Press Enter to go on. ";

/// The answer to a call for help in the exam.
pub const NO_HINTS: &str = "There are no hints in the exam. Trust yourself!";

/// What ends the example on the strongest square.
pub const EDGE_LAST: &str = "An edge is in only two lines, so take an edge last.";

/// What follows a puzzle that took a miss or a hint.
const COMES_BACK: &str = "This puzzle will come back, for you to solve on your own.";

/// What a terminal adds to the list of commands, in a lesson that gives hints.
pub const COST_OF_HELP: &str = "After a hint, a puzzle is not solved on your own. A nudge is free.";

/// What invites a second answer to a puzzle.
pub const ANOTHER_TRY: &str = "Have another try.";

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
        Rule::Fork => "If nobody has a way to win yet, look for a fork.",
        Rule::ForceFork => "If you cannot fork yet, you may be able to force one.",
        Rule::StopFork => "If you cannot force a fork, look where they could fork.",
        Rule::StrongSquare => "When no other rule fits, take the square that is in the most lines.",
    };
    let rule_in_full = format!("Rule {}: {}", rule.number(), rules::explanation(rule));
    // A review can send a learner straight here, past the lesson on forks.
    if rule > Rule::Fork {
        format!("{}\n{lead}\n{rule_in_full}", rules::FORK)
    } else {
        format!("{lead}\n{rule_in_full}")
    }
}

/// What stands above the board on which `example` starts, at a terminal.
pub fn example(example: &Example, locations: Locations) -> String {
    let player = example.start.turn();
    let watch = match example.topic {
        Topic::Rule(_) => "Watch this example.",
        Topic::BlockThreatens => "This time, watch their block give them a way to win.",
        Topic::Trap => "This is a trap! Watch what another corner leads to.",
        Topic::WayOut => "Now watch a way to win that keeps them off their fork squares.",
    };
    let heading = match example.learner() {
        Some(learner) => format!("{watch} You are {learner}."),
        None => format!("{watch} It is {player}'s move."),
    };
    match example.topic {
        Topic::Rule(Rule::StopFork) | Topic::Trap => {
            let forks = Voice::of_marks(None, locations).any_of(&fork_squares(example.start));
            format!("{heading}\n{} could fork on {forks}.", player.opponent())
        }
        _ => heading,
    }
}

/// One short sentence about a `step` of `example`.
pub fn example_step(example: &Example, step: Step, locations: Locations) -> String {
    let learner = example.learner();
    let kind = Kind::of(step.square);
    let deed = match example.topic {
        Topic::Rule(Rule::StrongSquare) => {
            format!("{}, which is in {} lines", kind.phrase(), kind.lines())
        }
        Topic::Rule(Rule::StopFork) => {
            let square = Voice::of_marks(None, locations).square(step.square);
            format!("{square}, so {} cannot fork there", step.after.turn())
        }
        _ => return self::step(step, learner, locations),
    };
    format!("{} {deed}.", does("take", step.player(), learner))
}

/// One short sentence about `step`, in which any `learner` is called "you".
pub fn step(step: Step, learner: Option<Mark>, locations: Locations) -> String {
    let square = Voice::of_marks(None, locations).square(step.square);
    let [wins, blocks, plays] =
        ["win", "block", "play"].map(|verb| does(verb, step.player(), learner));
    let gets = if Some(step.player()) == learner {
        "get"
    } else {
        "gets"
    };
    let sentence = match (step.blocks(), step.ways_to_win()) {
        _ if step.wins() => format!("{wins} on {square}!"),
        (true, _) if step.leaves_a_threat() => {
            format!("{blocks} only one way, on {square}.")
        }
        (true, 0) => format!("{blocks} on {square}."),
        (true, 1) => format!("{blocks} on {square}, and {gets} a way to win."),
        (true, _) => format!("{blocks} on {square}, and it is a fork!"),
        (false, 0) => format!("{plays} {square}."),
        (false, 1) => format!("{plays} {square}, and {gets} a way to win."),
        (false, _) => format!("{plays} {square}, and it is a fork!"),
    };
    match step.after.outcome() {
        Some(Outcome::Tie) => format!("{sentence} {}", game::TIE),
        _ => sentence,
    }
}

/// `player` and a `verb` that agrees, as in `You block` or `O blocks`.
fn does(verb: &str, player: Mark, learner: Option<Mark>) -> String {
    if Some(player) == learner {
        format!("You {verb}")
    } else {
        format!("{player} {verb}s")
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

/// What a right move does, as in `square 7 makes a fork.`
pub fn right_move(advice: &Advice, locations: Locations) -> String {
    let square = Voice::of_marks(None, locations).square(advice.square);
    format!("{square} {}.", effect(advice))
}

/// The move that the learner did not find.
pub fn answer(advice: &Advice, locations: Locations) -> String {
    format!(
        "The answer is {}.",
        Voice::of_marks(None, locations).move_and_effect(advice)
    )
}

/// What more there is to say of the right move in `advice`, with which `steps` begin.
///
/// The reasons are left out if the steps show them.
pub fn reasons(advice: &Advice, steps: &[Step], locations: Locations) -> Vec<String> {
    let voice = Voice::of_marks(Some(advice.player()), locations);
    match Advice::by_the_card(advice.before) {
        Some(by_rule) if !advice.follows_the_card() => {
            let square = voice.square(by_rule.square);
            vec![format!(
                "Your move works. Rule {} picks {square}, and that works too.",
                by_rule.rule.number()
            )]
        }
        _ if matches!(steps, [only] if !only.wins()) => voice.main_reasons(advice),
        _ => Vec::new(),
    }
}

/// What is wrong with the move in `mistake`, as in `square 7 does not block.`
pub fn wrong_move(mistake: &BadMove, locations: Locations) -> String {
    let slip = match mistake.slip {
        Slip::MissedWin => "misses your way to win",
        Slip::MissedBlock => "does not block",
        Slip::Loses => &format!("lets {} win", mistake.reply.player()),
        Slip::OnlyTies => match mistake.better.rule {
            Rule::Fork => "does not make a fork",
            Rule::ForceFork => "does not force a fork",
            _ => &format!("lets {} get a tie", mistake.reply.player()),
        },
    };
    format!(
        "{} {slip}.",
        Voice::of_marks(None, locations).square(mistake.played)
    )
}

/// What a terminal says of the first of the `steps` of `verdict`.
pub fn first_move(verdict: &Verdict, steps: &[Step], locations: Locations) -> String {
    let (first_line, more) = match verdict {
        Verdict::GoOn(advice) | Verdict::Solved { advice, .. } => (
            format!("Right: {}", right_move(advice, locations)),
            reasons(advice, steps, locations),
        ),
        Verdict::Answer { advice, .. } => {
            (answer(advice, locations), reasons(advice, steps, locations))
        }
        Verdict::TryAgain(mistake) | Verdict::Missed(mistake) => {
            let blocked_line = Voice::of_marks(None, locations).blocked_line(mistake);
            (
                format!("Not quite: {}", wrong_move(mistake, locations)),
                Vec::from_iter(blocked_line),
            )
        }
    };
    [vec![first_line], more].concat().join("\n")
}

/// What `verdict` says once its `steps` have been played out, if anything.
pub fn last_words(verdict: &Verdict, steps: &[Step]) -> Option<&'static str> {
    let is_unfinished = steps
        .last()
        .is_some_and(|step| step.after.outcome().is_none());
    match verdict {
        Verdict::TryAgain(_) | Verdict::Missed(_) if is_unfinished => {
            Some("Now it will be a tie, if nobody makes a mistake.")
        }
        Verdict::Solved {
            comes_back: true, ..
        }
        | Verdict::Answer {
            comes_back: true, ..
        } => Some(COMES_BACK),
        _ => None,
    }
}

/// A kind word for a `tally` that is not perfect.
pub const fn encouragement(tally: Tally) -> &'static str {
    if tally.solved + 1 == tally.all {
        "So close! Well done!"
    } else {
        "Good effort!"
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
pub fn after_exam(progress: &Progress) -> String {
    let to_repeat = progress.to_repeat();
    match &to_repeat[..] {
        [] => format!(
            "You are ready for the hardest test: {TERMINAL_PROGRAM} --computer {}",
            Level::Cunning
        ),
        [first, ..] => format!(
            "{}\nLessons to repeat: {}.\nStart with: {}\nThen have another try: {}",
            encouragement(progress.score()),
            list(&to_repeat, "and"),
            command(*first),
            command(Lesson::Exam)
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
