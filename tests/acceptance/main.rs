//! Tests of the built programs, run as their users run them.

mod analyze;
mod bad_input;
mod commands;
mod computer;
mod flags;
mod program;
mod transcripts;
