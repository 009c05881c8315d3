//! What is built once for the whole class.

use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::marking::cargo::{self, Dependency};
use crate::marking::folders::{self, Source};
use crate::marking::{group, library};

/// Has Cargo build both crates' tests, and the window for Part 3.
const BUILD_THE_TESTS: [&str; 8] = [
    "test",
    "--no-run",
    "--locked",
    "--workspace",
    "--test=assignment",
    "--features=tictactoe-main/window",
    // The tests go through every board for every student, so they are worth optimising.
    "--config=profile.dev.package.tictactoe-module.opt-level=2",
    "--config=profile.test.package.tictactoe-main.opt-level=1",
];

/// The crates that Part 3 may use. Others, such as `csv`, could read a file for it.
const PART3_CRATES: [&str; 3] = ["tictactoe_main", "tictactoe_module", "fastrand"];

/// One crate's `tests/assignment.rs`, built.
pub struct Suite {
    pub program: PathBuf,
    /// The name of each test.
    pub tests: Vec<String>,
}

/// All that is the same for every student.
pub struct Prebuilt {
    pub library_tests: Suite,
    pub program_tests: Suite,
    /// The library's files, with the model answer in them.
    pub model_library: Vec<Source>,
    pub model_part1: Vec<u8>,
    /// The crates that the library is built on.
    pub library_crates: Vec<Dependency>,
    /// The crates that Part 3 is built on.
    pub part3_crates: Vec<Dependency>,
    /// The folder in which Cargo has built all this.
    pub target: String,
}

impl Prebuilt {
    /// Builds whatever an earlier run has not. No student's code is ever built in the same folder.
    pub fn prepare() -> io::Result<Self> {
        let target = cargo::target()? + "/mark";
        let run_cargo = |args: &[&str]| cargo::build(&[args, &["--target-dir", &target]].concat());
        let library_crates = run_cargo(&library::BUILD_ITS_CRATES)?.libraries;
        let mut built = run_cargo(&BUILD_THE_TESTS)?;
        built
            .libraries
            .retain(|it| PART3_CRATES.contains(&it.name.as_str()));
        let suite = |name| Suite::of(built.program(&format!("{name}/tests/assignment.rs"))?);
        Ok(Self {
            library_tests: suite(folders::LIBRARY)?,
            program_tests: suite(folders::PROGRAM)?,
            model_library: library::sources().map_err(|it| io::Error::other(it.words))?,
            model_part1: folders::read_sources(folders::PART1)?.remove(0).1,
            library_crates,
            part3_crates: built.libraries,
            target,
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
