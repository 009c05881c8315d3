//! The terminal's front end: it speaks a dialogue over a pair of streams.

use std::io::{self, Write};

use tictactoe_module::{InputError, Mark, Prompt, Rejection};

use super::conversation::Conversation;
use super::review;
use crate::cli::resume::ResumeLine;
use crate::frontend::{Command, Event, Failure, Frontend, Interruption};
use crate::name::Name;
use crate::series::Series;
use crate::settings::Seat;
use crate::wording::coaching::Voice;
use crate::wording::{Asking, Dialogue, commands, game, rules};

/// The choices about a game that only the terminal has.
#[derive(Clone, Copy)]
pub struct Options {
    pub dialogue: &'static Dialogue,
    /// Whether to print the review after a game.
    pub review: bool,
    /// Whether to show the score after a game and offer another.
    pub rematch: bool,
}

/// A game in text.
pub struct Terminal<'a> {
    talk: Conversation<'a>,
    options: Options,
    resume: ResumeLine,
    has_pointed_to_help: bool,
}

impl<'a> Terminal<'a> {
    /// A front end that has said nothing yet, and keeps `resume` up to date.
    pub const fn new(talk: Conversation<'a>, options: Options, resume: ResumeLine) -> Self {
        Self {
            talk,
            options,
            resume,
            has_pointed_to_help: false,
        }
    }

    /// Writes the opening lines.
    fn greet(&mut self, series: &Series) -> io::Result<()> {
        let dialogue = self.options.dialogue;
        self.talk.line(&(dialogue.greeting)(series))?;
        if dialogue.takes_commands && series.opponent().is_computer() {
            self.talk.line(&commands::in_brief())?;
        }
        Ok(())
    }

    /// Asks `question` until the answer is a name.
    fn ask_name(&mut self, question: &str, series: &Series) -> Result<Name, Failure> {
        loop {
            let answer = self.talk.console.ask_line(question);
            match answer.map(|typed| Name::parse(&typed)) {
                Ok(Ok(name)) => return Ok(name),
                Ok(Err(error)) => self.talk.line(&game::bad_name(error))?,
                // A game that the moves given have finished needs no input to show its result.
                Err(InputError::Closed) if series.is_over() => {
                    self.talk.line("")?;
                    return Ok(Name::default());
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Says who moves first, or next.
    fn announce_start(&mut self, series: &Series) -> io::Result<()> {
        if series.game().moves().next().is_some() {
            self.talk.say(&game::resumes(series))
        } else if series.is_computer(series.player()) {
            self.talk.say(&game::starts(series.name_of(Mark::X)))
        } else {
            self.talk.say_if_any((self.options.dialogue.start)(series))
        }
    }

    /// Gives the `result`, then the review and the score if they are wanted.
    fn announce_end(&mut self, result: &str, series: &Series) -> io::Result<()> {
        self.talk.say(result)?;
        if self.options.review {
            review::write(
                &series.review(),
                series.game(),
                &Voice::of_players(series),
                &mut self.talk,
            )?;
        }
        if self.options.rematch {
            self.talk.say(&game::score(series))?;
        }
        Ok(())
    }

    /// The line that points to `help`, the first time that a person at a terminal seems lost.
    fn pointer_to_help(&mut self, rejection: Option<Rejection>) -> Option<&'static str> {
        let is_due = rejection == Some(Rejection::NotALocation)
            && self.options.dialogue.takes_commands
            && self.talk.is_interactive
            && !self.has_pointed_to_help;
        if !is_due {
            return None;
        }
        self.has_pointed_to_help = true;
        Some(commands::POINTER_TO_HELP)
    }

    /// The command that `answer` gives, if it is one and the dialogue takes any.
    fn command(&self, answer: &str) -> Option<Command> {
        if !self.options.dialogue.takes_commands {
            return None;
        }
        commands::read(answer)
    }
}

impl Frontend for Terminal<'_> {
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()> {
        self.resume.update_for_game(series);
        let dialogue = self.options.dialogue;
        let locations = series.locations();
        match event {
            Event::Greeting => self.greet(series),
            Event::LocationsHeading => self.talk.say(dialogue.locations_heading),
            Event::Instructions => self.talk.say_if_any(dialogue.instructions),
            Event::Commands => self.talk.say(&commands::in_full(|_| true)),
            Event::Start => self.announce_start(series),
            Event::Moved(seat, square) if series.is_computer(seat) => {
                self.talk
                    .say(&game::plays(series.name(seat), square, locations))
            }
            Event::Moved(..) => Ok(()),
            Event::Won(seat) if series.is_computer(seat) => {
                self.announce_end(&game::wins(series.name(seat)), series)
            }
            Event::Won(seat) => self.announce_end(&(dialogue.win)(series.name(seat)), series),
            Event::Tied => self.announce_end(dialogue.tie, series),
            Event::Hint(advice) => self.talk.say(&Voice::of_players(series).hint(&advice)),
            Event::Nudge(rule) => self.talk.say(&rules::in_full(rule)),
            Event::Rules => self.talk.say(&rules::card()),
            Event::Redone(is_redone) => self.talk.say(game::redone(is_redone)),
            Event::Retrying(number) => self
                .talk
                .say(&game::retrying(series.name(series.player()), number)),
            Event::Undone(undone) => self.talk.say(&game::undone(
                series.name(series.player()),
                undone,
                locations,
            )),
            Event::Farewell => {
                self.talk
                    .say_if_any(dialogue.farewell.map(|farewell| farewell(series)))?;
                self.talk.flush()
            }
        }
    }

    fn output(&mut self) -> io::Result<impl Write> {
        self.talk.blank_line()?;
        Ok(self.talk.console.output())
    }

    fn get_names(&mut self, series: &mut Series) -> Result<(), Failure> {
        let Some(question) = self.options.dialogue.name_question else {
            return Ok(());
        };
        let mut unnamed = Seat::ALL.to_vec();
        unnamed.retain(|&seat| {
            !series.is_computer(seat) && series.names.given(series.player_in(seat)).is_none()
        });
        if !unnamed.is_empty() {
            self.talk.blank_line()?;
        }
        for seat in unnamed {
            let name = self.ask_name(&question(seat, series), series)?;
            series.names.set(series.player_in(seat), Some(name));
        }
        Ok(())
    }

    fn ask_move(
        &mut self,
        name: &str,
        rejection: Option<Rejection>,
        series: &Series,
    ) -> Result<String, Interruption> {
        let board = series.board();
        let pointer = self.pointer_to_help(rejection);
        let answer = match self.options.dialogue.asking {
            Asking::Console => {
                // The complaint is written here, so that the pointer can come between it and the question.
                self.talk.complain(rejection)?;
                if let Some(pointer) = pointer {
                    self.talk.line(pointer)?;
                }
                self.talk.console.ask(name, &board, None)?
            }
            Asking::WithBoard(question) => {
                if rejection.is_some() {
                    self.talk.show(board)?;
                }
                self.talk.say_if_any(pointer)?;
                self.talk.blank_line()?;
                self.talk.ask(&question(name, rejection))?
            }
        };
        match self.command(&answer) {
            Some(command) => Err(Interruption::Command(command)),
            None => Ok(answer),
        }
    }

    fn ask_what_next(&mut self, series: &Series) -> Result<Command, Interruption> {
        if !self.options.rematch {
            return Ok(Command::Quit);
        }
        let takes_commands = self.options.dialogue.takes_commands;
        self.talk.blank_line()?;
        if self.talk.is_interactive && takes_commands && series.review().retry_point.is_some() {
            self.talk.line(game::POINTER_TO_RETRY)?;
        }
        loop {
            let answer = match self.talk.ask(game::REMATCH_QUESTION) {
                Err(InputError::Closed) => {
                    self.talk.line("")?;
                    return Ok(Command::Quit);
                }
                answer => answer?,
            };
            match game::read_rematch_answer(&answer) {
                Some(command @ (Command::NewGame | Command::Quit)) => return Ok(command),
                Some(command) if takes_commands => return Ok(command),
                _ => self.talk.line(game::REMATCH_COMPLAINT)?,
            }
        }
    }
}
