//! Part 1 of the assignment, the game in one file.

#[path = "../../tictactoe-main/examples/part1.rs"]
#[allow(dead_code, reason = "only its rules are called from here")]
mod one_file;

use std::path::Path;

use tictactoe_module::{Board, Mark, tie_game, win};

use crate::program::{feed, in_workspace, piped};
use crate::transcripts::assert_plays;

#[test]
fn its_rules_are_the_librarys_on_every_board() {
    for code in 0..3_usize.pow(9) {
        let places = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let strings = places.map(|place| ["", "X", "O"][code / 3_usize.pow(place) % 3]);
        let board = Board::try_from(strings).unwrap();
        assert_eq!(one_file::tie_game(&strings), tie_game(&board), "{board}");
        for mark in Mark::ALL {
            assert_eq!(
                one_file::win(&strings, &mark.to_string()),
                win(&board, mark),
                "{board}"
            );
        }
    }
}

#[test]
fn plain_rustc_builds_it_and_it_plays_both_classic_transcripts() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut rustc = piped("rustc");
    rustc
        .arg(in_workspace("tictactoe-main/examples/part1.rs"))
        .arg("--out-dir")
        .arg(folder);
    assert_eq!(feed(&mut rustc, "").succeeds().err, "");

    let mut game = piped(folder.join("part1"));
    assert_plays(&mut game, "classic");
    assert_plays(&mut game, "classic-tie");
    feed(&mut game, b"A\nB\n\xFF\n5\n")
        .shows("not a location")
        .fails("the input ended");
}
