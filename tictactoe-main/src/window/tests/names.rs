//! The Players panel, and typing a name in it.

use tictactoe_module::{Level, Mark};

use super::user::User;
use crate::opponent::Opponent;
use crate::settings::Seat;
use crate::window::controls::{Action, Key, Look, PlayersAction};

/// The button that accepts the panel.
const DONE: Action = Action::Players(PlayersAction::Done);

/// Someone who has clicked on player 1's card.
fn renaming() -> User {
    let mut user = User::at("15", None);
    user.clicks(Action::Rename(Seat::One));
    user
}

#[test]
fn a_name_typed_straight_at_the_panel_is_player_ones_and_uses_no_key() {
    let mut user = User::at("15", None);
    user.types("pMia 2").clicks(DONE).sees("Mia 2 to move");
    assert!(user.app.animation.is_animated && user.moves() == "15");
}

#[test]
fn typing_replaces_a_name_that_has_just_been_opened_or_selected() {
    renaming().types("Mia").clicks(DONE).sees(": Mia to move");
    renaming()
        .types("Al")
        .presses(&[Key::SelectAll])
        .types("Bo")
        .clicks(DONE)
        .sees(": Bo to move");
    renaming()
        .presses(&[Key::Backspace])
        .clicks(DONE)
        .sees("Player 1 to move");
    renaming()
        .presses(&[Key::Enter])
        .clicks(DONE)
        .sees("Tania to move");
}

#[test]
fn against_a_friend_enter_goes_on_to_the_second_name() {
    let mut user = User::with_names(["", ""], "", None);
    user.types("pTania").presses(&[Key::Enter]).types("Austin");
    let series = user.presses(&[Key::Enter; 2]).sees("to move").app.series();
    assert_eq!(Seat::ALL.map(|seat| series.name(seat)), ["Tania", "Austin"]);

    let mut user = User::at("", Some(Level::Easy));
    user.types("pMia")
        .presses(&[Key::Enter; 2])
        .sees("Mia to move");
}

#[test]
fn backspace_takes_a_whole_letter() {
    for letter in [
        "e\u{301}\u{323}",
        "👩\u{200d}🚀",
        "\u{1112}\u{1161}\u{11ab}",
    ] {
        let mut user = renaming();
        user.types("Al").press(Key::Symbol('E'), letter);
        user.presses(&[Key::Backspace])
            .clicks(DONE)
            .sees(": Al to move");
    }
}

#[test]
fn what_an_input_method_is_composing_is_shown_and_kept() {
    let mut user = renaming();
    user.app.compose("미");
    user.app.compose("");
    user.app.press(None, "민", user.now).unwrap();
    user.app.compose("ㅈ");
    user.app.compose("지");
    assert_eq!(user.labels()[0], "민지");
    user.clicks(DONE);
    user.app.press(None, "지", user.now).unwrap();
    user.sees(": 민지 to move");
}

#[test]
fn a_dead_key_and_then_space_is_typed() {
    let mut user = renaming();
    user.types("O").press(Key::Space, "'");
    user.types("Malley").clicks(DONE).sees("O'Malley to move");
}

#[test]
fn done_names_enter_only_while_enter_would_use_it() {
    let mut user = User::at("", None);
    let done = "Done (Enter)".to_owned();
    assert!(user.types("p").labels().contains(&done));
    assert!(!user.presses(&[Key::Tab]).labels().contains(&done));
    assert!(!user.presses(&[Key::Tab; 3]).labels().contains(&done));
    assert!(user.presses(&[Key::Enter]).labels().contains(&done));
    assert_eq!(
        user.presses(&[Key::Enter]).app.series().opponent(),
        Opponent::Computer(Level::Easy)
    );
}

#[test]
fn a_friends_name_is_kept_while_the_computer_plays() {
    let mut user = User::at("", None);
    user.clicks(Action::Rename(Seat::Two))
        .types("Bo")
        .presses(&[Key::Enter])
        .types_slowly("2 p1 ");
    assert_eq!(user.app.series().name(Seat::Two), "Bo");
}

#[test]
fn a_portrait_has_the_mark_that_its_player_would_have() {
    let controls = User::at("", None).types("np").app.scene().controls;
    assert!(matches!(
        controls[1].look,
        Look::NameBox(Seat::Two, Mark::X, _)
    ));
}
