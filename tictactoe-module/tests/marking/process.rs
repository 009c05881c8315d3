//! A student's code in a process of its own. If it prints, loops, panics or exits, the marking goes on.

use std::cell::Cell;
use std::env;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::confine::{self, Confinement};
use super::failure::Failure;
use super::group::Group;
use super::limits::{MOST_PRINTED, NAP, STEP_TIME, TEST_TIME, is_interrupted, waited_since};
use super::reply::FENCE;
use super::stop::Stop;

/// How many of the last bytes on standard error are kept.
const ERRORS_KEPT: usize = 50_000;

/// The only environment variable that is passed on. Windows needs it to load a program.
const VARIABLE_KEPT: &str = "SystemRoot";

thread_local! {
    /// How long this test has waited for a student's code. Each test has a thread of its own.
    static WAITED_IN_TEST: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Something that came on standard output.
enum Piece {
    Printed(Vec<u8>),
    Reply(String),
}

/// A process under way. Every wait on it has a limit, and dropping it kills it.
pub struct Process {
    /// What it has printed. Whoever reads this takes away the part that they have dealt with.
    pub printed: Vec<u8>,
    group: Group,
    /// The folder that it runs in, which starts empty and is removed after it.
    pub folder: TempDir,
    input: Option<Sender<String>>,
    output: Receiver<Piece>,
    /// The last that it wrote to standard error. This is empty until it has ended or been killed.
    pub errors: String,
    reader_of_errors: Option<JoinHandle<String>>,
    waited_in_step: Duration,
    printed_in_step: usize,
}

impl Process {
    /// Starts `program` with these `args`, in this `confinement`.
    pub fn start(program: &Path, args: &[&str], confinement: Confinement) -> Result<Self, Failure> {
        let failure = |error| Failure::unclear(format!("The code could not be run: {error}."));
        Self::start_confined(program, args, confinement).map_err(failure)
    }

    /// Starts it in a new folder, with its limits.
    fn start_confined(program: &Path, args: &[&str], confinement: Confinement) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(program.parent().unwrap_or(program))?;
        let mut command = confine::with_limits(program, confinement.memory);
        command
            .args(args)
            .current_dir(folder.path())
            .env_clear()
            .envs(env::var_os(VARIABLE_KEPT).map(|value| (VARIABLE_KEPT, value)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut group = if confinement.uses_landlock {
            confine::under_landlock(&mut command, program, folder.path())?
        } else {
            Group::start(&mut command)?
        };

        // Each stream has a thread, so that a full pipe never holds up the marking.
        let (input, typed) = mpsc::channel::<String>();
        let (pieces, output) = mpsc::sync_channel(256);
        let mut stdin = group.child.stdin.take().unwrap();
        let stdout = group.child.stdout.take().unwrap();
        let stderr = group.child.stderr.take().unwrap();
        thread::spawn(move || typed.iter().try_for_each(|text| write!(stdin, "{text}")));
        thread::spawn(move || pass_on(stdout, &pieces));
        Ok(Self {
            printed: Vec::new(),
            group,
            folder,
            input: Some(input),
            output,
            errors: String::new(),
            reader_of_errors: Some(thread::spawn(|| last_of(stderr))),
            waited_in_step: Duration::ZERO,
            printed_in_step: 0,
        })
    }

    /// Types `text` and then Enter, which starts a new step.
    pub fn type_line(&mut self, text: &str) {
        if let Some(input) = &self.input {
            // This fails only if the process has ended, which the next read will say.
            let _ = input.send(format!("{text}\n"));
        }
        self.start_step();
    }

    /// Ends the input, as Ctrl-D does, which starts a new step.
    pub fn end_input(&mut self) {
        self.input = None;
        self.start_step();
    }

    /// Reads until there is nothing more, and says why.
    pub fn read_all(&mut self) -> Stop {
        loop {
            if let Err(stop) = self.read() {
                return stop;
            }
        }
    }

    /// Waits a moment for more in [`Process::printed`], or says why there will be none.
    pub fn read(&mut self) -> Result<(), Stop> {
        self.check_limits()?;
        let start = Instant::now();
        let piece = self.output.recv_timeout(NAP);
        if matches!(piece, Err(RecvTimeoutError::Disconnected)) {
            self.check_for_the_end()?;
        }
        let waited = waited_since(start);
        self.waited_in_step += waited;
        WAITED_IN_TEST.set(WAITED_IN_TEST.get() + waited);
        match piece {
            Ok(Piece::Printed(bytes)) => {
                self.printed_in_step += bytes.len();
                self.printed.extend(bytes);
                Ok(())
            }
            Ok(Piece::Reply(value)) => {
                self.start_step();
                Err(Stop::Returned(value))
            }
            Err(_) => Ok(()),
        }
    }

    /// Kills the process if it is still running, and fills in [`Process::errors`].
    pub fn kill(&mut self) {
        self.group.stop();
        if let Some(reader) = self.reader_of_errors.take() {
            self.errors = reader.join().unwrap();
        }
    }

    /// Says which limit the code has passed, if any.
    fn check_limits(&self) -> Result<(), Stop> {
        if self.printed_in_step > MOST_PRINTED {
            Err(Stop::Flooded)
        } else if self.waited_in_step >= STEP_TIME || is_interrupted() {
            Err(Stop::Stalled)
        } else if WAITED_IN_TEST.get() >= TEST_TIME {
            Err(Stop::TooSlow)
        } else {
            Ok(())
        }
    }

    /// Says how the process ended, if it has. That comes a moment after its output has closed.
    fn check_for_the_end(&mut self) -> Result<(), Stop> {
        let Some(status) = self.group.child.try_wait().unwrap() else {
            thread::sleep(Duration::from_micros(200));
            return Ok(());
        };
        self.kill();
        Err(Stop::Ended(status, self.errors.clone()))
    }

    /// Gives the code its full time, and its full room to print, again.
    fn start_step(&mut self) {
        self.waited_in_step = Duration::ZERO;
        self.printed_in_step = 0;
    }
}

/// Sends what comes on `stdout` to `pieces`, until either of them closes.
fn pass_on(stdout: ChildStdout, pieces: &SyncSender<Piece>) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let arrived = stdout.fill_buf().ok()?;
        let piece = if *arrived.first()? == FENCE {
            stdout.consume(1);
            let mut reply = Vec::new();
            let mut limited = stdout.by_ref().take(MOST_PRINTED as u64);
            limited.read_until(FENCE, &mut reply).ok()?;
            // A process that is killed can leave half a reply, which must not pass for a wrong one.
            reply.pop().filter(|&last| last == FENCE)?;
            Piece::Reply(String::from_utf8_lossy(&reply).into_owned())
        } else {
            let printed = arrived.split(|&byte| byte == FENCE).next()?.to_vec();
            stdout.consume(printed.len());
            Piece::Printed(printed)
        };
        pieces.send(piece).ok()?;
    }
}

/// Reads `stderr` to its end, and returns the last of it.
fn last_of(mut stderr: ChildStderr) -> String {
    let mut kept = Vec::new();
    let mut buffer = [0; 8_192];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        kept.extend_from_slice(&buffer[..length]);
        kept.drain(..kept.len().saturating_sub(ERRORS_KEPT));
        // `dbg!` writes a few bytes at a time, and waking for each would slow the code down.
        if length < buffer.len() {
            thread::sleep(Duration::from_millis(1));
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}
