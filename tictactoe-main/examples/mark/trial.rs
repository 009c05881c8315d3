//! One run of the students' own tests, on a project that holds some of a student's files.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::hand_in::HandIn;
use crate::machine::{Machine, Suite};
use crate::marked::{Outcome, out_of_time};
use crate::marking::cargo::read_back;
use crate::marking::folders::{self, CODE_VARIABLE, REPORTS_VARIABLE, SCRATCH_VARIABLE};
use crate::marking::group::Group;
use crate::privacy;
use crate::scheme::{LIBRARY_FILES, TASKS};

/// What the trials of one hand-in share.
pub struct Bench<'a> {
    pub hand_in: &'a HandIn,
    pub machine: &'a Machine,
    /// A folder that is this hand-in's alone.
    pub scratch: &'a Path,
    /// Whether to give up, because the hand-in's time is over or the run has been interrupted.
    pub is_cancelled: &'a AtomicBool,
}

impl Bench<'_> {
    /// Runs the tests in `suite` of the `marked` files.
    ///
    /// The project has the student's copies of those and of the `other` files, and the model's of
    /// the rest of the library. A file that the student lacks is left to the model, and not marked.
    pub fn run(&self, suite: &Suite, marked: &[&str], other: &[&str]) -> io::Result<Vec<Outcome>> {
        let is_handed_in = |file: &str| self.hand_in.get(file).is_ok();
        let mut tests = Vec::new();
        for task in &TASKS {
            if marked.contains(&task.file) && is_handed_in(task.file) {
                tests.extend(suite.tests.iter().filter(|it| it.starts_with(task.tests)));
            }
        }
        if tests.is_empty() {
            return Ok(Vec::new());
        }

        let folder = tempfile::tempdir_in(self.scratch)?;
        let stand_ins = self.write_project(&[marked, other].concat(), folder.path())?;
        let printed = self.run_tests(suite, &tests, folder.path())?;
        let mut outcomes = Vec::new();
        for test in tests {
            let failure = self.failure_of(test, &printed, folder.path())?;
            outcomes.push(Outcome {
                test: test.clone(),
                failure: failure.map(|text| privacy::clean(&text, &stand_ins, self.scratch)),
            });
        }
        Ok(outcomes)
    }

    /// Writes the library to `folder`, with the student's `files`. Returns those that are the model's.
    fn write_project(&self, files: &[&str], folder: &Path) -> io::Result<Vec<&'static str>> {
        let mut sources = BTreeMap::from_iter(self.machine.model_library.clone());
        let mut stand_ins = LIBRARY_FILES.to_vec();
        for &file in files {
            if let Ok(chosen) = self.hand_in.get(file) {
                sources.insert(file.to_owned(), chosen.bytes.clone());
                stand_ins.retain(|&it| it != file);
            }
        }
        folders::write_sources(&Vec::from_iter(sources), folder)?;
        Ok(stand_ins)
    }

    /// Runs these `tests` on the project in `folder`, and returns what the test runner printed.
    fn run_tests(&self, suite: &Suite, tests: &[&String], folder: &Path) -> io::Result<String> {
        let mut printed = tempfile::tempfile_in(folder)?;
        let mut command = Command::new(&suite.program);
        command
            .args(tests)
            .args(["--exact", "--color=never"])
            // If the code is stuck, all its tests wait at once, and not one after another.
            .arg(format!("--test-threads={}", tests.len()))
            .env(CODE_VARIABLE, folder)
            .env(REPORTS_VARIABLE, folder)
            .env(SCRATCH_VARIABLE, self.scratch)
            .env("CARGO_MANIFEST_DIR", folders::this_crate())
            .env("TMPDIR", self.scratch)
            .env("RUST_BACKTRACE", "0")
            .env_remove("RUST_TEST_NOCAPTURE")
            .stdin(Stdio::null())
            .stdout(printed.try_clone()?)
            .stderr(printed.try_clone()?);
        Group::start(&mut command)?.wait(Duration::MAX, self.is_cancelled)?;
        read_back(&mut printed)
    }

    /// Why `test` failed, or `None` if the runner has `printed` that it passed.
    fn failure_of(&self, test: &str, printed: &str, reports: &Path) -> io::Result<Option<String>> {
        let passed = format!("test {test} ... ok");
        match fs::read_to_string(folders::report_of(test, reports)) {
            Ok(report) if !report.is_empty() => Ok(Some(report)),
            _ if printed.lines().any(|line| line == passed) => Ok(None),
            _ if self.is_cancelled.load(Ordering::SeqCst) => Ok(Some(out_of_time())),
            _ => {
                // The test found no fault in the code, so it must have met one of its own.
                let mut from_the_panic = printed.lines().skip_while(|it| !it.contains("panicked"));
                let cause = from_the_panic.nth(1).unwrap_or("it gave no reason");
                Err(io::Error::other(format!("{test} could not run: {cause}")))
            }
        }
    }
}
