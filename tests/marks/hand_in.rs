//! A starter with a sample answer copied into it, and what Cargo then says.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use crate::cargo::build_example;

pub const PART1: &str = "tictactoe-main/examples/part1.rs";
pub const PART2: &str = "tictactoe-main/examples/part2.rs";
pub const PART3: &str = "tictactoe-main/examples/part3.rs";
pub const DISPLAY: &str = "tictactoe-module/src/display.rs";
pub const PROMPT: &str = "tictactoe-module/src/prompt.rs";
pub const RULES: &str = "tictactoe-module/src/win_and_tie.rs";

/// The files that a student hands in.
pub const FILES: [&str; 6] = [PART1, PART2, PART3, DISPLAY, PROMPT, RULES];

/// The most bytes that a whole marking run may print.
const LONGEST_RUN: usize = 30_000;

/// Changes to a file of the model answer: each text that is there, and what to put in its place.
pub type Changes<'a> = &'a [(&'a str, &'a str)];

/// The one folder in which every hand-in is marked, so that its crates are built only once.
/// Its name has a space, a quote and an accent, as a student's may.
static FOLDER: LazyLock<Mutex<PathBuf>> =
    LazyLock::new(|| Mutex::new(new_starter("Jose\u{301}'s hand-in")));

/// A path in the folder that Cargo keeps for tests, with nothing at it.
pub fn scratch(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&path);
    path
}

/// Runs the example that writes a starter to `folder`.
pub fn run_starter(folder: &Path) -> Output {
    let starter = build_example("starter", "").unwrap();
    Command::new(starter).arg(folder).output().unwrap()
}

/// Writes a starter to a new folder with this `name`.
pub fn new_starter(name: &str) -> PathBuf {
    let folder = scratch(name);
    let run = run_starter(&folder);
    assert!(run.status.success(), "{run:?}");
    folder
}

/// The text of one of the model answer's files.
pub fn model(file: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(file);
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// What a command printed on both its streams, and whether it succeeded.
pub struct Report {
    pub text: String,
    pub is_success: bool,
}

/// A student's copy of the project. Only one exists at a time.
pub struct HandIn(MutexGuard<'static, PathBuf>);

impl HandIn {
    /// The starter with the model answer in it.
    pub fn model() -> Self {
        Self::of(model)
    }

    /// The starter, with what `text_of` gives in each of the files that are handed in.
    pub fn of(text_of: impl Fn(&str) -> String) -> Self {
        let hand_in = Self(FOLDER.lock().unwrap_or_else(PoisonError::into_inner));
        for file in FILES {
            hand_in.write(file, &text_of(file));
        }
        hand_in
    }

    /// The model answer, with `changes` made to `file`.
    pub fn changed(file: &str, changes: Changes) -> Self {
        let mut text = model(file);
        for (old, new) in changes {
            assert!(text.contains(old), "{file} has no {old:?}");
            text = text.replacen(old, new, 1);
        }
        Self::of(|other| {
            if other == file {
                text.clone()
            } else {
                model(other)
            }
        })
    }

    /// Puts `text` in `file`. If it is there already, the file is left, so as not to be built again.
    pub fn write(&self, file: &str, text: &str) {
        let path = self.0.join(file);
        if fs::read_to_string(&path).unwrap() != text {
            fs::write(path, text).unwrap();
        }
    }

    /// Runs Cargo with these space-separated `args`, and these environment `variables`.
    pub fn cargo_with(&self, args: &str, variables: &[(&str, &str)]) -> Report {
        let run = Command::new(env!("CARGO"))
            .args(args.split_whitespace())
            .current_dir(&*self.0)
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_TERM_COLOR", "never")
            .env("RUST_BACKTRACE", "1")
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        Report {
            text: String::from_utf8([run.stderr, run.stdout].concat()).unwrap(),
            is_success: run.status.success(),
        }
    }

    /// Runs Cargo with these space-separated `args`.
    pub fn cargo(&self, args: &str) -> Report {
        self.cargo_with(args, &[])
    }

    /// Runs the marking for a `part`, such as `main part1` or `module`. It must run tests, and be short.
    pub fn mark(&self, part: &str) -> Report {
        let report = self.cargo(&format!("test --test assignment -p tictactoe-{part}"));
        let text = &report.text;
        // Run these tests with `--nocapture` to read what a student would.
        println!("{text}");
        assert!(text.contains("test result:") && !text.contains("running 0 tests"));
        assert!(text.len() < LONGEST_RUN, "it printed {} bytes", text.len());
        report
    }
}

/// What to give [`HandIn::mark`] to mark `file`.
pub fn part_of(file: &str) -> &'static str {
    match file {
        PART1 => "main part1",
        PART2 => "main part2",
        _ => "module",
    }
}
