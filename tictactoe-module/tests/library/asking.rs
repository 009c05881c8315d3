//! `get_move`, `Prompt` and `Console`.

use std::io::{self, BufRead, BufReader, BufWriter};

use proptest::prelude::*;
use tictactoe_module::{
    Board, Console, InputError, Locations, Prompt, Rejection, Square, get_move,
};

use crate::support::{seeded, square};

/// The longest line that a console takes.
const LIMIT: usize = 64 * 1024;

/// A board on which only the centre is taken.
fn centre_taken() -> Board {
    "---/-X-/---".parse().unwrap()
}

/// The move that a console gets from `input`, and what it wrote.
fn ask(input: impl BufRead) -> (Result<Square, InputError>, String) {
    let mut out = Vec::new();
    let mut console = Console::new(input, &mut out);
    let result = get_move(
        &mut console,
        &centre_taken(),
        &Locations::STANDARD,
        "Austin",
    );
    (result, String::from_utf8(out).unwrap())
}

/// A reader that always fails.
struct Unplugged;

impl io::Read for Unplugged {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

/// A prompt that gives set answers and notes why each was turned down.
struct Script(std::vec::IntoIter<&'static str>, Vec<Option<Rejection>>);

impl Prompt for Script {
    type Error = &'static str;

    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        why: Option<Rejection>,
    ) -> Result<String, Self::Error> {
        assert_eq!((player, *board), ("Austin", centre_taken()));
        self.1.push(why);
        self.0.next().map(String::from).ok_or("no more answers")
    }
}

#[test]
fn a_prompt_hears_why_and_its_error_is_passed_on() {
    let mut script = Script(vec!["?", "5"].into_iter(), Vec::new());
    let prompt: &mut dyn Prompt<Error = _> = &mut script;
    let result = get_move(prompt, &centre_taken(), &Locations::STANDARD, "Austin");
    assert_eq!(result, Err("no more answers"));
    assert_eq!(
        script.1,
        [
            None,
            Some(Rejection::NotALocation),
            Some(Rejection::Taken(square(5)))
        ]
    );
}

#[test]
fn the_console_speaks_the_classic_wording() {
    let (result, out) = ask(&b"nine\n5\n9\n"[..]);
    assert_eq!(result.unwrap(), square(9));
    assert_eq!(
        out,
        "Austin, enter your move: That is not a location. Enter a number from 1 to 9.\n\
         Austin, enter your move: There is already a piece in that location\n\
         Austin, enter your move: "
    );
}

#[test]
fn the_question_is_flushed() {
    let mut console = Console::new(&b"Tania\r\n"[..], BufWriter::new(Vec::new()));
    assert_eq!(console.ask_line("Name? ").unwrap(), b"Tania");
    assert_eq!(console.output().get_ref(), b"Name? ");
}

#[test]
fn the_numpad_has_7_at_the_top_left() {
    let mut console = Console::new(&b"7\n"[..], io::sink());
    let chosen = get_move(&mut console, &Board::new(), &Locations::NUMPAD, "Tania");
    assert_eq!(chosen.unwrap(), square(1));
}

#[test]
fn an_untidy_answer_counts() {
    for input in ["4", "4\r\n", "\u{feff}4\n", " \t4\u{a0} \n"] {
        assert_eq!(ask(input.as_bytes()).0.unwrap(), square(4), "{input:?}");
    }
}

#[test]
fn only_one_digit_from_1_to_9_is_a_location() {
    let text = ["", "0", "10", "+4", "04", "4.", "4 4", "４", "4\0", "\0"].map(str::as_bytes);
    for answer in text.into_iter().chain([&b"\xFF4"[..]]) {
        let (result, out) = ask(&[answer, b"\n9\n"].concat()[..]);
        assert_eq!(result.unwrap(), square(9), "{answer:?}");
        assert_eq!(out.matches("not a location").count(), 1, "{answer:?}");
    }
}

#[test]
fn lf_crlf_and_cr_each_end_one_line() {
    // With room for one byte, the LF of a CRLF comes only with the next question.
    for capacity in [1, 64] {
        let input = BufReader::with_capacity(capacity, &b"a\rb\r\n\r\rc\n\nd\r"[..]);
        let mut console = Console::new(input, io::sink());
        let lines: Vec<_> = std::iter::from_fn(|| console.ask_line("").ok()).collect();
        assert_eq!(lines, ["a", "b", "", "", "c", "", "d"].map(str::as_bytes));
    }
}

#[test]
fn nothing_is_read_after_a_cr() {
    let input = io::Read::chain(&b"4\r"[..], Unplugged);
    assert_eq!(ask(BufReader::new(input)).0.unwrap(), square(4));
}

#[test]
fn end_of_input_is_closed() {
    assert!(matches!(ask(&b"5\n"[..]).0, Err(InputError::Closed)));
}

#[test]
fn a_line_may_be_64_kib_and_no_more() {
    let padded = |length: usize| format!("{}4\n", " ".repeat(length - 1));
    assert_eq!(ask(padded(LIMIT).as_bytes()).0.unwrap(), square(4));
    assert!(matches!(
        ask(padded(LIMIT + 1).as_bytes()).0,
        Err(InputError::LineTooLong)
    ));
    assert!(matches!(
        ask(BufReader::new(io::repeat(0))).0,
        Err(InputError::LineTooLong)
    ));
}

#[test]
fn utf16_is_named_by_its_byte_order_mark_and_never_gives_a_move() {
    for text in ["4\n", "上\n", "4\r\n", "4\n9\n", "Таня\n4\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let encoded = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
            let with_mark = encoded(&format!("\u{feff}{text}"));
            assert!(
                matches!(ask(&with_mark[..]).0, Err(InputError::Utf16)),
                "{text}"
            );
            assert!(
                matches!(ask(&encoded(text)[..]).0, Err(InputError::Closed)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_utf16_byte_order_mark_counts_only_at_the_start() {
    assert_eq!(ask(&b"5\n\xFF\xFE\n9\n"[..]).0.unwrap(), square(9));
}

#[test]
fn a_failed_read_or_write_is_named() {
    let error = ask(BufReader::new(Unplugged)).0.unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: unplugged");

    let result = Console::new(&b"4\n"[..], &mut [][..]).ask_line("Name? ");
    assert!(matches!(result, Err(InputError::Write(_))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn arbitrary_bytes_give_the_first_vacant_square_named(
        bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), Just(b'\n'), prop::sample::select(&b"0159 \r"[..])],
            0..80,
        ),
    ) {
        let first = String::from_utf8_lossy(&bytes)
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| line.len() == 1 && *line != "5")
            .find_map(|line| Square::new(line.parse().ok()?));
        match ask(&bytes[..]).0 {
            Ok(square) => prop_assert_eq!(Some(square), first),
            Err(InputError::Utf16) => prop_assert!(bytes[0] >= 0xFE),
            Err(error) => prop_assert!(matches!(error, InputError::Closed) && first.is_none()),
        }
    }
}
