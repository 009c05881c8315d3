//! Scores belong to names, and typing over a name moves nothing unless someone says so.

use tictactoe_module::Level;

use super::learners::{saved_stars, with_stars};
use super::user::User;
use crate::settings::Seat;
use crate::window::controls::{Action, Key, PlayersAction, Reply};

/// Types `names` over both players' names, and clicks Done.
pub fn seats<'a>(user: &'a mut User, names: [&str; 2]) -> &'a mut User {
    user.waits(600).clicks(Action::Rename(Seat::One));
    user.types(names[0]).presses(&[Key::Tab]).types(names[1]);
    user.clicks(Action::Players(PlayersAction::Done)).waits(600)
}

/// The wins on the two score cards.
pub fn wins(user: &mut User) -> [u64; 2] {
    user.waits(1_000).app.scene().scoreboard.unwrap().score.wins
}

#[test]
fn wins_follow_two_friends_who_swap_and_nobody_is_asked_anything() {
    let mut user = User::at("14253", None);
    seats(&mut user, ["Austin", "Tania"]).sees("Austin to move");
    assert_eq!(wins(&mut user), [0, 1]);
    assert_eq!(wins(user.types("u14253n")), [1, 1]);
    assert_eq!(wins(&mut User::remembering(user.saved())), [1, 1]);
}

#[test]
fn a_name_that_is_typed_into_a_seat_just_sits_there() {
    let mut user = with_stars(["Tania", "Austin"], &["Austin"]);
    user.types_slowly("142596");
    assert_eq!(wins(seats(&mut user, ["Tania", "Zoe"])), [0, 0]);
    assert_eq!(wins(user.types("14253")), [1, 0]);
    assert_eq!(wins(seats(&mut user, ["Tania", "Austin"])), [0, 1]);
    assert_eq!(
        ["Austin", "Zoe"].map(|it| saved_stars(&mut user, it)),
        [1, 0]
    );
    // She has only a score, and no seat.
    assert!(
        user.types("l")
            .labels()
            .contains(&"Zoe: ★ 0 of 7".to_owned())
    );
}

#[test]
fn a_player_1_who_has_only_begun_a_lesson_is_not_asked_about() {
    let mut user = User::with_names(["", ""], "", None);
    user.types("l1").presses(&[Key::Escape]);
    seats(&mut user, ["Zoe", "Ben"]).sees("Zoe to move");
}

#[test]
fn the_score_of_two_players_with_no_names_moves_only_once_both_have_answered() {
    let mut user = User::with_names(["", ""], "14253", None);
    let before = user.saved();
    for reply in [Reply::Yes, Reply::No] {
        seats(&mut user, ["Zoe", "Ben"]).sees("Did Zoe play Player 1's games?");
        assert_eq!(user.app.scene().focused, Some(Action::Reply(Reply::No)));
        user.clicks(Action::Reply(reply)).sees("Did Ben play");
        user.presses(&[Key::Escape]).sees("Tic-tac-toe: Players");
        assert_eq!(user.presses(&[Key::Escape]).saved(), before);
    }
    seats(&mut user, ["Zoe", "Ben"]).types_slowly("yy");
    assert_eq!(wins(user.sees("Zoe wins!")), [1, 0]);
}

#[test]
fn a_friend_who_takes_the_first_seat_against_the_computer_swaps_with_player_1() {
    // The panel is closed with the computer chosen, or the friend is chosen again before that.
    for way_back in [" p1 ", "1 "] {
        let mut user = User::at("14253", None);
        user.types_slowly("p2")
            .types("Austin")
            .presses(&[Key::Enter]);
        let series = user.waits(600).types_slowly(way_back).app.series();
        assert_eq!(Seat::ALL.map(|seat| series.name(seat)), ["Austin", "Tania"]);
        assert_eq!(wins(&mut user), [0, 1]);
    }
}

#[test]
fn one_name_in_both_seats_has_a_score_of_its_own_that_goes_by_seat() {
    let mut user = User::at("14253", None);
    assert_eq!(wins(seats(&mut user, ["Austin", "Austin"])), [0, 0]);
    assert_eq!(wins(user.types("14253n14253n14253")), [2, 1]);
    assert_eq!(wins(seats(&mut user, ["Tania", "Austin"])), [1, 0]);
}

#[test]
fn each_name_has_its_own_score_against_each_level() {
    let mut user = User::at("14253", Some(Level::Easy));
    user.types("pZoe").presses(&[Key::Enter; 2]).waits(600);
    assert_eq!(wins(&mut user), [0, 0]);
    assert_eq!(wins(user.types("pTania").presses(&[Key::Enter; 2])), [1, 0]);
    assert_eq!(wins(user.types("p3 ")), [0, 0]);
}

#[test]
fn the_stars_of_player_1_go_to_a_first_name_only_if_someone_says_so() {
    for (key, stars) in [(" ", [1, 0]), ("y", [0, 1])] {
        let mut user = with_stars(["", ""], &["Player 1"]);
        user.types("pMia").presses(&[Key::Enter; 3]);
        user.sees("Did Mia earn Player 1's 1 star?").types(key);
        let seen = ["Player 1", "Mia"].map(|name| saved_stars(&mut user, name));
        assert_eq!(seen, stars);
    }
}

#[test]
fn a_score_is_started_again_only_after_a_yes_and_no_other_score_is() {
    let reset = Action::Players(PlayersAction::ResetScore);
    let mut user = User::at("14253", Some(Level::Easy));
    user.types_slowly("p1 ").types("14253").waits(1_000);
    let before = user.saved();
    user.types("p")
        .clicks(reset)
        .sees("It is now Tania 1, Austin 0");
    assert_eq!(user.types(" ").sees("Players").saved(), before);

    user.clicks(reset).types("y").presses(&[Key::Escape]);
    assert_eq!((wins(&mut user), user.moves()), ([0, 0], String::new()));
    assert_eq!(wins(user.types("p2 ")), [1, 0]);
}
