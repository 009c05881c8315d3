//! What a lesson can have on show.

use tictactoe_module::Position;

use super::{Example, Step, puzzles};
use crate::coach::{Advice, BadMove};

/// One thing to read or to answer. The terminal prints each in turn, and the window shows one.
#[derive(Clone, Debug)]
pub enum Page {
    Example(Example),
    Puzzle(Puzzle),
    /// What came of an answer, with the moves that show it. The first move is the learner's.
    Verdict(Verdict, Vec<Step>),
    Result,
}

/// A position in which the learner is to move.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    /// Its place in the lesson, from 1.
    pub number: usize,
    pub position: Position,
    pub stage: Stage,
}

impl Puzzle {
    /// Whether it takes the second half of rule 4 or rule 5.
    pub fn needs_second_half(self) -> bool {
        puzzles::needs_second_half(self.position)
    }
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
