//! A process and all the processes that it starts, which are stopped together.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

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
    /// This is gone once the group has been stopped.
    guard: Option<Guard>,
}

impl Group {
    /// Starts `command`.
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let guard = Guard::over(command)?;
        Ok(Self {
            child: spawn(command)?,
            guard: Some(guard),
        })
    }

    /// Waits for the process to end, until the `limit` is reached or the wait `is_cancelled`.
    pub fn wait(
        &mut self,
        limit: Duration,
        is_cancelled: &AtomicBool,
    ) -> io::Result<Option<ExitStatus>> {
        let mut waited = Duration::ZERO;
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() || waited >= limit || is_cancelled.load(Ordering::SeqCst) {
                return Ok(status);
            }
            waited += limits::sleep(BETWEEN_LOOKS);
        }
    }

    /// Kills whichever of the processes are still running.
    pub fn stop(&mut self) {
        if let Some(guard) = self.guard.take() {
            guard.kill_all(&mut self.child);
        }
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A shell that leads a Unix process group, and kills the whole group once its input closes.
///
/// We hold that input open. So however we end, even by SIGKILL, the group ends too.
#[cfg(unix)]
struct Guard(Child);

#[cfg(unix)]
impl Guard {
    /// Starts a guard, and arranges for `command` to join its group.
    fn over(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let guard = Self(spawn(&mut shell)?);
        command.process_group(guard.0.id().try_into().map_err(io::Error::other)?);
        Ok(guard)
    }

    /// Kills the group at once.
    fn kill_all(mut self, _: &mut Child) {
        use rustix::process::{Pid, Signal, kill_process_group};

        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// Windows has no such groups. It can find a process's children only while that process is running.
#[cfg(not(unix))]
struct Guard;

#[cfg(not(unix))]
impl Guard {
    /// A guard, which needs no process of its own.
    fn over(_: &mut Command) -> io::Result<Self> {
        Ok(Self)
    }

    /// Kills `child` and its children, if it is still running.
    fn kill_all(self, child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            let mut kill = Command::new("taskkill");
            kill.args(["/T", "/F", "/PID", &child.id().to_string()]);
            let _ = kill.stdout(Stdio::null()).stderr(Stdio::null()).status();
        }
    }
}
