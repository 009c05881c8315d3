//! The specified dialogues, byte for byte.

use std::io::{Read, Write};
use std::process::Command;

use crate::program::{Run, feed, piped, play, program, transcript};

/// Fails unless `command` plays the transcript exactly, and says nothing else.
#[track_caller]
fn assert_plays(command: &mut Command, name: &str) {
    let [input, out] = transcript(name);
    assert_eq!(
        feed(command, input),
        Run {
            status: 0,
            out,
            err: String::new()
        }
    );
}

#[test]
fn classic() {
    assert_plays(&mut program(""), "classic");
    assert_plays(&mut program("--dialogue classic"), "classic-tie");
}

#[test]
fn minimal() {
    assert_plays(&mut program("--dialogue minimal"), "minimal");
}

#[test]
fn friendly() {
    assert_plays(&mut program("--dialogue friendly"), "friendly");
}

#[test]
fn play_game_plays_minimal_whatever_the_arguments() {
    let mut example = piped(env!("CARGO"));
    example.current_dir(env!("CARGO_MANIFEST_DIR"));
    example.args("run --quiet --offline --example play_game -- --no-such-flag".split(' '));
    let [input, out] = transcript("minimal");
    assert_eq!(feed(&mut example, input).succeeds().out, out);
    assert_eq!(feed(&mut example, "5\n").status, 1);
}

#[test]
fn minimal_and_friendly_word_ties_and_bad_moves_alike() {
    for dialogue in ["minimal", "friendly"] {
        play(
            &format!("--dialogue {dialogue} --p1 A --p2 B"),
            "5 5 x 1 3 7 4 6 8 2 9",
        )
        .succeeds()
        .shows("\n\nThat square is already taken. \nEnter a blank square among 1..9: \n")
        .shows("\n\nInvalid move. Enter 1..9: \n")
        .shows("\n\nIt's a tie!\n\nThanks for playing");
    }
}

#[test]
fn a_win_on_the_ninth_move_is_announced_as_a_win() {
    play("", "Tania Austin 1 2 3 4 5 6 8 7 9")
        .shows("Tania, you win!")
        .omits("Tie");
}

#[test]
fn each_prompt_is_shown_before_the_program_waits() {
    let mut child = program("").spawn().unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let [input, expected] = transcript("classic");
    for (prompt, answer) in expected.split_inclusive(": ").zip(input.lines()) {
        let mut shown = vec![0; prompt.len()];
        stdout.read_exact(&mut shown).unwrap();
        assert_eq!(shown, prompt.as_bytes());
        writeln!(stdin, "{answer}").unwrap();
    }
    assert!(child.wait().unwrap().success());
}
