//! The score between each pair of people, and between each person and each level of the computer.

use std::collections::BTreeMap;

use tictactoe_module::Level;

use super::{NameChange, Person};
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::Names;

/// Whoever has the second seat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rival {
    Friend(Person),
    Computer(Level),
}

/// The two who play a game, as they are seated.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub first: Person,
    pub rival: Rival,
}

impl Pair {
    /// The person `first` and their `opponent`. The `friend` counts only if that is no computer.
    pub fn new(first: Person, opponent: Opponent, friend: Person) -> Self {
        let rival = match opponent {
            Opponent::Friend => Rival::Friend(friend),
            Opponent::Computer(level) => Rival::Computer(level),
        };
        Self { first, rival }
    }

    /// The two among `names` who play when player 1 has this `opponent`.
    pub fn of(names: &Names, opponent: Opponent) -> Self {
        let [first, friend] = Person::both_in(names);
        Self::new(first, opponent, friend)
    }

    /// Those of the two who are people.
    pub fn people(&self) -> Vec<&Person> {
        match &self.rival {
            Rival::Friend(friend) => vec![&self.first, friend],
            Rival::Computer(_) => vec![&self.first],
        }
    }

    /// The pair after `change`, unless that removes one of them.
    pub fn after(&self, change: &NameChange) -> Option<Self> {
        Some(Self {
            first: change.after(&self.first)?,
            rival: match &self.rival {
                Rival::Friend(friend) => Rival::Friend(change.after(friend)?),
                Rival::Computer(level) => Rival::Computer(*level),
            },
        })
    }

    /// The same two friends in the other seats, if that puts their names in the alphabet's order.
    fn reordered(&self) -> Option<Self> {
        match &self.rival {
            Rival::Friend(friend) if *friend < self.first => Some(Self {
                first: friend.clone(),
                rival: Rival::Friend(self.first.clone()),
            }),
            _ => None,
        }
    }
}

/// Every score. Two friends have one score, whoever sits where.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(BTreeMap<Pair, Score>);

impl Scores {
    /// Each pair who have finished a game, with their score.
    pub fn all(&self) -> impl Iterator<Item = (&Pair, Score)> {
        self.0.iter().map(|(pair, &score)| (pair, score))
    }

    /// The score of `pair`, as they are seated.
    pub fn of(&self, pair: &Pair) -> Score {
        match pair.reordered() {
            Some(reordered) => with_seats_swapped(self.of(&reordered)),
            None => self.0.get(pair).copied().unwrap_or_default(),
        }
    }

    /// Changes the score of `pair`, as they are seated.
    pub fn set(&mut self, pair: Pair, score: Score) {
        if let Some(reordered) = pair.reordered() {
            self.set(reordered, with_seats_swapped(score));
        } else if score == Score::default() {
            self.0.remove(&pair);
        } else {
            self.0.insert(pair, score);
        }
    }

    /// Adds the games in `more` to the score of `pair`.
    pub fn add(&mut self, pair: Pair, more: Score) {
        self.combine(pair, more, u64::saturating_add);
    }

    /// Raises each count to what `other` has for it. Two copies of one score are never added.
    pub fn keep_the_higher(&mut self, other: &Self) {
        for (pair, score) in other.all() {
            self.combine(pair.clone(), score, u64::max);
        }
    }

    /// Makes each count in the score of `pair` from itself and the same count in `other`, by `rule`.
    fn combine(&mut self, pair: Pair, other: Score, rule: fn(u64, u64) -> u64) {
        let old = self.of(&pair);
        let wins = [0, 1].map(|seat| rule(old.wins[seat], other.wins[seat]));
        let ties = rule(old.ties, other.ties);
        self.set(pair, Score { wins, ties });
    }

    /// Lets every score follow `change`. Where two become one, their games are added.
    pub fn follow(&mut self, change: &NameChange) {
        for (pair, score) in std::mem::take(&mut self.0) {
            if let Some(pair) = pair.after(change) {
                self.add(pair, score);
            }
        }
    }
}

/// `score` as it is once the two have changed seats.
fn with_seats_swapped(mut score: Score) -> Score {
    score.wins.reverse();
    score
}
