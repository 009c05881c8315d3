//! Untidy input, wrong input and broken streams.

use std::process::Stdio;

use crate::program::{NAMES, Running, feed, play, program, transcript};

/// The writing end of a pipe whose reader has gone.
fn closed_pipe() -> Stdio {
    let mut reader = Running::start(&mut program("--version"));
    let pipe = reader.child.stdin.take().unwrap();
    reader.ends().succeeds();
    // On Windows, Rust would pass a `ChildStdin` on through a new pipe, and that one is open.
    #[cfg(windows)]
    let pipe = std::os::windows::io::OwnedHandle::from(pipe);
    pipe.into()
}

#[test]
fn untidy_input_plays_the_same_game() {
    for (dialogue, flags) in [
        ("classic", ""),
        ("minimal", "--dialogue minimal"),
        ("friendly", "--dialogue friendly"),
    ] {
        let [clean, expected] = transcript(dialogue);
        for untidy in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            format!("  {}", clean.replace('\n', " \t\r\n ")),
            clean.trim_end().to_owned(),
        ] {
            assert_eq!(
                feed(&mut program(flags), &untidy).succeeds().out,
                expected,
                "{untidy:?}"
            );
        }
    }
}

#[test]
fn anything_but_one_digit_asks_the_same_player_again() {
    let run = feed(
        &mut program(NAMES),
        b"1\n\n0\n10\n+4\n04\nnine\n\xFF\xFE\n4\n2\n5\n3\n",
    );
    run.succeeds().shows("Tania, you win!");
    let again = "That is not a location. Enter a number from 1 to 9.\nAustin, enter your move: ";
    assert_eq!(run.out.matches(again).count(), 7);
}

#[test]
fn there_is_no_limit_on_tries() {
    let run = play(NAMES, &format!("1 {} 4 2 5 3", "1 x ".repeat(10_000)));
    assert_eq!(
        run.succeeds().out.matches("already a piece").count(),
        10_000
    );
}

#[test]
fn a_blank_name_gets_the_default() {
    feed(&mut program(""), "\n \t\n1\n")
        .shows("Player 1 you start")
        .shows("Player 2, enter");
    feed(program("").args(["--p1", "", "--p2", " "]), "1\n")
        .shows("Player 1 you start")
        .shows("Player 2, enter")
        .omits("name of");
}

#[test]
fn a_name_with_nothing_to_see_is_blank() {
    for name in [
        "\u{200b}",
        "\u{200d} \u{feff}",
        "\u{3164}",
        "\u{2800}\u{fe0f}",
    ] {
        feed(program("--p2 B --p1").arg(name), "").shows("\nPlayer 1 you start");
    }
}

#[test]
fn players_with_one_name_are_told_apart_in_the_score() {
    play("--p1 Computer --computer --rematch --moves 14253", "")
        .shows("Score: Computer (player 1) 1, Computer (player 2) 0, ties 0");
    play("--p1 Al --p2 A\u{200b}l --rematch --moves 14253", "").shows("Al (player 1) 1");
}

#[test]
fn a_line_that_ends_in_cr_is_answered_at_once() {
    let mut game = Running::start(&mut program(NAMES));
    game.enter("1\r").until("Austin, enter your move: ");
    let next = game.enter("\n5\r").until("Tania, enter your move: ");
    assert!(!next.contains("not a location"), "{next}");
}

#[test]
fn names_come_out_as_typed() {
    let longest = "é".repeat(100);
    for name in [
        "李明",
        "Таня",
        "می\u{200c}نا",
        "👩\u{200d}🚀",
        "{0} %s $HOME \\n",
        "quit",
        "\u{fffd}",
        &longest,
    ] {
        let expected = format!("\n{name} you start.");
        feed(&mut program(""), format!("{name}\nB\n")).shows(&expected);
        feed(program("--p2 B --p1").arg(name), "").shows(&expected);
    }
}

#[test]
fn a_bad_name_at_the_prompt_is_explained_and_asked_again() {
    for (name, why) in [
        (&b"Ta\x1B[2Jnia"[..], "control characters"),
        (b"Ta\0nia", "control characters"),
        ("Ta\u{9b}nia".as_bytes(), "control characters"),
        ("Ta\u{202e}nia".as_bytes(), "control characters"),
        (b"Ta\xF1ia", "valid UTF-8"),
        (&[b'a'; 101], "over 100 characters"),
    ] {
        let run = feed(&mut program("--p2 Austin"), [name, b"\nTania\n"].concat());
        run.shows(&format!("{why}.\nEnter the name of player 1: "))
            .shows("Tania you start");
        assert!(run.out.is_ascii() && !run.out.contains(['\u{1b}', '\0']));
    }
}

#[test]
fn a_bad_name_in_a_flag_is_refused() {
    feed(program("--p1").arg("Tania\n"), "").is_refused("control characters");
    feed(program("--p2").arg("a".repeat(101)), "").is_refused("over 100 characters");
    #[cfg(unix)]
    {
        use std::os::unix::ffi::OsStrExt;
        feed(
            program("--p1").arg(std::ffi::OsStr::from_bytes(b"Ta\xF1ia")),
            "",
        )
        .is_refused("valid UTF-8");
    }
}

#[test]
fn no_refusal_echoes_a_control_character() {
    for flags in [
        "--p1",
        "--style",
        "--seed",
        "--moves",
        "--computer",
        "analyze",
        "analyze 1",
        "",
    ] {
        for argument in ["a\u{7}\r\u{9b}", "--a\u{7}", "-\u{7}", "--numpad=\u{7}"] {
            // Without colour, clap's stream would strip some of them anyway.
            let run = feed(program(flags).arg(argument).env("CLICOLOR_FORCE", "1"), "");
            assert!(
                !run.is_refused("error")
                    .err
                    .contains(['\u{7}', '\r', '\u{9b}']),
                "{run:?}"
            );
        }
    }
}

#[test]
fn end_of_input_before_the_game_is_over_is_an_error() {
    for answers in ["", "Tania", "Tania Austin", "Tania Austin x"] {
        assert_eq!(
            play("", answers).fails("").err,
            "error: the input ended before the game was over\n"
        );
    }
    play("", "Tania Austin 1 5 6")
        .fails("the input ended before the game was over. To go on, use --moves 156");
}

#[test]
fn a_line_over_64_kib_is_refused_without_waiting_for_its_end() {
    let mut game = Running::start(&mut program(NAMES));
    game.enter(&format!("1\n{}", "5".repeat(64 * 1024 + 1)));
    game.ends().fails("64 KiB").fails("--moves 1");
}

#[test]
fn utf16_is_an_error_that_its_byte_order_mark_names() {
    let [input, _] = transcript("classic");
    for (mark, cause) in [("\u{feff}", "UTF-16"), ("", "the input ended")] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{input}");
            let bytes: Vec<_> = text.encode_utf16().flat_map(order).collect();
            feed(&mut program(""), bytes).fails(cause).omits("you win");
        }
    }
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    for flags in [
        "",
        "--p1 A --p2 B --moves 15",
        "--moves 14253",
        "analyze 5",
        "--help",
    ] {
        assert_eq!(
            feed(program(flags).stdout(closed_pipe()), "")
                .succeeds()
                .err,
            "",
            "{flags}"
        );
    }
}

#[test]
fn a_closed_error_pipe_is_no_panic() {
    assert_eq!(feed(program("").stderr(closed_pipe()), "").status, 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_read_or_write_is_an_error() {
    use std::fs::File;

    let directory = File::open(env!("CARGO_MANIFEST_DIR")).unwrap();
    feed(program("").stdin(directory), "").fails("cannot read the input");
    for flags in ["", "--p1 A --p2 B --moves 14253", "analyze 5", "--version"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        feed(program(flags).stdout(full), "").fails("cannot write the output");
    }
}

#[test]
fn analyzing_bad_lines_stops_once_nobody_reads_the_errors() {
    let mut analysis = Running::start(program("analyze -").stderr(closed_pipe()));
    analysis.enter("zz\n");
    assert_eq!(analysis.ends().status, 2);
}
