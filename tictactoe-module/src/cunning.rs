//! The chance of winning against someone who makes human mistakes.

use std::collections::HashMap;

use crate::six_rules::{keep_highest, strength};
use crate::{Outcome, Position, Rule, Square, best_moves};

/// A chance, out of [`CERTAIN`]. Whole numbers make equal chances equal on every machine.
type Chance = u64;

/// The chance of a sure thing. The opponent makes at most four more moves, each by one of three
/// habits and among at most eight squares, so every share of this is whole.
const CERTAIN: Chance = (3 * 840_u64).pow(4);

/// The best moves that have the highest chance of winning.
pub(crate) fn likeliest_wins(position: Position) -> Vec<Square> {
    let mut known = HashMap::new();
    keep_highest(best_moves(position).collect(), |square| {
        chance(position.after(square), &mut known)
    })
}

/// The chance that the player who has just moved goes on to win. `known` saves repeating work.
fn chance(position: Position, known: &mut HashMap<Position, Chance>) -> Chance {
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Win(_)), _) => return CERTAIN,
        (Some(Outcome::Tie), _) => return 0,
        (None, Some(&chance)) => return chance,
        (None, None) => {}
    }
    let mut after_reply = |&reply: &Square| {
        let next = position.after(reply);
        best_moves(next)
            .map(|square| chance(next.after(square), known))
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
fn habits(position: Position) -> [Vec<Square>; 3] {
    let any: Vec<_> = position.moves().collect();
    let wins = keep_highest(any.clone(), |square| Rule::Win.fits(position, square));
    let careful = keep_highest(wins, |square| Rule::Block.fits(position, square));
    let tidy = keep_highest(careful.clone(), strength);
    [any, careful, tidy]
}
