//! The two playing pieces.

use std::fmt;

/// A player's piece. X always moves first.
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
