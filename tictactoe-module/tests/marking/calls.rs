//! What came of each call of a student's function, in a process that calls it many times.

use super::process::{Process, Stop};
use super::report::{excerpt, fail};

/// The calls of one function, in the order in which they were made.
pub struct Calls {
    pub function: &'static str,
    pub process: Process,
}

/// A call that has returned.
pub struct Call {
    /// What it returned, as text.
    pub value: String,
    /// What it printed on standard output.
    pub printed: String,
}

impl Calls {
    /// Waits for the next call to return, and fails if it does not. `given` says what it was given.
    pub fn next(&mut self, given: impl Fn() -> String) -> Call {
        let stop = self.process.read_all();
        let printed = String::from_utf8_lossy(&self.process.printed).into_owned();
        self.process.printed.clear();
        let finding = match stop {
            Stop::Returned(value) => return Call { value, printed },
            Stop::Flooded => format!("{stop} That began:{}", excerpt(&printed)),
            Stop::Ended(..) | Stop::Stalled => stop.to_string(),
        };
        self.fail(&given(), &format!("It did not return. {finding}"))
    }

    /// Fails, because of `finding`, for the call that was `given` these arguments.
    pub fn fail(&self, given: &str, finding: &str) -> ! {
        fail(&format!("`{}` was given {given}{finding}", self.function))
    }
}
