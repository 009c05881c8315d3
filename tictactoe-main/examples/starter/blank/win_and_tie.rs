//! When a game is won, and when it is tied.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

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
pub fn win(board: &Board, symbol: Mark) -> bool {
    todo!()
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
pub fn tie_game(board: &Board) -> bool {
    todo!()
}
