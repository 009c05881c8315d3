//! One of a student's ten marks, and the words that go with it.

use std::fmt::Write;

use crate::hand_in::HandIn;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders::name_of;
use crate::notes::{Note, facts_in, without_repeats};
use crate::scheme::{FULL_MARK, LIBRARY_FILES, PART1, Task};
use crate::supplied;
use crate::trial::{Finding, SecondTry};
use crate::unread::Earns;

/// What the student is told if the machine has got in the way.
pub const NOT_FINISHED: &str = "The marking could not be finished.";

/// The note on a `main` that may be nearer to right than its mark shows.
const A_MAIN_WITH_0: &str = "It builds but gets 0, so look at its feedback.";

/// The note on a `main` that may have lost tests only because of the student's four functions.
const NO_SECOND_TRY: &str = "A second try on the model's four functions could not be made, since \
    the file does not build with them. So a fault in one of the four may have cost this mark too.";

/// The mark for one task.
pub struct Grade {
    pub task: &'static Task,
    /// This is blank unless it is a fact about the student's code.
    pub score: Option<usize>,
    /// How many tests passed and what each of the others said, or why none was run.
    pub words: String,
    pub notes: Vec<Note>,
    /// Whether a test failed because the compiler found an error.
    is_not_built: bool,
}

impl Grade {
    /// The mark for `task`, from `all` that was found of `hand_in`.
    pub fn new(task: &'static Task, hand_in: &HandIn, all: &[&Finding]) -> Self {
        let source = match hand_in.get(task.file) {
            Ok(source) => source,
            Err(absence) => return Self::untested(task, Some(0), absence),
        };
        let mut grade = Self::tested(all.iter().find(|it| it.task == task).unwrap(), all);
        let is_a_written_main = task.is_a_main() && !supplied::has_a_blank_main(source);
        if is_a_written_main && !grade.is_not_built && grade.score == Some(0) {
            let advice = format!("{}: {A_MAIN_WITH_0}", task.name);
            grade.notes.push(Note::Advice(advice));
        }
        grade
    }

    /// This `score` for `task`, whose tests have told nothing. The `words` say why.
    pub fn untested(task: &'static Task, score: Option<usize>, words: &str) -> Self {
        Self {
            task,
            score,
            words: format!("{words}\n"),
            notes: vec![Note::Fact(words.to_owned())],
            is_not_built: false,
        }
    }

    /// Whether it is 10 out of 10.
    pub fn is_full(&self) -> bool {
        self.score == Some(FULL_MARK)
    }

    /// Makes it blank if something unread in `hand_in` could raise it. More could if its file `earns` nothing.
    pub fn allow_for_doubts(&mut self, hand_in: &HandIn, earns: Earns) {
        let mut doubts = hand_in.doubts_about(self.task.file, earns);
        // It may need a helper that is only in the unread copy of a library file.
        if self.is_not_built && self.task.file != PART1 {
            doubts.extend(
                LIBRARY_FILES
                    .iter()
                    .flat_map(|it| hand_in.doubts_about(it, Earns::Something)),
            );
        }
        let doubts = without_repeats(doubts);
        if !self.is_full() && !doubts.is_empty() {
            self.score = None;
            for fact in facts_in(&doubts) {
                let _ = writeln!(self.words, "{fact}");
            }
            self.notes.extend(doubts);
        }
    }

    /// The mark for the task of `finding`, which is one among `all`.
    fn tested(finding: &Finding, all: &[&Finding]) -> Self {
        let task = finding.task;
        // Only the instructor is told how the machine got in the way.
        if let Some(unclear) = finding.failures().find(|it| it.kind == Kind::Unclear) {
            let words = format!("{} has a blank mark.", name_of(task.file));
            return Self {
                notes: vec![Note::Advice(format!("{words} {}", unclear.words))],
                ..Self::untested(task, None, &format!("{words} {NOT_FINISHED}"))
            };
        }

        let tests = finding.tests;
        let passed = tests - finding.failed.len();
        let mut notes = Vec::new();
        for failure in finding.failures() {
            notes.extend(notes_on(failure, |sentence| tasks_with(sentence, all)));
        }
        if finding.second_try == Some(SecondTry::NotBuilt) {
            notes.push(Note::Fact(format!("{}: {NO_SECOND_TRY}", task.name)));
        }
        Self {
            task,
            score: Some(FULL_MARK * passed / tests),
            words: format!(
                "{passed} of {tests} tests passed.\n{}",
                failures_in_words(finding, all)
            ),
            notes,
            is_not_built: finding.has(Kind::NotBuilt),
        }
    }
}

/// The instructor's notes on `failure`. Before each of its sentences go the names that `tasks_of` gives.
pub fn notes_on(failure: &Failure, tasks_of: impl Fn(&String) -> String) -> Vec<Note> {
    let note_of = |sentence: &String| match failure.kind {
        // Such a sentence names the file, which several tasks may share.
        Kind::NotBuilt => Note::Fact(sentence.clone()),
        Kind::Unclear => Note::Advice(format!("{}: {sentence}", tasks_of(sentence))),
        _ => Note::Fact(format!("{}: {sentence}", tasks_of(sentence))),
    };
    failure.notes.iter().map(note_of).collect()
}

/// The names of the tasks among `all` that have this `sentence` in a note, so that it need come only once.
fn tasks_with(sentence: &String, all: &[&Finding]) -> String {
    let has_it = |finding: &&&Finding| finding.failures().any(|it| it.notes.contains(sentence));
    let names: Vec<_> = all.iter().filter(has_it).map(|it| it.task.name).collect();
    names.join(", ")
}

/// What each failed test of `finding` said. What an earlier one of `all` said is not repeated.
fn failures_in_words(finding: &Finding, all: &[&Finding]) -> String {
    let mut text = String::new();
    for (test, failure) in &finding.failed {
        let mut others = all.iter().flat_map(|it| &it.failed);
        let words = match others.find(|(_, other)| other == failure) {
            Some((first, _)) if first != test => failure.same_as_for(first),
            _ => failure.words.trim_end().to_owned(),
        };
        let _ = writeln!(text, "\nFailed: {test}\n{words}");
    }
    text
}
