//! The ways in which a student's code stops, and what they are told about each.

use std::fmt;
use std::process::ExitStatus;

use super::limits::{MEGABYTE, MOST_MEMORY, MOST_PRINTED, STEP_TIME, TEST_TIME};
use super::report::excerpt;

/// What Rust writes to standard error when the stack overflows.
const STACK_OVERFLOW: &str = "has overflowed its stack";

/// Why there is nothing more to read.
pub enum Stop {
    /// The function that was called has returned this.
    Returned(String),
    /// The process has ended, and this is the last that it wrote to standard error.
    Ended(ExitStatus, String),
    /// The step has used up [`STEP_TIME`].
    Stalled,
    /// The test has used up [`TEST_TIME`].
    TooSlow,
    /// The step has printed over [`MOST_PRINTED`].
    Flooded,
}

impl Stop {
    /// Whether the process ended with status 0.
    pub fn is_a_success(&self) -> bool {
        matches!(self, Self::Ended(status, _) if status.success())
    }

    /// Whether the process chose to end, or panicked, with a status other than 0.
    pub fn is_a_failing_status(&self) -> bool {
        let Self::Ended(status, _) = self else {
            return false;
        };
        chosen_code(*status).is_some_and(|code| code != 0)
    }
}

/// A sentence that says what was seen.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = STEP_TIME.as_secs();
        let test = TEST_TIME.as_secs();
        let megabytes = MOST_PRINTED / MEGABYTE;
        let sentence = match self {
            Self::Returned(value) if value.is_empty() => "It returned.".to_owned(),
            Self::Returned(value) => format!("It returned:{}", excerpt(value)),
            Self::Ended(status, errors) => how_it_ended(*status, errors),
            Self::Stalled => format!("It got no further in {step} seconds, and was stopped."),
            Self::TooSlow => {
                format!("It took over {test} seconds in all for one test, and was stopped.")
            }
            Self::Flooded => format!("It printed over {megabytes} MB, and was stopped."),
        };
        f.write_str(&sentence)
    }
}

/// What a student is told if their code could not get the memory that it asked for.
pub fn out_of_memory() -> String {
    if !cfg!(target_os = "linux") {
        return "It ran out of memory.".to_owned();
    }
    let megabytes = MOST_MEMORY / MEGABYTE;
    format!("It ran out of memory, and was stopped. The marking allows {megabytes} MB.")
}

/// The exit status that a process chose, or `None` if it crashed or the system stopped it.
fn chosen_code(status: ExitStatus) -> Option<i32> {
    // Windows gives a status even to a crash, such as an abort. In hexadecimal, it starts with C000.
    let is_a_crash = |code: &i32| format!("{code:08X}").starts_with("C000");
    status.code().filter(|code| !is_a_crash(code))
}

/// Says why a process ended, from its `status` and the `errors` that it wrote.
fn how_it_ended(status: ExitStatus, errors: &str) -> String {
    if errors.contains(STACK_OVERFLOW) {
        return "It overflowed the stack: too many calls were under way at once, or their \
                variables were too large."
            .to_owned();
    }
    if errors.contains("memory allocation of") {
        return out_of_memory();
    }
    if let Some((_, panic)) = errors.rsplit_once("panicked at ") {
        let panic = panic.split("note: run with").next().unwrap_or(panic);
        return format!("It panicked at:{}", excerpt(panic));
    }
    let ending = match chosen_code(status) {
        Some(code) => format!("It ended the program, with exit status {code}."),
        None => format!("The system stopped it ({status})."),
    };
    if errors.is_empty() {
        return ending;
    }
    format!("{ending} On standard error it wrote:{}", excerpt(errors))
}
