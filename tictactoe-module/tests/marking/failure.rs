//! Why a test failed, in a form that `mark` can act on without reading the words.

use serde_json::{Value, json};

/// The ways in which a test can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The code showed or returned something wrong.
    Wrong,
    /// The compiler found an error in the source, or was not given it because of a forbidden word.
    NotBuilt,
    /// The code panicked, crashed or ended when it should not have.
    Ended,
    /// One step of the code took too much time or memory, or printed too much.
    PastALimit,
    /// The code kept going, but the whole test took too long.
    TooSlow,
    /// The machine got in the way, so this says nothing about the code.
    Unclear,
}

impl Kind {
    /// Every kind. A report gives a kind by its index here.
    const ALL: [Self; 6] = [
        Self::Wrong,
        Self::NotBuilt,
        Self::Ended,
        Self::PastALimit,
        Self::TooSlow,
        Self::Unclear,
    ];
}

/// Why a test failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: Kind,
    /// What the student reads.
    pub words: String,
    /// Sentences for the instructor, if this is more than a wrong answer.
    pub notes: Vec<String>,
}

impl Failure {
    /// The code did something wrong, which these `words` describe.
    pub fn wrong(words: impl Into<String>) -> Self {
        Self {
            kind: Kind::Wrong,
            words: words.into(),
            notes: Vec::new(),
        }
    }

    /// Nothing was learnt about the code. The `cause` is a sentence that says why.
    pub fn unclear(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self {
            kind: Kind::Unclear,
            words: cause.clone(),
            notes: vec![cause],
        }
    }

    /// What the student reads in place of its words, if an earlier `test` has shown those.
    pub fn same_as_for(&self, test: &str) -> String {
        match (self.kind, self.notes.first()) {
            // This fails many tests at once, so the one with the errors is hard to find.
            (Kind::NotBuilt, Some(cause)) => format!("The same as for {test}: {cause}"),
            _ => format!("The same as for {test}"),
        }
    }

    /// The text of the report that a test leaves for `mark`.
    pub fn to_report(&self) -> String {
        let kind = Kind::ALL.iter().position(|&kind| kind == self.kind);
        json!({ "kind": kind, "words": self.words, "notes": self.notes }).to_string()
    }

    /// The failure that a `report` holds, unless the report was cut short.
    pub fn from_report(report: &str) -> Option<Self> {
        let report: Value = serde_json::from_str(report).ok()?;
        let kind = usize::try_from(report["kind"].as_u64()?).ok()?;
        Some(Self {
            kind: *Kind::ALL.get(kind)?,
            words: report["words"].as_str()?.to_owned(),
            notes: serde_json::from_value(report["notes"].clone()).ok()?,
        })
    }
}
