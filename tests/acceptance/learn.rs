//! `tictactoe-main learn`, taken by pupils who read the screen.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::claims::{Judge, blocked_lines, boards_in, check_step, check_taking, squares_in};
use crate::program::play;
use crate::pupil::{Taken, Turn, take};
use crate::reference::{
    self, Cells, EMPTY, by_the_card, first_rule, forks, has_won, other, shape, threats, turn,
};

/// The lessons on the six rules, with how many puzzles each has and how many must beat the habit.
const LESSONS: [(&str, usize, usize); 6] = [
    ("win", 3, 0),
    ("block", 3, 0),
    ("fork", 4, 3),
    ("force-fork", 3, 2),
    ("stop-fork", 5, 2),
    ("opening", 3, 0),
];

/// The moves that lead to the seven traps.
const TRAPS: [&str; 7] = ["1", "2", "5", "156", "159", "254", "519"];

/// The seeds to try: `many` in a full sweep, and otherwise a quarter as many.
fn seeds(many: u64) -> std::ops::Range<u64> {
    0..if reference::tries_every_case() {
        many
    } else {
        many / 4
    }
}

/// Any one of `moves`, as it is typed.
fn any_of(moves: &[usize], rng: &mut Rng) -> String {
    (rng.choice(moves).unwrap() + 1).to_string()
}

/// The moves of someone who has learned nothing: win, block, then the strongest square.
fn habit(cells: Cells) -> Vec<usize> {
    match first_rule(cells) {
        (1 | 2, moves) => moves,
        _ => reference::strongest(&reference::moves(cells)),
    }
}

/// The moves that keep the best result, and those that do not.
fn right_and_wrong(judge: &mut Judge, cells: Cells) -> (Vec<usize>, Vec<usize>) {
    let best = judge.best_result(cells);
    reference::moves(cells)
        .into_iter()
        .partition(|&index| judge.result(cells, index) == best)
}

/// Whether every move of the habit is wrong.
fn beats_habit(judge: &mut Judge, cells: Cells) -> bool {
    let wrong = right_and_wrong(judge, cells).1;
    habit(cells).iter().all(|index| wrong.contains(index))
}

/// Whether every way to force a fork lets the block make a threat.
fn is_hard(cells: Cells) -> bool {
    first_rule(cells).1.into_iter().all(|index| {
        let after = reference::play(cells, index);
        let blocked = reference::play(after, threats(after, turn(cells))[0]);
        !threats(blocked, turn(after)).is_empty()
    })
}

/// Whether the player who is waiting could fork on more than one square.
fn has_several_forks(cells: Cells) -> bool {
    forks(cells, other(turn(cells))).len() > 1
}

/// The lesson as it goes for someone who plays any move that the card allows.
fn by_the_rules(lesson: &str, seed: u64) -> Taken {
    let mut rng = Rng::with_seed(seed);
    take(&format!("{lesson} --seed {seed}"), |cells, _| {
        any_of(&by_the_card(cells), &mut rng)
    })
}

/// The shapes of the positions after these lists of moves.
fn shapes_after(lists: &[&str]) -> BTreeSet<Cells> {
    let after = |list: &&str| squares_in(list).into_iter().fold(EMPTY, reference::play);
    lists.iter().map(after).map(shape).collect()
}

/// Checks the moves that `paragraphs` play out from `cells`, a sentence and then a board for each.
/// Returns the last board.
fn check_play_out(mut cells: Cells, learner: char, paragraphs: &[&str]) -> Cells {
    let is_a_move = |pair: &&[&str]| {
        ["You ", "X ", "O "]
            .iter()
            .any(|who| pair[0].starts_with(who))
            && boards_in(pair[1]).len() == 1
    };
    for pair in paragraphs.chunks_exact(2).take_while(is_a_move) {
        let shown = boards_in(pair[1])[0];
        if pair[0].contains(" take") {
            check_taking(cells, shown, pair[0]);
        } else {
            assert_eq!(check_step(cells, learner, pair[0]), shown);
        }
        cells = shown;
    }
    cells
}

/// Checks `text`: a move, its effect after `lead`, then a reason on each line.
fn check_advice(judge: &mut Judge, cells: Cells, lead: &str, text: &str) {
    let index = squares_in(text)[0];
    let mut lines = text.lines();
    let effect = lines.next().unwrap().split_once(lead).unwrap().1;
    judge.check_effect(cells, index, effect.trim_end_matches('.'));
    let allowed = by_the_card(cells);
    if !allowed.contains(&index) {
        let lead = format!(
            "Your move works. Rule {} picks square ",
            first_rule(cells).0
        );
        let pick = lines.next().unwrap().strip_prefix(&lead).unwrap();
        let picked = squares_in(pick)[0];
        assert!(pick.ends_with(", and that works too."), "{text}");
        assert!(allowed.contains(&picked), "{text}");
        assert!(right_and_wrong(judge, cells).0.contains(&picked), "{text}");
    }
    for line in lines {
        if line.starts_with(&format!("{} blocks", other(turn(cells)))) {
            check_step(reference::play(cells, index), turn(cells), line);
        } else {
            judge.check_sentence(cells, index, line);
        }
    }
}

/// Checks the reply to a wrong move: its words, and that it is played out until the harm shows.
fn check_miss(judge: &mut Judge, cells: Cells, index: usize, paragraphs: &[&str]) {
    let player = turn(cells);
    let result = judge.result(cells, index);
    let after = reference::play(cells, index);
    let slip = match first_rule(cells).0 {
        1 => "misses your way to win".to_owned(),
        2 => "does not block".to_owned(),
        _ if result < 0 => format!("lets {} win", other(player)),
        3 => "does not make a fork".to_owned(),
        4 => "does not force a fork".to_owned(),
        _ => format!("lets {} get a tie", other(player)),
    };
    let lines: Vec<_> = paragraphs[0].lines().collect();
    assert_eq!(lines[0], format!("Not quite: square {} {slip}.", index + 1));
    let is_blocked =
        [3, 4].contains(&first_rule(cells).0) && !blocked_lines(cells, index).is_empty();
    assert_eq!(lines.len(), 1 + usize::from(is_blocked));
    lines[1..]
        .iter()
        .for_each(|line| judge.check_sentence(cells, index, line));
    assert_eq!(boards_in(paragraphs[1]), [after]);
    let last = check_play_out(after, player, &paragraphs[2..]);
    assert_eq!(has_won(last, other(player)), result < 0);
    let foretells_a_tie = paragraphs
        .iter()
        .any(|text| text.starts_with("Now it will be a tie"));
    assert_eq!(foretells_a_tie, !reference::moves(last).is_empty());
    assert!(reference::moves(last).is_empty() || judge.best_result(last) == 0 && last != after);
}

/// Checks all that is said of one answer.
fn check_reply(
    judge: &mut Judge,
    Turn {
        board,
        answer,
        reply,
        ..
    }: &Turn,
) {
    let cells = *board;
    let index = squares_in(answer)[0];
    let paragraphs: Vec<_> = reply.trim_start().split("\n\n").collect();
    if right_and_wrong(judge, cells).0.contains(&index) {
        return check_advice(
            judge,
            cells,
            &format!("Right: square {answer} "),
            paragraphs[0],
        );
    }
    check_miss(judge, cells, index, &paragraphs);
    if let Some(place) = paragraphs
        .iter()
        .position(|text| text.starts_with("The answer is "))
    {
        check_advice(judge, cells, ", which ", paragraphs[place]);
        check_play_out(
            boards_in(paragraphs[place + 1])[0],
            turn(cells),
            &paragraphs[place + 2..],
        );
    }
}

#[test]
fn whoever_keeps_to_the_rules_solves_all_of_the_puzzles_that_the_course_promises() {
    let mut judge = Judge::default();
    for (rule, (lesson, count, beating)) in (1..).zip(LESSONS) {
        let mut all = BTreeSet::new();
        for seed in 0..25 {
            let taken = by_the_rules(lesson, seed);
            assert!(taken.text().contains(&format!(
                "You solved all {count}. Well done!\n\nNext lesson: "
            )));
            let puzzles = taken.puzzles();
            let shapes: BTreeSet<_> = puzzles.iter().copied().map(shape).collect();
            assert_eq!(shapes.len(), count);
            assert!(puzzles.iter().all(|&puzzle| first_rule(puzzle).0 == rule));
            assert!(
                puzzles
                    .iter()
                    .filter(|&&puzzle| beats_habit(&mut judge, puzzle))
                    .count()
                    >= beating
            );
            match rule {
                4 => assert!(
                    puzzles.iter().copied().map(is_hard).is_sorted() && !is_hard(puzzles[0])
                ),
                5 => {
                    assert!(shapes.is_superset(&shapes_after(&TRAPS[3..])));
                    assert!(puzzles.iter().copied().map(has_several_forks).is_sorted());
                }
                6 => assert_eq!(shapes, shapes_after(&TRAPS[..3])),
                _ => {}
            }
            let wins = taken
                .turns
                .iter()
                .filter(|turn| turn.reply.contains(" wins.\n"))
                .count();
            assert_eq!(wins, if [1, 3, 4].contains(&rule) { count } else { 0 });
            all.extend(puzzles);
        }
        let shapes: BTreeSet<_> = all.iter().copied().map(shape).collect();
        assert!(
            all.len() > shapes.len(),
            "some shape comes more than one way up"
        );
    }
}

#[test]
fn whoever_keeps_to_the_habit_never_solves_all_of_a_lesson_on_forks() {
    for (lesson, ..) in &LESSONS[2..5] {
        for seed in seeds(25) {
            let mut rng = Rng::with_seed(seed);
            let taken = take(&format!("{lesson} --seed {seed}"), |cells, _| {
                any_of(&habit(cells), &mut rng)
            });
            assert!(
                !taken.text().contains("solved all")
                    && taken.text().contains("on your own. It gets easier")
            );
        }
    }
}

#[test]
fn all_that_is_said_of_random_answers_is_true() {
    let mut judge = Judge::default();
    for seed in seeds(20) {
        let mut rng = Rng::with_seed(seed);
        let taken = take(&format!("--seed {seed}"), |cells, _| {
            any_of(&reference::moves(cells), &mut rng)
        });
        taken
            .turns
            .iter()
            .for_each(|turn| check_reply(&mut judge, turn));
        for stumble in [
            "no way to win",
            "slip",
            "in a row",
            "best play",
            " loses",
            "no fork.",
            "else corner",
        ] {
            assert!(!taken.text().contains(stumble), "{stumble}");
        }
    }
}

#[test]
fn each_example_is_played_out_and_those_on_forks_beat_the_habit() {
    let endings = LESSONS.map(|(lesson, _, beating)| {
        let out = by_the_rules(lesson, 1).text();
        let paragraphs: Vec<_> = out.split("\n\n").collect();
        let starts = (0..paragraphs.len())
            .filter(|&place| paragraphs[place].to_lowercase().contains("watch "));
        let endings = starts.map(|place| {
            let start = boards_in(paragraphs[place + 1])[0];
            // The example of one fork square is kept as simple as it can be.
            let is_first_half_of_5 = lesson == "stop-fork" && !has_several_forks(start);
            assert!(
                beating == 0 || is_first_half_of_5 || beats_habit(&mut Judge::default(), start)
            );
            if let Some((_, squares)) = paragraphs[place].split_once(" could fork on ") {
                assert_eq!(squares_in(squares), forks(start, other(turn(start))));
            }
            // Nobody is "you" in a trap, which is only watched.
            let is_a_trap = paragraphs[place].contains("trap");
            let learner = if is_a_trap { '-' } else { turn(start) };
            let last = check_play_out(start, learner, &paragraphs[place + 2..]);
            match (
                has_won(last, turn(start)),
                has_won(last, other(turn(start))),
            ) {
                (true, _) => "won",
                (_, true) => "lost",
                _ if reference::moves(last).is_empty() => "tied",
                _ => "cut short",
            }
        });
        endings.collect::<Vec<_>>().join(", ")
    });
    assert_eq!(
        endings,
        [
            "won",
            "cut short",
            "won",
            "won, won",
            "cut short, lost, tied",
            "cut short"
        ]
    );
}

#[test]
fn the_harder_example_comes_just_before_the_first_puzzle_that_needs_it() {
    for seed in seeds(12) {
        for (lesson, words, needs_it) in [
            (
                "force-fork",
                "This time, watch",
                is_hard as fn(Cells) -> bool,
            ),
            ("stop-fork", "This is a trap!", has_several_forks),
        ] {
            let taken = by_the_rules(lesson, seed);
            let first_hard = taken.puzzles().into_iter().find(|&puzzle| needs_it(puzzle));
            let place = taken
                .turns
                .iter()
                .position(|turn| Some(turn.board) == first_hard)
                .unwrap();
            let (_, example) = taken.turns[place - 1].reply.split_once(words).unwrap();
            assert!(needs_it(boards_in(example)[0]));
            assert_eq!(taken.text().matches(words).count(), 1);
        }
    }
}

#[test]
fn the_first_two_lessons_never_speak_of_forks() {
    for lesson in ["win", "block"] {
        for seed in seeds(100) {
            let mut rng = Rng::with_seed(seed);
            let taken = take(&format!("{lesson} --seed {seed}"), |cells, _| {
                let square = any_of(&reference::moves(cells), &mut rng);
                if rng.u8(..4) == 0 {
                    "hint".to_owned()
                } else {
                    square
                }
            });
            let text = taken.text();
            let (said, _) = text.split_once("Next lesson:").unwrap();
            assert!(!said.contains("fork"), "{said}");
        }
    }
}

#[test]
fn rule_5_has_at_most_40_words() {
    let card = play("learn rules", "").out;
    let (_, rest) = card.split_once("5. STOP FORKS").unwrap();
    let (rule, _) = rest.split_once("6. ").unwrap();
    assert!(rule.split_whitespace().count() <= 40);
}

#[test]
fn a_miss_or_a_hint_brings_the_puzzle_back_once_and_a_nudge_or_a_typo_does_not() {
    let mut judge = Judge::default();
    for (lesson, count, _) in LESSONS {
        for (first, costs) in [
            ("miss", true),
            ("hint", true),
            ("nudge", false),
            ("zz", false),
            ("taken", false),
            ("undo", false),
            ("help", false),
        ] {
            for is_earned_back in [true, false] {
                let mut asked = BTreeSet::new();
                let taken = take(&format!("{lesson} --seed 1"), |cells, heading| {
                    let is_back = heading.contains("is back");
                    let slips =
                        (asked.is_empty() || is_back && !is_earned_back) && asked.insert(is_back);
                    let index = match first {
                        _ if !slips => first_rule(cells).1[0],
                        "miss" => right_and_wrong(&mut judge, cells).1[0],
                        "taken" => cells.iter().position(|&cell| cell != '-').unwrap(),
                        command => return command.to_owned(),
                    };
                    (index + 1).to_string()
                });
                let start = taken.turns[0].board;
                assert_eq!(taken.turns[1].board, start);
                let back = taken
                    .turns
                    .iter()
                    .find(|turn| turn.heading.contains("is back"));
                assert_eq!(
                    back.map(|turn| shape(turn.board)),
                    costs.then(|| shape(start))
                );
                let is_lone_centre = shapes_after(&["5"]).contains(&start);
                assert!(back.is_none_or(|turn| turn.board != start || is_lone_centre));
                let result = if costs && !is_earned_back {
                    format!("{} of {count} on", count - 1)
                } else {
                    format!("all {count}.")
                };
                assert!(
                    taken.text().contains(&format!("You solved {result}")),
                    "{lesson} {first}"
                );
            }
        }
    }
}

#[test]
fn a_miss_gets_another_try_and_a_second_gets_the_answer() {
    let mut judge = Judge::default();
    for (lesson, count, _) in LESSONS {
        let taken = take(&format!("{lesson} --seed 2"), |cells, _| {
            (right_and_wrong(&mut judge, cells).1[0] + 1).to_string()
        });
        assert_eq!(taken.turns.len(), 4 * count);
        for tries in taken.turns.chunks(2) {
            assert!(
                tries[0].reply.contains("Have another try.")
                    && !tries[0].reply.contains("The answer")
            );
            assert!(tries[1].board == tries[0].board && tries[1].reply.contains("The answer is"));
        }
    }
}

#[test]
fn a_faultless_course_runs_in_order_and_has_at_most_2000_words() {
    for seed in seeds(12) {
        let taken = by_the_rules("", seed);
        let text = taken.text();
        let puzzles = taken.puzzles();
        assert_eq!(puzzles.len(), 32);
        assert!(
            puzzles[..21]
                .iter()
                .map(|&puzzle| first_rule(puzzle).0)
                .is_sorted()
        );
        assert!(text.ends_with("--computer cunning\n") && text.contains("\nScore: 11 of 11\n"));
        assert!(
            text.find("The six rules") < text.find("the exam") && !text.contains("Press Enter")
        );
        let words = text.split_whitespace().count() - 9 * boards_in(&text).len();
        assert!(words <= 2_000, "{words}");
    }
}

#[test]
fn the_exam_sets_the_seven_traps_and_the_first_four_rules_with_one_move_for_each() {
    let mut judge = Judge::default();
    for seed in seeds(12) {
        let taken = take(&format!("exam --seed {seed}"), |cells, _| {
            let (right, wrong) = right_and_wrong(&mut judge, cells);
            (if [2, 4].contains(&first_rule(cells).0) {
                wrong[0]
            } else {
                right[0]
            } + 1)
                .to_string()
        });
        let mut puzzles: Vec<_> = taken.turns.iter().map(|turn| turn.board).collect();
        puzzles.sort_by_key(|&puzzle| first_rule(puzzle).0);
        let (tactics, traps) = puzzles.split_at(4);
        assert!(tactics.iter().map(|&puzzle| first_rule(puzzle).0).eq(1..=4) && traps.len() == 7);
        assert!(
            tactics[2..]
                .iter()
                .all(|&puzzle| beats_habit(&mut judge, puzzle))
        );
        assert_eq!(
            traps.iter().copied().map(shape).collect::<BTreeSet<_>>(),
            shapes_after(&TRAPS)
        );
        let text = taken.text();
        assert!(
            text.contains("\nScore: 9 of 11\n")
                && text.contains("another try: tictactoe-main learn exam")
                && text.contains("Lessons to repeat: block and force-fork.")
        );
    }
}

#[test]
fn help_comes_in_a_lesson_but_not_in_the_exam() {
    let run = play("learn fork", "nudge hint quit");
    assert_eq!(
        run.shows("Hint: play ").out.matches("\nRule 3: ").count(),
        3
    );
    play("learn exam", "nudge hint quit")
        .shows("no hints in the exam")
        .omits("Rule")
        .omits("Hint");
}

#[test]
fn stopping_early_says_how_to_go_on() {
    assert_eq!(
        play("learn fork --numpad --style words", "q")
            .succeeds()
            .shows("Top row: 7, 8, 9")
            .err,
        "To go on, use tictactoe-main learn fork --style words --numpad\n"
    );
    let answers: Vec<_> = by_the_rules("win", 1)
        .turns
        .into_iter()
        .map(|turn| turn.answer)
        .collect();
    play("learn --seed 1", &answers.join(" "))
        .fails("the input ended")
        .fails("learn block");
}

#[test]
fn a_seed_repeats_the_puzzles_and_other_game_flags_are_refused() {
    assert_eq!(
        play("learn exam --seed 4", ""),
        play("--seed 4 learn exam", "")
    );
    play("learn --color always", "").shows("\u{1b}[");
    play("learn forks", "").is_refused("force-fork, stop-fork, opening, exam");
    play("--computer learn", "").is_refused("'--computer [<LEVEL>]' cannot be used with 'learn'");
}
