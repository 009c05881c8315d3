//! One student's marks, the words that go with them, and what the instructor must look into.

use std::fmt::Write;

use crate::hand_in::HandIn;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders::{self, name_of};
use crate::marking::report::excerpt;
use crate::marking::supplied::about_a_change_to;
use crate::names::printable;
use crate::picture::{PICTURE, Picture};
use crate::scheme::{FILES, FULL_MARK, PART1, PART3, TASKS, Task};
use crate::trial::{Finding, Outcome};

/// What the student and the instructor are both told if Part 3 has failed.
const NO_PICTURE: &str = "Part 3 gave no picture.";

/// The most warnings about Part 3 that are noted, and the most characters of each.
const MOST_WARNINGS: usize = 3;
const LONGEST_WARNING: usize = 200;

/// The mark for one task.
pub struct Mark {
    pub task: &'static Task,
    /// This is blank unless it is a fact about the student's code.
    pub score: Option<usize>,
    /// How many tests passed and what each of the others said, or why none was run.
    pub words: String,
    notes: Vec<String>,
}

/// All that came of one hand-in.
pub struct Marked {
    pub marks: Vec<Mark>,
    pub picture: Result<Picture, Failure>,
    /// Sentences about what the instructor must look into.
    pub notes: Vec<String>,
    /// A sentence about each file that was tested with some of the model's.
    models_files: Vec<String>,
}

impl Mark {
    /// The mark for `task` if its file was not tested, because of this `absence`.
    fn untested(task: &'static Task, absence: &Failure) -> Self {
        Self {
            task,
            score: (absence.kind != Kind::Unclear).then_some(0),
            words: format!("{}\n", absence.words),
            notes: vec![absence.words.clone()],
        }
    }

    /// The mark for `task`, from the outcomes of `all` the tests that were run.
    fn tested(task: &'static Task, all: &[&Outcome]) -> Self {
        let mut outcomes = all.to_vec();
        outcomes.retain(|outcome| outcome.test.starts_with(task.tests));
        let failures: Vec<_> = outcomes.iter().flat_map(|it| &it.failure).collect();
        if let Some(unclear) = failures.iter().find(|it| it.kind == Kind::Unclear) {
            let words = format!("{} has a blank mark. {}", name_of(task.file), unclear.words);
            return Self::untested(task, &Failure::unclear(words));
        }

        let passed = outcomes.len() - failures.len();
        let count = format!("{passed} of {} tests passed.\n", outcomes.len());
        let notes = failures.iter().filter_map(|it| note_on(task.name, it));
        Self {
            task,
            score: (FULL_MARK * passed).checked_div(outcomes.len()),
            words: count + &failures_in_words(&outcomes, all),
            notes: notes.collect(),
        }
    }

    /// Whether it is 10 out of 10.
    fn is_full(&self) -> bool {
        self.score == Some(FULL_MARK)
    }
}

impl Marked {
    /// Works out the marks and the notes for `hand_in`.
    pub fn new(hand_in: &HandIn, findings: &[Finding], picture: Result<Picture, Failure>) -> Self {
        let in_order = |file| findings.iter().filter(move |it| it.file == file);
        let findings: Vec<_> = FILES.into_iter().flat_map(in_order).collect();
        let outcomes: Vec<_> = findings.iter().flat_map(|it| &it.outcomes).collect();
        let mark = |task: &'static Task| match hand_in.get(task.file) {
            Ok(_) => Mark::tested(task, &outcomes),
            Err(absence) => Mark::untested(task, absence),
        };
        let mut marked = Self {
            marks: TASKS.iter().map(mark).collect(),
            picture,
            notes: Vec::new(),
            models_files: findings
                .into_iter()
                .filter_map(about_models_files)
                .collect(),
        };
        for note in marked.all_notes(hand_in) {
            if !marked.notes.contains(&note) {
                marked.notes.push(note);
            }
        }
        marked
    }

    /// No marks at all, because of this `cause`.
    pub fn blank(cause: &str) -> Self {
        let failure = Failure::unclear(cause);
        Self::new(&HandIn::without_files(&failure), &[], Err(failure))
    }

    /// The sum of the marks, unless one is blank.
    pub fn total(&self) -> Option<usize> {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    /// Whether it has full marks and a picture.
    pub fn is_faultless(&self) -> bool {
        self.marks.iter().all(Mark::is_full) && self.picture.is_ok()
    }

    /// Whether all that it has, or lacks, is a fact about the hand-in.
    pub fn is_known(&self) -> bool {
        let picture = self.picture.as_ref();
        self.total().is_some() && !picture.is_err_and(|it| it.kind == Kind::Unclear)
    }

    /// The total, the notes, where the model stood in, and what came of Part 3.
    pub fn summary(&self) -> String {
        let total = out_of(self.total(), TASKS.len() * FULL_MARK);
        let mut text = format!("Total: {}\n", total.trim_start());
        for sentence in self.notes.iter().chain(&self.models_files) {
            let _ = writeln!(text, "{sentence}");
        }
        let by_eye = format!("Part 3 is marked by eye, from {PICTURE}.");
        let part3 = match &self.picture {
            Ok(picture) if picture.errors.is_empty() => by_eye,
            Ok(picture) => {
                format!(
                    "{by_eye}\nOn standard error it wrote:{}",
                    excerpt(&picture.errors)
                )
            }
            Err(failure) => format!("{NO_PICTURE}\n{}", failure.words),
        };
        format!("{text}\n{}\n", part3.trim_end())
    }

    /// The text of `feedback.txt`.
    pub fn feedback(&self) -> String {
        let mut text = self.summary() + "\n";
        for Mark { task, score, .. } in &self.marks {
            let _ = writeln!(text, "{:<22}{}", task.name, out_of(*score, FULL_MARK));
        }
        for mark in self.marks.iter().filter(|mark| !mark.is_full()) {
            let _ = write!(text, "\n==== {} ====\n{}", mark.task.name, mark.words);
        }
        text
    }

    /// Every note, in the order of the files. Some come more than once.
    fn all_notes(&self, hand_in: &HandIn) -> Vec<String> {
        let mut notes = Vec::new();
        for file in FILES {
            let marks = self.marks.iter().filter(|mark| mark.task.file == file);
            notes.extend(marks.flat_map(|mark| mark.notes.clone()));
            if file == PART3 {
                notes.extend(self.notes_on_the_picture(hand_in));
            }
            if self.could_be_raised_by(file) {
                notes.extend(hand_in.passed_over(file).iter().cloned());
            }
        }
        let changed = hand_in.changed.iter();
        let changed = changed.filter(|file| self.could_be_raised_by(file));
        notes.extend(changed.map(|file| about_a_change_to(file)));
        if !self.is_faultless() {
            notes.extend(hand_in.earlier_attempts.clone());
        }
        notes.extend(hand_in.notes.iter().cloned());
        notes
    }

    /// Why there is no picture, or what is wrong with the drawings in it.
    fn notes_on_the_picture(&self, hand_in: &HandIn) -> Vec<String> {
        let failure = match (&self.picture, hand_in.get(PART3)) {
            (_, Err(absence)) => return vec![absence.words.clone()],
            (Err(failure), _) => failure,
            (Ok(picture), _) => {
                let note = |warning: &str| {
                    let start: String = warning.chars().take(LONGEST_WARNING).collect();
                    format!("part3: {}.", printable(start.trim_end_matches('.')))
                };
                return picture.warnings().take(MOST_WARNINGS).map(note).collect();
            }
        };
        vec![note_on("part3", failure).unwrap_or(NO_PICTURE.to_owned())]
    }

    /// Whether another copy of `file` might have done better. It is one of the six, or a supplied one.
    fn could_be_raised_by(&self, file: &str) -> bool {
        let has_lost = |is_affected: &dyn Fn(&str) -> bool| {
            let mut lost = self.marks.iter().filter(|mark| !mark.is_full());
            lost.any(|mark| is_affected(mark.task.file))
        };
        if file == PART3 {
            // Only the instructor can tell which picture is better.
            true
        } else if file.starts_with(folders::LIBRARY) {
            has_lost(&|marked| marked != PART1)
        } else if FILES.contains(&file) {
            has_lost(&|marked| marked == file)
        } else {
            self.picture.is_err()
        }
    }
}

/// `score` and the `most` that it could be, in words.
fn out_of(score: Option<usize>, most: usize) -> String {
    score.map_or("not marked".to_owned(), |it| format!("{it:>2} of {most}"))
}

/// A sentence about the model's files that were part of `finding`, if any were.
fn about_models_files(finding: &Finding) -> Option<String> {
    let models_files = finding.library.models_files();
    let names: Vec<_> = models_files.into_iter().map(name_of).collect();
    let (file, names) = (name_of(finding.file), names.join(", "));
    (!names.is_empty())
        .then(|| format!("When {file} was tested, the model answer stood in for {names}."))
}

/// What each failed test among `outcomes` said. What an earlier one of `all` said is not repeated.
fn failures_in_words(outcomes: &[&Outcome], all: &[&Outcome]) -> String {
    let mut text = String::new();
    for outcome in outcomes {
        let Some(failure) = &outcome.failure else {
            continue;
        };
        let first = all.iter().find(|other| other.failure == outcome.failure);
        let words = match first.filter(|first| first.test != outcome.test) {
            Some(first) => format!("The same as for {}", first.test),
            None => failure.words.trim_end().to_owned(),
        };
        let _ = writeln!(text, "\nFailed: {}\n{words}", outcome.test);
    }
    text
}

/// The instructor's note, if any, on a `failure` of the task with this `name`.
fn note_on(name: &str, failure: &Failure) -> Option<String> {
    let note = failure.note.as_ref()?;
    Some(match failure.kind {
        // Such a note names the file, which several tasks may share.
        Kind::NotBuilt => note.clone(),
        _ => format!("{name}: {note}"),
    })
}
