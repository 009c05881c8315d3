//! When a game is won, and when it is tied.

use crate::square::SquareSet;
use crate::{Board, Line, Mark};

/// For every set of squares, whether it holds a whole line.
static HOLDS_A_LINE: [bool; SquareSet::COUNT] = {
    let mut table = [false; SquareSet::COUNT];
    let mut set = 0;
    while set < SquareSet::COUNT {
        let mut line = 0;
        while line < Line::ALL.len() {
            table[set] |= holds(SquareSet::from_index(set), Line::ALL[line]);
            line += 1;
        }
        set += 1;
    }
    table
};

/// Whether `symbol` has three in a row, across, down or diagonally.
///
/// # Parameters
///
/// - `board`: the board to look at.
/// - `symbol`: the mark to look for, usually that of the player who has just moved.
///
/// # Returns
///
/// `true` if that mark fills a row, a column or a diagonal, and otherwise `false`.
///
/// ```
/// use tictactoe_module::{Mark, win};
///
/// let board = "XXX/OO-/---".parse()?;
/// assert!(win(&board, Mark::X));
/// assert!(!win(&board, Mark::O));
/// # Ok::<(), tictactoe_module::ParseBoardError>(())
/// ```
#[inline]
pub const fn win(board: &Board, symbol: Mark) -> bool {
    HOLDS_A_LINE[board.held_by(symbol).index()]
}

/// Whether no square is vacant.
///
/// That is also true of a full board that someone has won, as 62 of the 78 full boards are. Call
/// [`win`] first, or use [`Position::outcome`](crate::Position::outcome).
///
/// # Parameters
///
/// - `board`: the board to look at.
///
/// # Returns
///
/// `true` if all nine squares hold a mark, and otherwise `false`.
///
/// ```
/// use tictactoe_module::{Mark, tie_game, win};
///
/// let won_on_the_last_move = "XOX/OXO/OXX".parse()?;
/// assert!(win(&won_on_the_last_move, Mark::X));
/// assert!(tie_game(&won_on_the_last_move));
/// # Ok::<(), tictactoe_module::ParseBoardError>(())
/// ```
#[inline]
pub const fn tie_game(board: &Board) -> bool {
    board.vacant().is_empty()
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
