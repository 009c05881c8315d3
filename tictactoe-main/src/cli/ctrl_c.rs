//! Ctrl-C, which tells how to go on and ends the process.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{process, thread};

/// The exit status after Ctrl-C, as shells have it.
const INTERRUPTED: i32 = 130;

/// The handler for Ctrl-C, which runs on a thread of its own.
pub struct CtrlC {
    was_pressed: Arc<AtomicBool>,
}

impl CtrlC {
    /// From now on, Ctrl-C writes any `last_words` and ends the process, unless the parent has it
    /// ignored.
    pub fn catch(last_words: impl Fn() -> Option<String> + Send + 'static) -> Option<Self> {
        let stop = move || {
            // The cursor is still after the `^C`.
            let line = last_words().map(|line| line + "\n").unwrap_or_default();
            let _ = write!(io::stderr(), "\n{line}");
            process::exit(INTERRUPTED);
        };
        ctrlc::try_set_handler(stop).ok()?;
        // This flag is set the moment that the signal comes, before the handler's thread wakes.
        let was_pressed = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&was_pressed)).ok()?;
        Some(Self { was_pressed })
    }

    /// Leaves the ending to the handler, if Ctrl-C has been pressed.
    ///
    /// Ctrl-C also stops whatever is piped to this program, which looks like the end of the input.
    pub fn wait_if_pressed(&self) {
        while self.was_pressed.load(Ordering::SeqCst) {
            thread::park();
        }
    }
}
