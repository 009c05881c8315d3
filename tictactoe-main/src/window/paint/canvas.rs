//! Putting shapes into pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Transform,
};

use super::shapes::{Kind, Shape};
use super::sprite;
use super::text::Typesetter;
use crate::window::layout::{Area, Point};
use crate::window::palette::Colour;
use crate::window::turtle::drawing::Pose;

/// The radius of a panel's corners.
const CORNER: f32 = 12.0;

/// Pixels to draw on, measured in turtle steps.
pub struct Canvas<'a> {
    pixmap: &'a mut Pixmap,
    /// What turns steps into pixels.
    transform: Transform,
    /// The edge at which shapes are being cut off, if any, and a mask of what is inside it.
    cut: Option<(Area, Mask)>,
}

impl<'a> Canvas<'a> {
    /// `pixmap`, filled with `background`.
    pub fn new(pixmap: &'a mut Pixmap, transform: Transform, background: Colour) -> Self {
        pixmap.fill(opaque(background));
        Self {
            pixmap,
            transform,
            cut: None,
        }
    }

    /// A canvas on these pixels whose origin is moved and turned to `pose`.
    fn at(&mut self, pose: Pose) -> Canvas<'_> {
        Canvas {
            transform: self
                .transform
                .pre_translate(pose.x, pose.y)
                .pre_rotate(pose.heading),
            pixmap: self.pixmap,
            cut: None,
        }
    }

    /// Paints `shape`.
    pub fn shape(&mut self, shape: &Shape, typesetter: &mut Typesetter) {
        let Shape { area, colour, .. } = *shape;
        if shape.cut_at != self.cut.as_ref().map(|&(edge, _)| edge) {
            self.cut = shape
                .cut_at
                .and_then(|edge| Some((edge, self.mask_of(edge)?)));
        }
        match &shape.kind {
            Kind::Panel => self.fill(rounded(area), colour),
            Kind::Frame(width) => self.stroke(rounded(area), colour, *width),
            Kind::Oval => self.oval(area, colour),
            Kind::Trail(width, points) => self.stroke(through(points), colour, *width),
            Kind::Filled(corners) => self.fill(through(corners), colour),
            Kind::Turtle(pose, walked) => {
                for (place, oval, colour) in sprite::ovals(*walked, colour) {
                    self.at(*pose).at(place).oval(oval, colour);
                }
            }
            Kind::Text(words, font) => {
                let outline = typesetter.outline(words, *font, area).cloned();
                self.at(Pose::at(area.middle())).fill(outline, colour);
            }
        }
    }

    /// A mask that lets paint through only inside `area`.
    fn mask_of(&self, area: Area) -> Option<Mask> {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
        mask.fill_path(&rounded(area)?, FillRule::Winding, true, self.transform);
        Some(mask)
    }

    /// Fills the oval that fits `area`.
    fn oval(&mut self, area: Area, colour: Colour) {
        self.fill(area.bounds().and_then(PathBuilder::from_oval), colour);
    }

    /// Fills a shape, if it has any size.
    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        let mask = self.cut.as_ref().map(|(_, mask)| mask);
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                self.transform,
                mask,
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
        let mask = self.cut.as_ref().map(|(_, mask)| mask);
        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, &paint(colour), &pen, self.transform, mask);
        }
    }
}

/// The path that joins `points`.
fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (&(x, y), rest) = points.split_first()?;
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}

/// The outline of `area`, with its corners rounded.
fn rounded(area: Area) -> Option<Path> {
    let mut path = PathBuilder::new();
    let rect = area.bounds()?;
    let left = rect.left();
    let right = rect.right();
    let top = rect.top();
    let bottom = rect.bottom();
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
