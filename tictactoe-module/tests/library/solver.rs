//! The solver and the levels, on every unfinished position.

use tictactoe_module::{Level, Outcome, Square, best_moves, forecasts, hint};

use crate::reference::{self, Cells, Minimax, WHOLE_GAME};
use crate::support::{index, indices, position, unfinished};

/// Those of `moves` that block, or all of them if none does.
fn blocking_if_possible(cells: Cells, moves: Vec<usize>) -> Vec<usize> {
    let mut blocks = reference::threats(cells, reference::other(reference::turn(cells)));
    blocks.retain(|block| moves.contains(block));
    if blocks.is_empty() { moves } else { blocks }
}

#[test]
fn best_moves_match_minimax() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        assert_eq!(
            indices(best_moves(position)),
            minimax.best(cells, WHOLE_GAME),
            "{cells:?}"
        );
    }
}

#[test]
fn every_forecast_matches_minimax() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        let moves = reference::moves(cells);
        assert_eq!(
            indices(forecasts(position).map(|forecast| forecast.square)),
            moves
        );
        for forecast in forecasts(position) {
            let value = minimax.value(cells, index(forecast.square), WHOLE_GAME);
            let distance = 100 - value.unsigned_abs() as usize;
            let expected = match value {
                1.. => (Outcome::Win(position.turn()), distance),
                0 => (Outcome::Tie, moves.len()),
                ..0 => (Outcome::Win(position.turn().opponent()), distance),
            };
            assert_eq!(
                (forecast.outcome, forecast.moves_away),
                expected,
                "{cells:?}"
            );
        }
    }
}

#[test]
fn the_lower_levels_match_a_search_of_their_depth() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        assert_eq!(
            indices(Level::Easy.moves(position)),
            minimax.best(cells, 1),
            "{cells:?}"
        );
        for (level, sight) in [(Level::Medium, 2), (Level::Hard, 4)] {
            let expected = blocking_if_possible(cells, minimax.best(cells, sight));
            assert_eq!(
                indices(level.moves(position)),
                expected,
                "{level:?} {cells:?}"
            );
        }
    }
}

#[test]
fn perfect_plays_the_best_moves_that_leave_the_most_losing_replies() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        let mut expected = blocking_if_possible(cells, minimax.best(cells, WHOLE_GAME));
        let mut traps = |&index: &usize| minimax.losing(reference::play(cells, index)).len();
        let most = expected.iter().map(&mut traps).max().unwrap();
        expected.retain(|index| traps(index) == most);
        assert_eq!(
            indices(Level::Perfect.moves(position)),
            expected,
            "{cells:?}"
        );
    }
}

#[test]
fn a_lost_player_still_blocks_from_medium_up() {
    let forked = position("X-X/-O-/O-X");
    for level in &Level::ALL[1..] {
        assert!(level.moves(forked).map(Square::number).eq([2, 6]));
    }
}

#[test]
fn a_finished_game_has_no_moves_and_no_hint() {
    for over in [position("XXX/OO-/---"), position("XOX/XOO/OXX")] {
        assert_eq!(best_moves(over).count(), 0);
        assert_eq!(forecasts(over).count(), 0);
        assert_eq!(hint(over), None);
        for level in Level::ALL {
            assert_eq!(level.moves(over).count(), 0);
        }
    }
}
