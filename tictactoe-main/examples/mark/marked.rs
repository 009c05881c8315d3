//! One student's marks, the words that go with them, and what the instructor must look into.

use std::fmt::Write;

use crate::grade::{Grade, NOT_FINISHED, notes_on};
use crate::hand_in::HandIn;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders;
use crate::marking::report::excerpt;
use crate::marking::supplied::about_a_change_to;
use crate::models_files;
use crate::names::printable;
use crate::notes::{Note, facts_in, without_repeats};
use crate::picture::{PICTURE, Picture};
use crate::scheme::{FILES, FULL_MARK, PART1, PART3, TASKS};
use crate::trial::Finding;
use crate::unread::{self, Earns};

/// What the student and the instructor are both told if Part 3 has failed.
const NO_PICTURE: &str = "Part 3 gave no picture.";

/// What ends the note on a blank, if the hand-in must first be put right.
const AFTER_A_DOUBT: &str = "Then run `mark` again.";

/// What ends the note on any other blank.
const AFTER_AN_ACCIDENT: &str = "Run `mark` again, and if that does not help, mark it by hand.";

/// The most warnings about Part 3 that are noted, and the most characters of each.
const MOST_WARNINGS: usize = 3;
const LONGEST_WARNING: usize = 200;

/// All that came of one hand-in.
pub struct Marked {
    pub grades: Vec<Grade>,
    pub picture: Result<Picture, Failure>,
    /// What the instructor must look into.
    notes: Vec<Note>,
    /// A sentence about each file that was tested with some of the model's.
    models_files: Vec<String>,
}

impl Marked {
    /// Works out the marks and the notes for `hand_in`.
    pub fn new(hand_in: &HandIn, findings: &[Finding], picture: Result<Picture, Failure>) -> Self {
        let finding_of = |task| findings.iter().find(|it| it.task == task);
        let findings: Vec<_> = TASKS.iter().filter_map(finding_of).collect();
        let grade_of = |task| Grade::new(task, hand_in, &findings);
        let about_the_model = |it: &&Finding| models_files::about(it, &findings, hand_in);
        let mut marked = Self {
            grades: TASKS.iter().map(grade_of).collect(),
            picture,
            notes: Vec::new(),
            models_files: findings.iter().flat_map(about_the_model).collect(),
        };
        marked.models_files.dedup();

        let with_nothing: Vec<_> = FILES
            .into_iter()
            .filter(|it| marked.earns_nothing(it))
            .collect();
        for grade in &mut marked.grades {
            let earns = if with_nothing.contains(&grade.task.file) {
                Earns::Nothing
            } else {
                Earns::Something
            };
            grade.allow_for_doubts(hand_in, earns);
        }
        if let Err(failure) = &mut marked.picture {
            if failure.kind == Kind::Unclear {
                NOT_FINISHED.clone_into(&mut failure.words);
            }
            if !hand_in.doubts_about(PART3, Earns::Nothing).is_empty() {
                failure.kind = Kind::Unclear;
            }
        }
        marked.notes = without_repeats(marked.all_notes(hand_in, !with_nothing.is_empty()));
        marked
    }

    /// No marks at all, because of this `cause`, which is no fault of the hand-in's.
    pub fn blank(cause: &str) -> Self {
        let blank = |task| Grade::untested(task, None, NOT_FINISHED);
        Self {
            grades: TASKS.iter().map(blank).collect(),
            picture: Err(Failure::unclear(NOT_FINISHED)),
            notes: vec![Note::advice(cause), Note::advice(AFTER_AN_ACCIDENT)],
            models_files: Vec::new(),
        }
    }

    /// The sum of the marks, unless one is blank.
    pub fn total(&self) -> Option<usize> {
        self.grades.iter().map(|grade| grade.score).sum()
    }

    /// Whether it has full marks and a picture.
    pub fn is_faultless(&self) -> bool {
        self.grades.iter().all(Grade::is_full) && self.picture.is_ok()
    }

    /// Whether all that it has, or lacks, is a fact about the hand-in.
    pub fn is_known(&self) -> bool {
        let picture = self.picture.as_ref();
        self.total().is_some() && !picture.is_err_and(|it| it.kind == Kind::Unclear)
    }

    /// For the student: the total, the facts among the notes, where the model stood in, and what came of Part 3.
    pub fn summary(&self) -> String {
        let total = out_of(self.total(), TASKS.len() * FULL_MARK);
        let mut text = format!("Total: {}\n", total.trim_start());
        let models_files = self.models_files.iter().map(String::as_str);
        for sentence in facts_in(&self.notes).into_iter().chain(models_files) {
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

    /// All that the instructor is told.
    pub fn note(&self) -> String {
        let notes: Vec<_> = self.notes.iter().map(Note::text).collect();
        notes.join(" ")
    }

    /// The text of `feedback.txt`.
    pub fn feedback(&self) -> String {
        let mut text = self.summary() + "\n";
        for Grade { task, score, .. } in &self.grades {
            let _ = writeln!(text, "{:<22}{}", task.name, out_of(*score, FULL_MARK));
        }
        for grade in self.grades.iter().filter(|grade| !grade.is_full()) {
            let _ = write!(text, "\n==== {} ====\n{}", grade.task.name, grade.words);
        }
        text
    }

    /// Whether each mark of `file` is 0. Part 3 earns nothing if it gives no picture.
    fn earns_nothing(&self, file: &str) -> bool {
        if file == PART3 {
            return self.picture.is_err();
        }
        let mut grades = self.grades.iter().filter(|it| it.task.file == file);
        grades.all(|grade| grade.score == Some(0))
    }

    /// Every note, in the order of the files. Some come more than once.
    fn all_notes(&self, hand_in: &HandIn, a_file_earns_nothing: bool) -> Vec<Note> {
        let mut notes = hand_in.first_notes.clone();
        notes.extend(self.grades.iter().flat_map(|it| it.notes.clone()));
        let on_the_picture = self.notes_on_the_picture(hand_in);
        let has_lost_something = !self.is_faultless() || !on_the_picture.is_empty();
        notes.extend(on_the_picture);
        // Only the instructor can tell whether another Part 3 would be better.
        notes.extend(hand_in.doubts_about(PART3, Earns::Something));
        if has_lost_something {
            notes.extend(unread::about(hand_in.unread.iter()));
        }
        let changed = hand_in.changed.iter();
        let changed = changed.filter(|file| self.could_be_raised_by(file));
        notes.extend(changed.map(|file| Note::Fact(about_a_change_to(file))));
        if a_file_earns_nothing {
            notes.extend(hand_in.extras.clone());
        }
        if !self.is_known() {
            let has_a_doubt = FILES
                .iter()
                .any(|it| !hand_in.doubts_about(it, Earns::Nothing).is_empty());
            let next_step = if has_a_doubt {
                AFTER_A_DOUBT
            } else {
                AFTER_AN_ACCIDENT
            };
            notes.push(Note::advice(next_step));
        }
        notes
    }

    /// Why there is no picture, or what is wrong with the drawings in it.
    fn notes_on_the_picture(&self, hand_in: &HandIn) -> Vec<Note> {
        let failure = match (&self.picture, hand_in.get(PART3)) {
            (_, Err(absence)) => return vec![Note::Fact(absence.to_owned())],
            (Err(failure), _) => failure,
            (Ok(picture), _) => {
                let note = |warning: &str| {
                    let start: String = warning.chars().take(LONGEST_WARNING).collect();
                    Note::Fact(format!(
                        "part3: {}.",
                        printable(start.trim_end_matches('.'))
                    ))
                };
                return picture.warnings().take(MOST_WARNINGS).map(note).collect();
            }
        };
        if failure.notes.is_empty() {
            return vec![Note::Fact(NO_PICTURE.to_owned())];
        }
        notes_on(failure, |_| "part3".to_owned())
    }

    /// Whether the student's own copy of the supplied `file` might have done better.
    fn could_be_raised_by(&self, file: &str) -> bool {
        if !file.starts_with(folders::LIBRARY) {
            return self.picture.is_err();
        }
        let mut lost = self.grades.iter().filter(|grade| !grade.is_full());
        lost.any(|grade| grade.task.file != PART1)
    }
}

/// `score` and the `most` that it could be, in words.
fn out_of(score: Option<usize>, most: usize) -> String {
    score.map_or("not marked".to_owned(), |it| format!("{it:>2} of {most}"))
}
