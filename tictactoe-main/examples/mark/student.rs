//! Marking one hand-in, so that a fault in one file costs only that file's marks.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use crate::hand_in::HandIn;
use crate::machine::{self, Machine};
use crate::marked::{Marked, Outcome};
use crate::marking::compiler::DOES_NOT_BUILD;
use crate::marking::folders::name_of;
use crate::marking::library::THE_LIBRARY;
use crate::marking::limits::{self, HAND_IN_TIME};
use crate::picture::Picture;
use crate::scheme::{LIBRARY_FILES, PART1, PART2};
use crate::trial::Bench;

/// How long to sleep before looking again whether the marking is done.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// Marks the hand-in in `folder`.
///
/// The inner error leaves only this student unmarked. The outer one stops the class: the machine
/// does not work, or the run `is_interrupted`.
pub fn mark(
    folder: &Path,
    machine: &Machine,
    is_interrupted: &AtomicBool,
) -> io::Result<io::Result<Marked>> {
    let scratch = machine::scratch()?;
    let bench = Bench {
        hand_in: &HandIn::read(folder),
        machine,
        scratch: scratch.path(),
        is_cancelled: &AtomicBool::new(false),
    };
    let marked = thread::scope(|scope| {
        let marking = scope.spawn(|| mark_each_part(&bench));
        let mut waited = Duration::ZERO;
        while !marking.is_finished() {
            if waited >= HAND_IN_TIME || is_interrupted.load(Ordering::SeqCst) {
                bench.is_cancelled.store(true, Ordering::SeqCst);
            }
            waited += limits::sleep(BETWEEN_LOOKS);
        }
        result_of(marking)
    });

    if is_interrupted.load(Ordering::SeqCst) {
        return Err(ErrorKind::Interrupted.into());
    }
    // A full disk fails a build just as a typo does, so no mark is lost until that is ruled out.
    if !marked.as_ref().is_ok_and(Marked::is_faultless) {
        machine::check(scratch.path(), is_interrupted)?;
    }
    Ok(marked)
}

/// Marks the three parts at the same time.
fn mark_each_part(bench: &Bench) -> io::Result<Marked> {
    let program_tests = &bench.machine.program_tests;
    thread::scope(|scope| {
        let part1 = scope.spawn(|| bench.run(program_tests, &[PART1], &[]));
        let part3 = scope.spawn(|| Picture::take(bench));

        let (library, is_library_right) = mark_library(bench)?;
        let own_library: &[_] = if is_library_right {
            &LIBRARY_FILES
        } else {
            &[]
        };
        let part2 = bench.run(program_tests, &[PART2], own_library)?;

        let outcomes = [result_of(part1)?, library, part2].concat();
        let picture = result_of(part3)?;
        Ok(Marked::new(bench.hand_in, &outcomes, picture))
    })
}

/// Marks the library's files, and says whether together they earn full marks.
fn mark_library(bench: &Bench) -> io::Result<(Vec<Outcome>, bool)> {
    let together = bench.run(&bench.machine.library_tests, &LIBRARY_FILES, &[])?;
    let heading = format!("{THE_LIBRARY} {DOES_NOT_BUILD}");
    let mut failures = together.iter().filter_map(|it| it.failure.as_ref());
    if !failures.any(|failure| failure.starts_with(&heading)) {
        let is_whole = LIBRARY_FILES.iter().all(|it| bench.hand_in.get(it).is_ok());
        let is_right = is_whole && together.iter().all(|it| it.failure.is_none());
        return Ok((together, is_right));
    }

    let mut outcomes = Vec::new();
    thread::scope(|scope| {
        for trial in LIBRARY_FILES.map(|file| scope.spawn(move || mark_alone(bench, file))) {
            outcomes.extend(result_of(trial)?);
        }
        Ok((outcomes, false))
    })
}

/// Marks one `file` of the library among the model's other two.
fn mark_alone(bench: &Bench, file: &str) -> io::Result<Vec<Outcome>> {
    let mut outcomes = bench.run(&bench.machine.library_tests, &[file], &[])?;
    for failure in outcomes.iter_mut().filter_map(|it| it.failure.as_mut()) {
        if let Some(rest) = failure.strip_prefix(THE_LIBRARY) {
            *failure = format!("`{}`{rest}", name_of(file));
        }
    }
    Ok(outcomes)
}

/// Waits for what a `thread` returns. If it has panicked, that is an error.
fn result_of<T>(thread: ScopedJoinHandle<io::Result<T>>) -> io::Result<T> {
    let panicked = |_| io::Error::other("the marking panicked");
    thread.join().map_err(panicked)?
}
