//! The note that a window leaves beside the saved file each time that it saves.
//!
//! Another window may take stars away on purpose, by removing a name, but a backup that is put back
//! must cost nobody a star. The saved file looks the same either way, so this note tells them apart.
//! It matters only to windows that are open, and one that is lost or garbled just counts as none.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, SystemTime};

use super::{Memory, NameChange, Person};

/// How long a change of name stays in the note, for a window that is slow to look.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// A moment, in nanoseconds since 1970.
pub type Time = u128;

/// The time now.
pub fn now() -> Time {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_1970.as_nanos()
}

/// What the latest save was.
#[derive(Default)]
pub struct Receipt {
    pub time: Time,
    /// A number that is worked out from all that was saved.
    checksum: u64,
    /// The latest changes of name, each after the time at which it was saved.
    name_changes: Vec<(Time, NameChange)>,
}

impl Receipt {
    /// Reads the `text` of a note.
    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let (time, checksum) = lines.next()?.split_once('\t')?;
        let name_change = |line: &str| {
            let mut parts = line.split('\t');
            let time = parts.next()?.parse().ok()?;
            let old = Person::called(parts.next()?);
            let new = parts.next().map(Person::called);
            Some((time, NameChange { old, new }))
        };
        Some(Self {
            time: time.parse().ok()?,
            checksum: checksum.parse().ok()?,
            name_changes: lines.map(name_change).collect::<Option<_>>()?,
        })
    }

    /// Whether a window has saved just this `memory` at some time after `then`.
    pub fn is_for(&self, memory: &Memory, then: Time) -> bool {
        self.time > then && self.checksum == checksum_of(memory)
    }

    /// The changes of name that have been saved after `then`.
    pub fn name_changes_after(&self, then: Time) -> impl Iterator<Item = &NameChange> {
        let later = self
            .name_changes
            .iter()
            .filter(move |(time, _)| *time > then);
        later.map(|(_, change)| change)
    }

    /// Makes this the note for a save of `memory` at this `time`, with these `name_changes` in it.
    pub fn renew(&mut self, memory: &Memory, name_changes: Vec<NameChange>, time: Time) {
        self.time = time;
        self.checksum = checksum_of(memory);
        let oldest = time.saturating_sub(KEPT_FOR.as_nanos());
        self.name_changes.retain(|(then, _)| *then > oldest);
        for change in name_changes {
            self.name_changes.push((time, change));
        }
    }
}

/// Writes the note. No name can have a tab in it.
impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\t{}", self.time, self.checksum)?;
        for (time, NameChange { old, new }) in &self.name_changes {
            match new {
                Some(new) => writeln!(f, "{time}\t{}\t{}", old.name(), new.name())?,
                None => writeln!(f, "{time}\t{}", old.name())?,
            }
        }
        Ok(())
    }
}

/// A number that differs if `memory` would be saved differently.
fn checksum_of(memory: &Memory) -> u64 {
    let mut hasher = DefaultHasher::new();
    memory.to_string().hash(&mut hasher);
    hasher.finish()
}
