//! Marking the model answer first. If that loses a mark on this computer, no mark can be trusted.

use std::{env, io};

use crate::hand_in::HandIn;
use crate::marking::compiler::Crate;
use crate::marking::confine::Confinement;
use crate::marking::limits::MOST_MEMORY;
use crate::marking::process::Process;
use crate::prebuilt::Prebuilt;
use crate::student;

/// Fails unless the model answer gets full marks and a picture.
pub fn run(prebuilt: &Prebuilt) -> io::Result<()> {
    let marked = student::mark(&HandIn::of_the_model()?, prebuilt)?;
    if marked.is_faultless() {
        return Ok(());
    }
    let details = if does_landlock_stop_any_program() {
        "Landlock stops even an empty program there, as it does on a Windows disk under WSL. \
         Set TMPDIR to a folder on another disk, and run `mark` again."
            .to_owned()
    } else {
        let (note, feedback) = (marked.note(), marked.feedback());
        format!("{note}\nThis is its feedback:\n\n{}", feedback.trim_end())
    };
    Err(io::Error::other(format!(
        "the model answer did not get 100 and a picture, so nobody was marked. \
         It was built and run in {}. {details}",
        env::temp_dir().display()
    )))
}

/// Whether an empty program in the temporary folder runs, but not under Landlock.
fn does_landlock_stop_any_program() -> bool {
    let Ok(scratch) = tempfile::tempdir() else {
        return false;
    };
    let empty = Crate::of_one_file("empty", "empty.rs", "fn main() {}");
    let Ok(program) = empty.program(scratch.path()) else {
        return false;
    };
    let runs = |uses_landlock| {
        let confinement = Confinement {
            memory: MOST_MEMORY,
            uses_landlock,
        };
        let process = Process::start(&program, &[], confinement);
        process.is_ok_and(|mut it| it.read_all().is_a_success())
    };
    let [runs_freely, runs_under_landlock] = [false, true].map(runs);
    runs_freely && !runs_under_landlock
}
