//! Reading boards from text.

use proptest::prelude::*;
use tictactoe_module::{Board, Locations, ParseBoardError, Style};

use crate::reference::{self, Cells};
use crate::support::{board, drawn, seeded};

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

/// `cells` written in each of the ways that people write boards.
fn spellings(cells: Cells) -> Vec<String> {
    let written = |blank: &str, quote: &str, between: &str, rows: &str| {
        let squares = ('1'..).zip(cells).map(|(digit, cell)| match cell {
            '-' => blank.replace('#', &digit.to_string()),
            mark => format!("{quote}{mark}{quote}"),
        });
        let squares: Vec<_> = squares.collect();
        let joined: Vec<_> = squares.chunks(3).map(|row| row.join(between)).collect();
        joined.join(rows)
    };
    vec![
        written("-", "", "", ","),
        written("b", "", ",", ",").to_lowercase(),
        written("", "", ",", ","),
        written("#", "", "", ""),
        written("#", "", " ", " / "),
        written("—", "", "", "/").replace("———", "…"),
        written(".", "", ",", ";"),
        written("-", "", "|", "|"),
        written(" ", "", "", "\n"),
        written(" ", "", " ", "\r\n"),
        written(" ", "", "|", "\n"),
        written("_", "", "|", "\r"),
        written(" ", "", "|", "\n-+-+-\n"),
        format!(" {} \n", written(" ", "", " | ", " \n---+---+---\n ")),
        format!("│ {} │", written("#", "", " │ ", " │\n├───┼───┼───┤\n│ ")),
        format!("-----\n|{}|\n-----", written(".", "", "", "|\n-----\n|")),
        format!("\"{}\"", written(" ", "", "", "")),
        format!("[\"{}\"]", written(" ", "", "", "\", \"")),
        format!("[{},]", written("''", "'", ", ", ", ")),
        format!("[[{}]]", written("null", "\"", ",", "],[")),
        format!("(({}))", written("None", "'", ", ", "),\n (")),
        format!("[[{}]]", written("' '", "'", " ", "]\n [")),
    ]
}

#[test]
fn every_board_reads_back_as_displayed() {
    for board in reference::arrangements().map(board) {
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(format!("{board:#}").parse(), Ok(board));
        for &style in Style::ALL {
            assert_eq!(drawn(&board, style).parse(), Ok(board), "{style}");
        }
    }
}

#[test]
fn the_locations_read_as_an_empty_board() {
    for &style in Style::ALL {
        for locations in [Locations::STANDARD, Locations::NUMPAD] {
            assert_eq!(drawn(&locations, style).parse(), Ok(Board::new()));
        }
    }
}

#[test]
fn every_board_is_read_in_every_spelling() {
    for cells in reference::arrangements() {
        for text in spellings(cells) {
            assert_eq!(text.parse(), Ok(board(cells)), "{text}");
        }
        let strings = cells.map(|cell| cell.to_string().replace('-', ""));
        let strings = strings.each_ref().map(String::as_str);
        assert_eq!(Board::try_from(strings), Ok(board(cells)));
    }
}

#[test]
fn a_spaced_board_may_have_lost_the_spaces_at_its_ends() {
    let board: Board = "--X/---/O--".parse().unwrap();
    let text = drawn(&board, Style::Spaced);
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    assert_eq!(lines.join("\n").parse(), Ok(board));
}

#[test]
fn nine_strings_are_one_square_each() {
    let with_first = |first| Board::try_from([first, "", "", "", "", "", "", "", ""]);
    assert_eq!(with_first("XO"), Err(ParseBoardError::Crowded(2)));
    assert_eq!(with_first("Z"), Err(ParseBoardError::Symbol('Z')));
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
        ("XO", "a board has 9 squares, not 2"),
        ("X O X O X", "a board has 9 squares, not 5"),
        ("XO\n X\nO", "a row has 3 squares, but row 1 has 2"),
        ("XO-, -X, ---", "a row has 3 squares, but row 2 has 2"),
        ("XO-\n-----\n-X-\n---", "a board has 3 rows, not 4"),
        (
            "XO,-,-,X,-,-,-,-,-",
            "2 squares are written where one belongs",
        ),
        (
            "[[X,O],[-,-,X,-],[-,-,-]]",
            "a row has 3 squares, but row 1 has 2",
        ),
        (
            "121212121",
            "'1' is out of place: a digit can stand only on the vacant square that it names",
        ),
        (
            "1O9/4X6/789",
            "'9' is out of place: a digit can stand only on the vacant square that it names",
        ),
        (
            "1-3-5-7-9",
            "only some vacant squares have their digits: number them all, or none",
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
    fn no_text_is_misread(text in "[XOxo._/0-]{8,13}|(?s:.{0,20})") {
        match text.parse::<Board>() {
            Ok(read) => prop_assert_eq!(read, board(cells_in(&text).try_into().unwrap())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn no_punctuation_loses_or_reorders_a_mark(text in r#"[XO5b…,;|/'"\[\] \n+-]{0,24}"#) {
        let marks = |text: &str| text.matches(['X', 'O']).collect::<String>();
        if let Ok(read) = text.parse::<Board>() {
            prop_assert_eq!(marks(&read.to_string()), marks(&text));
        }
    }
}
