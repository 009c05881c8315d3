//! From what the window has to show to its pixels.

mod canvas;
mod font;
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
use super::controls::Action;
use super::layout::{self, Area, Size};
use super::scene::Scene;
use super::turtle::gallery::Gallery;
use crate::settings::Seat;
use crate::window::palette::NIGHT;

/// How many times its size on the board player 1's X is drawn to fill the window's icon.
const ICON_SCALE: f32 = 6.5;

/// How many shapes a frame may have before finding what changed takes longer than painting it all.
const MOST_COMPARED: usize = 2_000;

/// Paints frames. It keeps the last, and paints again only the parts that have changed.
#[derive(Default)]
pub struct Painter {
    gallery: Gallery,
    typesetter: Typesetter,
    size: Size,
    shapes: Vec<Shape>,
    /// The last frame as a window wants it: row by row, each pixel `0x00RRGGBB`.
    pixels: Vec<u32>,
}

impl Painter {
    /// A painter whose board and pieces are those of `gallery`.
    pub fn new(gallery: Gallery) -> Self {
        Self {
            gallery,
            typesetter: Typesetter::default(),
            size: (0, 0),
            shapes: Vec::new(),
            pixels: Vec::new(),
        }
    }

    /// The pixels for `scene`.
    pub fn frame(&mut self, scene: &Scene, size: Size) -> &[u32] {
        let before = mem::replace(&mut self.shapes, shapes_of(scene, &self.gallery));
        let can_compare = size == self.size && before.len().max(self.shapes.len()) <= MOST_COMPARED;
        self.size = size;
        let parts = if can_compare {
            let areas = changed_areas(&before, &self.shapes).into_iter();
            areas
                .filter_map(|area| layout::pixels_of(area, size)?.intersect(&whole(size)?))
                .collect()
        } else {
            self.pixels = vec![0; size.0 as usize * size.1 as usize];
            Vec::from_iter(whole(size))
        };
        for part in parts {
            if let Some(pixmap) = paint(&self.shapes, size, part, &mut self.typesetter) {
                self.copy_into_frame(part, &pixmap);
            }
        }
        &self.pixels
    }

    /// A whole picture of `scene`, unless no picture can have that size.
    pub fn picture(&mut self, scene: &Scene, size: Size) -> Option<Pixmap> {
        let shapes = shapes_of(scene, &self.gallery);
        paint(&shapes, size, whole(size)?, &mut self.typesetter)
    }

    /// The window's icon, `side` pixels each way.
    pub fn icon(&mut self, side: u32) -> Option<Pixmap> {
        let mut shapes = Shapes::new(&self.gallery);
        let piece = self.gallery.piece(Seat::One, Mark::X);
        shapes.drawing(&piece.placed((0.0, 0.0), ICON_SCALE), None);
        let square = (side, side);
        paint(&shapes.list, square, whole(square)?, &mut self.typesetter)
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
    /// Each text in `scene`, with the size in steps at which it is drawn.
    pub fn text_sizes(&mut self, scene: &Scene) -> Vec<(String, f32)> {
        let texts = shapes_of(scene, &self.gallery)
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

/// All the pixels of a window of this `size`, if it has any.
fn whole(size: Size) -> Option<IntRect> {
    IntRect::from_xywh(0, 0, size.0, size.1)
}

/// A picture of one `part` of a window of this `size` that shows `shapes`.
fn paint(
    shapes: &[Shape],
    size: Size,
    part: IntRect,
    typesetter: &mut Typesetter,
) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(part.width(), part.height())?;
    let bounds = part.to_rect();
    let area = Area::around([
        layout::point_at((bounds.left(), bounds.top()), size)?,
        layout::point_at((bounds.right(), bounds.bottom()), size)?,
    ]);
    let mut canvas = Canvas::new(&mut pixmap, part, layout::sheet_to_pixels(size), NIGHT);
    for shape in shapes {
        if shape.area.grown(Shape::SPILL).touches(area) {
            canvas.shape(shape, typesetter);
        }
    }
    Some(pixmap)
}

/// Everything in `scene`.
fn shapes_of(scene: &Scene, gallery: &Gallery) -> Vec<Shape> {
    let mut shapes = Shapes::new(gallery);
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
        let square = if let Some(Action::Play(square)) = scene.hovered {
            Some(square)
        } else {
            None
        };
        pond::add_board(&mut shapes, markings, &scene.animation, square);
    } else if let Some((figure, fraction)) = scene.animation.in_progress() {
        pond::add_figure(&mut shapes, figure, fraction);
    }
    for control in &scene.controls {
        let action = Some(control.action);
        panels::add_control(
            &mut shapes,
            control,
            scene.hovered == action,
            scene.focused == action,
        );
    }
    if scene.has_turtle {
        pond::add_turtle(&mut shapes, &scene.animation);
    }
    shapes.list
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
