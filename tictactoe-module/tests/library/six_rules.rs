//! The proof of the six rules: every position, against a plain minimax.

use tictactoe_module::Rule;

use crate::reference::{self, Minimax, WHOLE_GAME};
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
