//! A result stands until that game ends another way.

use tictactoe_module::Level;

use super::people::{seats, wins};
use super::user::User;
use crate::window::app::App;
use crate::window::controls::{Action, Key, LearnersAction, PlayersAction, State};

/// Tania, who has just beaten Austin. After one undo, the moves `96` end the game the other way.
fn after_a_win() -> User {
    User::at("14253", None)
}

/// The same window, opened again.
fn restarted(user: &mut User) -> User {
    User::remembering(user.saved())
}

#[test]
fn going_back_or_starting_again_costs_no_point_even_after_a_restart() {
    for keys in ["u", "uuuuuu", "br", "un", "unu", "Austin", "up2 p1 "] {
        let mut user = after_a_win();
        assert_eq!(wins(user.types_slowly(keys)), [1, 0], "{keys}");
        assert_eq!(wins(&mut restarted(&mut user)), [1, 0], "{keys}");
    }
}

#[test]
fn a_new_end_takes_the_place_of_the_old_and_the_game_counts_once() {
    for (keys, expected) in [
        ("u3", [1, 0]),
        ("u96", [0, 1]),
        ("u96uu3", [1, 0]),
        ("unu96", [0, 1]),
        ("un14253", [1, 1]),
    ] {
        assert_eq!(wins(after_a_win().types(keys)), expected, "{keys}");
    }
    assert_eq!(wins(after_a_win().presses(&[Key::Undo, Key::Redo])), [1, 0]);
}

#[test]
fn a_restart_from_inside_a_finished_game_opens_on_its_end() {
    let mut user = restarted(after_a_win().types("uu"));
    assert_eq!(user.sees("Tania wins!").moves(), "14253");
    assert_eq!(wins(&mut restarted(user.types("u96"))), [0, 1]);
}

#[test]
fn an_earlier_game_that_undo_brings_back_has_a_result_of_its_own() {
    let mut user = User::at("1425", None);
    assert_eq!(wins(user.types("n14253")), [0, 1]);
    assert_eq!(wins(user.types("uuuuuu3")), [1, 1]);
}

#[test]
fn other_players_cannot_play_on_and_change_a_result() {
    for keys in ["u", "un"] {
        for names in [["Tania", "Zoe"], ["Austin", "Tania"]] {
            let mut user = after_a_win();
            assert_eq!(seats(user.types(keys), names).types("u").moves(), "");
            assert_eq!(wins(seats(&mut user, ["Tania", "Austin"])), [1, 0]);
        }
    }
}

#[test]
fn a_game_from_before_the_score_was_started_again_cannot_take_a_later_point() {
    let mut user = after_a_win();
    user.types("up")
        .clicks(Action::Players(PlayersAction::ResetScore));
    user.types("y").presses(&[Key::Escape]).types("u");
    assert_eq!((wins(&mut user), user.moves()), ([0, 0], String::new()));
}

#[test]
fn a_finished_game_from_the_flags_is_never_scored() {
    let opened_on = |moves| {
        let mut user = User::at(moves, None);
        user.app = App::new(user.saved(), false);
        user
    };
    for keys in ["u3", "u96", "u96uu3", "unu3", "uuuuu14253"] {
        assert_eq!(wins(opened_on("14253").types(keys)), [1, 0], "{keys}");
    }
    let mut user = opened_on("14253");
    assert_eq!(wins(user.presses(&[Key::Undo, Key::Redo])), [1, 0]);
    assert_eq!(wins(user.types("n14253")), [1, 1]);
    assert_eq!(wins(opened_on("1425").types("3")), [1, 0]);

    let mut user = opened_on("14253");
    seats(user.types("u"), ["Tania", "Zoe"]).types("14253");
    assert_eq!(wins(&mut user), [1, 0]);
}

#[test]
fn only_the_score_of_the_players_on_show_can_be_started_again() {
    let can_reset = |user: &User| {
        let reset = Action::Players(PlayersAction::ResetScore);
        let mut controls = user.app.scene().controls.into_iter();
        controls.any(|it| it.action == reset && it.state != State::Disabled)
    };
    assert!(can_reset(after_a_win().types("p")));
    assert!(can_reset(after_a_win().types("pTANIA")));
    for keys in ["p2", "p2Austin", "pZoe"] {
        assert!(!can_reset(after_a_win().types(keys)), "{keys}");
    }
}

#[test]
fn players_warns_whenever_done_would_clear_the_board() {
    for before in ["", "u", "un19", "n19"] {
        for choices in ["", "Zoe", "tania", "2"] {
            let mut user = after_a_win();
            let moves = user.types(before).moves();
            user.types("p").types(choices);
            let has_warned = user.reads().contains("This starts a new game.");
            user.clicks(Action::Players(PlayersAction::Done));
            assert_eq!(has_warned, user.moves() != moves, "{before} {choices}");
        }
    }
    let mut user = User::with_names(["", ""], "14253", None);
    user.types("pZoe").sees("This may start a new game.");
}

#[test]
fn typing_over_a_name_with_a_score_says_that_it_is_kept_and_asks_nothing() {
    let says_so = |user: &User| user.reads().contains("The old name keeps");
    assert!(!says_so(User::at("14", None).types("pZoe")));
    assert!(!says_so(after_a_win().types("pTANIA")));
    assert!(!says_so(after_a_win().types("p2Austin")));

    let mut user = after_a_win();
    assert!(says_so(user.types("pTanya").sees("Change name")));
    user.clicks(Action::Players(PlayersAction::Done));
    assert_eq!(wins(&mut user), [0, 0]);
    assert_eq!(wins(seats(&mut user, ["Tania", "Austin"])), [1, 0]);
}

#[test]
fn removing_a_name_says_that_wins_against_it_go_too() {
    let mut user = after_a_win();
    user.types_slowly("l")
        .clicks(Action::Learners(LearnersAction::Remove(0)))
        .sees("Other players lose their wins against Tania too");
}

#[test]
fn the_old_result_is_on_show_until_the_new_end_is_drawn() {
    let mut user = after_a_win();
    user.types_slowly("u9").types("6");
    assert_eq!(user.app.scene().scoreboard.unwrap().score.wins, [1, 0]);
    assert_eq!(wins(user.sees("Austin wins!")), [0, 1]);
}

#[test]
fn a_mistake_that_cost_nothing_is_told_as_what_could_have_happened() {
    for (moves, words) in [
        ("162349", "that lets Computer win"),
        ("1425873", "missed a quicker win"),
    ] {
        User::at(moves, Some(Level::Easy)).sees(words);
    }
    let mut user = User::at("16243", Some(Level::Easy));
    user.sees("square 2, and Computer could have won.");
    user.types("b").sees("Computer could have won");
    assert_eq!(wins(user.types("r").sees("Back to move 3.")), [1, 0]);
}
