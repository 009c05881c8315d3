//! The proof of the six rules: every position, against a plain minimax.

use std::collections::BTreeSet;

use tictactoe_module::Rule;

use crate::reference::{self, Cells, EMPTY, Minimax, WHOLE_GAME};
use crate::support::{indices, position, unfinished};

#[test]
fn every_square_that_the_first_rule_allows_keeps_the_best_result() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        let allowed = indices(Rule::first(position).unwrap().moves(position));
        let result = minimax.top(cells, WHOLE_GAME).signum();
        for &index in &allowed {
            assert_eq!(
                minimax.value(cells, index, WHOLE_GAME).signum(),
                result,
                "{position}"
            );
        }
        let best = minimax.best(cells, WHOLE_GAME);
        assert!(
            allowed.iter().any(|index| best.contains(index)),
            "{position}"
        );
    }
}

/// Whether every square that the card allows keeps the best result.
fn card_is_right(minimax: &mut Minimax, cells: Cells) -> bool {
    let result = minimax.top(cells, WHOLE_GAME).signum();
    let allowed = reference::by_the_card(cells);
    allowed
        .iter()
        .all(|&index| minimax.value(cells, index, WHOLE_GAME).signum() == result)
}

#[test]
fn whoever_keeps_to_the_card_from_the_first_move_never_loses() {
    let mut minimax = Minimax::default();
    let mut met = BTreeSet::new();
    for player in ['X', 'O'] {
        let mut to_visit = vec![EMPTY];
        while let Some(cells) = to_visit.pop() {
            assert!(
                !reference::has_won(cells, reference::other(player)),
                "{cells:?}"
            );
            let mut moves = reference::moves(cells);
            if !moves.is_empty() && reference::turn(cells) == player {
                if !met.insert(cells) {
                    continue;
                }
                assert!(card_is_right(&mut minimax, cells), "{cells:?}");
                moves = reference::by_the_card(cells);
            }
            to_visit.extend(moves.into_iter().map(|index| reference::play(cells, index)));
        }
    }
    assert_eq!(met.len(), 902);
}

#[test]
fn the_card_errs_in_16_positions_that_such_a_player_never_meets() {
    let mut minimax = Minimax::default();
    let errs = |&(cells, _): &(Cells, _)| !card_is_right(&mut minimax, cells);
    assert_eq!(unfinished().into_iter().filter(errs).count(), 16);
}

#[test]
fn the_rules_are_as_they_are_stated() {
    let mut counts = [0; 6];
    for (cells, position) in unfinished() {
        let rule = Rule::first(position).unwrap();
        let found = (rule.number(), indices(rule.moves(position)));
        assert_eq!(found, reference::first_rule(cells), "{position}");
        for earlier in Rule::ALL.into_iter().take_while(|&earlier| earlier < rule) {
            assert_eq!(earlier.moves(position).count(), 0);
        }
        counts[usize::from(rule.number()) - 1] += 1;
    }
    assert_eq!(counts, [2_358, 1_484, 192, 70, 226, 190]);
}

#[test]
fn no_rule_applies_once_the_game_is_over() {
    for over in [position("XXX/OO-/---"), position("XOX/XOO/OXX")] {
        assert_eq!(Rule::first(over), None);
        assert!(Rule::ALL.iter().all(|rule| rule.moves(over).count() == 0));
    }
}

#[test]
fn the_manual_counts_the_hints_that_are_outside_the_first_rule() {
    let is_outside = |(cells, position): &(_, _)| {
        let square = tictactoe_module::hint(*position).unwrap().forecast.square;
        !reference::first_rule(*cells)
            .1
            .contains(&crate::support::index(square))
    };
    let count = unfinished().into_iter().filter(is_outside).count();
    assert!(include_str!("../../README.md").contains(&format!("In {count} positions")));
}
