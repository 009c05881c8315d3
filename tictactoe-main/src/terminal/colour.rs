//! Colour for the marks of a board.

use std::io::{self, Write};

use anstyle::{AnsiColor, Effects, Style};
use tictactoe_module::{Board, Mark, Square, winning_lines};

/// What sets a winning line apart, even where colours cannot be told apart.
const WINNING: Effects = Effects::BOLD.insert(Effects::INVERT);

/// A stream for `display_board` that puts escape codes round each X and O.
///
/// No style of board has those capitals anywhere but in its squares.
pub struct Colouring<W> {
    output: W,
    /// How to show each mark that is still to come, the next one last.
    styles: Vec<Style>,
}

impl<W: Write> Colouring<W> {
    /// A stream that colours the marks of `board`, or with no board changes nothing.
    pub fn new(output: W, board: Option<Board>) -> Self {
        let backwards = Square::ALL.into_iter().rev();
        let styles = backwards
            .filter_map(|square| style_of(board?, square))
            .collect();
        Self { output, styles }
    }
}

impl<W: Write> Write for Colouring<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let plain = text.iter().take_while(|byte| !b"XO".contains(byte)).count();
        if plain > 0 || text.is_empty() {
            return self.output.write(&text[..plain]);
        }
        let mark = char::from(text[0]);
        let style = self.styles.pop().unwrap_or_default();
        write!(self.output, "{style}{mark}{style:#}").map(|()| 1)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}

/// How to show the mark on `square`, if it has one.
fn style_of(board: Board, square: Square) -> Option<Style> {
    let style = match board.get(square)? {
        Mark::X => AnsiColor::Red.on_default(),
        Mark::O => AnsiColor::Cyan.on_default(),
    };
    let is_winning = winning_lines(&board).any(|line| line.squares().contains(&square));
    Some(if is_winning { style | WINNING } else { style })
}
