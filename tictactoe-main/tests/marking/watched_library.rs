//! The library, but each of its four functions leaves a file to show that it has been called.
//!
//! The marking builds `part2.rs` on this, to see that Part 2 uses the library. A function is watched
//! only if the compiler is given `--cfg` and its name, since its types may have been changed.

use std::fs;
use std::io::{self, Write};

pub use library::*;

/// Leaves an empty file that is named after `function`, in the folder where the program runs.
fn note_a_call_of(function: &str) {
    fs::write(function, "").unwrap();
}

#[cfg(display_board)]
pub fn display_board(out: impl Write, grid: &impl Grid, style: Style) -> io::Result<()> {
    note_a_call_of("display_board");
    library::display_board(out, grid, style)
}

#[cfg(get_move)]
pub fn get_move<P: Prompt + ?Sized>(
    prompt: &mut P,
    board: &Board,
    locations: &Locations,
    player: &str,
) -> Result<Square, P::Error> {
    note_a_call_of("get_move");
    library::get_move(prompt, board, locations, player)
}

#[cfg(win)]
pub fn win(board: &Board, symbol: Mark) -> bool {
    note_a_call_of("win");
    library::win(board, symbol)
}

#[cfg(tie_game)]
pub fn tie_game(board: &Board) -> bool {
    note_a_call_of("tie_game");
    library::tie_game(board)
}
