//! The turtle itself, seen from above.

use crate::window::layout::Area;
use crate::window::paint::canvas::Canvas;
use crate::window::paint::palette::{LEAF, MOSS, NIGHT};
use crate::window::turtle::Pose;

/// How far a flipper swings each way, in degrees.
const SWING: f32 = 22.0;

/// How many steps the turtle walks for each radian of a flipper's swing.
const STRIDE: f32 = 14.0;

/// Draws the turtle at `pose`, its flippers set by how far it has `walked`.
pub fn draw(canvas: &mut Canvas, pose: Pose, walked: f32) {
    let body = &mut canvas.at(pose, 1.0);
    let swing = SWING * (walked / STRIDE).sin();
    for side in [-1.0, 1.0] {
        for (x, heading, length) in [(6.0, 65.0, 15.0), (-7.0, 135.0, 11.0)] {
            let shoulder = Pose {
                x,
                y: 7.0 * side,
                heading: heading * side + swing,
            };
            outlined(
                &mut body.at(shoulder, 1.0),
                Area::new(4.0, 0.0, length, 6.5),
            );
        }
    }
    outlined(body, Area::new(-14.0, 0.0, 8.0, 3.0));
    outlined(body, Area::new(16.0, 0.0, 13.0, 10.5));
    for side in [-1.0, 1.0] {
        body.oval(Area::new(18.0, 2.6 * side, 2.2, 2.2), NIGHT);
    }
    shell(body);
}

/// The shell: one plate in the middle and six round it.
fn shell(body: &mut Canvas) {
    outlined(body, Area::new(0.0, 0.0, 27.0, 23.0));
    body.oval(Area::new(0.0, 0.0, 8.5, 7.5), MOSS);
    for plate in 0..6_u8 {
        let heading = 60.0 * f32::from(plate);
        let (sin, cos) = heading.to_radians().sin_cos();
        let middle = Pose {
            x: 8.6 * cos,
            y: 7.1 * sin,
            heading,
        };
        body.at(middle, 1.0)
            .oval(Area::new(0.0, 0.0, 6.4, 7.2), MOSS);
    }
}

/// A green oval with a dark rim, which shows against any piece.
fn outlined(canvas: &mut Canvas, area: Area) {
    canvas.oval(
        area.part(0.0, 0.0, area.width + 2.0, area.height + 2.0),
        NIGHT,
    );
    canvas.oval(area, LEAF);
}
