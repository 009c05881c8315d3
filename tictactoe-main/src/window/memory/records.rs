//! How far each learner has got with the course.

use std::collections::BTreeMap;

use super::Learner;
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
}

/// Every learner's records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stars(Vec<(Learner, Records)>);

impl Stars {
    /// Each learner with their records. The one with no name comes first.
    pub fn all(&self) -> impl Iterator<Item = &(Learner, Records)> {
        self.0.iter()
    }

    /// The records of `learner`.
    pub fn of(&self, learner: &Learner) -> Records {
        let found = self.all().find(|(known, _)| known == learner);
        found
            .map(|(_, records)| records.clone())
            .unwrap_or_default()
    }

    /// Keeps `record` for `learner` in `lesson`, unless they have a better one.
    pub fn add(&mut self, learner: &Learner, lesson: Lesson, record: Record) {
        let place = self.place_of(learner);
        let (_, Records(records)) = &mut self.0[place];
        let best = records.entry(lesson).or_insert(record);
        if record.merit() > best.merit() {
            *best = record;
        }
    }

    /// Keeps each record in `other`, unless its learner has a better one.
    pub fn add_all(&mut self, other: &Self) {
        for (learner, records) in other.all() {
            self.add_records(learner, records);
        }
    }

    /// Gives all the records of `old` to `new`, who keeps the better one of each lesson.
    pub fn rename(&mut self, old: &Learner, new: &Learner) {
        let records = self.of(old);
        self.0.retain(|(known, _)| known != old);
        self.add_records(new, &records);
    }

    /// Keeps each of `records` for `learner`, unless they have a better one.
    fn add_records(&mut self, learner: &Learner, records: &Records) {
        for (lesson, record) in records.all() {
            self.add(learner, lesson, record);
        }
    }

    /// Where `learner` is in the list. A new one is added.
    fn place_of(&mut self, learner: &Learner) -> usize {
        if let Some(place) = self.all().position(|(known, _)| known == learner) {
            return place;
        }
        let place = if learner.name().is_some() {
            self.0.len()
        } else {
            0
        };
        self.0.insert(place, (learner.clone(), Records::default()));
        place
    }
}
