//! The six files of one student, and what else the instructor should know of their hand-in.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::class::Student;
use crate::contents::{Contents, Found};
use crate::copies::{self, Chosen};
use crate::marking::folders::{self, name_of};
use crate::names::listed;
use crate::scheme::FILES;
use crate::unread::{self, KEEP_ONE_COPY, Reason, Unread};
use crate::{supplied, tries};

/// What one student has handed in.
#[derive(Default)]
pub struct HandIn {
    /// For each of the six paths, the bytes that are marked, or a sentence that says why none are.
    files: BTreeMap<&'static str, Result<Vec<u8>, String>>,
    /// For each of them, sentences about what else could be that file, and what to do about it.
    doubts: BTreeMap<&'static str, Vec<String>>,
    /// The supplied files that it has changed.
    pub changed: BTreeSet<&'static str>,
    /// Sentences about the attempts that are not marked.
    pub earlier_attempts: Vec<String>,
    /// A sentence that the instructor must read whatever the marks are.
    pub note: Option<String>,
}

impl HandIn {
    /// The model answer, from this checkout.
    pub fn of_the_model() -> io::Result<Self> {
        let mut model = Self::default();
        for file in FILES {
            for (_, bytes) in folders::read_sources(file)? {
                model.files.insert(file, Ok(bytes));
            }
        }
        Ok(model)
    }

    /// A hand-in of which nothing is known. The sentences give the `cause`, and `advice` on it.
    pub fn unknown(cause: &str, advice: &str) -> Self {
        Self {
            files: FILES.map(|file| (file, Err(cause.to_owned()))).into(),
            doubts: FILES.map(|file| (file, vec![advice.to_owned()])).into(),
            ..Self::default()
        }
    }

    /// Looks through what `student` has uploaded.
    pub fn read(student: &Student) -> Self {
        let contents =
            tries::while_it_fails(|| Contents::of(&student.uploads), |it| it.had_an_error);
        if let Some(refusal) = contents.refusal() {
            return Self::unknown(&refusal, "Remove all but the six files.");
        }
        let attempts = student.unread.iter();
        let attempts = attempts.filter(|it| it.reason == Reason::EarlierAttempt);
        let mut hand_in = Self {
            changed: changed_in(&contents),
            earlier_attempts: unread::about(attempts),
            note: student.note.clone(),
            ..Self::default()
        };

        let mut unread = [&contents.unread[..], &student.unread].concat();
        if hand_in.changed.contains(supplied::MAIN) {
            unread.push(Unread::new(supplied::MAIN, Reason::OtherName));
        }
        for file in FILES {
            unread.extend(hand_in.choose(file, &contents));
        }
        let answered = contents.files.iter().filter_map(Found::answers).collect();
        for file in FILES {
            let doubts = hand_in.doubts.entry(file).or_default();
            doubts.extend(unread::doubts_about(file, &answered, &unread));
        }
        hand_in.fill_the_gaps(&contents);
        hand_in
    }

    /// The student's copy of `file`, or a sentence that says why there is none.
    pub fn get(&self, file: &str) -> Result<&[u8], &str> {
        self.files[file].as_deref().map_err(String::as_str)
    }

    /// Sentences about what else could be `file`. While there are any, it must lose no mark.
    pub fn doubts_about(&self, file: &str) -> &[String] {
        self.doubts.get(file).map_or(&[], Vec::as_slice)
    }

    /// Takes the answer for `file` from `contents`, if there is one. Returns the copies that differ.
    fn choose(&mut self, file: &'static str, contents: &Contents) -> Vec<Unread> {
        match copies::choose(file, &contents.files) {
            Ok(Some(Chosen { copy, others })) => {
                self.files.insert(file, Ok(copy.bytes.clone()));
                let marked = copy.path.clone();
                let reason = Reason::OtherCopy { file, marked };
                let unread = |other: &Found| Unread::new(&other.path, reason.clone());
                return others.into_iter().map(unread).collect();
            }
            Ok(None) => {}
            Err(why) => {
                self.files.insert(file, Err(why));
                self.doubts.insert(file, vec![KEEP_ONE_COPY.to_owned()]);
            }
        }
        Vec::new()
    }

    /// Deals with each file that has no answer in `contents`.
    fn fill_the_gaps(&mut self, contents: &Contents) {
        let gaps = FILES.into_iter().filter(|it| !self.files.contains_key(it));
        let (undone, in_doubt): (Vec<_>, Vec<_>) =
            gaps.partition(|file| self.doubts_about(file).is_empty());

        let names = listed(in_doubt.iter().map(|file| name_of(file)));
        for file in in_doubt {
            let absence = format!("No answer was found for {names}.");
            self.files.insert(file, Err(absence));
        }
        for file in undone {
            let blank = contents.files.iter().find(|it| it.original == Some(file));
            let copy = match blank {
                Some(blank) => Ok(blank.bytes.clone()),
                None if contents.is_empty() => Err("The folder is empty.".to_owned()),
                None => Err(format!("{} is missing.", name_of(file))),
            };
            self.files.insert(file, copy);
        }
    }
}

/// The supplied files of which `contents` has a changed copy.
fn changed_in(contents: &Contents) -> BTreeSet<&'static str> {
    let (answers, others): (Vec<_>, Vec<_>) =
        contents.files.iter().partition(|it| it.original.is_some());
    let with_answers: BTreeSet<_> = answers.into_iter().map(Found::folder).collect();

    let mut changed = BTreeSet::new();
    for copy in others {
        // Away from its own path, a name such as `board.rs` counts only beside the six files.
        let by_name =
            supplied::by_its_name(&copy.path).filter(|_| with_answers.contains(copy.folder()));
        let file = supplied::at_its_own_path(&copy.path).or(by_name);
        changed.extend(file.filter(|file| supplied::is_changed(file, &copy.bytes)));
    }
    changed
}
