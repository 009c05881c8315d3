//! How a program ends: a line on standard error, and an exit status.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use tictactoe_module::{InputError, MoveError};

/// The exit status for a bad flag, as clap has it.
const BAD_USAGE: u8 = 2;

/// Why a program cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The terminal could not be read or written.
    #[error(transparent)]
    Terminal(#[from] InputError),
    /// The rules refused a move that had been checked.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The window or its picture could not be made.
    #[cfg(feature = "window")]
    #[error(transparent)]
    Window(#[from] crate::window::Fault),
}

/// Reads go through the library's console, so a bare I/O error is a failed write.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Terminal(InputError::Write(error))
    }
}

/// Reports `result` and `way_on`, which tells how to resume an unfinished game, in one line.
pub fn conclude(result: Result<(), Failure>, way_on: Option<String>) -> ExitCode {
    let Err(failure) = result else {
        if let Some(way_on) = way_on {
            report(&way_on);
        }
        return ExitCode::SUCCESS;
    };
    if let Failure::Terminal(error) = &failure {
        if matches!(error, InputError::Write(error) if error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        if io::stdout().is_terminal() && io::stderr().is_terminal() {
            // The cursor is still at the end of a question.
            report("");
        }
    }
    let way_on = way_on
        .map(|way_on| format!(". {way_on}"))
        .unwrap_or_default();
    report(&format!("error: {failure}{way_on}"));
    ExitCode::FAILURE
}

/// Prints what clap has to say instead of running: the help, the version or a bad flag.
pub fn conclude_without_running(message: &clap::Error) -> ExitCode {
    let printed = message.print();
    if message.use_stderr() {
        ExitCode::from(BAD_USAGE)
    } else {
        conclude(printed.map_err(Failure::from), None)
    }
}

/// Writes a line to standard error. If that fails too, there is nobody left to tell.
fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
