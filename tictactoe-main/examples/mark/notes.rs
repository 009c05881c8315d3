//! The sentences of a note, and who reads each.

use std::collections::BTreeSet;

/// One sentence, or a few that belong together.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    /// What was seen. The instructor and the student both read this.
    Fact(String),
    /// What the instructor should do or check. It stays out of the student's feedback.
    Advice(String),
}

impl Note {
    /// The advice with this `text`.
    pub fn advice(text: &str) -> Self {
        Self::Advice(text.to_owned())
    }

    /// What the instructor reads.
    pub fn text(&self) -> &str {
        match self {
            Self::Fact(text) | Self::Advice(text) => text,
        }
    }
}

/// What a student reads of `notes`.
pub fn facts_in(notes: &[Note]) -> Vec<&str> {
    let facts = notes.iter().filter(|it| matches!(it, Note::Fact(_)));
    facts.map(Note::text).collect()
}

/// `notes` in their order, with each only the first time that it comes.
pub fn without_repeats(notes: impl IntoIterator<Item = Note>) -> Vec<Note> {
    let mut seen = BTreeSet::new();
    let notes = notes.into_iter();
    notes.filter(|it| seen.insert(it.clone())).collect()
}
