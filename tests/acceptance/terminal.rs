//! What differs at a real terminal. `script`, from util-linux, makes one.

use crate::program::{NAMES, Running, piped, program};
use crate::pupil::take;
use crate::reference::{self, first_rule};

/// The program with `flags` at a terminal, where `setting` may set a variable.
fn at_a_terminal(setting: &str, flags: &str) -> Running {
    shell_at_a_terminal(&format!("exec env TERM=xterm {setting} \"$GAME\" {flags}"))
}

#[test]
#[ignore = "needs script"]
fn a_terminal_gets_colour_unless_it_is_turned_off() {
    let is_coloured = |setting: &str, flag: &str| {
        let run = at_a_terminal(setting, &format!("analyze 5 {flag}")).ends();
        run.succeeds().shows("Hint").out.contains('\u{1b}')
    };
    assert!(is_coloured("", ""));
    assert!(!is_coloured("NO_COLOR=1", ""));
    assert!(!is_coloured("", "--color never"));
    assert!(is_coloured("NO_COLOR=1", "--color always"));
}

#[test]
#[ignore = "needs script"]
fn ctrl_c_tells_how_to_go_on() {
    let mut game = at_a_terminal("", &format!("{NAMES} --review"));
    game.enter("5\n").until("Austin, enter your move: ");
    game.enter("\u{3}");
    assert_eq!(
        game.ends()
            .shows("\nTo go on, use --review --moves 5\r\n")
            .status,
        130
    );
}

#[test]
#[ignore = "needs script"]
fn a_game_with_a_mistake_ends_with_a_pointer_to_retry() {
    let mut game = at_a_terminal("", &format!("{NAMES} --rematch --moves 156248"));
    game.until("enter retry.\r\nPlay again?");
}

#[test]
#[ignore = "needs script"]
fn the_first_lost_answer_is_followed_by_a_pointer_to_help() {
    for (dialogue, pointers) in [("classic", 1), ("friendly", 1), ("minimal", 0)] {
        let mut game = at_a_terminal("", &format!("{NAMES} --dialogue {dialogue}"));
        game.enter("1\n1\nwhat\nhuh\n4\n2\n5\n3\n");
        assert_eq!(
            game.ends().succeeds().out.matches("enter help.").count(),
            pointers
        );
    }
}

/// A terminal at which the shell runs `line`, where `$GAME` is the program.
fn shell_at_a_terminal(line: &str) -> Running {
    let mut script = piped("script");
    script
        .env("GAME", program("").get_program())
        .env("SHELL", "/bin/sh");
    Running::start(script.args(["-qec", line, "/dev/null"]))
}

#[test]
#[ignore = "needs script"]
fn ctrl_c_is_not_mistaken_for_the_end_of_the_input_that_it_causes() {
    for flags in ["analyze -", "--p1 A --p2 B"].repeat(20) {
        let line =
            format!("trap : INT; (echo 5; exec sleep 60) | \"$GAME\" {flags}; echo status $?");
        let mut pipeline = shell_at_a_terminal(&line);
        pipeline.until(if flags == "analyze -" {
            "1379"
        } else {
            "B, enter"
        });
        pipeline.enter("\u{3}");
        pipeline.ends().shows("status 130").omits("error");
    }
}

#[test]
#[ignore = "needs script"]
fn ctrl_c_stays_ignored_if_the_parent_ignores_it() {
    let mut game = shell_at_a_terminal(&format!("trap '' INT; exec \"$GAME\" {NAMES}"));
    game.enter("1\n").until("Austin, enter your move: ");
    game.enter("\u{3}").until("^C");
    game.enter("4\n2\n5\n3\n");
    game.ends().succeeds().shows("Tania, you win!");
}

#[test]
#[ignore = "needs script"]
fn no_words_of_the_course_scroll_off_24_rows_unread() {
    for style in ["dash-blanks", "spaced", "words"] {
        // The same seed through a pipe gives the answers, of which about half are wrong.
        let mut rng = fastrand::Rng::with_seed(3);
        let piped = take("--seed 3", |cells, _| {
            let moves = if rng.bool() {
                first_rule(cells).1
            } else {
                reference::moves(cells)
            };
            (rng.choice(moves).unwrap() + 1).to_string()
        });
        let mut answers = piped.turns.iter().map(|turn| turn.answer.as_str());
        let mut course = at_a_terminal("NO_COLOR=1", &format!("learn --seed 3 --style {style}"));
        let mut pauses = 0;
        while let Some(screen) = course.until_any(&["Your move: ", "Press Enter to go on. "]) {
            // The first line is the echo of the last answer, which has been read.
            assert!(screen.lines().skip(1).count() <= 24, "{screen}");
            let is_pause = screen.ends_with("go on. ");
            course
                .enter(if is_pause {
                    ""
                } else {
                    answers.next().unwrap()
                })
                .enter("\n");
            pauses += usize::from(is_pause);
        }
        let end = course.ends();
        assert!(end.succeeds().shows("learn ").out.lines().count() <= 24);
        assert!(pauses > 6 && answers.next().is_none());
    }
}
