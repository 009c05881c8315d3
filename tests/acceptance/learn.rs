//! `tictactoe-main learn`, taken by learners who read the screen.

use std::collections::BTreeSet;

use crate::claims::{Judge, boards_in, squares_in};
use crate::program::{Running, play, program};
use crate::reference::{self, Cells, EMPTY, first_rule, shape, turn};

/// The lessons on the first five rules.
const LESSONS: [&str; 5] = ["win", "block", "fork", "force-fork", "stop-fork"];

/// Someone at a lesson, who checks all that is said.
struct Learner {
    lesson: Running,
    judge: Judge,
    /// All that has been shown.
    seen: String,
    /// The puzzle on show.
    puzzle: Cells,
}

impl Learner {
    /// Starts `learn` with `flags`, and reads as far as the first puzzle.
    fn start(flags: &str) -> Self {
        let lesson = Running::start(&mut program(&format!("learn {flags}")));
        let mut learner = Self {
            lesson,
            judge: Judge::default(),
            seen: String::new(),
            puzzle: EMPTY,
        };
        learner.read("Your move: ");
        learner
    }

    /// Reads as far as `end`, and takes note of any puzzle.
    fn read(&mut self, end: &str) -> String {
        let text = self.lesson.until(end);
        if let Some((_, puzzle)) = text.rsplit_once("\nPuzzle ") {
            self.puzzle = boards_in(puzzle)[0];
            assert!(puzzle.contains(&format!("You are {}.", turn(self.puzzle))));
        }
        assert!(text.lines().all(|line| line.len() <= 79), "{text}");
        self.seen += &text;
        text
    }

    /// The moves that keep the result, and those that do not.
    fn moves(&mut self) -> (Vec<usize>, Vec<usize>) {
        let (cells, best) = (self.puzzle, self.judge.best_result(self.puzzle));
        reference::moves(cells)
            .into_iter()
            .partition(|&index| self.judge.result(cells, index) == best)
    }

    /// Plays the `choice`-th right or wrong move, and checks what is said of it up to `end`.
    fn answer(&mut self, is_right: bool, choice: usize, end: &str) -> String {
        let (cells, (right, wrong)) = (self.puzzle, self.moves());
        let moves = if is_right { right } else { wrong };
        let index = moves[choice % moves.len()];
        self.lesson.enter(&format!("{}\n", index + 1));
        let text = self.read(end);
        let verdict = text.trim_start().split("\n\n").next().unwrap();
        if is_right {
            self.check(cells, &format!("Right: {} ", index + 1), verdict);
        } else {
            let lines: Vec<_> = verdict.lines().collect();
            assert!(
                lines[0].starts_with(&format!("Not quite: {} ", index + 1)),
                "{text}"
            );
            assert!(!lines[0].ends_with("loses.") || self.judge.result(cells, index) < 0);
            self.judge.check_sentence(cells, index, lines[1]);
            let after = reference::play(reference::play(cells, index), squares_in(lines[1])[0]);
            assert_eq!(boards_in(&text)[0], after);
        }
        if let Some(start) = text.find("The answer is ") {
            self.check(
                cells,
                ", which ",
                text[start..].split("\n\n").next().unwrap(),
            );
        }
        text
    }

    /// Checks `text`: a move, its effect after `lead`, then a reason on each line.
    fn check(&mut self, cells: Cells, lead: &str, text: &str) {
        let (index, mut lines) = (squares_in(text)[0], text.lines());
        let effect = lines.next().unwrap().split_once(lead).unwrap().1;
        self.judge
            .check_effect(cells, index, effect.trim_end_matches('.'));
        lines.for_each(|line| self.judge.check_sentence(cells, index, line));
    }

    /// Answers `count` puzzles with one try each, reads as far as `end`, and returns them.
    fn answer_all(
        &mut self,
        count: usize,
        choice: usize,
        is_right: impl Fn(Cells) -> bool,
        end: &str,
    ) -> Vec<Cells> {
        let answer_one = |left| {
            let puzzle = self.puzzle;
            self.answer(
                is_right(puzzle),
                choice,
                if left > 0 { "Your move: " } else { end },
            );
            puzzle
        };
        (0..count).rev().map(answer_one).collect()
    }
}

/// The shapes of the positions after these lists of moves.
fn shapes_after(lists: &[&str]) -> BTreeSet<Cells> {
    lists
        .iter()
        .map(|list| shape(squares_in(list).into_iter().fold(EMPTY, reference::play)))
        .collect()
}

#[test]
fn a_lesson_has_an_example_then_five_puzzles_of_other_shapes_easy_ones_first() {
    for (rule, lesson) in (1..).zip(LESSONS) {
        let mut all = BTreeSet::new();
        for seed in 0..12 {
            let mut learner = Learner::start(&format!("{lesson} --seed {seed}"));
            let (seen, example) = (learner.seen.clone(), boards_in(&learner.seen)[0]);
            let worked = seen
                .split("\n\n")
                .find(|text| text.starts_with("You play "))
                .unwrap();
            learner.check(example, ", which ", worked);

            let puzzles = learner.answer_all(5, seed, |_| true, "You solved all 5.");
            let shapes: BTreeSet<_> = puzzles
                .iter()
                .copied()
                .chain([example])
                .map(shape)
                .collect();
            assert_eq!(shapes.len(), 6);
            let mut wrong_moves = Vec::new();
            for &puzzle in &puzzles {
                learner.puzzle = puzzle;
                wrong_moves.push(learner.moves().1.len());
                assert_eq!(first_rule(puzzle).0, rule);
            }
            assert!(wrong_moves[0] > 0 && wrong_moves.is_sorted());
            all.extend(puzzles);
            assert_eq!(
                learner.lesson.ends().succeeds().shows("Next lesson: ").err,
                ""
            );
        }
        let shapes: BTreeSet<_> = all.iter().copied().map(shape).collect();
        assert!(
            all.len() > shapes.len(),
            "some shape comes more than one way up"
        );
    }
}

#[test]
fn a_miss_gets_another_try_and_a_second_gets_the_answer() {
    for lesson in LESSONS.into_iter().chain(["opening"]) {
        for seed in 0..6 {
            let mut learner = Learner::start(&format!("{lesson} --seed {seed}"));
            let first = learner.puzzle;
            let taken = first.iter().position(|&cell| cell != '-').unwrap() + 1;
            for no_miss in ["zz", &taken.to_string(), "undo", "?", "help"] {
                learner.lesson.enter(&format!("{no_miss}\n"));
                assert!(!learner.read("Your move: ").contains("Not quite"));
            }
            assert!(
                !learner
                    .answer(false, seed, "Your move: ")
                    .contains("The answer is")
            );
            assert_eq!(learner.puzzle, first);
            assert!(
                learner
                    .answer(false, seed + 1, "Your move: ")
                    .contains("The answer is")
            );
            assert_ne!(learner.puzzle, first);
        }
    }
}

#[test]
fn the_whole_course_runs_in_order() {
    let mut learner = Learner::start("--seed 1");
    let puzzles = learner.answer_all(5 * 5 + 3 + 11, 0, |_| true, "Score: 11 of 11\n");
    assert!(
        puzzles[..25]
            .iter()
            .map(|&puzzle| first_rule(puzzle).0)
            .is_sorted()
    );
    let opening: BTreeSet<_> = puzzles[25..28].iter().copied().map(shape).collect();
    assert_eq!(opening, shapes_after(&["1", "2", "5"]));
    assert_eq!(
        learner
            .lesson
            .ends()
            .succeeds()
            .shows("--computer cunning")
            .err,
        ""
    );
}

#[test]
fn the_exam_sets_the_seven_traps_and_the_first_four_rules_and_names_none() {
    for seed in 0..12 {
        let mut learner = Learner::start(&format!("exam --seed {seed}"));
        let is_right = |puzzle| ![2, 4].contains(&first_rule(puzzle).0);
        let puzzles = learner.answer_all(11, seed, is_right, "Score: 9 of 11\n");
        let (tactics, traps): (Vec<_>, Vec<_>) = puzzles
            .into_iter()
            .partition(|&puzzle| first_rule(puzzle).0 < 5);
        let rules: BTreeSet<_> = tactics
            .into_iter()
            .map(|puzzle| first_rule(puzzle).0)
            .collect();
        assert!(rules.into_iter().eq(1..=4));
        let traps: BTreeSet<_> = traps.into_iter().map(shape).collect();
        assert_eq!(
            traps,
            shapes_after(&["1", "2", "5", "156", "159", "254", "519"])
        );
        assert!(!learner.seen.contains("Rule"));
        learner
            .lesson
            .ends()
            .shows("Lessons to repeat: block and force-fork.");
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
    let mut learner = Learner::start("");
    learner.answer_all(5, 0, |_| true, "Your move: ");
    learner.lesson.child.stdin = None;
    learner
        .lesson
        .ends()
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
