//! The parts of a hand-in that are not read, and which of the six files each of them could be.
//!
//! No mark is lost while something unread could be that file. The mark is left blank instead.

use std::collections::{BTreeMap, BTreeSet};

use crate::marking::folders::name_of;
use crate::marking::limits::{LARGEST_SOURCE, MEGABYTE};
use crate::names::{listed, printable};
use crate::notes::Note;
use crate::sites;

/// What the instructor is asked to do about two copies of a file that differ. Nothing is deleted.
pub const KEEP_ONE_COPY: &str =
    "If both are this student's, move the copy that should not count out of the class.";

/// Something in a hand-in that is not marked, though it may hold an answer.
#[derive(Clone)]
pub struct Unread {
    /// Its path.
    pub name: String,
    pub reason: Reason,
}

/// Why something is not read.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It is a copy of `file`, and differs from the one at the path `marked`.
    OtherCopy {
        file: &'static str,
        marked: String,
    },
    /// It is a copy of this file, and is over the limit.
    TooLarge(&'static str),
    /// Reading it gave this error.
    Error(String),
    /// It is an archive, but not a zip.
    OtherArchive,
    ArchiveInAZip,
    /// It is a link that leads out of the hand-in, or nowhere.
    Link,
    EarlierAttempt,
    /// It is a Rust source, but neither one of the six files nor a supplied one.
    OtherName,
    /// It has a Rust function in it, but is not named like a source.
    HiddenCode,
    /// It is a zip with a Rust source in it, but is not named like a zip.
    HiddenZip,
    /// The student typed a link or a text on the site.
    Text,
}

/// Whether one of the six files earns any mark. A caller who does not know says which to assume.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Earns {
    Nothing,
    Something,
}

impl Unread {
    /// The thing with this `name`, which is not read for this `reason`.
    pub fn new(name: &str, reason: Reason) -> Self {
        let name = name.to_owned();
        Self { name, reason }
    }
}

impl Reason {
    /// Whether what is unread could be `file`. Most things could only if that `earns` nothing.
    pub fn could_be(&self, file: &str, earns: Earns) -> bool {
        match self {
            Self::OtherCopy { file: it, .. } | Self::TooLarge(it) => *it == file,
            Self::Error(_) | Self::OtherArchive => true,
            _ => earns == Earns::Nothing,
        }
    }

    /// Says that the things with these `names` were not read.
    fn fact(&self, names: &str) -> String {
        match self {
            Self::OtherCopy { marked, .. } => {
                format!("{} was marked, and not {names}.", printable(marked))
            }
            Self::TooLarge(_) => {
                let megabytes = LARGEST_SOURCE / MEGABYTE;
                format!("{names} is over {megabytes} MB, and is not marked.")
            }
            Self::Error(error) => format!("{names} cannot be read: {}.", printable(error)),
            Self::OtherArchive | Self::ArchiveInAZip => {
                format!("Not opened, as an archive: {names}.")
            }
            Self::Link => format!("Not followed, as a link: {names}."),
            Self::EarlierAttempt => format!("The latest attempt was marked, and not: {names}."),
            Self::OtherName | Self::HiddenCode | Self::HiddenZip => {
                format!("Not read, as it has another name: {names}.")
            }
            Self::Text => format!("Not read, as a link or a text: {names}."),
        }
    }

    /// Says what to do about the things with these `paths`.
    fn advice(&self, paths: &BTreeSet<&String>) -> String {
        let advice = match self {
            Self::OtherCopy { .. } => KEEP_ONE_COPY,
            Self::TooLarge(_) => "Put a smaller copy in its place.",
            Self::Error(_) => "Put a good copy in its place, or move it out of the class.",
            Self::OtherArchive | Self::ArchiveInAZip => {
                "Unpack it, and then move the archive out of the class."
            }
            Self::Link => "Put what it leads to in its place, or move it out of the class.",
            Self::EarlierAttempt => {
                "If that is another student's, move it into a new folder with their name, and \
                 rename it without the time. If it should count, move the later one out of the class."
            }
            Self::OtherName | Self::HiddenCode => return how_to_rename(paths),
            Self::HiddenZip => "It is a zip, so add .zip to the end of its name.",
            Self::Text => "If it leads to work, put that in its place.",
        };
        advice.to_owned()
    }
}

/// Says how to rename the files at `paths`. Without the part that a site has added, one would be nobody's.
fn how_to_rename(paths: &BTreeSet<&String>) -> String {
    let readings = paths.iter().flat_map(|path| sites::readings(name_of(path)));
    let own_names = readings.map(|it| it.file).filter(|it| !it.is_empty());
    let how = match own_names.min_by_key(|it| it.len()) {
        Some(own_name) => format!(
            ", but change only the end of its name, such as \"{}\"",
            printable(own_name)
        ),
        None => String::new(),
    };
    format!("Rename it if it is one of the six files{how}. If not, move it out of the class.")
}

/// Notes about all that is `unread`. Things with the same reason are listed together.
pub fn about<'a>(unread: impl Iterator<Item = &'a Unread>) -> Vec<Note> {
    let mut by_reason = BTreeMap::<_, BTreeSet<_>>::new();
    for Unread { name, reason } in unread {
        by_reason.entry(reason).or_default().insert(name);
    }
    let mut notes = Vec::new();
    for (reason, names) in by_reason {
        notes.push(Note::Fact(reason.fact(&listed(&names))));
        notes.push(Note::Advice(reason.advice(&names)));
    }
    notes
}
