//! Stepping through a finished game, with each mistake of the review at its move.

use tictactoe_module::Mark;

use super::playing::Playing;
use crate::coach::{Advice, BadMove, Praise};
use crate::lesson::Lesson;
use crate::score::Score;
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Screen};
use crate::window::layout::{Area, BUTTON, LEFT_SIDE, Layout, RIGHT_SIDE};
use crate::window::markings::Markings;
use crate::window::scene::{Scene, Scoreboard, Tone};
use crate::window::turtle::figure::Figure;
use crate::window::turtle::symbols;
use crate::wording::window::lessons::lesson_for;
use crate::wording::window::{self as words, button};

/// The places in the row of buttons for the lesson, for Back to move, and for Done.
///
/// Back to move changes the game, so it keeps clear of the place where Look back was just clicked.
const BUTTONS: [Area; 3] = [
    Area::new(-125.0, 0.0, 176.0, BUTTON),
    Area::new(41.0, 0.0, 144.0, BUTTON),
    Area::new(166.0, 0.0, 94.0, BUTTON),
];

/// The key of the button that leads to a lesson.
const LESSON_KEY: Key = Key::Symbol('L');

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
            self.lesson_button(game, learn),
            game.retry_button(retry),
            Control::button(Action::Open(Screen::Game), done, button::DONE, Key::Escape),
        ]
    }

    /// The button that opens a lesson for whoever made the mistake on show, or else the deciding one.
    fn lesson_button(&self, game: &Playing, area: Area) -> Control {
        let review = &game.review;
        let mistake = mistake_at(game, self.moves).or(review.turning_point.as_ref());
        let (seat, lesson) = match mistake.map(BadMove::player) {
            Some(player) => (game.series.seat_of(player), Lesson::to_help(player, review)),
            None if game.series.opponent().is_computer() => (Seat::One, Lesson::Exam),
            // Neither friend has gone wrong, so the window must ask who is learning.
            None => {
                return Control::button(
                    Action::Open(Screen::Lessons),
                    area,
                    button::LEARN,
                    LESSON_KEY,
                );
            }
        };
        let label = lesson_for(lesson, game.series.name(seat));
        Control::button(Action::LessonFor(seat, lesson), area, &label, LESSON_KEY)
    }

    /// The scene for the moves that `animation` has drawn, under the players' `score`.
    pub fn scene(
        &self,
        game: &Playing,
        score: Score,
        animation: &Animation,
        layout: Layout,
    ) -> Scene {
        let number = animation.pieces_drawn();
        let series = &game.series;
        let step = words::step(number, length(game));
        let mut scene = Scene::new(words::title(&step), self.controls(game, layout));
        let mut markings = Markings {
            locations: series.locations(),
            starter: series.seat_of(Mark::X),
            numbers_pieces: true,
            last_move: series.game().moves().take(number).last(),
            ..Markings::default()
        };
        // A mistake is named in the heading, so that the words under the board can be large.
        let (heading, caption) = match mistake_at(game, number) {
            Some(mistake) => {
                let voice = words::voice(series);
                markings.show_mistake(mistake);
                let slip = voice.slip_with_hindsight(mistake, series.position().outcome());
                (slip, Some(voice.lesson_in_short(mistake)))
            }
            None => (step, explain_move(game, number, &mut markings)),
        };
        scene.say(&heading, layout.status, Tone::Heading(None));
        if let Some(caption) = caption {
            scene.say(&caption, layout.caption, Tone::Caption);
        }
        scene.scoreboard = Some(Scoreboard::of(series, score, layout));
        scene.show_board(markings);
        scene
    }
}

/// The mistake that the move with this `number` was, if it was one.
fn mistake_at(game: &Playing, number: usize) -> Option<&BadMove> {
    let mut mistakes = game.review.mistakes.iter();
    mistakes.find(|mistake| mistake.number() == number)
}

/// The caption for the move with this `number`, which was no mistake, with whatever goes with it added to `markings`.
fn explain_move(game: &Playing, number: usize, markings: &mut Markings) -> Option<String> {
    let series = &game.series;
    let (before, square) = series.game().history().take(number).last()?;
    let name = words::drawn(series.name_of(before.turn()));
    let plays = words::plays(&name, series.locations().digit(square));
    let praise =
        game.review.praise.iter().find(
            |(_, praise)| matches!(*praise, Praise::Fork(at) | Praise::Trap(at) if at == number),
        );
    let Some((&(mark, praise), advice)) = praise.zip(Advice::for_move(before, square)) else {
        return Some(plays);
    };
    markings.show_reason(&advice);
    let well_done = words::voice(series).well_done(mark, praise);
    Some(format!("{plays}\n{well_done}"))
}

/// How many moves the game had.
fn length(game: &Playing) -> usize {
    game.series.game().moves().count()
}
