//! Part 3 of the assignment: a night garden, with its board and pieces drawn by a turtle.
//!
//! ```sh
//! cargo run --features window --example part3
//! cargo run --features window --example part3 -- --moves 15937 --png game.png
//! ```
//!
//! The turtle starts in the middle of what it is to draw, facing right, with its pen down.

use std::process::ExitCode;

use tictactoe_main::turtle::{Artwork, Turtle, play_with};

/// How many steps wide a square is.
const SQUARE: f32 = 100.0;

/// Draws the board: four vines, with leaves on both sides.
fn draw_board(turtle: &mut Turtle) {
    const LEAVES: usize = 9;
    const BETWEEN_LEAVES: f32 = 28.0;

    for heading in [0.0, 90.0, 180.0, 270.0] {
        // Go to the start of this vine, half a square to the side of the middle.
        turtle.penup().home().setheading(heading);
        turtle.backward(140.0).left(90.0);
        turtle.forward(SQUARE / 2.0).right(90.0).pendown();

        let mut lean = 35.0;
        for _ in 0..LEAVES {
            turtle.color("sea green").pensize(4.0);
            turtle.forward(BETWEEN_LEAVES);
            turtle.left(lean).color("medium sea green");
            draw_leaf(turtle, 11.0);
            turtle.right(lean);
            lean = -lean;
        }
        turtle.color("sea green").pensize(4.0);
        turtle.forward(BETWEEN_LEAVES);
    }
}

/// Draws X: a flower with four long petals.
fn draw_x(turtle: &mut Turtle) {
    turtle.left(45.0);
    for _ in 0..4 {
        turtle.color("dark orange");
        draw_leaf(turtle, 35.0);
        turtle.color("gold");
        draw_leaf(turtle, 21.0);
        turtle.left(90.0);
    }
    turtle.color("saddle brown").dot(18.0);
}

/// Draws O: a wreath of small blue flowers.
fn draw_o(turtle: &mut Turtle) {
    const RADIUS: f32 = 27.0;

    turtle.penup().goto(0.0, -RADIUS).pendown();
    turtle.color("royal blue").pensize(9.0);
    turtle.circle(RADIUS, 360.0);

    turtle.penup();
    for _ in 0..10 {
        turtle.color("light sky blue").dot(15.0);
        turtle.color("white").dot(5.0);
        turtle.circle(RADIUS, 36.0);
    }
}

/// Draws a filled leaf or petal that points ahead, and leaves the turtle as it stood.
///
/// Each side is a quarter of a circle of this `radius`.
fn draw_leaf(turtle: &mut Turtle, radius: f32) {
    turtle.pensize(1.0).right(45.0);
    turtle.begin_fill();
    for _ in 0..2 {
        turtle.circle(radius, 90.0).left(90.0);
    }
    turtle.end_fill();
    turtle.left(45.0);
}

/// Opens the game with these drawings.
fn main() -> ExitCode {
    play_with(Artwork {
        board: draw_board,
        x: draw_x,
        o: draw_o,
    })
}
