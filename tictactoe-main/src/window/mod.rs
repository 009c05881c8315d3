//! The graphical program.

mod animation;
mod args;
mod frontend;
mod layout;
mod paint;
mod scene;
mod system;
mod turtle;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, io};

use clap::{CommandFactory, FromArgMatches};
use tictactoe_module::Game;

use self::animation::Animation;
use self::args::Args;
use self::layout::DEFAULT_SIZE;
use self::scene::Scene;
use self::system::errors::WindowError;
use crate::cli::exit::{conclude, conclude_without_running};
use crate::cli::refusal::match_args;
use crate::cli::resume::ResumeLine;
use crate::series::Series;
use crate::settings::Settings;

/// The body of the `tictactoe-turtle` program. It is public only so that the program can call it.
pub fn main() -> ExitCode {
    // These streams drop the colours where they are not wanted.
    run().unwrap_or_else(|message| {
        conclude_without_running(&message, true, anstream::stdout(), anstream::stderr())
    })
}

/// Does what the flags ask, unless clap has something to say about them.
fn run() -> Result<ExitCode, clap::Error> {
    let args: Vec<_> = std::env::args_os().collect();
    let args = Args::from_arg_matches(&match_args(&mut Args::command(), &args)?)?;
    let series = Series::new(args.game.settings()?);
    if let Some(path) = args.png {
        let saved =
            save_picture(&series, &path).map_err(|error| WindowError::NoPicture(path, error));
        return Ok(conclude(saved, None, io::stderr()));
    }
    let resume = ResumeLine::default();
    resume.give_on_ctrl_c();
    let result = play_in_window(series, !args.no_animation, resume.clone());
    Ok(conclude(result, resume.take(), io::stderr()))
}

/// Plays `series` in a window, until the window closes.
fn play_in_window(
    mut series: Series,
    is_animated: bool,
    resume: ResumeLine,
) -> Result<(), Box<dyn Error>> {
    let mut animation = Animation::new(Scene::new(&series), is_animated);
    for scene in frontend::start(&mut series)? {
        animation.push(scene);
    }
    resume.follow(&series);
    Ok(system::events::run(series, animation, resume)?)
}

/// Writes the finished picture of `series` to `path`, as a PNG of the default size.
fn save_picture(series: &Series, path: &Path) -> io::Result<()> {
    let mut animation = Animation::new(Scene::new(series), false);
    animation.advance(Instant::now());
    let pixmap = paint::paint(&animation, None, DEFAULT_SIZE).ok_or(io::ErrorKind::OutOfMemory)?;
    fs::write(path, pixmap.encode_png()?)
}

/// What paints the frame of `game`'s animation that is due at a time, ready for the screen. It is
/// public only so that the benchmark can call it.
pub fn frame_painter(game: Game) -> impl FnMut(Instant) -> Option<Vec<u32>> {
    let mut animation = Animation::new(
        Scene::new(&Series::new(Settings {
            game,
            ..Settings::default()
        })),
        true,
    );
    move |now| {
        animation.advance(now);
        let pixmap = paint::paint(&animation, None, DEFAULT_SIZE)?;
        Some(paint::screen_pixels(&pixmap).collect())
    }
}
