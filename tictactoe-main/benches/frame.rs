//! Times the window's frames at the default size, while the turtle draws a full board.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe_module::{Game, Locations};

/// The busiest picture there is: nine pieces, two winning lines and a long note.
const MOVES: &str = "253648791";

/// How many frames are timed. They span the whole animation.
const FRAMES: u32 = 600;

/// The time on the animation's clock between one frame and the next.
const STEP: Duration = Duration::from_millis(10);

/// Prints the median and the slowest time for a frame.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paint = tictactoe_main::frame_painter(Game::resume(MOVES, &Locations::STANDARD)?);
    let opening = Instant::now();
    let time_frame = |frame| {
        let start = Instant::now();
        black_box(paint(opening + STEP * frame));
        start.elapsed()
    };
    let mut times: Vec<_> = (0..FRAMES).map(time_frame).collect();
    times.sort();
    println!(
        "a frame: median {:.2?}, slowest {:.2?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
