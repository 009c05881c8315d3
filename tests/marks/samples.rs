//! What sample answers are made from, and the examples that are tried on them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub use crate::marking::folders::name_of;
use crate::marking::{cargo, folders, group};

pub const PART1: &str = "tictactoe-main/examples/part1.rs";
pub const PART2: &str = "tictactoe-main/examples/part2.rs";
pub const PART3: &str = "tictactoe-main/examples/part3.rs";
pub const DISPLAY: &str = "tictactoe-module/src/display.rs";
pub const PROMPT: &str = "tictactoe-module/src/prompt.rs";
pub const RULES: &str = "tictactoe-module/src/win_and_tie.rs";

/// The files that a student hands in.
pub const FILES: [&str; 6] = [PART1, PART2, PART3, DISPLAY, PROMPT, RULES];

/// What students are told.
pub const HANDOUT: &str = "tictactoe-main/examples/starter/handout.md";

/// Changes to a file of the model answer: each text that is there, and what to put in its place.
pub type Changes<'a> = &'a [(&'a str, &'a str)];

/// A file of the project, by its path from the top.
pub fn in_project(path: &str) -> PathBuf {
    folders::this_crate().join("..").join(path)
}

/// The text of one of the project's files, such as a model answer.
pub fn model(file: &str) -> String {
    let text = fs::read_to_string(in_project(file)).unwrap();
    text.replace("\r\n", "\n")
}

/// One of the six files as the starter has it.
pub fn blank(file: &str) -> String {
    let name = name_of(file);
    model(&format!("tictactoe-main/examples/starter/blank/{name}"))
}

/// The model's `file`, with these `changes`.
pub fn changed(file: &str, changes: Changes) -> String {
    let mut text = model(file);
    for (old, new) in changes {
        assert!(text.contains(old), "{file} has no {old:?}");
        text = text.replacen(old, new, 1);
    }
    text
}

/// Writes `bytes` to `path`, and makes any folders that this needs.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Every file under `folder`, by its path from there.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(folder).sort_by_file_name();
    let entries = walk.into_iter().map(Result::unwrap);
    entries
        .filter(|entry| !entry.file_type().is_dir())
        .map(|entry| entry.path().strip_prefix(folder).unwrap().to_owned())
        .collect()
}

/// A new folder. Its name has a space, a quote and an accent, as a user's may.
pub fn scratch() -> TempDir {
    TempDir::with_prefix_in("Jose\u{301}'s work ", env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// A command that runs the example with this `name`, whose first source file is `source`.
pub fn example(name: &str, source: &str) -> Command {
    let built = cargo::build_for_test(&["build", "--example", name]);
    let mut command = Command::new(built.program(source).unwrap());
    command.stdin(Stdio::null());
    command
}

/// What a command printed on both its streams, and its exit status.
#[derive(Debug)]
pub struct Report {
    pub text: String,
    pub status: Option<i32>,
}

impl Report {
    /// Runs `command` to its end.
    pub fn of(command: &mut Command) -> Self {
        let child = group::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let run = child.unwrap().wait_with_output().unwrap();
        Self {
            text: String::from_utf8([run.stderr, run.stdout].concat()).unwrap(),
            status: run.status.code(),
        }
    }

    /// Fails unless it ended with this `status`, and printed these `words`.
    #[track_caller]
    pub fn ends(&self, status: i32, words: &str) -> &Self {
        let is_right = self.status == Some(status) && self.text.contains(words);
        assert!(is_right, "{:?}\n{}", self.status, self.text);
        self
    }
}
