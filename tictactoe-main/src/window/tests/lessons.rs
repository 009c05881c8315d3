//! The lessons, as the window shows them.

use tictactoe_module::{Level, Line, Mark, Rule, Square};

use super::user::{User, right_move, wrong_move};
use crate::lesson::{Credit, Lesson};
use crate::opponent::Opponent;
use crate::window::controls::{Action, Key, LessonAction, Screen};
use crate::window::paint::Painter;
use crate::window::turtle::figure::Figure;

/// The text that is drawn largest.
fn largest_text(user: &User) -> String {
    let sizes = Painter::default().text_sizes(&user.app.scene()).into_iter();
    sizes
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap()
        .0
}

/// The buttons that step through a lesson.
const BACK: Action = Action::Lesson(LessonAction::Back);
const NEXT: Action = Action::Lesson(LessonAction::Next);
const TRY_AGAIN: Action = Action::Lesson(LessonAction::TryAgain);

/// What is said under the board.
fn caption(user: &User) -> String {
    user.app.scene().texts.pop().unwrap().words
}

#[test]
fn a_faultless_course_takes_108_clicks_and_ends_in_a_game_against_cunning() {
    let mut user = User::at("15", Some(Level::Easy));
    user.clicks(Action::Open(Screen::Lessons)).waits(600);
    user.clicks(Action::Open(Screen::NextLesson(Lesson::ALL[0])));
    for &lesson in Lesson::ALL {
        user.finishes_the_lesson(|_| false);
        assert!(
            user.app
                .scene()
                .dots
                .iter()
                .all(|dot| dot.1 == Credit::OnYourOwn)
        );
        if let Some(next) = lesson.next() {
            user.sees("You earned a star!")
                .clicks(Action::Open(Screen::Lesson(next)));
        }
    }
    assert!(matches!(
        user.app.animation.in_progress(),
        Some((Figure::Celebration, _))
    ));
    assert_eq!(user.sees("all seven stars").clicked, 108);
    assert_eq!(user.moves(), "15");
    assert!(user.types("l").has(Action::Challenge));
    user.clicks(Action::Challenge).sees("Computer plays");
    assert_eq!(
        user.app.series().opponent(),
        Opponent::Computer(Level::Cunning)
    );
}

#[test]
fn each_lesson_opens_on_its_rule_beside_a_board_that_is_ready_for_a_move() {
    for rule in Rule::ALL {
        let mut user = User::alone();
        user.types(&format!("l{}", rule.number()))
            .sees(&format!("Rule {}: ", rule.number()));
        let markings = user.markings();
        assert!(!markings.lines.is_empty() && user.has(Action::Play(markings.hint.unwrap())));
    }
    let mut user = User::alone();
    user.types("l7")
        .sees("Get all 11 right to earn the star")
        .sees("Puzzle 1 of 11");
}

#[test]
fn in_an_example_the_child_clicks_the_star_and_the_turtle_answers() {
    let mut user = User::alone();
    let pieces = user.types("l3").waits(600).app.animation.pieces_drawn();
    let star = user.markings().hint.unwrap();
    let other = Square::ALL
        .into_iter()
        .find(|&square| square != star)
        .unwrap();
    user.clicks(Action::Play(other))
        .sees("Not that one")
        .sees("Rule 3");
    assert_eq!(
        user.types(" ").waits(600).app.animation.pieces_drawn(),
        pieces
    );

    user.clicks(Action::Play(star));
    assert!(!caption(&user).contains("blocks"));
    user.sees("it is a fork!").sees("only one way");
    assert_eq!(user.app.animation.pieces_drawn(), pieces + 2);
    assert_eq!(user.markings().lines.len(), 2);

    let star = user.markings().hint.unwrap();
    assert!(
        user.clicks(Action::Play(star))
            .sees("You win on")
            .markings()
            .lines
            .is_empty()
    );
    user.clicks(BACK)
        .sees("it is a fork!")
        .clicks(BACK)
        .sees("Rule 3");
}

#[test]
fn the_block_example_marks_the_line_that_is_blocked() {
    let mut user = User::alone();
    user.types_slowly("l23").sees("You block on square 3.");
    assert_eq!(user.markings().lines, [(Mark::X, Line::TopRow)]);
}

#[test]
fn lesson_5_shows_one_fork_square_and_later_those_of_opposite_corners() {
    let mut user = User::alone();
    let markings = user.types_slowly("l5").markings();
    assert_eq!(markings.forks, [(Mark::X, markings.hint.unwrap())]);
    while !user.reads().contains("This is a trap") {
        let puzzle = user.reaches_a_puzzle().unwrap();
        user.clicks(Action::Play(right_move(puzzle)))
            .waits(1_000)
            .clicks(NEXT)
            .waits(600);
    }
    assert_eq!(user.markings().forks.len(), 2);
}

#[test]
fn lesson_6_names_the_centre_the_corners_and_the_edges() {
    let mut user = User::alone();
    assert!(user.types_slowly("l6").markings().names_squares);
    user.types("5")
        .sees("four lines")
        .sees("three lines")
        .sees("two lines");
}

#[test]
fn a_miss_goes_one_move_and_one_sentence_at_a_time_with_try_again_at_each() {
    let mut user = User::alone();
    let puzzle = user.types("l5").reaches_a_puzzle().unwrap();
    let wrong = wrong_move(puzzle);
    let mut pieces = user.app.animation.pieces_drawn();
    user.clicks(Action::Play(wrong));
    loop {
        pieces += 1;
        assert_eq!(user.waits(4_000).app.animation.pieces_drawn(), pieces);
        assert_eq!(caption(&user).matches(['.', '!']).count(), 1);
        assert_eq!(largest_text(&user), "↺ Not quite");
        assert!(user.has(TRY_AGAIN) && user.markings().blame == Some(wrong));
        if user.way_on() != Some(NEXT) {
            break;
        }
        user.clicks(NEXT);
    }
    user.sees("wins on").clicks(BACK).sees("only one way");
    user.clicks(Action::Play(wrong)).sees("Puzzle 1 of 5");
    let taken = user.app.animation.finished()[1].square().unwrap();
    user.clicks(Action::Play(taken)).sees("already taken");
}

#[test]
fn a_second_miss_gets_the_answer_and_can_still_be_tried_again_for_practice() {
    let mut user = User::alone();
    let puzzle = user.types("l2").reaches_a_puzzle().unwrap();
    let wrong = Action::Play(wrong_move(puzzle));
    user.clicks(wrong)
        .waits(1_000)
        .clicks(TRY_AGAIN)
        .waits(1_000)
        .clicks(wrong);
    while !user.waits(1_000).reads().contains("The answer is") {
        user.clicks(NEXT);
    }
    assert_eq!(user.clicks(TRY_AGAIN).reaches_a_puzzle(), Some(puzzle));
    user.clicks(Action::Play(right_move(puzzle))).sees("Right!");
    assert_eq!(user.app.scene().dots[0].1, Credit::Helped);
    user.clicks(NEXT)
        .sees("Puzzle 2 of 3")
        .finishes_the_lesson(|_| false)
        .sees("You solved all 3");
}

#[test]
fn every_miss_after_the_second_gets_the_answer_too() {
    let mut user = User::alone();
    let puzzle = user.types("l2").reaches_a_puzzle().unwrap();
    let wrong = Action::Play(wrong_move(puzzle));
    user.clicks(wrong).waits(1_000);
    for _ in 0..4 {
        user.clicks(TRY_AGAIN).waits(1_000).clicks(wrong);
        while !user.waits(1_000).reads().contains("The answer is") {
            assert_eq!(user.way_on(), Some(NEXT));
            user.clicks(NEXT);
        }
    }
}

#[test]
fn each_lesson_after_the_one_on_forks_says_what_a_fork_is_before_its_first_answer() {
    let meaning = "a move that makes two ways to win";
    for keys in ["l4", "l5"] {
        User::alone().types(keys).sees(meaning);
    }
    let mut user = User::alone();
    user.types("l6").reaches_a_puzzle();
    user.sees(meaning);
}

#[test]
fn arrows_move_over_a_puzzle_once_the_focus_is_on_it() {
    let mut user = User::alone();
    user.types("l1").reaches_a_puzzle();
    user.presses(&[Key::Down, Key::Left]).sees("Puzzle 1 of 3");
    assert_eq!(user.app.input.focus, Some(Action::Play(Square::ALL[3])));
}

#[test]
fn after_a_fork_the_next_move_is_played_straight_on_the_board() {
    let mut user = User::alone();
    let puzzle = user.types("l3").reaches_a_puzzle().unwrap();
    let forked = puzzle.play(right_move(puzzle)).unwrap();
    user.clicks(Action::Play(right_move(puzzle)))
        .sees("Keep going");
    assert_eq!(largest_text(&user), "✔ Right!");
    assert_eq!(user.way_on(), None);
    let blocked = forked.play(right_move(forked)).unwrap();
    user.clicks(Action::Play(right_move(blocked)))
        .sees(" wins.");
    assert_eq!(user.app.scene().dots[0].1, Credit::OnYourOwn);
}

#[test]
fn a_double_click_or_a_double_enter_skips_no_page_and_answers_no_puzzle() {
    let mut user = User::alone();
    let first = user.types("ml7").reaches_a_puzzle().unwrap();
    user.clicks(Action::Play(right_move(first)))
        .waits(600)
        .clicks(NEXT);
    user.app.click(user.now).unwrap();
    let puzzle = user.sees("Puzzle 2 of 11").reaches_a_puzzle().unwrap();
    user.app.input.focus = Some(Action::Play(right_move(puzzle)));
    user.types("  ")
        .sees("Right!")
        .types(" ")
        .waits(200)
        .types(" ")
        .sees("Puzzle 3 of 11");
    assert_eq!(user.app.input.focus, None);
}

#[test]
fn enter_finishes_a_drawing_before_it_turns_the_page() {
    let mut user = User::alone();
    let puzzle = user.types("l2").reaches_a_puzzle().unwrap();
    user.types(&format!("{}  ", wrong_move(puzzle)))
        .sees("does not block");
}

#[test]
fn the_exam_leads_to_the_lessons_to_repeat_and_to_another_try() {
    let mut user = User::alone();
    user.types("l7")
        .finishes_the_lesson(|rule| rule == Rule::Fork)
        .sees("Score: 10 of 11")
        .sees("So close! Well done!");
    let repeats = Lesson::ALL
        .iter()
        .filter(|&&lesson| user.has(Action::Open(Screen::Lesson(lesson))));
    assert!(repeats.eq([&Lesson::On(Rule::Fork), &Lesson::Exam]));
    assert!(user.app.scene().controls[0].area.x.abs() < 0.1);
    user.types(" ").sees("Puzzle 1 of 11");
}

#[test]
fn the_card_is_under_learn() {
    let mut user = User::alone();
    user.types("lr")
        .sees("use the first that fits")
        .sees("6. STRONGEST SQUARE");
    user.presses(&[Key::Escape]).sees("Learn to stop losing");
}
