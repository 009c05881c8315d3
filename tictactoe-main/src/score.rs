//! How the games have ended.

use crate::opponent::Opponent;

/// How the games against one opponent have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many games each seat has won.
    pub wins: [u64; 2],
    pub ties: u64,
}

/// A score for each opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(Vec<(Opponent, Score)>);

impl Scores {
    /// The score against `opponent`.
    pub fn against(&self, opponent: Opponent) -> Score {
        let entry = self.0.iter().find(|(other, _)| *other == opponent);
        entry.map(|&(_, score)| score).unwrap_or_default()
    }

    /// Changes the score against `opponent`.
    pub fn set(&mut self, opponent: Opponent, score: Score) {
        self.0.retain(|(other, _)| *other != opponent);
        self.0.push((opponent, score));
    }
}
