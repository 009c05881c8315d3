//! The turtle programs for the pond: its board, its pieces, a winning line and a celebration.
//!
//! A square is 100 steps wide. The turtle starts in the middle of a square to draw a piece, and in
//! the middle of the board for all else.

use tictactoe_module::Mark;

use super::{CIRCLE, Program, Turtle};
use crate::settings::Seat;
use crate::window::layout::{NEST, Point, SQUARE};
use crate::window::palette::{Colour, FOAM, LEAF, MOONLIGHT, NIGHT, ORANGE, POND, REED, SKY};

/// How far an X reaches from its middle, across and up.
const X_REACH: f32 = 25.0;
/// The radius of an O.
const O_RADIUS: f32 = 28.0;
/// The width of the disc that a face is drawn on.
const HEAD: f32 = 37.0;

/// The board: four waves, each with a bubble at either end.
pub fn board(turtle: &mut Turtle) {
    const REACH: f32 = 141.0;
    const OFFSET: f32 = SQUARE / 2.0;
    const RIPPLES: usize = 6;
    const RIPPLE_RADIUS: f32 = 38.0;
    const RIPPLE_TURN: f32 = 36.0;
    const WAVE: f32 = 3.5;
    const BUBBLE: f32 = 9.0;

    turtle.ink(REED);
    for (x, y, heading) in [
        (-REACH, OFFSET, 0.0),
        (REACH, -OFFSET, 180.0),
        (-OFFSET, -REACH, 90.0),
        (OFFSET, REACH, -90.0),
    ] {
        turtle.hop_to(x, y).setheading(heading + RIPPLE_TURN / 2.0);
        turtle.dot(BUBBLE).pensize(WAVE);
        for _ in 0..RIPPLES {
            turtle
                .circle(-RIPPLE_RADIUS, RIPPLE_TURN)
                .circle(RIPPLE_RADIUS, RIPPLE_TURN);
        }
        turtle.dot(BUBBLE);
    }
}

/// The program for a piece. Player 1 is always the starfish, and player 2 the bubble.
pub fn piece(seat: Seat, mark: Mark) -> Program {
    match (seat, mark) {
        (Seat::One, Mark::X) => starfish_x,
        (Seat::One, Mark::O) => starfish_o,
        (Seat::Two, Mark::X) => bubble_x,
        (Seat::Two, Mark::O) => bubble_o,
    }
}

/// The starfish as X, waving its four arms.
fn starfish_x(turtle: &mut Turtle) {
    const ARM: f32 = 17.0;
    const LEAN: f32 = 33.0;
    const WAVE_RADIUS: f32 = 85.0;
    const WAVE_TURN: f32 = 24.0;

    turtle.ink(ORANGE).pensize(ARM);
    for side in [-1.0, 1.0] {
        turtle
            .hop_to(X_REACH * side, X_REACH)
            .setheading(-90.0 - LEAN * side);
        turtle
            .circle(-WAVE_RADIUS * side, WAVE_TURN)
            .circle(WAVE_RADIUS * side, WAVE_TURN);
    }
    turtle.hop_to(0.0, 0.0).dot(HEAD);
    face(turtle, NIGHT);
}

/// The starfish as O, curled up with just the tips of its arms showing.
fn starfish_o(turtle: &mut Turtle) {
    const TIP: f32 = 13.0;
    const TIP_REACH: f32 = 23.5;

    ring(turtle, ORANGE);
    for (x, y) in [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
        turtle.hop_to(x * TIP_REACH, y * TIP_REACH).dot(TIP);
    }
    face(turtle, ORANGE);
}

/// The bubble as X, blowing four trails of smaller bubbles.
fn bubble_x(turtle: &mut Turtle) {
    const TRAIL: [(f32, f32); 2] = [(0.68, 19.0), (1.08, 16.0)];
    const GLINT: f32 = 4.0;

    for (x, y) in [(-1.0, 1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, -1.0)] {
        for (share, width) in TRAIL {
            turtle.hop_to(x * share * X_REACH, y * share * X_REACH);
            turtle.ink(SKY).dot(width);
        }
        turtle.penup().setheading(135.0).forward(GLINT).pendown();
        turtle.ink(FOAM).dot(GLINT);
    }
    turtle.hop_to(0.0, 0.0).ink(SKY).dot(HEAD);
    face(turtle, NIGHT);
}

/// The bubble as O, with a glint of moonlight.
fn bubble_o(turtle: &mut Turtle) {
    const GLINT: f32 = 3.5;
    const GLINT_STARTS: f32 = 23.0;
    const GLINT_TURN: f32 = 38.0;

    ring(turtle, SKY);
    turtle.penup().circle(O_RADIUS, GLINT_STARTS).pendown();
    turtle.ink(FOAM).pensize(GLINT).circle(O_RADIUS, GLINT_TURN);
    face(turtle, SKY);
}

/// The ring of an O, which ends at the top. Its middle hides any line that passes behind.
fn ring(turtle: &mut Turtle, colour: Colour) {
    const RING: f32 = 12.0;

    turtle.ink(POND).dot(2.0 * O_RADIUS);
    turtle.ink(colour).pensize(RING);
    turtle
        .hop_to(0.0, O_RADIUS)
        .setheading(180.0)
        .circle(O_RADIUS, CIRCLE);
}

/// Two round eyes, and a smile of this colour.
fn face(turtle: &mut Turtle, smile: Colour) {
    const EYE_AT: Point = (7.5, 5.0);
    const EYE: f32 = 11.0;
    const PUPIL: f32 = 6.0;
    const GLANCE: f32 = 0.7;
    const SMILE_AT: Point = (-6.5, -6.0);
    const SMILE_RADIUS: f32 = 8.0;
    const SMILE_TURN: f32 = 110.0;
    const LIP: f32 = 2.6;

    for x in [-EYE_AT.0, EYE_AT.0] {
        turtle.hop_to(x, EYE_AT.1).ink(FOAM).dot(EYE);
        turtle
            .hop_to(x + GLANCE, EYE_AT.1 - GLANCE)
            .ink(POND)
            .dot(PUPIL);
    }
    turtle
        .hop_to(SMILE_AT.0, SMILE_AT.1)
        .setheading(-SMILE_TURN / 2.0);
    turtle
        .ink(smile)
        .pensize(LIP)
        .circle(SMILE_RADIUS, SMILE_TURN);
}

/// The line through a win, from the middle of one square to the middle of another and a bit more.
pub fn winning_line(turtle: &mut Turtle, [from, to]: [Point; 2]) {
    const OVERSHOOT: f32 = 0.22;
    const LINE: f32 = 11.0;

    let across = OVERSHOOT * (to.0 - from.0);
    let up = OVERSHOOT * (to.1 - from.1);
    turtle.hop_to(from.0 - across, from.1 - up);
    turtle
        .ink(MOONLIGHT)
        .pensize(LINE)
        .goto(to.0 + across, to.1 + up);
}

/// A lap of the pond, dropping confetti, and a twirl on getting home.
pub fn celebration(turtle: &mut Turtle) {
    const LAP_RADIUS: f32 = 150.0;
    const SETS_OFF: f32 = -35.0;
    const DROPS: u8 = 24;
    const CONFETTI: [(Colour, f32); 4] =
        [(ORANGE, 12.0), (MOONLIGHT, 7.0), (SKY, 12.0), (LEAF, 7.0)];
    const TWIRL_RADIUS: f32 = 10.0;

    turtle
        .penup()
        .setheading(SETS_OFF)
        .forward(LAP_RADIUS)
        .left(90.0);
    for (colour, width) in CONFETTI.into_iter().cycle().take(DROPS.into()) {
        turtle.circle(LAP_RADIUS, CIRCLE / f32::from(DROPS));
        turtle.ink(colour).dot(width);
    }
    turtle
        .goto(NEST.0, NEST.1)
        .circle(TWIRL_RADIUS, 3.0 * CIRCLE);
}
