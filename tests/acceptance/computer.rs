//! Playing the computer.

use std::collections::BTreeSet;

use crate::program::play;

/// Answers that finish any game: a taken square is just asked again.
const EVERY_SQUARE: &str = "1 2 3 4 5 6 7 8 9";

/// Every reply that the computer makes to `moves`, over many seeds.
fn replies(flag: &str, moves: &str) -> String {
    let replies = (0..60).map(|seed| {
        let out = play(&format!("--p1 A {flag} --moves={moves} --seed {seed}"), "").out;
        out.split_once("\nComputer plays ")
            .unwrap()
            .1
            .chars()
            .next()
            .unwrap()
    });
    replies.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn each_level_picks_among_all_its_moves() {
    assert_eq!(replies("--computer easy", "152"), "346789");
    assert_eq!(replies("--computer medium", "152"), "3");
    assert_eq!(replies("--computer medium", "159"), "234678");
    assert_eq!(replies("--computer hard", "159"), "2468");
    assert_eq!(replies("--computer hard", "5"), "12346789");
    assert_eq!(replies("--computer perfect", "5"), "1379");
    assert_eq!(replies("--computer perfect --computer-starts", ""), "1379");
}

#[test]
fn the_level_is_medium_unless_given() {
    assert_eq!(replies("--computer", "152"), "3");
    assert_eq!(replies("--computer", "159"), "234678");
}

#[test]
fn the_opening_lines_suit_one_player() {
    for dialogue in ["classic", "friendly"] {
        play(&format!("--computer --dialogue {dialogue}"), "Tania 5")
            .shows("against the computer")
            .shows("hint, undo, ?, help or quit")
            .shows("\nComputer plays ")
            .omits("two players")
            .omits("player 2");
    }
    play("--computer --dialogue minimal", "5")
        .shows("Player 1's move")
        .omits("hint");
}

#[test]
fn p1_is_the_person_whoever_starts() {
    play(
        "--computer perfect --computer-starts --p1 Tania --p2 Hal --seed 1",
        EVERY_SQUARE,
    )
    .succeeds()
    .shows("You have 'O'")
    .shows("Hal starts, playing as 'X'.")
    .shows("\nHal plays ")
    .shows("\nHal wins!\n")
    .shows("Tania, enter your move")
    .omits("Hal, enter");
}

#[test]
fn a_seed_repeats_a_game_and_no_seed_varies_it() {
    let games = |seed: &str| {
        let flags = format!("--p1 A --computer easy --computer-starts {seed}");
        let outputs = (0..12).map(|_| play(&flags, EVERY_SQUARE).succeeds().out.clone());
        outputs.collect::<BTreeSet<_>>().len()
    };
    assert_eq!(games("--seed 18446744073709551615"), 1);
    // Twelve equal first moves, let alone games, have odds of 1 in 9 to the 11th.
    assert!(games("") > 1);
}

#[test]
fn the_computer_starts_the_rematch() {
    play("--p1 Tania --computer --rematch --moves 14253", "y")
        .shows("Score: Tania 1, Computer 0, ties 0")
        .shows("Computer starts, playing as 'X'.\n\n- - -\n- - -\n- - -\n\nComputer plays ");
}
