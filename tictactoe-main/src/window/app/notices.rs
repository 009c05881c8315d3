//! What the players are told about the saved file, on a banner above the board.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::window::controls::{Action, Control, Look};
use crate::window::layout::Layout;

/// How long a notice stays whatever the players do, so that a quick click cannot hide it unread.
const READING_TIME: Duration = Duration::from_secs(8);

/// The notices that have not been closed.
#[derive(Default)]
pub struct Notices {
    /// The one on show, and then the rest.
    waiting: VecDeque<String>,
    /// When the one on show appeared.
    since: Option<Instant>,
}

impl Notices {
    /// Adds a notice at the time `now`.
    pub fn add(&mut self, words: String, now: Instant) {
        if self.waiting.is_empty() {
            self.since = Some(now);
        }
        self.waiting.push_back(words);
    }

    /// Closes the notice on show. The next one's time starts with the next click or key.
    pub fn close(&mut self) {
        self.waiting.pop_front();
        self.since = None;
    }

    /// Closes the first notice, if it `is_on_show` and there has been time to read it by `now`.
    pub fn close_if_read(&mut self, is_on_show: bool, now: Instant) {
        self.since = is_on_show.then(|| self.since.unwrap_or(now));
        if self.since.is_some_and(|since| now - since >= READING_TIME) {
            self.close();
        }
    }

    /// The banner, which a click closes, if there is a notice to show.
    pub fn banner(&self, layout: Layout) -> Option<Control> {
        let words = self.waiting.front()?;
        Some(Control::new(
            Action::CloseNotice,
            layout.notice,
            words,
            Look::Notice,
        ))
    }
}
