//! `tictactoe-main learn`: the lessons, in text.

use std::{io, mem};

use tictactoe_module::{Board, Locations, Position, Prompt, Rejection, display_board, get_move};

use super::conversation::Conversation;
use crate::cli::resume::ResumeLine;
use crate::dice::Dice;
use crate::frontend::{Command, Failure, Interruption};
use crate::lesson::{Lesson, Progress, Verdict};
use crate::wording::{commands, lessons, rules};

/// The lessons to take, and how.
pub struct Course {
    /// The one lesson that was named. Without it, all are taken.
    pub only: Option<Lesson>,
    pub seed: Option<u64>,
    pub locations: Locations,
}

impl Course {
    /// Takes the lessons, until they are done or the learner stops.
    pub fn run(self, talk: Conversation, resume: &ResumeLine) -> Result<(), Failure> {
        let mut tutor = Tutor {
            talk,
            locations: self.locations,
            has_reminded: false,
        };
        match self.teach_each(&mut tutor, resume) {
            Err(Interruption::Failure(failure)) => Err(failure),
            _ => Ok(tutor.talk.flush()?),
        }
    }

    /// Takes the lessons, unless something interrupts.
    fn teach_each(&self, tutor: &mut Tutor, resume: &ResumeLine) -> Result<(), Interruption> {
        let mut dice = Dice::new(self.seed);
        tutor.show_locations()?;
        for &lesson in Lesson::ALL {
            if self.only.is_none_or(|only| only == lesson) {
                resume.update_for_lesson(lesson, self.locations);
                tutor.teach(Progress::new(lesson, &mut dice))?;
            }
        }
        resume.take();
        Ok(tutor
            .talk
            .say_if_any(self.only.and_then(Lesson::next).map(lessons::next))?)
    }
}

/// The terminal's side of a lesson.
struct Tutor<'a> {
    talk: Conversation<'a>,
    locations: Locations,
    /// Whether a puzzle has yet said how to answer.
    has_reminded: bool,
}

impl Tutor<'_> {
    /// Shows which digit names which square.
    fn show_locations(&mut self) -> io::Result<()> {
        self.talk.line(lessons::HOW_TO_ANSWER)?;
        self.talk.blank_line()?;
        display_board(self.talk.console.output(), &self.locations, self.talk.style)
    }

    /// Explains a lesson, sets its puzzles, and says how it went.
    fn teach(&mut self, mut progress: Progress) -> Result<(), Interruption> {
        self.talk.say(&lessons::heading(progress.lesson))?;
        self.talk.say(&lessons::introduction(&progress))?;
        if let Some(example) = &progress.example {
            self.talk.say(&lessons::example_heading(example))?;
            self.talk.show(*example.before.board())?;
            self.talk.say(&lessons::example(example, self.locations))?;
        }
        while let Some(puzzle) = progress.puzzle() {
            self.ask_puzzle(puzzle, &mut progress)?;
        }
        self.talk.say(&lessons::result(&progress))?;
        if progress.lesson == Lesson::Exam {
            self.talk
                .line(&lessons::after_exam(&progress.to_repeat()))?;
        }
        Ok(())
    }

    /// Shows `puzzle`, and deals with one move or command.
    fn ask_puzzle(
        &mut self,
        puzzle: Position,
        progress: &mut Progress,
    ) -> Result<(), Interruption> {
        self.talk.say(&lessons::puzzle(progress, puzzle))?;
        if !mem::replace(&mut self.has_reminded, true) {
            self.talk.line(&lessons::reminder(self.locations))?;
        }
        self.talk.show(*puzzle.board())?;
        let locations = self.locations;
        match get_move(self, puzzle.board(), &locations, "") {
            Ok(square) => progress
                .answer(square)
                .map_or(Ok(()), |verdict| self.judge(&verdict))?,
            Err(Interruption::Command(command)) if command != Command::Quit => {
                self.obey(command, progress)?;
            }
            Err(interruption) => return Err(interruption),
        }
        Ok(())
    }

    /// Says whether a move was right. For a wrong one, shows what follows.
    fn judge(&mut self, verdict: &Verdict) -> io::Result<()> {
        self.talk.say(&lessons::verdict(verdict, self.locations))?;
        let (mistake, ending) = match verdict {
            Verdict::Right(_) => return Ok(()),
            Verdict::TryAgain(mistake) => (mistake, lessons::TRY_AGAIN.to_owned()),
            Verdict::OutOfTries(mistake) => (mistake, lessons::answer(mistake, self.locations)),
        };
        self.talk.line(lessons::WHAT_FOLLOWS)?;
        self.talk.show(*mistake.reply.after.board())?;
        self.talk.say(&ending)
    }

    /// Gives the help that `command` asks for.
    fn obey(&mut self, command: Command, progress: &Progress) -> io::Result<()> {
        self.talk.blank_line()?;
        let help = match (command, progress.advice()) {
            (Command::Hint, Some(advice)) => lessons::hint(&advice, self.locations),
            (Command::Nudge, Some(advice)) => rules::in_full(advice.rule),
            (Command::Hint | Command::Nudge, None) => lessons::NO_HINTS.to_owned(),
            (Command::Help, _) => {
                self.show_locations()?;
                self.talk.blank_line()?;
                commands::in_full(commands::works_in_a_lesson)
            }
            _ => return self.show_locations(),
        };
        self.talk.line(&help)
    }
}

impl Prompt for Tutor<'_> {
    type Error = Interruption;

    fn ask(&mut self, _: &str, _: &Board, why: Option<Rejection>) -> Result<String, Interruption> {
        self.talk.complain(why)?;
        let answer = self.talk.ask(lessons::QUESTION)?;
        match commands::read(&answer).filter(|&command| commands::works_in_a_lesson(command)) {
            Some(command) => Err(Interruption::Command(command)),
            None => Ok(answer),
        }
    }
}
