//! Part 2 of the assignment: the `main` of `part1.rs`, with its four functions moved to a module.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

use tictactoe_module::{Board, Console, Locations, Mark, Style};
use tictactoe_module::{display_board, get_move, tie_game, win};

/// Plays one game, following the specification's main algorithm.
fn main() {
    todo!()
}
