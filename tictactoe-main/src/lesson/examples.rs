//! The worked examples. Each starts in the simplest position that makes its point.

use tictactoe_module::{Mark, Position, Rule};

use super::Step;
use super::puzzles::{beats_habit, is_opposite_corners, needs_second_half, simplest};

/// What a worked example is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The lesson's rule, or its first half if it has two.
    Rule(Rule),
    /// The second half of rule 4, where the opponent's block makes a threat.
    BlockThreatens,
    /// How a corner loses against opposite corners.
    Trap,
    /// The second half of rule 5, which is the way out of that trap.
    WayOut,
}

/// Some moves that show a rule at work.
#[derive(Clone, Debug)]
pub struct Example {
    pub topic: Topic,
    pub start: Position,
    pub steps: Vec<Step>,
}

impl Example {
    /// The learner's mark, which is first to move. A trap has none: the learner only watches it.
    pub fn learner(&self) -> Option<Mark> {
        match self.topic {
            Topic::Trap => None,
            _ => Some(self.start.turn()),
        }
    }
}

/// The example that opens the lesson on `rule`.
pub fn first(rule: Rule) -> Option<Example> {
    let start = match rule {
        Rule::Win => simplest(rule, |_| true)?,
        // A block that also made a way to win would show two things at once.
        Rule::Block => simplest(rule, |start| {
            Step::by_the_card(start).all(|step| step.ways_to_win() == 0)
        })?,
        Rule::Fork | Rule::ForceFork => simplest(rule, |start| {
            beats_habit(start) && !needs_second_half(start)
        })?,
        Rule::StopFork => simplest(rule, |start| !needs_second_half(start))?,
        Rule::StrongSquare => Position::new(),
    };
    let first_move = Step::by_the_card(start).min_by_key(|step| step.is_answered_by_a_threat())?;
    let mut example = played_out(Topic::Rule(rule), first_move);
    match rule {
        Rule::Win | Rule::Fork | Rule::ForceFork => {}
        // These rules are about one move, and what follows would be no part of them.
        Rule::Block | Rule::StopFork => example.steps.truncate(1),
        // The centre, and then the corner that answers it.
        Rule::StrongSquare => example.steps.truncate(2),
    }
    Some(example)
}

/// The examples for the second half of `rule`, if it has one.
pub fn harder(rule: Rule) -> Vec<Example> {
    let by_the_card = |topic, start| Some(played_out(topic, Step::by_the_card(start).next()?));
    let examples = match rule {
        Rule::ForceFork => {
            let start = simplest(rule, |start| beats_habit(start) && needs_second_half(start));
            vec![start.and_then(|start| by_the_card(Topic::BlockThreatens, start))]
        }
        Rule::StopFork => {
            let start = simplest(rule, is_opposite_corners);
            vec![
                start.and_then(into_the_trap),
                start.and_then(|start| by_the_card(Topic::WayOut, start)),
            ]
        }
        Rule::Win | Rule::Block | Rule::Fork | Rule::StrongSquare => Vec::new(),
    };
    examples.into_iter().flatten().collect()
}

/// What comes of just taking the strongest square in `start`.
fn into_the_trap(start: Position) -> Option<Example> {
    let corner = Rule::StrongSquare.moves(start).next()?;
    Some(played_out(Topic::Trap, Step::new(start, corner)?))
}

/// The example that starts with `first_move`, and goes on as far as it has anything to show.
fn played_out(topic: Topic, first_move: Step) -> Example {
    Example {
        topic,
        start: first_move.before,
        steps: first_move.played_out(),
    }
}
