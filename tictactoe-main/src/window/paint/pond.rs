//! The shapes of the board, of all that is marked on it, and of the turtle.

use tictactoe_module::Square;

use super::font::Font;
use super::shapes::{Kind, Shapes};
use crate::window::animation::Animation;
use crate::window::layout::{self, Area};
use crate::window::markings::{Markings, Value};
use crate::window::palette::{CORAL, Colour, FOAM, LEAF, MIST, MOONLIGHT, POND, RIPPLE, SHADE};
use crate::window::turtle::drawing::Pose;
use crate::window::turtle::figure::{Figure, ends};
use crate::window::turtle::{Program, Turtle, symbols};
use crate::wording::rules;
use crate::wording::window::WORTH;
use crate::wording::window::lessons::FORK;

/// How much of its colour a piece shows before it is played or drawn, in percent.
pub const FAINT: u8 = 45;
/// Which way the turtle faces while it rests.
const RESTING: f32 = 110.0;

/// The part of a square that can be lit or framed.
pub const PATCH: Area = Area::new(0.0, 0.0, 84.0, 84.0);
/// Where a square has its digit while something else is in its middle.
const CORNER: Area = Area::new(-31.0, 31.0, 16.0, 16.0);
/// Where a square has its digit while a piece stands on it.
const BESIDE_A_PIECE: Area = Area::new(-37.0, 18.0, 12.0, 16.0);
/// The sign for a square's value.
const VALUE_SIGN: Area = Area::new(0.0, 7.0, 0.0, 0.0);
/// A word about a square, such as its value.
const WORD: Area = Area::new(0.0, -30.0, 64.0, 18.0);

/// The width of the frame round a wrong square.
const BLAME_LINE: f32 = 2.5;
/// The width of the frame round a square where there could be a fork.
const FORK_LINE: f32 = 1.5;
/// How many times its usual size the star of a hint is.
const STAR_SCALE: f32 = 2.3;
/// How many times its usual size the sign of a value is.
const VALUE_SCALE: f32 = 1.6;

/// Adds the board as far as `animation` has got, with a preview on any `hovered` square.
pub fn add_board(
    shapes: &mut Shapes,
    markings: &Markings,
    animation: &Animation,
    hovered: Option<Square>,
) {
    shapes.add(Kind::Panel, layout::POND, POND);
    // The board goes under all else, as a student's may have a filled background.
    for (figure, fraction) in animation
        .drawn()
        .filter(|&(figure, _)| figure == Figure::Board)
    {
        add_figure(shapes, figure, fraction);
    }
    if let Some(square) = markings.last_move {
        shapes.add(Kind::Panel, Area::of(square).part(PATCH), RIPPLE);
    }
    for &(mark, line) in &markings.lines {
        let colour = Colour::of(markings.starter.holder_of(mark));
        let dots = Turtle::draw(|turtle| symbols::dotted_line(turtle.ink(colour), ends(line)));
        shapes.drawing(&dots, None);
    }

    add_squares_and_figures(shapes, markings, animation, hovered);
    if let Some(square) = markings.blame {
        shapes.add(Kind::Frame(BLAME_LINE), Area::of(square).part(PATCH), CORAL);
    }
}

/// Adds what the turtle has drawn, and what shows on each square that it has not reached.
fn add_squares_and_figures(
    shapes: &mut Shapes,
    markings: &Markings,
    animation: &Animation,
    hovered: Option<Square>,
) {
    let mut drawn: Vec<_> = animation
        .drawn()
        .filter(|&(figure, _)| figure != Figure::Board)
        .collect();
    for square in Square::ALL {
        let is_here = |figure: &Figure| figure.square() == Some(square);
        match animation.coming().find(is_here) {
            Some(figure) if markings.shows_coming => add_faintly(shapes, figure),
            _ if drawn.iter().any(|(figure, _)| is_here(figure)) => {}
            _ => add_vacancy(shapes, markings, square, hovered == Some(square)),
        }
    }
    // A winning line passes behind the pieces' faces.
    drawn.sort_by_key(|&(figure, _)| !matches!(figure, Figure::WinningLine(_)));
    for (figure, fraction) in drawn {
        add_figure(shapes, figure, fraction);
        if !markings.numbers_pieces {
            continue;
        }
        if let Some(square) = figure.square() {
            let digit = markings.locations.digit(square).to_string();
            shapes.text(
                &digit,
                Area::of(square).part(BESIDE_A_PIECE),
                Font::BADGE,
                MIST,
            );
        }
    }
}

/// Adds what a vacant square shows: a hint, a preview or its value, and its digit.
fn add_vacancy(shapes: &mut Shapes, markings: &Markings, square: Square, is_hovered: bool) {
    let area = Area::of(square);
    let digit = markings.locations.digit(square).to_string();
    let value = markings.values.iter().find(|(valued, _)| *valued == square);
    let value = value.map(|&(_, value)| look_of(value));
    let preview = if is_hovered && value.is_none() {
        markings.next
    } else {
        None
    };
    if markings.hint == Some(square) {
        shapes.sign(symbols::star, area.middle(), STAR_SCALE, MOONLIGHT);
        shapes.text(&digit, area, Font::BADGE, MOONLIGHT);
    } else if let Some(mark) = preview {
        let seat = markings.starter.holder_of(mark);
        add_faintly(shapes, Figure::Piece(seat, mark, square));
    } else if let Some((sign, _, colour)) = value {
        shapes.sign(sign, area.part(VALUE_SIGN).middle(), VALUE_SCALE, colour);
        shapes.text(&digit, area.part(CORNER), Font::BODY, MIST);
    } else {
        shapes.text(&digit, area, Font::DIGIT, SHADE);
    }
    if let Some((_, word, colour)) = value {
        shapes.text(word, area.part(WORD), Font::BODY, colour);
    } else if let Some(&(mark, _)) = markings.forks.iter().find(|&&(_, fork)| fork == square) {
        let colour = Colour::of(markings.starter.holder_of(mark));
        shapes.add(Kind::Frame(FORK_LINE), area.part(PATCH), colour);
        add_tag(shapes, FORK, area, colour);
    } else if markings.names_squares {
        add_tag(shapes, rules::Kind::of(square).word(), area, FOAM);
    }
}

/// Adds a `word` at the foot of `square`, on a patch that hides any dotted line behind it.
fn add_tag(shapes: &mut Shapes, word: &str, square: Area, colour: Colour) {
    shapes.add(Kind::Oval, square.part(WORD), POND);
    shapes.text(word, square.part(WORD), Font::LABEL, colour);
}

/// The sign, the word and the colour for a square that has this `value`.
const fn look_of(value: Value) -> (Program, &'static str, Colour) {
    let [loss, tie, win] = WORTH;
    match value {
        Value::Loss => (symbols::loss, loss, CORAL),
        Value::Tie => (symbols::tie, tie, MIST),
        Value::Win => (symbols::win, win, LEAF),
    }
}

/// Adds the first `fraction` of `figure`.
pub fn add_figure(shapes: &mut Shapes, figure: Figure, fraction: f32) {
    let drawing = figure.drawing(shapes.gallery).part(fraction);
    shapes.drawing(&drawing, figure.room());
}

/// Adds the whole of `figure`, with little of its colour showing.
fn add_faintly(shapes: &mut Shapes, figure: Figure) {
    let drawing = figure.drawing(shapes.gallery).faded(FAINT);
    shapes.drawing(&drawing, figure.room());
}

/// Adds the turtle: at the tip of the figure that it is drawing, or at rest beside the pond.
pub fn add_turtle(shapes: &mut Shapes, animation: &Animation) {
    let Some((figure, fraction)) = animation.in_progress() else {
        let resting = Pose {
            heading: RESTING,
            ..Pose::at(layout::NEST)
        };
        shapes.turtle(resting, 0.0, LEAF);
        return;
    };
    let drawing = figure.drawing(shapes.gallery).part(fraction);
    let mut tip = drawing.tip().unwrap_or(Pose::at(figure.origin()));
    if let Some(room) = figure.room() {
        (tip.x, tip.y) = room.nearest_to((tip.x, tip.y));
    }
    shapes.turtle(tip, drawing.length(), LEAF);
}
