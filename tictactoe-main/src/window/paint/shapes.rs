//! A frame as a list of plain shapes, from the back to the front.

use super::font::Font;
use crate::window::layout::{Area, Point};
use crate::window::palette::Colour;
use crate::window::turtle::drawing::{Drawing, Pose, Stroke, points_along};
use crate::window::turtle::gallery::Gallery;
use crate::window::turtle::{Program, Turtle};

/// How far the turtle's body reaches from its middle.
const TURTLE_REACH: f32 = 28.0;

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Where it is. Nothing is painted more than [`Shape::SPILL`] outside.
    pub area: Area,
    pub colour: Colour,
    pub kind: Kind,
    /// The edge at which it is cut off, if it would stick out of the room that it has.
    pub cut_at: Option<Area>,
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
    /// The inside of the outline that joins these points.
    Filled(Vec<Point>),
    /// The turtle, with how far it has walked.
    Turtle(Pose, f32),
}

/// The shapes of one frame.
pub struct Shapes<'a> {
    pub list: Vec<Shape>,
    /// What the board and the pieces look like.
    pub gallery: &'a Gallery,
}

impl<'a> Shapes<'a> {
    /// A frame with no shapes yet.
    pub const fn new(gallery: &'a Gallery) -> Self {
        Self {
            list: Vec::new(),
            gallery,
        }
    }

    /// Adds a shape in front of the rest.
    pub fn add(&mut self, kind: Kind, area: Area, colour: Colour) {
        self.add_within(None, kind, area, colour);
    }

    /// Adds a shape that must keep to its `room`, if it is given one.
    fn add_within(&mut self, room: Option<Area>, kind: Kind, area: Area, colour: Colour) {
        let cut_at = room.filter(|room| !room.holds(area));
        self.list.push(Shape {
            area: cut_at.unwrap_or(area),
            colour,
            kind,
            cut_at,
        });
    }

    /// Adds some words.
    pub fn text(&mut self, words: &str, area: Area, font: Font, colour: Colour) {
        self.add(Kind::Text(words.to_owned(), font), area, colour);
    }

    /// Adds what `program` draws, with a pen that starts as `colour`.
    pub fn sign(&mut self, program: Program, at: Point, scale: f32, colour: Colour) {
        let drawing = Turtle::draw(|turtle| program(turtle.ink(colour)));
        self.drawing(&drawing.placed(at, scale), None);
    }

    /// Adds `drawing`, cut off at the edge of any `room`. Each fill goes under its own outline.
    pub fn drawing(&mut self, drawing: &Drawing, room: Option<Area>) {
        let strokes = drawing.strokes();
        let mut added = 0;
        for fill in drawing.fills() {
            self.lines(&strokes[added..fill.outline.start], room);
            added = fill.outline.start;
            let corners = points_along(&strokes[fill.outline.clone()]);
            let area = Area::around(corners.iter().copied());
            self.add_within(room, Kind::Filled(corners), area, fill.colour);
        }
        self.lines(&strokes[added..], room);
    }

    /// Adds a line for each run of `strokes` that were drawn with one pen.
    fn lines(&mut self, strokes: &[Stroke], room: Option<Area>) {
        for run in strokes.chunk_by(|first, second| first.pen == second.pen) {
            let pen = run[0].pen;
            if pen.is_down {
                let points = points_along(run);
                let area = Area::around(points.iter().copied()).grown(pen.width / 2.0);
                self.add_within(room, Kind::Trail(pen.width, points), area, pen.colour);
            }
        }
    }

    /// Adds the turtle itself.
    pub fn turtle(&mut self, pose: Pose, walked: f32, colour: Colour) {
        let area = Area::around([(pose.x, pose.y)]).grown(TURTLE_REACH);
        self.add(Kind::Turtle(pose, walked), area, colour);
    }
}
