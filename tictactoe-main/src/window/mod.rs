//! The graphical program.
//!
//! The window must have the main thread, and the game loop blocks while it waits for a move, so
//! the loop runs on a second thread. Inputs go to it through a channel, and scenes come back
//! through the event loop. Both are queues, so nothing is lost or reordered during a drawing.

mod artwork;
mod canvas;
mod events;
mod fault;
mod figure;
mod flags;
mod front;
mod keys;
mod layout;
mod palette;
mod picture;
mod scene;
mod screen;
mod sprite;
mod stage;
mod text;
mod turtle;

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Instant;
use std::{fs, io, thread};

use clap::Parser;
use tictactoe_module::Game;
use winit::event_loop::EventLoop;

pub use self::fault::Fault;
use self::flags::Flags;
use self::front::Link;
use self::layout::DEFAULT_SIZE;
use self::scene::Scene;
use self::stage::Stage;
use crate::exit::{Failure, conclude, conclude_without_running};
use crate::flags::{escape_controls, way_on};
use crate::play::play;
use crate::series::Series;
use crate::settings::Settings;

/// The body of the `tictactoe-turtle` program. It is public only so that the program can call it.
pub fn main() -> ExitCode {
    run().unwrap_or_else(|message| conclude_without_running(&message))
}

/// Does what the flags ask, unless clap has something to say about them.
fn run() -> Result<ExitCode, clap::Error> {
    let flags = Flags::try_parse().map_err(escape_controls)?;
    let mut series = Series::new(flags.game.settings()?);
    if let Some(path) = flags.png {
        let saved =
            save_picture(&series, &path).map_err(|error| Fault::NoPicture(path, error).into());
        return Ok(conclude(saved, None));
    }
    // winit panics if some system libraries are missing. The player gets one line instead.
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        play_in_window(&mut series, !flags.no_animation)
    }))
    .unwrap_or_else(|payload| Err(Fault::from_panic(&*payload).into()));
    Ok(conclude(result, way_on(&series)))
}

/// Runs the game loop beside a window, until the window closes.
fn play_in_window(series: &mut Series, is_animated: bool) -> Result<(), Failure> {
    let event_loop = EventLoop::with_user_event()
        .build()
        .map_err(Fault::no_window)?;
    let stage = Stage::new(Scene::new(series), is_animated);
    let (inputs, receiver) = mpsc::channel();
    let proxy = event_loop.create_proxy();
    // A scene that comes after the window has closed is not needed.
    let mut link = Link::new(receiver, move |scene| drop(proxy.send_event(scene)), series);
    thread::scope(|scope| {
        let game_loop = scope.spawn(move || play(&mut link, series));
        events::run(event_loop, stage, inputs)?;
        game_loop
            .join()
            .unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

/// Writes the finished picture of `series` to `path`, as a PNG of the default size.
fn save_picture(series: &Series, path: &Path) -> io::Result<()> {
    let mut stage = Stage::new(Scene::new(series), false);
    stage.advance(Instant::now());
    let pixmap = picture::paint(&stage, None, DEFAULT_SIZE).ok_or(io::ErrorKind::OutOfMemory)?;
    fs::write(path, pixmap.encode_png()?)
}

/// What paints the frame of `game`'s animation that is due at a time, ready for the screen. It is
/// public only so that the benchmark can call it.
pub fn frame_painter(game: Game) -> impl FnMut(Instant) -> Option<Vec<u32>> {
    let mut stage = Stage::new(
        Scene::new(&Series::new(Settings {
            game,
            ..Settings::default()
        })),
        true,
    );
    move |now| {
        stage.advance(now);
        let pixmap = picture::paint(&stage, None, DEFAULT_SIZE)?;
        Some(picture::screen_pixels(&pixmap).collect())
    }
}
