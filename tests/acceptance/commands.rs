//! The commands at a move prompt, and going on with a game later.

use crate::program::{NAMES, play};

#[test]
fn commands_work_in_any_case_and_cost_no_turn() {
    for dialogue in ["classic", "friendly"] {
        play(
            &format!("{NAMES} --dialogue {dialogue}"),
            "1 4 2 HINT ? Help 5 3",
        )
        .succeeds()
        .shows("\nHint: play 3, which blocks the top row")
        .shows("Instead of a move, you can enter:\n  hint ");
    }
}

#[test]
fn a_question_mark_shows_the_numbered_board_and_help_adds_the_commands() {
    let numbered_boards = |answers| {
        play(NAMES, answers)
            .out
            .matches("1 2 3\n4 5 6\n7 8 9\n")
            .count()
    };
    assert_eq!(["", "?", "help", "h"].map(numbered_boards), [1, 2, 2, 2]);
    play(NAMES, "?").omits("undo");
    play(NAMES, "help").shows("undo").shows("quit");
}

#[test]
fn minimal_takes_no_commands() {
    let run = play("--dialogue minimal", "hint undo ? help quit");
    assert_eq!(
        run.fails("input ended").out.matches("Invalid move").count(),
        5
    );
}

#[test]
fn undo_takes_back_one_move_between_people() {
    play(NAMES, "undo 1 5 Undo")
        .shows("There is nothing to undo.")
        .shows("Austin takes back 5.\n\nX - -\n- - -\n- - -\n\nAustin, enter your move: ");
    play(&format!("{NAMES} --moves 156"), "undo undo").fails("--moves 1\n");
}

#[test]
fn undo_against_the_computer_goes_back_to_the_persons_turn() {
    play("--p1 Tania --computer", "5 undo undo")
        .shows("Tania takes back 5.\n\n- - -\n- - -\n- - -\n\nTania, enter your move: ")
        .shows("There is nothing to undo.");
    play("--p1 Tania --computer-starts --moves 519", "undo undo")
        .shows("Tania takes back 1.")
        .shows("There is nothing to undo.")
        .fails("--moves 5\n");
}

#[test]
fn quit_tells_how_to_go_on() {
    for (flags, answers, resume) in [
        ("", "quit", ""),
        ("", "1 5 6 QUIT", "To go on, use --moves 156\n"),
        ("--numpad", "7 quit", "To go on, use --numpad --moves 7\n"),
        (
            "--computer perfect",
            "1 quit",
            "To go on, use --computer perfect --moves 15\n",
        ),
        (
            "--computer-starts --moves 5",
            "quit",
            "To go on, use --computer medium --computer-starts --moves 5\n",
        ),
        ("", "1 q", "To go on, use --moves 1\n"),
        (
            "--review --dialogue friendly --style words",
            "1 exit",
            "To go on, use --style words --dialogue friendly --review --moves 1\n",
        ),
        (
            "--rematch",
            "1 4 2 5 3 y 9 quit",
            "To go on with Austin as player 1, use --rematch --moves 9\n",
        ),
    ] {
        assert_eq!(
            play(&format!("{NAMES} {flags}"), answers).succeeds().err,
            resume
        );
    }
}

#[test]
fn the_flags_given_on_quitting_restore_the_game() {
    let first = play(
        "--p1 Tania --numpad --computer hard --rematch --moves 74859",
        "y quit",
    );
    let (_, flags) = first.err.split_once("use ").unwrap();
    let second = play(&format!("--p1 Tania {flags}"), "quit");
    let last_board = |out: &str| out.rsplit("\n\n").nth(1).unwrap().to_owned();
    assert_eq!(last_board(&second.out), last_board(&first.out));
    assert_eq!(second.err, first.err);
}
