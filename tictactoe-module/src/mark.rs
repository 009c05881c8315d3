//! The two playing pieces.

use std::fmt;
use std::str::FromStr;

use crate::spelling;

/// A player's piece. X always moves first.
///
/// ```
/// use tictactoe_module::Mark;
///
/// assert_eq!("x".parse(), Ok(Mark::X));
/// assert_eq!(Mark::X.opponent().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The piece of the player who moves first.
    X,
    /// The piece of the player who moves second.
    O,
}

impl Mark {
    /// Both marks, in the order of play.
    pub const ALL: [Self; 2] = [Self::X, Self::O];

    /// The other player's mark.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        spelling::find(&Self::ALL, text).ok_or_else(|| ParseMarkError(text.to_owned()))
    }
}

/// Why text is not a [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a mark: choose from {all}", all = spelling::list(&Mark::ALL))]
pub struct ParseMarkError(String);
