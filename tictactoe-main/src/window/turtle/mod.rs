//! A turtle that walks with a pen and records where it has been.
//!
//! It starts at (0, 0), facing right, with its pen down. `y` runs upwards, and angles are in
//! degrees, anticlockwise.

pub mod artwork;
pub mod figure;
pub mod symbols;

use crate::window::palette::{Colour, FOAM};

/// A full turn, in degrees.
pub const CIRCLE: f32 = 360.0;

/// Commands for a turtle.
pub type Program = fn(&mut Turtle);

/// Where the turtle is, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    /// How far it has turned from facing right.
    pub heading: f32,
}

impl Pose {
    /// The pose of a turtle that stands at a point and faces right.
    pub const fn at((x, y): (f32, f32)) -> Self {
        Self { x, y, heading: 0.0 }
    }
}

/// What the turtle draws with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// Whether it touches the paper.
    pub is_down: bool,
    pub colour: Colour,
    pub width: f32,
}

/// One stretch of the turtle's walk: part of a circle, or a straight line if it does not bend.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub start: Pose,
    pub length: f32,
    /// How far the turtle turns on the way.
    pub bend: f32,
    pub pen: Pen,
}

impl Stroke {
    /// The first `fraction` of the stroke.
    pub fn part(self, fraction: f32) -> Self {
        Self {
            length: self.length * fraction,
            bend: self.bend * fraction,
            ..self
        }
    }

    /// Where the stroke ends.
    pub fn end(self) -> Pose {
        // The chord of an arc points halfway between the headings at its two ends.
        let half_bend = self.bend.to_radians() / 2.0;
        let shortening = if half_bend == 0.0 {
            1.0
        } else {
            half_bend.sin() / half_bend
        };
        let (sin, cos) = (self.start.heading.to_radians() + half_bend).sin_cos();
        Pose {
            x: self.start.x + self.length * shortening * cos,
            y: self.start.y + self.length * shortening * sin,
            heading: self.start.heading + self.bend,
        }
    }
}

/// The turtle. Each command returns it, so commands can be chained.
#[derive(Clone, Debug)]
pub struct Turtle {
    pose: Pose,
    pen: Pen,
    /// Its walk so far.
    strokes: Vec<Stroke>,
}

impl Turtle {
    /// A turtle that has not moved yet.
    fn new() -> Self {
        let pen = Pen {
            is_down: true,
            colour: FOAM,
            width: 1.0,
        };
        Self {
            pose: Pose::default(),
            pen,
            strokes: Vec::new(),
        }
    }

    /// A turtle that has run `program`.
    pub fn that_ran(program: impl FnOnce(&mut Self)) -> Self {
        let mut turtle = Self::new();
        program(&mut turtle);
        turtle
    }

    /// Walks straight ahead, or backwards if `distance` is negative.
    pub fn forward(&mut self, distance: f32) -> &mut Self {
        self.walk(distance, 0.0)
    }

    /// Turns on the spot: left, or right if `degrees` is negative.
    pub fn turn(&mut self, degrees: f32) -> &mut Self {
        self.pose.heading += degrees;
        self
    }

    /// Walks `degrees` round a circle: to the left, or to the right if they are negative.
    pub fn arc(&mut self, radius: f32, degrees: f32) -> &mut Self {
        self.walk(radius * degrees.abs().to_radians(), degrees)
    }

    /// Lifts the pen, so that walking leaves no line.
    pub fn pen_up(&mut self) -> &mut Self {
        self.pen.is_down = false;
        self
    }

    /// Lowers the pen.
    pub fn pen_down(&mut self) -> &mut Self {
        self.pen.is_down = true;
        self
    }

    /// Changes the pen's colour.
    pub fn colour(&mut self, colour: Colour) -> &mut Self {
        self.pen.colour = colour;
        self
    }

    /// Changes the pen's width.
    pub fn width(&mut self, width: f32) -> &mut Self {
        self.pen.width = width;
        self
    }

    /// Leaves a round spot as wide as the pen.
    pub fn dot(&mut self) -> &mut Self {
        self.forward(0.0)
    }

    /// Turns to `heading`: 0 is right and 90 is up.
    pub fn face(&mut self, heading: f32) -> &mut Self {
        self.turn(heading - self.pose.heading)
    }

    /// Walks straight to a point.
    pub fn walk_to(&mut self, x: f32, y: f32) -> &mut Self {
        let (across, up) = (x - self.pose.x, y - self.pose.y);
        self.face(up.atan2(across).to_degrees())
            .forward(across.hypot(up))
    }

    /// Walks to a point without drawing, and lowers the pen there.
    pub fn hop_to(&mut self, x: f32, y: f32) -> &mut Self {
        self.pen_up().walk_to(x, y).pen_down()
    }

    /// The first `fraction` of the walk, by distance.
    pub fn strokes(&self, fraction: f32) -> Vec<Stroke> {
        if fraction >= 1.0 {
            return self.strokes.clone();
        }
        let mut left = fraction
            * self
                .strokes
                .iter()
                .map(|stroke| stroke.length.abs())
                .sum::<f32>();
        let mut walked = Vec::new();
        for stroke in &self.strokes {
            if left < stroke.length.abs() {
                walked.push(stroke.part(left / stroke.length.abs()));
                break;
            }
            left -= stroke.length.abs();
            walked.push(*stroke);
        }
        walked
    }

    /// Walks `length` while turning steadily by `bend`.
    fn walk(&mut self, length: f32, bend: f32) -> &mut Self {
        let stroke = Stroke {
            start: self.pose,
            length,
            bend,
            pen: self.pen,
        };
        self.pose = stroke.end();
        self.strokes.push(stroke);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::palette::SKY;

    /// Fails unless `pose` is at `[x, y, heading]`.
    #[track_caller]
    fn assert_at(pose: Pose, expected: [f32; 3]) {
        let mut pairs = [pose.x, pose.y, pose.heading].into_iter().zip(expected);
        assert!(
            pairs.all(|(found, expected)| (found - expected).abs() < 1e-3),
            "{pose:?}"
        );
    }

    #[test]
    fn forward_and_turn_walk_a_square() {
        let mut turtle = Turtle::new();
        assert_at(
            turtle.forward(10.0).turn(90.0).forward(10.0).pose,
            [10.0, 10.0, 90.0],
        );
        assert_at(
            turtle
                .turn(90.0)
                .forward(10.0)
                .turn(-90.0)
                .forward(-10.0)
                .pose,
            [0.0, 0.0, 90.0],
        );
    }

    #[test]
    fn an_arc_follows_a_circle_to_either_side() {
        assert_at(Turtle::new().arc(10.0, 90.0).pose, [10.0, 10.0, 90.0]);
        assert_at(Turtle::new().arc(10.0, -180.0).pose, [0.0, -20.0, -180.0]);
        assert_at(Turtle::new().arc(10.0, 360.0).pose, [0.0, 0.0, 360.0]);
    }

    #[test]
    fn each_stroke_keeps_the_pen_it_was_drawn_with() {
        let mut turtle = Turtle::new();
        turtle
            .hop_to(0.0, 5.0)
            .colour(SKY)
            .width(3.0)
            .walk_to(5.0, 5.0);
        let [hop, line] = turtle.strokes(1.0)[..] else {
            panic!("{turtle:?}")
        };
        assert!(!hop.pen.is_down);
        assert_eq!(
            line.pen,
            Pen {
                is_down: true,
                colour: SKY,
                width: 3.0
            }
        );
        assert_at(line.end(), [5.0, 5.0, 0.0]);
    }

    #[test]
    fn part_of_a_walk_ends_in_mid_stroke() {
        let mut turtle = Turtle::new();
        turtle.forward(30.0).dot().turn(90.0).forward(10.0);
        let end = |fraction| turtle.strokes(fraction).last().unwrap().end();
        assert_at(end(0.0), [0.0, 0.0, 0.0]);
        assert_at(end(0.5), [20.0, 0.0, 0.0]);
        assert_at(end(0.9), [30.0, 6.0, 90.0]);
    }
}
