//! How a program ends: a line on standard error, and an exit status.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use tictactoe_module::InputError;

use crate::frontend::Failure;
use crate::wording::ending;

/// The exit status for a bad flag, as clap has it, or for a bad position.
pub const BAD_USAGE: u8 = 2;

/// Reports any error in `result`, and any `resume` line, together in one line.
pub fn conclude(
    result: Result<(), impl Display>,
    resume: Option<String>,
    errors: impl Write,
) -> ExitCode {
    let (line, status) = match result {
        Ok(()) => (resume, ExitCode::SUCCESS),
        Err(error) => (
            Some(ending::error(&error, resume.as_deref())),
            ExitCode::FAILURE,
        ),
    };
    if let Some(line) = line {
        tell(&line, errors);
    }
    status
}

/// Writes `line` to `errors`. If that fails, there is nowhere to report it.
pub fn tell(line: &str, mut errors: impl Write) {
    let _ = writeln!(errors, "{line}").and_then(|()| errors.flush());
}

/// Whether `failure` is only that the reader has gone, as `head` does. That needs no report.
pub fn is_closed_pipe(failure: &Failure) -> bool {
    let Failure::Terminal(InputError::Write(error)) = failure else {
        return false;
    };
    error.kind() == ErrorKind::BrokenPipe
}

/// Writes what clap has to say instead of running: the help, the version or a bad flag.
pub fn conclude_without_running(
    message: &clap::Error,
    is_coloured: bool,
    mut output: impl Write,
    mut errors: impl Write,
) -> ExitCode {
    let text = if is_coloured {
        message.render().ansi().to_string()
    } else {
        message.render().to_string()
    };
    if message.use_stderr() {
        let _ = write!(errors, "{text}").and_then(|()| errors.flush());
        return ExitCode::from(BAD_USAGE);
    }
    match write!(output, "{text}")
        .and_then(|()| output.flush())
        .map_err(Failure::from)
    {
        Err(failure) if is_closed_pipe(&failure) => ExitCode::SUCCESS,
        result => conclude(result, None, errors),
    }
}
