//! The six files of one student, and what else the instructor should know of their hand-in.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::class::Student;
use crate::contents::{Contents, Found};
use crate::copies::{self, Chosen};
use crate::marking::failure::Failure;
use crate::marking::folders::{self, name_of};
use crate::names::printable;
use crate::scheme::FILES;
use crate::{supplied, tries};

/// The most paths or sentences of one kind that a note lists.
const MOST_LISTED: usize = 5;

/// What one student has handed in.
#[derive(Default)]
pub struct HandIn {
    /// For each of the six paths, the file, or why none is marked.
    files: BTreeMap<&'static str, Result<Chosen, Failure>>,
    /// For each of them, sentences about other files that may be the real answer.
    passed_over: BTreeMap<&'static str, Vec<String>>,
    /// The supplied files that it has changed.
    pub changed: BTreeSet<&'static str>,
    /// A sentence about the attempts that are not marked, if there are any.
    pub earlier_attempts: Option<String>,
    /// Sentences about the parts of it that were not looked into.
    pub notes: Vec<String>,
}

impl HandIn {
    /// The model answer, from this checkout.
    pub fn of_the_model() -> io::Result<Self> {
        let mut model = Self::default();
        for file in FILES {
            for (_, bytes) in folders::read_sources(file)? {
                model.files.insert(file, Ok(Chosen { bytes, rival: None }));
            }
        }
        Ok(model)
    }

    /// A hand-in in which each file has this `absence`.
    pub fn without_files(absence: &Failure) -> Self {
        Self {
            files: FILES.map(|file| (file, Err(absence.clone()))).into(),
            ..Self::default()
        }
    }

    /// Looks through what `student` has uploaded.
    pub fn read(student: &Student) -> Self {
        let contents =
            tries::while_it_fails(|| Contents::of(&student.uploads), |it| it.had_an_error);
        if let Some(refusal) = contents.refusal() {
            return Self::without_files(&Failure::unclear(refusal));
        } else if contents.is_empty() {
            return Self::without_files(&Failure::wrong("The folder is empty."));
        }

        let mut hand_in = Self {
            changed: changed_in(&contents),
            earlier_attempts: about_attempts(&student.attempts),
            ..Self::default()
        };
        for file in FILES {
            let chosen = choose(file, &contents);
            let rival = chosen.as_ref().ok().and_then(|it| it.rival.clone());
            let lookalikes = contents.lookalikes.iter().filter(|(_, it)| *it == file);
            let lookalikes: Vec<_> = lookalikes.map(|(path, _)| path.clone()).collect();
            let lookalikes = listed("Not marked, as it has another name:", &lookalikes);
            hand_in.files.insert(file, chosen);
            hand_in
                .passed_over
                .insert(file, rival.into_iter().chain(lookalikes).collect());
        }
        hand_in.notes = unseen_parts(&contents);
        if hand_in.files.values().any(Result::is_err) {
            hand_in
                .notes
                .extend(listed("Not followed, as a link:", &contents.links));
        }
        hand_in
    }

    /// The student's copy of `file`, or why there is none.
    pub fn get(&self, file: &str) -> Result<&Chosen, &Failure> {
        self.files[file].as_ref()
    }

    /// Sentences about other files that may be the real answer for `file`.
    pub fn passed_over(&self, file: &str) -> &[String] {
        self.passed_over.get(file).map_or(&[], Vec::as_slice)
    }
}

/// The copy of `file` to mark among `contents`, or why there is none.
fn choose(file: &'static str, contents: &Contents) -> Result<Chosen, Failure> {
    let copies = contents.files.iter().filter(|it| it.original == Some(file));
    let is_blank = |copy: &&Found| {
        copy.bytes
            .as_ref()
            .is_ok_and(|it| supplied::is_blank(file, it))
    };
    let (blanks, answers): (Vec<_>, Vec<_>) = copies.partition(is_blank);

    let name = name_of(file);
    let is_all_seen = unseen_parts(contents).is_empty() && contents.links.is_empty();
    if !answers.is_empty() {
        copies::choose(file, answers).map_err(Failure::unclear)
    } else if !is_all_seen {
        let why = "Whatever is not marked may be in a part of the hand-in that was not read.";
        Err(Failure::unclear(why))
    } else if !blanks.is_empty() {
        copies::choose(file, blanks).map_err(Failure::unclear)
    } else {
        Err(Failure::wrong(format!("{name} is missing.")))
    }
}

/// Sentences about the archives that were not opened, and about what could not be read.
fn unseen_parts(contents: &Contents) -> Vec<String> {
    let mut sentences = contents.unreadable.clone();
    sentences.dedup();
    sentences.truncate(MOST_LISTED);
    sentences.extend(listed("Not opened, as an archive:", &contents.archives));
    sentences
}

/// The supplied files of which `contents` has a changed copy.
fn changed_in(contents: &Contents) -> BTreeSet<&'static str> {
    let folder_of = |copy: &Found| {
        copy.whole_path()
            .trim_end_matches(name_of(&copy.path))
            .to_owned()
    };
    let (answers, others): (Vec<_>, Vec<_>) =
        contents.files.iter().partition(|it| it.original.is_some());
    let with_answers: BTreeSet<_> = answers.into_iter().map(folder_of).collect();

    let mut changed = BTreeSet::new();
    for copy in others {
        // Away from its own path, a name such as `board.rs` counts only beside the six files.
        let by_name =
            supplied::by_its_name(&copy.path).filter(|_| with_answers.contains(&folder_of(copy)));
        if let (Some(file), Ok(bytes)) = (
            supplied::at_its_own_path(&copy.path).or(by_name),
            &copy.bytes,
        ) {
            changed.extend(supplied::is_changed(file, bytes).then_some(file));
        }
    }
    changed
}

/// A sentence about all but the last of the attempts at these `times`, if there are several.
fn about_attempts(times: &[String]) -> Option<String> {
    let (_, earlier) = times.split_last()?;
    listed("The latest attempt was marked, and not:", earlier)
}

/// A sentence with this `heading` that lists the first few `items`, if there are any.
fn listed(heading: &str, items: &[String]) -> Option<String> {
    let names: Vec<_> = items.iter().take(MOST_LISTED).map(printable).collect();
    let more = if items.len() > MOST_LISTED {
        " and more"
    } else {
        ""
    };
    (!names.is_empty()).then(|| format!("{heading} {}{more}.", names.join(", ")))
}
