//! Nothing costs a child anything by surprise.

use tictactoe_module::{Level, Rule, Square};

use super::user::{User, right_move, wrong_move};
use crate::coach::BadMove;
use crate::frontend::Command;
use crate::lesson::{Credit, Lesson};
use crate::settings::Seat;
use crate::window::controls::{Action, Key, LessonAction, PlayersAction, Screen};
use crate::window::layout::{Area, Layout};

const HINT: Action = Action::Lesson(LessonAction::Hint);
const NEXT: Action = Action::Lesson(LessonAction::Next);

/// Where the control for `action` is.
fn place_of(user: &User, action: Action) -> Area {
    let controls = user.app.scene().controls;
    controls
        .iter()
        .find(|control| control.action == action)
        .unwrap()
        .area
}

/// Fails if a button that costs anything touches `area`.
#[track_caller]
fn assert_nothing_costly_at(user: &User, area: Area) {
    for control in user.app.scene().controls {
        let is_costly = matches!(
            control.action,
            Action::Lesson(LessonAction::Hint | LessonAction::TakeHint)
                | Action::StartAgain(_)
                | Action::Challenge
                | Action::Command(_)
        );
        assert!(!is_costly || !control.area.touches(area), "{control:?}");
    }
}

/// Takes the whole course, and calls `look` at each slide. Each lesson has one miss, if it `errs`.
fn takes_the_course(user: &mut User, errs: bool, mut look: impl FnMut(&mut User)) {
    for lesson in Lesson::ALL {
        user.waits(600).types(&format!("l{}", lesson.number()));
        let mut must_err = errs;
        loop {
            look(user.waits(4_000));
            if let Some(action) = user.way_on() {
                user.clicks(action);
            } else if let Some(puzzle) = user.reaches_a_puzzle() {
                let choose = if must_err { wrong_move } else { right_move };
                must_err = false;
                user.clicks(Action::Play(choose(puzzle)));
            } else {
                break;
            }
        }
    }
}

#[test]
fn nothing_costly_ever_stands_where_next_does() {
    for (layout, errs) in [(Layout::TALL, false), (Layout::WIDE, true)] {
        let mut user = User::with_names(["Tania", ""], "15", None);
        user.app.layout = layout;
        let next = place_of(user.types("l1"), NEXT);
        takes_the_course(&mut user, errs, |user| assert_nothing_costly_at(user, next));
    }
}

#[test]
fn nothing_costly_comes_up_under_look_back() {
    let look_back = Action::Open(Screen::LookBack);
    for computer in [None, Some(Level::Hard)] {
        let mut user = User::at("162349", computer);
        let place = place_of(&user, look_back);
        assert_nothing_costly_at(user.clicks(look_back), place);
    }
}

#[test]
fn enter_pressed_again_and_again_answers_no_puzzle() {
    let mut user = User::alone();
    let puzzle = user.types("l7").reaches_a_puzzle().unwrap();
    user.clicks(Action::Play(right_move(puzzle)));
    user.types_slowly("     ").sees("Puzzle 2 of 11");
}

#[test]
fn a_hint_says_what_it_costs_and_can_be_turned_down() {
    let mut user = User::alone();
    let puzzle = user.types("l2").reaches_a_puzzle().unwrap();
    user.types("hh").sees("this puzzle will come back");
    assert_eq!(user.markings().hint, None);
    user.clicks(Action::Lesson(LessonAction::NoHint))
        .sees("Rule 2");
    user.clicks(HINT)
        .waits(600)
        .clicks(Action::Play(right_move(puzzle)));
    assert_eq!(user.app.scene().dots[0].1, Credit::OnYourOwn);

    let puzzle = user.reaches_a_puzzle().unwrap();
    user.types_slowly("hh").sees("Hint: play");
    // It is paid for now, so it is given again at once.
    user.types_slowly("h").sees("Hint: play");
    user.clicks(Action::Play(right_move(puzzle)));
    let last = user.reaches_a_puzzle().unwrap();
    user.clicks(Action::Play(right_move(last)))
        .reaches_a_puzzle();
    user.sees("Puzzle 2 of 3 is back")
        .clicks(HINT)
        .sees("cannot earn the star");
    assert!(!user.has(Action::StartAgain(Lesson::ALL[1])));
    assert!(user.types("h").has(Action::StartAgain(Lesson::ALL[1])));
}

#[test]
fn every_star_is_on_a_good_move_and_no_good_move_is_turned_down() {
    let mut stars = 0;
    let mut traps = 0;
    takes_the_course(&mut User::alone(), false, |user| {
        traps += usize::from(user.reads().contains("Watch the trap"));
        let Some(star) = user.app.scene().markings.and_then(|markings| markings.hint) else {
            return;
        };
        stars += 1;
        let position = user.position_on_show();
        assert_eq!(BadMove::in_move(position, star), None);
        let caption = user.app.scene().texts.pop().unwrap().words;
        for square in Square::ALL.into_iter().filter(|&square| square != star) {
            let is_good =
                position.play(square).is_ok() && BadMove::in_move(position, square).is_none();
            let answer = if is_good {
                "That works too"
            } else {
                "Not that one"
            };
            user.clicks(Action::Play(square))
                .sees(answer)
                .sees(&caption);
        }
    });
    assert!(stars > 10 && traps > 1, "{stars}, {traps}");
}

#[test]
fn a_click_on_a_taken_square_leaves_the_rule_on_show() {
    let mut user = User::alone();
    user.types("l2").reaches_a_puzzle();
    let taken = user.app.animation.finished()[1].square().unwrap();
    user.clicks(Action::Play(taken))
        .sees("already taken")
        .sees("Rule 2");
}

#[test]
fn a_square_is_not_called_a_fork_once_the_fork_is_stopped() {
    let mut stopped = 0;
    takes_the_course(&mut User::alone(), false, |user| {
        if user.reads().contains("stops a fork") {
            stopped += 1;
            assert_eq!(user.markings().forks, []);
        }
    });
    assert!(stopped >= 5);
    assert_eq!(User::at("159", None).types("h").markings().forks.len(), 2);
}

#[test]
fn the_exam_can_be_started_again_after_a_miss_and_still_earns_its_star() {
    let again = Action::StartAgain(Lesson::Exam);
    let mut user = User::alone();
    let puzzle = user.types("l7").reaches_a_puzzle().unwrap();
    assert!(!user.has(again));
    assert!(user.clicks(Action::Play(wrong_move(puzzle))).has(again));
    user.reaches_a_puzzle();
    user.sees("or click Start again")
        .clicks(again)
        .sees("Puzzle 1 of 11");
    user.finishes_the_lesson(|_| false)
        .sees("You earned a star!");
}

#[test]
fn each_quick_click_on_undo_or_redo_counts() {
    let [undo, redo] = [Command::Undo, Command::Redo].map(Action::Command);
    let mut user = User::at("1593", None);
    assert_eq!(user.clicks(undo).clicks(undo).clicks(undo).moves(), "1");
    assert_eq!(user.clicks(redo).clicks(redo).moves(), "159");
}

#[test]
fn the_turtles_walking_changes_only_with_done() {
    for (way_out, is_animated) in [(PlayersAction::Cancel, true), (PlayersAction::Done, false)] {
        let mut user = User::alone();
        user.types("p")
            .clicks(Action::Players(PlayersAction::ToggleWalking));
        assert!(user.labels().contains(&"The turtle walks: no".to_owned()));
        user.clicks(Action::Players(way_out));
        assert_eq!(user.saved().setup.is_animated, is_animated);
    }
}

#[test]
fn looking_back_offers_the_first_lesson_that_would_have_helped() {
    let mut user = User::at("278593", Some(Level::Medium));
    assert!(
        user.types("b")
            .labels()
            .contains(&"Lesson 2 for Tania (L)".to_owned())
    );
    user.clicks(Action::LessonFor(Seat::One, Lesson::On(Rule::Block)))
        .sees("Lesson: block");
    assert_eq!(user.presses(&[Key::Escape]).moves(), "278593");
}
