//! Whether a game ends by telling its result, in whatever words.

use std::collections::HashSet;

use super::exact;
use super::game::{Game, PLAYERS};
use super::run::{Runner, Verdict};
use super::script::entries_in;
use crate::marking::failure::Failure;
use crate::marking::report::{excerpt, list_of};
use crate::marking::wording;

/// A win for X, a win for O and a tie. They show what a program says for each result.
pub const EACH_RESULT: [&str; 3] = ["14253", "415273", "746935821"];

/// Checks that the game of each of `all_moves` is played to its end, and tells its result.
pub fn check(runner: &dyn Runner, all_moves: &[&str]) -> Verdict {
    let [x_wins, o_wins] = PLAYERS.map(wording::victory);
    let mut in_other_words = Vec::new();
    for game in Game::of_each(runner, all_moves)? {
        game.check_end()?;
        if let Some(ending) = game.run.undue(&[&x_wins, &o_wins, wording::TIE]) {
            return Err(wrong(&game, &format!("{ending:?} was not due.")));
        }
        if ending_of(&game) != [due_ending(&game)] {
            in_other_words.push(game);
        }
    }
    if in_other_words.is_empty() {
        return Ok(());
    }

    let mut samples = Game::of_each(runner, &EACH_RESULT)?;
    samples.retain(|sample| sample.check_end().is_ok());
    for game in &in_other_words {
        check_tells_its_result(game, &samples)?;
    }
    Ok(())
}

/// A sentence that quotes the ending of `game`, if it has one that is not the handout's.
pub fn quote(game: &Game) -> Option<String> {
    game.check_end().ok()?;
    exact::quote(due_ending(game), &ending_of(game))
}

/// The lines after the last board of `game`, less any that also came during the play.
///
/// Digits are not compared, since a line such as "Tania took square 3" is no ending.
pub fn ending_of(game: &Game) -> Vec<&str> {
    let without_digits = |line: &str| line.trim().replace(char::is_numeric, "");
    let (last, during_play) = game.said.split_last().unwrap();
    let during_play = during_play.iter().flat_map(|text| text.lines());
    let during_play: HashSet<_> = during_play.map(without_digits).collect();
    let lines = last.lines().map(str::trim);
    lines
        .filter(|line| !during_play.contains(&without_digits(line)))
        .collect()
}

/// Checks the ending of `game` against those of the same program's `samples`.
fn check_tells_its_result(game: &Game, samples: &[Game]) -> Verdict {
    let ending: HashSet<_> = ending_of(game).into_iter().collect();
    let own = own_lines(game, samples);
    if own.is_empty() && !ending.contains(due_ending(game)) {
        return Err(has_nothing_new(game, samples));
    }

    for other in with_another_result(game, samples) {
        let theirs = own_lines(other, samples);
        if !theirs.is_empty() && theirs.iter().all(|line| ending.contains(line)) {
            return Err(shares_a_line(game, other, theirs[0]));
        }
    }

    let is_named = |name: &&str| own.iter().any(|line| line.contains(name));
    let named: Vec<_> = PLAYERS.into_iter().filter(is_named).collect();
    match named[..] {
        [name] if !due_ending(game).contains(name) => {
            let why = format!("That ending names only {name}, who has not won.");
            Err(wrong(game, &why))
        }
        _ => Ok(()),
    }
}

/// The failure of a `game` whose ending has no line of its own. It names any that one of the `samples` shares.
fn has_nothing_new(game: &Game, samples: &[Game]) -> Failure {
    let ending: HashSet<_> = ending_of(game).into_iter().collect();
    for other in with_another_result(game, samples) {
        if let Some(line) = ending_of(other).into_iter().find(|it| ending.contains(it)) {
            return shares_a_line(game, other, line);
        }
    }
    let why = "It has no line that did not also come during the play.";
    wrong(game, why)
}

/// The failure of a `game` that ends with a `line` which also ends an `other`, whose result differs.
fn shares_a_line(game: &Game, other: &Game, line: &str) -> Failure {
    let typed = list_of(&entries_in(&other.run.script.steps));
    let due = due_ending(other);
    let why = format!(
        "{line:?} ends this game, and also one that should end in {due:?}. That game was: {typed}."
    );
    wrong(game, &why)
}

/// The lines of the ending of `game` that none of the `samples` with another result has.
fn own_lines<'a>(game: &'a Game, samples: &[Game]) -> Vec<&'a str> {
    let mut lines = ending_of(game);
    for other in with_another_result(game, samples) {
        let theirs: HashSet<_> = ending_of(other).into_iter().collect();
        lines.retain(|line| !theirs.contains(line));
    }
    lines
}

/// The `samples` whose result is not that of `game`.
fn with_another_result<'a>(game: &Game, samples: &'a [Game]) -> Vec<&'a Game> {
    let is_another = |other: &&Game| due_ending(other) != due_ending(game);
    samples.iter().filter(is_another).collect()
}

/// The line with which the handout ends `game`.
fn due_ending(game: &Game) -> &str {
    game.run.script.steps.last().unwrap().shown()
}

/// The failure of a `game` whose ending is wrong, for the reason in `why`.
pub fn wrong(game: &Game, why: &str) -> Failure {
    game.run.failure(&format!(
        "Expected this ending:{}After the last board it showed:{}{why}",
        excerpt(due_ending(game)),
        excerpt(game.said.last().unwrap())
    ))
}
