//! Running a program and reading what it did. No wait is endless, whatever the program does.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::marking::group::spawn;

/// How long to wait for a program before giving up. It guards against a hang, and times nothing.
const PATIENCE: Duration = Duration::from_secs(120);

/// The most bytes that are read from one stream, so that a loop which prints cannot fill the memory.
const MOST_OUTPUT: u64 = 4_000_000;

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

/// A program under way. Every wait on it has a limit, and dropping it kills it.
pub struct Running {
    pub child: Child,
    /// Standard output and standard error, piece by piece as they come.
    pieces: [Receiver<Vec<u8>>; 2],
    /// Standard output that has come but has not been asked for.
    unread: Vec<u8>,
}

impl Running {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> Self {
        let mut child = spawn(command).unwrap();
        let pieces = [forward(child.stdout.take()), forward(child.stderr.take())];
        Self {
            child,
            pieces,
            unread: Vec::new(),
        }
    }

    /// Types `text`, and leaves the input open.
    pub fn enter(&mut self, text: &str) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(text.as_bytes()).unwrap();
        self
    }

    /// Waits for `text` on standard output, and returns all that is new up to its end.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let found = self.until_any(&[text]);
        found
            .unwrap_or_else(|| panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread)))
    }

    /// Waits for the first of `texts`, and returns all that is new up to its end, unless none comes.
    pub fn until_any(&mut self, texts: &[&str]) -> Option<String> {
        loop {
            let unread = String::from_utf8_lossy(&self.unread);
            let ends = texts
                .iter()
                .filter_map(|text| Some(unread.find(text)? + text.len()));
            if let Some(end) = ends.min() {
                return Some(String::from_utf8(self.unread.drain(..end).collect()).unwrap());
            }
            self.unread
                .extend(self.pieces[0].recv_timeout(PATIENCE).ok()?);
        }
    }

    /// Waits for the program to end.
    pub fn ends(mut self) -> Run {
        let start = Instant::now();
        let status = loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                break status.code().unwrap_or_else(|| panic!("{status}"));
            }
            assert!(start.elapsed() < PATIENCE, "The program did not end.");
            thread::sleep(Duration::from_millis(1));
        };
        let [out, err] = self
            .pieces
            .each_ref()
            .map(|pieces| pieces.iter().collect::<Vec<_>>().concat());
        let [out, err] =
            [[&self.unread[..], &out].concat(), err].map(|text| String::from_utf8(text).unwrap());
        Run { status, out, err }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Whatever `stream` gives, read on another thread.
fn forward(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(stream) = stream {
        let mut stream = stream.take(MOST_OUTPUT);
        thread::spawn(move || {
            let mut buffer = [0; 4_096];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
    }
    receiver
}

/// Runs `command` to its end with `input` piped in.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut running = Running::start(command);
    let stdin = running.child.stdin.take();
    let input = input.as_ref().to_vec();
    // The program may rightly end before it has read everything.
    thread::spawn(move || stdin?.write_all(&input).ok());
    running.ends()
}
