//! Who is learning, and whose the stars are.

use super::user::User;
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::settings::{Player, Seat};
use crate::window::controls::{Action, Key, LearnersAction, NamingAction, PlayersAction, Screen};
use crate::window::memory::{Learner, Memory, Record};

/// A saved file in which each of `names` has the first lesson's star, and player 1 is called `player`.
fn memory_of(names: &[Option<&str>], player: Option<&str>) -> Memory {
    let mut memory = Memory::default();
    let star = Record::Finished(Tally { solved: 3, all: 3 });
    for &name in names {
        memory
            .stars
            .add(&Learner::called(name), Lesson::ALL[0], star);
    }
    let player = player.map(|name| Name::parse(name.as_bytes()).unwrap());
    memory.setup.settings.names.set(Player::First, player);
    memory
}

/// What the button above the list of lessons says.
fn whose_stars(user: &mut User) -> String {
    user.sees("Learn to stop losing").labels().pop().unwrap()
}

/// The learners that are listed, each with their stars.
fn listed(user: &mut User) -> Vec<String> {
    let mut labels = user.sees("Who is learning?").labels();
    labels.retain(|label| label.contains('★'));
    labels
}

/// Opens the name at this `place` in the list, and types `name` over it.
fn corrects<'a>(user: &'a mut User, place: usize, name: &str) -> &'a mut User {
    let correct = Action::Learners(LearnersAction::Correct(place));
    user.waits(600).clicks(correct).types(name).waits(600)
}

/// How many stars the saved file has for `name`.
fn saved_stars(user: &mut User, name: Option<&str>) -> usize {
    user.saved().stars.of(&Learner::called(name)).stars()
}

#[test]
fn choosing_a_learner_changes_no_player_and_no_score() {
    let mut user = User::at("14253", None);
    let before = user.saved().setup;
    assert!(whose_stars(user.types("l")).starts_with("Tania's stars"));
    user.clicks(Action::Open(Screen::Learners));
    assert_eq!(listed(&mut user), ["Tania: ★ 0 of 7", "Austin: ★ 0 of 7"]);
    user.clicks(Action::Learners(LearnersAction::Choose(1)));
    user.types("1").finishes_the_lesson(|_| false);
    assert!(whose_stars(user.types("l")).starts_with("Austin's stars: ★ 1 of 7"));

    user.types("naZoe").presses(&[Key::Enter]);
    assert!(whose_stars(&mut user).starts_with("Zoe's stars: ★ 0 of 7"));
    user.presses(&[Key::Escape]).sees("Tania wins!");
    assert_eq!(user.saved().setup, before);
    assert_eq!(saved_stars(&mut user, Some("Austin")), 1);
    assert_eq!(saved_stars(&mut user, Some("Tania")), 0);
}

#[test]
fn a_corrected_name_takes_its_stars_its_player_and_its_open_lesson_along() {
    let mut user = User::remembering(memory_of(&[Some("Sofai")], Some("Sofai")));
    let puzzle = user.types("l7").reaches_a_puzzle().unwrap();
    user.clicks(Action::Play(super::user::right_move(puzzle)));
    let second = user.reaches_a_puzzle();
    corrects(user.types("ln"), 0, "Sofia").presses(&[Key::Enter]);
    assert_eq!(listed(&mut user), ["Sofia: ★ 1 of 7", "Player 2: ★ 0 of 7"]);
    assert_eq!(user.types("17").reaches_a_puzzle(), second);

    let mut user = User::remembering(user.saved());
    assert!(whose_stars(user.types("l")).starts_with("Sofia's stars: ★ 1 of 7"));
    assert_eq!(user.saved().stars.all().count(), 1);
}

#[test]
fn a_name_that_was_changed_under_players_is_still_listed_and_can_join_the_new_one() {
    let mut user = User::remembering(memory_of(&[Some("Sofai")], Some("Sofai")));
    user.types("pSofia").presses(&[Key::Enter; 2]).types("ln");
    assert_eq!(listed(&mut user)[2], "Sofai: ★ 1 of 7");
    corrects(&mut user, 2, "sofia").sees("Done puts the stars together");
    user.presses(&[Key::Enter]);
    assert_eq!(listed(&mut user), ["Sofia: ★ 1 of 7", "Player 2: ★ 0 of 7"]);
}

#[test]
fn a_name_cannot_be_made_blank_or_the_other_players_and_cancelling_changes_nothing() {
    let mut user = User::at("", None);
    let before = user.saved();
    corrects(user.types("ln"), 0, "austin").sees("Austin is the other player");
    user.presses(&[Key::Enter]).sees("Change this name");
    user.presses(&[Key::SelectAll, Key::Backspace, Key::Enter])
        .sees("Change this name");
    user.types("Zoe")
        .presses(&[Key::Escape])
        .sees("Who is learning?");
    assert_eq!(user.saved(), before);
}

#[test]
fn stars_with_no_name_stay_put_when_the_window_opens_on_a_name() {
    let mut user = User::remembering(memory_of(&[None], Some("Guest")));
    user.types("p").clicks(Action::Players(PlayersAction::Done));
    assert_eq!(listed(user.types("ln"))[2], "No name yet: ★ 1 of 7");
    assert_eq!(saved_stars(&mut user, None), 1);
    assert_eq!(saved_stars(&mut user, Some("Guest")), 0);
}

#[test]
fn stars_with_no_name_go_to_a_name_that_is_given_for_them() {
    let ways: [fn(&mut User) -> &mut User; 3] = [
        |user| {
            user.clicks(Action::Rename(Seat::One))
                .types("Mia")
                .presses(&[Key::Enter])
        },
        |user| user.types("lnaMia").sees("will be yours"),
        |user| corrects(user.types("ln"), 0, "Mia"),
    ];
    for give_a_name in ways {
        let mut user = User::remembering(memory_of(&[None], None));
        give_a_name(&mut user).presses(&[Key::Enter]);
        assert_eq!(saved_stars(&mut user, Some("Mia")), 1);
        assert_eq!(saved_stars(&mut user, None), 0);
    }

    let mut user = User::remembering(memory_of(&[None], None));
    user.types("lnaLe")
        .clicks(Action::Naming(NamingAction::LeaveTheStars));
    user.types("o").presses(&[Key::Enter]);
    assert!(whose_stars(&mut user).starts_with("Leo's stars: ★ 0 of 7"));
    assert_eq!(saved_stars(&mut user, None), 1);
}

#[test]
fn a_second_player_with_no_name_keeps_their_stars_when_they_get_one() {
    let mut user = User::remembering(Memory::default());
    user.types("ln21").finishes_the_lesson(|_| false);
    user.presses(&[Key::Escape])
        .clicks(Action::Rename(Seat::Two));
    user.types("Leo").presses(&[Key::Enter; 2]);
    assert!(whose_stars(user.types("l")).starts_with("Leo's stars: ★ 1 of 7"));
}

#[test]
fn a_whole_class_is_listed_a_page_at_a_time() {
    let names: Vec<_> = (1..=20).map(|number| format!("Pupil {number}")).collect();
    let names: Vec<_> = names.iter().map(|name| Some(name.as_str())).collect();
    let mut user = User::remembering(memory_of(&names, None));
    user.types("l");
    let pages = [(); 4].map(|()| listed(user.types("n")));
    assert_eq!(pages.each_ref().map(Vec::len), [8, 8, 6, 8]);
    assert_eq!(pages[2][5], "Pupil 20: ★ 1 of 7");
    assert!(whose_stars(user.types("n1")).starts_with("Pupil 7's stars"));
}

#[test]
fn two_spellings_of_one_name_are_one_learner_but_a_space_counts() {
    let is_same = |one, other| Learner::called(Some(one)) == Learner::called(Some(other));
    for (one, other) in [
        ("José", "Jose\u{301}"),
        ("Strauß", "STRAUSS"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("민지", "\u{1106}\u{1175}\u{11ab}\u{110c}\u{1175}"),
        ("Ｍｉａ", "mia"),
        ("Ali A", "Ali \u{a0}A"),
        ("Mia", "M\u{200b}ia \u{feff}"),
    ] {
        assert!(is_same(one, other), "{one} and {other}");
    }
    for (one, other) in [("Ali A", "Alia"), ("José", "Jose"), ("Al ia", "Ali a")] {
        assert!(!is_same(one, other), "{one} and {other}");
    }
}
