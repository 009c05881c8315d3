//! The list of changes that windows keep beside the saved file.
//!
//! Whatever a window finds in the saved file can only add to its stars and scores. So when someone
//! asks to have one taken away, this is how the other open windows learn of it.
//!
//! Each window knows which line it read last, and makes only the changes after that one. An older
//! backup does not have that line, so it takes nothing from anyone. A copy of the folder that was
//! made since does have it, so what someone has asked for in that copy is done here too.

use std::fmt;
use std::time::{Duration, SystemTime};

use super::format::read_opponent;
use super::{Change, NameChange, Pair, Person, Rival};
use crate::opponent::Opponent;
use crate::score::Ending;
use crate::settings::Seat;

/// How long a line keeps its names, for a window that is slow to look.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// The most lines that are kept.
const MOST_LINES: usize = 1_000;

/// The ways in which a game can end. The log gives one by its index here.
const ENDINGS: [Ending; 3] = [
    Ending::WonBy(Seat::One),
    Ending::WonBy(Seat::Two),
    Ending::Tie,
];

/// When a line was added, in nanoseconds since 1970. It also tells that line from any other.
pub type Stamp = u128;

/// The stamp of a line that is added now.
pub fn now() -> Stamp {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_1970.as_nanos()
}

/// The lines of a log, oldest first. Each has a stamp, and then words that may be empty.
#[derive(Clone, Default, PartialEq)]
pub struct Log(Vec<(Stamp, String)>);

impl Log {
    /// Reads the `text` of a log. A line that makes no sense is left out.
    pub fn read(text: &str) -> Self {
        let line = |line: &str| {
            let (stamp, words) = line.split_once('\t')?;
            Some((stamp.parse().ok()?, words.to_owned()))
        };
        Self(text.lines().filter_map(line).collect())
    }

    /// The changes after the line with this `stamp`, or none if there is no such line.
    pub fn changes_after(&self, stamp: Stamp) -> Vec<Change> {
        let place = self.0.iter().rposition(|(it, _)| *it == stamp);
        let later = place.map_or(&[][..], |place| &self.0[place + 1..]);
        later
            .iter()
            .filter_map(|(_, words)| change_in(words))
            .collect()
    }

    /// Adds a line with this `stamp` if there is none, so that other windows which read it find it too.
    pub fn put_back(&mut self, stamp: Stamp) {
        if self.0.iter().all(|(it, _)| *it != stamp) {
            self.0.push((stamp, String::new()));
        }
    }

    /// The stamp of the last line, if there is one.
    pub fn last_stamp(&self) -> Option<Stamp> {
        self.0.last().map(|&(stamp, _)| stamp)
    }

    /// Adds `changes`, and then an empty line, whose stamp it returns.
    pub fn add(&mut self, changes: &[Change]) -> Stamp {
        let now = now();
        let is_forgotten = changes.contains(&Change::ForgetAll);
        for (stamp, words) in &mut self.0 {
            if is_forgotten || now.saturating_sub(*stamp) > KEPT_FOR.as_nanos() {
                words.clear();
            }
        }
        let lines = changes.iter().filter_map(words_for).chain([String::new()]);
        self.0.extend(lines.map(|words| (now, words)));
        self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
        now
    }
}

/// Writes the log.
impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.0.iter();
        lines.try_for_each(|(stamp, words)| writeln!(f, "{stamp}\t{words}"))
    }
}

/// The words for `change`, unless the saved file says all there is to say of it. No name has a tab.
fn words_for(change: &Change) -> Option<String> {
    let both = |Pair { first, rival }: &Pair| match rival {
        Rival::Friend(friend) => {
            format!("{}\t{}\t{}", first.name(), Opponent::Friend, friend.name())
        }
        Rival::Computer(level) => format!("{}\t{level}\t", first.name()),
    };
    let index_of = |ending| ENDINGS.iter().position(|it| it == ending);
    Some(match change {
        Change::Scored(pair, ending) => format!("scored\t{}\t{}", both(pair), index_of(ending)?),
        Change::TakenBack(pair, ending) => format!("back\t{}\t{}", both(pair), index_of(ending)?),
        Change::ScoreReset(pair) => format!("reset\t{}\t", both(pair)),
        Change::Name(NameChange { old, new }) => {
            let new = new.as_ref().map_or("", Person::name);
            format!("name\t{}\t{new}", old.name())
        }
        Change::ForgetAll => "forget".to_owned(),
        Change::Setup(_) | Change::Learner(_) | Change::Record(..) => return None,
    })
}

/// The change that `words` are for.
fn change_in(words: &str) -> Option<Change> {
    match words.split('\t').collect::<Vec<_>>()[..] {
        ["forget"] => Some(Change::ForgetAll),
        ["name", old, new] => Some(Change::Name(NameChange {
            old: Person::called(old),
            new: (!new.is_empty()).then(|| Person::called(new)),
        })),
        [deed, first, opponent, friend, ending] => {
            let opponent = read_opponent(opponent)?;
            let pair = Pair::new(Person::called(first), opponent, Person::called(friend));
            let ending = ending
                .parse()
                .ok()
                .and_then(|index: usize| ENDINGS.get(index));
            match deed {
                "scored" => Some(Change::Scored(pair, *ending?)),
                "back" => Some(Change::TakenBack(pair, *ending?)),
                "reset" => Some(Change::ScoreReset(pair)),
                _ => None,
            }
        }
        _ => None,
    }
}
