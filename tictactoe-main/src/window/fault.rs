//! Why there is no window or no picture, in words for a player.

use std::any::Any;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;

/// A clue in what the windowing crates report, and what it means. The first that matches counts.
const CAUSES: [(&str, &str); 8] = [
    ("Exit Failure", "the connection to the display was lost"),
    (
        "nor DISPLAY is set",
        "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)",
    ),
    (
        "open connection to X server",
        "the display that DISPLAY names does not answer",
    ),
    (
        "find wayland compositor",
        "the display that WAYLAND_DISPLAY names does not answer",
    ),
    (
        "xlib's shared libraries",
        "a system library is missing (libX11, libX11-xcb, libXcursor or libXi)",
    ),
    (
        "wayland library",
        "the system library libwayland-client is missing",
    ),
    (
        "libxkbcommon-x11",
        "the system library libxkbcommon-x11 is missing",
    ),
    ("libxkbcommon", "the system library libxkbcommon is missing"),
];

/// Why the graphical program cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The window could not be opened or drawn, for this cause.
    #[error("cannot show a window: {0}; tictactoe-main plays in the terminal")]
    NoWindow(String),
    /// The picture could not be saved at this path.
    #[error("cannot write the picture to {0:?}: {1}")]
    NoPicture(PathBuf, io::Error),
}

impl Fault {
    /// The fault behind an error from the windowing crates.
    pub fn no_window(error: impl Display) -> Self {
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
        Self::NoWindow(cause.replace('\n', " "))
    }

    /// The fault behind a panic in the windowing crates.
    pub fn from_panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        Self::no_window(
            text.or(payload.downcast_ref::<&str>().copied())
                .unwrap_or("the window system failed"),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_cause_is_one_line_with_no_source_path() {
        assert_eq!(
            Fault::no_window("os error at /src/mod.rs:7: out of\nwindows").to_string(),
            "cannot show a window: out of windows; tictactoe-main plays in the terminal"
        );
    }
}
