//! Hints and reviews, on every unfinished position.

use std::collections::HashSet;

use tictactoe_module::{Game, Line, Locations, Mark, Outcome, Reason, forecasts, hint, review};

use crate::reference::{self, Cells, Minimax, WHOLE_GAME, forks, other, put, threats, turn};
use crate::support::{index, indices, square, unfinished};

/// Fails unless `reason` is true of playing `chosen`, and no earlier reason is.
fn check_reason(minimax: &mut Minimax, cells: Cells, chosen: usize, reason: &Reason) {
    let player = turn(cells);
    let opponent = other(turn(cells));
    let after = put(cells, chosen, player);
    let result = minimax.value(cells, chosen, WHOLE_GAME).signum();
    let completes = |mark, line: Line| {
        reference::lines_of(put(cells, chosen, mark), mark)
            .any(|full| full == line.squares().map(index))
    };
    let wins = threats(cells, player).contains(&chosen);
    let blocks = !wins && threats(cells, opponent).contains(&chosen);
    assert_eq!(matches!(reason, Reason::Wins { .. }), wins, "{cells:?}");
    assert_eq!(matches!(reason, Reason::Blocks { .. }), blocks, "{cells:?}");

    let is_true = match reason.clone() {
        Reason::Wins { line } => completes(player, line),
        Reason::Blocks { line } => completes(opponent, line),
        Reason::Forks { threats: made } => {
            result > 0 && made.len() >= 2 && indices(made) == threats(after, player)
        }
        Reason::ForcesWin { threat } => result > 0 && indices(threat) == threats(after, player),
        Reason::PreventsFork {
            forks: feared,
            threat,
        } => {
            let stopped = match threat {
                None => forks(after, opponent).is_empty(),
                Some(_) => {
                    !forks(after, opponent).is_empty() && indices(threat) == threats(after, player)
                }
            };
            result == 0
                && stopped
                && !feared.is_empty()
                && indices(feared) == forks(cells, opponent)
        }
        Reason::KeepsTie { traps, blunders } => {
            result == 0
                && forks(cells, opponent).is_empty()
                && indices(traps) == minimax.losing(after)
                && indices(blunders) == minimax.losing(cells)
        }
        Reason::DelaysLoss => minimax.losing(cells) == reference::moves(cells),
    };
    assert!(is_true, "{reason:?} of {cells:?}");
}

/// Checks the review of every move from `game` on, going through each position once.
fn check_reviews(minimax: &mut Minimax, seen: &mut HashSet<Cells>, game: &mut Game, cells: Cells) {
    if !seen.insert(cells) {
        return;
    }
    let before = game.position();
    let number = game.moves().count() + 1;
    for played in forecasts(before) {
        let chosen = index(played.square);
        let worsened = minimax.value(cells, chosen, WHOLE_GAME).signum()
            < minimax.top(cells, WHOLE_GAME).signum();
        game.play(played.square).unwrap();
        let found = review(game).find(|mistake| mistake.number == number);
        assert_eq!(
            found.map(|mistake| (mistake.player, mistake.played, mistake.better)),
            worsened.then(|| (before.turn(), played, hint(before).unwrap())),
        );
        check_reviews(minimax, seen, game, reference::play(cells, chosen));
        game.undo();
    }
}

#[test]
fn every_hint_is_a_best_move_with_a_true_reason() {
    let mut minimax = Minimax::default();
    let mut kinds = HashSet::new();
    for (cells, position) in unfinished() {
        let hint = hint(position).unwrap();
        let chosen = index(hint.forecast.square);
        assert!(
            minimax.best(cells, WHOLE_GAME).contains(&chosen),
            "{cells:?}"
        );
        assert!(forecasts(position).any(|forecast| forecast == hint.forecast));
        kinds.insert(std::mem::discriminant(&hint.reason));
        check_reason(&mut minimax, cells, chosen, &hint.reason);
    }
    assert_eq!(kinds.len(), 7, "each kind of reason is given somewhere");
}

#[test]
fn a_review_lists_exactly_the_moves_that_worsen_the_result() {
    let mut seen = HashSet::new();
    check_reviews(
        &mut Minimax::default(),
        &mut seen,
        &mut Game::new(),
        reference::EMPTY,
    );
    assert_eq!(seen.len(), 5_478);
}

#[test]
fn the_sample_game_was_lost_on_the_fifth_move() {
    let game = Game::resume("156248", &Locations::STANDARD).unwrap();
    let mistakes: Vec<_> = review(&game).collect();
    let [mistake] = &mistakes[..] else {
        panic!("{mistakes:?}")
    };
    assert_eq!((mistake.number, mistake.player), (5, Mark::X));
    assert_eq!(mistake.played.outcome, Outcome::Win(Mark::O));
    assert_eq!(mistake.better.forecast.square, square(8));
    assert_eq!(
        mistake.better.reason,
        Reason::Blocks {
            line: Line::MiddleColumn
        }
    );
}
