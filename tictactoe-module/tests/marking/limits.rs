//! How much time, output and memory a student's code gets. The handout states each of these.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// How long the code may take over one step, such as one call or one move. A right answer needs
/// under a millisecond, so even a very slow or busy machine stays far below this.
pub const STEP_TIME: Duration = Duration::from_secs(20);

/// How long all the steps of one test may take together.
pub const TEST_TIME: Duration = Duration::from_secs(45);

/// How long the compiler may take over one of the student's programs, or their library.
pub const BUILD_TIME: Duration = Duration::from_secs(60);

/// How many bytes a megabyte has.
pub const MEGABYTE: usize = 1_000_000;

/// The most bytes that the code may print in one step.
pub const MOST_PRINTED: usize = MEGABYTE;

/// The most bytes that a file of a hand-in may have.
pub const LARGEST_SOURCE: usize = MEGABYTE;

/// The most bytes of memory that Part 1 or Part 2 may use on Linux.
///
/// Each test has a process with this much, and `mark` runs up to 70 tests at once.
pub const MOST_MEMORY: usize = 50 * MEGABYTE;

/// The same for Part 3, which runs in one process and needs room for its picture.
pub const MOST_MEMORY_IN_PART3: usize = 500 * MEGABYTE;

/// The same for the compiler, of which a few run at once. A right answer builds with a quarter of this.
pub const MOST_MEMORY_TO_BUILD: usize = 1_000 * MEGABYTE;

/// The longest that the marking waits before it looks at the clock again.
pub const NAP: Duration = Duration::from_millis(100);

/// The number of the signal, such as Ctrl-C's, that has interrupted `mark`, or else 0.
pub static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Whether such a signal has come. Every wait then ends at once, and its result is not used.
pub fn is_interrupted() -> bool {
    SIGNAL.load(Ordering::SeqCst) != 0
}

/// How much of the wait since `start` counts against a limit.
///
/// A wait is longer than [`NAP`] only if the computer was asleep or too busy to run us. That is not
/// the student's fault, so the rest is left out.
pub fn waited_since(start: Instant) -> Duration {
    start.elapsed().min(NAP)
}
