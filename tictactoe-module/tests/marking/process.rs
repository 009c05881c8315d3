//! A student's code in a process of its own, where it can print, loop, panic or exit and do no harm.

use std::ffi::OsStr;
use std::fmt;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::reply::FENCE;
use super::report::excerpt;

/// How long the code may take over one step, such as one call or one move. A right answer needs
/// under a millisecond, so even a very slow or busy machine stays far below this.
const PATIENCE: Duration = Duration::from_secs(20);

/// The longest single wait. If the machine stalls or sleeps during one, only this much is counted.
const NAP: Duration = Duration::from_millis(100);

/// The most bytes that the code may print in one step.
const MOST_PRINTED: usize = 1_000_000;

/// How many of the last bytes on standard error are kept.
const ERRORS_KEPT: usize = 50_000;

/// The most memory that the code may use on Linux, in megabytes.
const MOST_MEMORY: usize = 500;

/// What Rust writes to standard error when the stack overflows.
const STACK_OVERFLOW: &str = "has overflowed its stack";

/// Why there is nothing more to read.
pub enum Stop {
    /// The function that was called has returned this.
    Returned(String),
    /// The process has ended, and this is the last that it wrote to standard error.
    Ended(ExitStatus, String),
    /// The step has used up [`PATIENCE`].
    Stalled,
    /// The step has printed over [`MOST_PRINTED`].
    Flooded,
}

impl Stop {
    /// Whether the process chose to end, or panicked, with a status other than 0.
    pub fn is_a_failing_status(&self) -> bool {
        let Self::Ended(status, errors) = self else {
            return false;
        };
        // On Windows, even an overflowed stack ends with a status.
        status.code().is_some_and(|code| code != 0) && !errors.contains(STACK_OVERFLOW)
    }
}

/// A sentence that says what was seen.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = PATIENCE.as_secs();
        let megabytes = MOST_PRINTED / 1_000_000;
        let sentence = match self {
            Self::Returned(value) if value.is_empty() => "It returned.".to_owned(),
            Self::Returned(value) => format!("It returned:{}", excerpt(value)),
            Self::Ended(status, errors) => how_it_ended(*status, errors),
            Self::Stalled => format!("It got no further in {seconds} seconds, and was stopped."),
            Self::Flooded => format!("It printed over {megabytes} MB, and was stopped."),
        };
        f.write_str(&sentence)
    }
}

/// Says why a process ended, from its `status` and the `errors` that it wrote.
fn how_it_ended(status: ExitStatus, errors: &str) -> String {
    if errors.contains(STACK_OVERFLOW) {
        return "It overflowed the stack: too many calls were under way at once, or their \
                variables were too large."
            .to_owned();
    }
    if errors.contains("memory allocation of") {
        return format!("It ran out of memory. The marking allows {MOST_MEMORY} MB.");
    }
    if let Some((_, panic)) = errors.rsplit_once("panicked at ") {
        let panic = panic.split("note: run with").next().unwrap_or(panic);
        return format!("It panicked at:{}", excerpt(panic));
    }
    let ending = match status.code() {
        Some(code) => format!("It ended the program, with exit status {code}."),
        None => format!("The system stopped it ({status})."),
    };
    if errors.is_empty() {
        return ending;
    }
    format!("{ending} On standard error it wrote:{}", excerpt(errors))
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
    child: Child,
    input: Option<Sender<String>>,
    output: Receiver<Piece>,
    /// The thread that reads standard error, until the process has stopped.
    error_reader: Option<JoinHandle<String>>,
    errors: String,
    waited_in_step: Duration,
    printed_in_step: usize,
}

impl Process {
    /// Starts `program` with these `args`, and with these environment `variables` set.
    pub fn start(program: &Path, args: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut child = with_limited_memory(program.as_os_str())
            .args(args)
            .envs(variables.iter().copied())
            .env("RUST_BACKTRACE", "0")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();

        // Each stream has a thread, so that a full pipe never holds up the marking.
        let (input, typed) = mpsc::channel::<String>();
        let (pieces, output) = mpsc::sync_channel(256);
        let mut stdin = child.stdin.take().unwrap();
        let stdout = child.stdout.take().unwrap();
        let stderr = child.stderr.take().unwrap();
        thread::spawn(move || typed.iter().try_for_each(|text| write!(stdin, "{text}")));
        thread::spawn(move || pass_on(stdout, &pieces));
        Self {
            printed: Vec::new(),
            child,
            input: Some(input),
            output,
            error_reader: Some(thread::spawn(move || last_of(stderr))),
            errors: String::new(),
            waited_in_step: Duration::ZERO,
            printed_in_step: 0,
        }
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

    /// Waits until there is more in [`Process::printed`], or says why there will not be.
    pub fn read(&mut self) -> Result<(), Stop> {
        while self.waited_in_step < PATIENCE {
            if self.read_briefly()? {
                return Ok(());
            }
        }
        Err(Stop::Stalled)
    }

    /// Reads until there is nothing more, and says why.
    pub fn read_all(&mut self) -> Stop {
        loop {
            if let Err(stop) = self.read() {
                return stop;
            }
        }
    }

    /// Waits for one [`NAP`] at most, and says whether more was printed.
    pub fn read_briefly(&mut self) -> Result<bool, Stop> {
        if self.printed_in_step > MOST_PRINTED {
            return Err(Stop::Flooded);
        }
        let start = Instant::now();
        let piece = self.output.recv_timeout(NAP);
        if matches!(piece, Err(RecvTimeoutError::Disconnected)) {
            // The output has closed, so the process is about to end.
            while start.elapsed() < NAP {
                if let Some(status) = self.child.try_wait().unwrap() {
                    return Err(Stop::Ended(status, self.stop().to_owned()));
                }
                thread::sleep(Duration::from_micros(200));
            }
        }
        self.waited_in_step += start.elapsed().min(NAP);
        match piece {
            Ok(Piece::Printed(bytes)) => {
                self.printed_in_step += bytes.len();
                self.printed.extend(bytes);
                Ok(true)
            }
            Ok(Piece::Reply(value)) => {
                self.start_step();
                Err(Stop::Returned(value))
            }
            Err(_) => Ok(false),
        }
    }

    /// Kills the process if it is still running, and returns the last that it wrote to standard error.
    pub fn stop(&mut self) -> &str {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if let Some(reader) = self.error_reader.take() {
            self.errors = reader.join().unwrap();
        }
        &self.errors
    }

    /// Gives the code its full time, and its full room to print, again.
    fn start_step(&mut self) {
        self.waited_in_step = Duration::ZERO;
        self.printed_in_step = 0;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A command that runs `program`. On Linux, a loop that fills the memory stops at [`MOST_MEMORY`].
fn with_limited_memory(program: &OsStr) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    let script = format!("ulimit -c 0; ulimit -d {MOST_MEMORY}000; exec \"$0\" \"$@\"");
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(script).arg(program);
    shell
}

/// Sends what comes on `stdout` to `pieces`, until either of them closes.
fn pass_on(stdout: ChildStdout, pieces: &SyncSender<Piece>) -> Option<()> {
    let mut stdout = BufReader::new(stdout);
    loop {
        let arrived = stdout.fill_buf().ok()?;
        let piece = if *arrived.first()? == FENCE {
            stdout.consume(1);
            let limited = stdout.by_ref().take(MOST_PRINTED as u64);
            let reply = limited.split(FENCE).next()?.ok()?;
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
    }
    String::from_utf8_lossy(&kept).into_owned()
}
