//! The terminal program: flags in, then a game or an analysis, then an exit status.

mod analysis;
mod flags;
mod front;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};

use self::flags::Job;
use self::front::{Manner, Terminal};
use crate::dialogue::MINIMAL;
use crate::exit::{Failure, conclude, conclude_without_running};
use crate::flags::way_on;
use crate::play::play;
use crate::series::Series;
use crate::settings::Settings;

/// The body of the `tictactoe-main` program. It is public only so that the program can call it.
pub fn main() -> ExitCode {
    match flags::parse() {
        Ok((Job::Play(settings, manner), colour)) => play_here(settings, manner, colour),
        Ok((Job::Analyze(analysis), colour)) => {
            conclude(analysis.write(output(colour)).map_err(Failure::from), None)
        }
        Err(message) => conclude_without_running(&message),
    }
}

/// Plays one game of the minimal dialogue, whatever the process's arguments are.
pub fn play_minimal() -> ExitCode {
    let settings = Settings {
        style: MINIMAL.style,
        ..Settings::default()
    };
    let manner = Manner {
        dialogue: &MINIMAL,
        review: false,
        rematch: false,
    };
    play_here(settings, manner, ColorChoice::Auto)
}

/// Runs the game loop on the standard streams.
fn play_here(settings: Settings, manner: Manner, colour: ColorChoice) -> ExitCode {
    let mut series = Series::new(settings);
    let result = play(
        &mut Terminal::new(io::stdin().lock(), output(colour), manner, series.style()),
        &mut series,
    );
    conclude(result, way_on(&series))
}

/// Standard output, which keeps or strips colours as `colour` says and waits to be flushed.
fn output(colour: ColorChoice) -> Box<dyn Write> {
    let stream = AutoStream::new(io::stdout().lock(), colour);
    if stream.current_choice() != ColorChoice::Never {
        return Box::new(BufWriter::new(stream));
    }
    // Stripping splits the text at every mark, so it must come before the buffer, not after.
    let buffered: Box<dyn Write> = Box::new(BufWriter::new(stream.into_inner()));
    Box::new(AutoStream::never(buffered))
}
