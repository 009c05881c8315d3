//! What the steps in the marking of one hand-in share, and how they try again.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::hand_in::HandIn;
use crate::marking::failure::Failure;
use crate::marking::limits::{self, NAP};
use crate::prebuilt::Prebuilt;
use crate::tries::{MOST_TRIES, PAUSE, Tries};

/// The marking of one hand-in, and all that its steps share.
pub struct Job<'a> {
    pub hand_in: &'a HandIn,
    pub prebuilt: &'a Prebuilt,
    /// A folder that is this hand-in's alone.
    pub scratch: &'a Path,
    /// Whether to give up, because the hand-in's time is over or the run has been interrupted.
    pub is_cancelled: &'a AtomicBool,
}

impl Job<'_> {
    /// Whether to give up.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::SeqCst)
    }

    /// Gives the machine time to recover.
    pub fn pause(&self) {
        let mut waited = Duration::ZERO;
        while waited < PAUSE && !self.is_cancelled() {
            waited += limits::sleep(NAP);
        }
    }

    /// Does `work` until it is clear what comes of it, or it has had all its tries.
    pub fn until_clear<T>(&self, work: impl Fn() -> Result<T, Failure>) -> Result<T, Failure> {
        let mut tries = Tries::new();
        for earlier_tries in 0..MOST_TRIES {
            if tries.is_settled() || self.is_cancelled() {
                break;
            }
            if earlier_tries > 0 {
                self.pause();
            }
            tries.add(work(), self.is_cancelled());
        }
        tries.verdict()
    }
}
