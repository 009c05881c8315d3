//! Wrong answers. Each is the model answer with one fault, and must lose marks with a true message.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::class::{Marked, mark_sample, mark_samples};
use crate::samples::{DISPLAY, PART1, PART2, PROMPT, RULES, model};

/// Fails unless a sample has failed `test`, and its feedback says `words`.
fn check<'a>(marked: &'a Marked, test: &str, words: &str) -> &'a Marked {
    assert!(!marked.is_full());
    let feedback = &marked.feedback;
    assert!(
        feedback.contains(&format!("Failed: {test}")),
        "{test} passed: {feedback}"
    );
    assert!(feedback.contains(words), "{words:?} is not in: {feedback}");
    marked
}

/// Makes a test of each sample: `name: file, changes => a test that fails, words in the feedback;`
///
/// After the words may come the marks of that part, and words in the instructor's note. The samples
/// of one `$group` are marked together.
macro_rules! wrong_answers {
    ($group:ident; $(
        $name:ident: $file:expr, $changes:expr
            => $test:expr, $words:expr $(, $marks:expr, $note:expr)?;
    )*) => {
        mod $group {
            use super::*;

            static MARKED: LazyLock<BTreeMap<&str, Marked>> =
                LazyLock::new(|| mark_samples(&[$((stringify!($name), $file, &$changes)),*]));

            $(
                #[test]
                #[ignore = "builds a student's code"]
                fn $name() {
                    check(&MARKED[stringify!($name)], $test, $words)$(.has($marks, $note))?;
                }
            )*
        }
    };
}

// Text of the model answer that several samples replace.
const IS_FULL: &str = "board.iter().all(|square| !square.is_empty())";
const LOOKS_AT_LINES: &str = "    LINES\n";
const IS_VACANT: &str = "if board[index].is_empty()";
const FLUSHES: &str = "io::stdout()\n        .flush()";
const PRINTS_A_ROW: &str = r#"println!("{}", row.join(" "));"#;
const FIRST_LINE_OF_WIN: &str = "for line in";
const LIBRARY_ASKS: &str = "let answer = prompt.ask(player, board, rejection)?;";
const LIBRARY_ROW: &str = r#"writeln!(out, "{}", cells(grid, squares, "-").join(" "))?;"#;

// Part 1's functions.
wrong_answers! { functions;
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
    ] => "part1::get_move_says_what", "was not due", "10 8 10 10 10", "";
    get_move_says_nothing_to_10: PART1, [("None => println!", r#"None if answer == "10" => {} None => println!"#)]
        => "part1::get_move_says_what", "what is wrong with [\"10\"]", "10 8 10 10 10", "";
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
    get_move_returns_04_as_it_was_typed: PART1, [
        ("known == location", "known.parse::<u8>().ok() == location.parse().ok()"),
    ] => "part1::get_move_refuses_an_odd", "It returned:\n    \"04\"", "10 8 10 10 10", "";
    a_dash_is_taken_for_a_vacant_square: PART1, [(IS_FULL, r#"!board.contains(&"-")"#)]
        => "part1::tie_game_is_false", "a vacant square is \"\":\n    \"\",  \"\",  \"\",";
    display_board_has_two_spaces: PART1, [(r#"row.join(" ")"#, r#"row.join("  ")"#)]
        => "part1::display_board_prints_every", "-··-··-";
    display_board_has_tabs: PART1, [(r#"row.join(" ")"#, r#"row.join("\t")"#)]
        => "part1::display_board_prints_every", "a tab in place of a space";
    display_board_has_blank_lines_inside: PART1, [
        (PRINTS_A_ROW, r#"println!("{}\n", row.join(" "));"#),
    ] => "part1::display_board_prints_every", "-·-·-$\n    $\n";
}

// The questions, the wording and the loop.
wrong_answers! { games;
    the_question_is_not_flushed: PART1, [(FLUSHES, "io::sink().flush()")]
        => "part1::game_shows_each_question", "a person would be left waiting", "10 8 10 10 8", "";
    a_question_in_other_words_is_not_flushed: PART1, [
        (FLUSHES, "io::sink().flush()"), ("{player}, enter your move: ", "Go, {player}: "),
    ] => "part1::get_move_shows_its_question", "a person would be left waiting", "10 8 10 10 8", "";
    the_question_goes_to_standard_error: PART1, [
        ("print!(\"{question}\")", "eprint!(\"{question}\")"),
    ] => "part1::game_has_the_exact", "went to standard error", "10 8 10 10 9", "";
    a_complaint_does_not_end_its_line: PART1, [("println!(\"There", "print!(\"There")]
        => "part1::get_move_has_the_exact", "locationAustin", "10 9 10 10 10", "locationAustin";
    a_complaint_is_indented: PART1, [("println!(\"There", "println!(\" There")]
        => "part1::get_move_has_the_exact", "a space in place of `T`", "10 9 10 10 10", "";
    the_turn_changes_by_name: PART1, [(r#"else if symbol == "X""#, "else if *player == player1")]
        => "part1::game_uses_any_names", "\"Sam\", \"Sam\"";
    the_turn_changes_by_name_in_part2: PART2, [
        ("else if symbol == Mark::X", "else if *player == player1"),
    ] => "part2::game_uses_any_names", "\"Sam\", \"Sam\"";
    a_tie_is_checked_before_a_win: PART1, [
        ("if win(&board, symbol) {", "if !tie_game(&board) && win(&board, symbol) {"),
    ] => "part1::game_is_won_on_the_ninth", "Tie game!";
    a_win_is_followed_by_a_tie: PART2, [("you win!", r"you win!\nTie game!")]
        => "part2::game_is_won_by_x", "\"Tie game!\" was not due", "7", "you win! / Tie game!";
    the_board_is_shown_once_too_often: PART1, [("let location = ", "display_board(&board); let location = ")]
        => "part1::game_shows_each_board", "- - -", "10 10 10 10 8", "";
    the_complaints_are_swapped: PART1, [("Some(_) => println!", "None => println!"), ("None => println!(\"That", "Some(_) => println!(\"That")]
        => "part1::get_move_says_what", "was not due", "10 8 10 10 10", "it says \"That is not a location";
    player_1_is_always_asked: PART2, [("&locations, player)", "&locations, &player1)")]
        => "part2::game_names_the_mover", "It should name Austin", "8", "";
    the_game_goes_on_after_a_win: PART2, [("game_over = true;", "")]
        => "part2::game_is_won_by_x", "It went on to show";
    o_is_a_zero: PART1, [(r#"symbol = "O""#, r#"symbol = "0""#)]
        => "part1::game_is_won_by_o", "the digit 0 in place of `O`";
    only_the_first_word_of_a_name_is_kept: PART1, [
        ("    name\n}", "    name.split(' ').next().unwrap().to_owned()\n}"),
    ] => "part1::game_uses_any_names", "Mary you start";
    a_blank_name_is_always_player_1: PART2, [
        ("format!(\"Player {number}\")", "\"Player 1\".to_owned()"),
    ] => "part2::game_fills_in", "`1` in place of `2`";
    a_finished_game_has_a_failing_status: PART1, [
        (
            "game_over = true;\n        } else if symbol",
            "process::exit(3);\n        } else if symbol",
        ),
    ] => "part1::game_is_tied", "with exit status 3";
    the_end_of_input_is_a_success: PART2, [("exit(1)", "exit(0)")]
        => "part2::game_fails_at_the_end", "with exit status 0";
    the_end_of_input_is_never_noticed: PART1, [("Ok(0) =>", "Ok(0) if question.is_empty() =>")]
        => "part1::get_move_stops_at_the_end", "It printed over 1 MB", "10 9 10 10 10", "part1_get_move";
    the_end_of_input_is_never_noticed_and_win_has_a_fault: PART1, [
        ("Ok(0) =>", "Ok(0) if question.is_empty() =>"), ("[2, 4, 6]", "[0, 4, 8]"),
    ] => "part1::get_move_stops_at_the_end", "It printed over 1 MB", "10 9 7 10 10", "part1_get_move";
    main_asks_for_a_name_for_ever_at_the_end_of_input: PART1, [
        ("Ok(0) =>", r#"Ok(0) if question.contains("name") => loop { print!("{question}") }, Ok(0) =>"#),
    ] => "part1::game_fails_at_the_end", "It printed over 1 MB", "10 10 10 10 9", "part1_main";
    get_move_makes_up_a_move_at_the_end_of_input: PART1, [("Ok(0) =>", r#"Ok(0) => return "9".into(), Ok(0) =>"#)]
        => "part1::get_move_stops_at_the_end", "It returned:\n    \"9\"";
    get_move_ends_with_status_0_at_the_end_of_input: PART1, [("exit(1)", "exit(0)")]
        => "part1::get_move_stops_at_the_end", "with exit status 0";
    part2_has_its_own_win: PART2, [
        (
            "tie_game, win};",
            "tie_game};\nfn win(board: &Board, _: Mark) -> bool { tictactoe_module::winning_lines(board).count() > 0 }",
        ),
    ] => "part2::main_calls_the_library", "never called the library's `win`.", "9", "library's win.";
    part2_is_a_copy_of_part1: PART2, [(model(PART2).as_str(), model(PART1).as_str())]
        => "part2::main_calls_the_library", "`display_board`, `get_move`, `win`, `tie_game`.",
            "0", "never called the library's display_board, get_move, win, tie_game.";
}

// Slips in the words, which cost one test of each mark that they touch.
wrong_answers! { slips;
    the_greeting_lacks_its_full_stop: PART1, [("tic-tac-toe.\"", "tic-tac-toe\"")]
        => "part1::game_has_the_exact", "in place of `.`", "10 10 10 10 9", "";
    the_greeting_of_part2_has_no_hyphens: PART2, [("of tic-tac-toe.", "of Tic Tac Toe!")]
        => "part2::game_has_the_exact", "`T` in place of `t`", "9", "";
    the_quotes_are_curly: PART1, [("has 'X'", "has ‘X’")]
        => "part1::game_has_the_exact", "U+2018", "10 10 10 10 9", "";
    a_name_is_asked_for_with_a_question_mark: PART2, [("{number}: ", "{number}? ")]
        => "part2::game_has_the_exact", "`?` in place of `:`", "9", "";
    a_move_is_asked_for_with_a_dash: PART1, [("{player}, enter your move: ", "{player} Enter your move - ")]
        => "part1::get_move_has_the_exact", "Enter·your·move", "10 9 10 10 10", "";
    a_complaint_has_a_full_stop: PART1, [("in that location", "in that location.")]
        => "part1::get_move_has_the_exact", "location.\nThe first difference is `.`", "10 9 10 10 10", "";
    a_complaint_is_cut_short: PART1, [(" Enter a number from 1 to 9.", "")]
        => "part1::get_move_has_the_exact", "Seen:\n    That·is·not·a·location.\n\n", "10 9 10 10 10", "";
    get_move_adds_a_line: PART1, [("=> return answer,", r#"=> { println!("Good move!"); return answer }"#)]
        => "part1::get_move_has_the_exact", "Good move!", "10 9 10 10 10", "";
    main_adds_a_line_before_each_move: PART1, [("let location = ", r#"println!("{player}, it is your move"); let location = "#)]
        => "part1::game_has_the_exact", "it is your move", "10 10 10 10 9", "";
    the_greeting_is_left_out: PART2, [("println!(\"This program", "format!(\"This program")]
        => "part2::game_has_the_exact", "Player 1 has", "9", "";
    every_line_has_a_slip_and_comes_a_letter_at_a_time: PART1, [
        ("print!(\"{question}\");", "for letter in question.chars() { print!(\"{letter}\"); io::stdout().flush().unwrap(); std::thread::yield_now(); }"),
        ("Enter the name of", "Entre name of"), ("enter your move: ", "please enter yuor move (1-9): "),
        ("already a piece", "alredy a peice"), ("not a location", "not a valid location"),
        ("you start. You are", "starts. You're"), (", you win!", " wins!"), ("Tie game!", "It's a tie!"),
    ] => "part1::game_has_the_exact", "Entre", "10 9 10 10 9", "";
    a_tie_is_shouted: PART1, [("Tie game!", "TIE GAME!!!")]
        => "part1::game_has_the_exact", "TIE GAME!!!", "10 10 10 10 9", "";
    a_default_name_has_a_small_letter: PART1, [("\"Player {number}", "\"player {number}")]
        => "part1::game_fills_in", "`p` in place of `P`", "10 10 10 10 9", "";
    a_name_keeps_its_spaces: PART2, [("name => name.to_string()", "_ => String::from_utf8_lossy(&answer).replace('\\n', \"\")")]
        => "part2::game_ignores_spaces", "··Tania···you·start", "9", "";
    a_board_has_small_letters: PART1, [(r#"row.join(" ")"#, r#"row.join(" ").to_lowercase()"#)]
        => "part1::display_board_prints_every", "`x` in place of `X`", "5 10 10 10 10", "";
}

// Functions that ignore what they are given, and so earn nothing.
wrong_answers! { constant;
    win_is_true: PART1, [(LOOKS_AT_LINES, "    true || LINES\n")]
        => "part1::win_finds_three_across", "returned true for every board", "10 10 0 10 10", "";
    win_is_false: PART1, [(LOOKS_AT_LINES, "    false && LINES\n")]
        => "part1::win_is_false", "returned false for every board", "10 10 0 10 10", "";
    display_board_prints_only_the_locations: PART1, [
        ("board.map(", r#"["1", "2", "3", "4", "5", "6", "7", "8", "9"].map("#),
    ] => "part1::display_board_prints_the_locations", "the same for every board", "0 10 10 10 10", "";
    get_move_asks_and_returns_4: PART1, [("match index_of(&answer,", r#"return "4".into(); match index_of(&answer,"#)]
        => "part1::get_move_ignores_spaces", "It should return \"5\"", "10 0 10 10 10", "";
    get_move_refuses_everything: PART1, [("match index_of(&answer,", r#"match index_of("","#)]
        => "part1::get_move_refuses_other", "It should return \"7\".", "10 0 10 10 10", "";
    library_win_is_true: RULES, [("    false\n", "    true\n")]
        => "win_finds_three_down", "returned true for every board", "10 10 0 10", "";
    library_tie_game_is_true: RULES, [("return false;", "")]
        => "tie_game_is_true", "returned true for every board", "10 10 10 0", "";
    library_tie_game_is_false: RULES, [("    true\n", "    false\n")]
        => "tie_game_is_false", "returned false for every board", "10 10 10 0", "";
    library_get_move_never_asks: PROMPT, [("    loop {", "    return Ok(Square::ALL[1]); loop {")]
        => "get_move_asks_as_often", "the same for each answer", "10 0 10 10", "";
    library_get_move_ignores_the_answer: PROMPT, [
        ("        let digit =", "return Ok(board.vacant_squares().next().unwrap()); let digit ="),
    ] => "get_move_tells_the_prompt_the_name", "the same for each answer", "10 0 10 10", "";
    library_display_board_draws_one_board: DISPLAY, [
        ("    match style {", "    let grid = &Locations::STANDARD; match style {"),
    ] => "display_board_returns_an_error", "the same for every board", "0 10 10 10", "";
}

// Code that panics, loops, overflows or exits.
wrong_answers! { stops;
    a_blank_name_panics: PART1, [("    if name.is_empty() {", "    if name.as_bytes()[0] == 0 {")]
        => "part1::game_fills_in", "index out of bounds";
    win_overflows_the_stack: PART1, [
        (LOOKS_AT_LINES, "    !symbol.is_empty() && win(board, symbol) || LINES\n"),
    ] => "part1::win_finds_three_across", "overflowed the stack";
    win_has_other_types: PART1, [
        ("fn win(board: &Squares,", "fn win(board: Squares,"),
        ("if win(&board,", "if win(board,"),
    ] => "part1::win_finds_three_across", "`win` must keep its name and types", "10 10 0 10 10", "win must keep";
    get_move_has_other_types: PART1, [("player: &str", "player: &String")]
        => "part1::get_move_returns", "`get_move` must keep", "10 0 10 10 10", "get_move must keep";
    get_move_returns_a_number: PART1, [
        ("player: &str) -> String", "player: &str) -> usize"),
        ("return answer,", "return index + 1,"),
        ("&locations, player);", "&locations, player).to_string();"),
    ] => "part1::get_move_returns", "expected `String`, found `usize`", "10 0 10 10 10", "get_move must keep";
    display_board_pauses: PART1, [
        ("    let shown =", "    std::thread::sleep(std::time::Duration::from_millis(300));\n    let shown ="),
    ] => "part1::display_board_prints_every", "over 45 seconds in all for one test";
    part2_reads_past_its_console: PART2, [
        ("let player1 = ask_name(&mut console, 1);", r#"println!("Enter the name of player 1:"); let mut player1 = String::new(); io::stdin().read_line(&mut player1).unwrap();"#),
    ] => "part2::game_is_tied", "no further in 20 seconds", "0", "part2_main: It got no further";
    library_get_move_exits: PROMPT, [
        (
            LIBRARY_ASKS,
            "let answer = prompt.ask(player, board, rejection)?; if rejection.is_some() { std::process::exit(0); }",
        ),
    ] => "get_move_refuses_a_taken", "It ended the program, with exit status 0";
    library_win_spins: RULES, [
        (
            FIRST_LINE_OF_WIN,
            "while board.get(Square::ALL[8]).is_some() {} for line in",
        ),
    ] => "win_finds_three_across", "no further in 20 seconds";
    library_win_prints_for_ever: RULES, [
        (
            FIRST_LINE_OF_WIN,
            "while board.get(Square::ALL[0]).is_none() { println!(\"checking\"); } for line in",
        ),
    ] => "win_is_false", "It printed over 1 MB";
}

// The library's functions.
wrong_answers! { library;
    library_win_misses_a_column: RULES, [("in Line::ALL {", "in Line::ALL { if line == Line::MiddleColumn { continue; }")]
        => "win_finds_three_down", "has squares 2, 5 and 8";
    library_tie_game_skips_square_1: RULES, [("in Square::ALL {", "in Square::ALL.into_iter().skip(1) {")]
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
    ] => "display_board_draws_every_dash", "The library must print nothing";
    library_win_prints: RULES, [(FIRST_LINE_OF_WIN, r#"println!("checking"); for line in"#)]
        => "win_is_false", "came on standard output:\n    checking", "10 10 0 10", "";
    library_get_move_prints: PROMPT, [("    loop {", r#"    loop { print!("?");"#)]
        => "get_move_returns_the_vacant", "must print nothing", "10 0 10 10", "";
    library_win_has_other_types: RULES, [("pub fn win(board: &Board", "pub fn win(board: Board")]
        => "win_is_false", "`win` must keep its name and types", "10 10 0 10", "win must keep";
    library_display_board_returns_only_its_last_result: DISPLAY, [
        (r#"writeln!(out, "{SPACED_GAP}")?;"#, r#"let _ = writeln!(out, "{SPACED_GAP}");"#),
    ] => "display_board_returns_an_error", "It returned `Ok`", "8 10 10 10", "";
    library_display_board_uses_write: DISPLAY, [
        (r#"writeln!(out, "{below}")?;"#, r#"out.write(format!("{below}\n").as_bytes())?;"#),
    ] => "display_board_returns_an_error", "took only some of its bytes", "8 10 10 10", "";
    the_prompts_error_has_a_bound: PROMPT, [("type Error;", "type Error: fmt::Debug;")]
        => "get_move_returns", "the supplied types must stay", "10 0 10 10", "get_move must keep";
    a_rejection_is_reworded: PROMPT, [("There is already a piece in that location\",\n", "Taken!\",\n")]
        => "get_move_complains", "displays as \"Taken!\"", "10 9 10 10", "";
    library_get_move_returns_a_taken_04: PROMPT, [
        ("        let digit =", r#"if answer == "04" { return Ok(Square::ALL[3]); } let digit ="#),
    ] => "get_move_refuses_an_odd", "return square 4", "10 9 10 10", "";
    library_display_board_ignores_errors: DISPLAY, [
        (r#"writeln!(out, "{below}")?;"#, r#"let _ = writeln!(out, "{below}");"#),
    ] => "display_board_returns_an_error", "It returned `Ok`";
    library_spaced_board_lacks_its_last_spaces: DISPLAY, [(r#""  {}  ""#, r#""  {}""#)]
        => "display_board_draws_the_locations_as_a_spaced", "··1··|··2··|··3$", "6 10 10 10", "";
}

#[test]
#[ignore = "builds a student's code"]
fn library_get_move_never_finds_square_9_and_is_blamed_for_nothing_else() {
    let changes = [(
        "locations.square(digit))",
        "locations.square(digit)).filter(|it| it.number() < 9)",
    )];
    let test = "get_move_returns_the_vacant";
    let marked = mark_sample(PROMPT, &changes);
    let feedback = &check(&marked, test, "return square 9").feedback;
    for test in ["get_move_refuses", "get_move_asks_as_often"] {
        assert!(!feedback.contains(test), "{test}");
    }
}

#[cfg(target_os = "linux")]
wrong_answers! { linux;
    library_win_fills_the_memory: RULES, [(
        FIRST_LINE_OF_WIN,
        "let mut all = Vec::new(); while board.get(Square::ALL[0]).is_none() { all.push([symbol; 1_000]); } for line in",
    )] => "win_is_false", "ran out of memory", "10 10 0 10", "library_win: It ran out of memory";
}
