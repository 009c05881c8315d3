//! Stepping through a finished game, with each mistake of the review at its move.

use tictactoe_module::Mark;

use super::playing::Playing;
use crate::coach::{Advice, BadMove, Praise};
use crate::lesson::Lesson;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Screen};
use crate::window::layout::{Area, BUTTON, LEFT_SIDE, Layout, RIGHT_SIDE};
use crate::window::markings::Markings;
use crate::window::scene::{Scene, Scoreboard, Tone};
use crate::window::turtle::figure::Figure;
use crate::window::turtle::symbols;
use crate::wording::window::lessons::lesson_label;
use crate::wording::window::{self as words, button};

/// The places in the row of buttons for the lesson, for Back to move, and for Done.
///
/// Back to move takes a point away, so it keeps clear of the place where Look back was just clicked.
const BUTTONS: [Area; 3] = [
    Area::new(-125.0, 0.0, 176.0, BUTTON),
    Area::new(41.0, 0.0, 144.0, BUTTON),
    Area::new(166.0, 0.0, 94.0, BUTTON),
];

/// A place in the finished game.
pub struct LookingBack {
    /// How many of its moves are to be on the board.
    pub moves: usize,
}

impl LookingBack {
    /// The game at its turning point, or else at its end.
    pub fn new(game: &Playing) -> Self {
        let turning_point = game.review.turning_point.as_ref();
        Self {
            moves: turning_point.map_or(length(game), BadMove::number),
        }
    }

    /// What the turtle is to draw.
    pub fn figures(&self, game: &Playing) -> Vec<Figure> {
        Figure::of_game(&game.series.as_after_move(self.moves))
    }

    /// The buttons.
    fn controls(&self, game: &Playing, layout: Layout) -> Vec<Control> {
        let [left, _] = LEFT_SIDE.column();
        let [right, _] = RIGHT_SIDE.column();
        let lesson = Lesson::to_take_after(&game.review);
        let [learn, retry, done] = BUTTONS.map(|place| layout.buttons.part(place));
        vec![
            Control::icon(
                Action::Back,
                left,
                button::BACK,
                Key::Left,
                symbols::turn_back,
            )
            .enabled_if(self.moves > 0),
            Control::icon(
                Action::Forward,
                right,
                button::FORWARD,
                Key::Right,
                symbols::turn_forward,
            )
            .enabled_if(self.moves < length(game)),
            Control::button(
                Action::Open(Screen::Lesson(lesson)),
                learn,
                &lesson_label(lesson),
                Key::Symbol('L'),
            ),
            game.retry_button(retry),
            Control::button(Action::Open(Screen::Game), done, button::DONE, Key::Escape),
        ]
    }

    /// The scene for the moves that `animation` has drawn.
    pub fn scene(&self, game: &Playing, animation: &Animation, layout: Layout) -> Scene {
        let number = animation.pieces_drawn();
        let series = &game.series;
        let step = words::step(number, length(game));
        let mut scene = Scene::new(words::title(&step), self.controls(game, layout));
        let mut markings = Markings {
            locations: series.locations(),
            starter: series.seat_of(Mark::X),
            numbers_pieces: true,
            ..Markings::default()
        };
        scene.say(&step, layout.status, Tone::Heading(None));
        if let Some(caption) = explain_move(game, number, &mut markings) {
            scene.say(&caption, layout.caption, Tone::Caption);
        }
        scene.scoreboard = Some(Scoreboard::of(series, layout));
        scene.show_board(markings);
        scene
    }
}

/// The caption for the move with this `number`, with whatever goes with it added to `markings`.
fn explain_move(game: &Playing, number: usize, markings: &mut Markings) -> Option<String> {
    let series = &game.series;
    let review = &game.review;
    let voice = words::voice(&game.series);
    let (before, square) = series.game().history().take(number).last()?;
    markings.last_move = Some(square);
    if let Some(mistake) = review
        .mistakes
        .iter()
        .find(|mistake| mistake.number() == number)
    {
        markings.show_mistake(mistake);
        return Some(format!(
            "{}\n{}",
            voice.slip(mistake),
            voice.lesson_in_brief(mistake)
        ));
    }
    let name = words::drawn(series.name_of(before.turn()));
    let plays = words::plays(&name, series.locations().digit(square));
    let praise = review
        .praise
        .iter()
        .find(|(_, praise)| matches!(*praise, Praise::Fork(at) | Praise::Trap(at) if at == number));
    let Some((&(mark, praise), advice)) = praise.zip(Advice::for_move(before, square)) else {
        return Some(plays);
    };
    markings.show_reason(&advice);
    Some(format!("{plays}\n{}", voice.well_done(mark, praise)))
}

/// How many moves the game had.
fn length(game: &Playing) -> usize {
    game.series.game().moves().count()
}
