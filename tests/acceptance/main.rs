//! Tests of the built programs, run as their users run them.

mod analyze;
mod bad_input;
mod claims;
mod coaching;
mod commands;
mod computer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod examples;
mod flags;
mod in_process;
mod layout;
mod learn;
mod manuals;
#[path = "../../tictactoe-module/tests/marking/mod.rs"]
mod marking;
#[cfg(feature = "window")]
mod picture;
mod process;
mod program;
mod pupil;
#[path = "../../tictactoe-module/tests/library/reference.rs"]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod reference;
mod seeds;
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
