//! How games are judged, whatever their words. Nothing is built.

use std::env;

use fastrand::Rng;

use crate::judge::run::{Runner, Verdict};
use crate::judge::{endings, get_move_tests, main_tests};
use crate::marking::report::compare;
use crate::marking::wording::{NOT_A_LOCATION, TAKEN};
use crate::pretend::{Fault, Pretend};

/// The name of a test, and that test.
type Test = (&'static str, fn(&dyn Runner) -> Verdict);

/// Makes an array of the tests in a list.
macro_rules! array {
    ($($name:ident: $test:expr,)*) => { [$((stringify!($name), $test)),*] };
}

const MAIN_TESTS: [Test; 14] = main_tests::list!(array);
const GET_MOVE_TESTS: [Test; 11] = get_move_tests::list!(array);

/// What random sentences are made of. Some could pass for squares, or mean the opposite.
const WORDS: &str = "you win lose tie draw not already taken move name game over enter location \
    X O 1 9 - 1-9 (1 - 9) ¡ganaste! Zug 平局 ход 🎉 ... ? : > --- ===";

/// The last word of the name of a `test`, such as `tied`. No two tests of a `main` share that.
fn short_name_of(test: &Test) -> &'static str {
    test.0.rsplit('_').next().unwrap()
}

/// The short names of the `tests` that `game` fails, with spaces between them.
fn failed(tests: &[Test], game: &Pretend) -> String {
    let failed = tests.iter().filter(|(_, test)| test(game).is_err());
    let names: Vec<_> = failed.map(short_name_of).collect();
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
        (Fault::NoEmptyBoard, "board"),
        (Fault::NoLastBoard, "board x o move tied winner names"),
        (Fault::TieBeforeWin, "move"),
        (Fault::TieAfterWin, "move"),
        (Fault::WinnerIsAlwaysX, "o winner"),
        (Fault::MoverIsAlwaysX, "winner"),
        (Fault::GoesOnAfterAWin, "board x o winner names"),
        (Fault::BadEntryLosesTheTurn, "again wrong"),
        (Fault::OneComplaintForBoth, "wrong"),
        (Fault::SilentAt(""), "wrong"),
        (Fault::SilentAt("10"), "wrong"),
        (Fault::LateQuestion, "time"),
    ] {
        let game = with(|game| game.fault = Some(fault));
        assert_eq!(
            failed(&MAIN_TESTS, &game),
            format!("words {tests}"),
            "{fault:?}"
        );

        let first = tests.split(' ').next().unwrap();
        let (_, test) = MAIN_TESTS
            .iter()
            .find(|it| short_name_of(it) == first)
            .unwrap();
        for mut game in seeds().map(in_random_words) {
            game.fault = Some(fault);
            if matches!(fault, Fault::SilentAt(_)) {
                // Silence shows only if it is plain where the question stops, as the notes say.
                game.move_question += " ";
                game.before_a_board.clear();
            }
            assert!(test(&game).is_err(), "{game:#?}");
        }
    }
}

#[test]
fn a_get_move_that_is_late_or_silent_fails_a_test_as_well_as_the_words() {
    for (fault, tests) in [
        (Fault::LateQuestion, "words time"),
        (Fault::SilentAt("10"), "words wrong"),
    ] {
        let game = with(|game| game.fault = Some(fault));
        assert_eq!(failed(&GET_MOVE_TESTS, &game), tests);
    }
}

#[test]
fn a_line_that_ends_two_results_is_named_with_both_games() {
    let game =
        with(|game| (game.victory, game.tie) = ("{player} wins!\nDraw!".into(), "Draw!".into()));
    let words = endings::check(&game, &main_tests::TIES).unwrap_err().words;
    for part in [
        r#"Typed so far: "Tania", "Austin", "7", "4", "6","#,
        r#""Draw!" ends this game, and also one that should end in "Tania, you win!"."#,
        r#"That game was: "Tania", "Austin", "1", "4", "2", "5", "3"."#,
    ] {
        assert!(words.contains(part), "{words}");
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
        ("{other}, you lose!", "Tie game!", " x o move winner"),
        ("{other}, you win!", "Tie game!", " x o move winner"),
        ("Game over", "Game over", " x o move tied winner"),
        ("{player} wins!", "", " tied"),
        ("{player} wins!", "{player} has won!", " tied"),
        ("{player} wins!\nDraw!", "Draw!", " tied"),
    ] {
        let game = with(|game| (game.victory, game.tie) = (victory.into(), tie.into()));
        let failed = failed(&MAIN_TESTS[..10], &game);
        assert_eq!(failed, format!("words{tests}"), "{victory} or {tie}");
    }
}

#[test]
fn the_note_quotes_only_endings_and_complaints_that_are_not_the_handouts() {
    let note = |game: Pretend| {
        main_tests::has_the_exact_words(&game)
            .unwrap_err()
            .notes
            .join(" ")
    };
    let praise = "Wonderful move, {player}!\n";
    assert_eq!(note(with(|game| game.greeting.clear())), "");
    assert_eq!(note(with(|game| game.after_a_board = praise.into())), "");
    assert_eq!(note(with(|game| game.before_a_board = praise.into())), "");
    assert_eq!(
        note(with(|it| it.move_question = "Go, {player}:".into())),
        ""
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
    assert_eq!(note(game), expected.join(" "));

    let game = with(|game| game.not_a_location = "Invalid move, try again\n".into());
    let expected = format!(r#"In place of {NOT_A_LOCATION:?} it says "Invalid move, try again"."#);
    let failure = get_move_tests::has_the_exact_words(&game).unwrap_err();
    assert_eq!(failure.notes, [expected]);
}

#[test]
fn what_was_seen_stops_where_the_listed_entries_do() {
    const ASKS: &str = "Austin, enter your move:";

    let extra_stop = "The first difference is `.` in place of the end of a line.\n";
    let question_mark = "The first difference is `?` in place of `:`.\n";
    for (game, seen) in [
        (
            with(|it| it.taken = format!("{TAKEN}.\n")),
            format!("{TAKEN}.\n{extra_stop}"),
        ),
        (
            with(|it| it.taken = "Taken!\n".into()),
            "Taken!\n".to_owned(),
        ),
        (with(|it| it.taken.clear()), format!("{ASKS}\n")),
        (
            with(|it| it.taken.insert_str(0, "Oops\n")),
            format!("Oops\n    {TAKEN}\n"),
        ),
        (
            with(|it| it.move_question = "{player}, enter your move? ".into()),
            format!("Austin, enter your move?\n{question_mark}"),
        ),
    ] {
        let words = get_move_tests::has_the_exact_words(&game)
            .unwrap_err()
            .words;
        assert!(words.ends_with(&format!("Seen:\n    {seen}")), "{words}");
    }
}

#[test]
fn a_letter_is_pointed_to_only_in_a_line_that_is_near() {
    for (expected, seen, is_pointed_to) in [
        ("Tie game!", "Tie gane!", true),
        ("X - -\nO - -", "X - -\n0 - -", true),
        ("Your name:", "Your name? Now the other player", true),
        ("Tie game", "Tie game.", true),
        ("Tie game!", "Tie game", true),
        ("X - -\nO - -", "X - -", false),
        ("X - -\n", "X - -\nO - -\n", false),
        ("Tie game!", "Tania, you win!", false),
        ("Tania, you win!", "Tania, enter your move:", false),
    ] {
        let has_a_pointer = compare(expected, seen).contains("first difference");
        assert_eq!(has_a_pointer, is_pointed_to, "{seen}");
    }
}
