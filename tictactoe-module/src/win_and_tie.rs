//! When a game is won, and when it is tied.

use crate::{Board, Line, Mark, Square};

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
pub const fn win(board: &Board, symbol: Mark) -> bool {
    let across = fills(*board, symbol, Line::TopRow)
        || fills(*board, symbol, Line::MiddleRow)
        || fills(*board, symbol, Line::BottomRow);
    let down = fills(*board, symbol, Line::LeftColumn)
        || fills(*board, symbol, Line::MiddleColumn)
        || fills(*board, symbol, Line::RightColumn);
    let diagonally =
        fills(*board, symbol, Line::FallingDiagonal) || fills(*board, symbol, Line::RisingDiagonal);
    across || down || diagonally
}

/// Whether `symbol` is on all three squares of `line`.
const fn fills(board: Board, symbol: Mark, line: Line) -> bool {
    let [first, second, third] = line.squares();
    board.has(symbol, first) && board.has(symbol, second) && board.has(symbol, third)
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
pub const fn tie_game(board: &Board) -> bool {
    // A `const fn` cannot have a `for` loop, so this one counts through the squares.
    let mut index = 0;
    while index < Square::ALL.len() {
        if board.get(Square::ALL[index]).is_none() {
            return false;
        }
        index += 1;
    }
    true
}
