//! What a program did when the entries of a script were typed into it.

use super::script::{Script, entries_in, shown_in};
use crate::marking::cases::these_strings;
use crate::marking::failure::Failure;
use crate::marking::report::{excerpt, list_of};
use crate::marking::stop::Stop;

/// Whether a test has passed, or else why not.
pub type Verdict = Result<(), Failure>;

/// A program that is being marked.
pub trait Runner {
    /// Starts it afresh, and types all the entries of `script`, whatever it says.
    ///
    /// It is an error if the program gets stuck, or if the machine gets in the way.
    fn run(&self, script: Script) -> Result<Run, Failure>;
}

/// All that came of one script.
pub struct Run {
    pub script: Script,
    /// What came on standard output, and the last of what came on standard error.
    pub shown: String,
    pub errors: String,
    pub stop: Stop,
    /// The index of a question that had not been shown when the program waited for its answer.
    pub late_question: Option<usize>,
}

impl Run {
    /// What `get_move` returned, in quotes, if it did return.
    pub fn returned(&self) -> Option<&String> {
        match &self.stop {
            Stop::Returned(value) => Some(value),
            _ => None,
        }
    }

    /// The first of the handout's `sentences` that was shown more often than the script has it.
    pub fn undue<'a>(&self, sentences: &[&'a str]) -> Option<&'a str> {
        let due = shown_in(&self.script.steps);
        let is_undue = |it: &&str| self.shown.matches(it).count() > due.matches(it).count();
        sentences.iter().copied().find(is_undue)
    }

    /// The failure that comes of a `finding` about the whole run.
    pub fn failure(&self, finding: &str) -> Failure {
        self.failure_at(self.script.steps.len(), finding)
    }

    /// The failure of a run that `showed` this, and did not stop as it should when the input ended.
    pub fn failure_at_the_end_of_input(&self, showed: &str) -> Failure {
        let wanted = "Then the input ended, so it should stop with an exit status other than 0";
        let (showed, stop) = (excerpt(showed), &self.stop);
        self.failure(&format!("{wanted}.\nIt showed:{showed}{stop}"))
    }

    /// The failure that comes of a `finding` about the step with this `index`.
    pub fn failure_at(&self, index: usize, finding: &str) -> Failure {
        let call = self.script.call.map_or(String::new(), |(board, player)| {
            let board = these_strings(board);
            format!("`get_move` was given the name {player:?} and {board}")
        });
        let typed = list_of(&entries_in(&self.script.steps[..index]));
        let words = format!("{call}Typed so far: {typed}.\n{finding}");
        if self.stop.is_a_success() {
            return Failure::wrong(words);
        }
        self.stop.failure(words)
    }
}
