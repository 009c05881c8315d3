//! Marks a class: a folder of hand-ins goes in, and a table of marks comes out.
//!
//! ```sh
//! cargo run --example mark -- CLASS RESULTS
//! ```
//!
//! | Files | Job |
//! | --- | --- |
//! | `scheme`, `prebuilt` | The ten marks, and the tests behind each, which are built once |
//! | `tries` | Tells a student's fault from the machine's |
//! | `names`, `sites`, `download` | Read the names of files, as people and course sites make them |
//! | `notes`, `unread` | Say what was not read, and what to do about it |
//! | `zipped`, `supplied`, `hidden_code`, `contents` | Look through folders and zips |
//! | `uploads`, `class_checks`, `class` | Find the students, or refuse the class |
//! | `copies`, `hand_in` | Choose each one's six files |
//! | `job`, `privacy`, `library`, `stand_in`, `trial`, `picture` | Choose what is built together, run the tests, and draw Part 3 |
//! | `helpers`, `grade`, `models_files`, `marked`, `student` | Make marks, words and notes of what was seen |
//! | `model_check` | Marks the model answer before anyone else |
//! | `cells`, `results` | Write the files |
//!
//! Each file imports only those that come before it in this table. `tests/` tries the steps that
//! need no compiler.

#[path = "../starter/blanks.rs"]
mod blanks;
mod cells;
mod class;
mod class_checks;
mod contents;
mod copies;
mod download;
mod grade;
mod hand_in;
mod helpers;
mod hidden_code;
mod job;
mod library;
mod marked;
#[path = "../../../tictactoe-module/tests/marking/mod.rs"]
mod marking;
mod model_check;
mod models_files;
mod names;
#[path = "../starter/new_folder.rs"]
mod new_folder;
mod notes;
mod picture;
mod prebuilt;
mod privacy;
mod results;
mod scheme;
mod sites;
mod stand_in;
mod student;
mod supplied;
#[path = "../starter/test_code.rs"]
mod test_code;
#[cfg(test)]
mod tests;
mod trial;
mod tries;
mod unread;
mod uploads;
mod zipped;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use clap::Parser;
use signal_hook::consts::signal;

use crate::class::Class;
use crate::hand_in::HandIn;
use crate::marking::limits::SIGNAL;
use crate::names::printable;
use crate::new_folder::about;
use crate::prebuilt::Prebuilt;
use crate::results::Results;

/// A shell reports a program that a signal has ended with this status plus the signal's number.
const ENDED_BY_A_SIGNAL: u8 = 128;

/// Marks a class: a folder of hand-ins goes in, and a table of marks comes out.
#[derive(Parser)]
#[command(name = "mark")]
struct Args {
    /// A course site's download, unpacked; or a folder or zip for each student; or one hand-in
    class: PathBuf,
    /// Where to write the marks and the feedback. The folder must be new or empty
    results: PathBuf,
}

/// Marks the class that the command line names.
fn main() -> ExitCode {
    let args = Args::parse();
    let Err(error) = catch_signals().and_then(|()| mark(&args)) else {
        return ExitCode::SUCCESS;
    };

    let (words, status) = match u8::try_from(SIGNAL.load(Ordering::SeqCst)) {
        Ok(number @ 1..) => (
            "Stopped. Whoever was finished has their results.".to_owned(),
            ENDED_BY_A_SIGNAL + number,
        ),
        _ => (format!("error: {error}"), 1),
    };
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{words}");
    ExitCode::from(status)
}

/// From now on, Ctrl-C and its like only set [`SIGNAL`], so that we can tidy up.
fn catch_signals() -> io::Result<()> {
    let signals = [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
    ];
    for signal in signals {
        let value = usize::try_from(signal).map_err(io::Error::other)?;
        signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), value)?;
    }
    Ok(())
}

/// Marks each student in turn, and writes their results before it starts on the next.
fn mark(args: &Args) -> io::Result<()> {
    let class = Class::read(&args.class)?;
    let folder = new_folder::check(&args.results)?;
    if folder.starts_with(args.class.canonicalize()?) {
        let why = "the results would be among the hand-ins. Choose a folder outside the class's";
        return Err(io::Error::other(why));
    }
    fs::create_dir_all(&folder).map_err(about(&args.results))?;

    say("Getting ready. The first time, this takes a few minutes.")?;
    let prebuilt = Prebuilt::prepare()?;
    model_check::run(&prebuilt)?;

    let mut results = Results::start(&folder)?;
    let in_all = class.students.len();
    let mut notes = 0;
    let mut unmarked = 0;
    for (done, student) in class.students.iter().enumerate() {
        let left = in_all - done - 1;
        say(&format!(
            "Marking {} ({left} more to go)",
            printable(&student.name)
        ))?;
        let marked = student::mark(&HandIn::read(student), &prebuilt)?;
        notes += usize::from(results.add(&student.name, &marked)?);
        unmarked += usize::from(!marked.is_known());
    }

    for stray in &class.strays {
        say(stray)?;
    }
    let table = args.results.join(results::TABLE);
    say(&format!("The marks are in {}", table.display()))?;
    say(&match notes {
        0 => "No note needs a look.".to_owned(),
        1 => "1 note needs a look.".to_owned(),
        _ => format!("{notes} notes need a look."),
    })?;
    if unmarked > 0 {
        let why =
            format!("{unmarked} of {in_all} could not be marked in full. Their notes say why");
        return Err(io::Error::other(why));
    }
    Ok(())
}

/// Shows a `line` of progress.
fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}").map_err(|error| {
        io::Error::other(format!(
            "stopped, since the output cannot be written: {error}"
        ))
    })
}
