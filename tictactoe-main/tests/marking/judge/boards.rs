//! Finding the boards among a game's other output.

/// What a square may show.
const CELLS: [&str; 12] = ["X", "O", "-", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// A part of a game's output.
pub enum Piece<'a> {
    /// Three rows of three cells, written here with one space between the cells.
    Board(String),
    /// Any other line that is not blank.
    Line(&'a str),
}

/// The boards and the other lines in `shown`, in order.
pub fn pieces_of(shown: &str) -> Vec<Piece<'_>> {
    let mut lines: Vec<_> = shown.lines().filter(|it| !it.trim().is_empty()).collect();
    let mut pieces = Vec::new();
    // Going from the end keeps a line such as "Choose 1 - 9" from passing for a board's first row.
    while let Some(&last) = lines.last() {
        if let Some((question, board)) = board_at_the_end(&lines) {
            pieces.push(Piece::Board(board));
            if !question.trim().is_empty() {
                pieces.push(Piece::Line(question));
            }
            lines.truncate(lines.len() - 3);
        } else {
            pieces.push(Piece::Line(last));
            lines.pop();
        }
    }
    pieces.reverse();
    pieces
}

/// If the last three `lines` are a board, whatever comes before its first row, and that board.
///
/// Typed text is not shown, so the first row may follow a question on its line.
fn board_at_the_end<'a>(lines: &[&'a str]) -> Option<(&'a str, String)> {
    let [.., top, middle, bottom] = *lines else {
        return None;
    };
    let bottom = whole_row(bottom)?;
    let middle = whole_row(middle)?;
    let (question, top) = row_at_the_end(top)?;
    Some((question, format!("{top}\n{middle}\n{bottom}\n")))
}

/// The row that `line` holds, if it holds nothing else.
fn whole_row(line: &str) -> Option<String> {
    let (before, row) = row_at_the_end(line)?;
    before.trim().is_empty().then_some(row)
}

/// If `line` ends in three cells with spaces between them, what comes before them, and that row.
fn row_at_the_end(line: &str) -> Option<(&str, String)> {
    let (rest, right) = line.trim_end().rsplit_once(char::is_whitespace)?;
    let (rest, middle) = rest.trim_end().rsplit_once(char::is_whitespace)?;
    let rest = rest.trim_end();
    let (before, left) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    let cells = [left, middle, right];
    let is_a_row = cells.iter().all(|cell| CELLS.contains(cell));
    is_a_row.then(|| (before, cells.join(" ")))
}
