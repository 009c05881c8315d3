//! Finding the rows of a written board.

use super::cells::strip_word;
use crate::display::ROW_LABELS;
use crate::square::SIDE;

/// What may stand between the rows of a board written on one line, the likeliest first.
const SEPARATORS: [&[char]; 5] = [&['/', '|'], &['/'], &[';'], &['|'], &[',']];

/// The fewest strokes in a rule between two rows. A few dashes are a row of vacant squares.
const RULE_STROKES: usize = 5;

/// The rows of `text`, with a dash for each space that can only be a vacant square.
///
/// Text that shows no rows comes back as one.
pub fn split(text: &str) -> Vec<String> {
    let text = text.replace(['│', '┃', '║'], "|");
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .collect();
    let written: Vec<_> = lines
        .iter()
        .copied()
        .filter(|line| !line.trim().is_empty())
        .collect();
    with_dashes(&lines).unwrap_or_else(|| {
        let rows = match written[..] {
            [] => vec![""],
            [line] => split_line(line),
            _ => between_rules(&written).unwrap_or_else(|| without_labels(&written)),
        };
        with_dashes(&rows).unwrap_or_else(|| rows.into_iter().map(str::to_owned).collect())
    })
}

/// The rows of a board that is written on one line.
fn split_line(line: &str) -> Vec<&str> {
    let mut splits = SEPARATORS
        .iter()
        .map(|&separators| line.split(separators).collect());
    splits
        .find(|rows: &Vec<_>| rows.len() == SIDE)
        .unwrap_or_else(|| line.split('/').collect())
}

/// The rows of a drawn grid, if `lines` have rules with one row between each and the next.
fn between_rules<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_padding = |line: &str| line.chars().all(|symbol| symbol == '|' || symbol == ' ');
    let bands = lines
        .split(|line| is_rule(line))
        .filter(|band| !band.is_empty());
    let rows = bands.map(|band| match *band {
        [row] => Some(row),
        [above, row] if is_padding(above) => Some(row),
        [above, row, below] if is_padding(above) && is_padding(below) => Some(row),
        _ => None,
    });
    rows.collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() == SIDE)
}

/// Whether `line` is drawn between two rows, or above or below them all.
fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '_' | '=' | '+' | '─'..='╿');
    line.matches(is_stroke).count() >= RULE_STROKES
        && line
            .trim()
            .chars()
            .all(|symbol| is_stroke(symbol) || matches!(symbol, '|' | ' '))
}

/// `lines`, less the label that the words style puts before each.
fn without_labels<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let labelled = lines.iter().zip(ROW_LABELS.iter().cycle());
    labelled
        .map(|(line, label)| strip_word(line.trim(), label).unwrap_or(line))
        .collect()
}

/// `rows` with dashes for their blanks, if they are three rows of marks and spaces that line up.
///
/// Only then does a space show which square it stands for.
fn with_dashes(rows: &[&str]) -> Option<Vec<String>> {
    if rows.len() != SIDE || rows.iter().any(|row| row.len() != rows[0].len()) {
        return None;
    }
    let fill = |row: &&str| match row.chars().collect::<Vec<_>>()[..] {
        [left, middle, right] | [left, ' ', middle, ' ', right] => {
            spaces_as_blanks(&String::from_iter([left, middle, right]))
        }
        _ => None,
    };
    rows.iter().map(fill).collect()
}

/// `text` with a dash for each space, unless it has more than marks and spaces.
pub fn spaces_as_blanks(text: &str) -> Option<String> {
    let is_plain = text.chars().all(|symbol| "XOxo ".contains(symbol));
    is_plain.then(|| text.replace(' ', "-"))
}
