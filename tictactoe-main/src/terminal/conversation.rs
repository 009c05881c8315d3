//! Talking with someone at a terminal: writing paragraphs and boards, and reading answers.

use std::io::{self, BufRead, Write};

use tictactoe_module::{Board, Console, InputError, Rejection, Style, display_board};

use crate::colour::ShownBoard;

/// The input and the output, with how boards are to look.
pub struct Conversation<'a> {
    pub console: Console<&'a mut dyn BufRead, &'a mut dyn Write>,
    pub style: Style,
    pub is_coloured: bool,
    /// Whether a person types the input and watches the output.
    pub is_interactive: bool,
}

impl Conversation<'_> {
    /// Writes `text` and ends the line.
    pub fn line(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.console.output(), "{text}")
    }

    /// Starts a new paragraph.
    pub fn blank_line(&mut self) -> io::Result<()> {
        self.line("")
    }

    /// Writes `text` as a paragraph.
    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.blank_line()?;
        self.line(text)
    }

    /// Writes `text` as a paragraph, if there is any.
    pub fn say_if_any(&mut self, text: Option<impl AsRef<str>>) -> io::Result<()> {
        text.map_or(Ok(()), |text| self.say(text.as_ref()))
    }

    /// Says why the last answer was turned down or, before a first answer, starts a paragraph.
    pub fn complain(&mut self, rejection: Option<Rejection>) -> io::Result<()> {
        self.line(&rejection.map(|why| why.to_string()).unwrap_or_default())
    }

    /// Displays `board`, with no blank line before it.
    pub fn draw(&mut self, board: Board) -> io::Result<()> {
        let shown = ShownBoard {
            board,
            is_coloured: self.is_coloured,
        };
        display_board(self.console.output(), &shown, self.style)
    }

    /// Displays `board` as a paragraph.
    pub fn show(&mut self, board: Board) -> io::Result<()> {
        self.blank_line()?;
        self.draw(board)
    }

    /// Asks `question` and returns the answer as text.
    pub fn ask(&mut self, question: &str) -> Result<String, InputError> {
        let answer = self.console.ask_line(question)?;
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }

    /// Sends on whatever has been written.
    pub fn flush(&mut self) -> io::Result<()> {
        self.console.output().flush()
    }
}
