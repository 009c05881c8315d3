//! One student's marks, the words that go with them, and what the instructor must look into.

use std::fmt::Write;

use crate::hand_in::HandIn;
use crate::marking::compiler::{self, DOES_NOT_BUILD};
use crate::marking::limits::HAND_IN_TIME;
use crate::marking::stop::{self, Stop};
use crate::picture::{PICTURE, Picture};
use crate::scheme::{FILES, FULL_MARK, PART3, TASKS, Task};

/// What the student and the instructor are both told if Part 3 has failed.
const NO_PICTURE: &str = "Part 3 gave no picture.";

/// What came of one test.
#[derive(Clone)]
pub struct Outcome {
    pub test: String,
    /// What the test said, if it failed.
    pub failure: Option<String>,
}

/// The mark for one task.
pub struct Mark {
    pub task: &'static Task,
    pub score: usize,
    /// The tests that were run. There are none if the task's file is not marked.
    outcomes: Vec<Outcome>,
    /// How many tests passed and what each of the others said, or why none was run.
    pub words: String,
}

/// All that came of one hand-in.
pub struct Marked {
    pub marks: Vec<Mark>,
    pub picture: Picture,
    /// Sentences about what the instructor must look into.
    pub notes: Vec<String>,
}

/// What is said of a test or a picture that was still under way when the hand-in's time ran out.
pub fn out_of_time() -> String {
    let seconds = HAND_IN_TIME.as_secs();
    format!("The whole hand-in had used up its {seconds} seconds, so this was stopped.")
}

impl Mark {
    /// The mark for `task`, from the outcomes of `all` the tests that were run on `hand_in`.
    fn new(task: &'static Task, hand_in: &HandIn, all: &[Outcome]) -> Self {
        let mut outcomes = all.to_vec();
        outcomes.retain(|outcome| outcome.test.starts_with(task.tests));
        let passed = outcomes.iter().filter(|it| it.failure.is_none()).count();
        let words = match hand_in.get(task.file) {
            Ok(_) => {
                let count = format!("{passed} of {} tests passed.\n", outcomes.len());
                count + &failures_in_words(&outcomes, all)
            }
            Err(why) => format!("{why}\n"),
        };
        Self {
            task,
            score: FULL_MARK * passed / outcomes.len().max(1),
            outcomes,
            words,
        }
    }
}

impl Marked {
    /// Works out the marks and the notes for `hand_in`.
    pub fn new(hand_in: &HandIn, outcomes: &[Outcome], picture: Picture) -> Self {
        let mark = |task| Mark::new(task, hand_in, outcomes);
        let mut marked = Self {
            marks: TASKS.iter().map(mark).collect(),
            picture,
            notes: Vec::new(),
        };
        for note in marked.all_notes(hand_in) {
            if !marked.notes.contains(&note) {
                marked.notes.push(note);
            }
        }
        marked
    }

    /// The sum of the marks.
    pub fn total(&self) -> usize {
        self.marks.iter().map(|mark| mark.score).sum()
    }

    /// Whether it has full marks and a picture.
    pub fn is_faultless(&self) -> bool {
        self.total() == TASKS.len() * FULL_MARK && self.picture.png.is_some()
    }

    /// The total, the notes and what came of Part 3.
    pub fn summary(&self) -> String {
        let most = TASKS.len() * FULL_MARK;
        let mut text = format!("Total: {} of {most}\n", self.total());
        for note in &self.notes {
            let _ = writeln!(text, "{note}");
        }
        let picture = match self.picture.png {
            Some(_) => format!("Part 3 is marked by eye, from {PICTURE}."),
            None => NO_PICTURE.to_owned(),
        };
        let part3 = format!("{picture}\n{}", self.picture.words);
        format!("{text}\n{}\n", part3.trim_end())
    }

    /// The text of `feedback.txt`.
    pub fn feedback(&self) -> String {
        let mut text = self.summary() + "\n";
        for Mark { task, score, .. } in &self.marks {
            let _ = writeln!(text, "{:<22}{score:>2} of {FULL_MARK}", task.name);
        }
        for mark in self.marks.iter().filter(|mark| mark.score < FULL_MARK) {
            let _ = write!(text, "\n==== {} ====\n{}", mark.task.name, mark.words);
        }
        text
    }

    /// Every note, in the order of the files. Some come more than once.
    fn all_notes(&self, hand_in: &HandIn) -> Vec<String> {
        let mut notes = Vec::new();
        for file in FILES {
            let chosen = match hand_in.get(file) {
                Ok(chosen) => chosen,
                Err(why) => {
                    notes.push(why.clone());
                    continue;
                }
            };
            let mut marks = self.marks.iter().filter(|mark| mark.task.file == file);
            for mark in marks.clone() {
                for failure in mark.outcomes.iter().filter_map(|it| it.failure.as_ref()) {
                    notes.extend(note_on(mark.task.name, failure));
                }
            }
            // The other copy may be the real answer, unless this one has full marks.
            if file == PART3 || marks.any(|mark| mark.score < FULL_MARK) {
                notes.extend(chosen.rival.clone());
            }
        }
        if hand_in.get(PART3).is_ok() && self.picture.png.is_none() {
            let note = note_on("part3", &self.picture.words);
            notes.push(note.unwrap_or(NO_PICTURE.to_owned()));
        }
        notes.extend(hand_in.notes.iter().cloned());
        notes
    }
}

/// What each failed test among `outcomes` said. What an earlier one of `all` said is not repeated.
fn failures_in_words(outcomes: &[Outcome], all: &[Outcome]) -> String {
    let mut text = String::new();
    for outcome in outcomes {
        let Some(failure) = &outcome.failure else {
            continue;
        };
        let first = all.iter().find(|other| other.failure == outcome.failure);
        let words = match first.filter(|first| first.test != outcome.test) {
            Some(first) => format!("The same as for {}", first.test),
            None => failure.trim_end().to_owned(),
        };
        let _ = writeln!(text, "\nFailed: {}\n{words}", outcome.test);
    }
    text
}

/// A note, if this `failure` of the task with this `name` is that code was not built, or was stopped.
fn note_on(name: &str, failure: &str) -> Option<String> {
    let stops = [
        Stop::Stalled.to_string(),
        Stop::TooSlow.to_string(),
        Stop::Flooded.to_string(),
        stop::out_of_memory(),
        compiler::too_slow(),
        out_of_time(),
    ];
    if let Some(stop) = stops.iter().find(|stop| failure.contains(*stop)) {
        return Some(format!("{name}: {stop}"));
    }
    let heading = failure.lines().next()?;
    let is_not_built = heading.ends_with(DOES_NOT_BUILD);
    is_not_built.then(|| heading.replace('`', ""))
}
