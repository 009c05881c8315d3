//! What a turtle has drawn: straight strokes in order, some of which are the outlines of fills.

use std::ops::Range;

use crate::window::layout::{Area, Point};
use crate::window::palette::Colour;

/// The most strokes with ink that a drawing keeps, so that a loop which runs wild is still quick to paint.
const MOST_STROKES: usize = 5_000;

/// The most that the lengths and widths of its strokes may add up to, for the same reason.
const MOST_INK: f32 = 30_000.0;

/// How far from the start a stroke can reach, and how wide it can be. It is far beyond the window,
/// and spares the painter from huge numbers.
const FAR: f32 = 2_000.0;

/// Where the turtle is, and which way it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    /// How far it has turned from facing right, in degrees.
    pub heading: f32,
}

impl Pose {
    /// The pose of a turtle that stands at a point and faces right.
    pub const fn at((x, y): Point) -> Self {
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

/// One straight stretch of the turtle's walk. A dot is a stroke that goes nowhere.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub pen: Pen,
}

impl Stroke {
    /// A stroke that goes no further, and is no wider, than [`FAR`].
    fn within_reach(from: Point, to: Point, mut pen: Pen) -> Self {
        pen.width = pen.width.min(FAR);
        Self {
            from: within_reach(from),
            to: within_reach(to),
            pen,
        }
    }

    /// How far it goes to the right, and how far up.
    fn span(self) -> Point {
        (self.to.0 - self.from.0, self.to.1 - self.from.1)
    }

    /// How many steps long it is.
    fn length(self) -> f32 {
        let (across, up) = self.span();
        across.hypot(up)
    }

    /// The first `fraction` of the stroke.
    fn part(self, fraction: f32) -> Self {
        let (across, up) = self.span();
        let to = (self.from.0 + fraction * across, self.from.1 + fraction * up);
        Self { to, ..self }
    }
}

/// A filled shape.
#[derive(Clone, Debug)]
pub struct Fill {
    /// Which of the drawing's strokes go round it.
    pub outline: Range<usize>,
    pub colour: Colour,
}

/// All that one turtle has drawn, and the walks between.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    strokes: Vec<Stroke>,
    fills: Vec<Fill>,
    /// How many of the strokes are walks that leave no ink.
    walks: usize,
    /// The sum of the lengths and widths of the other strokes.
    ink: f32,
}

impl Drawing {
    /// The strokes, oldest first.
    pub fn strokes(&self) -> &[Stroke] {
        &self.strokes
    }

    /// The fills, oldest first. No two share a stroke.
    pub fn fills(&self) -> &[Fill] {
        &self.fills
    }

    /// Whether it has room for no more strokes.
    pub fn is_full(&self) -> bool {
        self.strokes.len() - self.walks >= MOST_STROKES || self.ink >= MOST_INK
    }

    /// Adds a stroke that leaves ink or goes round a fill, if there is room.
    pub fn add_stroke(&mut self, from: Point, to: Point, pen: Pen) {
        if self.is_full() {
            return;
        }
        let stroke = Stroke::within_reach(from, to, pen);
        self.ink += stroke.length() + stroke.pen.width;
        self.strokes.push(stroke);
    }

    /// Adds a walk with the pen up, which uses no room.
    ///
    /// After very many, only those that part two lines are kept. The turtle jumps over the rest.
    pub fn add_walk(&mut self, from: Point, to: Point, pen: Pen) {
        let follows_a_line = self.strokes.last().is_some_and(|last| last.pen.is_down);
        if self.walks < MOST_STROKES || follows_a_line {
            self.walks += 1;
            self.strokes.push(Stroke::within_reach(from, to, pen));
        }
    }

    /// Fills the shape whose outline is every stroke from the one at `start`.
    pub fn fill_from(&mut self, start: usize, colour: Colour) {
        let outline = start..self.strokes.len();
        if !outline.is_empty() {
            self.fills.push(Fill { outline, colour });
        }
    }

    /// How many steps the turtle walked.
    pub fn length(&self) -> f32 {
        self.strokes.iter().map(|stroke| stroke.length()).sum()
    }

    /// Where the turtle ended, facing the way that it last walked. `None` if it never moved.
    pub fn tip(&self) -> Option<Pose> {
        let last = self.strokes.iter().rfind(|stroke| stroke.length() > 0.0)?;
        let (across, up) = last.span();
        Some(Pose {
            heading: up.atan2(across).to_degrees(),
            ..Pose::at(last.to)
        })
    }

    /// The smallest rectangle that holds all that can be seen, unless nothing can.
    pub fn extent(&self) -> Option<Area> {
        let mut corners = Vec::new();
        for stroke in self.strokes.iter().filter(|stroke| stroke.pen.is_down) {
            let area = Area::around([stroke.from, stroke.to]).grown(stroke.pen.width / 2.0);
            corners.extend(area.corners());
        }
        for fill in &self.fills {
            corners.extend(points_along(&self.strokes[fill.outline.clone()]));
        }
        (!corners.is_empty()).then(|| Area::around(corners))
    }

    /// The first `fraction` of the drawing, by distance. A fill shows once its outline is whole.
    pub fn part(mut self, fraction: f32) -> Self {
        if fraction >= 1.0 {
            return self;
        }
        let mut left = fraction * self.length();
        for (place, stroke) in self.strokes.iter_mut().enumerate() {
            if left < stroke.length() {
                *stroke = stroke.part(left / stroke.length());
                self.strokes.truncate(place + 1);
                self.fills.retain(|fill| fill.outline.end <= place);
                break;
            }
            left -= stroke.length();
        }
        self
    }

    /// The drawing at `scale` times its size, and moved so that it starts at `origin`.
    pub fn placed(mut self, origin: Point, scale: f32) -> Self {
        let place = |(x, y): Point| (origin.0 + scale * x, origin.1 + scale * y);
        for stroke in &mut self.strokes {
            stroke.from = place(stroke.from);
            stroke.to = place(stroke.to);
            stroke.pen.width *= scale;
        }
        self
    }

    /// The drawing with just `percent` of each colour showing.
    pub fn faded(mut self, percent: u8) -> Self {
        for stroke in &mut self.strokes {
            stroke.pen.colour = stroke.pen.colour.faded(percent);
        }
        for fill in &mut self.fills {
            fill.colour = fill.colour.faded(percent);
        }
        self
    }
}

/// The start of the first of `strokes`, and then the end of each.
pub fn points_along(strokes: &[Stroke]) -> Vec<Point> {
    let start = strokes.first().map(|stroke| stroke.from);
    let ends = strokes.iter().map(|stroke| stroke.to);
    start.into_iter().chain(ends).collect()
}

/// This point or, if it is over [`FAR`] from the start, a nearer one in the same direction.
fn within_reach((x, y): Point) -> Point {
    let too_far = (x.abs().max(y.abs()) / FAR).max(1.0);
    (x / too_far, y / too_far)
}
