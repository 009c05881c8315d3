//! The project's programs, ready to be run by a test.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use crate::marking::cargo;
pub use crate::process::{Run, Running, feed, piped};

/// The flags that name both players.
pub const NAMES: &str = "--p1 Tania --p2 Austin";

/// `tictactoe-main` with these space-separated flags.
pub fn program(flags: &str) -> Command {
    let mut command = piped(env!("CARGO_BIN_EXE_tictactoe-main"));
    command.args(flags.split_whitespace());
    command
}

/// `tictactoe-turtle` with these space-separated flags, and no display.
#[cfg(feature = "window")]
pub fn turtle(flags: &str) -> Command {
    let mut command = piped(env!("CARGO_BIN_EXE_tictactoe-turtle"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    // No test may touch the real home folder.
    for variable in ["HOME", "XDG_DATA_HOME"] {
        command.env(
            variable,
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("no-home"),
        );
    }
    command.args(flags.split_whitespace());
    command
}

/// Builds the example called `name`, with these `features`, and returns its path.
pub fn build_example(name: &str, features: &str) -> PathBuf {
    let built = cargo::build_for_test(&["build", "--example", name, "--features", features]);
    built.program(&format!("{name}.rs")).unwrap()
}

/// Output that fails the test once a loop has clearly run wild.
struct Bounded<'a>(&'a mut Vec<u8>);

impl Write for Bounded<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        assert!(self.0.len() < 1_000_000, "The program never stops writing.");
        self.0.write(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs the terminal program inside this process, with these space-separated flags.
pub fn in_process(flags: &str, input: &str) -> Run {
    let mut out = Vec::new();
    let mut err = Vec::new();
    let args = ["tictactoe-main"]
        .into_iter()
        .chain(flags.split_whitespace());
    let code = tictactoe_main::run(args, input.as_bytes(), Bounded(&mut out), &mut err);
    let status = (0..=u8::MAX)
        .find(|&status| ExitCode::from(status) == code)
        .unwrap()
        .into();
    let [out, err] = [out, err].map(|text| String::from_utf8(text).unwrap());
    Run { status, out, err }
}

/// Runs `tictactoe-main` with `flags`, entering each word of `answers` on a line of its own.
pub fn play(flags: &str, answers: &str) -> Run {
    let lines: Vec<_> = answers
        .split_whitespace()
        .flat_map(|answer| [answer, "\n"])
        .collect();
    feed(&mut program(flags), lines.concat())
}

/// A file, by its path from the top of the workspace.
pub fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// What is typed in a transcript, and what the program must then write.
pub fn transcript(name: &str) -> [String; 2] {
    ["in", "out"].map(|side| {
        fs::read_to_string(in_workspace(&format!("tests/transcripts/{name}.{side}"))).unwrap()
    })
}
