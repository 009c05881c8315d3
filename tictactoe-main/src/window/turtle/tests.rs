//! The turtle's geometry, and what it makes of the problems in a student's drawing.

use super::gallery::{Artwork, Gallery};
use super::{Program, Turtle};
use crate::window::palette::Colour;

#[test]
fn the_turtle_ends_where_pythons_does() {
    type Walk = fn(&mut Turtle) -> &mut Turtle;

    // Each `[x, y, heading]` is what `turtle.TNavigator` in Python 3.11 gives for the same commands.
    let walks: [(Walk, [f32; 3]); 13] = [
        (
            |t| t.forward(10.0).left(90.0).forward(10.0),
            [10.0, 10.0, 90.0],
        ),
        (|t| t.right(30.0).backward(40.0), [-34.641, 20.0, 330.0]),
        (|t| t.left(450.0).goto(3.0, -4.0), [3.0, -4.0, 90.0]),
        (
            |t| t.setheading(-45.0).forward(10.0),
            [7.071, -7.071, 315.0],
        ),
        (|t| t.circle(10.0, 90.0), [10.0, 10.0, 90.0]),
        (|t| t.circle(-10.0, 90.0), [10.0, -10.0, 270.0]),
        (|t| t.circle(10.0, -90.0), [-10.0, 10.0, 270.0]),
        (|t| t.circle(-10.0, -135.0), [-7.071, -17.071, 135.0]),
        (
            |t| t.left(30.0).circle(25.0, 500.0),
            [-8.159, 46.271, 170.0],
        ),
        (|t| t.circle(0.0, 70.0), [0.0, 0.0, 70.0]),
        (|t| t.circle(10.0, 7_290.0), [10.0, 10.0, 90.0]),
        (|t| t.left(40.0).forward(9.0).home(), [0.0, 0.0, 0.0]),
        (
            |t| {
                t.forward(100.0)
                    .right(144.0)
                    .forward(100.0)
                    .right(144.0)
                    .forward(100.0)
            },
            [50.0, 36.327, 72.0],
        ),
    ];
    for (walk, expected) in walks {
        let mut turtle = Turtle::new();
        let (x, y) = walk(&mut turtle).position();
        let found = [x, y, turtle.heading()];
        let is_close = |place: usize| (found[place] - expected[place]).abs() < 1e-3;
        assert!((0..3).all(is_close), "{found:?} should be {expected:?}");
    }
}

#[test]
fn a_dot_shows_with_the_pen_up_and_leaves_the_pen_as_it_was() {
    let drawing = Turtle::draw(|turtle| {
        turtle.penup().dot(8.0).forward(50.0).pendown().forward(1.0);
    });
    let pens = drawing
        .strokes()
        .iter()
        .map(|stroke| (stroke.pen.is_down, stroke.pen.width));
    assert!(pens.eq([(true, 8.0), (false, 1.0), (true, 1.0)]));
}

#[test]
fn a_colour_is_a_name_or_a_code() {
    for name in ["sky blue", "SkyBlue", "#87ceeb"] {
        assert_eq!(Colour::named(name), Some((Colour([135, 206, 235]), 255)));
    }
}

#[test]
fn grey_has_both_spellings_in_all_seven_of_its_names() {
    for shade in [
        "",
        "dark ",
        "Dim",
        "light",
        "slate ",
        "dark slate ",
        "LightSlate",
    ] {
        let gray = Colour::named(&format!("{shade}gray"));
        assert!(gray.is_some());
        assert_eq!(Colour::named(&format!("{shade}Grey")), gray);
    }
}

#[test]
fn the_pen_and_the_fill_have_a_colour_each_and_color_sets_both() {
    let [red, blue] = [Colour([255, 0, 0]), Colour([0, 0, 255])];
    let choices: [(Program, [Colour; 2]); 4] = [
        (|t| _ = t.pencolor("red").fillcolor("blue"), [red, blue]),
        (|t| _ = t.color("red").pencolor("blue"), [blue, red]),
        (|t| _ = t.fillcolor("blue").color("red"), [red, red]),
        (|t| _ = t.color("red").color("transparent"), [red, red]),
    ];
    for (choose, [pen, fill]) in choices {
        let drawing = Turtle::draw(|turtle| {
            choose(turtle);
            turtle.dot(5.0).begin_fill().circle(9.0, 360.0).end_fill();
        });
        assert!(drawing.strokes().iter().all(|it| it.pen.colour == pen));
        assert_eq!(drawing.fills()[0].colour, fill);
    }
}

#[test]
fn the_turns_of_any_polygon_or_star_end_at_heading_0() {
    for corners in 1..=400_u16 {
        for laps in [1.0, 2.0, 3.0, -1.0] {
            let mut turtle = Turtle::new();
            for _ in 0..corners {
                turtle.left(laps * 360.0 / f32::from(corners));
            }
            assert_eq!(turtle.heading().to_string(), "0", "{corners}, {laps}");
        }
    }
}

#[test]
fn walking_with_the_pen_up_uses_no_ink_however_far_it_goes() {
    let (drawing, problems) = Turtle::run(|turtle| {
        for _ in 0..900 {
            turtle.penup().circle(140.0, 361.0).dot(2.0);
        }
        turtle.home().pendown().forward(10.0);
    });
    assert_eq!(problems, []);
    let lines = drawing.strokes().split(|stroke| !stroke.pen.is_down);
    assert_eq!(lines.filter(|line| !line.is_empty()).count(), 901);
    assert!(drawing.strokes().len() < 10_000);
}

#[test]
fn part_of_a_drawing_ends_in_mid_stroke_and_has_only_the_fills_that_are_whole() {
    let drawing = Turtle::draw(|turtle| {
        turtle
            .begin_fill()
            .goto(30.0, 0.0)
            .goto(30.0, 10.0)
            .color("red")
            .end_fill();
        turtle.goto(30.0, 50.0);
    });
    for (fraction, end, fills) in [(0.25, (20.0, 0.0), 0), (0.75, (30.0, 30.0), 1)] {
        let part = drawing.clone().part(fraction);
        let tip = part.tip().unwrap();
        assert_eq!((tip.x, tip.y), end);
        assert_eq!(part.fills().len(), fills);
    }
    assert_eq!(drawing.fills()[0].colour, Colour([255, 0, 0]));
}

/// A drawing for each problem that a student might make, with words from the warning that it gets.
pub const PROBLEMS: [(Program, &str); 12] = [
    (
        |t| _ = t.color("transparent").dot(9.0),
        "only solid colours",
    ),
    (
        |t| _ = t.fillcolor("#ff000080").dot(9.0),
        "only solid colours",
    ),
    (|_| {}, "is empty"),
    (
        |t| _ = t.dot(9.0).forward(f32::NAN).circle(f32::NAN, 1.0),
        "NaN",
    ),
    (
        |t| _ = t.dot(9.0).goto(f32::INFINITY, 0.0).pensize(f32::NAN),
        "infinite",
    ),
    (
        |t| _ = t.pensize(30.0).forward(1e30).left(1e30).forward(f32::MAX),
        "cut off",
    ),
    (|t| _ = t.dot(1e30), "cut off"),
    (
        |t| _ = t.begin_fill().circle(-1e20, 1e20).end_fill(),
        "cut off",
    ),
    (|t| _ = t.pensize(-1.0).forward(9.0), "negative size"),
    (
        |t| _ = t.color("redd").dot(9.0),
        "\"redd\", which is not a colour",
    ),
    (
        |t| _ = t.end_fill().begin_fill().circle(9.0, 180.0),
        "no end_fill",
    ),
    (
        |t| (0..100_000).for_each(|_| _ = t.forward(0.5).left(2.0)),
        "too many lines",
    ),
];

#[test]
fn each_problem_gets_a_warning_that_names_it_and_its_drawing() {
    let fine: Program = |turtle| _ = turtle.dot(9.0);
    for (x, words) in PROBLEMS {
        let (_, warnings) = Gallery::of(Artwork {
            board: fine,
            x,
            o: fine,
        });
        assert!(
            warnings.iter().all(|warning| warning.contains("`x`"))
                && warnings.concat().contains(words),
            "{words}: {warnings:?}"
        );
    }
}
