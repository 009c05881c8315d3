//! The turtle programs. Change one, and the game looks different.
//!
//! A square is 100 steps wide. The turtle starts in the middle of the board to draw the board or a
//! line through a win, and in the middle of a square to draw a piece. `y` runs upwards, a heading
//! of 0 is to the right, and positive angles turn left.

use crate::window::paint::palette::{FOAM, MOONLIGHT, NIGHT, ORANGE, POND, REED, SKY};
use crate::window::turtle::Turtle;

/// How many steps wide a square is.
pub const SQUARE: f32 = 100.0;

/// The board: four waves, each with a bubble at either end.
pub fn board(turtle: &mut Turtle) {
    turtle.colour(REED);
    for (x, y, heading) in [
        (-141.0, 50.0, 0.0),
        (141.0, -50.0, 180.0),
        (-50.0, -141.0, 90.0),
        (50.0, 141.0, -90.0),
    ] {
        turtle.hop_to(x, y).face(heading + 18.0);
        turtle.width(9.0).dot().width(3.5);
        for _ in 0..6 {
            turtle.arc(38.0, -36.0).arc(38.0, 36.0);
        }
        turtle.width(9.0).dot();
    }
}

/// X: a starfish, waving its four arms.
pub fn x(turtle: &mut Turtle) {
    turtle.colour(ORANGE).width(17.0);
    for side in [-1.0, 1.0] {
        turtle.hop_to(25.0 * side, 25.0).face(-90.0 - 33.0 * side);
        turtle.arc(85.0, -24.0 * side).arc(85.0, 24.0 * side);
    }
    turtle.hop_to(0.0, 0.0).width(37.0).dot();
    eyes(turtle, 7.0);
    turtle.colour(NIGHT);
    smile(turtle, 7.0);
}

/// O: a bubble with a glint of moonlight.
pub fn o(turtle: &mut Turtle) {
    turtle.colour(POND).width(50.0).dot(); // Hides a winning line that passes behind.
    turtle.colour(SKY).width(12.0);
    turtle.hop_to(0.0, 28.0).face(180.0).arc(28.0, 360.0);
    turtle.colour(FOAM).width(3.5);
    turtle.hop_to(-11.0, 26.0).face(203.0).arc(28.0, 38.0);
    eyes(turtle, 8.0);
    turtle.colour(SKY);
    smile(turtle, 9.0);
}

/// The line through a win, from the middle of one square to the middle of another and a bit more.
pub fn winning_line(turtle: &mut Turtle, from: (f32, f32), to: (f32, f32)) {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let length = across.hypot(up);
    let overshoot = 0.22 * length;
    let heading = up.atan2(across).to_degrees();
    turtle.hop_to(from.0, from.1).face(heading);
    turtle.pen_up().forward(-overshoot).pen_down();
    turtle.colour(MOONLIGHT).width(11.0);
    turtle.forward(length + 2.0 * overshoot);
}

/// Two round eyes, each `apart` steps from the middle.
fn eyes(turtle: &mut Turtle, apart: f32) {
    for x in [-apart, apart] {
        turtle.hop_to(x, 5.0).colour(FOAM).width(11.0).dot();
        turtle.hop_to(x + 0.8, 4.5).colour(POND).width(6.0).dot();
    }
}

/// A smile, cut from a circle of this radius.
fn smile(turtle: &mut Turtle, radius: f32) {
    turtle.hop_to(-0.82 * radius, -6.0).face(-55.0);
    turtle.width(2.6).arc(radius, 110.0);
}
