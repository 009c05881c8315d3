//! Stepping through a finished game, with each note of the review at its move.

use tictactoe_module::Mark;

use super::playing::Playing;
use crate::coach::{Advice, Note, Praise};
use crate::frontend::Command;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Look};
use crate::window::layout::{BOTTOM_ROW, RIGHT_SIDE, STATUS};
use crate::window::scene::{Markings, Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::window::turtle::symbols;
use crate::wording::game;
use crate::wording::window::{self as words, button};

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
            moves: turning_point.map_or(length(game), Note::number),
        }
    }

    /// What the turtle is to draw.
    pub fn figures(&self, game: &Playing) -> Vec<Figure> {
        Figure::of_game(&game.series.after(self.moves))
    }

    /// The buttons.
    pub fn controls(&self, game: &Playing) -> Vec<Control> {
        let (bottom, retry) = (BOTTOM_ROW.grid(3, 1), Action::Command(Command::Retry));
        vec![
            Control::button(Action::Back, bottom[0], button::BACK, Key::Left)
                .only_if(self.moves > 0),
            Control::button(Action::Forward, bottom[1], button::FORWARD, Key::Right)
                .only_if(self.moves < length(game)),
            Control::button(Action::Close, bottom[2], button::DONE, Key::Escape),
            Control::button(
                retry,
                RIGHT_SIDE.grid(1, 2)[0],
                button::TRY_AGAIN,
                Key::Symbol('R'),
            )
            .looking(Look::Icon(symbols::turn_back))
            .only_if(game.review.turning_point.is_some()),
        ]
    }

    /// The scene for the moves that `animation` has drawn.
    pub fn scene(&self, game: &Playing, animation: &Animation) -> Scene {
        let (number, series) = (animation.pieces_drawn(), &game.series);
        let (step, voice) = (words::step(number, length(game)), words::voice(series));
        let mut scene = Scene {
            title: words::title(&step),
            scoreboard: Some(series.after(number)),
            controls: self.controls(game),
            has_turtle: true,
            ..Scene::default()
        };
        let mut markings = Markings {
            locations: series.locations(),
            starter: series.seat_of(Mark::X),
            numbered: series.game().moves().take(number).collect(),
            ..Markings::default()
        };
        scene.say(&step, STATUS, Tone::Heading(None));
        if let Some((before, square)) = series.game().history().take(number).last() {
            let (seat, review) = (series.seat_of(before.turn()), &game.review);
            let praise = review.praise.iter().find(|(_, praise)| {
                matches!(*praise, Praise::Fork(at) | Praise::Trap(at) if at == number)
            });
            let plays = game::plays(&words::drawn(series.name(seat)), square, series.locations());
            let note = if let Some(note) = review.notes.iter().find(|note| note.number() == number)
            {
                markings.show_note(note);
                format!("{}\n{}", voice.slip(note), voice.lesson_of(note))
            } else if let Some((&(mark, praise), advice)) = praise.zip(Advice::on(before, square)) {
                markings.show_reason(&advice);
                format!("{plays}\n{}", voice.well_done(mark, praise))
            } else {
                plays
            };
            markings.last_move = Some(square);
            scene.note(&note, Tone::Note);
        }
        Scene {
            markings: Some(markings),
            ..scene
        }
    }
}

/// How many moves the game had.
fn length(game: &Playing) -> usize {
    game.series.game().moves().count()
}
