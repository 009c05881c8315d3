//! Tests of the built programs, run as their users run them.

mod analyze;
mod bad_input;
mod commands;
mod computer;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
mod flags;
mod manuals;
#[cfg(feature = "window")]
mod picture;
mod program;
mod transcripts;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
