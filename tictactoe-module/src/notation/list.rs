//! Boards as programs print them: JSON arrays, Python lists, quoted strings.

use super::rows::spaces_as_blanks;
use crate::square::{SIDE, SQUARES};

/// What starts a list.
const OPENING: [char; 3] = ['[', '(', '{'];

/// What ends a list.
const CLOSING: [char; 3] = [']', ')', '}'];

/// Straight quotes, and the curly ones that a word processor makes of them.
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// `text` without its brackets and quotes, and with `/` between inner lists.
///
/// So `[["X", " "], [null]]` becomes `X,-/null`. Text that is no list comes back as it is.
pub fn unwrap(text: &str) -> String {
    let mut pieces = text.split(QUOTES);
    let is_list = text.trim_start().starts_with(OPENING);
    let is_quoted = text.trim_start().starts_with(QUOTES) || is_list;
    if !is_quoted || text.matches(QUOTES).count() % 2 == 1 {
        return text.to_owned();
    }
    let mut plain = String::new();
    while let Some(outside) = pieces.next() {
        plain.extend(
            outside
                .chars()
                .filter(|symbol| !(is_list && symbol.is_whitespace())),
        );
        plain.extend(pieces.next().map(unquoted));
    }
    let lists = plain.split(OPENING).flat_map(|list| list.split(CLOSING));
    let rows = lists.filter(|list| !matches!(*list, "" | ","));
    rows.map(without_trailing_comma)
        .collect::<Vec<_>>()
        .join("/")
}

/// A quoted square, row or board. The quotes show where it starts, so its spaces can be blanks.
fn unquoted(text: &str) -> String {
    match text.len() {
        0 => "-".to_owned(),
        1 | SIDE | SQUARES => spaces_as_blanks(text).unwrap_or_else(|| text.to_owned()),
        _ => text.to_owned(),
    }
}

/// `list` without the comma that some languages allow after the last of three or nine items.
fn without_trailing_comma(list: &str) -> &str {
    let is_full = |items: &&str| matches!(items.split(',').count(), SIDE | SQUARES);
    list.strip_suffix(',').filter(is_full).unwrap_or(list)
}
