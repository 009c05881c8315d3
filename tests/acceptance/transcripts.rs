//! The specified dialogues, byte for byte.

use std::fs;
use std::process::Command;

use crate::program::{
    Run, Running, build_example, feed, in_workspace, piped, play, program, transcript,
};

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

/// A line of a screen, as what the program wrote and what the player then typed.
fn split_at_answer(line: &str) -> (&str, &str) {
    match line.rsplit_once(' ') {
        Some((prompt, _)) if prompt.ends_with([':', '?']) => line.split_at(prompt.len() + 1),
        _ => (line, ""),
    }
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
    let mut example = piped(build_example("play_game", ""));
    example.arg("--no-such-flag");
    let [input, out] = transcript("minimal");
    assert_eq!(feed(&mut example, input).succeeds().out, out);
    let stopped = feed(&mut example, "5\n");
    assert_eq!(stopped.status, 1);
    assert!(
        stopped
            .err
            .ends_with("use tictactoe-main --dialogue minimal --moves 5\n")
    );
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
fn each_prompt_is_on_the_screen_before_the_program_waits() {
    for (name, dialogue) in [
        ("classic", "classic"),
        ("classic-tie", "classic"),
        ("minimal", "minimal"),
        ("friendly", "friendly"),
    ] {
        let mut game = Running::start(program("--dialogue").arg(dialogue));
        let screen =
            fs::read_to_string(in_workspace(&format!("tests/transcripts/{name}.screen"))).unwrap();
        for line in screen.split_inclusive('\n') {
            let (written, typed) = split_at_answer(line);
            assert_eq!(game.until(written), written);
            game.enter(typed);
        }
        game.ends().succeeds();
    }
}
