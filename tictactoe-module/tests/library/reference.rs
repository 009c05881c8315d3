//! Tic-tac-toe written the plain way, sharing no code with the library.

use std::collections::BTreeSet;

/// A board as nine of `'X'`, `'O'` and `'-'`.
pub type Cells = [char; 9];

/// The board before the first move.
pub const EMPTY: Cells = ['-'; 9];

/// The indices of every row, column and diagonal.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// All 19,683 ways to fill the cells.
pub fn arrangements() -> impl Iterator<Item = Cells> {
    (0..3_usize.pow(9)).map(|mut code| {
        EMPTY.map(|_| {
            let cell = ['-', 'X', 'O'][code % 3];
            code /= 3;
            cell
        })
    })
}

/// The lines that `mark` fills.
pub fn lines_of(cells: Cells, mark: char) -> impl Iterator<Item = [usize; 3]> {
    LINES
        .into_iter()
        .filter(move |line| line.iter().all(|&index| cells[index] == mark))
}

/// Whether `mark` fills a line.
pub fn has_won(cells: Cells, mark: char) -> bool {
    lines_of(cells, mark).next().is_some()
}

/// The indices of the vacant cells.
pub fn vacant(cells: Cells) -> Vec<usize> {
    (0..9).filter(|&index| cells[index] == '-').collect()
}

/// Whose move it is.
pub fn turn(cells: Cells) -> char {
    if vacant(cells).len() % 2 == 1 {
        'X'
    } else {
        'O'
    }
}

/// The legal moves.
pub fn moves(cells: Cells) -> Vec<usize> {
    if has_won(cells, 'X') || has_won(cells, 'O') {
        Vec::new()
    } else {
        vacant(cells)
    }
}

/// The cells with `mark` at `index`.
pub fn put(mut cells: Cells, index: usize, mark: char) -> Cells {
    cells[index] = mark;
    cells
}

/// The cells after the player to move takes `index`.
pub fn play(cells: Cells, index: usize) -> Cells {
    put(cells, index, turn(cells))
}

/// Every board that play reaches, found by playing.
pub fn reachable() -> BTreeSet<Cells> {
    let (mut found, mut todo) = (BTreeSet::new(), vec![EMPTY]);
    while let Some(cells) = todo.pop() {
        if found.insert(cells) {
            todo.extend(moves(cells).into_iter().map(|index| play(cells, index)));
        }
    }
    found
}
