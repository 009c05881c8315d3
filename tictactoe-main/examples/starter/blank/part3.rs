//! Part 3 of the assignment: the game, with its board and pieces drawn by a turtle.
//!
//! ```sh
//! cargo run --features window --example part3
//! cargo run --features window --example part3 -- --moves 15937 --png game.png
//! ```
//!
//! The turtle starts in the middle of what it is to draw, facing right, with its pen down.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

use std::process::ExitCode;

use tictactoe_main::turtle::{Artwork, Turtle, play_with};

/// How many steps wide a square is.
const SQUARE: f32 = 100.0;

/// Draws the board.
fn draw_board(turtle: &mut Turtle) {
    // Your drawing goes here.
}

/// Draws X.
fn draw_x(turtle: &mut Turtle) {
    // Your drawing goes here.
}

/// Draws O.
fn draw_o(turtle: &mut Turtle) {
    // Your drawing goes here.
}

/// Opens the game with these drawings.
fn main() -> ExitCode {
    play_with(Artwork {
        board: draw_board,
        x: draw_x,
        o: draw_o,
    })
}
