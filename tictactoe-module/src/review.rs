//! The mistakes in a game.

use crate::solver::forecast;
use crate::{Forecast, Game, Hint, Mark, hint};

/// A move that worsened its player's result under best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which move of the game it was, counting both players' moves from 1.
    pub number: usize,
    /// Who made it.
    pub player: Mark,
    /// The move that was played, and where it led.
    pub played: Forecast,
    /// What should have been played, and why.
    pub better: Hint,
}

/// Each move that turned a win into a tie or a loss, or a tie into a loss, oldest first.
///
/// A slower win is no mistake, and nor is any move in a position already lost.
///
/// ```
/// use tictactoe_module::{Game, Locations, review};
///
/// let game = Game::resume("156248", &Locations::STANDARD)?;
/// let mistakes: Vec<_> = review(&game).collect();
/// assert_eq!(mistakes.len(), 1);
/// assert_eq!(mistakes[0].number, 5);
/// assert_eq!(mistakes[0].better.forecast.square.number(), 8);
/// # Ok::<(), tictactoe_module::MoveListError>(())
/// ```
pub fn review(game: &Game) -> impl Iterator<Item = Mistake> {
    (1..)
        .zip(game.history())
        .filter_map(|(number, (position, square))| {
            let played = forecast(position, square);
            let better = hint(position)?;
            // No move beats the best, so a different outcome is a worse one.
            (played.outcome != better.forecast.outcome).then_some(Mistake {
                number,
                player: position.turn(),
                played,
                better,
            })
        })
}
