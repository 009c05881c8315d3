//! Playing moves out, so that a learner sees what follows and need not imagine it.

use std::iter;

use tictactoe_module::{Mark, Outcome, Position, Rule, Square};

use crate::coach::card::card_moves;
use crate::coach::{Advice, best_result};

/// One move that is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub before: Position,
    pub square: Square,
    pub after: Position,
}

impl Step {
    /// The move on `square`, if that can be played in `before`.
    pub fn new(before: Position, square: Square) -> Option<Self> {
        let after = before.play(square).ok()?;
        Some(Self {
            before,
            square,
            after,
        })
    }

    /// The move that the coach would make, unless the game is over.
    pub fn best(before: Position) -> Option<Self> {
        Advice::by_the_card(before).as_ref().map(Self::of)
    }

    /// The move that `advice` gives.
    pub const fn of(advice: &Advice) -> Self {
        Self {
            before: advice.before,
            square: advice.square,
            after: advice.after,
        }
    }

    /// The moves that the card allows in `before`.
    pub fn by_the_card(before: Position) -> impl Iterator<Item = Self> {
        card_moves(before)
            .into_iter()
            .filter_map(move |square| Self::new(before, square))
    }

    /// Whose move it is.
    pub const fn player(self) -> Mark {
        self.before.turn()
    }

    /// Whether the move ends the game with a win.
    pub fn wins(self) -> bool {
        self.after.outcome() == Some(Outcome::Win(self.player()))
    }

    /// Whether the move takes a square on which the opponent would have won.
    pub fn blocks(self) -> bool {
        Rule::Block.fits(self.before, self.square)
    }

    /// Whether the opponent still has a way to win after the move.
    pub fn leaves_a_threat(self) -> bool {
        self.after
            .board()
            .threats(self.after.turn())
            .next()
            .is_some()
    }

    /// How many ways to win the player has after the move.
    pub fn ways_to_win(self) -> usize {
        self.after.board().threats(self.player()).count()
    }

    /// Whether the opponent's best reply gives them a way to win.
    pub fn is_answered_by_a_threat(self) -> bool {
        Self::best(self.after).is_some_and(|reply| reply.ways_to_win() > 0)
    }

    /// This move and the best ones after it: as far as a win or, if nobody can force one, for as
    /// long as each move must be blocked.
    pub fn played_out(self) -> Vec<Self> {
        let is_won = best_result(self.after) != Outcome::Tie;
        let next = |last: &Self| {
            let goes_on = is_won || last.before == self.before || last.ways_to_win() > 0;
            if goes_on {
                Self::best(last.after)
            } else {
                None
            }
        };
        iter::successors(Some(self), next).collect()
    }
}
