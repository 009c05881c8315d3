//! Reading the squares of one written row.

use super::ParseBoardError;
use crate::Mark;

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
    if !row.contains(SEPARATORS) {
        return read_run(row);
    }
    let mut fields: Vec<_> = row.split(SEPARATORS).collect();
    // A lone bar is half of a frame, and not a separator.
    if ends_in_a_spare_separator(&fields) && row.matches('|').count() != 1 {
        fields.pop();
    }
    match fields[..] {
        [run] => read_run(run),
        _ => fields.into_iter().map(read_one).collect(),
    }
}

/// Whether the row ends in a separator with no square after it, as `X,-,O,` does.
///
/// That is clear only if the row writes its vacant squares with a sign, and not as empty fields.
fn ends_in_a_spare_separator(fields: &[&str]) -> bool {
    let is_empty = |field: &&str| field.trim().is_empty();
    let has_a_sign = |field: &&str| !is_marks_and_spaces(field.trim());
    match fields {
        [run, last] => is_empty(last) && read_run(run).is_ok_and(|cells| cells.len() > 1),
        [rest @ .., last] => {
            is_empty(last) && !rest.iter().any(is_empty) && rest.iter().any(has_a_sign)
        }
        [] => false,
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

/// Reads squares that have only white space between them, or nothing.
fn read_run(text: &str) -> Result<Vec<Cell>, ParseBoardError> {
    let mut cells = Vec::new();
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let mut after = &rest[symbol.len_utf8()..];
        match symbol {
            'X' | 'x' => cells.push(Cell::Marked(Mark::X)),
            'O' | 'o' => cells.push(Cell::Marked(Mark::O)),
            '-' | '.' | '_' | '–' | '—' | '−' | '·' => cells.push(Cell::Blank),
            // A word processor makes this of three dots.
            '…' => cells.extend([Cell::Blank; 3]),
            '1'..='9' => cells.push(Cell::Numbered(symbol)),
            '0' => return Err(ParseBoardError::Zero),
            _ if symbol.is_whitespace() => {}
            _ => {
                let after_a_word = BLANK_WORDS.iter().find_map(|word| strip_word(rest, word));
                after = after_a_word.ok_or(ParseBoardError::Symbol(symbol))?;
                cells.push(Cell::Blank);
            }
        }
        rest = after;
    }
    Ok(cells)
}

/// What follows `word` in `text`, if that starts with it in any letter case.
pub fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// Whether `text` has nothing but marks and spaces.
pub fn is_marks_and_spaces(text: &str) -> bool {
    text.chars()
        .all(|symbol| matches!(symbol, 'X' | 'O' | 'x' | 'o' | ' '))
}
