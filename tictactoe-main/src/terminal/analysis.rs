//! `tictactoe-main analyze`: where each move from a position leads.

use std::io::{self, ErrorKind, Write};

use tictactoe_module::ParsePositionError::{NotABoard, Unreachable};
use tictactoe_module::{
    Board, Game, InputError, Locations, Mark, MoveListError, ParseBoardError, Position, Square,
};

use super::conversation::Conversation;
use super::review;
use crate::coach::{Advice, Review, best_result};
use crate::frontend::Failure;
use crate::wording::analysis;
use crate::wording::coaching::Voice;

/// A position to report on.
pub struct Analysis {
    position: Position,
    /// The moves that led to it. There are none if a board was given.
    game: Game,
    locations: Locations,
}

impl Analysis {
    /// Reads a list of moves or a board, or says why `text` is neither.
    pub fn read(text: &str, locations: Locations) -> Result<Self, String> {
        let (position, game) = match Game::resume(text, &locations) {
            Ok(game) => {
                check_for_empty_cells(text, &game).map_err(|why| why.to_string())?;
                (game.position(), game)
            }
            Err(as_moves) => (read_board(text, as_moves)?, Game::new()),
        };
        Ok(Self {
            position,
            game,
            locations,
        })
    }

    /// Writes the board, then the result or the prospects and a hint, then any review.
    pub fn write(&self, talk: &mut Conversation) -> io::Result<()> {
        talk.draw(*self.position.board())?;
        talk.say(&analysis::prospects(self.position, self.locations))?;
        let voice = Voice::of_marks(None, self.locations);
        talk.say_if_any(Advice::best(self.position).map(|advice| voice.hint(&advice)))?;
        if self.game.moves().next().is_some() {
            review::write(&Review::of(&self.game, |_| true), &self.game, &voice, talk)?;
        }
        talk.flush()
    }
}

/// Fails if `text`, which reads as `game`, is also a spreadsheet's nine cells with some empty.
///
/// Its numbers could then be meant as marks, and not as moves.
fn check_for_empty_cells(text: &str, game: &Game) -> Result<(), ParseBoardError> {
    use ParseBoardError::{Digit, Numbers, PartlyNumbered};

    if game.moves().count() == Square::ALL.len() {
        return Ok(());
    }
    // A dash joins two moves. It is not a vacant square here.
    let has_cells = text.contains([',', '\t']) && !text.contains(['-', '–']);
    match text.parse::<Board>() {
        Err(why @ (Digit(_) | Numbers | PartlyNumbered)) if has_cells => Err(why),
        Err(_) if is_three_rows_of_cells(text) => Err(Numbers),
        _ => Ok(()),
    }
}

/// Whether `text` is three lines, each with three cells that hold one character at most.
fn is_three_rows_of_cells(text: &str) -> bool {
    let is_row = |line: &&str| {
        let cells: Vec<_> = line.split([',', '\t']).collect();
        cells.len() == 3 && cells.iter().all(|cell| cell.trim().len() <= 1)
    };
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let rows: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    rows.len() == 3 && rows.iter().all(is_row)
}

/// Reads `text` as a board, now that it has failed as a list of moves.
///
/// An error comes from the reading that got further, or from both if either could be meant.
fn read_board(text: &str, as_moves: MoveListError) -> Result<Position, String> {
    use MoveListError::{GameOver, NotALocation};

    let could_be_a_mark =
        |symbol: char| symbol == '0' || symbol.to_string().parse::<Mark>().is_ok();
    match (text.parse::<Position>(), as_moves) {
        // `123456789` is likelier to be a game that runs on too long than the numbered board.
        (Ok(empty), GameOver { .. })
            if empty == Position::new() && text.trim().lines().count() == 1 =>
        {
            Err(as_moves.to_string())
        }
        (Ok(position), _) => Ok(position),
        (Err(as_board @ (Unreachable(_) | NotABoard(ParseBoardError::Numbers))), _) => {
            Err(as_board.to_string())
        }
        (Err(as_board), NotALocation { number: 1, symbol }) if symbol != '0' => {
            Err(as_board.to_string())
        }
        (Err(as_board), NotALocation { symbol, .. })
            if could_be_a_mark(symbol) || symbol == '/' =>
        {
            Err(analysis::neither(&as_moves, &as_board))
        }
        (Err(_), _) => Err(as_moves.to_string()),
    }
}

/// Writes a row for each position in the input, and returns how many lines were bad.
///
/// It holds one line at a time, and each row is sent before the next line is awaited.
pub fn each_line(
    talk: &mut Conversation,
    locations: Locations,
    errors: &mut dyn Write,
) -> Result<u64, Failure> {
    let mut bad_lines = 0;
    for number in 1.. {
        let read = match talk.ask("") {
            // Eight tabs are not a blank line, but an empty board.
            Ok(line) if line.trim().is_empty() && line.parse::<Board>().is_err() => continue,
            Ok(line) => Analysis::read(&line, locations),
            Err(InputError::Closed) => break,
            Err(error @ InputError::LineTooLong) => {
                skip_rest_of_line(talk)?;
                Err(error.to_string())
            }
            Err(error) => return Err(error.into()),
        };
        match read {
            Ok(read) => talk.line(&analysis::row(
                read.position,
                best_result(read.position),
                locations,
            ))?,
            Err(cause) => {
                bad_lines += 1;
                let written = writeln!(errors, "{}", analysis::bad_line(number, &cause));
                // Stop once the reader has gone, as `head` does. The status still tells of the line.
                if written.is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
                    break;
                }
            }
        }
    }
    Ok(bad_lines)
}

/// Reads on to the end of a line that was too long.
fn skip_rest_of_line(talk: &mut Conversation) -> Result<(), InputError> {
    loop {
        match talk.ask("") {
            Err(InputError::LineTooLong) => {}
            Ok(_) | Err(InputError::Closed) => return Ok(()),
            Err(error) => return Err(error),
        }
    }
}
