//! The shapes of all that surrounds the board: the score, the words and the controls.

use tictactoe_module::Mark;

use super::palette::{Colour, FOAM, LEAF, MIST, MOONLIGHT, NIGHT, POND, RIPPLE, SHADE};
use super::pond::PATCH;
use super::shapes::{Kind, Shapes};
use super::text::Font;
use crate::series::Series;
use crate::settings::Seat;
use crate::window::controls::{Control, Key, Look, State};
use crate::window::layout::{self, Area};
use crate::window::scene::{Text, Tone};
use crate::window::turtle::artwork;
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
/// The label on a large button.
const CHOICE_LABEL: Area = Area::new(0.0, 9.0, 190.0, 20.0);
/// The words under the label of a large button.
const CHOICE_DETAIL: Area = Area::new(0.0, -10.0, 194.0, 16.0);
/// The name in its box.
const TYPED: Area = Area::new(20.0, 0.0, 150.0, 38.0);
/// The dot on a button that is chosen, measured from its left edge.
const CHOSEN_DOT: Area = Area::new(10.0, 0.0, 6.0, 6.0);

/// Adds both players' cards and the count of ties.
pub fn add_scoreboard(shapes: &mut Shapes, series: &Series) {
    for (seat, card) in Seat::ALL.into_iter().zip(layout::CARDS) {
        let mark = series.mark_of(seat);
        shapes.add(Kind::Panel, card, POND);
        if series.winner_or_player() == Some(seat) {
            shapes.add(Kind::Frame(THIN_LINE), card, Colour::of(seat));
        }
        add_portrait(shapes, card, seat, mark);
        shapes.text(
            &words::drawn(series.name(seat)),
            card.part(NAME),
            Font::LABEL,
            FOAM,
        );
        shapes.text(
            &words::role(mark, series.level_of(seat)),
            card.part(ROLE),
            Font::SMALL,
            Colour::of(seat),
        );
        add_count(
            shapes,
            card.part(WINS),
            series.score().wins[seat.index()],
            words::WINS,
        );
    }
    add_count(shapes, layout::TIES, series.score().ties, words::TIES);
}

/// Adds a small piece at the left of `card`.
fn add_portrait(shapes: &mut Shapes, card: Area, seat: Seat, mark: Mark) {
    let at = (card.x - card.width / 2.0 + PORTRAIT_INSET, card.y);
    shapes.sign(artwork::piece(seat, mark), at, PORTRAIT_SCALE, FOAM);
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
    let (font, colour) = match text.tone {
        Tone::Heading(seat) => (Font::HEADING, seat.map_or(FOAM, Colour::of)),
        Tone::Reading => (Font::READING, FOAM),
        Tone::Caption => (Font::BODY, FOAM),
        Tone::Aside => (Font::BODY, MIST),
    };
    shapes.text(&text.words, text.area, font, colour);
}

/// Adds a control.
pub fn add_control(shapes: &mut Shapes, control: &Control, is_hovered: bool, is_focused: bool) {
    let area = if control.is_square() {
        control.area.part(PATCH)
    } else {
        control.area
    };
    let (is_chosen, is_main) = (
        control.state == State::Chosen,
        control.key == Some(Key::Enter),
    );
    let (fill, edge, ink) = match control.state {
        State::Disabled => (NIGHT, POND, SHADE),
        State::Chosen => (RIPPLE, MOONLIGHT, FOAM),
        State::Ready => (
            if is_hovered { RIPPLE } else { POND },
            if is_main { LEAF } else { RIPPLE },
            FOAM,
        ),
    };
    if !control.is_square() {
        shapes.add(Kind::Panel, area, fill);
        shapes.add(Kind::Frame(THIN_LINE), area, edge);
    }
    if is_chosen && !matches!(control.look, Look::Icon(_)) {
        let left = Area {
            x: area.x - area.width / 2.0,
            ..area
        };
        shapes.add(Kind::Oval, left.part(CHOSEN_DOT), MOONLIGHT);
    }
    add_label(shapes, control, ink, is_focused);
    if is_focused {
        shapes.add(Kind::Frame(FOCUS_LINE), area.grown(FOCUS_LINE), FOAM);
    }
}

/// Adds what is written or drawn on a control.
fn add_label(shapes: &mut Shapes, control: &Control, ink: Colour, is_focused: bool) {
    let (area, label) = (control.area, &control.label);
    let with_key = |gap| {
        control
            .key
            .map_or(label.clone(), |key| format!("{label}{gap}({key})"))
    };
    match control.look {
        Look::Square => {}
        Look::Button => shapes.text(&with_key(' '), area.grown(-PADDING), Font::BODY, ink),
        Look::Icon(program) => {
            shapes.sign(program, area.part(ICON).middle(), 1.0, ink);
            shapes.text(&with_key('\n'), area.part(ICON_LABEL), Font::SMALL, ink);
        }
        Look::Choice(detail) => {
            shapes.text(&with_key(' '), area.part(CHOICE_LABEL), Font::LABEL, ink);
            shapes.text(detail, area.part(CHOICE_DETAIL), Font::SMALL, MIST);
        }
        Look::Field(seat, stand_in) => {
            add_portrait(shapes, area, seat, Mark::ALL[seat.index()]);
            let (typed, ink) = match (is_focused, label.is_empty()) {
                (true, _) => (format!("{label}{CARET}"), ink),
                (false, true) => (stand_in.to_owned(), MIST),
                (false, false) => (label.clone(), ink),
            };
            shapes.text(&typed, area.part(TYPED), Font::LABEL, ink);
        }
    }
}
