//! Running a program and reading what it did.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

/// The flags that name both players.
pub const NAMES: &str = "--p1 Tania --p2 Austin";

/// What a finished process wrote, and its exit status.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// The exit status.
    pub status: i32,
    /// Standard output.
    pub out: String,
    /// Standard error.
    pub err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("no signal ends the program"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    /// Fails unless the status is 0.
    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        assert_eq!(self.status, 0, "{self:#?}");
        self
    }

    /// Fails unless standard output has `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    /// Fails if standard output has `text`.
    #[track_caller]
    pub fn omits(&self, text: &str) -> &Self {
        assert!(!self.out.contains(text), "{text:?} in:\n{}", self.out);
        self
    }

    /// Fails unless the status is 1 and standard error is one line that has `cause`.
    #[track_caller]
    pub fn fails(&self, cause: &str) -> &Self {
        assert_eq!((self.status, self.err.lines().count()), (1, 1), "{self:#?}");
        assert!(self.err.contains(cause), "{}", self.err);
        self
    }

    /// Fails unless the status is 2, nothing was played and standard error has `cause`.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) -> &Self {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:#?}");
        assert!(self.err.contains(cause), "{}", self.err);
        self
    }
}

/// The program at `path`, with its streams piped and no colour settings inherited.
pub fn piped(path: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(path);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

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
    command.args(flags.split_whitespace());
    command
}

/// Runs `command` to its end with `input` piped in.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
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
