//! Finding the rows among the lines of a board that takes several.

use super::cells::{is_marks_and_spaces, strip_word};
use crate::display::ROW_LABELS;
use crate::square::SIDE;

/// The fewest strokes in a rule between two rows. Fewer dashes could be a row of vacant squares.
const RULE_STROKES: usize = 5;

/// The lines of `text` that could be rows, without any rules, padding, labels or blank lines.
pub fn rows(text: &str) -> Vec<&str> {
    let mut lines: Vec<_> = text.split(['\n', '\r']).collect();
    if lines.len() == 1 && !text.trim().is_empty() {
        return lines;
    }
    // Where a space is the only sign for a vacant square, a line of spaces can be a row.
    let uses_spaces = lines.iter().all(|line| is_marks_and_spaces(line));
    let widest = lines
        .iter()
        .max_by_key(|line| (!line.trim().is_empty(), line.len()));
    let width = widest
        .map(|line| line.len())
        .filter(|&width| uses_spaces && width < 2 * SIDE);
    lines.retain(|line| !line.trim().is_empty() || !line.is_empty() && Some(line.len()) == width);
    between_rules(&lines).unwrap_or_else(|| without_labels(&lines))
}

/// The three rows of a drawn grid, if `lines` have rules that show which they are.
fn between_rules<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let bands = lines.split(|line| is_rule(line));
    let bands: Vec<_> = bands.filter(|band| !band.is_empty()).collect();
    let [top, middle, bottom] = bands[..] else {
        let is_boxed = is_rule(lines.first()?) && is_rule(lines.last()?);
        return (is_boxed && bands.len() == 1).then(|| bands[0].to_vec());
    };
    // Each band is a row and the padding round it. An empty row looks like padding, so if a line is
    // missing from the top or the bottom, the row there must have a mark to show which line it is.
    let is_marked = |band: &[&str]| !band.iter().all(|line| is_padding(line));
    let is_whole = match [top.len(), middle.len(), bottom.len()] {
        [1, 1, 1] | [2, 2, 3] | [3, 3, 3] => true,
        [2, 2, 2] => is_marked(bottom),
        [1, 2, 3] => is_marked(top),
        [1, 2, 2] => is_marked(top) && is_marked(bottom),
        _ => false,
    };
    if !is_whole {
        return None;
    }
    let rows = bands.iter().map(|band| match **band {
        [row] => Some(row),
        [above, row] if is_padding(above) => Some(row),
        [above, row, below] if is_padding(above) && is_padding(below) => Some(row),
        _ => None,
    });
    rows.collect()
}

/// Whether `line` has only bars and spaces.
fn is_padding(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, '|' | ' '))
}

/// Whether `line` is drawn between two rows, or above or below them all.
fn is_rule(line: &str) -> bool {
    let is_stroke = |symbol| matches!(symbol, '-' | '_' | '=' | '+' | '─'..='╿');
    line.matches(is_stroke).count() >= RULE_STROKES && line.trim().split(is_stroke).all(is_padding)
}

/// `lines`, less the label that the words style puts before each.
fn without_labels<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let labelled = lines.iter().zip(ROW_LABELS.iter().cycle());
    labelled
        .map(|(line, label)| strip_word(line.trim(), label).unwrap_or(line))
        .collect()
}
