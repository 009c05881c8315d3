//! Rectangles, and ways to cut them up.

use tictactoe_module::Square;
use tiny_skia::Rect;

/// How far right and how far up.
pub type Point = (f32, f32);

/// How many steps wide a square is.
pub const SQUARE: f32 = 100.0;
/// The room between two buttons.
const GAP: f32 = 8.0;

/// A rectangle on the sheet, by its middle and its size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// The rectangle with this middle and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The whole of `square`.
    pub fn of(square: Square) -> Self {
        let offsets = [-SQUARE, 0.0, SQUARE];
        Self::new(
            offsets[square.column()],
            -offsets[square.row()],
            SQUARE,
            SQUARE,
        )
    }

    /// The smallest rectangle that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let mut low = (f32::MAX, f32::MAX);
        let mut high = (f32::MIN, f32::MIN);
        for (x, y) in points {
            low = (low.0.min(x), low.1.min(y));
            high = (high.0.max(x), high.1.max(y));
        }
        let width = high.0 - low.0;
        let height = high.1 - low.1;
        Self::new(low.0 + width / 2.0, low.1 + height / 2.0, width, height)
    }

    /// The middle.
    pub const fn middle(self) -> Point {
        (self.x, self.y)
    }

    /// The bottom left corner and the top right.
    pub fn corners(self) -> [Point; 2] {
        [-0.5, 0.5].map(|half| (self.x + half * self.width, self.y + half * self.height))
    }

    /// This rectangle in the rasteriser's terms.
    pub fn bounds(self) -> Option<Rect> {
        Rect::from_points(&self.corners().map(Into::into))
    }

    /// Where `part` is on the sheet, given that it is measured from the middle of this rectangle.
    pub const fn part(self, part: Self) -> Self {
        Self::new(self.x + part.x, self.y + part.y, part.width, part.height)
    }

    /// This rectangle with `margin` added on every side.
    pub const fn grown(self, margin: f32) -> Self {
        Self::new(
            self.x,
            self.y,
            self.width + 2.0 * margin,
            self.height + 2.0 * margin,
        )
    }

    /// A strip of this `height` from the top of this rectangle, and all that is left below it.
    pub fn cut_top(self, height: f32) -> (Self, Self) {
        let rest = self.height - height;
        let top = Self {
            y: self.y + rest / 2.0,
            height,
            ..self
        };
        (
            top,
            Self {
                y: self.y - height / 2.0,
                height: rest,
                ..self
            },
        )
    }

    /// This rectangle cut into `N` equal cells, side by side.
    pub fn row<const N: usize>(self) -> [Self; N] {
        std::array::from_fn(|place| self.cell(place, N, N))
    }

    /// This rectangle cut into `N` equal cells, from top to bottom.
    pub fn column<const N: usize>(self) -> [Self; N] {
        std::array::from_fn(|place| self.cell(place, N, 1))
    }

    /// The cell at `place`, when this rectangle is cut into `count` cells in so many `columns`.
    #[expect(clippy::cast_precision_loss, reason = "a grid has only a few cells")]
    pub fn cell(self, place: usize, count: usize, columns: usize) -> Self {
        let rows = count.div_ceil(columns);
        let across = (self.width + GAP) / columns as f32;
        let down = (self.height + GAP) / rows as f32;
        let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        let x = across * from_middle(place % columns, columns);
        let y = -down * from_middle(place / columns, rows);
        self.part(Self::new(x, y, across - GAP, down - GAP))
    }

    /// Whether the two rectangles share any point.
    pub fn touches(self, other: Self) -> bool {
        2.0 * (other.x - self.x).abs() <= self.width + other.width
            && 2.0 * (other.y - self.y).abs() <= self.height + other.height
    }

    /// Whether all of `other` is inside.
    pub fn holds(self, other: Self) -> bool {
        other
            .corners()
            .into_iter()
            .all(|corner| self.contains(corner))
    }

    /// The point inside this rectangle that is nearest to `(x, y)`.
    pub fn nearest_to(self, (x, y): Point) -> Point {
        let [(left, bottom), (right, top)] = self.corners();
        (x.clamp(left, right), y.clamp(bottom, top))
    }

    /// Whether `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        self.touches(Self::around([point]))
    }
}
