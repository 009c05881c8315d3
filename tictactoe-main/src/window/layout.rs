//! Where everything goes, and what is under the pointer.
//!
//! All is laid out on a sheet measured in turtle steps, with (0, 0) in the middle of the board and
//! `y` running upwards. The sheet is scaled evenly to fit the window and centred in it.

use tictactoe_module::Square;
use tiny_skia::Transform;

use crate::frontend::Command;
use crate::window::turtle::artwork::SQUARE;
use crate::window::turtle::figure::middle;

/// The window's width and height when it opens, in pixels before any scale factor.
pub const DEFAULT_SIZE: (u32, u32) = (600, 720);

/// The whole sheet.
const SHEET: Area = Area::new(0.0, 0.0, 450.0, 540.0);
/// The panel under the board.
pub const POND: Area = Area::new(0.0, 0.0, 316.0, 316.0);
/// Each seat's panel, with its piece, name and wins.
pub const CARDS: [Area; 2] = [
    Area::new(-119.0, 233.0, 176.0, 48.0),
    Area::new(119.0, 233.0, 176.0, 48.0),
];
/// The count of ties.
pub const TIES: Area = Area::new(0.0, 233.0, 50.0, 48.0);
/// Whose turn it is, or the result.
pub const STATUS: Area = Area::new(0.0, 183.0, 414.0, 32.0);
/// A hint, a complaint, or the move that decided the game.
pub const NOTE: Area = Area::new(0.0, -192.0, 414.0, 54.0);
/// Where the turtle rests between drawings.
pub const NEST: (f32, f32) = (191.0, -130.0);

/// The buttons, from left to right.
pub const BUTTONS: [Button; 3] = [
    Button::new("Hint", 'H', Command::Hint, -141.0),
    Button::new("Undo", 'U', Command::Undo, 0.0),
    Button::new("New game", 'N', Command::NewGame, 141.0),
];

/// A rectangle on the sheet.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    /// How far right its middle is.
    pub x: f32,
    /// How far up its middle is.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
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
        let (x, y) = middle(square);
        Self::new(x, y, SQUARE, SQUARE)
    }

    /// A rectangle of this size, whose middle is this far from this one's.
    pub const fn part(self, across: f32, up: f32, width: f32, height: f32) -> Self {
        Self::new(self.x + across, self.y + up, width, height)
    }

    /// Whether a point is inside.
    fn contains(self, x: f32, y: f32) -> bool {
        (x - self.x).abs() <= self.width / 2.0 && (y - self.y).abs() <= self.height / 2.0
    }
}

/// A command that can be clicked or keyed.
pub struct Button {
    /// What it is called.
    pub label: &'static str,
    /// The key that does the same.
    pub key: char,
    /// What it does.
    pub command: Command,
    /// Where it is.
    pub area: Area,
}

impl Button {
    /// The button whose middle is at `x` in the row of buttons.
    const fn new(label: &'static str, key: char, command: Command, x: f32) -> Self {
        Self {
            label,
            key,
            command,
            area: Area::new(x, -241.0, 132.0, 32.0),
        }
    }
}

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A square of the board.
    Square(Square),
    /// The button for this command.
    Button(Command),
}

/// What turns a point on the sheet into a pixel, in a window of this many pixels.
#[expect(clippy::cast_precision_loss, reason = "no window is 2^24 pixels wide")]
pub fn sheet_to_pixels((width, height): (u32, u32)) -> Transform {
    let (width, height) = (width as f32, height as f32);
    let scale = (width / SHEET.width).min(height / SHEET.height);
    Transform::from_row(scale, 0.0, 0.0, -scale, width / 2.0, height / 2.0)
}

/// What is at `pixel` in a window of this many pixels.
pub fn target_at(pixel: (f32, f32), size: (u32, u32)) -> Option<Target> {
    let mut point = pixel.into();
    sheet_to_pixels(size).invert()?.map_point(&mut point);
    let squares = Square::ALL.map(|square| (Area::of(square), Target::Square(square)));
    let buttons = BUTTONS.map(|button| (button.area, Target::Button(button.command)));
    let mut targets = squares.into_iter().chain(buttons);
    targets
        .find(|(area, _)| area.contains(point.x, point.y))
        .map(|(_, target)| target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_centred_and_square_and_clicks_land_on_it_at_any_size() {
        // Each window, with its middle and the width of a square in pixels.
        for (size, (x, y), side) in [
            (DEFAULT_SIZE, (300.0, 360.0), 133.3),
            ((1_200, 1_440), (600.0, 720.0), 266.7),
            ((1_920, 1_080), (960.0, 540.0), 200.0),
            ((225, 1_000), (112.5, 500.0), 50.0),
        ] {
            let at = |across: f32, down: f32| target_at((x + across * side, y + down * side), size);
            let middles =
                [-1.0, 0.0, 1.0].map(|down| [-1.0, 0.0, 1.0].map(|across| (across, down)));
            for (square, &(across, down)) in Square::ALL.into_iter().zip(middles.as_flattened()) {
                for off in [-0.49, 0.0, 0.49] {
                    assert_eq!(
                        at(across + off, down + off),
                        Some(Target::Square(square)),
                        "{size:?}"
                    );
                }
            }
            for (across, down) in [(1.51, 0.0), (-1.51, 0.0), (0.0, 1.51), (0.0, -1.51)] {
                assert_eq!(at(across, down), None, "{size:?}");
            }
            for (across, command) in [
                (-1.0, Command::Hint),
                (0.0, Command::Undo),
                (1.0, Command::NewGame),
            ] {
                assert_eq!(at(across, 2.4), Some(Target::Button(command)), "{size:?}");
            }
        }
    }

    #[test]
    fn a_window_with_no_size_has_nothing_to_click() {
        assert_eq!(target_at((0.0, 0.0), (0, 0)), None);
    }
}
