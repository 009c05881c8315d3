//! How the games have ended.

use crate::settings::Seat;

/// How one game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    WonBy(Seat),
    Tie,
}

/// How the games between two players have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many games each seat has won.
    pub wins: [u64; 2],
    pub ties: u64,
}

impl Score {
    /// Counts one more game that had this `ending`.
    pub const fn add(&mut self, ending: Ending) {
        let count = self.count_of(ending);
        *count = count.saturating_add(1);
    }

    /// Counts one game fewer that had this `ending`.
    #[cfg(feature = "window")]
    pub const fn take_back(&mut self, ending: Ending) {
        let count = self.count_of(ending);
        *count = count.saturating_sub(1);
    }

    /// The count of the games that had this `ending`.
    const fn count_of(&mut self, ending: Ending) -> &mut u64 {
        match ending {
            Ending::WonBy(seat) => &mut self.wins[seat.index()],
            Ending::Tie => &mut self.ties,
        }
    }
}
