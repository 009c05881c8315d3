//! Running the students' own tests on a project that holds some of a student's files.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io, thread};

use crate::job::Job;
use crate::library::Library;
use crate::marking::cargo::read_back;
use crate::marking::failure::{Failure, Kind};
use crate::marking::folders::{self, CODE_VARIABLE, REPORTS_VARIABLE, SCRATCH_VARIABLE};
use crate::marking::group::Group;
use crate::marking::paths::without_folders;
use crate::prebuilt::Suite;
use crate::scheme::{LIBRARY_FILES, TASKS};
use crate::tries::{MOST_TRIES, Tries};

/// What came of one test.
pub struct Outcome {
    pub test: String,
    /// Why it failed, if it did.
    pub failure: Option<Failure>,
}

/// What came of all the tests of one file.
pub struct Finding {
    pub file: &'static str,
    /// The library that it was tested with.
    pub library: Library,
    pub outcomes: Vec<Outcome>,
    /// Whether it takes the place of an earlier finding, which was on the student's own library.
    pub is_a_second_try: bool,
}

impl Finding {
    /// Why each test that failed did so.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        self.outcomes.iter().filter_map(|it| it.failure.as_ref())
    }

    /// Whether every test failed because the compiler found an error.
    pub fn is_not_built(&self) -> bool {
        let not_built = self.failures().filter(|it| it.kind == Kind::NotBuilt);
        not_built.count() == self.outcomes.len()
    }
}

/// The tests of some files, on one library.
pub struct Trial<'a> {
    suite: &'a Suite,
    files: Vec<&'static str>,
    library: Library,
    tests: Vec<Test<'a>>,
}

/// One test of a trial.
struct Test<'a> {
    name: &'a str,
    /// The file that it marks.
    file: &'static str,
    tries: Tries<()>,
}

impl<'a> Trial<'a> {
    /// The tests of `files` on `library`, none of which has been run. The files have one suite.
    pub fn new(files: Vec<&'static str>, library: Library, job: &Job<'a>) -> Self {
        let suite = if files.iter().any(|file| LIBRARY_FILES.contains(file)) {
            &job.prebuilt.library_tests
        } else {
            &job.prebuilt.program_tests
        };
        let mut tests = Vec::new();
        for task in TASKS.iter().filter(|task| files.contains(&task.file)) {
            let names = suite.tests.iter().filter(|it| it.starts_with(task.tests));
            tests.extend(names.map(|name| Test {
                name,
                file: task.file,
                tries: Tries::new(),
            }));
        }
        Self {
            suite,
            files,
            library,
            tests,
        }
    }

    /// What is found of each file if every test has this `failure` without being run.
    pub fn fail_all(mut self, failure: &Failure) -> Vec<Finding> {
        for test in &mut self.tests {
            test.tries.add(Err(failure.clone()), false);
        }
        self.findings()
    }

    /// What has been found of each file.
    fn findings(self) -> Vec<Finding> {
        let finding = |file| Finding {
            file,
            library: self.library.clone(),
            outcomes: Vec::new(),
            is_a_second_try: false,
        };
        let mut findings: Vec<_> = self.files.into_iter().map(finding).collect();
        for test in self.tests {
            let failure = test.tries.verdict().err();
            let outcome = Outcome {
                test: test.name.to_owned(),
                failure: failure.map(|failure| self.library.for_the_student(failure)),
            };
            if let Some(finding) = findings.iter_mut().find(|it| it.file == test.file) {
                finding.outcomes.push(outcome);
            }
        }
        findings
    }

    /// Runs each test that is not settled and whose tries so far are as `is_due` wants.
    fn run(&mut self, is_due: impl Fn(&Tries<()>) -> bool, job: &Job) {
        let is_due = |test: &Test| !test.tries.is_settled() && is_due(&test.tries);
        let due = self.tests.iter().filter(|test| is_due(test));
        let names: Vec<_> = due.map(|test| test.name).collect();
        if names.is_empty() || job.is_cancelled() {
            return;
        }
        let results = self.results_of(&names, job).unwrap_or_else(|error| {
            let cause = without_folders(&format!("The tests could not be run: {error}."));
            vec![Err(Failure::unclear(cause)); names.len()]
        });
        let due = self.tests.iter_mut().filter(|test| is_due(test));
        for (test, result) in due.zip(results) {
            test.tries.add(result, job.is_cancelled());
        }
    }

    /// Runs the tests with these `names` once, on a new copy of the project.
    fn results_of(&self, names: &[&str], job: &Job) -> io::Result<Vec<Result<(), Failure>>> {
        let folder = tempfile::tempdir_in(job.scratch)?;
        let folder = folder.path();
        folders::write_sources(&self.library.sources_with(&self.files, job), folder)?;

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
        Group::start(&mut command)?.wait(Duration::MAX, job.is_cancelled)?;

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
            job.pause();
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
    let cause = without_folders(&format!("The tests did not finish: {cause}."));
    Err(Failure::unclear(cause))
}
