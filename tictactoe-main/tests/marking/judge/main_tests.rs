//! The tests of a `main` that plays the classic game.

use super::complaints;
use super::endings::{self, EACH_RESULT};
use super::exact;
use super::game::{Game, PLAYERS, entries_of};
use super::run::{Run, Runner, Verdict};
use crate::marking::cases::{NOT_LOCATIONS, WITH_SPACES};
use crate::marking::failure::Failure;
use crate::marking::report::{compare, excerpt};
use crate::marking::wording::{self, DEFAULT_NAMES};

/// Gives the macro `$make` the name and the function of each test here, after a `$typist` if there is one.
macro_rules! list {
    ($make:ident $(, $typist:expr)?) => {
        $make! { $($typist;)?
            game_has_the_exact_words: main_tests::has_the_exact_words,
            game_shows_each_board: main_tests::shows_each_board,
            game_is_won_by_x: |runner| endings::check(runner, &main_tests::X_WINS),
            game_is_won_by_o: |runner| endings::check(runner, &main_tests::O_WINS),
            game_is_won_on_the_ninth_move: |runner| endings::check(runner, &main_tests::NINTH_MOVE_WINS),
            game_is_tied: |runner| endings::check(runner, &main_tests::TIES),
            game_asks_the_same_player_again: main_tests::asks_the_same_player_again,
            game_says_what_is_wrong: main_tests::says_what_is_wrong,
            game_shows_each_question_in_time: main_tests::shows_each_question_in_time,
            game_names_the_mover_and_the_winner: main_tests::names_the_mover_and_the_winner,
            game_uses_any_names: main_tests::uses_any_names,
            game_fills_in_a_blank_name: main_tests::fills_in_a_blank_name,
            game_ignores_spaces_round_an_entry: main_tests::ignores_spaces_round_an_entry,
            game_fails_at_the_end_of_input: main_tests::fails_at_the_end_of_input,
        }
    };
}
pub(crate) use list;

/// Games that X wins: on each of the eight lines, and then with the seventh move.
pub const X_WINS: [&str; 9] = [
    "14253", "41526", "71829", "12437", "21538", "31629", "12539", "31527", "9871563",
];

/// Games that O wins: on each of the eight lines, and then with the eighth move.
pub const O_WINS: [&str; 9] = [
    "415273", "142576", "172849", "213457", "123548", "132649", "213549", "132547", "73915642",
];

/// For each square, a game that X wins by filling it last. Square 5 fills two lines at once.
pub const NINTH_MOVE_WINS: [&str; 9] = [
    "549736821",
    "193486572",
    "182794653",
    "637258194",
    "317486295",
    "287143596",
    "624385197",
    "695724138",
    "384567219",
];

/// For each square, a game that is tied by filling it last.
pub const TIES: [&str; 9] = [
    "746935821",
    "413678952",
    "859716423",
    "398517624",
    "214873965",
    "237894156",
    "685423917",
    "579136428",
    "156423789",
];

/// Names that could be taken for each other, for a mark or for a square, and long ones.
const OTHER_NAMES: [[&str; 2]; 5] = [
    ["Sam", "Sam"],
    ["O", "X"],
    ["Mary Ann", "zoë"],
    ["Player 2", "5"],
    ["Al", "Alexandra Elizabeth van der Berg"],
];

/// The only test that asks for the handout's words.
///
/// It plays each result and each bad entry. So other words cost one test, and a fault in those costs more.
pub fn has_the_exact_words(runner: &dyn Runner) -> Verdict {
    let each_end = [X_WINS[0], NINTH_MOVE_WINS[0], O_WINS[0], TIES[0]];
    let mut games = Game::of_each(runner, &each_end)?;
    let mut quotes: Vec<_> = games.iter().filter_map(endings::quote).collect();
    quotes.dedup();
    games.push(with_every_bad_entry(runner)?);
    games.push(Game::play(runner, &OTHER_NAMES[0], &entries_of(O_WINS[0]))?);

    let check = |game: &Game| exact::check(&game.run).and_then(|()| game.check_end());
    let all_quotes = || [quotes, complaints::quotes(&|bad| second_turn(runner, bad))].concat();
    let verdict = games.iter().try_for_each(check);
    verdict.map_err(|failure| exact::with_quotes(failure, all_quotes))
}

pub fn shows_each_board(runner: &dyn Runner) -> Verdict {
    let games = Game::of_each(runner, &EACH_RESULT)?;
    games.iter().try_for_each(Game::check_every_board)
}

pub fn asks_the_same_player_again(runner: &dyn Runner) -> Verdict {
    with_every_bad_entry(runner)?.check_play()
}

pub fn says_what_is_wrong(runner: &dyn Runner) -> Verdict {
    complaints::check(&|bad| second_turn(runner, bad))
}

pub fn shows_each_question_in_time(runner: &dyn Runner) -> Verdict {
    exact::check_is_flushed(&with_every_bad_entry(runner)?.run)?;
    // A program that plays no game earns nothing for its questions.
    second_turn(runner, &[]).map(drop)
}

pub fn names_the_mover_and_the_winner(runner: &dyn Runner) -> Verdict {
    let [asks_x, asks_o] = PLAYERS.map(wording::move_question);
    let starts_o = wording::start(PLAYERS[1]);
    let games = Game::of_each(runner, &[X_WINS[0], O_WINS[0]])?;
    for (game, winner) in games.iter().zip(PLAYERS) {
        game.check_end()?;
        for (turn, (index, _)) in game.due_after_moves().into_iter().enumerate() {
            let (mover, said) = (PLAYERS[turn % 2], &game.said[turn]);
            if !said.contains(mover) {
                let finding = format!("It should name {mover}. It showed:{}", excerpt(said));
                return Err(game.run.failure_at(index, &finding));
            }
        }
        if let Some(line) = game.run.undue(&[&asks_x, &asks_o, &starts_o]) {
            return Err(game.run.failure(&format!("{line:?} came out of turn.")));
        }
        if !endings::ending_of(game).concat().contains(winner) {
            return Err(endings::wrong(game, &format!("It should name {winner}.")));
        }
    }
    Ok(())
}

pub fn uses_any_names(runner: &dyn Runner) -> Verdict {
    for moves in [X_WINS[0], O_WINS[0]] {
        let usual = Game::play(runner, &PLAYERS, &entries_of(moves))?;
        usual.check_end()?;
        for names in OTHER_NAMES {
            let game = Game::play(runner, &names, &entries_of(moves))?;
            game.check_end()?;
            let expected = usual.said.concat().replace(PLAYERS[0], names[0]);
            let expected = expected.replace(PLAYERS[1], names[1]);
            // A longer name may bring a longer underline, or less padding, so only the words count.
            check_says(&game, &expected, words_of, "for other names")?;
        }
    }
    Ok(())
}

pub fn fills_in_a_blank_name(runner: &dyn Runner) -> Verdict {
    let entries = entries_of(X_WINS[0]);
    for (typed, meant) in [
        (["", PLAYERS[1]], [DEFAULT_NAMES[0], PLAYERS[1]]),
        ([PLAYERS[0], ""], [PLAYERS[0], DEFAULT_NAMES[1]]),
        (["  ", " "], DEFAULT_NAMES),
    ] {
        let usual = Game::play(runner, &meant, &entries)?;
        let game = Game::play(runner, &typed, &entries)?;
        check_is_the_same(&game, &usual, &format!("for the names {meant:?}"))?;
    }
    Ok(())
}

pub fn ignores_spaces_round_an_entry(runner: &dyn Runner) -> Verdict {
    let entries = [&WITH_SPACES[..], &entries_of("218")].concat();
    let trimmed: Vec<_> = entries.iter().map(|entry| entry.trim()).collect();
    let usual = Game::play(runner, &PLAYERS, &trimmed)?;
    let game = Game::play(runner, &["  Tania  ", "  Austin  "], &entries)?;
    check_is_the_same(&game, &usual, "when no spaces are typed")
}

pub fn fails_at_the_end_of_input(runner: &dyn Runner) -> Verdict {
    let entries = [&PLAYERS[..], &["7", "7", "zz"], &entries_of("4693582")].concat();
    for count in [0, 1, 2, 3, 4, 5, 6, entries.len()] {
        let game = Game::play(runner, &[], &entries[..count])?;
        game.check_moves()?;
        if !game.run.stop.is_a_failing_status() {
            let said = game.said.last().unwrap();
            return Err(game.run.failure_at_the_end_of_input(said));
        }
    }
    Ok(())
}

/// A tied game. Before each move, every taken square is typed, with another bad entry after each.
fn with_every_bad_entry(runner: &dyn Runner) -> Result<Game, Failure> {
    let moves = entries_of(TIES[0]);
    let mut not_locations = NOT_LOCATIONS.into_iter().cycle();
    let mut entries = Vec::new();
    for (turn, &square) in moves.iter().enumerate() {
        entries.push("zz");
        for &taken in &moves[..turn] {
            entries.extend([taken, not_locations.next().unwrap()]);
        }
        entries.push(square);
    }
    Game::play(runner, &PLAYERS, &entries)
}

/// The second turn of a game, in which the `bad` entries are typed before the move.
fn second_turn(runner: &dyn Runner, bad: &[&str]) -> Result<Run, Failure> {
    let entries = [&["1"], bad, &entries_of("4253")].concat();
    let game = Game::play(runner, &PLAYERS, &entries)?;
    game.check_play()?;
    let shown = game.said[1].clone();
    Ok(Run { shown, ..game.run })
}

/// Checks that `game` says just what the `usual` one does. `when` says how that was played.
fn check_is_the_same(game: &Game, usual: &Game, when: &str) -> Verdict {
    usual.check_play()?;
    game.check_play()?;
    check_says(game, &usual.said.concat(), |line| vec![line], when)
}

/// Checks that `game` says what is `expected`, in those `parts` of each line that count.
fn check_says(game: &Game, expected: &str, parts: fn(&str) -> Vec<&str>, when: &str) -> Verdict {
    let said = game.said.concat();
    // The empty line at the end of each shows if the other has more.
    for (expected, seen) in expected.split('\n').zip(said.split('\n')) {
        if parts(expected) != parts(seen) {
            let comparison = compare(expected, seen);
            let finding = format!("It should say what it says {when}. {comparison}");
            return Err(game.run.failure(&finding));
        }
    }
    Ok(())
}

/// The words of `line`, with no spaces or punctuation.
fn words_of(line: &str) -> Vec<&str> {
    let words = line.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect()
}
