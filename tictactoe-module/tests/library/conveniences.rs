//! Names, threats and forks, every position, and symmetry.

use std::collections::{HashMap, HashSet};

use tictactoe_module::{Level, Mark, Position, Square, Style, Symmetry};

use crate::reference::{self, shape};
use crate::support::{board, indices, mark};

#[test]
fn names_read_back() {
    for mark in Mark::ALL {
        assert_eq!(mark.to_string().parse(), Ok(mark));
    }
    for &style in Style::ALL {
        assert_eq!(style.to_string().parse(), Ok(style));
    }
    for &level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn a_wrong_name_gets_the_right_ones() {
    assert_eq!(
        "fancy\n".parse::<Style>().unwrap_err().to_string(),
        r#""fancy\n" is not a style: choose from dash-blanks, spaced, words"#
    );
}

#[test]
fn vacant_squares_threats_and_forks_match_the_reference() {
    for cells in reference::arrangements() {
        let board = board(cells);
        assert_eq!(indices(board.vacant_squares()), reference::vacant(cells));
        for letter in ['X', 'O'] {
            assert_eq!(
                indices(board.threats(mark(letter))),
                reference::threats(cells, letter)
            );
            assert_eq!(
                indices(board.forks(mark(letter))),
                reference::forks(cells, letter)
            );
        }
    }
}

#[test]
fn all_positions_are_those_that_play_reaches_and_each_reads_back() {
    let all: HashSet<_> = Position::all().map(|position| *position.board()).collect();
    assert_eq!(all, reference::reachable().into_iter().map(board).collect());
    for position in Position::all() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    let error = "XX-/---/---".parse::<Position>().unwrap_err();
    assert!(error.to_string().contains("turn order"));
}

#[test]
fn each_of_the_765_shapes_has_one_canonical_position_of_its_own() {
    let mut by_shape = HashMap::new();
    for cells in reference::reachable() {
        let canonical = Position::try_from(board(cells)).unwrap().canonical();
        assert_eq!(
            *by_shape.entry(shape(cells)).or_insert(canonical),
            canonical
        );
        let written: Vec<_> = format!("{canonical:#}").chars().collect();
        assert_eq!(shape(written.try_into().unwrap()), shape(cells));
        assert_eq!(Position::try_from(*canonical.board()), Ok(canonical));
    }
    assert_eq!(by_shape.len(), 765);
}

#[test]
fn a_square_is_found_by_its_row_and_column() {
    for square in Square::ALL {
        assert_eq!(Square::at(square.row(), square.column()), Some(square));
    }
    for (row, column) in [(0, 3), (3, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(Square::at(row, column), None);
    }
}

#[test]
fn each_symmetry_moves_the_squares_as_its_name_says() {
    let images = Symmetry::ALL.map(|symmetry| {
        Square::ALL
            .map(|square| symmetry.square(square).to_string())
            .concat()
    });
    let turns = ["123456789", "369258147", "987654321", "741852963"];
    let mirrors = ["321654987", "789456123", "147258369", "963852741"];
    assert_eq!(images, *[turns, mirrors].as_flattened());
}

#[test]
fn every_move_maps_to_the_canonical_position_and_back() {
    for position in Position::all() {
        let symmetry = Symmetry::to_canonical(position);
        let canonical = position.canonical();
        assert_eq!(symmetry.position(position), canonical);
        assert_eq!(symmetry.inverse().position(canonical), position);
        for square in canonical.moves() {
            let after = position.play(symmetry.inverse().square(square)).unwrap();
            assert_eq!(Ok(symmetry.position(after)), canonical.play(square));
        }
    }
}
