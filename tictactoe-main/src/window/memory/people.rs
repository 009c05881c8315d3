//! What belongs to each name: stars and scores.

use std::collections::BTreeMap;

use super::{NameChange, Person, Record, Records, Scores};
use crate::lesson::Lesson;

/// Everyone who has begun a lesson or finished a game. Every window shares this.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct People {
    records: BTreeMap<Person, Records>,
    pub scores: Scores,
    /// Who was last chosen to learn.
    pub last_learner: Option<Person>,
}

impl People {
    /// Everyone who has begun a lesson, in the alphabet's order, with their records.
    pub fn learners(&self) -> impl Iterator<Item = (&Person, &Records)> {
        self.records.iter()
    }

    /// Everyone who has begun a lesson, and then everyone with a score. A name may come again.
    pub fn all(&self) -> impl Iterator<Item = &Person> {
        let players = self.scores.all().flat_map(|(pair, _)| pair.people());
        self.records.keys().chain(players)
    }

    /// Whether anything belongs to `person`.
    pub fn has(&self, person: &Person) -> bool {
        self.all().any(|known| known == person)
    }

    /// Whether `person` has a score against anyone.
    pub fn has_a_score(&self, person: &Person) -> bool {
        let mut scores = self.scores.all();
        scores.any(|(pair, _)| pair.people().contains(&person))
    }

    /// Whether `person` has a star or a score.
    pub fn has_earned(&self, person: &Person) -> bool {
        self.records_of(person).stars() > 0 || self.has_a_score(person)
    }

    /// The records of `person`.
    pub fn records_of(&self, person: &Person) -> Records {
        self.records.get(person).cloned().unwrap_or_default()
    }

    /// Keeps `record` for `person` in `lesson`, unless they have a better one.
    pub fn add_record(&mut self, person: &Person, lesson: Lesson, record: Record) {
        let records = self.records.entry(person.clone()).or_default();
        records.add(lesson, record);
    }

    /// Adds whatever stars and wins `other` has that this lacks. Nobody ends up with fewer.
    pub fn join(&mut self, other: &Self) {
        for (person, records) in other.learners() {
            self.add_records(person, records);
        }
        self.scores.keep_the_higher(&other.scores);
    }

    /// Lets the stars and the scores follow `change`.
    pub fn follow(&mut self, change: &NameChange) {
        if let (Some(records), Some(new)) = (self.records.remove(&change.old), &change.new) {
            self.add_records(new, &records);
        }
        self.scores.follow(change);
        self.last_learner = self.last_learner.take().and_then(|it| change.after(&it));
    }

    /// Keeps each of `records` for `person`, unless they have a better one.
    fn add_records(&mut self, person: &Person, records: &Records) {
        for (lesson, record) in records.all() {
            self.add_record(person, lesson, record);
        }
    }
}
