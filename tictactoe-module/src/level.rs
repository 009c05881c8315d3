//! Computer players of five strengths.

use std::fmt;
use std::str::FromStr;

use crate::cunning::likeliest_wins;
use crate::rule::keep_highest;
use crate::solver::{forecast, losing_moves};
use crate::{Position, Rule, Square, best_moves, forecasts, spelling};

/// How far ahead a computer player sees, counting both players' moves.
///
/// A win or loss that is further off looks to it like a tie.
///
/// ```
/// use tictactoe_module::Level;
///
/// assert_eq!("hard".parse(), Ok(Level::Hard));
/// assert_eq!(Level::ALL[0].to_string(), "easy");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Sees one move: takes a win.
    Easy,
    /// Sees two moves: also blocks, even when it is lost anyway.
    Medium,
    /// Sees four moves: also makes forks and sees them coming.
    Hard,
    /// Sees to the end, and among its best moves prefers those that leave the most losing replies.
    Perfect,
    /// Sees to the end, and among its best moves prefers those likeliest to beat a person who
    /// makes mistakes: an even mix, at each move, of a random mover, one who also wins and blocks,
    /// and one who then prefers centre, corner, edge.
    Cunning,
}

impl Level {
    /// Every level, from the weakest to the strongest.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
        Self::Cunning,
    ];

    /// Every move that this level would play, from 1 to 9. The choice among them is the caller's.
    ///
    /// There is at least one until the game is over.
    ///
    /// ```
    /// use tictactoe_module::{Level, Position, Square};
    ///
    /// let must_block: Position = "XX-/-O-/---".parse()?;
    /// assert_eq!(Level::Easy.moves(must_block).count(), 6);
    /// assert!(Level::Medium.moves(must_block).map(Square::number).eq([3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self, position: Position) -> impl Iterator<Item = Square> {
        let moves = match self {
            Self::Easy => best_within(1, position),
            Self::Medium => prefer_blocks(position, best_within(2, position)),
            Self::Hard => prefer_blocks(position, best_within(4, position)),
            Self::Perfect => {
                let best = prefer_blocks(position, best_moves(position).collect());
                keep_highest(best, |square| {
                    losing_moves(position.after_move(square)).count()
                })
            }
            Self::Cunning => prefer_blocks(position, likeliest_wins(position)),
        };
        moves.into_iter()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Cunning => "cunning",
        })
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        spelling::find(Self::ALL, text).ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}

/// Why text is not a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: choose from {all}", all = spelling::list(Level::ALL))]
pub struct ParseLevelError(String);

/// The moves that look best to a player who sees `sight` moves ahead.
fn best_within(sight: usize, position: Position) -> Vec<Square> {
    let best: Vec<_> = best_moves(position).collect();
    let sees_the_end = |square| forecast(position, square).moves_away <= sight;
    if best.iter().copied().all(sees_the_end) {
        return best;
    }
    // This player can see no win. So any ending that it can see is a loss, which it avoids.
    let out_of_sight = forecasts(position).filter(|forecast| forecast.moves_away > sight);
    out_of_sight.map(|forecast| forecast.square).collect()
}

/// Those of `moves` that take a square the opponent would win on, or all if none does.
fn prefer_blocks(position: Position, moves: Vec<Square>) -> Vec<Square> {
    keep_highest(moves, |square| Rule::Block.fits(position, square))
}
