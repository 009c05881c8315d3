//! Playing by the card of rules, whose rule 5 is shorter than the library's.
//!
//! The short rule goes wrong in a few positions, but whoever keeps to the card from the first move
//! never reaches them.

use tictactoe_module::{Position, Rule, Square};

/// The squares on which the player who is waiting could fork.
pub fn fork_squares(position: Position) -> Vec<Square> {
    position.board().forks(position.turn().opponent()).collect()
}

/// The squares that the card says to play. There are none once the game is over.
pub fn card_moves(position: Position) -> Vec<Square> {
    match Rule::first(position) {
        None => Vec::new(),
        Some(Rule::StopFork | Rule::StrongSquare) => {
            let stops = short_rule_5(position);
            if stops.is_empty() {
                Rule::StrongSquare.moves(position).collect()
            } else {
                stops
            }
        }
        Some(rule) => rule.moves(position).collect(),
    }
}

/// The only fork square or, if there are more, each way to win whose empty square is none of them.
fn short_rule_5(position: Position) -> Vec<Square> {
    let forks = fork_squares(position);
    if forks.len() <= 1 {
        return forks;
    }
    let leads_away = |after: Position| {
        after
            .board()
            .threats(position.turn())
            .any(|empty| !forks.contains(&empty))
    };
    position
        .moves()
        .filter(|&square| position.play(square).is_ok_and(leads_away))
        .collect()
}
