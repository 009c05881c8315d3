//! The turtle itself, seen from above and facing right.

use super::canvas::Canvas;
use super::palette::{Colour, MOSS, NIGHT};
use crate::window::layout::Area;
use crate::window::turtle::Pose;

/// How far a flipper swings each way, in degrees.
const SWING: f32 = 22.0;
/// How many steps the turtle walks for each radian of a flipper's swing.
const STRIDE: f32 = 14.0;
/// The width of the dark rim that makes it show against any piece.
const RIM: f32 = 1.0;

/// Where each left flipper joins the body, and the flipper as measured from there.
const FLIPPERS: [(Pose, Area); 2] = [
    (
        Pose {
            x: 6.0,
            y: 7.0,
            heading: 65.0,
        },
        Area::new(4.0, 0.0, 15.0, 6.5),
    ),
    (
        Pose {
            x: -7.0,
            y: 7.0,
            heading: 135.0,
        },
        Area::new(4.0, 0.0, 11.0, 6.5),
    ),
];
const TAIL: Area = Area::new(-14.0, 0.0, 8.0, 3.0);
const HEAD: Area = Area::new(16.0, 0.0, 13.0, 10.5);
const LEFT_EYE: Area = Area::new(18.0, 2.6, 2.2, 2.2);
const SHELL: Area = Area::new(0.0, 0.0, 27.0, 23.0);
const MIDDLE_PLATE: Area = Area::new(0.0, 0.0, 8.5, 7.5);
const OUTER_PLATE: Area = Area::new(0.0, 0.0, 6.4, 7.2);
/// How far the outer plates are from the middle, along the body and across it.
const PLATE_REACH: (f32, f32) = (8.6, 7.1);
const OUTER_PLATES: u8 = 6;

/// Draws the turtle at `pose`, its flippers set by how far it has `walked`.
pub fn draw(canvas: &mut Canvas, pose: Pose, walked: f32, colour: Colour) {
    let body = &mut canvas.at(pose);
    let outlined = |canvas: &mut Canvas, area: Area| {
        canvas.oval(area.grown(RIM), NIGHT);
        canvas.oval(area, colour);
    };
    let swing = SWING * (walked / STRIDE).sin();
    for side in [-1.0, 1.0] {
        for (Pose { x, y, heading }, flipper) in FLIPPERS {
            let shoulder = Pose {
                x,
                y: y * side,
                heading: heading * side + swing,
            };
            outlined(&mut body.at(shoulder), flipper);
        }
    }
    for part in [TAIL, HEAD, SHELL] {
        outlined(body, part);
    }
    for y in [LEFT_EYE.y, -LEFT_EYE.y] {
        body.oval(Area { y, ..LEFT_EYE }, NIGHT);
    }
    body.oval(MIDDLE_PLATE, MOSS);
    for plate in 0..OUTER_PLATES {
        let heading = 360.0 * f32::from(plate) / f32::from(OUTER_PLATES);
        let (sin, cos) = heading.to_radians().sin_cos();
        let middle = Pose {
            x: PLATE_REACH.0 * cos,
            y: PLATE_REACH.1 * sin,
            heading,
        };
        body.at(middle).oval(OUTER_PLATE, MOSS);
    }
}
