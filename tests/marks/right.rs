//! Right answers that are unlike ours. Each must get full marks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::class::{Marked, mark_sample, mark_samples};
use crate::samples::{DISPLAY, HANDOUT, PART1, PART2, PROMPT, RULES, model};

/// Fails unless a sample has full marks for its part.
fn check(marked: &Marked) {
    assert!(marked.is_full(), "{}", marked.feedback);
}

/// Makes a test of each sample: `name: file, changes;`
macro_rules! right_answers {
    ($($name:ident: $file:expr, $changes:expr;)*) => {
        static MARKED: LazyLock<BTreeMap<&str, Marked>> =
            LazyLock::new(|| mark_samples(&[$((stringify!($name), $file, &$changes)),*]));

        $(
            #[test]
            #[ignore = "builds a student's code"]
            fn $name() {
                check(&MARKED[stringify!($name)]);
            }
        )*
    };
}

right_answers! {
    a_beginners_part1: PART1, [(model(PART1).as_str(), include_str!("answers/beginner.rs"))];
    a_part1_that_calls_itself: PART1, [
        (model(PART1).as_str(), include_str!("answers/recursive.rs")),
    ];
    a_part2_that_unwraps: PART2, [(model(PART2).as_str(), include_str!("answers/unwrapping.rs"))];
    rows_end_in_a_space: PART1, [
        (r#"println!("{}", row.join(" "));"#, r#"for square in row { print!("{} ", square); } println!();"#),
    ];
    lines_end_as_on_windows: PART1, [
        (r#""{}", row"#, r#""{}\r", row"#), ("you win!", r"you win!\r"),
    ];
    questions_end_their_lines: PART1, [("print!(\"{question}\")", "println!(\"{question}\")")];
    the_last_line_is_not_ended: PART1, [("println!(\"\\nTie", "print!(\"\\nTie")];
    each_question_has_a_reader_of_its_own: PART1, [
        ("io::stdin().read_line(", "io::BufRead::read_line(&mut io::BufReader::new(io::stdin()), "),
    ];
    it_debugs_on_standard_error: PART1, [("    LINES\n", "    dbg!(board, symbol);\n    LINES\n")];
    forbidden_words_are_in_its_comments_and_strings: PART1, [
        ("fn main() {", "/// The happy path.\nfn main() { eprintln!(\"no env or fs\"); /* unsafe */"),
    ];
    it_denies_warnings: PART1, [("use std::io", "#![deny(warnings)]\nuse std::io")];
    it_takes_six_seconds_to_say_one_thing: PART1, [
        ("    name\n}", "    if name == \"zoë\" { std::thread::sleep(std::time::Duration::from_secs(6)); }\n    name\n}"),
    ];
    a_question_ends_in_two_spaces: PART1, [("print!(\"{question}\")", "print!(\"{question} \")")];
    a_question_ends_in_no_space: PART1, [("print!(\"{question}\")", "print!(\"{}\", question.trim_end())")];
    a_question_comes_a_letter_at_a_time: PART1, [
        ("print!(\"{question}\");", "for letter in question.chars() { print!(\"{letter}\"); io::stdout().flush().unwrap(); std::thread::yield_now(); }"),
    ];
    a_question_ends_in_three_spaces_that_come_one_at_a_time: PART1, [
        ("print!(\"{question}\");", "print!(\"{question}\"); for _ in 0..2 { io::stdout().flush().unwrap(); std::thread::yield_now(); print!(\" \"); }"),
    ];
    get_move_reads_a_number: PART1, [
        ("match index_of(&answer,", "let answer = answer.parse::<u8>().unwrap_or(0).to_string();\nmatch index_of(&answer,"),
    ];
    get_move_leaves_the_end_of_input_to_main: PART1, [
        ("Ok(0) =>", r#"Ok(0) if question.contains("move") => return "ended".into(), Ok(0) =>"#),
        ("match index_of(&answer,", "if answer == \"ended\" { return String::new(); }\nmatch index_of(&answer,"),
        ("if let Some(index) =", "assert!(!location.is_empty()); if let Some(index) ="),
    ];
    the_library_debugs_on_standard_error: RULES, [("    for line in", "    dbg!(symbol);\n    for line in")];
    library_display_board_writes_once: DISPLAY, [
        ("Style::Spaced => write_spaced(out, grid),", "Style::Spaced => { let (mut out, mut all) = (out, Vec::new()); write_spaced(&mut all, grid)?; out.write_all(&all) }"),
    ];
    library_rows_end_in_a_space: DISPLAY, [(r#""{}", cells"#, r#""{} ", cells"#)];
    library_get_move_parses_a_number: PROMPT, [
        ("parse::<char>().ok()", "parse::<u32>().ok().and_then(|number| char::from_digit(number, 10))"),
    ];
    library_rules_use_iterators: RULES, [(model(RULES).as_str(), "
        use crate::{Board, Line, Mark, Square};
        /// Who has won.
        pub fn win(board: &Board, symbol: Mark) -> bool {
            Line::ALL.iter().any(|line| line.squares().map(|it| board.get(it)) == [Some(symbol); 3])
        }
        /// Whether it is full.
        pub fn tie_game(board: &Board) -> bool {
            Square::ALL.iter().all(|&square| board.get(square).is_some())
        }
    ")];
}

#[test]
#[ignore = "builds a student's code"]
fn the_handouts_way_to_ask_for_a_name() {
    let handout = model(HANDOUT);
    let from_the_code = handout.split_once("```rust").unwrap().1;
    let code = from_the_code.split_once("```").unwrap().0;
    let default_name = r#"let player1 = if name.is_empty() { "Player 1".into() } else { name };"#;
    let changes = [
        (
            "let mut console = Console::new(io::stdin().lock(), io::stdout());",
            "",
        ),
        (
            "let player1 = ask_name(&mut console, 1);",
            &format!("{code}{default_name}"),
        ),
    ];
    check(&mark_sample(PART2, &changes));
}
