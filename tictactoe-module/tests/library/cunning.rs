//! The cunning level, and its exact odds against three kinds of person.

use std::collections::HashMap;

use tictactoe_module::{Level, Position};

use crate::reference::{self, Cells, EMPTY, Minimax, WHOLE_GAME, has_won, other, threats, turn};
use crate::support::{board, indices, unfinished};

/// The moves that a kind of person picks evenly among.
type Person = fn(Cells) -> Vec<usize>;

/// Someone who wins, else blocks, else moves at random.
fn careful(cells: Cells) -> Vec<usize> {
    let choices = [
        threats(cells, turn(cells)),
        threats(cells, other(turn(cells))),
        reference::moves(cells),
    ];
    choices.into_iter().find(|moves| !moves.is_empty()).unwrap()
}

/// Someone who wins, else blocks, and prefers centre, corner, edge.
fn tidy(cells: Cells) -> Vec<usize> {
    reference::strongest(&careful(cells))
}

/// The chance that `level`, playing `mark`, beats `person` from `cells`. It fails on any loss.
fn odds(
    level: Level,
    mark: char,
    person: Person,
    cells: Cells,
    known: &mut HashMap<Cells, f64>,
) -> f64 {
    assert!(!has_won(cells, other(mark)), "{level} lost: {cells:?}");
    if reference::moves(cells).is_empty() {
        return f64::from(u8::from(has_won(cells, mark)));
    }
    if let Some(&chance) = known.get(&cells) {
        return chance;
    }
    let moves = if turn(cells) == mark {
        indices(level.moves(Position::try_from(board(cells)).unwrap()))
    } else {
        person(cells)
    };
    let chances = moves
        .iter()
        .map(|&index| odds(level, mark, person, reference::play(cells, index), known));
    let chance = chances.sum::<f64>() / f64::from(u8::try_from(moves.len()).unwrap());
    *known.entry(cells).or_insert(chance)
}

#[test]
fn cunning_plays_only_best_moves() {
    let mut minimax = Minimax::default();
    for (cells, position) in unfinished() {
        let moves = indices(Level::Cunning.moves(position));
        let best = minimax.best(cells, WHOLE_GAME);
        assert!(
            !moves.is_empty() && moves.iter().all(|index| best.contains(index)),
            "{position}"
        );
    }
}

#[test]
fn the_manuals_table_of_odds_is_exact() {
    let people: [(&str, Person); 2] = [
        ("Wins and blocks, but otherwise moves at random", careful),
        ("Also prefers centre, corner, edge", tidy),
    ];
    for (name, person) in people {
        let cells = [Level::Perfect, Level::Cunning].map(|level| {
            let [x, o] = ['X', 'O']
                .map(|mark| 100.0 * odds(level, mark, person, EMPTY, &mut HashMap::new()));
            format!("{x:.1}% / {o:.1}%")
        });
        let row = format!("| {name} | {} |", cells.join(" | "));
        assert!(include_str!("../../README.md").contains(&row), "{row}");
    }
}
