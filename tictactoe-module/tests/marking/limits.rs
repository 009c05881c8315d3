//! How much time, output and memory a student's code gets. The handout states each of these.

use std::thread;
use std::time::{Duration, Instant};

/// How long the code may take over one step, such as one call or one move. A right answer needs
/// under a millisecond, so even a very slow or busy machine stays far below this.
pub const STEP_TIME: Duration = Duration::from_secs(20);

/// How long all the steps of one test may take together.
pub const TEST_TIME: Duration = Duration::from_secs(45);

/// How long the compiler may take over one of the student's programs, or their library.
pub const BUILD_TIME: Duration = Duration::from_secs(60);

/// How long the marking of one hand-in may take, when a class is marked.
pub const HAND_IN_TIME: Duration = Duration::from_secs(170);

/// How many bytes a megabyte has.
pub const MEGABYTE: usize = 1_000_000;

/// The most bytes that the code may print in one step.
pub const MOST_PRINTED: usize = MEGABYTE;

/// The most bytes that a file of a hand-in may have.
pub const LARGEST_SOURCE: usize = MEGABYTE;

/// The most bytes of memory that the code may use on Linux.
pub const MOST_MEMORY: usize = 500 * MEGABYTE;

/// The longest that the marking waits before it looks at the clock again.
pub const NAP: Duration = Duration::from_millis(100);

/// Sleeps for a short `time`, and returns how much of that wait counts against a limit.
pub fn sleep(time: Duration) -> Duration {
    let start = Instant::now();
    thread::sleep(time);
    waited_since(start)
}

/// How much of the wait since `start` counts against a limit.
///
/// A wait is longer than [`NAP`] only if the computer was asleep or too busy to run us. That is not
/// the student's fault, so the rest is left out.
pub fn waited_since(start: Instant) -> Duration {
    start.elapsed().min(NAP)
}
