//! The course, for either front end: which lessons there are, and how far a learner is with one.

mod puzzles;

use std::fmt;

use tictactoe_module::{Position, Rule, Square};

use crate::coach::{Advice, Mistake};
use crate::dice::Dice;

/// One part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    /// An example of this rule, then puzzles on it.
    On(Rule),
    Exam,
}

impl Lesson {
    /// The whole course, in order.
    pub const ALL: &[Self] = &[
        Self::On(Rule::Win),
        Self::On(Rule::Block),
        Self::On(Rule::Fork),
        Self::On(Rule::ForceFork),
        Self::On(Rule::StopFork),
        Self::On(Rule::StrongSquare),
        Self::Exam,
    ];

    /// The lesson's place in the course, from 1.
    pub fn number(self) -> usize {
        Self::ALL.partition_point(|&lesson| lesson <= self)
    }

    /// The lesson that follows this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The lesson to take after a game whose turning point was this, if it had one.
    pub fn to_take_after(turning_point: Option<&Mistake>) -> Self {
        turning_point.map_or(Self::Exam, |mistake| Self::On(mistake.better.rule))
    }
}

/// The word that names the lesson on the command line.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::On(Rule::Win) => "win",
            Self::On(Rule::Block) => "block",
            Self::On(Rule::Fork) => "fork",
            Self::On(Rule::ForceFork) => "force-fork",
            Self::On(Rule::StopFork) => "stop-fork",
            Self::On(Rule::StrongSquare) => "opening",
            Self::Exam => "exam",
        })
    }
}

/// What came of a try at a puzzle.
#[derive(Clone, Debug)]
pub enum Verdict {
    Right(Advice),
    /// The move was wrong, and the puzzle stays.
    TryAgain(Mistake),
    /// The move was wrong, and it is time to show the answer.
    OutOfTries(Mistake),
}

/// A lesson that someone is taking.
#[derive(Clone, Debug)]
pub struct Progress {
    pub lesson: Lesson,
    /// The worked example. The exam has none.
    pub example: Option<Advice>,
    puzzles: Vec<Position>,
    /// How many puzzles are behind.
    done: usize,
    /// Whether the current puzzle has had a wrong answer.
    has_missed: bool,
    /// The lesson for each puzzle whose answer had to be shown.
    failed: Vec<Lesson>,
}

impl Progress {
    /// The start of `lesson`, with puzzles chosen by `dice`.
    pub fn new(lesson: Lesson, dice: &mut Dice) -> Self {
        let (example, puzzles) = match lesson {
            Lesson::On(rule) => {
                let example = puzzles::example(rule);
                (
                    Advice::best(example),
                    puzzles::for_rule(rule, example, dice),
                )
            }
            Lesson::Exam => (None, puzzles::for_exam(dice)),
        };
        Self {
            lesson,
            example,
            puzzles,
            done: 0,
            has_missed: false,
            failed: Vec::new(),
        }
    }

    /// The puzzle to solve now, until all are done.
    pub fn puzzle(&self) -> Option<Position> {
        self.puzzles.get(self.done).copied()
    }

    /// How many puzzles are behind, and how many there are in all.
    pub fn count(&self) -> (usize, usize) {
        (self.done, self.puzzles.len())
    }

    /// The advice for the current puzzle, unless this is the exam.
    pub fn advice(&self) -> Option<Advice> {
        Advice::best(self.puzzle().filter(|_| self.lesson != Lesson::Exam)?)
    }

    /// Judges playing `square`, and moves on unless there is another try. A taken square is no try.
    pub fn answer(&mut self, square: Square) -> Option<Verdict> {
        let puzzle = self.puzzle()?;
        let verdict = match Mistake::in_move(puzzle, square) {
            None => Verdict::Right(Advice::for_move(puzzle, square)?),
            Some(mistake) if self.has_missed || self.lesson == Lesson::Exam => {
                self.failed.push(Lesson::to_take_after(Some(&mistake)));
                Verdict::OutOfTries(mistake)
            }
            Some(mistake) => Verdict::TryAgain(mistake),
        };
        self.has_missed = matches!(verdict, Verdict::TryAgain(_));
        self.done += usize::from(!self.has_missed);
        Some(verdict)
    }

    /// How many puzzles have been solved.
    pub fn score(&self) -> usize {
        self.done - self.failed.len()
    }

    /// The lessons whose puzzles were not all solved, in the order of the course.
    pub fn to_repeat(&self) -> Vec<Lesson> {
        let lessons = Lesson::ALL.iter().copied();
        lessons
            .filter(|lesson| self.failed.contains(lesson))
            .collect()
    }
}
