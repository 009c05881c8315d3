//! The graphical program.
//!
//! | Part | Job |
//! | --- | --- |
//! | `turtle/` | The turtle of Part 3, and its programs for the pond and the signs |
//! | `system/` | Turns the desktop's events into clicks and keys |
//! | `input`, `controls` | Turn those into the action of a square or a button |
//! | `app/` | Carries the action out, or passes it to the mode that is open |
//! | `modes/` | Each describes one screen as a `scene` with `markings` on its board, placed by `layout/` |
//! | `frontend` | Lets the game's mode run the same loop as the terminal |
//! | `animation`, `paint/` | Track how far the turtle has got, and turn a scene into pixels |
//! | `palette` | The colours, for the turtle and the painter |
//! | `memory/` | Keeps the names, the game, the scores and the stars between runs |
//! | `args`, `png`, `files` | Read the flags, save a picture, and write any file safely |

mod animation;
mod app;
mod args;
mod controls;
mod files;
mod frontend;
mod input;
mod layout;
mod markings;
mod memory;
mod modes;
mod paint;
mod palette;
mod png;
mod scene;
mod system;
#[cfg(test)]
mod tests;
mod turtle;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use clap::{CommandFactory, FromArgMatches};
use tictactoe_module::Game;

use self::app::App;
use self::args::Args;
use self::layout::DEFAULT_SIZE;
use self::memory::{Memory, Setup};
use self::paint::Painter;
pub use self::turtle::Turtle;
pub use self::turtle::gallery::Artwork;
use self::turtle::gallery::Gallery;
use crate::cli::exit::{conclude, conclude_without_running, tell};
use crate::cli::refusal::match_args;
use crate::cli::resume::ResumeLine;
use crate::series::Series;
use crate::wording::window::no_picture;

/// The body of the `tictactoe-turtle` program. It is public only so that the program can call it.
pub fn main() -> ExitCode {
    play(Gallery::default())
}

/// Plays the game in a window, with the board and the pieces that `artwork` draws.
///
/// It takes all the flags of `tictactoe-turtle`, such as `--png FILE`, and keeps the same saved
/// game. A problem in a drawing gets a warning on standard error, and the game still opens.
///
/// # Parameters
///
/// - `artwork`: the turtle functions for the board, X and O.
///
/// # Returns
///
/// The status for `main` to end with.
pub fn play_with(artwork: Artwork) -> ExitCode {
    let (gallery, warnings) = Gallery::of(artwork);
    for warning in warnings {
        tell(&warning, io::stderr());
    }
    play(gallery)
}

/// Runs the program with the drawings in `gallery`.
fn play(gallery: Gallery) -> ExitCode {
    run(gallery).unwrap_or_else(|message| {
        // These streams drop the colours where they are not wanted.
        conclude_without_running(&message, true, anstream::stdout(), anstream::stderr())
    })
}

/// Does what the flags ask, unless clap has something to say about them.
fn run(gallery: Gallery) -> Result<ExitCode, clap::Error> {
    let args: Vec<_> = std::env::args_os().collect();
    let has_flags = args.len() > 1;
    let args = Args::from_arg_matches(&match_args(&mut Args::command(), &args)?)?;
    let setup = Setup {
        settings: args.game.settings()?,
        is_animated: args.is_animated,
    };
    let painter = Painter::new(gallery);
    if let Some(path) = args.png {
        let mut memory = Memory {
            setup,
            ..Memory::default()
        };
        memory.score_the_game();
        let mut app = App::new(memory, false);
        app.animation.finish();
        let saved =
            png::save(&app.scene(), painter, &path).map_err(|error| no_picture(&path, &error));
        return Ok(conclude(saved, None, io::stderr()));
    }
    let resume = ResumeLine::default();
    // Even if no window can be opened, the line leads back to the moves that were given.
    resume.update_for_game(&Series::new(setup.settings.clone()));
    let result = system::events::run(has_flags.then_some(setup), painter, &resume);
    Ok(conclude(result, resume.take(), io::stderr()))
}

/// Returns a function that takes a time and paints the window as it looks then, while the turtle
/// draws `game`. It is public only so that the benchmark can call it.
pub fn frame_painter(game: Game) -> impl FnMut(Instant) -> Option<Vec<u32>> {
    let mut memory = Memory::default();
    memory.setup.settings.game = game;
    let mut app = App::new(memory, false);
    let mut painter = Painter::default();
    move |now| {
        app.animation.advance(now);
        Some(painter.frame(&app.scene(), DEFAULT_SIZE).to_vec())
    }
}
