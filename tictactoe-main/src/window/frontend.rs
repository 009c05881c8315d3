//! The window's front end.
//!
//! A window cannot wait inside the main loop, as it must go on drawing. So once its one answer is
//! used up it says that it is waiting, which leaves the loop, and enters again with the next.

use std::io::{self, Write};

use tictactoe_module::{Locations, Rejection, Square};

use super::markings::Markings;
use crate::coach::Advice;
use crate::frontend::{Command, Event, Failure, Frontend, Interruption};
use crate::series::{Series, Undone};
use crate::wording::coaching::Voice;
use crate::wording::window::{drawn, plays, taken, takes_back};
use crate::wording::{game, rules};

/// What a person has asked for.
#[derive(Clone, Copy)]
pub enum Answer {
    Move(Square),
    Command(Command),
}

/// What there is to say about the latest thing that happened.
pub enum Remark {
    Words(String),
    /// Why this square was turned down.
    Complaint(Square, String),
    Hint(Advice),
}

impl Remark {
    /// The complaint that `square` is taken.
    pub fn taken(square: Square, locations: Locations) -> Self {
        Self::Complaint(square, taken(locations.digit(square)))
    }

    /// The remark's words in this `voice`, with whatever goes with them added to `markings`.
    pub fn explain(&self, voice: &Voice, markings: &mut Markings) -> String {
        match self {
            Self::Words(words) => words.clone(),
            Self::Complaint(square, words) => {
                markings.blame = Some(*square);
                words.clone()
            }
            Self::Hint(advice) => {
                markings.show_hint(advice);
                voice.hint_to_play(&voice.square(advice.square), advice)
            }
        }
    }
}

/// A front end with at most one answer to give, which keeps the last remark that follows from it.
pub struct OneAnswer {
    pub answer: Option<Answer>,
    pub remark: Option<Remark>,
}

impl Frontend for OneAnswer {
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()> {
        let name = |seat| drawn(series.name(seat));
        let locations = series.locations();
        self.remark = Some(Remark::Words(match event {
            Event::Moved(seat, square) => plays(&name(seat), locations.digit(square)),
            Event::Undone(Undone::Move(square)) => {
                takes_back(&name(series.player()), locations.digit(square))
            }
            Event::Undone(undone) => game::undone(&name(series.player()), undone, locations),
            Event::Redone(is_redone) => game::redone(is_redone).to_owned(),
            Event::Retrying(number) => game::retrying(&name(series.player()), number),
            Event::Nudge(rule) => rules::in_full(rule),
            Event::Hint(advice) => {
                self.remark = Some(Remark::Hint(advice));
                return Ok(());
            }
            // The scene shows these by itself, or has no need of them.
            Event::Greeting
            | Event::LocationsHeading
            | Event::Instructions
            | Event::Commands
            | Event::Rules
            | Event::Start
            | Event::Won(_)
            | Event::Tied
            | Event::Farewell => return Ok(()),
        }));
        Ok(())
    }

    /// The turtle draws the board, so the text is not needed.
    fn output(&mut self) -> io::Result<impl Write> {
        Ok(io::sink())
    }

    fn get_names(&mut self, _: &mut Series) -> Result<(), Failure> {
        Ok(())
    }

    fn ask_move(
        &mut self,
        _: &str,
        rejection: Option<Rejection>,
        series: &Series,
    ) -> Result<String, Interruption> {
        if let Some(Rejection::Taken(square)) = rejection {
            self.remark = Some(Remark::taken(square, series.locations()));
        }
        match self.answer.take() {
            Some(Answer::Move(square)) => Ok(series.locations().digit(square).to_string()),
            Some(Answer::Command(command)) => Err(Interruption::Command(command)),
            None => Err(Interruption::Waiting),
        }
    }

    fn ask_what_next(&mut self, _: &Series) -> Result<Command, Interruption> {
        match self.answer.take() {
            Some(Answer::Command(command)) => Ok(command),
            Some(Answer::Move(_)) | None => Err(Interruption::Waiting),
        }
    }
}
