//! The cases that mark both Part 1's functions and the library's.

use std::sync::LazyLock;

use tictactoe_module::{Board, Mark, Square};

use super::calls::Functions;
use super::failure::Failure;
use super::report::{excerpt, fail, without_end_spaces};

/// Entries that are not a location.
pub const NOT_LOCATIONS: [&str; 19] = [
    "",
    " ",
    "0",
    "10",
    "12",
    "44",
    "260",
    "-1",
    "-4",
    "4 4",
    "4.",
    "4x",
    "x4",
    "zz",
    "four",
    "X",
    "-",
    "é",
    "99999999999999999999",
];

/// Locations with spaces round them.
pub const WITH_SPACES: [&str; 3] = [" 4", "5 ", "   6   "];

/// Other ways to write the number 4. Each must be refused, or else count as the location 4.
pub const ODD_FOURS: [&str; 3] = ["04", "+4", "004"];

/// How many bad entries in a row are typed, to see that the asking goes on.
pub const MANY_TRIES: usize = 300;

/// The locations as the dash board.
pub const DASH_LOCATIONS: &str = "1 2 3\n4 5 6\n7 8 9\n";

/// The locations as the spaced board of the second specification.
pub const SPACED_LOCATIONS: &str = concat!(
    "     |     |     \n",
    "  1  |  2  |  3  \n",
    "_____|_____|_____\n",
    "     |     |     \n",
    "  4  |  5  |  6  \n",
    "_____|_____|_____\n",
    "     |     |     \n",
    "  7  |  8  |  9  \n",
    "     |     |     \n",
);

/// `board` as the dash board.
pub fn dash_board(board: Board) -> String {
    with_marks(DASH_LOCATIONS, board, b'-')
}

/// `board` as the spaced board.
pub fn spaced_board(board: Board) -> String {
    with_marks(SPACED_LOCATIONS, board, b' ')
}

/// A drawing of the `locations`, with each digit replaced by its mark on `board`, or by `vacant`.
fn with_marks(locations: &str, board: Board, vacant: u8) -> String {
    let mut drawing = locations.as_bytes().to_vec();
    for byte in &mut drawing {
        if let b'1'..=b'9' = byte {
            *byte = match board.get(Square::ALL[usize::from(*byte - b'1')]) {
                Some(Mark::X) => b'X',
                Some(Mark::O) => b'O',
                None => vacant,
            };
        }
    }
    String::from_utf8(drawing).unwrap()
}

/// Words for a failure to show `board` with.
pub fn this_board(board: Board) -> String {
    format!("this board:{}", excerpt(&dash_board(board)))
}

/// Words for a failure to show `board` with, as the nine strings that Part 1 is given.
pub fn these_strings(board: Board) -> String {
    let string_on = |square| match board.get(square) {
        Some(mark) => format!("\"{mark}\","),
        None => "\"\", ".to_owned(),
    };
    let strings = Square::ALL.map(string_on);
    let rows: Vec<_> = strings.chunks(3).map(|row| row.join(" ")).collect();
    let rows = excerpt(&without_end_spaces(&rows.join("\n")));
    format!("this board, in which a vacant square is \"\":{rows}")
}

/// All 19,683 ways to arrange marks on the board, with the emptiest first.
pub fn every_board() -> Vec<Board> {
    static ALL: LazyLock<Vec<Board>> = LazyLock::new(|| {
        let mut boards = vec![Board::new()];
        for square in Square::ALL {
            for earlier in boards.clone() {
                for mark in Mark::ALL {
                    let mut board = earlier;
                    board.place(square, mark).unwrap();
                    boards.push(board);
                }
            }
        }
        boards.sort_by_cached_key(|board| Square::ALL.len() - board.vacant_squares().count());
        boards
    });
    ALL.clone()
}

/// A board with O on square 1 and X on square 5.
pub fn two_taken() -> Board {
    "O--/-X-/---".parse().unwrap()
}

/// The squares of `board` that hold a mark.
pub fn taken_squares(board: Board) -> impl Iterator<Item = Square> {
    let squares = Square::ALL.into_iter();
    squares.filter(move |&square| board.get(square).is_some())
}

// ---- win ----

/// The numbers of three squares in a line.
type Line = [u8; 3];

pub const ROWS: &[Line] = &[[1, 2, 3], [4, 5, 6], [7, 8, 9]];
pub const COLUMNS: &[Line] = &[[1, 4, 7], [2, 5, 8], [3, 6, 9]];
pub const DIAGONALS: &[Line] = &[[1, 5, 9], [3, 5, 7]];

/// What the caller is told about one call of `win`.
fn arguments_of_win((board, symbol): (Board, Mark)) -> String {
    format!("{board}\t{symbol}")
}

/// Fails if `win` has one answer for everything. It would be right at times only by luck.
fn check_win_looks(functions: &Functions) {
    let cases = boards_and_symbols(|_, _| true);
    if let Some(value) =
        functions.always_gives("win", &cases, |&it| arguments_of_win(it), |it| it.value)
    {
        let words = format!("`win` returned {value} for every board and symbol.");
        fail(&Failure::wrong(words));
    }
}

/// Fails unless `win` is true wherever the symbol fills one of `lines`.
pub fn check_win_finds(lines: &[Line], functions: &Functions) {
    let cases = boards_and_symbols(|board, symbol| filled_line(board, symbol, lines).is_some());
    let mut calls = functions.call("win", cases.iter().copied().map(arguments_of_win));
    for (board, symbol) in cases {
        let given = || format!("the symbol {symbol} and {}", (functions.describe)(board));
        if calls.next(given).value != "true" {
            let [first, second, third] = filled_line(board, symbol, lines).unwrap();
            let finding = format!(
                "It returned false, but {symbol} has squares {first}, {second} and {third}."
            );
            calls.fail(&given(), &finding);
        }
    }
    check_win_looks(functions);
}

/// Fails unless `win` is false wherever the symbol fills no line.
pub fn check_win_finds_nothing_else(functions: &Functions) {
    let lines = [ROWS, COLUMNS, DIAGONALS].concat();
    let cases = boards_and_symbols(|board, symbol| filled_line(board, symbol, &lines).is_none());
    let mut calls = functions.call("win", cases.iter().copied().map(arguments_of_win));
    for (board, symbol) in cases {
        let given = || format!("the symbol {symbol} and {}", (functions.describe)(board));
        if calls.next(given).value != "false" {
            let finding =
                format!("It returned true, but {symbol} fills no row, column or diagonal.");
            calls.fail(&given(), &finding);
        }
    }
    check_win_looks(functions);
}

/// Every board with each symbol, where `is_wanted` says so.
fn boards_and_symbols(is_wanted: impl Fn(Board, Mark) -> bool) -> Vec<(Board, Mark)> {
    let with_each_symbol = |board| Mark::ALL.map(|symbol| (board, symbol));
    let all = every_board().into_iter().flat_map(with_each_symbol);
    all.filter(|&(board, symbol)| is_wanted(board, symbol))
        .collect()
}

/// The first of `lines` that `symbol` fills.
fn filled_line(board: Board, symbol: Mark, lines: &[Line]) -> Option<Line> {
    let has = |number| board.get(Square::new(number).unwrap()) == Some(symbol);
    let is_filled = |&[first, second, third]: &Line| has(first) && has(second) && has(third);
    lines.iter().copied().find(is_filled)
}

// ---- tie_game ----

/// Fails if `tie_game` has one answer for everything.
fn check_tie_game_looks(functions: &Functions) {
    let always =
        functions.always_gives("tie_game", &every_board(), Board::to_string, |it| it.value);
    if let Some(value) = always {
        let words = format!("`tie_game` returned {value} for every board.");
        fail(&Failure::wrong(words));
    }
}

/// Fails unless `tie_game` is false on every board that has a vacant square.
pub fn check_no_early_tie(functions: &Functions) {
    let mut boards = every_board();
    boards.retain(|board| board.vacant_squares().count() > 0);
    let mut calls = functions.call("tie_game", boards.iter().map(Board::to_string));
    for board in boards {
        let given = || (functions.describe)(board);
        if calls.next(given).value != "false" {
            let vacant = board.vacant_squares().next().unwrap();
            let finding = format!("It returned true, but square {vacant} is vacant.");
            calls.fail(&given(), &finding);
        }
    }
    check_tie_game_looks(functions);
}

/// Fails unless `tie_game` is true on every full board.
pub fn check_full_boards_tie(functions: &Functions) {
    let mut boards = every_board();
    boards.retain(|board| board.vacant_squares().count() == 0);
    let mut calls = functions.call("tie_game", boards.iter().map(Board::to_string));
    for board in boards {
        let given = || (functions.describe)(board);
        if calls.next(given).value != "true" {
            let finding = "It returned false. It should return true whenever no square is vacant, \
                           even if someone has won.";
            calls.fail(&given(), finding);
        }
    }
    check_tie_game_looks(functions);
}
