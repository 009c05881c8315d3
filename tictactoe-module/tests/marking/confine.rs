//! What Linux keeps a student's code from doing: filling the memory, or using others' files.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::{env, io, thread};

use super::folders::CODE_VARIABLE;
use super::group::Group;
use super::limits::MOST_MEMORY;

/// The size of a program's stack, in units of 1,024 bytes. This is what Linux usually gives.
const STACK: u32 = 8_192;

/// How Linux confines a student's program.
#[derive(Clone, Copy)]
pub struct Confinement {
    /// The most bytes of memory that it gets.
    pub memory: usize,
    /// Whether Landlock keeps it in its own folder, should it get round the forbidden words.
    pub uses_landlock: bool,
}

impl Confinement {
    /// How a test confines the code that it runs. It uses Landlock only if `mark` has started it.
    ///
    /// A student needs no protection from their own code, and on some disks Landlock stops any program.
    pub fn in_a_test() -> Self {
        Self {
            memory: MOST_MEMORY,
            uses_landlock: env::var_os(CODE_VARIABLE).is_some(),
        }
    }
}

/// A command that runs `program`. On Linux it gets at most this many `bytes` of memory, or in a file.
pub fn with_limits(program: impl AsRef<OsStr>, bytes: usize) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    // `ulimit` counts memory in units of 1,024 bytes, and files in units of 512.
    let (memory, file) = (bytes / 1_024, bytes / 512);
    // The stack is not part of that memory, and some systems let it grow without end.
    let limits = format!("ulimit -c 0; ulimit -d {memory}; ulimit -s {STACK}; ulimit -f {file};");
    // A limit that is lower already cannot be raised, and the shell's complaint is not the student's.
    let script = format!("{{ {limits} }} 2>/dev/null; exec \"$0\" \"$@\"");
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(script).arg(program);
    shell
}

/// Starts the `command` that runs `program`. Where there is Landlock, it can use only `folder`.
pub fn under_landlock(command: &mut Command, program: &Path, folder: &Path) -> io::Result<Group> {
    // A process gets the limits of the thread that starts it, and a thread cannot shed them.
    let start = || {
        confine_this_thread(program, folder).map_err(io::Error::other)?;
        Group::start(command)
    };
    thread::scope(|scope| scope.spawn(start).join().unwrap())
}

/// Forbids TCP, signals to other programs, and all files but `program`, its libraries and `folder`.
#[cfg(target_os = "linux")]
fn confine_this_thread(program: &Path, folder: &Path) -> Result<(), landlock::RulesetError> {
    use landlock::{ABI, Access, AccessFs, AccessNet, Scope};
    use landlock::{Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    /// The version of Landlock that is asked for. An older kernel does as much of it as it can.
    const VERSION: ABI = ABI::V6;
    /// Where systems keep what loads a program. The last three are NixOS's, Guix's and Homebrew's.
    const SYSTEM: &str = "/bin/sh /etc/ld.so.cache /lib /lib32 /lib64 /usr/lib /usr/lib32 \
                          /usr/lib64 /nix/store /gnu/store /home/linuxbrew/.linuxbrew";

    let to_load = SYSTEM.split(' ').map(Path::new).chain([program]);
    let loading = AccessFs::ReadFile | AccessFs::Execute;
    let all = AccessFs::from_all(VERSION);
    Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(to_load, loading))?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], all))?
        .restrict_self()?;
    Ok(())
}

/// Does nothing on this system.
#[cfg(not(target_os = "linux"))]
fn confine_this_thread(_program: &Path, _folder: &Path) -> io::Result<()> {
    Ok(())
}
