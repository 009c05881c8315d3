//! The pixels of the window.

use tictactoe_module::{Locations, Square};

use super::every_scene;
use super::user::User;
use crate::window::controls::Key;
use crate::window::layout::DEFAULT_SIZE;
use crate::window::markings::Markings;
use crate::window::paint::Painter;

/// Whether two frames differ by more than the smoothing of edges, which varies where a shape is cut.
///
/// Smoothing changes scattered pixels. Anything that is stale changes a whole block of them.
fn differ(one: &[u32], other: &[u32]) -> bool {
    let width = DEFAULT_SIZE.0 as usize;
    let is_changed = |place: usize| {
        let channels = one[place]
            .to_be_bytes()
            .into_iter()
            .zip(other[place].to_be_bytes());
        channels
            .into_iter()
            .any(|(one, other)| one.abs_diff(other) > 8)
    };
    let is_in_a_changed_block = |place| {
        [0, 1, width, width + 1]
            .iter()
            .all(|offset| is_changed(place + offset))
    };
    (0..one.len() - width - 1).any(is_in_a_changed_block)
}

#[test]
fn painting_only_what_changed_gives_the_same_picture_as_painting_it_all() {
    let (mut user, mut painter) = (User::at("", None), Painter::default());
    for key in "1159hvv3748 bp4 ul3   ".chars() {
        user.types(&key.to_string()).presses(&[Key::Down]);
        for _ in 0..3 {
            let (app, scene) = (&user.app, user.app.scene());
            let (kept, mut fresh) = (painter.frame(app, &scene, DEFAULT_SIZE), Painter::default());
            assert!(
                !differ(kept, fresh.frame(app, &scene, DEFAULT_SIZE)),
                "after {key:?}"
            );
            user.waits(300);
        }
    }
}

#[test]
fn that_comparison_sees_a_stale_patch_digit_or_frame() {
    let user = User::at("15", None);
    let paint = |change: fn(&mut Markings)| {
        let mut scene = user.app.scene();
        change(scene.markings.as_mut().unwrap());
        Painter::default()
            .frame(&user.app, &scene, DEFAULT_SIZE)
            .to_vec()
    };
    let stale: [fn(&mut Markings); 3] = [
        |markings| markings.last_move = None,
        |markings| markings.locations = Locations::NUMPAD,
        |markings| markings.blame = Square::new(1),
    ];
    for change in stale {
        assert!(differ(&paint(|_| {}), &paint(change)));
    }
}

#[test]
fn any_size_of_window_is_painted_without_harm() {
    for user in every_scene() {
        let mut painter = Painter::default();
        for size in [(0, 0), (1, 1), (3, 2_000), (2_000, 3), (2_000, 3), (0, 9)] {
            let pixels = painter.frame(&user.app, &user.app.scene(), size);
            assert_eq!(pixels.len(), (size.0 * size.1) as usize);
        }
    }
}
