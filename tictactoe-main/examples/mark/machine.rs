//! What is built once for the whole class, and a check that the machine itself is working.

use std::env;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;

use crate::marking::cargo::{self, Dependency};
use crate::marking::compiler::Crate;
use crate::marking::folders::{self, Source};
use crate::marking::limits::MEGABYTE;
use crate::marking::process::Process;
use crate::marking::{group, library};
use crate::new_folder::about;

/// Has Cargo build both crates' tests, and the window for Part 3.
const BUILD_THE_TESTS: [&str; 7] = [
    "test",
    "--no-run",
    "--locked",
    "--workspace",
    "--test=assignment",
    "--features=tictactoe-main/window",
    // The tests go through every board for every student, so they are worth optimising.
    "--config=profile.dev.package.tictactoe-module.opt-level=2",
];

/// How many bytes must be free for a failed build to be the student's fault. One needs far fewer.
const ROOM_NEEDED: usize = 100 * MEGABYTE;

/// One crate's `tests/assignment.rs`, built.
pub struct Suite {
    pub program: PathBuf,
    /// The name of each test.
    pub tests: Vec<String>,
}

/// All that is the same for every student.
pub struct Machine {
    pub library_tests: Suite,
    pub program_tests: Suite,
    /// The library's files, with the model answer in them.
    pub model_library: Vec<Source>,
    /// The crates that Part 3 is built on.
    pub window: Vec<Dependency>,
}

impl Machine {
    /// Builds whatever an earlier run has not, and checks that the machine works.
    pub fn prepare(is_interrupted: &AtomicBool) -> io::Result<Self> {
        check(scratch()?.path(), is_interrupted)?;
        let built = cargo::run(&BUILD_THE_TESTS, &builds(), is_interrupted)?;
        let suite = |name| Suite::of(built.program(&format!("{name}/tests/assignment.rs"))?);
        Ok(Self {
            library_tests: suite(folders::LIBRARY)?,
            program_tests: suite(folders::PROGRAM)?,
            model_library: library::sources().map_err(io::Error::other)?,
            window: built.libraries,
        })
    }
}

impl Suite {
    /// Asks the test `program` for the names of its tests.
    fn of(program: PathBuf) -> io::Result<Self> {
        let mut list = Command::new(&program);
        let list = group::spawn(list.arg("--list").stdout(Stdio::piped()))?.wait_with_output()?;
        if !list.status.success() {
            return Err(io::Error::other("the tests could not be listed"));
        }
        let list = String::from_utf8_lossy(&list.stdout);
        let names = list.lines().filter_map(|line| line.strip_suffix(": test"));
        let tests = names.map(str::to_owned).collect();
        Ok(Self { program, tests })
    }
}

/// A new folder for one student's code, which is removed when it is dropped.
pub fn scratch() -> io::Result<tempfile::TempDir> {
    tempfile::tempdir().map_err(about(&env::temp_dir()))
}

/// Fails unless Cargo works, and a program that is known to be right can be built and run in `scratch`.
pub fn check(scratch: &Path, is_interrupted: &AtomicBool) -> io::Result<()> {
    let mut zeros = io::repeat(0).take(ROOM_NEEDED as u64);
    tempfile::tempfile_in(scratch)
        .and_then(|mut file| io::copy(&mut zeros, &mut file))
        .map_err(about(&env::temp_dir()))?;
    cargo::run(&library::BUILD_ITS_CRATES, &builds(), is_interrupted)?;

    // A folder of its own keeps this from finding the program that an earlier check built.
    let folder = tempfile::tempdir_in(scratch)?;
    let program = Crate::of_one_file("empty", "empty.rs", "fn main() {}")
        .program_in(folder.path(), is_interrupted)?
        .map_err(|refusal| io::Error::other(refusal.of("even an empty program")))?;
    let stop = Process::start(&program, &[])?.read_all();
    if !stop.is_a_success() {
        let place = env::temp_dir();
        let why = format!("even an empty program fails in {}. {stop}", place.display());
        return Err(io::Error::other(why));
    }
    Ok(())
}

/// The folder that Cargo builds in. No student's code is ever built there.
fn builds() -> PathBuf {
    folders::target().join("mark")
}
