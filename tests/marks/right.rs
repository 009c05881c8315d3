//! Right answers that are unlike ours. Each must get full marks.

use crate::hand_in::{Changes, DISPLAY, HandIn, PART1, PART2, PROMPT, RULES, model, part_of};

/// Fails unless the model answer, with `changes` to `file`, passes every test that uses that file.
fn check(file: &str, changes: Changes) {
    let hand_in = HandIn::changed(file, changes);
    assert!(hand_in.mark(part_of(file)).is_success);
    if part_of(file) == "module" {
        assert!(hand_in.mark("main").is_success);
    }
}

/// Makes a test of each sample: `name: file, changes;`
macro_rules! right_answers {
    ($($name:ident: $file:expr, $changes:expr;)*) => {$(
        #[test]
        #[ignore = "builds the starter"]
        fn $name() {
            check($file, &$changes);
        }
    )*};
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
    it_denies_warnings: PART1, [("use std::io", "#![deny(warnings)]\nuse std::io")];
    it_takes_six_seconds_to_say_one_thing: PART1, [
        ("    name\n}", "    if name == \"zoë\" { std::thread::sleep(std::time::Duration::from_secs(6)); }\n    name\n}"),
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
#[ignore = "builds the starter"]
fn a_debugging_line_in_the_librarys_win_is_not_shown_and_costs_it_no_marks() {
    let changes = [
        ("pub const fn win", "pub fn win"),
        (
            "    let across",
            "    println!(\"checking {board}\");\n    let across",
        ),
    ];
    let report = HandIn::changed(RULES, &changes).mark("module");
    assert!(report.is_success && !report.text.contains("checking"));
}
