//! The ways in which a student's code stops, and what they are told about each.

use std::fmt;
use std::process::ExitStatus;

use super::failure::{Failure, Kind};
use super::limits::{
    MEGABYTE, MOST_MEMORY, MOST_MEMORY_IN_PART3, MOST_PRINTED, STEP_TIME, TEST_TIME,
};
use super::paths::with_slashes;
use super::report::excerpt;

/// What Rust writes to standard error when the stack overflows.
const STACK_OVERFLOW: &str = "has overflowed its stack";

/// What it writes there when it cannot get more memory.
const NO_MEMORY: &str = "memory allocation of";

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
    /// The failure of a test in which the code stopped in this way. `words` are for the student.
    pub fn failure(&self, words: String) -> Failure {
        let kind = match self {
            Self::Returned(_) => Kind::Wrong,
            Self::Ended(status, _) if is_the_machines_doing(*status) => {
                return Failure::unclear(format!("The system stopped the code ({status})."));
            }
            Self::Ended(_, errors) if errors.contains(NO_MEMORY) => Kind::PastALimit,
            Self::Ended(..) => Kind::Ended,
            Self::Stalled | Self::Flooded => Kind::PastALimit,
            Self::TooSlow => Kind::TooSlow,
        };
        let has_a_note = matches!(kind, Kind::PastALimit | Kind::TooSlow);
        let notes = Vec::from_iter(has_a_note.then(|| self.to_string()));
        Failure { kind, words, notes }
    }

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
fn out_of_memory() -> String {
    if !cfg!(target_os = "linux") {
        return "It ran out of memory.".to_owned();
    }
    let usual = MOST_MEMORY / MEGABYTE;
    let in_part3 = MOST_MEMORY_IN_PART3 / MEGABYTE;
    format!(
        "It ran out of memory, and was stopped. \
         The marking allows {usual} MB, or {in_part3} MB in Part 3."
    )
}

/// The exit status that a process chose, or `None` if it crashed or the system stopped it.
fn chosen_code(status: ExitStatus) -> Option<i32> {
    // Windows gives a status even to a crash, such as an abort. In hexadecimal, it starts with C000.
    let is_a_crash = |code: &i32| format!("{code:08X}").starts_with("C000");
    status.code().filter(|code| !is_a_crash(code))
}

/// Whether a process with this `status` was killed from outside, or could not be started.
#[cfg(unix)]
fn is_the_machines_doing(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    /// The signals that code brings on itself, by a crash.
    const ITS_OWN: [Signal; 4] = [Signal::ABORT, Signal::SEGV, Signal::ILL, Signal::TRAP];

    let is_from_outside = |number| !ITS_OWN.iter().any(|own| own.as_raw() == number);
    // These two statuses say that a program could not be loaded.
    status.signal().is_some_and(is_from_outside) || matches!(status.code(), Some(126 | 127))
}

/// Whether a process with this `status` was killed from outside, or could not be started.
#[cfg(not(unix))]
fn is_the_machines_doing(status: ExitStatus) -> bool {
    /// The crashes that code brings on itself: an abort, a full stack, a bad address or instruction.
    const ITS_OWN: [&str; 4] = ["C0000409", "C00000FD", "C0000005", "C000001D"];

    let code = format!("{:08X}", status.code().unwrap_or_default());
    chosen_code(status).is_none() && !ITS_OWN.contains(&code.as_str())
}

/// Says why a process ended, from its `status` and the `errors` that it wrote.
fn how_it_ended(status: ExitStatus, errors: &str) -> String {
    // Under Landlock, Rust cannot look up where its stack ends, so it crashes with no message.
    // Nothing else gives safe code that signal.
    if errors.contains(STACK_OVERFLOW) || status.to_string().contains("SIGSEGV") {
        return "It overflowed the stack: too many calls were under way at once, or their \
                variables were too large."
            .to_owned();
    }
    if errors.contains(NO_MEMORY) {
        return out_of_memory();
    }
    if let Some((_, panic)) = errors.rsplit_once("panicked at ") {
        let panic = panic.split("note: run with").next().unwrap_or(panic);
        let (place, message) = panic.split_once('\n').unwrap_or((panic, ""));
        let panic = format!("{}\n{message}", with_slashes(place));
        return format!("It panicked at:{}", excerpt(&panic));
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
