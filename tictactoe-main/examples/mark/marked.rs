//! One student's marks, the words that go with them, and what the instructor must look into.

use std::fmt::Write;

use crate::hand_in::HandIn;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders::{self, name_of};
use crate::marking::report::excerpt;
use crate::marking::supplied::about_a_change_to;
use crate::names::printable;
use crate::notes::{Note, facts_in, without_repeats};
use crate::picture::{PICTURE, Picture};
use crate::scheme::{FILES, FULL_MARK, LIBRARY_FILES, PART1, PART3, TASKS, Task};
use crate::trial::{Finding, Outcome};
use crate::{models_files, supplied};

/// What the student and the instructor are both told if Part 3 has failed.
const NO_PICTURE: &str = "Part 3 gave no picture.";

/// What the student is told if the machine has got in the way.
const NOT_FINISHED: &str = "The marking could not be finished.";

/// The note on a `main` that may be nearer to right than its mark shows.
const A_MAIN_WITH_0: &str = "It builds but gets 0, so look at its feedback.";

/// What ends the note on a blank, if the hand-in must first be put right.
const AFTER_A_DOUBT: &str = "Then run `mark` again.";

/// What ends the note on any other blank.
const AFTER_AN_ACCIDENT: &str = "Run `mark` again, and if that does not help, mark it by hand.";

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
    notes: Vec<Note>,
    /// Whether a test failed because the compiler found an error.
    is_not_built: bool,
}

/// All that came of one hand-in.
pub struct Marked {
    pub marks: Vec<Mark>,
    pub picture: Result<Picture, Failure>,
    /// What the instructor must look into.
    notes: Vec<Note>,
    /// A sentence about each file that was tested with some of the model's.
    models_files: Vec<String>,
}

impl Mark {
    /// The mark for `task`, from the outcomes of `all` the tests that were run on `hand_in`.
    fn new(task: &'static Task, hand_in: &HandIn, all: &[&Outcome]) -> Self {
        let mut mark = match hand_in.get(task.file) {
            Ok(_) => Self::tested(task, all),
            Err(absence) => Self::untested(task, Some(0), absence),
        };
        let doubts = mark.doubts(hand_in);
        if !mark.is_full() && !doubts.is_empty() {
            mark.score = None;
            mark.words = mark.words.trim_end().to_owned() + "\n";
            for fact in facts_in(&doubts) {
                let _ = writeln!(mark.words, "{fact}");
            }
            mark.notes.extend(doubts);
        }
        let is_written = hand_in
            .get(task.file)
            .is_ok_and(|it| !supplied::has_a_blank_main(it));
        if task.is_a_main() && is_written && !mark.is_not_built && mark.score == Some(0) {
            let advice = format!("{}: {A_MAIN_WITH_0}", task.name);
            mark.notes.push(Note::Advice(advice));
        }
        mark
    }

    /// Notes about whatever was not read in `hand_in`, and could raise this mark.
    fn doubts(&self, hand_in: &HandIn) -> Vec<Note> {
        let mut files = vec![self.task.file];
        // It may need a helper that is only in the unread copy of a library file.
        if self.is_not_built && self.task.file != PART1 {
            files.extend(LIBRARY_FILES);
        }
        let doubts = files.into_iter().flat_map(|it| hand_in.doubts_about(it));
        without_repeats(doubts.cloned())
    }

    /// This `score` for `task`, whose tests have told nothing. The `words` say why.
    fn untested(task: &'static Task, score: Option<usize>, words: &str) -> Self {
        Self {
            task,
            score,
            words: format!("{words}\n"),
            notes: vec![Note::Fact(words.to_owned())],
            is_not_built: false,
        }
    }

    /// A blank for `task`, because the machine got in the way. Only the instructor is told the `cause`.
    fn after_an_accident(task: &'static Task, cause: &str) -> Self {
        let words = format!("{} has a blank mark.", name_of(task.file));
        Self {
            notes: vec![Note::Advice(format!("{words} {cause}"))],
            ..Self::untested(task, None, &format!("{words} {NOT_FINISHED}"))
        }
    }

    /// The mark for `task`, from the outcomes of `all` the tests that were run.
    fn tested(task: &'static Task, all: &[&Outcome]) -> Self {
        let mut outcomes = all.to_vec();
        outcomes.retain(|outcome| outcome.test.starts_with(task.tests));
        let failures: Vec<_> = outcomes.iter().flat_map(|it| &it.failure).collect();
        if let Some(unclear) = failures.iter().find(|it| it.kind == Kind::Unclear) {
            return Self::after_an_accident(task, &unclear.words);
        }

        let passed = outcomes.len() - failures.len();
        let count = format!("{passed} of {} tests passed.\n", outcomes.len());
        let notes = failures.iter().filter_map(|it| note_on(task.name, it));
        Self {
            task,
            score: (FULL_MARK * passed).checked_div(outcomes.len()),
            words: count + &failures_in_words(&outcomes, all),
            notes: notes.collect(),
            is_not_built: failures.iter().any(|it| it.kind == Kind::NotBuilt),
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
        let mark = |task| Mark::new(task, hand_in, &outcomes);
        let about_the_model = |it: &&Finding| models_files::about(it, &findings, hand_in);
        let mut marked = Self {
            marks: TASKS.iter().map(mark).collect(),
            picture,
            notes: Vec::new(),
            models_files: findings.iter().filter_map(about_the_model).collect(),
        };
        if let Err(failure) = &mut marked.picture {
            if failure.kind == Kind::Unclear {
                NOT_FINISHED.clone_into(&mut failure.words);
            }
            if !hand_in.doubts_about(PART3).is_empty() {
                failure.kind = Kind::Unclear;
            }
        }
        marked.notes = without_repeats(marked.all_notes(hand_in));
        marked
    }

    /// No marks at all, because of this `cause`, which is no fault of the hand-in's.
    pub fn blank(cause: &str) -> Self {
        let blank = |task| Mark::untested(task, None, NOT_FINISHED);
        Self {
            marks: TASKS.iter().map(blank).collect(),
            picture: Err(Failure::unclear(NOT_FINISHED)),
            notes: vec![Note::advice(cause), Note::advice(AFTER_AN_ACCIDENT)],
            models_files: Vec::new(),
        }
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
        for Mark { task, score, .. } in &self.marks {
            let _ = writeln!(text, "{:<22}{}", task.name, out_of(*score, FULL_MARK));
        }
        for mark in self.marks.iter().filter(|mark| !mark.is_full()) {
            let _ = write!(text, "\n==== {} ====\n{}", mark.task.name, mark.words);
        }
        text
    }

    /// Every note, in the order of the files. Some come more than once.
    fn all_notes(&self, hand_in: &HandIn) -> Vec<Note> {
        let mut notes = hand_in.first_notes.clone();
        notes.extend(self.marks.iter().flat_map(|it| it.notes.clone()));
        notes.extend(self.notes_on_the_picture(hand_in));
        // Only the instructor can tell whether another Part 3 would be better.
        notes.extend_from_slice(hand_in.doubts_about(PART3));
        let changed = hand_in.changed.iter();
        let changed = changed.filter(|file| self.could_be_raised_by(file));
        notes.extend(changed.map(|file| Note::Fact(about_a_change_to(file))));
        notes.extend_from_slice(&hand_in.last_notes);
        if !self.is_known() {
            let has_a_doubt = FILES.iter().any(|it| !hand_in.doubts_about(it).is_empty());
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
        vec![note_on("part3", failure).unwrap_or(Note::Fact(NO_PICTURE.to_owned()))]
    }

    /// Whether the student's own copy of the supplied `file` might have done better.
    fn could_be_raised_by(&self, file: &str) -> bool {
        if !file.starts_with(folders::LIBRARY) {
            return self.picture.is_err();
        }
        let mut lost = self.marks.iter().filter(|mark| !mark.is_full());
        lost.any(|mark| mark.task.file != PART1)
    }
}

/// `score` and the `most` that it could be, in words.
fn out_of(score: Option<usize>, most: usize) -> String {
    score.map_or("not marked".to_owned(), |it| format!("{it:>2} of {most}"))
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
fn note_on(name: &str, failure: &Failure) -> Option<Note> {
    let note = failure.note.as_ref()?;
    Some(match failure.kind {
        // Such a note names the file, which several tasks may share.
        Kind::NotBuilt => Note::Fact(note.clone()),
        Kind::Unclear => Note::Advice(format!("{name}: {note}")),
        _ => Note::Fact(format!("{name}: {note}")),
    })
}
