//! Putting shapes, words and the turtle's strokes into pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Transform,
};

use crate::window::layout::{Area, sheet_to_pixels};
use crate::window::paint::palette::Colour;
use crate::window::paint::text::Font;
use crate::window::turtle::{Pose, Stroke};

/// The most degrees of an arc that one straight piece may stand for.
const DEGREES_A_PIECE: f32 = 3.0;

/// The radius of a panel's corners.
const CORNER: f32 = 12.0;

/// Pixels to draw on, measured in turtle steps.
pub struct Canvas<'a> {
    /// The pixels.
    pixmap: &'a mut Pixmap,
    /// What turns steps into pixels.
    transform: Transform,
}

impl<'a> Canvas<'a> {
    /// The whole sheet, filled with `background`.
    pub fn new(pixmap: &'a mut Pixmap, background: Colour) -> Self {
        pixmap.fill(opaque(background));
        Self {
            transform: sheet_to_pixels((pixmap.width(), pixmap.height())),
            pixmap,
        }
    }

    /// The same pixels, with the origin moved to `pose` and everything `scale` times as big.
    pub fn at(&mut self, pose: Pose, scale: f32) -> Canvas<'_> {
        let moved = self.transform.pre_translate(pose.x, pose.y);
        Canvas {
            pixmap: self.pixmap,
            transform: moved.pre_rotate(pose.heading).pre_scale(scale, scale),
        }
    }

    /// Fills `area`, with its corners rounded.
    pub fn panel(&mut self, area: Area, colour: Colour) {
        self.fill(rounded(area), colour);
    }

    /// Draws a thin line round `area`, with its corners rounded.
    pub fn frame(&mut self, area: Area, colour: Colour) {
        self.stroke(rounded(area), colour, 1.5);
    }

    /// Fills the oval that fits `area`.
    pub fn oval(&mut self, area: Area, colour: Colour) {
        self.fill(bounds(area).and_then(PathBuilder::from_oval), colour);
    }

    /// Writes `text` in the middle of `area`.
    pub fn text(&mut self, text: &str, area: Area, font: Font, colour: Colour) {
        self.fill(font.outline(text, area), colour);
    }

    /// Draws what the turtle drew, with `percent` of its colour showing.
    pub fn strokes(&mut self, strokes: &[Stroke], percent: u8) {
        for run in strokes.chunk_by(|first, second| first.pen == second.pen) {
            let pen = run[0].pen;
            if pen.is_down {
                self.stroke(trail(run), pen.colour.faded(percent), pen.width);
            }
        }
    }

    /// Fills a shape, if it has any size.
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }

    /// Draws a line with a round pen, if there is a line.
    fn stroke(&mut self, path: Option<Path>, colour: Colour, width: f32) {
        let pen = tiny_skia::Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Default::default()
        };
        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, &paint(colour), &pen, self.transform, None);
        }
    }
}

/// The path of strokes that follow one another.
fn trail(strokes: &[Stroke]) -> Option<Path> {
    let (mut path, start) = (PathBuilder::new(), strokes.first()?.start);
    path.move_to(start.x, start.y);
    for stroke in strokes {
        let step = DEGREES_A_PIECE / stroke.bend.abs();
        let along = std::iter::successors(Some(step), |fraction| Some(fraction + step));
        for fraction in along.take_while(|&fraction| fraction < 1.0).chain([1.0]) {
            let point = stroke.part(fraction).end();
            path.line_to(point.x, point.y);
        }
    }
    path.finish()
}

/// The outline of `area`, with its corners rounded.
fn rounded(area: Area) -> Option<Path> {
    let (mut path, rect) = (PathBuilder::new(), bounds(area)?);
    let (left, right, top, bottom) = (rect.left(), rect.right(), rect.top(), rect.bottom());
    path.move_to(left, top + CORNER);
    path.quad_to(left, top, left + CORNER, top);
    path.line_to(right - CORNER, top);
    path.quad_to(right, top, right, top + CORNER);
    path.line_to(right, bottom - CORNER);
    path.quad_to(right, bottom, right - CORNER, bottom);
    path.line_to(left + CORNER, bottom);
    path.quad_to(left, bottom, left, bottom - CORNER);
    path.close();
    path.finish()
}

/// `area` in the rasteriser's terms.
fn bounds(area: Area) -> Option<Rect> {
    Rect::from_xywh(
        area.x - area.width / 2.0,
        area.y - area.height / 2.0,
        area.width,
        area.height,
    )
}

/// Anti-aliased paint of one colour.
fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(opaque(colour));
    paint
}

/// `colour` in the rasteriser's terms.
fn opaque(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}
