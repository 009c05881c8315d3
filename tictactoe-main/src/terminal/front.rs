//! The terminal's front end: it speaks a dialogue over a pair of streams.

use std::io::{self, BufRead, Write};

use tictactoe_module::{
    Board, Console, InputError, Mark, Outcome, Prompt, Rejection, Style, display_board,
};

use crate::advice;
use crate::coloured::Coloured;
use crate::dialogue::{Asking, Dialogue, common};
use crate::exit::Failure;
use crate::frontend::{Command, Event, Frontend, Interruption};
use crate::name::Name;
use crate::series::Series;
use crate::settings::Seat;

/// The choices that only the terminal has.
#[derive(Clone, Copy)]
pub struct Manner {
    /// The wording.
    pub dialogue: &'static Dialogue,
    /// Whether to print the review after a game.
    pub review: bool,
    /// Whether to show the score after a game and offer another.
    pub rematch: bool,
}

/// A game in text: paragraphs with one blank line between them.
pub struct Terminal<R, W> {
    /// The streams.
    console: Console<R, W>,
    /// What to say.
    manner: Manner,
    /// How to draw the board again after a bad answer.
    style: Style,
    /// Whether a name has been asked for. Both questions share a paragraph.
    asked_a_name: bool,
}

impl<R: BufRead, W: Write> Terminal<R, W> {
    /// A terminal that reads `input` and writes `output`.
    pub const fn new(input: R, output: W, manner: Manner, style: Style) -> Self {
        Self {
            console: Console::new(input, output),
            manner,
            style,
            asked_a_name: false,
        }
    }

    /// Writes `text` and ends the line.
    fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.console.output(), "{text}")
    }

    /// Starts a new paragraph.
    fn blank_line(&mut self) -> io::Result<()> {
        self.line("")
    }

    /// Writes `text` as a paragraph.
    fn say(&mut self, text: &str) -> io::Result<()> {
        self.blank_line()?;
        self.line(text)
    }

    /// Writes `text` as a paragraph, unless the dialogue leaves it unsaid.
    fn say_if_any(&mut self, text: Option<impl AsRef<str>>) -> io::Result<()> {
        text.map_or(Ok(()), |text| self.say(text.as_ref()))
    }

    /// Asks `question` and returns the answer as text.
    fn ask_text(&mut self, question: &str) -> Result<String, InputError> {
        let answer = self.console.ask_line(question)?;
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }

    /// Writes the opening lines.
    fn greet(&mut self, series: &Series) -> io::Result<()> {
        let dialogue = self.manner.dialogue;
        self.line(&(dialogue.greeting)(series))?;
        if dialogue.takes_commands && series.computer().is_some() {
            self.line(common::COMMANDS_IN_BRIEF)?;
        }
        Ok(())
    }

    /// Says who moves first, or next.
    fn announce_start(&mut self, series: &Series) -> io::Result<()> {
        if series.game().moves().next().is_some() {
            self.say(&common::resumes(series))
        } else if series.is_computer(series.mover()) {
            self.say(&common::starts(series.name_of(Mark::X)))
        } else {
            self.say_if_any((self.manner.dialogue.start)(series))
        }
    }

    /// Gives the result, then the review and the score if they are wanted.
    fn announce_end(&mut self, outcome: Outcome, series: &Series) -> io::Result<()> {
        let Manner {
            dialogue,
            review,
            rematch,
        } = self.manner;
        self.say(&match outcome {
            Outcome::Win(mark) if series.is_computer(series.seat_of(mark)) => {
                common::wins(series.name_of(mark))
            }
            Outcome::Win(mark) => (dialogue.win)(series.name_of(mark)),
            Outcome::Tie => dialogue.tie.to_owned(),
        })?;
        if review {
            let name = |mark| series.name_of(mark).to_owned();
            self.say(&advice::review(series.game(), series.locations(), name))?;
        }
        self.say_if_any(rematch.then(|| common::score(series)))
    }

    /// The command that `answer` gives, if it is one and the dialogue takes any.
    fn command(&self, answer: &str) -> Option<Command> {
        let mut commands = common::COMMANDS.into_iter();
        let (_, command, _) =
            commands.find(|(word, ..)| word.eq_ignore_ascii_case(answer.trim()))?;
        self.manner.dialogue.takes_commands.then_some(command)
    }
}

impl<R: BufRead, W: Write> Prompt for Terminal<R, W> {
    type Error = Interruption;

    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, Interruption> {
        if rejection.is_none() {
            self.blank_line()?;
        }
        let answer = match self.manner.dialogue.asking {
            Asking::Console => self.console.ask(player, board, rejection)?,
            Asking::WithBoard(question) => {
                if rejection.is_some() {
                    let style = self.style;
                    display_board(self.page()?, &Coloured(*board), style)?;
                    self.blank_line()?;
                }
                self.ask_text(&question(player, rejection))?
            }
        };
        match self.command(&answer) {
            Some(command) => Err(Interruption::Command(command)),
            None => Ok(answer),
        }
    }
}

impl<R: BufRead, W: Write> Frontend for Terminal<R, W> {
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()> {
        let dialogue = self.manner.dialogue;
        match event {
            Event::Greeting => self.greet(series),
            Event::LocationsHeading => self.say(dialogue.locations_heading),
            Event::Instructions => self.say_if_any(dialogue.instructions),
            Event::Commands => self.say(&common::commands()),
            Event::Start => self.announce_start(series),
            Event::Moved(seat, square) => self.say_if_any(
                series
                    .is_computer(seat)
                    .then(|| common::plays(series.name(seat), square, series.locations())),
            ),
            Event::Over(outcome) => self.announce_end(outcome, series),
            Event::Hint(hint) => self.say(&advice::hint(
                &hint,
                series.game().position().turn(),
                series.locations(),
            )),
            Event::Undone(square) => self.say(&common::undone(
                series.name(series.mover()),
                square,
                series.locations(),
            )),
            Event::Farewell => {
                self.say_if_any(dialogue.farewell.map(|farewell| farewell(series)))?;
                self.console.output().flush()
            }
        }
    }

    fn page(&mut self) -> io::Result<impl Write> {
        self.blank_line()?;
        Ok(self.console.output())
    }

    fn ask_name(&mut self, seat: Seat, series: &Series) -> Result<Name, Failure> {
        let Some(question) = self.manner.dialogue.name_question else {
            return Ok(Name::default());
        };
        if !std::mem::replace(&mut self.asked_a_name, true) {
            self.blank_line()?;
        }
        loop {
            match self
                .console
                .ask_line(&question(seat, series))
                .map(|typed| Name::parse(&typed))
            {
                Ok(Ok(name)) => return Ok(name),
                Ok(Err(error)) => self.line(&common::bad_name(&error))?,
                // A game that the moves given have finished needs no input to show its result.
                Err(InputError::Closed) if series.outcome().is_some() => {
                    self.line("")?;
                    return Ok(Name::default());
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn ask_what_next(&mut self) -> Result<Command, Failure> {
        if !self.manner.rematch {
            return Ok(Command::Quit);
        }
        self.blank_line()?;
        loop {
            let answer = match self.ask_text(common::REMATCH_QUESTION) {
                Err(InputError::Closed) => {
                    self.line("")?;
                    return Ok(Command::Quit);
                }
                answer => answer?,
            };
            match answer.trim().to_ascii_lowercase().as_str() {
                "y" | "yes" => return Ok(Command::NewGame),
                "n" | "no" | "quit" => return Ok(Command::Quit),
                _ => self.line(common::REMATCH_COMPLAINT)?,
            }
        }
    }
}
