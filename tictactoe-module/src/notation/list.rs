//! Boards as programs print them: JSON arrays, Python lists, quoted strings, spreadsheet cells.

use super::cells::{is_marks_and_spaces, read_row};
use crate::square::{SIDE, SQUARES};

/// What starts a list.
const OPENING: [char; 3] = ['[', '(', '{'];

/// What ends a list.
const CLOSING: [char; 3] = [']', ')', '}'];

/// Straight quotes, and the curly ones that a word processor makes of them.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// `text` without its brackets and quotes, and with each inner list on a line of its own.
///
/// So `[["X", " "], [null]]` becomes the lines `X,-` and `null`.
pub fn unwrap(text: &str) -> String {
    let is_list = text.trim_start().starts_with(OPENING);
    let is_quoted = text.trim_start().starts_with(QUOTES) || is_list;
    if !is_quoted || text.matches(QUOTES).count() % 2 == 1 {
        return tabs_as_commas(text);
    }
    // Quotes show where a square, a row or a board starts, so spaces inside can be vacant squares.
    let uses_spaces = text.split(QUOTES).skip(1).step_by(2).any(|item| {
        matches!(item.len(), 1 | SIDE | SQUARES) && is_marks_and_spaces(item) && item.contains(' ')
    });
    let mut plain = String::new();
    let mut pieces = text.split(QUOTES);
    while let Some(outside) = pieces.next() {
        if is_list {
            plain.extend(outside.split_whitespace());
        } else {
            plain.push_str(outside);
        }
        if let Some(item) = pieces.next() {
            plain.push_str(&unquoted(item, uses_spaces));
        }
    }
    let lists = plain.split(OPENING).flat_map(|list| list.split(CLOSING));
    let rows = lists.filter(|list| !matches!(*list, "" | ","));
    let are_quoted = is_list && text.contains(QUOTES);
    let rows = rows.map(|list| without_trailing_comma(list, are_quoted));
    rows.collect::<Vec<_>>().join("\n")
}

/// Whether `text` has an empty pair of quotes stuck to some squares, as in `""XO` or `"""XO"`.
///
/// That is a quote written twice, as a spreadsheet does, and must not count as a vacant square.
pub fn has_doubled_quotes(text: &str) -> bool {
    let is_punctuation = |symbol: char| {
        let is_bracket = OPENING.contains(&symbol) || CLOSING.contains(&symbol);
        is_bracket || symbol.is_whitespace() || ",;|/".contains(symbol)
    };
    // The pieces take turns: outside quotes, inside, outside, and so on.
    let pieces: Vec<_> = text.split(QUOTES).collect();
    let is_a_run = |inside: Option<&&str>| inside.is_some_and(|item| item.len() > 1);
    (1..pieces.len() - 1).step_by(2).any(|inside| {
        let is_stuck_before = match pieces[inside - 1] {
            "" => is_a_run(pieces[..inside - 1].last()),
            outside => !outside.ends_with(is_punctuation),
        };
        let is_stuck_after = match pieces[inside + 1] {
            "" => is_a_run(pieces.get(inside + 2)),
            outside => !outside.starts_with(is_punctuation),
        };
        pieces[inside].is_empty() && (is_stuck_before || is_stuck_after)
    })
}

/// Whether the brackets in `text`, which is no board, hold something other than rows of marks.
///
/// They may hold coordinates, or one square each. `plain` is `text` once it is [unwrapped](unwrap).
pub fn is_in_another_form(text: &str, plain: &str) -> bool {
    let has_only_numbers = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    let is_one_square = |row: &str| read_row(row).is_ok_and(|cells| cells.len() <= 1);
    let has_a_square_in_each =
        text.matches(OPENING).count() > 1 && plain.lines().all(is_one_square);
    text.trim_start().starts_with(OPENING) && (has_only_numbers || has_a_square_in_each)
}

/// `text` with a comma for each tab, if it is rows from a spreadsheet: tabs between single squares.
fn tabs_as_commas(text: &str) -> String {
    let is_one_square = |field: &str| {
        matches!(
            field.trim().as_bytes(),
            [] | [b'X' | b'O' | b'x' | b'o' | b'0'..=b'9']
        )
    };
    if text.split(['\t', '\n', '\r']).all(is_one_square) {
        text.replace('\t', ",")
    } else {
        text.to_owned()
    }
}

/// A quoted `item`, with a dash if it is empty, and for each space if the board `uses_spaces`.
fn unquoted(item: &str, uses_spaces: bool) -> String {
    match item {
        "" => "-".to_owned(),
        _ if uses_spaces && is_marks_and_spaces(item) => item.replace(' ', "-"),
        _ => item.to_owned(),
    }
}

/// `list` without the comma that some languages allow after the last item.
///
/// Unless the items `are_quoted`, that comma could also stand before a vacant square.
fn without_trailing_comma(list: &str, are_quoted: bool) -> &str {
    let is_complete = |items: &&str| {
        let is_full = matches!(items.split(',').count(), SIDE | SQUARES);
        (are_quoted || is_full) && !items.split(',').any(str::is_empty)
    };
    list.strip_suffix(',').filter(is_complete).unwrap_or(list)
}
