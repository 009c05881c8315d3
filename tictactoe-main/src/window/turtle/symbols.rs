//! The turtle programs for signs. Most are about 20 steps wide, and all take the colour given.

use super::Turtle;
use crate::window::layout::Point;

/// The width of a sign's lines.
const LINE: f32 = 2.0;
/// How far a sign reaches from its middle.
const REACH: f32 = 9.0;

/// Joins the dots.
fn path(turtle: &mut Turtle, first: Point, rest: &[Point]) {
    turtle.hop_to(first.0, first.1).pensize(LINE);
    for &(x, y) in rest {
        turtle.goto(x, y);
    }
}

/// Two heads on their shoulders.
pub fn players(turtle: &mut Turtle) {
    const APART: f32 = 7.0;
    const SHOULDERS: f32 = 5.5;

    for x in [-APART, APART] {
        turtle.hop_to(x, REACH / 2.0).dot(APART);
        turtle
            .hop_to(x + SHOULDERS, -APART)
            .setheading(90.0)
            .pensize(LINE)
            .circle(SHOULDERS, 180.0);
    }
}

/// An open book.
pub fn book(turtle: &mut Turtle) {
    const PAGE: f32 = 11.0;
    const CURL: f32 = 3.0;

    for edge in [-PAGE, PAGE] {
        let top = REACH - CURL;
        let bottom = -REACH;
        path(
            turtle,
            (0.0, top),
            &[
                (edge, top + CURL),
                (edge, bottom + CURL),
                (0.0, bottom),
                (0.0, top),
            ],
        );
    }
}

/// The signs for a win and a loss, side by side.
pub fn values(turtle: &mut Turtle) {
    const HALF: f32 = 5.5;

    for way in [1.0, -1.0] {
        let x = -way * (HALF + 1.0);
        let y = way * HALF;
        path(turtle, (x, y), &[(x + HALF, -y), (x - HALF, -y), (x, y)]);
    }
}

/// An arrow that curls to the left.
pub fn turn_back(turtle: &mut Turtle) {
    curled_arrow(turtle, 1.0);
}

/// An arrow that curls to the right.
pub fn turn_forward(turtle: &mut Turtle) {
    curled_arrow(turtle, -1.0);
}

/// An arrow that curls to the left if `way` is 1, and to the right if it is -1.
fn curled_arrow(turtle: &mut Turtle, way: f32) {
    const RADIUS: f32 = 6.0;
    const BARB: f32 = 4.0;

    let tip = -way * REACH;
    let top = RADIUS - 1.0;
    path(
        turtle,
        (tip / 2.0, top - 2.0 * RADIUS),
        &[(way * BARB, top - 2.0 * RADIUS)],
    );
    turtle.setheading(90.0 - way * 90.0);
    turtle.circle(way * RADIUS, 180.0).goto(tip, top);
    path(
        turtle,
        (tip + way * BARB, top + BARB),
        &[(tip, top), (tip + way * BARB, top - BARB)],
    );
}

/// A triangle that points up, for a win.
pub fn win(turtle: &mut Turtle) {
    triangle(turtle, REACH);
}

/// A triangle that points down, for a loss.
pub fn loss(turtle: &mut Turtle) {
    triangle(turtle, -REACH);
}

/// A triangle whose point is this far up.
fn triangle(turtle: &mut Turtle, up: f32) {
    path(
        turtle,
        (0.0, up),
        &[(REACH, -0.7 * up), (-REACH, -0.7 * up), (0.0, up)],
    );
}

/// An equals sign, for a tie.
pub fn tie(turtle: &mut Turtle) {
    for y in [-REACH / 3.0, REACH / 3.0] {
        path(turtle, (-REACH, y), &[(REACH, y)]);
    }
}

/// A small tick, for a puzzle that is solved.
pub fn tick(turtle: &mut Turtle) {
    const ARM: f32 = 5.0;

    path(
        turtle,
        (-ARM, 0.0),
        &[(-ARM / 3.0, -ARM + 1.0), (ARM, ARM - 1.0)],
    );
}

/// A five-pointed star, for a hint.
pub fn star(turtle: &mut Turtle) {
    const POINTS: usize = 5;
    const EDGE: f32 = 7.3;
    const AT_A_POINT: f32 = 144.0;

    turtle
        .hop_to(0.0, REACH + 1.0)
        .setheading(-AT_A_POINT / 2.0)
        .pensize(LINE / 2.0);
    for _ in 0..POINTS {
        turtle
            .forward(EDGE)
            .left(AT_A_POINT / 2.0)
            .forward(EDGE)
            .right(AT_A_POINT);
    }
}

/// A dotted line along three squares, which leaves the middle of each clear for what is there.
pub fn dotted_line(turtle: &mut Turtle, [from, to]: [Point; 2]) {
    const DOT: f32 = 5.0;
    /// How far along the line each dot of its first half is.
    const SHARES: [f32; 6] = [0.125, 0.175, 0.225, 0.275, 0.325, 0.375];

    for share in SHARES.into_iter().flat_map(|share| [share, share + 0.5]) {
        turtle.hop_to(
            from.0 + share * (to.0 - from.0),
            from.1 + share * (to.1 - from.1),
        );
        turtle.dot(DOT);
    }
}

/// A small board, for the game.
pub fn grid(turtle: &mut Turtle) {
    for offset in [-REACH / 2.5, REACH / 2.5] {
        path(turtle, (-REACH, offset), &[(REACH, offset)]);
        path(turtle, (offset, -REACH), &[(offset, REACH)]);
    }
}

/// A question mark.
pub fn question(turtle: &mut Turtle) {
    turtle.pensize(2.5).hop_to(-5.5, 5.0).setheading(90.0);
    turtle.circle(-5.5, 240.0).circle(5.0, 60.0).forward(1.0);
    let (x, _) = turtle.position();
    turtle.hop_to(x, -10.0).dot(3.5);
}
