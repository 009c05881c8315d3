//! Putting shapes into pixels.

use tiny_skia::{
    Color, ColorU8, FillRule, IntRect, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap,
    Transform,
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
    /// Which of the window's pixels these are.
    part: IntRect,
    /// What turns steps into the whole window's pixels.
    to_window: Transform,
    /// The edge at which shapes are being cut off, if any, and a mask of what is inside it.
    cut: Option<(Area, Mask)>,
}

impl<'a> Canvas<'a> {
    /// `pixmap`, which stands for one `part` of the window, filled with `background`.
    pub fn new(
        pixmap: &'a mut Pixmap,
        part: IntRect,
        to_window: Transform,
        background: Colour,
    ) -> Self {
        pixmap.fill(opaque(background));
        Self {
            pixmap,
            part,
            to_window,
            cut: None,
        }
    }

    /// What turns steps into these pixels.
    fn transform(&self) -> Transform {
        let part = self.part.to_rect();
        self.to_window.post_translate(-part.x(), -part.y())
    }

    /// A canvas on these pixels whose origin is moved and turned to `pose`.
    fn at(&mut self, pose: Pose) -> Canvas<'_> {
        Canvas {
            pixmap: self.pixmap,
            part: self.part,
            to_window: self
                .to_window
                .pre_translate(pose.x, pose.y)
                .pre_rotate(pose.heading),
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
                typesetter.paint((words, *font), area, colour, self.to_window, |x, y, ink| {
                    self.plot(x, y, ink.as_rgba());
                });
            }
        }
    }

    /// Mixes a colour into the window's pixel at `(x, y)`, if that is in this part.
    fn plot(&mut self, x: i32, y: i32, [red, green, blue, opacity]: [u8; 4]) {
        let is_inside = (self.part.left()..self.part.right()).contains(&x)
            && (self.part.top()..self.part.bottom()).contains(&y);
        if opacity == 0 || !is_inside {
            return;
        }
        let place = y.abs_diff(self.part.top()) * self.part.width() + x.abs_diff(self.part.left());
        let pixel = &mut self.pixmap.pixels_mut()[place as usize];
        let under = Colour([pixel.red(), pixel.green(), pixel.blue()]);
        let Colour([red, green, blue]) = Colour([red, green, blue]).over(under, opacity, u8::MAX);
        *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }

    /// A mask that lets paint through only inside `area`.
    fn mask_of(&self, area: Area) -> Option<Mask> {
        let mut mask = Mask::new(self.pixmap.width(), self.pixmap.height())?;
        mask.fill_path(&rounded(area)?, FillRule::Winding, true, self.transform());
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
                self.transform(),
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
                .stroke_path(&path, &paint(colour), &pen, self.transform(), mask);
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
