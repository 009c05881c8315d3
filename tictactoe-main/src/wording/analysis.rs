//! What `analyze` prints. Programs read these lines, so they keep their form.

use std::fmt::Display;

use tictactoe_module::{Locations, Outcome, Position, best_moves, forecasts};

use super::game;

/// The result, or whose move it is and where each move leads, in the order of their digits.
pub fn prospects(position: Position, locations: Locations) -> String {
    let lines = forecasts(position).map(|forecast| {
        let digit = locations.digit(forecast.square);
        // Only the winner's own moves are counted.
        let moves = forecast.moves_away.div_ceil(2);
        match forecast.outcome {
            Outcome::Win(mark) => format!("{digit}: {mark} wins in {moves}"),
            Outcome::Tie => format!("{digit}: tie"),
        }
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    match position.outcome() {
        Some(Outcome::Win(mark)) => game::wins(&mark.to_string()),
        Some(Outcome::Tie) => game::TIE.to_owned(),
        None => format!("{} to move\n{}", position.turn(), lines.join("\n")),
    }
}

/// The board, its `result` under best play and its best moves, with tabs between them.
pub fn row(position: Position, result: Outcome, locations: Locations) -> String {
    let mut digits: Vec<_> = best_moves(position)
        .map(|square| locations.digit(square))
        .collect();
    digits.sort_unstable();
    let digits = String::from_iter(digits);
    match result {
        Outcome::Win(mark) => format!("{position:#}\t{mark}\t{digits}"),
        Outcome::Tie => format!("{position:#}\ttie\t{digits}"),
    }
}

/// Why a line of the input was passed over.
pub fn bad_line(number: u64, cause: &dyn Display) -> String {
    format!("error: line {number}: {cause}")
}

/// Why text that could be meant either way is neither a list of moves nor a board.
pub fn neither(as_moves: &dyn Display, as_board: &dyn Display) -> String {
    format!("as a list of moves, {as_moves}; as a board, {as_board}")
}
