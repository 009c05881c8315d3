//! Hints, nudges and reviews, on every position and every move.

use std::collections::BTreeMap;

use crate::claims::{Judge, blocked_lines, boards_in, squares_in, wins_by_a_fork};
use crate::program::{NAMES, in_process, play};
use crate::reference::{self, Cells, EMPTY, first_rule, other, threats, turn};

/// What the rules are called.
const RULES: [&str; 6] = [
    "win",
    "block",
    "fork",
    "force a fork",
    "stop forks",
    "strongest square",
];

/// Each of the 4,520 unfinished positions, with a list of moves that leads to it.
fn unfinished() -> BTreeMap<Cells, String> {
    let mut found = BTreeMap::new();
    let mut todo = vec![(EMPTY, String::new())];
    while let Some((cells, list)) = todo.pop() {
        let moves = reference::moves(cells);
        if !moves.is_empty() && found.insert(cells, list.clone()).is_none() {
            todo.extend(moves.iter().map(|index| {
                (
                    reference::play(cells, *index),
                    format!("{list}{}", index + 1),
                )
            }));
        }
    }
    assert_eq!(found.len(), 4_520);
    found
}

/// Fails if `text` would not fit 79 columns with a name of 12 characters for each X and O.
fn assert_fits(text: &str) {
    for line in text.lines() {
        assert!(
            line.len() + 11 * line.matches(['X', 'O']).count() <= 79,
            "{line}"
        );
    }
}

#[test]
fn every_hint_is_a_best_move_by_its_rule_and_tells_the_whole_truth() {
    let mut judge = Judge::default();
    for cells in unfinished().into_keys() {
        let out = in_process(&format!("analyze {}", String::from_iter(cells)), "").out;
        let hint = out.split_once("\nHint: play ").unwrap().1;
        let lines: Vec<_> = hint.lines().collect();
        let index = squares_in(hint)[0];
        let rule = first_rule(cells).0;
        assert!(judge.is_advisable(cells, index), "{out}");
        assert_eq!(lines[0].contains("block"), rule == 2, "{out}");
        assert!(lines[1].starts_with(&format!("Rule {rule}: ")), "{out}");
        assert_eq!(
            hint.contains("is lost"),
            judge.best_result(cells) < 0,
            "{out}"
        );
        judge.check_effect(
            cells,
            index,
            lines[0]["5, which ".len()..].trim_end_matches('.'),
        );
        for line in &lines[2..] {
            judge.check_sentence(cells, index, line);
        }
        assert!(lines.len() > 2, "{out}");
        assert_fits(&format!("Hint: play {hint}"));
    }
}

/// What a review must call playing `index`, if it must say anything.
fn slip(judge: &mut Judge, cells: Cells, index: usize) -> Option<&'static str> {
    let wins = threats(cells, turn(cells));
    let dangers = threats(cells, other(turn(cells)));
    match judge.result(cells, index) {
        _ if wins.contains(&index) => None,
        _ if !wins.is_empty() => Some("missed a win"),
        _ if dangers.len() == 1 && dangers != [index] => Some("did not block"),
        result if result == judge.best_result(cells) => None,
        0 if first_rule(cells).0 == 3 => Some("missed a fork"),
        0 if first_rule(cells).0 == 4 => Some("missed a chance to force a fork"),
        0 if turn(cells) == 'X' => Some("that lets O get a tie"),
        0 => Some("that lets X get a tie"),
        _ if turn(cells) == 'X' => Some("that lets O win"),
        _ => Some("that lets X win"),
    }
}

/// Fails unless `note`, which follows the heading, is right about playing `index`.
fn check_note(judge: &mut Judge, cells: Cells, index: usize, note: &str) {
    assert_eq!(boards_in(note)[0], cells, "{note}");
    let lines: Vec<_> = note.split("\n\n").nth(2).unwrap().lines().collect();
    let rule = first_rule(cells).0;
    let is_blocked = [3, 4].contains(&rule) && !blocked_lines(cells, index).is_empty();
    let (sequel, [advice, effect, rule_line, reasons @ ..]) =
        lines.split_at(1 + usize::from(is_blocked))
    else {
        panic!("{note}");
    };
    for line in sequel {
        judge.check_sentence(cells, index, line);
    }
    let better = squares_in(advice)[0];
    assert!(
        judge.is_advisable(cells, better) && better != index,
        "{note}"
    );
    let player = turn(cells);
    assert_eq!(
        *advice,
        format!("A better move for {player} was square {}.", better + 1)
    );
    let effect = effect.strip_prefix("It ");
    judge.check_effect(cells, better, effect.unwrap().trim_end_matches('.'));
    assert_eq!(
        *rule_line,
        format!("Rule {rule}: {}.", RULES[usize::from(rule) - 1])
    );
    assert!(!reasons.is_empty(), "{note}");
    if judge.best_result(cells) < 0 {
        assert!(
            matches!(reasons, [excuse] if excuse.contains("lost anyway")),
            "{note}"
        );
    } else {
        for line in reasons {
            judge.check_sentence(cells, better, line);
        }
    }
}

#[test]
fn every_move_gets_just_the_note_and_the_praise_that_it_earns() {
    let mut judge = Judge::default();
    let mut moves = 0;
    let mut notes = 0;
    for (cells, list) in reference::sweep(unfinished()) {
        for index in reference::moves(cells) {
            let out = in_process(&format!("analyze {list}{}", index + 1), "").out;
            let review = out.split_once("\nReview:\n").unwrap().1;
            let number = list.len() + 1;
            let player = turn(cells);
            let slip = slip(&mut judge, cells, index);
            let note = review
                .split_once(&format!("\nMove {number}: "))
                .map(|(_, note)| note);
            let heading =
                slip.map(|slip| format!("{player} played square {}, and {slip}.", index + 1));
            assert_eq!(
                note.and_then(|note| note.lines().next()),
                heading.as_deref(),
                "{out}"
            );
            if let Some(note) = note {
                check_note(&mut judge, cells, index, note);
            }

            let rule = first_rule(cells).0;
            let could_lose = reference::moves(cells)
                .iter()
                .any(|&index| judge.result(cells, index) < 0);
            let is_praised =
                |deed| review.contains(&format!("Well done, {player}: move {number} {deed}."));
            assert_eq!(
                is_praised("made a fork"),
                rule > 1 && wins_by_a_fork(cells, index),
                "{out}"
            );
            let is_safe = judge.result(cells, index) >= 0;
            assert_eq!(
                is_praised("avoided a trap"),
                rule > 4 && could_lose && is_safe,
                "{out}"
            );
            assert_eq!(
                review.contains("No mistakes"),
                !review.contains("\nMove "),
                "{out}"
            );
            assert_fits(review);
            moves += 1;
            notes += usize::from(note.is_some());
        }
    }
    if reference::tries_every_case() {
        assert_eq!((moves, notes), (16_167, 9_012));
    }
}

#[test]
fn a_fork_is_not_blamed_where_no_move_loses() {
    play("analyze -XO -X- XO-", "")
        .shows("Every move is safe")
        .omits("a fork")
        .omits("forking");
}

#[test]
fn in_a_game_the_coach_uses_names() {
    play(&format!("{NAMES} --moves 1593"), "hint")
        .shows("\nIt makes two ways to win, on squares 4 and 8.\nAustin can block only one.\n");
    let review = "\nMove 4: Austin played square 3, and that lets Tania win.\nThis was the board before that move:\n\n\
                  X - -\n- O -\n- - X\n\n\
                  Tania can then play square 7, which makes a fork.\n\
                  A better move for Austin was square 2.\nIt stops a fork.\nRule 5: stop forks.\n\
                  It keeps Tania from forking on square 3 or 7.\n\
                  It makes a way to win, so Tania must block on square 8.\n\n\
                  Well done, Austin: move 2 avoided a trap.\nWell done, Tania: move 5 made a fork.\n\
                  Well done, Tania: not one mistake.\n\
                  The moves were 1593748.\nNext lesson: tictactoe-main learn stop-fork\n";
    let out = play(&format!("{NAMES} --review --moves 1593748"), "").out;
    assert!(out.ends_with(review), "{out}");
}

#[test]
fn a_nudge_gives_the_rule_and_no_square() {
    let out = play(&format!("{NAMES} --moves 152"), "nudge").out;
    let nudge = out.split("enter your move: ").nth(1).unwrap();
    assert!(
        nudge.starts_with("\nRule 2: block") && squares_in(nudge).len() == 1,
        "{nudge}"
    );
}

#[test]
fn against_the_computer_only_the_person_is_reviewed() {
    play("--p1 Tania --computer --review --moves 1236597", "")
        .shows("Move 3: Tania")
        .omits("Computer played")
        .omits("Well done, Computer");
}

#[test]
fn retry_goes_back_to_a_lone_persons_first_note_or_to_what_decided_the_game() {
    play("--p1 Tania --computer --rematch --moves 1236597", "retry")
        .shows("Back to move 3.\nTania, can you find a better square?")
        .omits("better move")
        .fails("--moves 12\n");
    play(&format!("{NAMES} --rematch --moves 1236597"), "retry").fails("--moves 123\n");
    play(&format!("{NAMES} --moves 1254"), "retry").fails("--moves 1\n");
    play(&format!("{NAMES} --moves 15"), "retry")
        .shows("no mistake to go back to")
        .fails("--moves 15\n");
}

#[test]
fn the_next_lesson_is_the_earliest_of_all_the_mistakes_of_whoever_is_blamed() {
    play("--p1 Tania --computer --review --moves 278593", "")
        .shows("Next lesson: tictactoe-main learn block\n");
    // Tania misses a win, but Austin's last move decides the game, so the lesson is for him.
    play(&format!("{NAMES} --review --moves 1524673"), "")
        .shows("Tania played square 6, and missed a win")
        .shows("Next lesson: tictactoe-main learn block\n");
}

#[test]
fn retry_goes_to_the_first_mistake_whichever_the_next_lesson_is_for() {
    play(
        "--p1 Tania --computer hard --review --rematch --moves 196837",
        "retry",
    )
    .shows("Next lesson: tictactoe-main learn block\n")
    .shows("Back to move 3.");
}

#[test]
fn each_of_200_careless_losses_leads_to_the_lesson_for_the_first_rule_that_was_broken() {
    const LESSONS: [&str; 6] = ["win", "block", "fork", "force-fork", "stop-fork", "opening"];

    let mut judge = Judge::default();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut losses = 0;
    while losses < 200 {
        let mut cells = EMPTY;
        let mut list = String::new();
        let mut rules_broken = Vec::new();
        while let Some(mut index) = rng.choice(reference::moves(cells)) {
            if turn(cells) == 'O' {
                index = first_rule(cells).1[0];
            } else if slip(&mut judge, cells, index).is_some() {
                rules_broken.push(first_rule(cells).0);
            }
            list += &(index + 1).to_string();
            cells = reference::play(cells, index);
        }
        if reference::has_won(cells, 'O') {
            losses += 1;
            let lesson = LESSONS[usize::from(*rules_broken.iter().min().unwrap()) - 1];
            in_process(&format!("--p1 A --computer --review --moves {list}"), "")
                .shows(&format!("Next lesson: tictactoe-main learn {lesson}\n"));
        }
    }
}

#[test]
fn redo_reverses_undo_until_another_move_is_made() {
    play(NAMES, "1 5 9 undo undo redo").fails("--moves 15\n");
    play(NAMES, "1 5 undo 9 redo")
        .shows("nothing to redo")
        .fails("--moves 19\n");
    let flags = "--p1 A --computer easy --seed 1";
    assert_eq!(play(flags, "5 undo redo").err, play(flags, "5").err);
}

#[test]
fn the_score_follows_undo_redo_and_retry_after_a_game() {
    let out = play(
        &format!("{NAMES} --rematch --moves 156248"),
        "undo redo redo retry 8 7 3 9 4 y",
    )
    .out;
    let scores: Vec<_> = out
        .lines()
        .filter_map(|line| line.strip_prefix("Score: "))
        .collect();
    let lost = "Tania 0, Austin 1, ties 0";
    let tied = "Tania 0, Austin 0, ties 1";
    assert_eq!(scores, [lost, lost, tied]);
    play("--dialogue minimal --rematch --moves 156248", "retry").shows("Enter y for");
}
