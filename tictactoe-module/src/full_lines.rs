//! Which lines are full, for the rest of the library.
//!
//! Positions and the solver ask this millions of times, and at compile time too. They do not call
//! [`win`](crate::win), so a student can replace that function and everything still builds.

use crate::square::SquareSet;
use crate::{Board, Line, Mark};

/// For every set of squares, whether it holds a whole line.
static HOLDS_A_LINE: [bool; SquareSet::COUNT] = {
    let mut table = [false; SquareSet::COUNT];
    let mut set = 0;
    while set < SquareSet::COUNT {
        let mut line = 0;
        while line < Line::ALL.len() {
            if holds(SquareSet::from_index(set), Line::ALL[line]) {
                table[set] = true;
            }
            line += 1;
        }
        set += 1;
    }
    table
};

/// Whether `mark` fills a line. It always agrees with [`win`](crate::win), but takes one look-up.
#[inline]
pub(crate) const fn has_a_line(board: Board, mark: Mark) -> bool {
    HOLDS_A_LINE[board.held_by(mark).index()]
}

/// Every line that one mark fills. A single move can complete two.
pub fn winning_lines(board: &Board) -> impl Iterator<Item = Line> + use<> {
    let sides = Mark::ALL.map(|mark| board.held_by(mark));
    Line::ALL
        .into_iter()
        .filter(move |&line| sides.iter().any(|&side| holds(side, line)))
}

/// Whether all of `line` is among `squares`.
const fn holds(squares: SquareSet, line: Line) -> bool {
    let [first, second, third] = line.squares();
    squares.contains(first) && squares.contains(second) && squares.contains(third)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::win;

    #[test]
    fn the_fast_check_agrees_with_win_on_all_19_683_boards() {
        assert_eq!(Board::all().count(), 19_683);
        for board in Board::all() {
            for mark in Mark::ALL {
                assert_eq!(
                    has_a_line(board, mark),
                    win(&board, mark),
                    "{mark} on {board}"
                );
            }
        }
    }
}
