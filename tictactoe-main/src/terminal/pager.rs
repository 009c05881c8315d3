//! Waiting for Enter at a terminal, so that no words scroll away unread. A pipe never waits.

use std::io;

use tictactoe_module::{Grid, InputError, Locations, Position, display_board};

use super::conversation::Conversation;
use crate::frontend::{Command, Interruption};
use crate::wording::{commands, lessons};

/// How many rows the smallest common terminal has.
const SCREEN_ROWS: usize = 24;

/// The rows that must be left for a question: a blank one, and its own.
const QUESTION_ROWS: usize = 2;

/// A conversation that counts the rows written since the reader last pressed Enter.
pub struct Pager<'a> {
    pub talk: Conversation<'a>,
    unread_rows: usize,
}

impl<'a> Pager<'a> {
    /// A pager that has written nothing yet.
    pub const fn new(talk: Conversation<'a>) -> Self {
        Self {
            talk,
            unread_rows: 0,
        }
    }

    /// Writes `words` as a paragraph.
    pub fn say(&mut self, words: &str) -> Result<(), Interruption> {
        self.make_room(rows_of_paragraph(words))?;
        Ok(self.talk.say(words)?)
    }

    /// Writes `words` as a paragraph, with the board of `position` under them on the same screen.
    pub fn show(&mut self, words: &str, position: Position) -> Result<(), Interruption> {
        self.make_room(rows_of_paragraph(words) + self.rows_of_grid(position.board())?)?;
        self.talk.say(words)?;
        Ok(self.talk.show(*position.board())?)
    }

    /// Writes `words`, with no blank line before them, and the numbered board under them.
    pub fn show_locations(
        &mut self,
        words: &str,
        locations: Locations,
    ) -> Result<(), Interruption> {
        self.make_room(words.lines().count() + self.rows_of_grid(&locations)?)?;
        self.talk.line(words)?;
        self.talk.blank_line()?;
        Ok(display_board(
            self.talk.console.output(),
            &locations,
            self.talk.style,
        )?)
    }

    /// Asks `question`. Whoever answers it has read all that came before.
    pub fn ask(&mut self, question: &str) -> Result<String, InputError> {
        self.unread_rows = 0;
        self.talk.ask(question)
    }

    /// Waits for Enter first, if so many more `rows` would push unread ones off the screen.
    fn make_room(&mut self, rows: usize) -> Result<(), Interruption> {
        if self.talk.is_interactive && self.unread_rows + rows + QUESTION_ROWS > SCREEN_ROWS {
            self.talk.blank_line()?;
            if commands::read(&self.ask(lessons::PAUSE)?) == Some(Command::Quit) {
                return Err(Interruption::Command(Command::Quit));
            }
        }
        self.unread_rows += rows;
        Ok(())
    }

    /// How many rows `grid` takes, with the blank one above it.
    fn rows_of_grid(&self, grid: &impl Grid) -> io::Result<usize> {
        let mut drawn = Vec::new();
        display_board(&mut drawn, grid, self.talk.style)?;
        Ok(rows_of_paragraph(&String::from_utf8_lossy(&drawn)))
    }
}

/// How many rows `words` take, with the blank one above them.
fn rows_of_paragraph(words: &str) -> usize {
    words.lines().count() + 1
}
