//! Reading boards from text.

use proptest::prelude::*;
use tictactoe_module::{Board, Locations, ParseBoardError, Style};

use crate::reference::{self, Cells, sweep};
use crate::support::{board, drawn, seeded};

/// How many positions it takes to meet every kind of damage once.
const STRIDE: usize = 16;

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

/// One way of writing a board. In `blank`, `#` stands for the square's own digit.
struct Spelling {
    blank: &'static str,
    quote: &'static str,
    /// What comes before the board, between its squares, between its rows, and after it.
    punctuation: [&'static str; 4],
}

impl Spelling {
    /// `cells` as three rows of written squares.
    fn rows(&self, cells: Cells) -> Vec<Vec<String>> {
        let squares = ('1'..).zip(cells).map(|(digit, cell)| match cell {
            '-' => self.blank.replace('#', &digit.to_string()),
            mark => format!("{0}{mark}{0}", self.quote),
        });
        let squares: Vec<_> = squares.collect();
        squares.chunks(3).map(<[_]>::to_vec).collect()
    }

    /// `rows` with their punctuation, however many rows and squares there are.
    fn write(&self, rows: &[Vec<String>]) -> String {
        let [before, between_squares, between_rows, after] = self.punctuation;
        let rows: Vec<_> = rows.iter().map(|row| row.join(between_squares)).collect();
        format!("{before}{}{after}", rows.join(between_rows))
    }

    /// `cells` written with a row, a square or a bar too many or too few.
    fn damaged(&self, cells: Cells) -> Vec<String> {
        let rows = self.rows(cells);
        let mut texts = Vec::new();
        let spare = self.rows(['X', '-', 'O', '-', '-', '-', '-', '-', '-']);
        for row in 0..3 {
            let mut change = |edit: &dyn Fn(&mut Vec<Vec<String>>)| {
                let mut rows = rows.clone();
                edit(&mut rows);
                texts.push(self.write(&rows));
            };
            change(&|rows| drop(rows.remove(row)));
            for (extra, spare_row) in spare.iter().enumerate().take(2) {
                change(&|rows| rows.insert(row + extra, spare_row.clone()));
                change(&|rows| rows[row].insert(row + extra, spare[0][extra].clone()));
                change(&|rows| drop(rows[row].remove(2 * extra)));
            }
        }
        let whole = self.write(&rows);
        for (place, bar) in whole.match_indices(['|', '│']) {
            let start = &whole[..place];
            let end = &whole[place + bar.len()..];
            texts.extend([format!("{start}{end}"), format!("{start}{bar}{bar}{end}")]);
        }
        texts.extend([format!("|{whole}"), format!("{whole}|")]);
        texts
    }
}

/// The ways in which people and programs write boards.
fn spellings() -> Vec<Spelling> {
    let spellings = [
        ("-", "", ["", "", "", ""]),
        ("-", "", ["", "", "", ","]),
        ("-", "", ["", "", ",", ""]),
        ("-", "", ["", "", "/", "/"]),
        ("-", "", ["", "", "|", ""]),
        ("-", "", ["|", "", "|", "|"]),
        (" ", "", ["", "", "/", ""]),
        ("b", "", ["", ",", ",", ""]),
        ("", "", ["", ",", ",", ""]),
        ("", "", ["", "\t", "\t", ""]),
        ("", "", ["", "\t", "\r\n", "\r\n"]),
        ("#", "", ["", "", "", ""]),
        ("#", "", ["", " ", " / ", ""]),
        ("—", "", ["", "", "/", ""]),
        (".", "", ["", ",", ";", ""]),
        ("-", "", ["", "|", "|", ""]),
        (" ", "", ["", "|", "|", ""]),
        (" ", "", ["|", "|", "|", "|"]),
        (" ", "", ["", "", "\n", ""]),
        (" ", "", ["", " ", "\r\n", ""]),
        (" ", "", ["", "|", "\n", ""]),
        ("", "", ["", " | ", "\n", ""]),
        ("_", "", ["", "|", "\r", ""]),
        (" ", "", ["|", "", "|\n|", "|"]),
        (" ", "", ["|", " ", "|\n|", "|"]),
        (" ", "", ["| ", " ", " |\n| ", " |\n"]),
        (" ", "", ["---------\n| ", " ", " |\n| ", " |\n---------"]),
        ("_", "", ["---------\n| ", " ", " |\n| ", " |\n---------"]),
        (" ", "", ["", "|", "\n-+-+-\n", ""]),
        (" ", "", [" ", " | ", " \n---+---+---\n ", " \n"]),
        ("#", "", ["│ ", " │ ", " │\n├───┼───┼───┤\n│ ", " │"]),
        (".", "", ["-----\n|", "", "|\n-----\n|", "|\n-----"]),
        (" ", "", ["\"", "", "", "\""]),
        (" ", "", ["[\"", "", "\", \"", "\"]"]),
        ("''", "'", ["[", ", ", ", ", ",]"]),
        ("null", "\"", ["[[", ",", "],[", "]]"]),
        ("None", "'", ["((", ", ", "),\n (", "))"]),
        ("' '", "'", ["[[", " ", "]\n [", "]]"]),
    ];
    let spelling = |(blank, quote, punctuation)| Spelling {
        blank,
        quote,
        punctuation,
    };
    spellings.map(spelling).into()
}

#[test]
fn every_board_reads_back_as_displayed() {
    for board in sweep(reference::arrangements()).map(board) {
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
    let spellings = spellings();
    for cells in sweep(reference::arrangements()) {
        for spelling in &spellings {
            let text = spelling.write(&spelling.rows(cells));
            assert_eq!(text.parse(), Ok(board(cells)), "{text}");
        }
        let strings = cells.map(|cell| cell.to_string().replace('-', ""));
        let strings = strings.each_ref().map(String::as_str);
        assert_eq!(Board::try_from(strings), Ok(board(cells)));
    }
}

#[test]
fn a_row_a_square_or_a_bar_too_many_or_too_few_never_makes_another_board() {
    let spellings = spellings();
    for (place, cells) in sweep(reference::reachable()).enumerate() {
        for spelling in &spellings {
            // To stay quick, the positions take turns with the kinds of damage.
            let share = spelling
                .damaged(cells)
                .into_iter()
                .skip(place % STRIDE)
                .step_by(STRIDE);
            for (text, read) in
                share.filter_map(|text| Some((text.clone(), text.parse::<Board>().ok()?)))
            {
                // Damage can leave nine marks, or just how another board is rightly written.
                let other = cells_in(&read.to_string()).try_into().unwrap();
                let spells_it = |spelling: &Spelling| spelling.write(&spelling.rows(other)) == text;
                let is_full = reference::vacant(other).is_empty();
                assert!(
                    other == cells || is_full || spellings.iter().any(spells_it),
                    "{text:?} is {read}"
                );
            }
        }
    }
}

#[test]
fn a_drawn_board_with_a_line_too_many_or_too_few_never_makes_another() {
    for board in sweep(reference::reachable()).map(board) {
        let text = drawn(&board, Style::Spaced);
        for place in 0..9 {
            let mut lines: Vec<_> = text.lines().collect();
            let lost = lines.remove(place);
            let fewer = lines.join("\n");
            lines.splice(place..place, [lost, "  X  |     |  O  "]);
            for text in [fewer, lines.join("\n")] {
                assert_eq!(text.parse().unwrap_or(board), board, "{text}");
            }
        }
    }
}

#[test]
fn what_could_mean_two_things_is_refused() {
    use ParseBoardError::{Ambiguous, Numbers, RowOrBoard, SquareCount};

    for (text, error) in [
        (" X | O | X ", RowOrBoard),
        ("| X |   | O |", RowOrBoard),
        ("  X  |     |  O  ", RowOrBoard),
        ("     |     |     ", RowOrBoard),
        (" X , O , X ", RowOrBoard),
        ("   |X  |   \n   |   |   \n   |   |   ", Ambiguous),
        ("|X|O| | |X| | |", SquareCount(7)),
        ("x,o,b,b,x,b,b,b,", SquareCount(8)),
        (",,,,1,,,,2", Numbers),
        (",,\n1,2,\n,,", Numbers),
        ("121212121", Numbers),
        ("[2, 1, 1, 2, 1, 2, 1, 2, 1]", Numbers),
        ("[[0, 0, 1], [0, 1, 2], [2, 1, 0]]", Numbers),
        ("[1, -1, 0, 0, 1, 0, 0, 0, 0]", Numbers),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}

#[test]
fn a_form_that_is_not_read_is_called_just_that() {
    for text in [
        r#"""XOXOXXO  """#,
        r#"""  XOXOXXO"""#,
        r#""""XOXOXXO""""#,
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
        "[X] [O] [ ]",
        "[ ][ ][ ]\n[ ][ ][ ]\n[ ][ ][ ]",
        "[[0,0],[1,1]]",
        "[[1,2],[3,1]]",
        "[(0, 0), (1, 1), (0, 1), (2, 2), (0, 2)]",
        &"[X]".repeat(21_000),
    ] {
        assert_eq!(
            text.parse::<Board>(),
            Err(ParseBoardError::UnknownForm),
            "{text}"
        );
    }
}

#[test]
fn quoted_squares_may_touch_and_an_empty_one_is_vacant() {
    assert_eq!(
        r#"["X""O"""],["""X"""],[""""""]"#.parse::<Board>(),
        "XO-/-X-/---".parse()
    );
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
        ("XX-/OO-/---/---", "a board has 3 rows, not 4"),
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
            "123456781",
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
    fn an_error_quotes_only_what_was_typed(text in r#"[XO13,;|/│"\[\] \t\n-]{0,24}"#) {
        if let Err(ParseBoardError::Symbol(symbol)) = text.parse::<Board>() {
            prop_assert!(text.contains(symbol));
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
