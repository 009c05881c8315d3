//! What the players are told about the saved file.

use std::fmt;
use std::path::PathBuf;

/// What stands above the resume line, whose flags would bring back the moves but not the names.
pub const IS_SAVED: &str = "Your game is saved. Start with no flags to get it back, names and all.";

/// Why there is nowhere to save.
pub const NO_HOME: &str = "This computer has no home folder for you.";

/// What is wrong with a damaged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// The line with this number, counting from 1, cannot be understood.
    Line(usize),
    /// The last line is missing.
    CutShort,
    TooLarge,
}

/// Something about the saved file that the players must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It could not be understood, and has been moved to this path.
    SetAside(Damage, PathBuf),
    /// A later release wrote it, so it is left as it is.
    Newer,
    /// It could not be read, for this cause, so it is left as it is.
    CannotRead(String),
    /// It could not be written, for this cause.
    CannotSave(String),
    /// Another window is keeping the game.
    SecondWindow,
    /// Another window is keeping the game, so this one may not forget it.
    NotForgotten,
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside(damage, path) => {
                match damage {
                    Damage::Line(number) => write!(f, "Line {number} of your saved game makes no sense.")?,
                    Damage::CutShort => write!(f, "Your saved game has no \"end\" line.")?,
                    Damage::TooLarge => write!(f, "Your saved game is too large to read.")?,
                }
                write!(f, "\nThe old file is kept as {}", path.display())
            }
            Self::Newer => f.write_str(
                "Your saved game needs a newer tic-tac-toe, so it is left as it is.\n\
                 You can play, but nothing will be saved.",
            ),
            Self::CannotRead(cause) => write!(
                f,
                "Your saved game cannot be read, so it is left as it is. \
                 This game will not be saved.\n{cause}"
            ),
            Self::CannotSave(cause) => write!(f, "Your game and stars could not be saved.\n{cause}"),
            Self::SecondWindow => f.write_str(
                "Tic-tac-toe is open in another window too.\nThis one saves your stars, but not your game.",
            ),
            Self::NotForgotten => f.write_str(
                "Your saved game is open in another window, so it is not forgotten.\n\
                 Close that window, and try again.",
            ),
        }
    }
}
