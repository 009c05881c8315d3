//! Tic-tac-toe for two players or against the computer: the code behind `tictactoe-main` and
//! `tictactoe-turtle`. Other programs can call [`run`] and [`play_game`].
//!
//! Start reading at `play.rs`, which is the specification's main algorithm.

mod cli;
mod coach;
mod colour;
mod dice;
mod frontend;
mod lesson;
mod name;
mod opponent;
mod play;
mod prompts;
mod score;
mod series;
mod session;
mod settings;
mod terminal;
#[cfg(feature = "window")]
mod window;
mod wording;

use std::ffi::OsString;
use std::io::{BufRead, Write};
use std::process::ExitCode;

#[doc(hidden)]
pub use terminal::main as terminal_main;
#[cfg(feature = "window")]
#[doc(hidden)]
pub use window::{frame_painter, main as window_main};

/// Part 3 of the assignment: draw the board and the pieces with a turtle, and play with them.
///
/// ```no_run
/// use tictactoe_main::turtle::{Artwork, Turtle, play_with};
///
/// fn spot(turtle: &mut Turtle) {
///     turtle.color("orange").dot(40.0);
/// }
///
/// fn main() -> std::process::ExitCode {
///     play_with(Artwork { board: spot, x: spot, o: spot })
/// }
/// ```
#[cfg(feature = "window")]
pub mod turtle {
    pub use crate::window::{Artwork, Turtle, play_with};
}

/// Runs the terminal program on any streams, by the same path as its `main`.
///
/// The streams count as pipes, so there is no colour without `--color always`. It installs no
/// signal handler and never ends the process.
///
/// # Parameters
///
/// - `args`: the command line, starting with the program's name.
/// - `input`, `output`, `errors`: what stand for standard input, output and error.
///
/// # Returns
///
/// The status that the program would end with.
pub fn run(
    args: impl IntoIterator<Item = impl Into<OsString>>,
    mut input: impl BufRead,
    mut output: impl Write,
    mut errors: impl Write,
) -> ExitCode {
    let streams = terminal::Streams::pipes(&mut input, &mut output, &mut errors);
    terminal::run(args.into_iter().map(Into::into).collect(), streams)
}

/// Plays one whole game between two people, in the minimal dialogue, on the standard streams.
///
/// # Parameters
///
/// None. It does not read the process's arguments either, so any program or test can call it.
///
/// # Returns
///
/// Success for a finished game or a closed output pipe. Any other ending is reported on standard
/// error and returns failure. It never ends the process.
pub fn play_game() -> ExitCode {
    terminal::play_minimal()
}

/// Compiles the examples in the notes for developers as tests.
#[cfg(doctest)]
#[doc = include_str!("../DEVELOPING.md")]
struct Manual;
