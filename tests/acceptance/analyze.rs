//! `tictactoe-main analyze`.

use crate::program::{Run, Running, feed, play, program};

/// The analysis of `position`.
fn analyze(position: &str) -> Run {
    feed(program("analyze").arg(position), "")
}

#[test]
fn a_board_gets_a_line_for_each_vacant_square_and_a_hint() {
    assert_eq!(
        analyze("XX- OO- ---").succeeds().out,
        "X X -\nO O -\n- - -\n\nX to move\n\
         3: X wins in 1\n6: tie\n7: O wins in 1\n8: O wins in 1\n9: O wins in 1\n\n\
         Hint: play 3, which wins.\nRule 1: win whenever you can.\nIt fills the top row.\n"
    );
}

#[test]
fn in_n_counts_the_winners_own_moves() {
    analyze("12").shows("\n4: X wins in 3\n");
    analyze("1").shows("\n2: X wins in 3\n");
    analyze("1259").shows("\n7: X wins in 2\n");
}

#[test]
fn a_board_may_begin_with_dashes() {
    for board in ["---------", "--- -X- ---", "-X-------", "--X/---/---"] {
        analyze(board)
            .succeeds()
            .shows("Hint: play ")
            .omits("Review");
    }
}

#[test]
fn a_list_of_moves_adds_the_review() {
    let run = analyze("1, 5, 6, 2, 4, 8");
    run.succeeds()
        .shows("\nO wins!\n")
        .shows("\nMove 5: X ")
        .omits("Hint")
        .omits("to move");
    assert_eq!(run.out.matches("Move ").count(), 1);
    analyze("1238").shows("Move 3: X played square 3, and missed a chance to force a fork");
}

#[test]
fn a_finished_board_gets_its_result() {
    assert_eq!(
        analyze("XXX/OO-/---").out,
        "X X X\nO O -\n- - -\n\nX wins!\n"
    );
    analyze("XOX/XOO/OXX").succeeds().shows("It's a tie!");
}

#[test]
fn numpad_style_and_colour_apply_on_either_side_of_the_subcommand() {
    for flags in [
        "--numpad analyze XX-OO----",
        "analyze --numpad XX-OO----",
        "analyze 7485 --numpad",
    ] {
        play(flags, "")
            .shows("to move\n1: O wins in 1\n")
            .shows("Hint: play 9, which wins.");
    }
    play("analyze 5 --style words", "").shows("Middle row: blank, X, blank");
    play("--color always analyze 5", "").shows("\u{1b}[");
}

#[test]
fn what_cannot_be_analyzed_is_refused_with_the_reason() {
    analyze("XX-------").is_refused("turn order");
    analyze("XXX/OOO/---").is_refused("after a win");
    analyze("0X-------").is_refused("letter O");
    analyze("XO------").is_refused("9 squares, not 8");
    analyze("155").is_refused("move 3");
    analyze("0").is_refused("move 1");
    play("--computer hard analyze 5", "").is_refused("cannot be used with 'analyze'");
}

#[test]
fn a_board_is_read_as_people_write_it() {
    let expected = analyze("XO-/-X-/---");
    for text in [
        "XO-,-X-,---",
        "x,o,b,b,x,b,b,b,b",
        "XO34X6789",
        "X O 3 / 4 X 6 / 7 8 9",
        r#"["XO ", " X ", "   "]"#,
        "['X', 'O', '', '', 'X', '', '', '', '']",
        r#"[["X","O",null],[null,"X",null],[null,null,null]]"#,
        "XO—/—X—/…",
        "XO \n X \n   ",
        "X|O| \n |X| \n | | ",
        "---+---+---\n X | O |\n---+---+---\n   | X |\n---+---+---\n   |   |",
    ] {
        assert_eq!(analyze(text), expected, "{text}");
    }
    for words in [
        "XO- -X- ---",
        "X O - - X - - - -",
        "-- XO- -X- ---",
        "XO- --color never -x- ---",
    ] {
        assert_eq!(play(&format!("analyze {words}"), ""), expected, "{words}");
    }
    analyze("12345678X").shows("- - X\n");
    analyze("1 2 3\n4 5 6\n7 8 9\n").shows("X to move");
}

#[test]
fn a_list_of_moves_is_read_as_people_write_it() {
    for text in ["[5, 1, 9]", "5-1-9", "5,\n1,\n9,"] {
        assert_eq!(analyze(text).succeeds(), &analyze("519"));
    }
    assert_eq!(play("analyze 5 1 9", ""), analyze("519"));
}

#[test]
fn what_is_unclear_is_never_guessed() {
    analyze("XO?------").is_refused("'<POSITION>': '?' is not a square");
    analyze("XO").is_refused("'<POSITION>': a board has 9 squares, not 2");
    analyze("123456789").is_refused("move 8");
    analyze("----5----").is_refused("number them all");
    analyze("1X345678")
        .is_refused("move 2 is 'X'")
        .is_refused("9 squares, not 8");
}

#[test]
fn numbers_that_could_be_marks_are_refused_but_stay_a_list_for_the_moves_flag() {
    for text in [
        ",,,,1,,,,2",
        ",,\n1,2,\n,,",
        ",,\r\n1,5,\r\n,,\r\n",
        "\t\t\n1\t2\t\n\t\t",
        "\t\t\t\t1\t\t\t\t2",
        "[2, 1, 1, 2, 1, 2, 1, 2, 1]",
        "[[0, 0, 1], [0, 1, 2], [2, 1, 0]]",
    ] {
        analyze(text).is_refused("programs differ on which is X");
    }
    analyze("2,,,,1,,,,3").is_refused("out of place");
    assert_eq!(analyze("1-3-5-7-9").succeeds(), &analyze("13579"));
    play("--p1 A --p2 B --moves ,,,,1,,,,2", "").fails("--moves 12\n");
}

#[test]
fn a_refusal_quotes_only_what_was_typed() {
    analyze("[[X,O],[X,X]]").is_refused("3 rows, not 2");
    analyze("[[1,2],[3,1]]")
        .is_refused("this form is not read: write the board row by row, like XO-");
    play("analyze 1 -5", "").is_refused("'-5'");
    play("analyze 1 --style -X-", "").is_refused("'-X'");
    play("--p1 analyze --p2=-X-", "").shows("analyze you start");
}

#[test]
fn no_row_of_a_drawn_grid_is_taken_for_a_board() {
    let grid = " X | O | X \n---+---+---\n   |   |   \n";
    feed(&mut program("analyze -"), grid).is_refused("a board or just one row");
    let cells = feed(
        &mut program("analyze -"),
        "X\t\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\t\n",
    );
    assert_eq!(
        cells.succeeds().out,
        "X--------\ttie\t5\n---------\ttie\t123456789\n"
    );
}

#[test]
fn a_dash_reads_a_position_from_each_line() {
    let input = "\u{feff}XX-/OO-/---\r\n\n  \n5\nXXX OO- ---\r513746829";
    assert_eq!(
        feed(&mut program("analyze -"), input).succeeds().out,
        "XX-OO----\tX\t3\n----X----\ttie\t1379\nXXXOO----\tX\t\nOOXXXOOXX\ttie\t\n"
    );
    assert_eq!(play("analyze - --numpad", "7485").out, "XX-OO----\tX\t9\n");
}

#[test]
fn a_bad_line_gets_its_number_and_the_rest_still_run() {
    let input = [b"XO\n\n", &vec![b'X'; 200_000][..], b"\n\xFF\n1\n"].concat();
    let run = feed(&mut program("analyze -"), input);
    assert_eq!((run.status, run.out.as_str()), (2, "X--------\ttie\t5\n"));
    let lines: Vec<_> = run.err.lines().collect();
    assert_eq!(lines[0], "error: line 1: a board has 9 squares, not 2");
    assert!(lines[1].starts_with("error: line 3: ") && lines[1].contains("too long"));
    assert!(lines[2].starts_with("error: line 4: ") && lines.len() == 3);
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut analysis = Running::start(&mut program("analyze -"));
    assert_eq!(analysis.enter("1\n").until("\n"), "X--------\ttie\t5\n");
}
