//! The lessons, as the window shows them.

use tictactoe_module::{Level, Rule};

use super::user::{User, right_move, wrong_move};
use crate::lesson::{Credit, Lesson};
use crate::opponent::Opponent;
use crate::window::controls::{Action, Key, LessonAction, Screen};
use crate::window::paint::Painter;
use crate::window::turtle::figure::Figure;

/// The text that is drawn largest.
fn largest_text(user: &User) -> String {
    let sizes = Painter::default().text_sizes(&user.app).into_iter();
    sizes
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap()
        .0
}

#[test]
fn the_whole_course_can_be_taken_and_leaves_the_game_as_it_was() {
    let mut user = User::at("15", Some(Level::Easy));
    let before = user.types("h").sees("Hint").reads();
    user.types("l");
    for &lesson in Lesson::ALL {
        let result = if lesson == Lesson::Exam {
            "Score: 11 of 11"
        } else {
            "You solved all"
        };
        user.types(" ").finishes_the_lesson(|_| false).sees(result);
        assert!(
            user.app
                .scene()
                .dots
                .iter()
                .all(|dot| dot.1 == Credit::OnYourOwn)
        );
    }
    assert_eq!(user.presses(&[Key::Escape]).reads(), before);
}

#[test]
fn back_and_next_step_through_an_example_with_only_each_moves_lines() {
    let mut user = User::at("", None);
    user.types_slowly("l3 ").types(" ");
    assert!(matches!(
        user.app.animation.in_progress(),
        Some((Figure::Piece(..), _))
    ));
    assert_eq!(user.sees("it is a fork!").markings().lines.len(), 2);
    assert!(
        user.types_slowly("  ")
            .sees("You win at")
            .markings()
            .lines
            .is_empty()
    );
    user.presses(&[Key::Left; 2]).sees("it is a fork!");
    user.presses(&[Key::Right]).sees("only one way");
}

#[test]
fn a_miss_is_played_out_and_a_click_on_the_board_starts_the_second_try() {
    let mut user = User::at("", None);
    let puzzle = user.types("l5").reaches_a_puzzle().unwrap();
    let wrong = wrong_move(puzzle);
    let taken = puzzle.moves().next().unwrap();
    user.clicks(Action::Play(wrong))
        .waits(4_000)
        .sees("wins at");
    assert_eq!(
        (largest_text(&user).as_str(), user.markings().blame),
        ("↺ Not quite", Some(wrong))
    );
    assert!(user.markings().numbers_pieces);
    assert!(matches!(
        user.app.animation.finished().last(),
        Some(Figure::WinningLine(_))
    ));

    user.clicks(Action::Play(taken)).sees("Puzzle 1 of 5");
    let taken = user.app.animation.finished()[1].square().unwrap();
    user.clicks(Action::Play(taken)).sees("already taken");
    user.clicks(Action::Play(wrong))
        .waits(4_000)
        .types(" ")
        .sees("The answer is");
    assert_eq!(user.app.scene().dots[0].1, Credit::Helped);
    user.types(" ").sees("Puzzle 2 of 5");
}

#[test]
fn after_a_fork_the_next_move_is_played_straight_on_the_board() {
    let mut user = User::at("", None);
    let puzzle = user.types("l3").reaches_a_puzzle().unwrap();
    let forked = puzzle.play(right_move(puzzle)).unwrap();
    user.clicks(Action::Play(right_move(puzzle)))
        .sees("Keep going");
    assert_eq!(largest_text(&user), "✔ Right!");
    let blocked = forked.play(right_move(forked)).unwrap();
    user.clicks(Action::Play(right_move(blocked)))
        .sees(" wins.");
    assert_eq!(user.app.scene().dots[0].1, Credit::OnYourOwn);
}

#[test]
fn a_double_click_or_a_double_enter_skips_no_page_and_answers_no_puzzle() {
    let mut user = User::at("", None);
    user.types("ml7  ").sees("There are 11 puzzles");
    let next = Action::Lesson(LessonAction::Next);
    user.clicks(next);
    user.app.click(user.now).unwrap();
    let puzzle = user.sees("Puzzle 1 of 11").reaches_a_puzzle().unwrap();
    user.app.input.focus = Some(Action::Play(right_move(puzzle)));
    user.types("  ")
        .sees("Right!")
        .types(" ")
        .waits(200)
        .types(" ")
        .sees("Puzzle 2 of 11");
    assert_eq!(user.app.input.focus, None);
}

#[test]
fn enter_finishes_a_drawing_before_it_turns_the_page() {
    let mut user = User::at("", None);
    let puzzle = user.types("l2").reaches_a_puzzle().unwrap();
    user.types(&format!("{}  ", wrong_move(puzzle)))
        .sees("Have another try");
}

#[test]
fn the_exam_leads_to_the_lessons_to_repeat_and_to_the_cunning_computer() {
    let mut user = User::at("", None);
    user.types("l7")
        .finishes_the_lesson(|rule| rule == Rule::Fork)
        .sees("Score: 10 of 11");
    let repeats = Lesson::ALL
        .iter()
        .filter(|&&lesson| user.has(Action::Open(Screen::Lesson(lesson))));
    assert!(repeats.eq([&Lesson::On(Rule::Fork)]));
    user.types(" ").sees("Computer plays");
    assert_eq!(
        user.app.series().opponent(),
        Opponent::Computer(Level::Cunning)
    );
}

#[test]
fn the_card_is_under_learn() {
    let mut user = User::at("", None);
    user.types("lr")
        .sees("use the first that fits")
        .sees("6. STRONGEST SQUARE");
    user.presses(&[Key::Escape]).sees("Learn to stop losing");
}
