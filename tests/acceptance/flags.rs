//! Every flag of a game between two people.

use crate::program::{NAMES, feed, play, program, transcript};

/// `text` without its colour codes.
fn without_escapes(text: &str) -> String {
    let mut pieces = text.split('\u{1b}');
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |plain, piece| {
        plain + piece.split_once('m').unwrap().1
    })
}

#[test]
fn a_name_that_is_given_is_not_asked_for() {
    let [_, asked] = transcript("classic");
    let both = "Enter the name of player 1: Enter the name of player 2: \n";
    assert_eq!(
        play(NAMES, "1 5 6 2 2 4 8").succeeds().out,
        asked.replace(both, "")
    );
    for (flag, number, answer) in [("--p1 Tania", 1, "Austin"), ("--p2 Austin", 2, "Tania")] {
        let expected = asked.replace(&format!("Enter the name of player {number}: "), "");
        assert_eq!(play(flag, &format!("{answer} 1 5 6 2 2 4 8")).out, expected);
    }
}

#[test]
fn minimal_uses_the_names_given() {
    play("--dialogue minimal --p1 Tania", "1 4 2 5 3")
        .shows("Player 2's move")
        .shows("Tania wins!");
}

#[test]
fn style_changes_the_board_and_nothing_else() {
    let words_only = |style: &str| {
        let out = play(&format!("{NAMES} --style {style}"), "1 5 6 2 2 4 8").out;
        let is_words = |line: &&str| line.contains(char::is_lowercase) && !line.contains(" row: ");
        out.lines().filter(is_words).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(words_only("spaced"), words_only("dash-blanks"));
    assert_eq!(words_only("words"), words_only("dash-blanks"));
    play("--style spaced", "A B 1").shows("\n  X  |     |     \n");
    play("--dialogue minimal --style dash-blanks", "1 1")
        .shows("\nX - -\n")
        .omits("|");
}

#[test]
fn the_words_style_has_no_drawing_characters() {
    play("--dialogue friendly --style words", "A B 1 3 3 ?")
        .shows("\nTop row: 1, 2, 3\n")
        .shows("\nTop row: X, blank, O\n")
        .omits("|")
        .omits("_")
        .omits("- ");
}

#[test]
fn numpad_applies_to_everything_that_names_a_square() {
    let run = play(
        &format!("{NAMES} --numpad --review --moves 75"),
        "8 hint undo 8 1 9",
    );
    run.shows("\n7 8 9\n4 5 6\n1 2 3\n")
        .shows("\nX X X\n- O -\nO - -\n")
        .shows("Hint: play 9, which blocks the top row.")
        .shows("Tania takes back 8.")
        .shows("Austin played square 1, and did not block.")
        .shows(
            "Tania can then win on square 9.\nA better move for Austin was square 9.\nIt blocks the top row.",
        )
        .shows("The moves were 75819.");
    play("--p1 A --numpad --computer --moves 758", "").shows("Computer plays 9.");
}

#[test]
fn colour_never_changes_the_characters() {
    for (dialogue, flag) in [("classic", ""), ("minimal", "--dialogue minimal")] {
        let [input, plain] = transcript(dialogue);
        let out = |when| feed(&mut program(&format!("{flag} --color {when}")), &input).out;
        assert_ne!(out("always"), plain);
        assert_eq!(without_escapes(&out("always")), plain);
        assert_eq!(out("auto"), plain);
        assert_eq!(out("never"), plain);
    }
}

#[test]
fn every_winning_line_stands_out_without_colour() {
    let out = play(&format!("{NAMES} --color always"), "2 5 3 6 4 8 7 9 1").out;
    assert!(out.contains("\u{1b}[31mX") && out.contains("\u{1b}[36mO"));
    assert_eq!(
        out.matches("\u{1b}[7m").count(),
        5,
        "two lines share one square"
    );
}

#[test]
fn moves_start_the_game_part_way() {
    for list in ["1562", "1,5,6,2", "1 5, 6 2"] {
        feed(program(NAMES).args(["--moves", list]), "4\n8\n")
            .succeeds()
            .shows("Tania is next, playing as 'X'.\n\nX O -\n- O X\n- - -\n")
            .shows("Austin, you win!")
            .omits("you start");
    }
}

#[test]
fn moves_that_finish_the_game_show_its_result() {
    play(&format!("{NAMES} --moves 156248"), "")
        .succeeds()
        .shows("Austin, you win!")
        .omits("your move");
    play("--moves 513746829", "").succeeds().shows("Tie game!");
}

#[test]
fn illegal_moves_are_refused_by_number() {
    play("--moves 151", "").is_refused("move 3 plays 1, which is already taken");
    play("--moves 10", "").is_refused("move 2 is '0'");
    play("--moves 1562489", "").is_refused("move 7 plays 9, but the game is already over");
}

#[test]
fn a_rematch_changes_hands_and_keeps_the_score() {
    let games = "1 4 2 5 3  maybe Y  1 4 2 5 3  yes  5 1 3 7 4 6 8 2 9  n";
    play(&format!("{NAMES} --rematch"), games)
        .succeeds()
        .shows("Tania, you win!\n\nScore: Tania 1, Austin 0, ties 0\n\nPlay again? [y/n]: Enter y")
        .shows("Austin you start. You are playing as 'X'.")
        .shows("Austin, you win!\n\nScore: Tania 1, Austin 1, ties 0\n")
        .shows("Tie game!\n\nScore: Tania 1, Austin 1, ties 1\n");
}

#[test]
fn end_of_input_declines_a_rematch() {
    let run = play("--dialogue minimal --rematch", "1 4 2 5 3 y 1 4 2 5 3");
    run.succeeds()
        .shows("Player 2 starts, playing as 'X'.")
        .shows("Player 2 wins!");
    assert_eq!(run.out.matches("Thanks for playing!").count(), 1);
    assert_eq!(run.err, "");
}

#[test]
fn help_fits_one_screen_and_has_examples() {
    for flag in ["--help", "-h", "analyze --help", "learn --help"] {
        let run = play(flag, "");
        run.succeeds().shows("Examples:\n  tictactoe-main");
        assert!(run.out.lines().count() < 24);
        assert!(run.out.lines().all(|line| line.len() <= 80), "{}", run.out);
    }
}

#[test]
fn version_names_the_program() {
    let expected = concat!("tictactoe-main ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(play("--version", "").succeeds().out, expected);
}

#[test]
fn a_bad_flag_is_refused() {
    play("--p3 Sam", "").is_refused("unexpected argument '--p3'");
    play("--style fancy", "").is_refused("dash-blanks, spaced, words");
    play("--computer clever", "").is_refused("easy, medium, hard, perfect, cunning");
    play("--seed many", "").is_refused("--seed");
    play("--p1", "").is_refused("a value is required");
}

#[test]
fn a_refusal_names_the_argument_at_fault() {
    for (flags, at_fault) in [
        ("analyze --review 15", "'--review'"),
        ("analyze 15 --p1 Tania", "'--p1'"),
        ("--computer analyze 15", "'--computer"),
        ("--seed analyze 15", "'--seed"),
        ("--moves analyze 15", "'--moves"),
        ("--computer clever 15", "'clever'"),
    ] {
        let run = play(flags, "");
        assert!(!run.is_refused(at_fault).err.contains("'15'"), "{run:?}");
    }
    play("--p1 analyze --p2 B", "").shows("analyze you start");
}
