//! The tests of Part 1's `get_move`.

use tictactoe_module::Board;

use super::complaints;
use super::exact;
use super::game::{PLAYERS, entries_of};
use super::run::{Run, Runner, Verdict};
use super::script::Script;
use crate::marking::cases::{MANY_TRIES, NOT_LOCATIONS, ODD_FOURS, WITH_SPACES, two_taken};
use crate::marking::failure::Failure;
use crate::marking::report::excerpt;

/// Gives the macro `$make` the name and the function of each test here, after a `$typist` if there is one.
macro_rules! list {
    ($make:ident $(, $typist:expr)?) => {
        $make! { $($typist;)?
            get_move_has_the_exact_words: get_move_tests::has_the_exact_words,
            get_move_returns_a_vacant_location: get_move_tests::returns_a_vacant_location,
            get_move_ignores_spaces_round_it: get_move_tests::ignores_spaces_round_it,
            get_move_refuses_a_taken_square: get_move_tests::refuses_a_taken_square,
            get_move_refuses_other_entries: get_move_tests::refuses_other_entries,
            get_move_refuses_an_odd_number_or_reads_it_rightly: get_move_tests::refuses_an_odd_number_or_reads_it_rightly,
            get_move_asks_as_often_as_it_takes: get_move_tests::asks_as_often_as_it_takes,
            get_move_says_what_is_wrong: get_move_tests::says_what_is_wrong,
            get_move_names_the_player: get_move_tests::names_the_player,
            get_move_shows_its_question_in_time: get_move_tests::shows_its_question_in_time,
            get_move_stops_at_the_end_of_input: get_move_tests::stops_at_the_end_of_input,
        }
    };
}
pub(crate) use list;

/// The only test that asks for the handout's words. A fault with a bad entry fails it too.
pub fn has_the_exact_words(runner: &dyn Runner) -> Verdict {
    let run_with = |bad: &[&str]| refuses(runner, two_taken(), bad, "7");
    let check = || {
        // Among these four, each square is taken by each mark.
        for (board, vacant, taken) in nearly_full_boards().into_iter().step_by(5) {
            let entries = [&taken[..], &NOT_LOCATIONS, &[vacant]].concat();
            let run = call(runner, board, &entries)?;
            exact::check(&run)?;
            check_returns(&run, vacant)?;
        }
        refuses_an_odd_number_or_reads_it_rightly(runner)?;
        complaints::check_are_not_indented(&run_with)
    };
    check().map_err(|failure| exact::with_quotes(failure, || complaints::quotes(&run_with)))
}

pub fn returns_a_vacant_location(runner: &dyn Runner) -> Verdict {
    for vacant in entries_of("123456789") {
        check_returns(&call(runner, Board::new(), &[vacant])?, vacant)?;
    }
    for (board, vacant, _) in nearly_full_boards() {
        check_returns(&call(runner, board, &[vacant])?, vacant)?;
    }
    Ok(())
}

pub fn ignores_spaces_round_it(runner: &dyn Runner) -> Verdict {
    for entry in WITH_SPACES {
        check_returns(&call(runner, Board::new(), &[entry])?, entry.trim())?;
    }
    Ok(())
}

pub fn refuses_a_taken_square(runner: &dyn Runner) -> Verdict {
    for (board, vacant, taken) in nearly_full_boards() {
        refuses(runner, board, &taken, vacant)?;
    }
    check_listens(runner)
}

pub fn refuses_other_entries(runner: &dyn Runner) -> Verdict {
    for entry in NOT_LOCATIONS {
        refuses(runner, Board::new(), &[entry], "7")?;
    }
    check_listens(runner)
}

pub fn refuses_an_odd_number_or_reads_it_rightly(runner: &dyn Runner) -> Verdict {
    for entry in ODD_FOURS {
        if !returns(&call(runner, Board::new(), &[entry, "7"])?, "4") {
            refuses(runner, Board::new(), &[entry], "7")?;
        }
        refuses(runner, "---/X--/---".parse().unwrap(), &[entry], "7")?;
    }
    check_listens(runner)
}

pub fn asks_as_often_as_it_takes(runner: &dyn Runner) -> Verdict {
    for pair in [["5", "zz"], ["zz", "5"], ["5", "5"], ["zz", "zz"]] {
        refuses(runner, two_taken(), &pair.repeat(MANY_TRIES / 2), "2")?;
    }
    check_listens(runner)
}

pub fn says_what_is_wrong(runner: &dyn Runner) -> Verdict {
    complaints::check(&|bad| refuses(runner, two_taken(), bad, "7"))?;
    check_listens(runner)
}

pub fn names_the_player(runner: &dyn Runner) -> Verdict {
    check_listens(runner)?;
    for player in PLAYERS {
        let run = runner.run(Script::get_move(two_taken(), player, &["2"]))?;
        if !run.shown.contains(player) {
            let shown = excerpt(&run.shown);
            return Err(run.failure(&format!("It should name {player}. It showed:{shown}")));
        }
    }
    Ok(())
}

pub fn shows_its_question_in_time(runner: &dyn Runner) -> Verdict {
    exact::check_is_flushed(&call(runner, two_taken(), &["5", "zz", "2"])?)?;
    check_listens(runner)
}

/// It may end the program itself, or return something that tells `main` to.
pub fn stops_at_the_end_of_input(runner: &dyn Runner) -> Verdict {
    for entries in [&[][..], &["5"], &["zz"]] {
        let run = call(runner, two_taken(), entries)?;
        let has_a_move = entries_of("123456789").iter().any(|it| returns(&run, it));
        let leaves_it_to_main = run.returned().is_some() && !has_a_move;
        if !run.stop.is_a_failing_status() && !leaves_it_to_main {
            return Err(run.failure_at_the_end_of_input(&run.shown));
        }
    }
    check_listens(runner)
}

/// Each board that is full of one mark but for one square, with its vacant location and its taken ones.
fn nearly_full_boards() -> Vec<(Board, &'static str, Vec<&'static str>)> {
    let mut boards = Vec::new();
    for index in 0..9 {
        let mut taken = entries_of("123456789");
        let vacant = taken.remove(index);
        for mut squares in [["X"; 9], ["O"; 9]] {
            squares[index] = "";
            boards.push((squares.try_into().unwrap(), vacant, taken.clone()));
        }
    }
    boards
}

/// Calls `get_move` for Austin on `board`, and types `entries`.
fn call(runner: &dyn Runner, board: Board, entries: &[&str]) -> Result<Run, Failure> {
    runner.run(Script::get_move(board, PLAYERS[1], entries))
}

/// Checks that typing the `bad` entries before the `good` one does not change what is returned.
fn refuses(runner: &dyn Runner, board: Board, bad: &[&str], good: &str) -> Result<Run, Failure> {
    let run = call(runner, board, &[bad, &[good]].concat())?;
    if let Err(failure) = check_returns(&run, good) {
        // If it gives the same wrong value with no bad entry, that is another test's concern.
        if run.returned().is_none() || run.returned() != call(runner, board, &[good])?.returned() {
            return Err(failure);
        }
    }
    Ok(run)
}

/// Checks that two good entries give two results, since ignoring what is typed earns nothing.
fn check_listens(runner: &dyn Runner) -> Verdict {
    let one = call(runner, two_taken(), &["2"])?;
    let other = call(runner, two_taken(), &["3"])?;
    match (one.returned(), other.returned()) {
        (Some(one), Some(other)) if one != other => Ok(()),
        _ => check_returns(&one, "2").and(check_returns(&other, "3")),
    }
}

/// Whether the call in `run` returned `location`.
fn returns(run: &Run, location: &str) -> bool {
    run.returned() == Some(&format!("{location:?}"))
}

/// Checks that the call in `run` returned `location`.
fn check_returns(run: &Run, location: &str) -> Verdict {
    if returns(run, location) {
        return Ok(());
    }
    let (shown, stop) = (excerpt(&run.shown), &run.stop);
    let finding = format!("It should return {location:?}. It showed:{shown}{stop}");
    Err(run.failure(&finding))
}
