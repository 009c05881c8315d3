//! Reading boards from text.

use proptest::prelude::*;
use tictactoe_module::{Board, ParseBoardError, Style, display_board};

use crate::reference;
use crate::support::{board, seeded};

/// The cells that `text` spells, taking no notice of their layout.
fn cells_in(text: &str) -> Vec<char> {
    text.chars()
        .filter_map(|symbol| match symbol.to_ascii_uppercase() {
            mark @ ('X' | 'O') => Some(mark),
            '-' | '.' | '_' => Some('-'),
            _ => None,
        })
        .collect()
}

#[test]
fn every_board_reads_back_as_displayed() {
    for board in reference::arrangements().map(board) {
        let mut text = Vec::new();
        display_board(&mut text, &board, Style::DashBlanks).unwrap();
        assert_eq!(String::from_utf8(text).unwrap().parse(), Ok(board));
    }
}

#[test]
fn a_board_may_come_from_a_windows_file() {
    let text = "\u{feff}\r\nX - O\r\n\r\n- X -\r\n- - O\r\n";
    assert_eq!(text.parse::<Board>().unwrap(), "X-O-X---O".parse().unwrap());
}

#[test]
fn other_text_is_an_error_that_names_the_cause() {
    for (text, message) in [
        (
            "XX-00----",
            "'0' is a zero: write the letter O for a mark, or - for a vacant square",
        ),
        (
            "XX-OO---?",
            "'?' is not a square: write X, O, or - for a vacant one",
        ),
        (
            "\u{1b}",
            r"'\u{1b}' is not a square: write X, O, or - for a vacant one",
        ),
        ("XX-OO---", "a board has 9 squares, not 8"),
        ("XX-OO-----", "a board has 9 squares, not 10"),
        ("", "a board has 9 squares, not 0"),
        ("XX-/OO----", "a board has 3 rows, not 2"),
        ("XX-/OO-/---/", "a board has 3 rows, not 4"),
        ("XX/-OO-/---", "a row has 3 squares, but row 1 has 2"),
        (
            "X X -\nO O - -\n- -",
            "a row has 3 squares, but row 2 has 4",
        ),
    ] {
        let error: ParseBoardError = text.parse::<Board>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_way_of_writing_a_board_is_read(
        rows in prop::array::uniform3("( ?[XxOo._-]){3} ?"),
        separator in "(|/|\\||\n|\r\n)",
    ) {
        let text = rows.join(&separator);
        prop_assert_eq!(text.parse(), Ok(board(cells_in(&text).try_into().unwrap())));
    }

    #[test]
    fn no_text_is_misread(text in "[XOxo._/|0 \n-]{8,13}|(?s:.{0,20})") {
        match text.parse::<Board>() {
            Ok(read) => prop_assert_eq!(read, board(cells_in(&text).try_into().unwrap())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
