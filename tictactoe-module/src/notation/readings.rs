//! Every way in which some rows of text could be a board.
//!
//! Punctuation can mean more than one thing. A bar may be a frame, or stand between squares or
//! between rows, and a space may be a vacant square or just a space.

use super::ParseBoardError;
use super::cells::{Cell, is_marks_and_spaces, read_row};
use crate::square::{SIDE, SQUARES};

/// Nine cells, or why one way of reading the text does not give nine.
pub type Reading = Result<Vec<Cell>, ParseBoardError>;

/// What may stand between the rows of a board written on one line, the likeliest first.
const ROW_SEPARATORS: [&[char]; 5] = [&['/', '|'], &['/'], &[';'], &['|'], &[',']];

/// Every reading of `rows`, the likeliest first.
pub fn all(rows: &[&str]) -> Vec<Reading> {
    match *rows {
        [] => vec![Err(ParseBoardError::SquareCount(0))],
        [line] => of_line(line),
        _ => of_rows(rows),
    }
}

/// Every reading of a board that is written on one line.
fn of_line(line: &str) -> Vec<Reading> {
    let framed = inside_frame(line);
    let mut readings = Vec::new();
    for text in framed.into_iter().chain([line]) {
        let splits = ROW_SEPARATORS
            .iter()
            .filter_map(|between| three_rows(text, between));
        let splits: Vec<_> = splits.collect();
        if !text.contains('/') && splits.iter().any(|rows| could_be_one_row(rows)) {
            return vec![Err(ParseBoardError::RowOrBoard)];
        }
        readings.extend(splits.iter().flat_map(|rows| of_rows(rows)));
        // Bars at both ends are a frame, unless vacant squares are written as nothing at all.
        let has_frame = text.starts_with('|') && text.ends_with('|') && !text.contains("||");
        if splits.is_empty() && text.contains('/') {
            readings.push(Err(ParseBoardError::RowCount(text.split('/').count())));
        } else if splits.is_empty() && !has_frame {
            readings.push(nine_squares(text));
        }
    }
    readings
}

/// The pieces of `line`, if what stands `between` them makes three. One more may end the line.
fn three_rows<'a>(line: &'a str, between: &[char]) -> Option<Vec<&'a str>> {
    if !between.iter().all(|&separator| line.contains(separator)) {
        return None;
    }
    let mut rows: Vec<_> = line.split(between).collect();
    if matches!(rows[..], [_, _, _, "" | " "]) {
        rows.pop();
    }
    (rows.len() == SIDE).then_some(rows)
}

/// Whether three `rows` could instead be the three squares of one row of a drawn grid.
fn could_be_one_row(rows: &[&str]) -> bool {
    let is_one_square = |row: &&str| row.trim().len() <= 1 && is_centred(row);
    in_columns(rows).is_some() && rows.iter().all(is_one_square)
}

/// Every reading of a board whose rows have been told apart.
fn of_rows(rows: &[&str]) -> Vec<Reading> {
    let mut readings = Vec::new();
    let framed = rows
        .iter()
        .map(|&row| inside_frame(row).or(Some(row).filter(|row| !row.contains('|'))));
    if let Some(inside) = framed
        .collect::<Option<Vec<_>>>()
        .filter(|inside| inside != rows)
    {
        let unpadded = inside
            .iter()
            .map(|row| row.strip_prefix(' ')?.strip_suffix(' '));
        let unpadded = unpadded.collect::<Option<Vec<_>>>();
        readings.push(row_by_row(&inside));
        readings.extend(in_columns(&inside));
        readings.extend(unpadded.and_then(|rows| in_columns(&rows)));
        if !could_be_middle_squares(rows, &inside) {
            return readings;
        }
    }
    readings.push(row_by_row(rows));
    readings.extend(in_columns(rows));
    readings
}

/// Whether what is `inside` the outer bars of each of `rows` could be just its middle square.
fn could_be_middle_squares(rows: &[&str], inside: &[&str]) -> bool {
    let has_room_outside = |row: &&str| row.starts_with(' ') && row.ends_with(' ');
    let is_even = all_equally_long(inside) || inside.iter().all(|square| square.len() <= 1);
    rows.iter().all(has_room_outside) || is_even && inside.iter().all(|square| is_centred(square))
}

/// What is between the bars at the ends of `row`, if it has one at each end.
fn inside_frame(row: &str) -> Option<&str> {
    row.trim().strip_prefix('|')?.strip_suffix('|')
}

/// Whether `text` has as much space before it as after it.
fn is_centred(text: &str) -> bool {
    text.trim_start().len() == text.trim_end().len()
}

/// Whether all of `texts` have one length.
fn all_equally_long(texts: &[&str]) -> bool {
    texts.windows(2).all(|pair| pair[0].len() == pair[1].len())
}

/// Reads `line` as all nine squares.
fn nine_squares(line: &str) -> Reading {
    match read_row(line)? {
        cells if cells.len() == SQUARES => Ok(cells),
        cells => Err(ParseBoardError::SquareCount(cells.len())),
    }
}

/// Reads three `rows` in which a space is never a square, unless it is between separators.
fn row_by_row(rows: &[&str]) -> Reading {
    let rows = rows
        .iter()
        .map(|row| read_row(row))
        .collect::<Result<Vec<_>, _>>()?;
    if rows.len() != SIDE {
        return Err(ParseBoardError::RowCount(rows.len()));
    }
    match rows.iter().position(|row| row.len() != SIDE) {
        Some(index) => Err(ParseBoardError::RowLength {
            row: index + 1,
            squares: rows[index].len(),
        }),
        None => Ok(rows.concat()),
    }
}

/// Reads `rows` with spaces for vacant squares, if they are marks and spaces that line up.
fn in_columns(rows: &[&str]) -> Option<Reading> {
    let is_plain = rows.iter().all(|row| is_marks_and_spaces(row));
    if !is_plain || rows.len() != SIDE || !all_equally_long(rows) {
        return None;
    }
    let mut squares = String::new();
    for row in rows {
        let (&[left, middle, right] | &[left, b' ', middle, b' ', right]) = row.as_bytes() else {
            return None;
        };
        squares.extend([left, middle, right].map(char::from));
    }
    Some(nine_squares(&squares.replace(' ', "-")))
}
