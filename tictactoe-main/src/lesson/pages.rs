//! What a lesson can have on show, and the pages that teach a rule.

use tictactoe_module::{Position, Rule};

use super::Step;
use crate::coach::{Advice, BadMove};

/// One thing to read or to answer. The terminal prints each in turn, and the window shows one.
#[derive(Clone, Debug)]
pub enum Page {
    /// The lesson's rule, or how the exam goes.
    Introduction,
    /// All six rules.
    Card,
    /// The board on which a worked example starts. The learner is to move.
    Example(Example, Position),
    /// One move of the worked example that started in this position.
    Move(Position, Step),
    Puzzle(Puzzle),
    /// What came of an answer, with the moves that show it. The first move is the learner's.
    Verdict(Verdict, Vec<Step>),
    Result,
}

/// What a worked example is to show.
#[derive(Clone, Copy, Debug)]
pub enum Example {
    Plain,
    /// The second half of rule 4, where the opponent's block makes a threat.
    BlockThreatens,
    /// How a corner loses against opposite corners.
    Trap,
    /// How an edge holds against them.
    WayOut,
}

/// A position in which the learner is to move.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    /// Its place in the lesson, from 1.
    pub number: usize,
    pub position: Position,
    pub stage: Stage,
}

/// How a puzzle comes to be asked.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Fresh,
    /// The opponent has answered a right move.
    GoingOn,
    /// It needed help before, and has come back.
    Again,
}

/// What there is to say about an answer.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// The move was right, and the opponent has answered it.
    GoOn(Advice),
    /// The move was right, and ends the puzzle.
    Solved { advice: Advice, comes_back: bool },
    /// The move was wrong, and there is another try.
    TryAgain(BadMove),
    /// The move was wrong, and the answer comes next.
    Missed(BadMove),
    /// The move that the learner did not find.
    Answer { advice: Advice, comes_back: bool },
}

/// The pages that come before the puzzles on `rule`: its words, then its `examples` played out.
pub fn teaching(rule: Rule, examples: &[Position]) -> Vec<Page> {
    let mut pages = vec![Page::Introduction];
    for (place, &start) in examples.iter().enumerate() {
        let best = Step::by_rule(rule, start).min_by_key(|step| step.is_answered_by_a_threat());
        let habit = Step::by_rule(Rule::StrongSquare, start).next();
        let plays = match rule {
            Rule::StopFork => vec![(Example::Trap, habit), (Example::WayOut, best)],
            _ if place > 0 => vec![(Example::BlockThreatens, best)],
            _ => vec![(Example::Plain, best)],
        };
        for (example, first) in plays {
            let mut steps = first.map(Step::played_out).unwrap_or_default();
            if matches!(rule, Rule::Block | Rule::StrongSquare) {
                // These rules are about one move, and what follows would be no part of them.
                steps.truncate(1);
            }
            pages.push(Page::Example(example, start));
            pages.extend(steps.into_iter().map(|step| Page::Move(start, step)));
        }
    }
    pages
}
