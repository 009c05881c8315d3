//! `tictactoe-main analyze`.

use crate::program::{Run, feed, play, program};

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
         Hint: play 3 to win.\n"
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
    analyze("1238").shows("Move 3: X turned a win into a tie by playing 3");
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
fn each_reason_is_one_plain_sentence() {
    for (board, hint) in [
        (
            "--O/XXO/XOX",
            "1 to block X from completing the left column",
        ),
        (
            "---/-XO/XOX",
            "1 to block X from completing the 1-5-9 diagonal, though X can still force a win",
        ),
        (
            "--X/--O/XOX",
            "5 to block X from completing the 3-5-7 diagonal, which also forces a win in 2 moves",
        ),
        (
            "---/--O/XOX",
            "1 to make a fork: it threatens to win at 4 and 5, and O can stop only one",
        ),
        (
            "---/---/-OX",
            "3 to force a win in 3 moves: O must answer at 6, \
             and then comes a fork (two threats at once)",
        ),
        (
            "-XO/---/XOX",
            "1 to stop X from making a fork (two threats at once) there",
        ),
        (
            "O--/X-O/XOX",
            "3 to stop O from making a fork (two threats at once) at 2",
        ),
        (
            "-X-/--O/XOX",
            "5 to make X answer at 4, which leaves no time for a fork (two threats at once)",
        ),
        (
            "-XO/---/-OX",
            "1 to keep the tie and set a trap: O loses by answering at 4, 6 or 7",
        ),
        (
            "X--/---/---",
            "5 to keep the tie, as any other square lets X force a win",
        ),
        (
            "---/-X-/---",
            "1 to keep the tie, as 2, 4, 6 or 8 would let X force a win",
        ),
        (
            "XOX/XOO/OX-",
            "9 to keep the tie, as neither side can force a win",
        ),
        (
            "-X-/X--/OOX",
            "3 to delay the loss as long as any move can: X can force a win in 2 moves",
        ),
    ] {
        analyze(board).shows(&format!("\nHint: play {hint}.\n"));
    }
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
            .shows("Hint: play 9 to win.");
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
