//! Who is learning, and the list of names.

use tictactoe_module::Level;

use super::user::{User, right_move};
use crate::lesson::{Lesson, Tally};
use crate::settings::{Player, Seat};
use crate::window::controls::{Action, Key, LearnersAction, Screen, State};
use crate::window::memory::{Change, Memory, Person, Record};

/// Players who have `typed` these names, in a window where each of `learners` has the first star.
pub fn with_stars(typed: [&str; 2], learners: &[&str]) -> User {
    let mut memory = User::with_names(typed, "", None).saved();
    let star = Record::Finished(Tally { solved: 3, all: 3 });
    for name in learners {
        memory.apply(Change::Record(Person::called(name), Lesson::ALL[0], star));
    }
    User::remembering(memory)
}

/// How many stars the saved file has for `name`.
pub fn saved_stars(user: &mut User, name: &str) -> usize {
    let people = user.saved().people;
    people.records_of(&Person::called(name)).stars()
}

/// What the button above the list of lessons says.
fn whose_stars(user: &mut User) -> String {
    user.sees("Learn to stop losing").labels().pop().unwrap()
}

/// The names that are listed, each with their stars.
fn listed(user: &mut User) -> Vec<String> {
    let mut labels = user.sees("Tic-tac-toe: Who is learning?").labels();
    labels.retain(|label| label.contains('★'));
    labels
}

/// Opens the name at this `place` in the list, and types `name` over it.
pub fn corrects<'a>(user: &'a mut User, place: usize, name: &str) -> &'a mut User {
    let correct = Action::Learners(LearnersAction::Correct(place));
    user.waits(600).clicks(correct).types(name).waits(600)
}

#[test]
fn one_child_is_never_asked_who_they_are_and_two_always_are() {
    for (typed, learners, title) in [
        (["", ""], &[][..], "(Player 1)"),
        (["", "Ben"], &[], "(Ben)"),
        (["Maya", ""], &["maya"], "(Maya)"),
        (["", ""], &["Zoe"], "(Zoe)"),
        (["Maya", "Ben"], &[], "Who is learning?"),
        (["Maya", ""], &["Ben"], "Who is learning?"),
        (["", ""], &["Ben", "Player 1"], "Who is learning?"),
    ] {
        let mut user = with_stars(typed, learners);
        for _ in 0..2 {
            user.types("l").sees(title).types("1").waits(600);
            user.presses(&[Key::Escape]).waits(600);
        }
    }
    // A friend whose name is only kept for later is not in a game against the computer.
    User::at("", Some(Level::Easy)).types("l").sees("(Tania)");
}

#[test]
fn the_last_choice_is_ringed_the_next_day() {
    let mut user = User::with_names(["Maya", ""], "", None);
    user.types("lnaBen").presses(&[Key::Enter]);
    user.types("1").finishes_the_lesson(|_| false);

    let mut user = User::remembering(user.saved());
    let ben = Action::Learners(LearnersAction::Choose(2));
    assert_eq!(user.types("l").app.scene().focused, Some(ben));
    user.presses(&[Key::Enter]).types("2").sees("(Ben)");
    user.finishes_the_lesson(|_| false);
    assert_eq!(["Maya", "Ben"].map(|it| saved_stars(&mut user, it)), [0, 2]);
}

#[test]
fn a_child_alone_who_adds_a_name_has_their_stars_the_next_day() {
    let mut user = User::remembering(Memory::default());
    user.types("lnaZoe").presses(&[Key::Enter]);
    user.types("1").finishes_the_lesson(|_| false);
    let mut user = User::remembering(user.saved());
    assert!(whose_stars(user.types("l")).starts_with("Zoe's stars: ★ 1 of 7"));
}

#[test]
fn a_lesson_from_look_back_is_for_the_player_whose_move_was_reviewed() {
    let mut user = User::with_names(["Maya", "Ben"], "1593748", None);
    user.types("bl").sees("Lesson: stop forks (Ben)");
    user.finishes_the_lesson(|_| false).sees("Ben · Lesson 5");
    assert_eq!(["Maya", "Ben"].map(|it| saved_stars(&mut user, it)), [0, 1]);

    // Both went wrong in this game: Ben with move 4, and Maya with move 5.
    let mut user = User::with_names(["Maya", "Ben"], "159327", None);
    user.types("b")
        .presses(&[Key::Left; 9])
        .presses(&[Key::Right; 4]);
    let labels = user.waits(1_000).labels();
    assert!(labels.iter().any(|it| it.ends_with(" for Ben (L)")));
    user.sees("Move 4: Ben").types("l").sees("(Ben)");
    user.presses(&[Key::Escape])
        .types("b")
        .presses(&[Key::Left; 9]);
    user.presses(&[Key::Right; 5])
        .sees("Move 5: Maya")
        .types("l")
        .sees("(Maya)");

    let mut user = User::at("513746829", None);
    user.types("bl").sees("Who is learning?");
}

#[test]
fn every_screen_of_the_course_names_the_learner_and_so_does_its_title() {
    let names_ben = |user: &mut User| {
        let title = user.waits(4_000).app.scene().title;
        assert!(title.ends_with("(Ben)"), "{title}");
    };
    let mut user = User::with_names(["Maya", "Ben"], "", None);
    names_ben(user.types("l2"));
    names_ben(user.types("r"));
    user.presses(&[Key::Escape]).types("1");
    loop {
        names_ben(user.sees("\nBen · Lesson 1 of 7"));
        if let Some(action) = user.way_on() {
            user.clicks(action);
        } else if let Some(puzzle) = user.reaches_a_puzzle() {
            user.clicks(Action::Play(right_move(puzzle)));
        } else {
            break;
        }
    }
    user.sees("You earned a star!");
}

#[test]
fn choosing_a_learner_changes_no_player_and_no_score() {
    let mut user = User::at("14253", None);
    let before = user.saved();
    assert_eq!(
        listed(user.types("l")),
        ["Tania: ★ 0 of 7", "Austin: ★ 0 of 7"]
    );
    user.types("21").finishes_the_lesson(|_| false);
    assert!(whose_stars(user.types("l")).starts_with("Austin's stars: ★ 1 of 7"));

    user.clicks(Action::Open(Screen::Learners));
    user.types("aZoe").presses(&[Key::Enter]);
    assert!(whose_stars(&mut user).starts_with("Zoe's stars: ★ 0 of 7"));
    user.presses(&[Key::Escape]).sees("Tania wins!");
    assert_eq!(user.saved().setup, before.setup);
    assert_eq!(user.saved().people.scores, before.people.scores);
    assert_eq!(saved_stars(&mut user, "Tania"), 0);
}

#[test]
fn a_corrected_name_takes_its_stars_its_score_its_seat_and_its_open_lesson_along() {
    let mut user = with_stars(["Sofai", ""], &["Sofai"]);
    let puzzle = user.types_slowly("14253l7").reaches_a_puzzle().unwrap();
    user.clicks(Action::Play(right_move(puzzle)));
    let second = user.reaches_a_puzzle();
    corrects(user.types("ln"), 0, "Sofia")
        .presses(&[Key::Enter])
        .types("y");
    assert_eq!(listed(&mut user), ["Sofia: ★ 1 of 7", "Player 2: ★ 0 of 7"]);
    assert_eq!(user.types("17").reaches_a_puzzle(), second);

    let mut user = User::remembering(user.saved());
    assert_eq!(user.sees("Sofia wins!").app.score().wins, [1, 0]);
    assert!(whose_stars(user.types("l")).starts_with("Sofia's stars: ★ 1 of 7"));
}

#[test]
fn changing_a_name_that_has_a_score_asks_first_and_says_that_it_will_be_gone() {
    let mut user = User::at("14253", None);
    let before = user.types("l").saved();
    for no in [Key::Enter, Key::Escape] {
        corrects(&mut user, 1, "Zoe").sees("Change Austin's name");
        user.presses(&[Key::Enter]).sees("Change Austin to Zoe?");
        user.sees("The name Austin will be gone").presses(&[no]);
        assert_eq!(user.sees("Who is learning?").saved(), before);
    }
    corrects(&mut user, 1, "AUSTIN").presses(&[Key::Enter]);
    assert_eq!(listed(&mut user)[1], "AUSTIN: ★ 0 of 7");

    let mut user = User::at("", None);
    corrects(user.types("l"), 1, "Zoe").presses(&[Key::Enter]);
    assert_eq!(listed(&mut user)[1], "Zoe: ★ 0 of 7");
}

#[test]
fn joining_two_names_asks_first_and_keeps_the_best_of_both() {
    let mut user = with_stars(["Sofia", ""], &["Sofai"]);
    assert_eq!(listed(user.types("l"))[2], "Sofai: ★ 1 of 7");
    let before = user.saved();
    corrects(&mut user, 2, "Sofia").presses(&[Key::Enter]);
    user.sees("Change Sofai to Sofia?")
        .sees("Sofai's 1 star will move to Sofia.");
    assert_eq!(
        user.presses(&[Key::Enter]).sees("Who is learning?").saved(),
        before
    );

    corrects(&mut user, 2, "Sofia")
        .presses(&[Key::Enter])
        .types("y");
    assert_eq!(listed(&mut user), ["Sofia: ★ 1 of 7", "Player 2: ★ 0 of 7"]);
}

#[test]
fn adding_a_name_asks_about_the_stars_of_player_1_if_nobody_else_has_learnt() {
    for (key, stars) in [(" ", 0), ("y", 1)] {
        let mut user = with_stars(["", ""], &["Player 1"]);
        user.types("lnaMira").presses(&[Key::Enter]);
        user.sees("Did Mira earn Player 1's 1 star?").types(key);
        assert!(whose_stars(&mut user).starts_with(&format!("Mira's stars: ★ {stars} of 7")));
        assert_eq!(saved_stars(&mut user, "Player 1"), 1 - stars);
    }
    let mut user = with_stars(["", ""], &["Player 1", "Theo"]);
    user.types("laMira").presses(&[Key::Enter]).sees("(Mira)");
}

#[test]
fn a_name_cannot_be_made_blank_or_the_other_players_and_cancelling_changes_nothing() {
    let mut user = User::at("", None);
    let before = user.saved();
    corrects(user.types("l"), 0, "austin").sees("is the other player");
    user.presses(&[Key::Enter]).sees("Change Tania's name");
    user.presses(&[Key::SelectAll, Key::Backspace, Key::Enter])
        .sees("Change Tania's name");
    user.types("Zoe")
        .presses(&[Key::Escape])
        .sees("Who is learning?");
    assert_eq!(user.saved(), before);
}

#[test]
fn removing_a_name_asks_first_and_costs_nobody_else_a_star() {
    let remove = Action::Learners(LearnersAction::Remove(1));
    let mut user = with_stars(["Maya", "Ben"], &["Maya", "Ben"]);
    let before = user.types_slowly("14253l").saved();
    user.clicks(remove)
        .sees("Remove Ben?")
        .sees("Ben's 1 star and scores.");
    user.presses(&[Key::Enter]).sees("Who is learning?");
    assert_eq!(user.saved(), before);

    user.clicks(remove).types("y");
    assert_eq!(listed(&mut user), ["Maya: ★ 1 of 7", "Player 2: ★ 0 of 7"]);
    let mut controls = user.app.scene().controls.into_iter();
    assert!(controls.any(|it| it.action == remove && it.state == State::Disabled));
    assert!(!user.saved().to_string().contains("Ben"));
    user.presses(&[Key::Escape]).sees("Maya to move");
}

#[test]
fn removing_a_name_with_no_star_speaks_of_none() {
    let mut user = User::at("14253", None);
    user.types("l")
        .clicks(Action::Learners(LearnersAction::Remove(1)));
    user.sees("This takes away the name, and Austin's scores.");
}

#[test]
fn whoever_takes_up_the_challenge_has_the_first_seat() {
    for (learner, place, friend) in [("Ben", "2", "Maya"), ("Zoe", "3", "Ben")] {
        let mut memory = User::with_names(["Maya", "Ben"], "15", None).saved();
        for &lesson in Lesson::ALL {
            let star = Record::Finished(Tally { solved: 3, all: 3 });
            memory.apply(Change::Record(Person::called(learner), lesson, star));
        }
        let mut user = User::remembering(memory);
        user.types("l").types(place).clicks(Action::Challenge);
        let series = user.sees(&format!("{learner} to move")).app.series();
        assert_eq!(series.name(Seat::One), learner);
        assert_eq!(series.names.shown(Player::Friend), friend);
        if learner == "Ben" {
            // The game that was put aside comes back with each friend's own marks.
            assert_eq!(user.types("u").sees("Maya to move").moves(), "15");
        }
    }
}

#[test]
fn a_whole_class_is_listed_a_page_at_a_time() {
    let names: Vec<_> = (10..30).map(|number| format!("Pupil {number}")).collect();
    let names: Vec<_> = names.iter().map(String::as_str).collect();
    let mut user = with_stars(["", ""], &names);
    let pages = ["l", "n", "n", "n"].map(|key| listed(user.types(key)));
    assert_eq!(pages.each_ref().map(Vec::len), [8, 8, 6, 8]);
    assert_eq!(pages[2][5], "Pupil 29: ★ 1 of 7");
    assert!(whose_stars(user.types("n1")).starts_with("Pupil 16's stars"));
    assert_eq!(listed(user.types("n"))[0], "Pupil 16: ★ 1 of 7");
}

#[test]
fn two_spellings_of_one_name_are_one_person_but_a_space_counts() {
    let is_same = |one, other| Person::called(one) == Person::called(other);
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
    for (one, other) in [
        ("Ali A", "Alia"),
        ("İrem", "irem"),
        ("José", "Jose"),
        ("Al ia", "Ali a"),
    ] {
        assert!(!is_same(one, other), "{one} and {other}");
    }
}
