//! Whose some stars are.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::name::visible;
use crate::settings::{Names, Player};

/// Someone who takes the course. They are known only by their name, or by having none yet.
///
/// Two are the same if their names differ only in capitals, in how an accent is stored, or in what
/// cannot be seen. A space between two words counts.
#[derive(Clone, Debug, Default, Eq)]
pub struct Learner {
    name: Option<String>,
    /// The words of the name, in the one form that all its spellings share.
    words: Vec<String>,
}

impl Learner {
    /// The learner with this `name`, or the one with none.
    pub fn called(name: Option<&str>) -> Self {
        let words = name.unwrap_or_default().split_whitespace().map(plain_form);
        Self {
            name: name.map(str::to_owned),
            words: words.filter(|word| !word.is_empty()).collect(),
        }
    }

    /// Whoever is `player` in `names`.
    ///
    /// Only one learner can have no name, and that is player 1. The others go by their stand-ins.
    pub fn of(player: Player, names: &Names) -> Self {
        match player {
            Player::First => Self::called(names.text(player)),
            Player::Friend | Player::Computer => Self::called(Some(names.shown(player))),
        }
    }

    /// The name, as it was written.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

impl PartialEq for Learner {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

/// What can be seen of `word`, with no capitals and with each accent apart from its letter.
fn plain_form(word: &str) -> String {
    visible(word).nfkd().default_case_fold().nfkd().collect()
}
