//! How far a learner has got with the course.

use std::collections::BTreeMap;

use crate::lesson::{Lesson, Tally};

/// How far a learner has got with one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Record {
    Begun,
    Finished(Tally),
}

impl Record {
    /// Whether it earns the lesson's star.
    pub const fn is_a_star(self) -> bool {
        matches!(self, Self::Finished(tally) if tally.is_perfect())
    }

    /// Something that is larger for a better record. Any star beats any result without one.
    fn merit(self) -> (bool, Option<usize>) {
        match self {
            Self::Begun => (false, None),
            Self::Finished(tally) => (tally.is_perfect(), Some(tally.solved)),
        }
    }
}

/// One learner's best record in each lesson that they have begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<Lesson, Record>);

impl Records {
    /// The record for `lesson`, unless it was never begun.
    pub fn of(&self, lesson: Lesson) -> Option<Record> {
        self.0.get(&lesson).copied()
    }

    /// Each lesson that has a record, in the order of the course.
    pub fn all(&self) -> impl Iterator<Item = (Lesson, Record)> {
        self.0.iter().map(|(&lesson, &record)| (lesson, record))
    }

    /// How many lessons have their stars.
    pub fn stars(&self) -> usize {
        self.all().filter(|(_, record)| record.is_a_star()).count()
    }

    /// The first lesson that has no star, unless they all have.
    pub fn first_without_a_star(&self) -> Option<Lesson> {
        Lesson::ALL
            .iter()
            .copied()
            .find(|&lesson| !self.of(lesson).is_some_and(Record::is_a_star))
    }

    /// Keeps `record` for `lesson`, unless there is a better one.
    pub fn add(&mut self, lesson: Lesson, record: Record) {
        let best = self.0.entry(lesson).or_insert(record);
        if record.merit() > best.merit() {
            *best = record;
        }
    }
}
