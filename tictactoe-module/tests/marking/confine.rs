//! What Linux keeps a student's code from doing. Other systems get none of this.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Command;

/// A command that runs `program` with at most this many bytes of `memory`, and in any one `file`.
pub fn with_limits(program: impl AsRef<OsStr>, memory: u64, file: u64) -> Command {
    if !cfg!(target_os = "linux") {
        return Command::new(program);
    }
    // `ulimit` counts memory in units of 1,024 bytes, and files in units of 512.
    let (memory, file) = (memory / 1_024, file / 512);
    let limits = format!("ulimit -c 0; ulimit -d {memory}; ulimit -f {file};");
    // A limit that is lower already cannot be raised, and the shell's complaint is not the student's.
    let script = format!("{{ {limits} }} 2>/dev/null; exec \"$0\" \"$@\"");
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(script).arg(program);
    shell
}

/// Confines this thread, and what it starts, to writing in `folder` and to the process `group`.
#[cfg(target_os = "linux")]
pub fn confine_this_thread(folder: &Path, group: u32) -> io::Result<()> {
    linux::write_only_in(folder).map_err(io::Error::other)?;
    linux::stay_in(group).map_err(io::Error::other)
}

/// Does nothing on this system.
#[cfg(not(target_os = "linux"))]
pub fn confine_this_thread(_folder: &Path, _group: u32) -> io::Result<()> {
    Ok(())
}

/// Whether this system can keep code from writing outside its folder.
pub fn can_confine_writing() -> bool {
    #[cfg(target_os = "linux")]
    return linux::has_landlock();
    #[cfg(not(target_os = "linux"))]
    false
}

#[cfg(target_os = "linux")]
mod linux {
    use std::env;
    use std::path::Path;

    use landlock::{ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Scope};
    use landlock::{Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, path_beneath_rules};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, SeccompRule};
    use seccompiler::{SeccompCmpArgLen, SeccompCmpOp, SeccompCondition};

    /// The version of Landlock that is asked for. An older kernel does as much of it as it can.
    const VERSION: ABI = ABI::V6;

    /// Whether the kernel has Landlock, and has it switched on.
    pub fn has_landlock() -> bool {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let rules = strict.handle_access(AccessFs::WriteFile);
        rules.and_then(Ruleset::create).is_ok()
    }

    /// Forbids writing outside `folder`, TCP connections, and signals to other programs.
    pub fn write_only_in(folder: &Path) -> Result<(), RulesetError> {
        let writing = AccessFs::from_write(VERSION);
        let allowed = [folder, Path::new("/dev/null")];
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(allowed, writing))?
            .restrict_self()?;
        Ok(())
    }

    /// Forbids the two system calls by which a process could leave `group`, and so outlive it.
    pub fn stay_in(group: u32) -> Result<(), seccompiler::Error> {
        /// Which argument of `setpgid` is the group to join.
        const GROUP_ARGUMENT: u8 = 1;

        let Ok(processor) = env::consts::ARCH.try_into() else {
            return Ok(());
        };
        let is_another_group = SeccompCondition::new(
            GROUP_ARGUMENT,
            SeccompCmpArgLen::Dword,
            SeccompCmpOp::Ne,
            group.into(),
        )?;
        let to_another_group = SeccompRule::new(vec![is_another_group])?;
        #[allow(clippy::useless_conversion, reason = "some systems use 32 bits")]
        let forbidden = [
            (i64::from(libc::SYS_setsid), vec![]),
            (i64::from(libc::SYS_setpgid), vec![to_another_group]),
        ];
        let refuse = SeccompAction::Errno(libc::EPERM.unsigned_abs());
        let filter = SeccompFilter::new(forbidden.into(), SeccompAction::Allow, refuse, processor)?;
        // Emulators such as QEMU and Rosetta refuse any filter. The marking then does without it.
        let _ = seccompiler::apply_filter(&BpfProgram::try_from(filter)?);
        Ok(())
    }
}
