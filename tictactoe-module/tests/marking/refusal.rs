//! Why a build gave no program: an error in the source, or trouble with the machine.

use std::io::{self, BufRead};
use std::process::ExitStatus;

use serde_json::Value;

use super::failure::{Failure, Kind};
use super::paths::{with_slashes, without_folders};
use super::report::excerpt_up_to;
use super::supplied;

/// The most bytes of the compiler's errors that are shown.
const LONGEST_ERRORS: usize = 2_000;

/// The most characters that are shown of any other trouble.
const LONGEST_TROUBLE: usize = 300;

/// What the compiler puts before the path of a file that it is about to quote.
pub const ARROWS: [&str; 2] = ["--> ", "::: "];

/// The errors which say that a crate is damaged, or was built by another version of the compiler.
const ABOUT_A_CRATE: [&str; 2] = ["E0786", "E0514"];

/// The error which says that the code uses something that is not yet part of Rust.
const UNSTABLE_FEATURE: &str = "E0658";

/// Why there is no program.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The compiler found these errors in the source.
    Errors(String),
    /// This went wrong instead, such as a full disk. It may not happen again.
    Trouble(String),
}

impl Refusal {
    /// Reads the `messages` of a compiler that has failed with this `status`. Each is a line of JSON.
    pub fn read(messages: impl BufRead, status: ExitStatus) -> Self {
        let mut errors = String::new();
        let mut trouble = None;
        for line in messages.lines().map_while(Result::ok) {
            let message: Value = serde_json::from_str(&line).unwrap_or_default();
            if ABOUT_A_CRATE
                .iter()
                .any(|it| message["code"]["code"] == *it)
            {
                return Self::of_a_damaged_crate(&shown_form_of(&message));
            }
            if is_about_the_source(&message) {
                errors += &shown_form_of(&message);
            } else if trouble.is_none() && !line.trim().is_empty() {
                trouble = Some(cause_in(&message).unwrap_or(line));
            }
            // The compiler goes on to use such a feature, and one can piece a forbidden word together.
            if errors.len() > LONGEST_ERRORS || message["code"]["code"] == UNSTABLE_FEATURE {
                break;
            }
        }
        if !errors.is_empty() {
            return Self::Errors(errors);
        }
        Self::Trouble(trouble.unwrap_or(format!("the compiler gave no reason ({status})")))
    }

    /// The trouble if the compiler gives these `errors` about a crate that was built earlier.
    pub fn of_a_damaged_crate(errors: &str) -> Self {
        let heading = errors.lines().next().unwrap_or_default();
        Self::Trouble(format!(
            "a crate that was built earlier can no longer be used, so run `cargo clean`. \
             The compiler said: {heading}"
        ))
    }

    /// The failure of a test that needs `what` to be built.
    pub fn of(&self, what: &str) -> Failure {
        let plain = what.replace('`', "");
        match self {
            Self::Errors(errors) => {
                let errors = excerpt_up_to(LONGEST_ERRORS, errors);
                Failure {
                    kind: Kind::NotBuilt,
                    words: format!("{what} does not build.{errors}{}", supplied::warning()),
                    notes: vec![format!("{plain} does not build.")],
                }
            }
            Self::Trouble(cause) => {
                let words: Vec<_> = cause.split_whitespace().collect();
                let cause = without_folders(&words.join(" "));
                let cause: String = cause.chars().take(LONGEST_TROUBLE).collect();
                Failure::unclear(format!("The building did not finish: {cause}."))
            }
        }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Trouble(error.to_string())
    }
}

/// Whether `message` is an error that has a place in the source, or a number such as E0425.
fn is_about_the_source(message: &Value) -> bool {
    let has_a_place = message["spans"][0].is_object();
    message["level"] == "error" && (has_a_place || message["code"].is_object())
}

/// `message` as the compiler would show it to a person.
fn shown_form_of(message: &Value) -> String {
    let mut shown = String::new();
    let text = message["rendered"].as_str().unwrap_or_default();
    for line in text.split_inclusive('\n') {
        if ARROWS.iter().any(|it| line.trim_start().starts_with(it)) {
            shown += &with_slashes(line);
        } else {
            shown += line;
        }
    }
    shown
}

/// The heading of `message`, and its last note. An earlier note has the linker's long command line.
fn cause_in(message: &Value) -> Option<String> {
    let heading = message["message"].as_str()?;
    let notes = message["children"].as_array()?;
    let last_note = notes.last().and_then(|note| note["message"].as_str());
    Some(last_note.map_or(heading.to_owned(), |note| format!("{heading}: {note}")))
}
