//! What the window keeps: from one run to the next, and while another screen is open.

use tictactoe_module::{Level, Rule};

use super::user::{User, right_move};
use crate::opponent::Opponent;
use crate::window::controls::{Action, Key, LessonAction, PlayersAction, Reply};
use crate::window::layout::Layout;
use crate::window::memory::{Memory, Trouble};

#[test]
fn it_opens_as_it_was_left_with_a_score_for_each_opponent() {
    let mut before = User::at("14253", None);
    before.types_slowly("p5 m5");
    let mut user = User::remembering(before.saved());
    assert_eq!(
        (user.moves(), user.app.animation.is_animated),
        (before.moves(), false)
    );
    assert_eq!(
        user.app.series().opponent(),
        Opponent::Computer(Level::Perfect)
    );
    assert_eq!(user.sees("Tania to move").app.score().wins, [0, 0]);
    assert_eq!(user.types_slowly("p1 ").app.score().wins, [1, 0]);
}

#[test]
fn a_finished_game_is_counted_once() {
    let mut user = User::remembering(User::at("14253", None).saved());
    assert_eq!(user.sees("Tania wins!").app.score().wins, [1, 0]);
    let user = User::remembering(user.types("n").saved());
    assert_eq!(user.app.score().wins, [1, 0]);
}

#[test]
fn the_list_shows_each_best_result_and_start_opens_the_first_with_no_star() {
    let mut user = User::alone();
    user.types("l1").finishes_the_lesson(|_| false);
    user.types("l1").finishes_the_lesson(|_| true);
    user.types("l2")
        .finishes_the_lesson(|rule| rule == Rule::Block);
    let mut user = User::remembering(user.saved());
    assert_eq!(
        user.types("l").labels()[..2],
        ["★ Lesson 1: win ★", "Lesson 2: block"]
    );
    let list = format!("{:?}", user.app.scene().controls);
    assert!(list.contains("Your best: 3 of 3") && list.contains("Your best: 0 of 3"));
    user.types(" ").sees("Lesson: block");
}

#[test]
fn a_lesson_that_was_left_goes_on_from_its_puzzle() {
    let mut user = User::alone();
    let first = user.types("l7").reaches_a_puzzle().unwrap();
    let second = user
        .clicks(Action::Play(right_move(first)))
        .reaches_a_puzzle();
    user.presses(&[Key::Escape])
        .types_slowly("l1l7")
        .sees("Puzzle 2 of 11");
    assert_eq!(user.reaches_a_puzzle(), second);
}

#[test]
fn a_lesson_that_was_begun_can_be_skipped_to_its_puzzles_by_that_learner_after_a_restart() {
    let skip = Action::Lesson(LessonAction::Skip);
    let mut user = User::alone();
    assert!(!user.types("l4").has(skip));

    let mut user = User::remembering(user.saved());
    user.types("l4")
        .clicks(skip)
        .sees("Puzzle 1 of 3")
        .types("ln2")
        .waits(600);
    assert!(!user.types("4").sees("Click the star").has(skip));
}

#[test]
fn yes_does_not_stand_where_any_way_out_of_the_panel_stood() {
    let ask = Action::Players(PlayersAction::ForgetAll);
    for layout in [Layout::TALL, Layout::WIDE] {
        let mut user = User::alone();
        user.types("p").app.layout = layout;
        let mut before = user.app.scene().controls;
        let ways_out = [
            Action::Players(PlayersAction::Cancel),
            Action::Players(PlayersAction::Done),
            ask,
        ];
        before.retain(|control| ways_out.contains(&control.action));
        let after = user.clicks(ask).app.scene().controls;
        let yes = after
            .iter()
            .find(|control| control.action == Action::Reply(Reply::Yes))
            .unwrap();
        assert!(before.iter().all(|control| !control.area.touches(yes.area)));
    }
}

#[test]
fn forgetting_everything_asks_first() {
    let mut user = User::at("14253", None);
    let ask = Action::Players(PlayersAction::ForgetAll);
    let before = user
        .types_slowly("l11")
        .finishes_the_lesson(|_| false)
        .presses(&[Key::Escape])
        .saved();
    user.types("p")
        .clicks(ask)
        .sees("Forget everything?")
        .types(" ")
        .sees("Players");
    assert_eq!(user.saved(), before);
    user.clicks(ask).types("y").sees("Player 1 to move");
    assert_eq!(user.saved(), Memory::default());
}

#[test]
fn a_window_that_may_not_forget_keeps_its_names_game_and_stars() {
    let mut user = User::at("15", None);
    user.types("l1")
        .waits(600)
        .types("1")
        .finishes_the_lesson(|_| false);
    let before = user.presses(&[Key::Escape]).saved();
    user.types("p")
        .clicks(Action::Players(PlayersAction::ForgetAll));
    user.app
        .press(Some(Key::Symbol('Y')), "y", user.now)
        .unwrap();
    user.app
        .forget_if_asked(|| Err(Trouble::NotForgotten), user.now);

    assert!(user.labels().contains(&Trouble::NotForgotten.to_string()));
    assert_eq!(user.sees("Tania to move").moves(), "15");
    assert_eq!(user.saved(), before);
    assert!(user.types("l1").labels()[0].starts_with('★'));
}

#[test]
fn a_notice_shows_until_it_is_clicked_or_has_been_read_and_hides_no_name_in_a_list() {
    let trouble = Trouble::CannotSave("The disk is full.".to_owned());
    let mut user = User::at("", None);
    user.app.report(&trouble, user.now);
    assert!(!user.types("l").sees("Who is").has(Action::CloseNotice));
    // The time for which it has waited out of sight does not count.
    user.waits(9_000).types_slowly("11m");
    assert!(user.labels().contains(&trouble.to_string()));
    assert!(!user.clicks(Action::CloseNotice).has(Action::CloseNotice));

    let mut user = User::alone();
    user.app.report(&trouble, user.now);
    assert!(user.types("5").has(Action::CloseNotice));
    assert!(!user.waits(9_000).types("1").has(Action::CloseNotice));
    assert_eq!(user.moves(), "51");
}
