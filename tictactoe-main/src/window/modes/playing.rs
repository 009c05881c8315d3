//! The game itself, which is what the window opens on.

use std::cmp::Ordering;

use tictactoe_module::{Forecast, Mark, Outcome, forecasts};

use crate::coach::Review;
use crate::frontend::{Command, Failure};
use crate::series::Series;
use crate::session;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Look};
use crate::window::frontend::{Answer, OneAnswer, Remark};
use crate::window::layout::{BOTTOM_ROW, LEFT_SIDE, RIGHT_SIDE, STATUS};
use crate::window::scene::{Markings, Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::window::turtle::symbols;
use crate::wording::window::{self as words, button};

/// The state of play, and what is being said about it.
pub struct Playing {
    pub series: Series,
    /// The review of the game so far.
    pub review: Review,
    pub shows_values: bool,
    remark: Option<Remark>,
}

impl Playing {
    /// `series` as it stands, before the game loop has run.
    pub fn new(series: Series) -> Self {
        Self {
            review: series.review(),
            series,
            shows_values: false,
            remark: None,
        }
    }

    /// Runs the game loop from its start, until a person must act.
    pub fn start(&mut self) -> Result<(), Failure> {
        self.run(None, session::start)
    }

    /// Runs the game loop on, with any `answer`, until a person must act again.
    pub fn go_on(&mut self, answer: Option<Answer>) -> Result<(), Failure> {
        self.run(answer, session::go_on)
    }

    /// Enters the game loop by `entry`.
    fn run(
        &mut self,
        answer: Option<Answer>,
        entry: fn(&mut OneAnswer, &mut Series) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut frontend = OneAnswer {
            answer,
            remark: None,
        };
        entry(&mut frontend, &mut self.series)?;
        (self.remark, self.review) = (frontend.remark, self.series.review());
        Ok(())
    }

    /// What the turtle is to draw. It celebrates when a person wins.
    pub fn figures(&self) -> Vec<Figure> {
        let outcome = self.series.position().outcome();
        let mut figures = Figure::of_game(&self.series);
        if matches!(outcome, Some(Outcome::Win(mark)) if self.series.is_person(mark)) {
            figures.push(Figure::Celebration);
        }
        figures
    }

    /// Whether every move can be seen. A person's shows faintly at once, but not the computer's.
    pub fn is_all_shown(&self, animation: &Animation) -> bool {
        self.series.computer().is_none()
            || animation.coming().all(|figure| figure.square().is_none())
    }

    /// The squares and the buttons. Those for a finished game wait until it `is_drawn`.
    pub fn controls(&self, is_drawn: bool) -> Vec<Control> {
        let (series, is_over) = (&self.series, self.series.is_over() && is_drawn);
        let (bottom, left, right) = (
            BOTTOM_ROW.grid(3, 1),
            LEFT_SIDE.grid(1, 2),
            RIGHT_SIDE.grid(1, 2),
        );
        let command = |command, area, label, key| {
            Control::button(Action::Command(command), area, label, Key::Symbol(key))
        };
        let side = |action, area, label, key, icon| {
            Control::button(action, area, label, key).looking(Look::Icon(icon))
        };

        let squares = Control::squares(series.locations());
        let mut controls: Vec<_> = squares
            .map(|square| square.only_if(!series.is_over()))
            .collect();
        controls.extend([
            if is_over {
                command(Command::Retry, bottom[0], button::TRY_AGAIN, 'R')
                    .only_if(self.review.turning_point.is_some())
            } else {
                command(Command::Hint, bottom[0], button::HINT, 'H')
            },
            command(Command::Undo, bottom[1], button::UNDO, 'U').only_if(series.can_undo()),
            command(Command::NewGame, bottom[2], button::NEW_GAME, 'N'),
            side(
                Action::OpenPlayers,
                left[0],
                button::PLAYERS,
                Key::Symbol('P'),
                symbols::players,
            ),
            side(
                Action::OpenLessons,
                left[1],
                button::LEARN,
                Key::Symbol('L'),
                symbols::book,
            ),
            if is_over {
                side(
                    Action::LookBack,
                    right[0],
                    button::LOOK_BACK,
                    Key::Symbol('B'),
                    symbols::turn_back,
                )
            } else {
                side(
                    Action::ToggleValues,
                    right[0],
                    button::VALUES,
                    Key::Symbol('V'),
                    symbols::values,
                )
                .chosen_if(self.shows_values)
            },
        ]);
        if series.can_redo() {
            controls.push(side(
                Action::Command(Command::Redo),
                right[1],
                button::REDO,
                Key::Redo,
                symbols::turn_forward,
            ));
        }
        controls
    }

    /// The scene, whose words and score are those of the moves that `animation` has drawn.
    pub fn scene(&self, animation: &Animation) -> Scene {
        let shown = self.series.after(animation.pieces_drawn());
        let has_caught_up = shown.position() == self.series.position();
        let mut scene = Scene {
            title: words::title(&words::status(&shown, str::to_owned)),
            controls: self.controls(has_caught_up),
            has_turtle: true,
            ..Scene::default()
        };
        let mut markings = Markings {
            locations: shown.locations(),
            starter: shown.seat_of(Mark::X),
            next: (!self.series.is_over() && self.is_all_shown(animation))
                .then(|| self.series.symbol()),
            shows_coming: shown.computer().is_none(),
            last_move: shown.game().moves().last(),
            ..Markings::default()
        };
        let seat = shown.spotlight();
        scene.say(
            &words::status(&shown, words::drawn),
            STATUS,
            Tone::Heading(seat),
        );
        if has_caught_up {
            let (note, tone) = self.explain(&mut markings);
            scene.note(&note, tone);
        }
        Scene {
            scoreboard: Some(shown),
            markings: Some(markings),
            ..scene
        }
    }

    /// The note under the board, with whatever goes with it added to `markings`.
    fn explain(&self, markings: &mut Markings) -> (String, Tone) {
        let series = &self.series;
        if series.is_over() {
            markings.blame = self.review.turning_point.as_ref().map(|note| note.played);
            return (words::ending(series, &self.review), Tone::Note);
        }
        if self.shows_values {
            markings.values = forecasts(series.position())
                .map(
                    |Forecast {
                         square, outcome, ..
                     }| match outcome {
                        Outcome::Win(mark) if mark == series.symbol() => {
                            (square, Ordering::Greater)
                        }
                        Outcome::Win(_) => (square, Ordering::Less),
                        Outcome::Tie => (square, Ordering::Equal),
                    },
                )
                .collect();
        }
        match &self.remark {
            None => (words::HOW_TO_MOVE.to_owned(), Tone::Aside),
            Some(Remark::Words(words)) => (words.clone(), Tone::Note),
            Some(Remark::Complaint(square, words)) => {
                markings.blame = Some(*square);
                (words.clone(), Tone::Note)
            }
            Some(Remark::Hint(advice)) => {
                markings.show_hint(advice);
                if self.shows_values {
                    // The lines would cross them out.
                    markings.lines.clear();
                }
                (words::voice(series).hint(advice), Tone::Note)
            }
        }
    }
}
