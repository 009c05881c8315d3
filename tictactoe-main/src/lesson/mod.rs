//! The course, for either front end.
//!
//! A lesson is a row of `pages`. `progress` says which is on show and judges each answer, `examples`
//! and `puzzles` find the positions, and `steps` plays moves out.

mod examples;
mod pages;
mod progress;
mod puzzles;
mod steps;

use std::fmt;

use tictactoe_module::{Mark, Rule};

pub use self::examples::{Example, Topic};
pub use self::pages::{Page, Puzzle, Stage, Verdict};
#[cfg(feature = "window")]
pub use self::progress::{Cost, Credit};
pub use self::progress::{Progress, Tally};
pub use self::steps::Step;
use crate::coach::{BadMove, Review};

/// One part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The lesson that is displayed as `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|lesson| lesson.to_string() == name)
    }

    /// The lesson's place in the course, from 1.
    pub fn number(self) -> usize {
        match self {
            Self::On(rule) => rule.number().into(),
            Self::Exam => Self::ALL.len(),
        }
    }

    /// Whether a puzzle in this lesson gives hints and further tries.
    pub const fn gives_help(self) -> bool {
        match self {
            Self::On(_) => true,
            Self::Exam => false,
        }
    }

    /// The lesson that follows this one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The lesson to take after the game that `review` is about, for whoever made the deciding mistake.
    pub fn to_take_after(review: &Review) -> Self {
        let blamed = review.turning_point.as_ref().map(BadMove::player);
        blamed.map_or(Self::Exam, |player| Self::to_help(player, review))
    }

    /// The earliest lesson that would have helped `player` in the game that `review` is about.
    ///
    /// It is the earliest because each lesson builds on those before it.
    pub fn to_help(player: Mark, review: &Review) -> Self {
        let mistakes = review.mistakes.iter();
        let theirs = mistakes.filter(|mistake| mistake.player() == player);
        let first_rule = theirs.map(|mistake| mistake.better.rule).min();
        first_rule.map_or(Self::Exam, Self::On)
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
