//! Part 1 of the assignment: tic-tac-toe for two players, in one file.
//!
//! It needs only the standard library, so `rustc part1.rs` builds it.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

/// The board or the locations: nine strings, row by row. A vacant square is an empty string.
type Squares<'a> = [&'a str; 9];

/// Prints the board as three rows, with a dash for each vacant square.
///
/// - `board`: the board, or the locations.
///
/// Returns nothing.
fn display_board(board: &Squares) {
    todo!()
}

/// Asks a player for a move, as often as it takes to get a vacant location.
///
/// - `board`: the board, which says which squares are vacant.
/// - `locations`: what the squares are called.
/// - `player`: the name of the player to ask.
///
/// Returns the location chosen.
fn get_move(board: &Squares, locations: &Squares, player: &str) -> String {
    todo!()
}

/// Checks whether a player has three in a row.
///
/// - `board`: the board to look at.
/// - `symbol`: the player's mark, `"X"` or `"O"`.
///
/// Returns whether that symbol fills a row, a column or a diagonal.
fn win(board: &Squares, symbol: &str) -> bool {
    todo!()
}

/// Checks for a tie. A full board can also be won, so call `win` first.
///
/// - `board`: the board to look at.
///
/// Returns whether no square is vacant.
fn tie_game(board: &Squares) -> bool {
    todo!()
}

/// Plays one game, following the specification's main algorithm.
fn main() {
    todo!()
}
