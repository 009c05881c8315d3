//! The parts of a hand-in that are not read, and which of the six files each of them could be.
//!
//! No mark is lost while something unread could be that file. The mark is left blank instead.

use std::collections::{BTreeMap, BTreeSet};

use crate::marking::limits::{LARGEST_SOURCE, MEGABYTE};
use crate::names::{listed, printable};

/// What the instructor is asked to do about two copies of a file that differ.
pub const KEEP_ONE_COPY: &str = "Remove the copy that should not count.";

/// Something in a hand-in that is not marked, though it may hold an answer.
#[derive(Clone)]
pub struct Unread {
    /// Its path, or the time of an attempt.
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
    /// It is no Rust source, but its name is like this file's.
    Lookalike(&'static str),
    /// The student typed a link or a text on the site.
    Text,
}

impl Unread {
    /// The thing with this `name`, which is not read for this `reason`.
    pub fn new(name: &str, reason: Reason) -> Self {
        let name = name.to_owned();
        Self { name, reason }
    }
}

impl Reason {
    /// Whether what is unread could be `file`, if the `answered` files have been found elsewhere.
    fn could_be(&self, file: &str, answered: &BTreeSet<&str>) -> bool {
        let is_missing = !answered.contains(file);
        match self {
            Self::OtherCopy { file: it, .. } | Self::TooLarge(it) => *it == file,
            Self::Error(_) | Self::OtherArchive => true,
            Self::ArchiveInAZip | Self::Link | Self::EarlierAttempt | Self::OtherName => is_missing,
            Self::Lookalike(it) => *it == file && is_missing,
            Self::Text => answered.is_empty(),
        }
    }

    /// Says that the things with these `names` were not read, and what to do about it.
    fn about(&self, names: &str) -> String {
        match self {
            Self::OtherCopy { marked, .. } => {
                let marked = printable(marked);
                format!("{marked} was marked, and not {names}. {KEEP_ONE_COPY}")
            }
            Self::TooLarge(_) => format!(
                "{names} is over {} MB, and is not marked. Put a smaller copy in its place.",
                LARGEST_SOURCE / MEGABYTE
            ),
            Self::Error(error) => format!(
                "{names} cannot be read: {}. Put a good copy in its place, or remove it.",
                printable(error)
            ),
            Self::OtherArchive | Self::ArchiveInAZip => format!(
                "Not opened, as an archive: {names}. Unpack it, and then remove the archive."
            ),
            Self::Link => format!(
                "Not followed, as a link: {names}. Put what it leads to in its place, or remove it."
            ),
            Self::EarlierAttempt => format!(
                "The latest attempt was marked, and not: {names}. Keep only the one that should count."
            ),
            Self::OtherName | Self::Lookalike(_) => format!(
                "Not read, as it has another name: {names}. \
                 Rename it if it is one of the six files, and remove it if not."
            ),
            Self::Text => format!(
                "Not read, as a link or a text: {names}. If it leads to work, put that in its place."
            ),
        }
    }
}

/// Sentences about whatever among `unread` could be `file`, if the `answered` files have been found.
pub fn doubts_about(file: &str, answered: &BTreeSet<&str>, unread: &[Unread]) -> Vec<String> {
    let unread = unread.iter();
    about(unread.filter(|it| it.reason.could_be(file, answered)))
}

/// Sentences about all that is `unread`. Things with the same reason are listed together.
pub fn about<'a>(unread: impl Iterator<Item = &'a Unread>) -> Vec<String> {
    let mut by_reason = BTreeMap::<_, BTreeSet<_>>::new();
    for Unread { name, reason } in unread {
        by_reason.entry(reason).or_default().insert(name);
    }
    let by_reason = by_reason.into_iter();
    by_reason
        .map(|(reason, names)| reason.about(&listed(names)))
        .collect()
}
