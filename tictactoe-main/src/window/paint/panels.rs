//! The shapes of all that surrounds the board: the score, the words and the controls.

use tictactoe_module::Mark;

use super::font::Font;
use super::pond::PATCH;
use super::shapes::{Kind, Shapes};
use crate::lesson::Credit;
use crate::settings::Seat;
use crate::window::controls::{Control, Key, Look, State};
use crate::window::layout::{Area, SQUARE};
use crate::window::palette::{
    CORAL, Colour, FOAM, LEAF, MIST, MOONLIGHT, NIGHT, POND, RIPPLE, SHADE,
};
use crate::window::scene::{Card, Scoreboard, Text, Tone};
use crate::window::turtle::symbols;
use crate::wording::window as words;

/// The width of the line round a panel.
const THIN_LINE: f32 = 1.5;
/// The width of the line round whatever has the keyboard's focus.
const FOCUS_LINE: f32 = 2.5;
/// How much room is left inside a control's edge.
const PADDING: f32 = 3.0;
/// What shows where the next letter of a name will go.
const CARET: char = '|';

/// How large a piece is on a card, beside one on the board.
const PORTRAIT_SCALE: f32 = 0.46;
/// How far the middle of that piece is from the left of the card.
const PORTRAIT_INSET: f32 = 25.0;
/// The name on a card.
const NAME: Area = Area::new(3.0, 8.0, 92.0, 26.0);
/// The mark and the level, under the name on a card.
const ROLE: Area = Area::new(3.0, -12.0, 96.0, 14.0);
/// The wins on a card.
const WINS: Area = Area::new(68.0, 0.0, 32.0, 48.0);
/// The number in a count.
const COUNT: Area = Area::new(0.0, 6.0, 32.0, 24.0);
/// The word under the number in a count.
const UNIT: Area = Area::new(0.0, -12.0, 32.0, 13.0);

/// The picture on a small button.
const ICON: Area = Area::new(0.0, 13.0, 0.0, 0.0);
/// The label on a small button.
const ICON_LABEL: Area = Area::new(0.0, -14.0, 53.0, 27.0);
/// The height of the label on a large button. The words under it have the rest.
const CHOICE_LABEL: f32 = 20.0;
/// The name in its box.
const TYPED: Area = Area::new(22.0, 0.0, 152.0, 34.0);
/// The dot on a button that is chosen.
const CHOSEN_DOT: Area = Area::new(0.0, 0.0, 6.0, 6.0);
/// How far that dot is from the left of its button. No label comes that close to either side.
const DOT_INSET: f32 = 9.0;
/// The cross in the corner of a notice.
const CLOSE: Area = Area::new(0.0, 0.0, 14.0, 16.0);
/// The dot for a puzzle.
const DOT: Area = Area::new(0.0, 0.0, 20.0, 20.0);

/// Adds both players' cards and the count of ties.
pub fn add_scoreboard(shapes: &mut Shapes, board: &Scoreboard) {
    for (seat, Card { name, mark, role }) in Seat::ALL.into_iter().zip(&board.cards) {
        let card = board.layout.card(seat);
        let colour = Colour::of(seat);
        shapes.add(Kind::Panel, card, POND);
        if board.lit == Some(seat) {
            shapes.add(Kind::Frame(THIN_LINE), card, colour);
        }
        add_portrait(shapes, card, seat, *mark);
        shapes.text(name, card.part(NAME), Font::LABEL, FOAM);
        shapes.text(role, card.part(ROLE), Font::SMALL, colour);
        add_count(
            shapes,
            card.part(WINS),
            board.score.wins[seat.index()],
            words::WINS,
        );
    }
    add_count(shapes, board.layout.header, board.score.ties, words::TIES);
}

/// Adds a puzzle's dot: a tick if it was solved with no help, else a small spot or an empty ring.
pub fn add_dot(shapes: &mut Shapes, &(place, credit, is_current): &(Area, Credit, bool)) {
    let dot = place.part(DOT);
    let rim = if is_current { FOAM } else { SHADE };
    if credit == Credit::OnYourOwn {
        shapes.add(Kind::Oval, dot, LEAF);
        shapes.sign(symbols::tick, dot.middle(), 1.0, NIGHT);
        return;
    }
    shapes.add(Kind::Oval, dot, rim);
    shapes.add(Kind::Oval, dot.grown(-FOCUS_LINE), NIGHT);
    if credit == Credit::Helped {
        shapes.add(Kind::Oval, place.part(CHOSEN_DOT), CORAL);
    }
}

/// Adds a small piece at the left of `card`.
fn add_portrait(shapes: &mut Shapes, card: Area, seat: Seat, mark: Mark) {
    let x = card.x - card.width / 2.0 + PORTRAIT_INSET;
    let side = SQUARE * PORTRAIT_SCALE;
    let room = Area::new(x, card.y, side, side);
    let piece = shapes.gallery.piece(seat, mark);
    shapes.drawing(&piece.placed(room.middle(), PORTRAIT_SCALE), Some(room));
}

/// Adds a number, above the word for one or for many of what it counts.
fn add_count(shapes: &mut Shapes, area: Area, count: u64, [one, many]: [&str; 2]) {
    shapes.text(&count.to_string(), area.part(COUNT), Font::COUNT, FOAM);
    shapes.text(
        if count == 1 { one } else { many },
        area.part(UNIT),
        Font::SMALL,
        MIST,
    );
}

/// Adds some words, in the font and the colour for their tone.
pub fn add_text(shapes: &mut Shapes, text: &Text) {
    let (font, colour) = look_of(text.tone);
    shapes.text(&text.words, text.area, font, colour);
}

/// The font and the colour for words in this `tone`.
fn look_of(tone: Tone) -> (Font, Colour) {
    match tone {
        Tone::Right => (Font::VERDICT, LEAF),
        Tone::Wrong => (Font::VERDICT, CORAL),
        Tone::Star => (Font::STAR, MOONLIGHT),
        Tone::Heading(seat) => (Font::HEADING, seat.map_or(FOAM, Colour::of)),
        Tone::Reading => (Font::READING, FOAM),
        Tone::Caption => (Font::CAPTION, FOAM),
        Tone::Aside => (Font::ASIDE, MIST),
    }
}

/// Adds a control.
pub fn add_control(shapes: &mut Shapes, control: &Control, is_hovered: bool, is_focused: bool) {
    let area = if control.is_square() {
        control.area.part(PATCH)
    } else {
        control.area
    };
    let (fill, edge, ink) = match control.state {
        State::Disabled => (NIGHT, POND, SHADE),
        State::Chosen => (RIPPLE, MOONLIGHT, FOAM),
        State::Ready => (
            if is_hovered { RIPPLE } else { POND },
            if control.key == Some(Key::Enter) {
                LEAF
            } else {
                RIPPLE
            },
            FOAM,
        ),
    };
    if !matches!(control.look, Look::Square | Look::Card) {
        shapes.add(Kind::Panel, area, fill);
        shapes.add(Kind::Frame(THIN_LINE), area, edge);
    }
    if control.state == State::Chosen && matches!(control.look, Look::Button | Look::Choice(_)) {
        let x = area.x - area.width / 2.0 + DOT_INSET;
        let y = area.y;
        shapes.add(Kind::Oval, Area { x, y, ..CHOSEN_DOT }, MOONLIGHT);
    }
    add_label(shapes, control, ink, is_focused);
    if is_focused || is_hovered && matches!(control.look, Look::Card) {
        shapes.add(Kind::Frame(FOCUS_LINE), area.grown(FOCUS_LINE), FOAM);
    }
}

/// Adds what is written or drawn on a control.
fn add_label(shapes: &mut Shapes, control: &Control, ink: Colour, is_focused: bool) {
    let area = control.area;
    let label = &control.label;
    let with_key = |gap| {
        control
            .key
            .map_or(label.clone(), |key| format!("{label}{gap}({key})"))
    };
    let inside = area.grown(-PADDING);
    let clear_of_dot = Area {
        width: inside.width - 2.0 * (DOT_INSET + PADDING),
        ..inside
    };
    match control.look {
        Look::Square | Look::Card => {}
        Look::Button if control.state == State::Chosen => {
            shapes.text(label, clear_of_dot, Font::BODY, ink);
        }
        Look::Button => shapes.text(&with_key(' '), inside, Font::BODY, ink),
        Look::Notice => {
            shapes.add(Kind::Frame(FOCUS_LINE), area, CORAL);
            let (x, y) = area.grown(-CLOSE.width).corners()[1];
            shapes.text("✕", Area { x, y, ..CLOSE }, Font::BODY, MIST);
            let clear_of_cross = Area {
                width: area.width - 3.0 * CLOSE.width,
                ..inside
            };
            shapes.text(label, clear_of_cross, Font::ASIDE, ink);
        }
        Look::Icon(program) => {
            shapes.sign(program, area.part(ICON).middle(), 1.0, ink);
            shapes.text(&with_key('\n'), area.part(ICON_LABEL), Font::SMALL, ink);
        }
        Look::Choice(ref detail) => {
            let (top, bottom) = clear_of_dot.cut_top(CHOICE_LABEL);
            shapes.text(&with_key(' '), top, Font::LABEL, ink);
            shapes.text(detail, bottom, Font::BODY, MIST);
        }
        Look::NameBox(seat, mark, default_name) => {
            add_portrait(shapes, area, seat, mark);
            let (typed, ink) = match (control.state, is_focused, label.is_empty()) {
                (State::Chosen, ..) => {
                    shapes.add(Kind::Panel, area.part(TYPED), MOONLIGHT);
                    (label.clone(), NIGHT)
                }
                (_, true, _) => (format!("{label}{CARET}"), ink),
                (_, false, true) => (default_name.to_owned(), MIST),
                (_, false, false) => (label.clone(), ink),
            };
            shapes.text(&typed, area.part(TYPED).grown(-1.0), Font::LABEL, ink);
        }
    }
}
