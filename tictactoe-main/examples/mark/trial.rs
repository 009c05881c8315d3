//! Running the students' own tests on a project that holds some of a student's files.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use crate::job::Job;
use crate::library::Library;
use crate::marking::cargo::read_back;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders::{self, CODE_VARIABLE, REPORTS_VARIABLE, SCRATCH_VARIABLE, Source};
use crate::marking::group::Group;
use crate::marking::limits::is_interrupted;
use crate::prebuilt::Suite;
use crate::scheme::{LIBRARY_FILES, PART1, TASKS, Task};
use crate::stand_in;
use crate::tries::{self, MOST_TRIES, Tries};

/// What came of all the tests of one task.
pub struct Finding {
    pub task: &'static Task,
    /// The library that it was tested with.
    pub library: Library,
    /// How many tests it has, and the name and the failure of each that failed.
    pub tests: usize,
    pub failed: Vec<(String, Failure)>,
    /// What came of trying it again, if it is a `main` for which that was due.
    pub second_try: Option<SecondTry>,
}

/// What came of trying a `main` again, on the model's four functions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecondTry {
    /// The finding is that of the second try.
    Counts,
    /// It failed more tests than at first.
    Worse,
    /// It builds with the student's functions, but not with the model's.
    NotBuilt,
}

impl Finding {
    /// Why each test that failed did so.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.failed.iter().map(|(_, failure)| failure)
    }

    /// Whether a test has failed in this `kind` of way.
    pub fn has(&self, kind: Kind) -> bool {
        self.failures().any(|failure| failure.kind == kind)
    }
}

/// The tests of some tasks, on one library.
pub struct Trial<'a> {
    suite: &'a Suite,
    library: Library,
    /// The project that is tested.
    sources: Vec<Source>,
    tests: Vec<Test<'a>>,
}

/// One test of a trial.
struct Test<'a> {
    name: &'a str,
    task: &'static Task,
    tries: Tries<()>,
}

impl<'a> Trial<'a> {
    /// The tests of `files` on `library`, none of which has been run. The files have one suite.
    pub fn new(files: &[&str], library: Library, job: &Job<'a>) -> Self {
        let suite = if LIBRARY_FILES.contains(&files[0]) {
            &job.prebuilt.library_tests
        } else {
            &job.prebuilt.program_tests
        };
        let mut tests = Vec::new();
        for task in TASKS.iter().filter(|task| files.contains(&task.file)) {
            let names = suite.tests.iter().filter(|it| it.starts_with(task.tests));
            tests.extend(names.map(|name| Test {
                name,
                task,
                tries: Tries::new(),
            }));
        }
        Self {
            suite,
            sources: library.sources_with(files, job),
            library,
            tests,
        }
    }

    /// The tests of the `main` in `file`, on the model's four functions.
    pub fn of_a_main_alone(file: &str, job: &Job<'a>) -> Self {
        let mut trial = Self::new(&[file], Library::the_models(), job);
        trial.tests.retain(|test| test.task.is_a_main());
        if let Some((_, bytes)) = trial.sources.iter_mut().find(|(path, _)| path == PART1) {
            *bytes = stand_in::part1(bytes, &job.prebuilt.model_part1);
        }
        trial
    }

    /// What is found of each task if every test has this `failure` without being run.
    pub fn fail_all(mut self, failure: &Failure) -> Vec<Finding> {
        for test in &mut self.tests {
            test.tries.add(Err(failure.clone()));
        }
        self.findings()
    }

    /// What has been found of each task.
    fn findings(self) -> Vec<Finding> {
        let failure_of = |test: &Test| {
            let failure = test.tries.verdict().err()?;
            Some((test.name.to_owned(), self.library.for_the_student(failure)))
        };
        let finding_of = |tests: &[Test]| Finding {
            task: tests[0].task,
            library: self.library.clone(),
            tests: tests.len(),
            failed: tests.iter().filter_map(failure_of).collect(),
            second_try: None,
        };
        let tasks = self.tests.chunk_by(|one, next| one.task == next.task);
        tasks.map(finding_of).collect()
    }

    /// Runs each test that is not settled and whose tries so far are as `is_due` wants.
    fn run(&mut self, is_due: impl Fn(&Tries<()>) -> bool, job: &Job) {
        let is_due = |test: &Test| !test.tries.is_settled() && is_due(&test.tries);
        let due = self.tests.iter().filter(|test| is_due(test));
        let names: Vec<_> = due.map(|test| test.name).collect();
        if names.is_empty() || is_interrupted() {
            return;
        }
        let results = self.results_of(&names, job).unwrap_or_else(|error| {
            let cause = format!("The tests could not be run: {error}.");
            vec![Err(Failure::unclear(cause)); names.len()]
        });
        let due = self.tests.iter_mut().filter(|test| is_due(test));
        for (test, result) in due.zip(results) {
            test.tries.add(result);
        }
    }

    /// Runs the tests with these `names` once, on a new copy of the project.
    fn results_of(&self, names: &[&str], job: &Job) -> io::Result<Vec<Result<(), Failure>>> {
        let folder = tempfile::tempdir_in(job.scratch)?;
        let folder = folder.path();
        folders::write_sources(&self.sources, folder)?;

        let mut printed = tempfile::tempfile_in(folder)?;
        let mut command = Command::new(&self.suite.program);
        command
            .args(names)
            .args(["--exact", "--color=never"])
            // If the code is stuck, all its tests wait at once, and not one after another.
            .arg(format!("--test-threads={}", names.len()))
            .env(CODE_VARIABLE, folder)
            .env(REPORTS_VARIABLE, folder)
            .env(SCRATCH_VARIABLE, job.scratch)
            .env("CARGO_TARGET_DIR", &job.prebuilt.target)
            .env("CARGO_MANIFEST_DIR", folders::this_crate())
            .env("TMPDIR", job.scratch)
            .env("RUST_BACKTRACE", "0")
            .env_remove("RUST_TEST_NOCAPTURE")
            .stdin(Stdio::null())
            .stdout(printed.try_clone()?)
            .stderr(printed.try_clone()?);
        Group::start(&mut command)?.wait(Duration::MAX)?;

        let printed = read_back(&mut printed)?;
        let results = names.iter().map(|name| result_of(name, &printed, folder));
        Ok(results.collect())
    }
}

/// Runs `trials` side by side, and again where a failure could be the machine's.
pub fn run_all(mut trials: Vec<Trial>, job: &Job) -> Vec<Finding> {
    for earlier_tries in 0..MOST_TRIES {
        let mut tests = trials.iter().flat_map(|trial| &trial.tests);
        if tests.any(|test| test.tries.was_unclear()) {
            tries::pause();
        }
        // A slow test goes apart from the others, since an endless loop may have taken its time.
        for was_too_slow in [false, true] {
            let is_due = |tries: &Tries<()>| {
                tries.count() == earlier_tries && tries.was_too_slow() == was_too_slow
            };
            thread::scope(|scope| {
                for trial in &mut trials {
                    scope.spawn(|| trial.run(is_due, job));
                }
            });
        }
    }
    let findings = trials.into_iter().flat_map(Trial::findings);
    findings.collect()
}

/// What came of `test`, from its file in `reports` or from what the test runner has `printed`.
fn result_of(test: &str, printed: &str, reports: &Path) -> Result<(), Failure> {
    let report = fs::read_to_string(folders::report_of(test, reports)).unwrap_or_default();
    if let Some(failure) = Failure::from_report(&report) {
        return Err(failure);
    }
    let passed = format!("test {test} ... ok");
    if printed.lines().any(|line| line == passed) {
        return Ok(());
    }
    // The test found no fault in the code, so it must have met one of its own.
    let mut from_the_panic = printed.lines().skip_while(|it| !it.contains("panicked"));
    let cause = from_the_panic.nth(1).unwrap_or("they gave no reason");
    let cause = format!("The tests did not finish: {cause}.");
    Err(Failure::unclear(cause))
}
