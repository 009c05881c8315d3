//! Bridges between the reference's types and the library's.

use proptest::test_runner::{Config, RngSeed};
use tictactoe_module::{Board, Grid, Mark, Position, Square, Style, display_board};

use crate::reference::{self, Cells};

/// Settings that make a property test repeatable and leave no files behind.
pub fn seeded() -> Config {
    Config {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(5_478),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The square with this number.
pub fn square(number: u8) -> Square {
    Square::new(number).unwrap()
}

/// The reference's index for `square`.
pub fn index(square: Square) -> usize {
    usize::from(square.number()) - 1
}

/// The reference's indices for `squares`.
pub fn indices(squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
    squares.into_iter().map(index).collect()
}

/// The library's mark for `'X'` or `'O'`.
pub fn mark(letter: char) -> Mark {
    if letter == 'X' { Mark::X } else { Mark::O }
}

/// The library's board for `cells`, built without the parser.
pub fn board(cells: Cells) -> Board {
    let mut board = Board::new();
    for (square, cell) in Square::ALL.into_iter().zip(cells) {
        if cell != '-' {
            board.place(square, mark(cell)).unwrap();
        }
    }
    board
}

/// The position written in `text`.
pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// All 4,520 unfinished positions, in both types.
pub fn unfinished() -> Vec<(Cells, Position)> {
    let all: Vec<_> = reference::reachable()
        .into_iter()
        .filter(|&cells| !reference::moves(cells).is_empty())
        .map(|cells| (cells, Position::try_from(board(cells)).unwrap()))
        .collect();
    assert_eq!(all.len(), 4_520);
    all
}

/// What `display_board` writes.
pub fn drawn(grid: &impl Grid, style: Style) -> String {
    let mut out = Vec::new();
    display_board(&mut out, grid, style).unwrap();
    String::from_utf8(out).unwrap()
}
