//! One frame: the players, the board, the note and the buttons.

mod canvas;
pub mod palette;
mod sprite;
mod text;

use tictactoe_module::{Mark, Square};
use tiny_skia::Pixmap;

use crate::frontend::Command;
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::layout::{self, Area, BUTTONS, Target};
use crate::window::paint::canvas::Canvas;
use crate::window::paint::palette::{Colour, FOAM, MIST, NIGHT, ORANGE, POND, RIPPLE, SHADE, SKY};
use crate::window::paint::text::Font;
use crate::window::scene::{Scene, short};
use crate::window::turtle::Pose;
use crate::window::turtle::figure::Figure;

/// How much of its colour a figure normally shows, in percent.
const SOLID: u8 = 100;

/// How much the preview of a piece shows.
const PREVIEW: u8 = 45;

/// The picture of `animation` with the pointer on `hover`, or `None` if no picture can have that size.
pub fn paint(
    animation: &Animation,
    hover: Option<Target>,
    (width, height): (u32, u32),
) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(width, height)?;
    let (canvas, scene) = (&mut Canvas::new(&mut pixmap, NIGHT), animation.scene());
    for seat in Seat::ALL {
        card(canvas, scene, seat);
    }
    tally(
        canvas,
        layout::TIES,
        scene.series.score().ties,
        ["tie", "ties"],
    );
    canvas.text(
        &scene.status(short),
        layout::STATUS,
        Font::bold(20.0),
        scene.spotlight().map_or(FOAM, colour_of),
    );
    canvas.text(
        &scene.note,
        layout::NOTE,
        Font::regular(12.0),
        if scene.marked.is_some() { FOAM } else { MIST },
    );
    buttons(canvas, scene, hover);

    canvas.panel(layout::POND, POND);
    for square in Square::ALL {
        vacancy(canvas, scene, square, hover == Some(Target::Square(square)));
    }
    figures(canvas, animation);
    marker(canvas, scene);
    turtle(canvas, animation);
    Some(pixmap)
}

/// The colour that stands for `mark`.
const fn colour_of(mark: Mark) -> Colour {
    match mark {
        Mark::X => ORANGE,
        Mark::O => SKY,
    }
}

/// One player's piece, name and wins, framed if that player is to move or has won.
fn card(canvas: &mut Canvas, scene: &Scene, seat: Seat) {
    let (area, mark) = (layout::CARDS[seat.index()], scene.series.mark_of(seat));
    canvas.panel(area, POND);
    if scene.spotlight() == Some(mark) {
        canvas.frame(area, colour_of(mark));
    }
    let icon = Figure::Piece(mark, Square::ALL[0]).drawing();
    canvas
        .at(Pose::at((area.x - 63.0, area.y)), 0.46)
        .strokes(&icon.strokes(1.0), SOLID);
    canvas.text(
        &short(scene.series.name(seat)),
        area.part(3.0, 0.0, 90.0, 40.0),
        Font::bold(13.0),
        FOAM,
    );
    tally(
        canvas,
        area.part(67.0, 0.0, 32.0, area.height),
        scene.series.score().wins[seat.index()],
        ["win", "wins"],
    );
}

/// A number, above the word for one or for many of what it counts.
fn tally(canvas: &mut Canvas, area: Area, count: u64, [one, many]: [&str; 2]) {
    canvas.text(
        &count.to_string(),
        area.part(0.0, 6.0, area.width, 24.0),
        Font::bold(17.0),
        FOAM,
    );
    let unit = if count == 1 { one } else { many };
    canvas.text(
        unit,
        area.part(0.0, -11.0, area.width, 13.0),
        Font::regular(9.0),
        MIST,
    );
}

/// The row of buttons, each labelled with its key.
fn buttons(canvas: &mut Canvas, scene: &Scene, hover: Option<Target>) {
    for button in BUTTONS {
        let is_idle =
            button.command == Command::Hint && scene.series.position().outcome().is_some();
        let is_lit = !is_idle && hover == Some(Target::Button(button.command));
        canvas.panel(button.area, if is_lit { RIPPLE } else { POND });
        canvas.frame(button.area, RIPPLE);
        let label = format!("{} ({})", button.label, button.key);
        canvas.text(
            &label,
            button.area,
            Font::regular(12.0),
            if is_idle { SHADE } else { FOAM },
        );
    }
}

/// What `square` shows while it is vacant: a preview of the next piece, or its digit.
fn vacancy(canvas: &mut Canvas, scene: &Scene, square: Square, is_hovered: bool) {
    let (series, position) = (&scene.series, scene.series.game().position());
    let is_playable = position.play(square).is_ok() && !series.is_computer(series.player());
    if is_playable && (is_hovered || scene.marked == Some(square)) {
        figure(canvas, Figure::Piece(position.turn(), square), 1.0, PREVIEW);
    } else if position.board().get(square).is_none() {
        let digit = series.locations().digit(square).to_string();
        canvas.text(&digit, Area::of(square), Font::regular(20.0), SHADE);
    }
}

/// All that the turtle has drawn so far. A winning line passes behind the pieces' faces.
fn figures(canvas: &mut Canvas, animation: &Animation) {
    let finished = animation.finished().iter().map(|&figure| (figure, 1.0));
    let mut drawn: Vec<_> = finished.chain(animation.in_progress()).collect();
    drawn.sort_by_key(|(figure, _)| matches!(figure, Figure::Piece(..)));
    for (drawn, fraction) in drawn {
        figure(canvas, drawn, fraction, SOLID);
    }
}

/// The first `fraction` of `figure`, with `percent` of its colour showing.
fn figure(canvas: &mut Canvas, figure: Figure, fraction: f32, percent: u8) {
    canvas
        .at(Pose::at(figure.origin()), 1.0)
        .strokes(&figure.drawing().strokes(fraction), percent);
}

/// A frame round the square that the note is about, labelled with its digit.
fn marker(canvas: &mut Canvas, scene: &Scene) {
    if let Some(square) = scene.marked {
        let (area, digit) = (Area::of(square), scene.series.locations().digit(square));
        canvas.frame(area.part(0.0, 0.0, 82.0, 82.0), FOAM);
        let badge = area.part(-38.0, 38.0, 17.0, 17.0);
        canvas.oval(badge, FOAM);
        canvas.text(&digit.to_string(), badge, Font::bold(11.0), NIGHT);
    }
}

/// The turtle: at the tip of the figure that it is drawing, or at rest beside the pond.
fn turtle(canvas: &mut Canvas, animation: &Animation) {
    let Some((figure, fraction)) = animation.in_progress() else {
        return sprite::draw(
            canvas,
            Pose {
                heading: 110.0,
                ..Pose::at(layout::NEST)
            },
            0.0,
        );
    };
    let strokes = figure.drawing().strokes(fraction);
    let tip = strokes
        .last()
        .map(|stroke| stroke.end())
        .unwrap_or_default();
    let walked = strokes.iter().map(|stroke| stroke.length).sum();
    sprite::draw(&mut canvas.at(Pose::at(figure.origin()), 1.0), tip, walked);
}

/// The pixels of `pixmap` as a window wants them, each `0x00RRGGBB`.
pub fn screen_pixels(pixmap: &Pixmap) -> impl Iterator<Item = u32> {
    let pixels = pixmap.pixels().iter();
    pixels.map(|pixel| u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;
    use crate::window::layout::DEFAULT_SIZE;
    use crate::window::paint::palette::MOSS;
    use crate::window::scene::tests::scene;

    /// How many pixels of the centre square have `colour`, this far into the drawing of `moves`.
    fn in_the_centre(
        colour: Colour,
        moves: &str,
        milliseconds: u64,
        hover: Option<Target>,
    ) -> usize {
        let (start, mut animation) = (Instant::now(), Animation::new(scene(moves), true));
        animation.advance(start);
        animation.advance(start + Duration::from_millis(milliseconds));
        let pixels: Vec<_> =
            screen_pixels(&paint(&animation, hover, DEFAULT_SIZE).unwrap()).collect();
        let centre = pixels
            .chunks(600)
            .skip(294)
            .take(133)
            .flat_map(|row| &row[234..367]);
        centre
            .filter(|pixel| pixel.to_be_bytes()[1..] == colour.0)
            .count()
    }

    #[test]
    fn the_turtle_is_seen_drawing_a_piece_bit_by_bit() {
        let ink = [1_000, 1_120, 1_240, 1_500].map(|time| in_the_centre(ORANGE, "5", time, None));
        assert!(
            ink[0] == 0 && ink.is_sorted_by(|less, more| less < more),
            "{ink:?}"
        );
        assert!(in_the_centre(MOSS, "5", 1_120, None) > 0);
        assert_eq!(in_the_centre(MOSS, "5", 1_500, None), 0);
    }

    #[test]
    fn only_a_playable_square_under_the_pointer_previews_the_piece() {
        let preview = |moves, hover| in_the_centre(SKY.faded(PREVIEW), moves, 9_000, hover);
        let centre = Square::new(5).map(Target::Square);
        assert!(preview("1", centre) > 1_000);
        for (moves, hover) in [("1", None), ("5", centre), ("14273", centre)] {
            assert!(preview(moves, hover) < 50, "{moves}");
        }
    }

    #[test]
    fn any_size_of_window_is_painted_without_harm() {
        let animation = Animation::new(scene("14253"), true);
        for size in [(1, 1), (3, 2_000), (2_000, 3)] {
            assert!(paint(&animation, None, size).is_some());
        }
        assert!(paint(&animation, None, (0, 0)).is_none());
    }
}
