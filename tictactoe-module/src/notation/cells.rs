//! Reading the squares of one written row.

use super::ParseBoardError;
use crate::Mark;
use crate::square::SIDE;

/// What may stand between two squares.
const SEPARATORS: [char; 3] = [',', ';', '|'];

/// The words for a vacant square, with `blank` before the `b` that it starts with.
const BLANK_WORDS: [&str; 6] = ["blank", "empty", "null", "none", "nil", "b"];

/// One square as it was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Marked(Mark),
    Blank,
    /// A vacant square that shows its location.
    Numbered(char),
}

/// Reads the squares of one row, however many it has.
pub fn read_row(row: &str) -> Result<Vec<Cell>, ParseBoardError> {
    let row = without_frame(row.trim());
    if row.contains(SEPARATORS) {
        row.split(SEPARATORS).map(read_one).collect()
    } else {
        read_run(row)
    }
}

/// Reads text that stands for exactly one square. Empty text is a vacant one.
pub fn read_one(text: &str) -> Result<Cell, ParseBoardError> {
    match read_run(text)?[..] {
        [] => Ok(Cell::Blank),
        [cell] => Ok(cell),
        ref several => Err(ParseBoardError::Crowded(several.len())),
    }
}

/// `row` without the bars at its ends, unless they stand between its squares, as in `|X|`.
fn without_frame(row: &str) -> &str {
    let inside = row.strip_prefix('|').and_then(|row| row.strip_suffix('|'));
    let is_frame = |inside: &&str| {
        inside.matches('|').count() == SIDE - 1
            || read_run(inside).is_ok_and(|run| run.len() == SIDE)
    };
    inside.filter(is_frame).unwrap_or(row)
}

/// Reads squares that have only white space between them, or nothing.
fn read_run(text: &str) -> Result<Vec<Cell>, ParseBoardError> {
    let (mut cells, mut rest) = (Vec::new(), text);
    while let Some(symbol) = rest.chars().next() {
        if let Some(after) = BLANK_WORDS.iter().find_map(|word| strip_word(rest, word)) {
            cells.push(Cell::Blank);
            rest = after;
            continue;
        }
        match symbol {
            'X' | 'x' => cells.push(Cell::Marked(Mark::X)),
            'O' | 'o' => cells.push(Cell::Marked(Mark::O)),
            '-' | '.' | '_' | '–' | '—' | '−' | '·' => cells.push(Cell::Blank),
            // A word processor makes this of three dots.
            '…' => cells.extend([Cell::Blank; 3]),
            '1'..='9' => cells.push(Cell::Numbered(symbol)),
            '0' => return Err(ParseBoardError::Zero),
            _ if symbol.is_whitespace() => {}
            _ => return Err(ParseBoardError::Symbol(symbol)),
        }
        rest = &rest[symbol.len_utf8()..];
    }
    Ok(cells)
}

/// What follows `word` in `text`, if that starts with it in any letter case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}
