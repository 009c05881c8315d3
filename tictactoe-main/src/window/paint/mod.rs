//! From what the window has to show to its pixels.

mod canvas;
mod fonts;
mod panels;
mod pond;
mod shapes;
mod sprite;
mod text;

use std::mem;

use tictactoe_module::Mark;
use tiny_skia::{IntRect, Pixmap};

use self::canvas::Canvas;
use self::shapes::{Shape, Shapes};
use self::text::Typesetter;
use super::app::App;
use super::controls::Action;
use super::layout::{self, Area, Size};
use super::scene::Scene;
use super::turtle::artwork;
use crate::settings::Seat;
use crate::window::palette::{Colour, FOAM, NIGHT};

/// How many times its size on the board the starfish is drawn to fill the window's icon.
const ICON_SCALE: f32 = 6.5;

/// Paints frames. It keeps the last, and paints again only the parts that have changed.
#[derive(Default)]
pub struct Painter {
    typesetter: Typesetter,
    size: Size,
    shapes: Vec<Shape>,
    /// The last frame as a window wants it: row by row, each pixel `0x00RRGGBB`.
    pixels: Vec<u32>,
}

impl Painter {
    /// The pixels for `scene`, which is what `app` has on show.
    pub fn frame(&mut self, app: &App, scene: &Scene, size: Size) -> &[u32] {
        let before = mem::replace(&mut self.shapes, shapes_of(app, scene));
        let whole = IntRect::from_xywh(0, 0, size.0, size.1);
        let parts = if mem::replace(&mut self.size, size) == size {
            let areas = changed_areas(&before, &self.shapes).into_iter();
            areas
                .filter_map(|area| layout::pixels_of(area, size)?.intersect(&whole?))
                .collect()
        } else {
            self.pixels = vec![0; size.0 as usize * size.1 as usize];
            Vec::from_iter(whole)
        };
        for part in parts {
            if let Some(pixmap) = self.paint(part) {
                self.copy_into_frame(part, &pixmap);
            }
        }
        &self.pixels
    }

    /// A whole picture of what `app` has on show, unless no picture can have that size.
    pub fn picture(app: &App, size: Size) -> Option<Pixmap> {
        Self::paint_all(shapes_of(app, &app.scene()), size)
    }

    /// The window's icon, `side` pixels each way.
    pub fn icon(side: u32) -> Option<Pixmap> {
        let mut shapes = Shapes::default();
        shapes.sign(
            artwork::piece(Seat::One, Mark::X),
            (0.0, 0.0),
            ICON_SCALE,
            FOAM,
        );
        Self::paint_all(shapes.0, (side, side))
    }

    /// A whole picture of `shapes`.
    fn paint_all(shapes: Vec<Shape>, size: Size) -> Option<Pixmap> {
        Self {
            size,
            shapes,
            ..Self::default()
        }
        .paint(IntRect::from_xywh(0, 0, size.0, size.1)?)
    }

    /// A picture of one `part` of the window.
    fn paint(&mut self, part: IntRect) -> Option<Pixmap> {
        let (mut pixmap, bounds) = (Pixmap::new(part.width(), part.height())?, part.to_rect());
        let transform = layout::sheet_to_pixels(self.size).post_translate(-bounds.x(), -bounds.y());
        let corners = [
            (bounds.left(), bounds.top()),
            (bounds.right(), bounds.bottom()),
        ];
        let area = Area::around(
            corners
                .into_iter()
                .filter_map(|pixel| layout::point_at(pixel, self.size)),
        );
        let mut canvas = Canvas::new(&mut pixmap, transform, NIGHT);
        for shape in self
            .shapes
            .iter()
            .filter(|shape| shape.area.grown(Shape::SPILL).touches(area))
        {
            canvas.shape(shape, &mut self.typesetter);
        }
        Some(pixmap)
    }

    /// Copies `pixmap` into its `part` of the last frame.
    fn copy_into_frame(&mut self, part: IntRect, pixmap: &Pixmap) {
        let [left, top] = [part.x(), part.y()].map(|edge| edge.unsigned_abs() as usize);
        let rows = self.pixels.chunks_mut(self.size.0 as usize).skip(top);
        for (row, painted) in rows.zip(pixmap.pixels().chunks(part.width() as usize)) {
            for (pixel, painted) in row[left..].iter_mut().zip(painted) {
                *pixel = u32::from_be_bytes([0, painted.red(), painted.green(), painted.blue()]);
            }
        }
    }
}

#[cfg(test)]
impl Painter {
    /// Each text that `app` has on show, with the size in steps at which it is drawn.
    pub fn text_sizes(&mut self, app: &App) -> Vec<(String, f32)> {
        let texts = shapes_of(app, &app.scene())
            .into_iter()
            .filter_map(|shape| match shape.kind {
                shapes::Kind::Text(words, font) => {
                    Some((self.typesetter.size(&words, font, shape.area), words))
                }
                _ => None,
            });
        texts.map(|(size, words)| (words, size)).collect()
    }
}

/// Everything in `scene`, with the turtle and the pointer as `app` has them.
fn shapes_of(app: &App, scene: &Scene) -> Vec<Shape> {
    let (mut shapes, controls) = (Shapes::default(), &scene.controls);
    let (hovered, focused) = (app.input.hovered(controls), app.input.focused(controls));
    if let Some(scoreboard) = &scene.scoreboard {
        panels::add_scoreboard(&mut shapes, scoreboard);
    }
    for dot in &scene.dots {
        panels::add_dot(&mut shapes, dot);
    }
    for text in &scene.texts {
        panels::add_text(&mut shapes, text);
    }
    if let Some(markings) = &scene.markings {
        let square = if let Some(Action::Play(square)) = hovered {
            Some(square)
        } else {
            None
        };
        pond::add_board(&mut shapes, markings, &app.animation, square);
    } else if let Some((figure, fraction)) = app.animation.in_progress() {
        pond::add_figure(&mut shapes, figure, fraction, Colour::SOLID);
    }
    for control in controls {
        let action = Some(control.action);
        panels::add_control(&mut shapes, control, hovered == action, focused == action);
    }
    if scene.has_turtle {
        pond::add_turtle(&mut shapes, &app.animation);
    }
    shapes.0
}

/// Separate areas that cover every shape which is in just one of the two frames.
fn changed_areas(before: &[Shape], after: &[Shape]) -> Vec<Area> {
    let gone = before.iter().filter(|shape| !after.contains(shape));
    let new = after.iter().filter(|shape| !before.contains(shape));
    let mut areas: Vec<Area> = Vec::new();
    for shape in gone.chain(new) {
        let mut area = shape.area.grown(Shape::SPILL);
        while let Some(place) = areas.iter().position(|other| other.touches(area)) {
            area = Area::around([area.corners(), areas.swap_remove(place).corners()].concat());
        }
        areas.push(area);
    }
    areas
}
