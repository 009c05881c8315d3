//! Tests of the built programs, run as their users run them.

mod analyze;
mod bad_input;
mod commands;
mod computer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod flags;
mod in_process;
mod layout;
mod manuals;
mod part1;
#[cfg(feature = "window")]
mod picture;
mod program;
mod seeds;
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
