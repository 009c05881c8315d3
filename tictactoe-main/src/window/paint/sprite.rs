//! The turtle itself, seen from above and facing right.

use crate::window::layout::Area;
use crate::window::palette::{Colour, MOSS, NIGHT};
use crate::window::turtle::CIRCLE;
use crate::window::turtle::drawing::Pose;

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

/// One oval of the turtle: where on the body it is fixed, its area from there, and its colour.
pub type Oval = (Pose, Area, Colour);

/// The ovals that make the turtle, back to front. Its flippers swing with how far it has `walked`.
pub fn ovals(walked: f32, colour: Colour) -> Vec<Oval> {
    let body = Pose::default();
    let swing = SWING * (walked / STRIDE).sin();
    let flippers = [-1.0, 1.0].into_iter().flat_map(|side| {
        FLIPPERS.map(|(Pose { x, y, heading }, flipper)| {
            let y = y * side;
            let heading = heading * side + swing;
            (Pose { x, y, heading }, flipper)
        })
    });
    let parts = flippers.chain([TAIL, HEAD, SHELL].map(|part| (body, part)));
    let outlined =
        parts.flat_map(|(pose, part)| [(pose, part.grown(RIM), NIGHT), (pose, part, colour)]);
    let eyes = [LEFT_EYE.y, -LEFT_EYE.y].map(|y| (body, Area { y, ..LEFT_EYE }, NIGHT));
    let outer = (0..OUTER_PLATES).map(|plate| {
        let heading = CIRCLE * f32::from(plate) / f32::from(OUTER_PLATES);
        let (sin, cos) = heading.to_radians().sin_cos();
        let x = PLATE_REACH.0 * cos;
        let y = PLATE_REACH.1 * sin;
        (Pose { x, y, heading }, OUTER_PLATE, MOSS)
    });
    let shell = outer.chain([(body, MIDDLE_PLATE, MOSS)]);
    outlined.chain(eyes).chain(shell).collect()
}
