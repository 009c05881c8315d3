//! What the library is timed against: bare bit masks, with no types and no checks.
//!
//! A position is two masks: the squares of the player to move, and those of the other.

/// All nine squares.
const FULL: u16 = 0o777;

/// The rows, columns and diagonals. Each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A score beyond any that a search can give.
const INFINITY: i32 = 100;

/// For every mask, whether it holds a line.
pub struct Baseline([bool; 512]);

impl Baseline {
    /// Fills in the table of wins.
    pub fn new() -> Self {
        let mut won = [false; 512];
        for mask in 0..=FULL {
            won[usize::from(mask)] = LINES.iter().any(|line| line & !mask == 0);
        }
        Self(won)
    }

    /// How many complete games follow a position.
    pub fn games(&self, mover: u16, other: u16) -> u32 {
        let mut vacant = FULL & !(mover | other);
        if self.0[usize::from(other & FULL)] || vacant == 0 {
            return 1;
        }
        let mut games = 0;
        while vacant != 0 {
            games += self.games(other, mover | (vacant & vacant.wrapping_neg()));
            vacant &= vacant - 1;
        }
        games
    }

    /// The bit of the first best move, by an alpha-beta search with no memory.
    pub fn best_move(&self, mover: u16, other: u16) -> u16 {
        self.search(mover, other, -INFINITY, INFINITY).1
    }

    /// The score of a position, which is higher for a quicker win, and the move that gets it.
    fn search(&self, mover: u16, other: u16, mut alpha: i32, beta: i32) -> (i32, u16) {
        let mut vacant = FULL & !(mover | other);
        if self.0[usize::from(other & FULL)] {
            return (-1 - i32::try_from(vacant.count_ones()).unwrap(), 0);
        }
        if vacant == 0 {
            return (0, 0);
        }
        let mut best = 0;
        while vacant != 0 && alpha < beta {
            let bit = vacant & vacant.wrapping_neg();
            let score = -self.search(other, mover | bit, -beta, -alpha).0;
            if score > alpha {
                alpha = score;
                best = bit;
            }
            vacant ^= bit;
        }
        (alpha, best)
    }
}
