//! Times the window's frames at the default size, while the turtle draws a full board.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tictactoe_module::{Game, Locations};

/// The busiest picture there is: nine pieces, two winning lines and a long note.
const MOVES: &str = "253648791";

/// How many frames the drawing and the celebration take.
const FRAMES: u32 = 150;

/// The time on the animation's clock between one frame and the next.
const STEP: Duration = Duration::from_micros(1_000_000 / 60);

/// How often the animation is played. A frame's fastest time counts, as noise only ever adds.
const ROUNDS: usize = 9;

/// Prints the time for the first frame, which paints everything, and for the rest.
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::resume(MOVES, &Locations::STANDARD)?;
    let mut times = [Duration::MAX; FRAMES as usize];
    for _ in 0..ROUNDS {
        let mut paint = tictactoe_main::frame_painter(game.clone());
        let opening = Instant::now();
        for (frame, time) in (0..).zip(&mut times) {
            let start = Instant::now();
            black_box(paint(opening + STEP * frame));
            *time = start.elapsed().min(*time);
        }
    }
    let [first, rest @ ..] = &mut times;
    rest.sort();
    let median = rest[rest.len() / 2];
    let slowest = rest[rest.len() - 1];
    println!("a frame: first {first:.2?}, then median {median:.2?}, slowest {slowest:.2?}");
    Ok(())
}
