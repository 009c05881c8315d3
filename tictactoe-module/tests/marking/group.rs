//! A process and all the processes that it starts, which are stopped together.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::limits;

/// How long to sleep before looking again whether a process has ended.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);

/// How many more times a process is started if it fails to start. A virus scanner can cause that.
const MORE_STARTS: usize = 3;

/// Starts `command`, while no other thread is starting one.
///
/// On macOS, two processes that start at once can get each other's pipes, which then never close.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static STARTING: Mutex<()> = Mutex::new(());

    let _turn = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
    for _ in 0..MORE_STARTS {
        match command.spawn() {
            Ok(child) => return Ok(child),
            Err(_) => thread::sleep(limits::NAP),
        }
    }
    command.spawn().map_err(|error| {
        let program = command.get_program().to_string_lossy();
        io::Error::new(error.kind(), format!("cannot start {program}: {error}"))
    })
}

/// A process under way. Dropping this stops it, and whatever it has started.
pub struct Group {
    pub child: Child,
    /// A shell that leads the process group, and kills the whole group once its input closes.
    ///
    /// We hold that input open. So however we end, even by SIGKILL, the group ends too.
    #[cfg(unix)]
    guard: Child,
}

impl Group {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self {
            #[cfg(unix)]
            guard: start_a_guard_over(command)?,
            child: spawn(command)?,
        })
    }

    /// Waits for the process to end, until the `limit` is reached or we are interrupted.
    pub fn wait(&mut self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let mut waited = Duration::ZERO;
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() || waited >= limit || limits::is_interrupted() {
                return Ok(status);
            }
            let start = Instant::now();
            thread::sleep(BETWEEN_LOOKS);
            waited += limits::waited_since(start);
        }
    }

    /// Kills whichever of the processes are still running. That fails only if they have gone already.
    pub fn stop(&mut self) {
        // Waiting for a process closes its input.
        #[cfg(unix)]
        let _ = self.guard.wait();
        // Windows has no such groups. It can find a process's children only while that is running.
        if cfg!(windows) && matches!(self.child.try_wait(), Ok(None)) {
            let mut kill = Command::new("taskkill");
            kill.args(["/T", "/F", "/PID", &self.child.id().to_string()]);
            let _ = kill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Starts the guard of a new group, and arranges for `command` to join that group.
#[cfg(unix)]
fn start_a_guard_over(command: &mut Command) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let guard = spawn(&mut shell)?;
    command.process_group(guard.id().try_into().map_err(io::Error::other)?);
    Ok(guard)
}
