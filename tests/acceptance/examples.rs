//! Parts 1 and 2 of the assignment: the game in one file, and the same game on the library.

use std::path::Path;
use std::process::Command;

use crate::program::{build_example, feed, in_workspace, piped, transcript};

#[test]
fn plain_rustc_builds_part1_and_it_plays_both_classic_transcripts() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut rustc = piped("rustc");
    rustc
        .arg(in_workspace("tictactoe-main/examples/part1.rs"))
        .arg("--out-dir")
        .arg(folder);
    let built = feed(&mut rustc, "");
    assert_eq!(built.succeeds().err, "");

    assert_plays_the_classic_game(&mut piped(folder.join("part1")));
}

#[test]
fn part2_plays_both_classic_transcripts() {
    assert_plays_the_classic_game(&mut piped(build_example("part2", "")));
}

/// Fails unless `game` plays both classic transcripts, and copes with blank names and bad input.
fn assert_plays_the_classic_game(game: &mut Command) {
    for [input, out] in ["classic", "classic-tie"].map(transcript) {
        assert_eq!(feed(game, input).succeeds().out, out);
    }
    let run = feed(game, b"\n \n\xFF\n5\n");
    run.shows("Player 1 you start")
        .shows("not a location")
        .shows("Player 2, enter your move");
    assert_eq!(run.status, 1);
    assert!(
        run.err
            .ends_with("error: the input ended before the game was over\n")
    );
}
