//! How games are judged, whatever their words. Nothing is built.

use std::env;

use fastrand::Rng;

use crate::judge::run::{Runner, Verdict};
use crate::judge::{endings, get_move_tests as get_move, main_tests as main};
use crate::marking::report::compare;
use crate::marking::wording::NOT_A_LOCATION;
use crate::pretend::{Fault, Pretend};

/// A short name for a test, and that test.
type Test = (&'static str, fn(&dyn Runner) -> Verdict);

const MAIN_TESTS: [Test; 14] = [
    ("words", main::has_the_exact_words),
    ("boards", main::shows_each_board),
    ("x", |game| endings::check(game, &main::X_WINS)),
    ("o", |game| endings::check(game, &main::O_WINS)),
    ("ninth", |game| endings::check(game, &main::NINTH_MOVE_WINS)),
    ("tie", |game| endings::check(game, &main::TIES)),
    ("again", main::asks_the_same_player_again),
    ("complains", main::says_what_is_wrong),
    ("flush", main::shows_each_question_in_time),
    ("names", main::names_the_mover_and_the_winner),
    ("any-names", main::uses_any_names),
    ("blank", main::fills_in_a_blank_name),
    ("spaces", main::ignores_spaces_round_an_entry),
    ("no-input", main::fails_at_the_end_of_input),
];

const GET_MOVE_TESTS: [Test; 10] = [
    ("words", get_move::has_the_exact_words),
    ("vacant", get_move::returns_a_vacant_location),
    ("spaces", get_move::ignores_spaces_round_it),
    ("taken", get_move::refuses_a_taken_square),
    ("others", get_move::refuses_other_entries),
    ("odd", get_move::refuses_an_odd_number_or_reads_it_rightly),
    ("often", get_move::asks_as_often_as_it_takes),
    ("complains", get_move::says_what_is_wrong),
    ("names", get_move::names_the_player),
    ("flush", get_move::shows_its_question_in_time),
];

/// What random sentences are made of. Some could pass for squares, or mean the opposite.
const WORDS: &str = "you win lose tie draw not already taken move name game over enter location \
    X O 1 9 - 1-9 (1 - 9) ¡ganaste! Zug 平局 ход 🎉 ... ? : > --- ===";

/// The names of the `tests` that `game` fails, with spaces between them.
fn failed(tests: &[Test], game: &Pretend) -> String {
    let failed = tests.iter().filter(|(_, test)| test(game).is_err());
    let names: Vec<_> = failed.map(|&(name, _)| name).collect();
    names.join(" ")
}

/// The right game, after a `change`.
fn with(change: impl Fn(&mut Pretend)) -> Pretend {
    let mut game = Pretend::right();
    change(&mut game);
    game
}

/// Some random words, with each of the `needed` ones somewhere among them.
fn sentence(rng: &mut Rng, needed: &[&str]) -> String {
    let all: Vec<_> = WORDS.split_whitespace().collect();
    let mut words = needed.to_vec();
    for _ in 0..rng.usize(0..6) {
        words.push(all[rng.usize(..all.len())]);
    }
    // A made-up word keeps two sentences from being the same by chance.
    let made_up: String = (0..6).map(|_| rng.lowercase()).collect();
    words.push(&made_up);
    rng.shuffle(&mut words);
    words.join(" ")
}

/// Up to two random lines, each with the `needed` words.
fn some_lines(rng: &mut Rng, needed: &[&str]) -> String {
    let count = rng.usize(0..3);
    (0..count).map(|_| sentence(rng, needed) + "\n").collect()
}

/// A right game in which every sentence is random.
fn in_random_words(seed: u64) -> Pretend {
    let rng = &mut Rng::with_seed(seed);
    let question_end = rng
        .choice(["", " ", ": ", "\n", "\r\n> ", " 1 - 9\n"])
        .unwrap();
    let winner = rng.choice([&["{player}"][..], &["{player}", "{other}"]]);
    let echo = rng.choice(["", "{n}", "{player}"]).unwrap();
    let farewell = some_lines(rng, &[]);
    Pretend {
        greeting: some_lines(rng, &[]),
        name_question: sentence(rng, &["{n}"]) + question_end,
        how_to_move: some_lines(rng, &[]),
        start: some_lines(rng, &["{player}"]),
        move_question: sentence(rng, &["{player}"]) + question_end,
        taken: sentence(rng, &[echo]) + "\n" + &some_lines(rng, &[]),
        not_a_location: sentence(rng, &[echo]) + "\n",
        before_a_board: some_lines(rng, &[echo]),
        after_a_board: some_lines(rng, &["{player}", "{n}"]),
        victory: sentence(rng, winner.unwrap()) + "\n" + &farewell,
        tie: sentence(rng, &[]) + "\n" + &farewell,
        gap: rng.choice([" ", "  ", "\t"]).unwrap(),
        fault: None,
    }
}

/// The seeds that are tried: a few, or many in the long sweep.
fn seeds() -> std::ops::Range<u64> {
    let is_a_sweep = env::var_os("EVERY_CASE").is_some();
    if is_a_sweep { 0..300 } else { 0..6 }
}

#[test]
fn the_handouts_game_passes_every_test() {
    assert_eq!(failed(&MAIN_TESTS, &Pretend::right()), "");
    assert_eq!(failed(&GET_MOVE_TESTS, &Pretend::right()), "");
}

#[test]
fn a_right_game_in_random_words_fails_only_the_test_of_the_words() {
    for game in seeds().map(in_random_words) {
        assert_eq!(failed(&MAIN_TESTS, &game), "words", "{game:#?}");
        assert_eq!(failed(&GET_MOVE_TESTS, &game), "words", "{game:#?}");
    }
}

#[test]
fn a_fault_fails_its_own_tests_as_well_in_any_words() {
    for (fault, tests) in [
        (Fault::NoEmptyBoard, "boards"),
        (Fault::NoLastBoard, "boards x o ninth tie names any-names"),
        (Fault::TieBeforeWin, "ninth"),
        (Fault::TieAfterWin, "ninth"),
        (Fault::WinnerIsAlwaysX, "o names"),
        (Fault::MoverIsAlwaysX, "names"),
        (Fault::GoesOnAfterAWin, "boards x o names any-names"),
        (Fault::BadEntryLosesTheTurn, "again complains"),
        (Fault::OneComplaintForBoth, "complains"),
        (Fault::SilentAtABlankEntry, "complains"),
    ] {
        let game = with(|game| game.fault = Some(fault));
        assert_eq!(
            failed(&MAIN_TESTS, &game),
            format!("words {tests}"),
            "{fault:?}"
        );

        let first = tests.split(' ').next().unwrap();
        let (_, test) = MAIN_TESTS.iter().find(|it| it.0 == first).unwrap();
        for mut game in seeds().map(in_random_words) {
            game.fault = Some(fault);
            if fault == Fault::SilentAtABlankEntry {
                // Silence shows only if it is plain where the question stops, as the notes say.
                game.move_question += " ";
                game.before_a_board.clear();
            }
            assert!(test(&game).is_err(), "{game:#?}");
        }
    }
}

#[test]
fn an_ending_must_be_new_and_must_not_name_only_the_loser() {
    for (victory, tie, tests) in [
        ("Sorry {other}, {player} wins!", "It's a draw", ""),
        (
            "{player} wins!\nBad luck, {other}.",
            "Tania and Austin tie",
            "",
        ),
        ("{player}, you lose!", "Tie game!", ""),
        ("{other}, you lose!", "Tie game!", " x o ninth names"),
        ("{other}, you win!", "Tie game!", " x o ninth names"),
        ("Game over", "Game over", " x o ninth tie names"),
        ("{player} wins!", "", " tie"),
        ("{player} wins!", "{player} has won!", " tie"),
        ("{player} wins!\nDraw!", "Draw!", " tie"),
    ] {
        let game = with(|game| (game.victory, game.tie) = (victory.into(), tie.into()));
        let failed = failed(&MAIN_TESTS[..10], &game);
        assert_eq!(failed, format!("words{tests}"), "{victory} or {tie}");
    }
}

#[test]
fn the_note_quotes_only_endings_and_complaints_that_are_not_the_handouts() {
    let note = |game: Pretend| main::has_the_exact_words(&game).unwrap_err().note;
    let praise = "Wonderful move, {player}!\n";
    assert_eq!(note(with(|game| game.greeting.clear())), None);
    assert_eq!(note(with(|game| game.after_a_board = praise.into())), None);
    assert_eq!(note(with(|game| game.before_a_board = praise.into())), None);
    assert_eq!(
        note(with(|it| it.move_question = "Go, {player}:".into())),
        None
    );

    let game = with(|game| {
        game.greeting.clear();
        game.victory = "{player}, you lose!".into();
        game.tie += "Bye";
        game.taken = "That is fine\n".into();
    });
    let expected = [
        r#"In place of "Tania, you win!" it says "Tania, you lose!"."#,
        r#"In place of "Austin, you win!" it says "Austin, you lose!"."#,
        r#"In place of "Tie game!" it says "Tie game! / Bye"."#,
        r#"In place of "There is already a piece in that location" it says "That is fine"."#,
    ];
    assert_eq!(note(game).unwrap(), expected.join(" "));

    let game = with(|game| game.not_a_location = "Invalid move, try again\n".into());
    let expected = format!(r#"In place of {NOT_A_LOCATION:?} it says "Invalid move, try again"."#);
    let failure = get_move::has_the_exact_words(&game).unwrap_err();
    assert_eq!(failure.note.unwrap(), expected);
}

#[test]
fn a_letter_is_pointed_to_only_in_a_line_that_is_near() {
    for (expected, seen, is_pointed_to) in [
        ("Tie game!", "Tie gane!", true),
        ("X - -\nO - -", "X - -\n0 - -", true),
        ("Your name:", "Your name? Now the other player", true),
        ("Tie game!", "Tania, you win!", false),
        ("Tania, you win!", "Tania, enter your move:", false),
    ] {
        let has_a_pointer = compare(expected, seen).contains("first difference");
        assert_eq!(has_a_pointer, is_pointed_to, "{seen}");
    }
}
