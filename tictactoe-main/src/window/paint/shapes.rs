//! A frame as a list of plain shapes, from the back to the front.

use super::text::Font;
use crate::window::layout::{Area, Point};
use crate::window::palette::Colour;
use crate::window::turtle::{Pose, Program, Stroke, Turtle};

/// The most degrees of an arc that one straight piece may stand for.
const DEGREES_A_PIECE: f32 = 6.0;

/// How far the turtle's body reaches from its middle.
const TURTLE_REACH: f32 = 28.0;

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Where it is. Nothing is painted more than [`Shape::SPILL`] outside.
    pub area: Area,
    pub colour: Colour,
    pub kind: Kind,
}

impl Shape {
    /// How far a frame, an accent or a soft edge may stick out of a shape's area.
    pub const SPILL: f32 = 4.0;
}

/// What a shape is.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// The area filled, with its corners rounded.
    Panel,
    /// A line of this width round the area.
    Frame(f32),
    Oval,
    /// Words in the middle of the area, wrapped and shrunk to fit.
    Text(String, Font),
    /// A line of this width through these points.
    Trail(f32, Vec<Point>),
    /// The turtle, with how far it has walked.
    Turtle(Pose, f32),
}

/// The shapes of one frame.
#[derive(Default)]
pub struct Shapes(pub Vec<Shape>);

impl Shapes {
    /// Adds a shape in front of the rest.
    pub fn add(&mut self, kind: Kind, area: Area, colour: Colour) {
        self.0.push(Shape { area, colour, kind });
    }

    /// Adds some words.
    pub fn text(&mut self, words: &str, area: Area, font: Font, colour: Colour) {
        self.add(Kind::Text(words.to_owned(), font), area, colour);
    }

    /// Adds what `program` draws, with a pen that starts as `colour`.
    pub fn sign(&mut self, program: Program, at: Point, scale: f32, colour: Colour) {
        let turtle = Turtle::that_ran(|turtle| program(turtle.colour(colour)));
        self.strokes(&turtle.strokes(1.0), at, scale, Colour::SOLID);
    }

    /// Adds what the turtle drew from `origin`, with `percent` of its colour showing.
    pub fn strokes(&mut self, strokes: &[Stroke], origin: Point, scale: f32, percent: u8) {
        let runs = strokes.chunk_by(|first, second| first.pen == second.pen);
        for run in runs.filter(|run| run[0].pen.is_down) {
            let place = |pose: Pose| (origin.0 + scale * pose.x, origin.1 + scale * pose.y);
            let (width, points) = (
                scale * run[0].pen.width,
                trail(run).map(place).collect::<Vec<_>>(),
            );
            let area = Area::around(points.iter().copied()).grown(width / 2.0);
            self.add(
                Kind::Trail(width, points),
                area,
                run[0].pen.colour.faded(percent),
            );
        }
    }

    /// Adds the turtle itself.
    pub fn turtle(&mut self, pose: Pose, walked: f32, colour: Colour) {
        let area = Area::around([(pose.x, pose.y)]).grown(TURTLE_REACH);
        self.add(Kind::Turtle(pose, walked), area, colour);
    }
}

/// Points along strokes that follow one another, close enough for an arc to look round.
fn trail(strokes: &[Stroke]) -> impl Iterator<Item = Pose> {
    let along = strokes.iter().flat_map(|stroke| {
        let step = DEGREES_A_PIECE / stroke.bend.abs();
        let fractions = std::iter::successors(Some(step), move |fraction| Some(fraction + step));
        let fractions = fractions
            .take_while(|&fraction| fraction < 1.0)
            .chain([1.0]);
        fractions.map(|fraction| stroke.part(fraction).end())
    });
    strokes
        .first()
        .map(|stroke| stroke.start)
        .into_iter()
        .chain(along)
}
