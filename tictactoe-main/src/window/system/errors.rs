//! Why there is no window, from what the windowing crates report.

use std::fmt::Display;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use crate::wording::window::{CAUSES, no_window};

/// The window could not be opened or drawn, for this cause.
#[derive(Debug, thiserror::Error)]
#[error("{}", no_window(.0))]
pub struct NoWindow(String);

impl NoWindow {
    /// The cause behind an error from the windowing crates.
    pub fn because(error: impl Display) -> Self {
        let report = error.to_string();
        let known = CAUSES.iter().find(|(clue, _)| report.contains(clue));
        // An unknown report may begin with a place in winit's source, which is no help to a player.
        let unknown = || {
            report
                .strip_prefix("os error at ")
                .and_then(|rest| Some(rest.split_once(": ")?.1))
        };
        let cause = known
            .map(|&(_, cause)| cause)
            .or_else(unknown)
            .unwrap_or(&report);
        Self(cause.replace('\n', " "))
    }

    /// Runs `connect`, which panics inside winit if some system libraries are missing.
    ///
    /// Such a panic becomes an error. Any other is reported as usual, and goes on.
    pub fn catch<T, E: Display>(connect: impl FnOnce() -> Result<T, E>) -> Result<T, Self> {
        let usual = Arc::new(panic::take_hook());
        let for_others = Arc::clone(&usual);
        panic::set_hook(Box::new(move |panic| {
            if missing_library(panic.payload()).is_none() {
                for_others(panic);
            }
        }));
        let result = panic::catch_unwind(AssertUnwindSafe(connect));
        panic::set_hook(Box::new(move |panic| usual(panic)));
        match result {
            Ok(result) => result.map_err(Self::because),
            Err(payload) => match missing_library(&*payload) {
                Some(report) => Err(Self::because(report)),
                None => panic::resume_unwind(payload),
            },
        }
    }
}

/// The message of a panic, if it is about the one library that winit panics without.
fn missing_library(payload: &(dyn std::any::Any + Send)) -> Option<&str> {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let text = text.or(payload.downcast_ref::<&str>().copied())?;
    text.contains("libxkbcommon").then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_about_a_missing_library_is_caught() {
        let panicking = |text: &'static str| move || -> Result<(), String> { panic!("{text}") };
        let caught = NoWindow::catch(panicking("Library libxkbcommon.so could not be loaded."));
        assert!(
            caught
                .unwrap_err()
                .to_string()
                .contains("libxkbcommon is missing")
        );
        assert!(panic::catch_unwind(|| NoWindow::catch(panicking("a bug")).is_ok()).is_err());
    }

    #[test]
    fn an_unknown_cause_is_one_line_with_no_source_path() {
        assert_eq!(
            NoWindow::because("os error at /src/mod.rs:7: out of\nwindows").to_string(),
            "cannot show a window: out of windows; tictactoe-main plays in the terminal"
        );
    }
}
