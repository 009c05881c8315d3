//! The chance of winning against someone who makes human mistakes.

use std::collections::HashMap;

use crate::rule::{keep_highest, strength};
use crate::{Outcome, Position, Rule, Square, best_moves};

/// A chance, out of [`CERTAIN`]. Whole numbers are never rounded, so every machine agrees.
type Chance = u64;

/// How many habits the imagined opponent has.
const HABITS: usize = 3;

/// The smallest number that can be shared evenly among any count of squares up to eight.
const EVEN_SHARES: Chance = 840;

/// The most moves that the opponent can still make.
const MOST_REPLIES: u32 = 4;

/// The chance of a sure thing. It is so large that dividing it at every reply leaves no remainder.
const CERTAIN: Chance = (HABITS as Chance * EVEN_SHARES).pow(MOST_REPLIES);

/// The best moves that have the highest chance of winning.
pub(crate) fn likeliest_wins(position: Position) -> Vec<Square> {
    let mut known = HashMap::new();
    keep_highest(best_moves(position).collect(), |square| {
        chance_of_winning(position.after_move(square), &mut known)
    })
}

/// The chance that the player who has just moved goes on to win. `known` saves repeating work.
fn chance_of_winning(position: Position, known: &mut HashMap<Position, Chance>) -> Chance {
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Win(_)), _) => return CERTAIN,
        (Some(Outcome::Tie), _) => return 0,
        (None, Some(&chance)) => return chance,
        (None, None) => {}
    }
    let mut after_reply = |&reply: &Square| {
        let next = position.after_move(reply);
        best_moves(next)
            .map(|square| chance_of_winning(next.after_move(square), known))
            .max()
            .unwrap_or(0)
    };
    let means = habits(position).map(|replies| {
        replies.iter().map(&mut after_reply).sum::<Chance>() / replies.len() as Chance
    });
    let mean = means.iter().sum::<Chance>() / means.len() as Chance;
    known.insert(position, mean);
    mean
}

/// The moves of three people, each as likely as the others at every turn. The first moves at
/// random, the second also wins and blocks, and the third also prefers centre, corner, edge.
fn habits(position: Position) -> [Vec<Square>; HABITS] {
    let any: Vec<_> = position.moves().collect();
    let wins = keep_highest(any.clone(), |square| Rule::Win.fits(position, square));
    let careful = keep_highest(wins, |square| Rule::Block.fits(position, square));
    let tidy = keep_highest(careful.clone(), strength);
    [any, careful, tidy]
}
