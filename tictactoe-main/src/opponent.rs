//! Whom player 1 plays against.

use std::fmt;

use tictactoe_module::Level;

/// Whoever has the second seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Friend,
    Computer(Level),
}

impl Opponent {
    /// The opponent that the course prepares for.
    #[cfg(feature = "window")]
    pub const CUNNING: Self = Self::Computer(Level::Cunning);

    /// Every opponent: the friend, and then the computer at each level.
    #[cfg(feature = "window")]
    pub fn all() -> impl Iterator<Item = Self> {
        let computers = Level::ALL.iter().map(|&level| Self::Computer(level));
        [Self::Friend].into_iter().chain(computers)
    }

    /// Whether this is the computer, at any level.
    pub const fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

/// Writes `friend`, or the computer's level.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Friend => f.pad("friend"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}
