//! Tic-tac-toe for two players or against the computer: the code behind `tictactoe-main` and
//! `tictactoe-turtle`. Other programs can call [`play_game`].
//!
//! Data flows one way: flags become settings, settings start the game loop in `play.rs`, and the
//! loop calls `tictactoe-module` and tells a front end (the terminal or the window) what happened.

mod advice;
mod coloured;
mod dialogue;
mod exit;
mod flags;
mod frontend;
mod name;
mod play;
mod series;
mod settings;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

#[doc(hidden)]
pub use terminal::main as terminal_main;
#[cfg(feature = "window")]
#[doc(hidden)]
pub use window::{frame_painter, main as window_main};

/// Plays one game of the minimal dialogue on standard input and output.
///
/// It does not read the process's arguments and never ends the process. It returns success for a
/// finished game or a closed output pipe. Any other ending is reported on standard error and
/// returns failure.
pub fn play_game() -> ExitCode {
    terminal::play_minimal()
}

/// Compiles the examples in the players' manual as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Manual;
