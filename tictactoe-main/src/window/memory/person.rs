//! A person, who is known only by their name.

use std::cmp::Ordering;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

use crate::name::{Name, visible};
use crate::settings::{Names, Player};

/// The players who are people, and not the computer.
pub const PEOPLE: [Player; 2] = [Player::First, Player::Friend];

/// Someone who can have stars and scores. "Player 1" and "Player 2" are names like any other.
///
/// Two are the same if their names differ only in capitals, in how an accent is stored, or in what
/// cannot be seen. A space between two words counts.
#[derive(Clone, Debug, Eq)]
pub struct Person {
    name: String,
    /// The words of the name, in the one form that all its spellings share.
    words: Vec<String>,
}

impl Person {
    /// The person with this `name`.
    pub fn called(name: &str) -> Self {
        let words = name.split_whitespace().map(plain_form);
        Self {
            name: name.to_owned(),
            words: words.filter(|word| !word.is_empty()).collect(),
        }
    }

    /// Whoever is `player` in `names`.
    pub fn of(player: Player, names: &Names) -> Self {
        Self::called(names.shown(player))
    }

    /// Player 1 and the friend in `names`, even while the computer has the friend's seat.
    pub fn both_in(names: &Names) -> [Self; 2] {
        PEOPLE.map(|player| Self::of(player, names))
    }

    /// Whoever is `player` while no name has been typed.
    pub fn unnamed(player: Player) -> Self {
        Self::called(player.default_name())
    }

    /// Whether this is "Player 1" or "Player 2".
    pub fn has_a_default_name(&self) -> bool {
        PEOPLE.map(Self::unnamed).contains(self)
    }

    /// The name, as it was written.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Makes this person `player` in `names`.
    pub fn sit_as(&self, player: Player, names: &mut Names) {
        let name = Name::parse(self.name.as_bytes()).ok();
        names.set(player, name.filter(|_| self.name != player.default_name()));
    }

    /// Makes this person player 1 in `names`. If they were the friend, the two change seats.
    pub fn take_the_first_seat(&self, names: &mut Names) {
        let [first, friend] = Self::both_in(names);
        if *self == friend && *self != first {
            first.sit_as(Player::Friend, names);
        }
        self.sit_as(Player::First, names);
    }
}

impl PartialEq for Person {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

impl Ord for Person {
    fn cmp(&self, other: &Self) -> Ordering {
        self.words.cmp(&other.words)
    }
}

impl PartialOrd for Person {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// What can be seen of `word`, with no capitals and with each accent apart from its letter.
fn plain_form(word: &str) -> String {
    visible(word).nfkd().default_case_fold().nfkd().collect()
}

/// A name that has been corrected, joined with another, or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameChange {
    pub old: Person,
    /// Who gets the stars, the scores and any seat. It is nobody if the name is removed.
    pub new: Option<Person>,
}

impl NameChange {
    /// Who `person` is after the change, unless they are removed.
    pub fn after(&self, person: &Person) -> Option<Person> {
        if *person == self.old {
            self.new.clone()
        } else {
            Some(person.clone())
        }
    }

    /// Makes the change to any seat that the person has in `names`.
    pub fn reseat(&self, names: &mut Names) {
        for player in PEOPLE {
            let after = self.after(&Person::of(player, names));
            after
                .unwrap_or(Person::unnamed(player))
                .sit_as(player, names);
        }
    }
}
