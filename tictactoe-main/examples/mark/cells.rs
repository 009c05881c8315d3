//! Keeping text from being taken for a formula when the table is opened in a spreadsheet.

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A spreadsheet may drop these from the start of a cell, and find a formula after them.
const BREAKS: [char; 3] = ['\t', '\r', '\n'];

/// Where Excel splits on semicolons, it ignores our quotes, so each of these starts a new cell.
const CELL_ENDS: [char; 4] = [';', '\t', '\r', '\n'];

/// `cell`, with an apostrophe before each part that a spreadsheet could take for a formula.
pub fn as_text(cell: &str) -> String {
    let mut text = String::new();
    let mut start = 0;
    for part in cell.split_inclusive(CELL_ENDS) {
        if is_formula(&cell[start..]) {
            text.push('\'');
        }
        text += part;
        start += part.len();
    }
    text
}

/// `name`, changed if need be so that [`as_text`] adds no apostrophe in the middle of a path with it.
pub fn as_a_folder(name: &str) -> String {
    let has_a_later_formula = as_text(name).len() > name.len() + usize::from(is_formula(name));
    if has_a_later_formula {
        return name.replace(CELL_ENDS, "_");
    }
    name.to_owned()
}

/// Whether a spreadsheet could take a cell that starts with `text` for a formula.
pub fn is_formula(text: &str) -> bool {
    let is_skipped = |character: char| character.is_whitespace() || character == '"';
    text.starts_with(BREAKS)
        || text
            .trim_start_matches(is_skipped)
            .starts_with(FORMULA_SIGNS)
}
