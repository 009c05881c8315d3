//! Wrong answers. Each is the model answer with one fault, and must lose marks with a true message.

use crate::hand_in::{Changes, DISPLAY, HandIn, PART1, PART2, PROMPT, RULES, model, part_of};

/// Fails unless the model answer, with `changes` to `file`, fails `test`, and the report says `words`.
fn check(file: &str, changes: Changes, test: &str, words: &str) -> String {
    let report = HandIn::changed(file, changes).mark(part_of(file));
    assert!(!report.is_success);
    let mut failed = report.text.lines().filter(|line| line.ends_with("FAILED"));
    assert!(failed.any(|line| line.contains(test)), "{test} passed");
    assert!(report.text.contains(words), "the report lacks {words:?}");
    report.text
}

/// Makes a test of each sample: `name: file, changes => the test that fails, words in the report;`
macro_rules! wrong_answers {
    ($($name:ident: $file:expr, $changes:expr => $test:expr, $words:expr;)*) => {$(
        #[test]
        #[ignore = "builds the starter"]
        fn $name() {
            check($file, &$changes, $test, $words);
        }
    )*};
}

// Text of the model answer that several samples replace.
const IS_FULL: &str = "board.iter().all(|square| !square.is_empty())";
const LOOKS_AT_LINES: &str = "    LINES\n";
const IS_VACANT: &str = "if board[index].is_empty()";
const FLUSHES: &str = "io::stdout()\n        .flush()";
const PRINTS_A_ROW: &str = r#"println!("{}", row.join(" "));"#;
const LIBRARY_WIN: &str = "pub const fn win(board: &Board, symbol: Mark) -> bool {";
const LIBRARY_ASKS: &str = "let answer = prompt.ask(player, board, rejection)?;";
const LIBRARY_ROW: &str = r#"writeln!(out, "{}", cells(grid, squares, "-").join(" "))?;"#;

// Part 1's functions.
wrong_answers! {
    tie_game_skips_square_1: PART1, [(IS_FULL, "(1..9).all(|index| !board[index].is_empty())")]
        => "part1::tie_game_is_false", "It returned true, but square 1 is vacant";
    tie_game_skips_square_6: PART1, [(IS_FULL, "(0..9).all(|i| i == 5 || !board[i].is_empty())")]
        => "part1::tie_game_is_false", "square 6 is vacant";
    tie_game_looks_only_at_square_9: PART1, [(IS_FULL, "!board[8].is_empty()")]
        => "part1::tie_game_is_false", "`tie_game` was given";
    tie_game_is_false_if_someone_has_won: PART1, [
        (IS_FULL, r#"!board.contains(&"") && !win(board, "X")"#),
    ] => "part1::tie_game_is_true", "even if someone has won";
    win_counts_6_7_and_8: PART1, [("3]; 8] = [", "3]; 9] = [[5, 6, 7],")]
        => "part1::win_is_false", "fills no row, column or diagonal";
    win_misses_a_diagonal: PART1, [("[2, 4, 6]", "[0, 4, 8]")]
        => "part1::win_finds_three_diagonally", "has squares 3, 5 and 7";
    win_ignores_the_symbol: PART1, [
        (
            "board[index] == symbol",
            "!symbol.is_empty() && !board[index].is_empty() && board[index] == board[line[0]]",
        ),
    ] => "part1::win_is_false", "`win` was given the symbol O";
    get_move_misses_that_5_is_taken: PART1, [
        (IS_VACANT, "if index == 4 || board[index].is_empty()"),
    ] => "part1::get_move_refuses_a_taken", "It returned:\n    \"5\"";
    get_move_misses_that_9_is_taken: PART1, [
        (IS_VACANT, "if index == 8 || board[index].is_empty()"),
    ] => "part1::get_move_refuses_a_taken", "It returned:\n    \"9\"";
    get_move_misses_the_squares_of_o: PART1, [(IS_VACANT, r#"if board[index] != "X""#)]
        => "part1::get_move_refuses_a_taken", "`get_move` was given";
    get_move_calls_all_taken_after_a_taken_square: PART1, [
        ("    loop {", "    let mut was_taken = false;\n    loop {"),
        (r#"Some(_) => println!("There"#, r#"found if { was_taken |= found.is_some(); was_taken } => println!("There"#),
        ("None => println!", "_ => println!"),
    ] => "part1::get_move_asks_as_often", "\"5\", \"zz\"";
    get_move_reads_only_the_first_character: PART1, [
        ("known == location", "location.starts_with(known)"),
    ] => "part1::get_move_refuses_other", "Typed so far: \"10\"";
    get_move_gives_up_after_ten_tries: PART1, [
        ("    loop {", "    for _ in 0..10 {"),
        (
            "        }\n    }\n}\n\n/// Checks whether",
            "        }\n    }\n    process::exit(0)\n}\n\n/// Checks whether",
        ),
    ] => "part1::get_move_asks_as_often", "with exit status 0";
    display_board_has_two_spaces: PART1, [(r#"row.join(" ")"#, r#"row.join("  ")"#)]
        => "part1::display_board_prints_every", "-··-··-";
    display_board_has_tabs: PART1, [(r#"row.join(" ")"#, r#"row.join("\t")"#)]
        => "part1::display_board_prints_every", "a tab in place of a space";
    display_board_has_blank_lines_inside: PART1, [
        (PRINTS_A_ROW, r#"println!("{}\n", row.join(" "));"#),
    ] => "part1::display_board_prints_every", "the end of a line in place of `-`";
}

// The questions, the wording and the loop.
wrong_answers! {
    the_question_is_not_flushed: PART1, [(FLUSHES, "io::sink().flush()")]
        => "part1::game_is_tied", "a person would be left waiting";
    the_question_goes_to_standard_error: PART1, [
        ("print!(\"{question}\")", "eprint!(\"{question}\")"),
    ] => "part1::game_is_tied", "went to standard error";
    a_complaint_does_not_end_its_line: PART1, [("println!(\"There", "print!(\"There")]
        => "part1::game_asks_the_same", "locationAustin";
    the_turn_changes_by_name: PART1, [(r#"else if symbol == "X""#, "else if *player == player1")]
        => "part1::game_uses_any_names", "\"Sam\", \"Sam\"";
    the_turn_changes_by_name_in_part2: PART2, [
        ("else if symbol == Mark::X", "else if *player == player1"),
    ] => "part2::game_uses_any_names", "\"Sam\", \"Sam\"";
    a_tie_is_checked_before_a_win: PART1, [
        ("if win(&board, symbol) {", "if !tie_game(&board) && win(&board, symbol) {"),
    ] => "part1::game_is_won_on_the_ninth", "Tie game!";
    the_game_goes_on_after_a_win: PART2, [("game_over = true;", "")]
        => "part2::game_is_won_by_x", "It went on to show";
    o_is_a_zero: PART1, [(r#"symbol = "O""#, r#"symbol = "0""#)]
        => "part1::game_is_won_by_o", "the digit 0 in place of `O`";
    only_the_first_word_of_a_name_is_kept: PART1, [
        ("    name\n}", "    name.split(' ').next().unwrap().to_owned()\n}"),
    ] => "part1::game_uses_any_names", "Mary you start";
    a_blank_name_is_always_player_1: PART2, [
        ("format!(\"Player {number}\")", "\"Player 1\".to_owned()"),
    ] => "part2::game_stands_in", "`1` in place of `2`";
    a_finished_game_has_a_failing_status: PART1, [
        (
            "game_over = true;\n        } else if symbol",
            "process::exit(3);\n        } else if symbol",
        ),
    ] => "part1::game_is_tied", "with exit status 3";
    the_end_of_input_is_a_success: PART2, [("exit(1)", "exit(0)")]
        => "part2::game_fails_at_the_end", "with exit status 0";
    the_end_of_input_is_never_noticed: PART1, [("Ok(0) =>", "Ok(0) if question.is_empty() =>")]
        => "part1::game_fails_at_the_end", "It printed over 1 MB";
    part2_has_its_own_win: PART2, [
        (
            "tie_game, win};",
            "tie_game};\nfn win(board: &Board, _: Mark) -> bool { tictactoe_module::winning_lines(board).count() > 0 }",
        ),
    ] => "part2::main_calls_the_library", "never called the library's `win`";
    part2_is_a_copy_of_part1: PART2, [(model(PART2).as_str(), model(PART1).as_str())]
        => "part2::main_calls_the_library", "never called the library's `display_board`";
}

// Code that panics, loops, overflows or exits.
wrong_answers! {
    a_blank_name_panics: PART1, [("    if name.is_empty() {", "    if name.as_bytes()[0] == 0 {")]
        => "part1::game_stands_in", "index out of bounds";
    win_overflows_the_stack: PART1, [
        (LOOKS_AT_LINES, "    !symbol.is_empty() && win(board, symbol) || LINES\n"),
    ] => "part1::win_finds_three_across", "overflowed the stack";
    win_has_other_types: PART1, [
        ("fn win(board: &Squares,", "fn win(board: Squares,"),
        ("if win(&board,", "if win(board,"),
    ] => "part1::win_finds_three_across", "keep their names and types";
    library_get_move_exits: PROMPT, [
        (
            LIBRARY_ASKS,
            "let answer = prompt.ask(player, board, rejection)?; if rejection.is_some() { std::process::exit(0); }",
        ),
    ] => "get_move_refuses_a_taken", "It ended the program, with exit status 0";
    library_win_spins: RULES, [
        (
            LIBRARY_WIN,
            "pub fn win(board: &Board, symbol: Mark) -> bool { while board.get(Square::ALL[8]).is_some() {}",
        ),
    ] => "win_finds_three_across", "no further in 20 seconds";
    library_win_prints_for_ever: RULES, [
        (
            LIBRARY_WIN,
            "pub fn win(board: &Board, symbol: Mark) -> bool { while board.get(Square::ALL[0]).is_none() { println!(\"checking\"); }",
        ),
    ] => "win_is_false", "It printed over 1 MB";
}

// The library's functions.
wrong_answers! {
    library_win_misses_a_column: RULES, [("Line::MiddleColumn", "Line::LeftColumn")]
        => "win_finds_three_down", "has squares 2, 5 and 8";
    library_tie_game_skips_square_1: RULES, [("index = 0", "index = 1")]
        => "tie_game_is_false", "square 1 is vacant";
    library_get_move_ignores_the_locations: PROMPT, [
        (
            "locations.square(digit)",
            "Locations::STANDARD.square(digit).or(locations.square(digit))",
        ),
    ] => "get_move_goes_by_the_locations", "the numpad's locations";
    library_get_move_keeps_its_first_complaint: PROMPT, [
        (
            "rejection = Some(Rejection::NotALocation)",
            "rejection = rejection.or(Some(Rejection::NotALocation))",
        ),
    ] => "get_move_tells_the_prompt_why", "ask with Some(NotALocation)";
    library_get_move_ignores_errors: PROMPT, [
        (LIBRARY_ASKS, "let answer = prompt.ask(player, board, rejection).unwrap_or_default();"),
    ] => "get_move_returns_the_prompts_error", "ask again after the prompt had returned an error";
    library_display_board_prints: DISPLAY, [
        (LIBRARY_ROW, r#"out.flush()?; println!("{}", cells(grid, squares, "-").join(" "));"#),
    ] => "display_board_draws_every_dash", "It wrote nothing to `out`";
    library_display_board_ignores_errors: DISPLAY, [
        (r#"writeln!(out, "{below}")?;"#, r#"let _ = writeln!(out, "{below}");"#),
    ] => "display_board_returns_an_error", "It returned `Ok`";
    library_spaced_board_lacks_its_last_spaces: DISPLAY, [(r#""  {}  ""#, r#""  {}""#)]
        => "display_board_draws_the_locations_as_a_spaced", "··1··|··2··|··3$";
}

#[test]
#[ignore = "builds the starter"]
fn library_get_move_never_finds_square_9_and_is_blamed_for_nothing_else() {
    let changes = [(
        "locations.square(digit))",
        "locations.square(digit)).filter(|it| it.number() < 9)",
    )];
    let report = check(
        PROMPT,
        &changes,
        "get_move_returns_the_vacant",
        "return square 9",
    );
    for test in [
        "refuses_a_taken_square",
        "refuses_what_is_not_a_location",
        "asks_as_often_as_it_takes",
    ] {
        assert!(report.contains(&format!("{test} ... ok")), "{test}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_compile_error_is_shown_once() {
    let changes = [(IS_FULL, "bored.is_empty()")];
    let report = check(
        PART1,
        &changes,
        "part1::tie_game",
        "`part1.rs` does not build",
    );
    assert_eq!(report.matches("cannot find value `bored`").count(), 1);
    assert!(!report.contains("panicked"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "builds the starter"]
fn library_win_fills_the_memory() {
    let hoards = "pub fn win(board: &Board, symbol: Mark) -> bool { let mut all = Vec::new(); \
                  while board.get(Square::ALL[0]).is_none() { all.push([symbol; 1_000]); }";
    check(
        RULES,
        &[(LIBRARY_WIN, hoards)],
        "win_is_false",
        "ran out of memory",
    );
}

#[test]
#[ignore = "builds the starter"]
fn long_and_ever_changing_output_still_gives_a_short_report() {
    let noise = r#"println!("{}", format!("{} \t é\n", std::process::id()).repeat(999));"#;
    let panic = r#"assert!(std::process::id() == 0, "{}", format!("{}\t", std::process::id()).repeat(999));"#;
    let hand_in = HandIn::model();
    for file in [PART1, DISPLAY] {
        let mut text = model(file);
        for start in [
            "-> bool {",
            "-> String {",
            "&Squares) {",
            "-> io::Result<()> {",
        ] {
            text = text.replace(start, &format!("{start} {noise} {panic}"));
        }
        hand_in.write(file, &text);
    }
    assert!(hand_in.mark("main").text.contains("FAILED. 0 passed"));
}
