//! The library, but each of its four functions says on standard error that it has been called.
//!
//! The marking builds `part2.rs` on this, to see that Part 2 uses the library.

use std::io::{self, Write};

pub use library::*;

pub fn display_board(out: impl Write, grid: &impl Grid, style: Style) -> io::Result<()> {
    eprintln!("(display_board was called)");
    library::display_board(out, grid, style)
}

pub fn get_move<P: Prompt + ?Sized>(
    prompt: &mut P,
    board: &Board,
    locations: &Locations,
    player: &str,
) -> Result<Square, P::Error> {
    eprintln!("(get_move was called)");
    library::get_move(prompt, board, locations, player)
}

pub fn win(board: &Board, symbol: Mark) -> bool {
    eprintln!("(win was called)");
    library::win(board, symbol)
}

pub fn tie_game(board: &Board) -> bool {
    eprintln!("(tie_game was called)");
    library::tie_game(board)
}
