//! The terminal program: arguments in, then a game, a lesson or an analysis, then an exit status.

mod analysis;
mod args;
mod conversation;
mod frontend;
mod learn;
mod pager;
mod review;
mod streams;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use tictactoe_module::Console;

use self::args::{Job, Request};
use self::conversation::Conversation;
use self::frontend::Terminal;
pub use self::streams::Streams;
use crate::cli::ctrl_c::CtrlC;
use crate::cli::exit::{BAD_USAGE, conclude, conclude_without_running, is_closed_pipe};
use crate::cli::resume::ResumeLine;
use crate::frontend::Failure;
use crate::series::Series;
use crate::session;
use crate::wording::rules;

/// The body of the `tictactoe-main` program. It is public only so that the program can call it.
pub fn main() -> ExitCode {
    Streams::with_standard(|streams| run(std::env::args_os().collect(), streams))
}

/// Does what `args` ask for.
pub fn run(args: Vec<OsString>, streams: Streams) -> ExitCode {
    match args::parse(args) {
        Ok(request) => carry_out(request, streams),
        Err(message) => {
            let is_coloured = if message.use_stderr() {
                streams.takes_colour.errors
            } else {
                streams.takes_colour.output
            };
            conclude_without_running(&message, is_coloured, streams.output, streams.errors)
        }
    }
}

/// Plays one game of the minimal dialogue, whatever the process's arguments are.
pub fn play_minimal() -> ExitCode {
    Streams::with_standard(|mut streams| {
        // This runs inside someone else's program, which may have its own use for Ctrl-C.
        streams.handles_ctrl_c = false;
        carry_out(Request::minimal_game(), streams)
    })
}

/// Does the job in `request`, and reports how it ended.
fn carry_out(request: Request, streams: Streams) -> ExitCode {
    let resume = ResumeLine::keeping(request.kept_flags);
    let ctrl_c = if streams.handles_ctrl_c {
        let resume = resume.clone();
        CtrlC::catch(move || resume.take())
    } else {
        None
    };
    let talk = Conversation {
        console: Console::new(streams.input, streams.output),
        style: request.style,
        is_coloured: request.colour.unwrap_or(streams.takes_colour.output),
        is_interactive: streams.is_interactive,
    };
    let result = do_job(request.job, talk, &resume, streams.errors);
    if let Some(ctrl_c) = ctrl_c {
        ctrl_c.wait_if_pressed();
    }
    match &result {
        Ok(status) if *status != ExitCode::SUCCESS => return *status,
        Err(failure) if is_closed_pipe(failure) => return ExitCode::SUCCESS,
        Err(_) if streams.is_interactive => {
            // The cursor is still at the end of a question, so the error needs a new line.
            let _ = writeln!(streams.errors);
        }
        _ => {}
    }
    conclude(result.map(|_| ()), resume.take(), streams.errors)
}

/// Does `job`, and returns the exit status that it has earned.
fn do_job(
    job: Job,
    mut talk: Conversation,
    resume: &ResumeLine,
    errors: &mut dyn Write,
) -> Result<ExitCode, Failure> {
    match job {
        Job::Play(mut settings, options) => {
            settings.is_coloured = talk.is_coloured;
            let mut terminal = Terminal::new(talk, options, resume.clone());
            session::start(&mut terminal, &mut Series::new(settings))?;
        }
        Job::Learn(course) => course.run(talk, resume)?,
        Job::ShowRules => talk.line(&rules::card()).and_then(|()| talk.flush())?,
        Job::Analyze(analysis) => analysis.write(&mut talk)?,
        Job::AnalyzeEachLine(locations) => {
            let bad_lines = analysis::each_line(&mut talk, locations, errors)?;
            if bad_lines > 0 {
                return Ok(ExitCode::from(BAD_USAGE));
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
