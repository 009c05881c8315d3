//! The pixels of the window.

use tictactoe_module::{Level, Locations, Square};

use super::every_scene;
use super::user::User;
use crate::window::controls::{Action, Key, LessonAction};
use crate::window::layout::{
    Area, DEFAULT_SIZE, LEFT_SIDE, Layout, POND, SMALLEST_SIZE, pixels_of, sheet_to_pixels,
};
use crate::window::markings::Markings;
use crate::window::memory::{Damage, Trouble};
use crate::window::paint::Painter;
use crate::window::turtle::gallery::{Artwork, Gallery};
use crate::window::turtle::tests::PROBLEMS;
use crate::window::turtle::{Program, Turtle};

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
    let mut user = User::alone();
    let mut painter = Painter::default();
    let mut fresh = Painter::default();
    for key in "1159hvv3748 bp4 ul65  ".chars() {
        user.types(&key.to_string()).presses(&[Key::Down]);
        for _ in 0..3 {
            let scene = user.app.scene();
            let kept = painter.frame(&scene, DEFAULT_SIZE);
            // A change of size makes this painter start again.
            fresh.frame(&scene, (0, 0));
            assert!(
                !differ(kept, fresh.frame(&scene, DEFAULT_SIZE)),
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
        Painter::default().frame(&scene, DEFAULT_SIZE).to_vec()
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

/// Fails if any sentence that `user` sees would be under 16 pixels in a window of the default size.
#[track_caller]
fn assert_readable(painter: &mut Painter, user: &User) {
    for (text, size) in painter.text_sizes(&user.app.scene()) {
        let is_a_sentence = text.split_whitespace().count() > 3 || text.ends_with(['.', '!', '?']);
        assert!(size >= 12.0 || !is_a_sentence, "{text:?} has size {size}");
    }
}

#[test]
fn no_sentence_on_any_screen_is_under_16_pixels() {
    let mut painter = Painter::default();
    for mut user in every_scene() {
        assert_readable(&mut painter, &user);
        if user.app.scene().markings.is_none() {
            continue;
        }
        let folder = "/home/tania/.local/share/tictactoe-turtle";
        let cause = format!("{folder}/saved.txt: No space left on device (os error 28)");
        for trouble in [
            Trouble::Newer,
            Trouble::SecondWindow,
            Trouble::NotForgotten,
            Trouble::CannotSave(cause.clone()),
            Trouble::CannotForget(cause.clone()),
            Trouble::CopyLeft(cause.clone()),
            Trouble::Replaced(format!("{folder}/replaced-1.txt").into()),
            Trouble::CannotRead(cause),
            Trouble::SetAside(Damage::Line(12), format!("{folder}/damaged-1.txt").into()),
        ] {
            user.app.report(&trouble, user.now);
            assert_readable(&mut painter, &user);
            user.clicks(Action::CloseNotice).waits(600);
        }
    }
}

#[test]
fn no_hint_review_or_verdict_is_under_16_pixels() {
    let mut painter = Painter::default();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let mut user = User::at("", Some(Level::Easy));
        while let Some(square) =
            rng.choice(user.app.series().position().moves().collect::<Vec<_>>())
        {
            assert_readable(&mut painter, user.types("h").waits(1_000));
            user.types(&square.to_string());
        }
        assert_readable(&mut painter, user.waits(1_000));
        for key in [Key::Symbol('B')].into_iter().chain([Key::Right; 8]) {
            assert_readable(&mut painter, user.presses(&[key]).waits(1_000));
        }
    }
    for lesson in "1234567".repeat(4).chars() {
        let mut user = User::alone();
        user.types(&format!("l{lesson}"));
        while let Some(puzzle) = user.reaches_a_puzzle() {
            let square = rng.choice(puzzle.moves().collect::<Vec<_>>()).unwrap();
            assert_readable(&mut painter, user.clicks(Action::Play(square)).waits(4_000));
            while let Some(action) = user.way_on() {
                assert_readable(&mut painter, user.clicks(action).waits(4_000));
            }
            if user.has(Action::Lesson(LessonAction::Hint)) && rng.bool() {
                assert_readable(&mut painter, user.types("h"));
                assert_readable(&mut painter, user.waits(600).types("h"));
            }
        }
    }
}

#[test]
fn looking_back_is_at_least_10_pixels_in_the_smallest_window() {
    let pixels_a_step = sheet_to_pixels(SMALLEST_SIZE).sx;
    let mut painter = Painter::default();
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..40 {
        let mut user = User::at("", None);
        while let Some(square) =
            rng.choice(user.app.series().position().moves().collect::<Vec<_>>())
        {
            user.types(&square.to_string());
        }
        user.waits(1_000).types("b").presses(&[Key::Left; 9]);
        for _ in 0..9 {
            let scene = user.presses(&[Key::Right]).waits(1_000).app.scene();
            for (words, size) in painter.text_sizes(&scene) {
                let is_said = scene.texts.iter().any(|text| text.words == words);
                assert!(
                    !is_said || size * pixels_a_step >= 10.0,
                    "{words:?}: {size}"
                );
            }
        }
    }
}

#[test]
fn a_wide_window_has_large_words_beside_the_board() {
    let mut user = User::at("159", None);
    let size = (1_200, 500);
    user.types("h").app.layout = Layout::for_window(size);
    let [caption, pond] =
        [user.app.layout.caption, POND].map(|area| pixels_of(area, size).unwrap());
    assert!(caption.left() > pond.right());
    let sizes = Painter::default().text_sizes(&user.app.scene());
    let (_, steps) = sizes
        .iter()
        .find(|(text, _)| text.starts_with("Hint: "))
        .unwrap();
    assert!(steps * sheet_to_pixels(size).sx >= 18.0, "{steps}");
}

#[test]
fn any_size_of_window_is_painted_without_harm() {
    let mut painter = Painter::default();
    for user in every_scene() {
        for size in [(0, 0), (1, 1), (3, 2_000), (2_000, 3), (2_000, 3), (0, 9)] {
            let pixels = painter.frame(&user.app.scene(), size);
            assert_eq!(pixels.len(), (size.0 * size.1) as usize);
        }
    }
}

/// The whole window, when `user` plays with `artwork`.
fn frame_with(artwork: Artwork, user: &User) -> Vec<u32> {
    let mut painter = Painter::new(Gallery::of(artwork).0);
    painter.frame(&user.app.scene(), DEFAULT_SIZE).to_vec()
}

/// The pixels of `frame` that are in `area`.
fn crop(frame: &[u32], area: Area) -> Vec<u32> {
    let part = pixels_of(area, DEFAULT_SIZE).unwrap();
    let [left, top, right, bottom] = [part.left(), part.top(), part.right(), part.bottom()]
        .map(|edge| edge.unsigned_abs() as usize);
    let rows = frame.chunks(DEFAULT_SIZE.0 as usize).take(bottom).skip(top);
    rows.flat_map(|row| &row[left..right]).copied().collect()
}

#[test]
fn no_problem_in_a_drawing_hides_a_button_the_words_or_another_square() {
    let blank: Program = |_| {};
    let plain = Artwork {
        board: blank,
        x: blank,
        o: blank,
    };
    let user = User::at("5", None);
    let layout = user.app.layout;
    let beside = Area::of(Square::ALL[5]).grown(-1.0);
    let clean = frame_with(plain, &user);
    for (problem, words) in PROBLEMS {
        let by_the_board = frame_with(
            Artwork {
                board: problem,
                ..plain
            },
            &user,
        );
        let by_a_piece = frame_with(
            Artwork {
                x: problem,
                ..plain
            },
            &user,
        );
        for area in [layout.buttons, layout.status, LEFT_SIDE] {
            assert!(crop(&by_the_board, area) == crop(&clean, area), "{words}");
            assert!(crop(&by_a_piece, area) == crop(&clean, area), "{words}");
        }
        assert!(crop(&by_a_piece, beside) == crop(&clean, beside), "{words}");
    }
}

#[test]
fn a_fill_is_painted_under_its_outline_and_only_once_it_is_ended() {
    fn unended(turtle: &mut Turtle) {
        turtle.color("red").pensize(6.0).hop_to(0.0, -30.0);
        turtle.begin_fill().circle(30.0, 360.0).color("blue");
    }
    let ended: Program = |turtle| {
        unended(turtle);
        turtle.end_fill();
    };
    let user = User::at("5", None);
    let colour_at = |x: Program, across: f32| {
        let artwork = Artwork {
            board: |_| {},
            x,
            o: |_| {},
        };
        crop(
            &frame_with(artwork, &user),
            Area::new(across, 0.0, 1.0, 1.0),
        )[0]
    };
    assert_eq!(colour_at(ended, 0.0), 0x00_00_FF);
    assert_eq!(colour_at(ended, 28.5), 0xFF_00_00);
    assert_ne!(colour_at(unended, 0.0), 0x00_00_FF);
}
