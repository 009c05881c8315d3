//! Where things go.
//!
//! All is laid out on a sheet measured in turtle steps, with (0, 0) in the middle of the board and
//! `y` running upwards. The sheet is scaled evenly to fit the window and centred in it. A tall sheet
//! has its words above and below the board, and a wide one has them beside it.

mod area;

use tiny_skia::{IntRect, Transform};

pub use self::area::{Area, Point, SQUARE};
use crate::settings::Seat;

/// A width and a height in pixels.
pub type Size = (u32, u32);

/// The window's size when it opens, before any scale factor.
pub const DEFAULT_SIZE: Size = (600, 720);
/// The smallest window in which the text can still be read.
pub const SMALLEST_SIZE: Size = (300, 360);
/// The most that is ever painted, which is an 8K screen. It bounds the memory needed.
pub const LARGEST_SIZE: Size = (7_680, 4_320);

/// The height of a row of buttons.
pub const BUTTON: f32 = 34.0;
/// The height of a page's heading.
const HEADING: f32 = 36.0;
/// The room left at the edges of a page.
const MARGIN: f32 = 6.0;

/// The panel under the board.
pub const POND: Area = Area::new(0.0, 0.0, 316.0, 316.0);
/// The places for two buttons to the left of the board.
pub const LEFT_SIDE: Area = Area::new(-191.0, 94.0, 56.0, 128.0);
/// The places for two buttons to the right of the board.
pub const RIGHT_SIDE: Area = Area::new(191.0, 94.0, 56.0, 128.0);
/// Where the turtle rests between drawings.
pub const NEST: Point = (191.0, -130.0);

/// Where the parts of a screen with a board go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub sheet: Area,
    /// The score, or a lesson's heading and its dots.
    pub header: Area,
    /// Whose turn it is, the result, or a verdict.
    pub status: Area,
    /// What the coach has to say.
    pub caption: Area,
    pub buttons: Area,
    /// The banner that covers the header and the status, while there is trouble with saving.
    pub notice: Area,
}

impl Layout {
    /// For a window of the default shape.
    pub const TALL: Self = Self {
        sheet: Area::new(0.0, 0.0, 450.0, 540.0),
        header: Area::new(0.0, 236.0, 414.0, 48.0),
        status: Area::new(0.0, 185.0, 426.0, 46.0),
        caption: Area::new(0.0, -195.0, 442.0, 72.5),
        buttons: Area::new(0.0, -250.5, 426.0, BUTTON),
        notice: Area::new(0.0, 214.0, 438.0, 102.0),
    };

    /// For a window that has room beside the board.
    pub const WIDE: Self = Self {
        sheet: Area::new(222.0, 0.0, 894.0, 350.0),
        header: Area::new(446.0, 134.0, 414.0, 48.0),
        status: Area::new(446.0, 82.0, 426.0, 46.0),
        caption: Area::new(446.0, -29.0, 426.0, 174.0),
        buttons: Area::new(446.0, -141.0, 426.0, BUTTON),
        notice: Area::new(446.0, 113.0, 434.0, 110.0),
    };

    /// The layout that can be shown larger in a window of this size.
    pub fn for_window(size: Size) -> Self {
        if Self::WIDE.scale(size) > Self::TALL.scale(size) {
            Self::WIDE
        } else {
            Self::TALL
        }
    }

    /// How many pixels a step takes in a window of this size.
    #[expect(clippy::cast_precision_loss, reason = "no window is 2^24 pixels wide")]
    fn scale(self, (width, height): Size) -> f32 {
        (width as f32 / self.sheet.width).min(height as f32 / self.sheet.height)
    }

    /// How many columns of the tall sheet's width there is room for.
    pub fn columns(self) -> usize {
        if self == Self::WIDE { 2 } else { 1 }
    }

    /// The card for `seat`, with its piece, name and wins.
    pub fn card(self, seat: Seat) -> Area {
        const CARDS: [Area; 2] = [
            Area::new(-119.0, 0.0, 176.0, 48.0),
            Area::new(119.0, 0.0, 176.0, 48.0),
        ];
        self.header.part(CARDS[seat.index()])
    }

    /// The heading, the body and the buttons of a screen that has no board.
    pub fn page(self) -> [Area; 3] {
        let (heading, rest) = self.sheet.grown(-MARGIN).cut_top(HEADING);
        let (body, buttons) = rest.cut_top(rest.height - BUTTON);
        [
            heading,
            body.grown(-MARGIN),
            Area {
                width: self.buttons.width,
                ..buttons
            },
        ]
    }
}

/// What turns a point on the sheet into a pixel, in a window of this size.
#[expect(clippy::cast_precision_loss, reason = "no window is 2^24 pixels wide")]
pub fn sheet_to_pixels(size: Size) -> Transform {
    let layout = Layout::for_window(size);
    let scale = layout.scale(size);
    let (x, y) = layout.sheet.middle();
    Transform::from_row(
        scale,
        0.0,
        0.0,
        -scale,
        size.0 as f32 / 2.0,
        size.1 as f32 / 2.0,
    )
    .pre_translate(-x, -y)
}

/// The pixels that `area` covers in a window of this size.
pub fn pixels_of(area: Area, size: Size) -> Option<IntRect> {
    area.bounds()?.transform(sheet_to_pixels(size))?.round_out()
}

/// The point on the sheet that `pixel` shows in a window of this size, if that has any.
pub fn point_at(pixel: Point, size: Size) -> Option<Point> {
    let mut point = tiny_skia::Point::from(pixel);
    sheet_to_pixels(size).invert()?.map_point(&mut point);
    point.is_finite().then_some((point.x, point.y))
}

#[cfg(test)]
mod tests {
    use tictactoe_module::Square;

    use super::*;

    #[test]
    fn the_board_is_in_its_place_and_square_at_any_size() {
        // Each window, with the middle of its board and the width of a square in pixels.
        for (size, (x, y), side) in [
            (DEFAULT_SIZE, (300.0, 360.0), 133.3),
            ((1_200, 1_440), (600.0, 720.0), 266.7),
            ((1_500, 1_080), (750.0, 540.0), 200.0),
            ((1_788, 1_000), (450.0, 500.0), 200.0),
            ((225, 1_000), (112.5, 500.0), 50.0),
        ] {
            let at = |across: f32, down: f32| {
                let point = point_at((x + across * side, y + down * side), size).unwrap();
                Square::ALL
                    .into_iter()
                    .find(|&square| Area::of(square).contains(point))
            };
            let middles =
                [-1.0, 0.0, 1.0].map(|down| [-1.0, 0.0, 1.0].map(|across| (across, down)));
            for (square, &(across, down)) in Square::ALL.into_iter().zip(middles.as_flattened()) {
                for off in [-0.49, 0.0, 0.49] {
                    assert_eq!(at(across + off, down + off), Some(square), "{size:?}");
                }
            }
            for (across, down) in [(1.51, 0.0), (-1.51, 0.0), (0.0, 1.51), (0.0, -1.51)] {
                assert_eq!(at(across, down), None, "{size:?}");
            }
        }
    }

    #[test]
    fn a_window_with_no_size_has_nothing_to_click() {
        assert_eq!(point_at((0.0, 0.0), (0, 0)), None);
    }
}
