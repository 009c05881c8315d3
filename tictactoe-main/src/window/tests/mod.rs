//! The whole window, driven by clicks and keys, with no display.

mod learners;
mod lessons;
mod names;
mod painting;
mod people;
mod plain_model;
mod remembering;
mod results;
mod surprises;
mod user;

use tictactoe_module::{Level, Line, Mark, Rule, Square};

use self::user::User;
use super::controls::PlayersAction::{
    ChooseOpponent, ChooseStarter, Done, ForgetAll, ResetScore, TypeName,
};
use super::controls::{Action, Control, Key, LearnersAction, Look, Screen, State};
use super::layout::{Area, Layout};
use super::markings::Value::{Loss, Win};
use super::palette::{MOSS, ORANGE, SKY};
use super::turtle::figure::Figure;
use crate::frontend::Command;
use crate::lesson::Lesson;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::Seat;

/// The action that plays the square with this number.
fn square(number: u8) -> Action {
    Action::Play(Square::new(number).unwrap())
}

/// The moves and then the keys that lead to each kind of scene. `!` is a wrong answer to a puzzle,
/// `*` takes the rest of a lesson with only its wins right, and the other signs open a question.
const SCENES: [(&str, &str); 25] = [
    ("15", "1u"),
    ("159", "v"),
    ("1593748", ""),
    ("1593748", "b"),
    ("", "p"),
    ("", "p?"),
    ("14253", "p#"),
    ("14253", "pZoe="),
    ("14253", "ln+"),
    ("", "ln-"),
    ("", "l"),
    ("", "lr"),
    ("", "ln"),
    ("", "lna"),
    ("", "lnaAustin"),
    ("", "l13 h"),
    ("", "l7!"),
    ("", "l5"),
    ("", "l6"),
    ("", "l65"),
    ("", "l3l3"),
    ("", "l4!"),
    ("", "l1*"),
    ("", "l7"),
    ("", "l7*"),
];

/// A user who has followed one of the `SCENES`.
fn user_in((moves, keys): (&str, &str)) -> User {
    let names = match keys {
        "pZoe=" => ["", "Austin"],
        _ if keys.starts_with('l') => ["Tania", ""],
        _ => ["Tania", "Austin"],
    };
    let mut user = User::with_names(names, moves, None);
    user.types_slowly(keys.trim_end_matches(|sign: char| sign.is_ascii_punctuation()));
    if keys.ends_with('!') {
        let puzzle = user.reaches_a_puzzle().unwrap();
        user.clicks(Action::Play(user::wrong_move(puzzle)))
            .waits(4_000);
    } else if keys.ends_with('*') {
        user.finishes_the_lesson(|rule| rule != Rule::Win);
    } else if keys.ends_with('+') {
        learners::corrects(&mut user, 0, "Zoe")
            .presses(&[Key::Enter])
            .waits(600);
    }
    for (sign, action) in [
        ('?', Action::Players(ForgetAll)),
        ('#', Action::Players(ResetScore)),
        ('=', Action::Players(Done)),
        ('-', Action::Learners(LearnersAction::Remove(0))),
    ] {
        if keys.ends_with(sign) {
            user.clicks(action).waits(600);
        }
    }
    user
}

/// A user in each kind of scene, in a tall window and in a wide one.
fn every_scene() -> impl Iterator<Item = User> {
    SCENES.into_iter().flat_map(|scene| {
        [Layout::TALL, Layout::WIDE].map(|layout| {
            let mut user = user_in(scene);
            user.app.layout = layout;
            user
        })
    })
}

#[test]
fn no_click_is_played_against_a_move_not_yet_shown_but_digits_queue() {
    let mut user = User::at("", Some(Level::Medium));
    let replied = user.clicks(square(1)).moves();
    let vacant = user.app.series().position().moves().last().unwrap();
    user.clicks(Action::Play(vacant))
        .waits(600)
        .clicks(Action::Play(vacant));
    user.presses(&[Key::Down, Key::Down, Key::Right, Key::Enter]);
    assert_eq!(user.moves(), replied);
    assert_eq!(
        user.waits(300).clicks(Action::Play(vacant)).moves().len(),
        4
    );

    let mut user = User::at("", Some(Level::Medium));
    assert_eq!(user.types(&format!("1{vacant}")).moves().len(), 4);
}

#[test]
fn two_people_need_not_wait_as_their_moves_show_faintly_at_once() {
    let mut user = User::at("", None);
    user.clicks(square(1)).clicks(square(2)).clicks(square(5));
    assert_eq!(user.moves(), "125");
    assert!(user.counts(ORANGE.faded(45)) > 1_000);
}

#[test]
fn words_score_and_drawing_agree_at_every_moment() {
    let mut user = User::at("1623", Some(Level::Medium));
    user.types("4");
    for _ in 0..60 {
        let scene = user.app.scene();
        let drawn = user.app.animation.pieces_drawn();
        let expected = ["Tania to move", "Computer to move", "Computer wins!"][drawn - 4];
        assert_eq!(scene.title, format!("Tic-tac-toe: {expected}"));
        assert_eq!(
            scene.scoreboard.unwrap().score.wins,
            [0, u64::from(drawn == 6)]
        );
        assert_eq!(user.reads().contains("Good try"), drawn == 6);
        user.waits(20);
    }
    user.sees("Good try, Tania!\nMove 3: Tania played square 2");
}

#[test]
fn the_turtle_is_never_more_than_a_second_behind() {
    let mut user = User::at("", None);
    let keys = "513746829";
    for typed in 1..=keys.len() + 4 {
        user.types(keys.get(typed - 1..typed).unwrap_or_default())
            .waits(200);
        assert!(
            user.app.animation.pieces_drawn() >= typed.saturating_sub(4),
            "{typed}"
        );
    }
    user.types("n513746829")
        .sees("It's a tie!")
        .sees("A tie is a good result!");
}

#[test]
fn the_turtle_is_seen_drawing_a_piece_bit_by_bit_unless_motion_is_off() {
    let mut user = User::at("", Some(Level::Easy));
    user.types("5");
    let ink = [0, 120, 120].map(|time| user.waits(time).counts(ORANGE));
    assert!(
        ink[0] == 0 && ink.is_sorted_by(|less, more| less < more),
        "{ink:?}"
    );
    assert!(user.counts(MOSS) > 0);
    assert_eq!(user.types("m").waits(0).app.animation.in_progress(), None);
    assert_eq!(user.counts(MOSS), 0);
}

#[test]
fn a_persons_win_is_celebrated_and_then_the_turtle_rests() {
    let mut user = User::at("1425", None);
    let celebration = user.types("3").waits(1_000).app.animation.in_progress();
    assert_eq!(
        celebration.map(|(figure, _)| figure),
        Some(Figure::Celebration)
    );
    assert_eq!(user.waits(2_000).app.animation.in_progress(), None);
}

#[test]
fn a_double_click_is_one_action() {
    let mut user = User::at("", None);
    user.clicks(square(5))
        .waits(200)
        .clicks(square(5))
        .sees("Tania plays square 5.");
    user.clicks(square(5))
        .sees("Square 5 is already taken")
        .sees("Austin to move");
    let new_game = Action::Command(Command::NewGame);
    user.clicks(new_game)
        .waits(200)
        .clicks(new_game)
        .sees("Austin to move");
    // The second click lands on whatever has taken the button's place.
    user.clicks(Action::Open(Screen::Lessons))
        .types("1")
        .waits(600)
        .clicks(Action::Open(Screen::Lesson(Lesson::ALL[0])))
        .waits(600);
    user.clicks(Action::Open(Screen::Game));
    user.app.click(user.now).unwrap();
    assert!(!user.sees("Austin to move").reads().contains("Hint"));
}

#[test]
fn a_double_click_on_a_name_leaves_it_open() {
    let mut user = User::at("", None);
    let name = Action::Players(TypeName(Seat::Two));
    assert_eq!(
        user.types("p")
            .clicks(name)
            .clicks(name)
            .app
            .seat_being_named(),
        Some(Seat::Two)
    );
}

#[test]
fn only_a_playable_square_under_the_pointer_previews_the_piece() {
    let preview = |moves, pointer| {
        let mut user = User::at(moves, None);
        user.app.input.pointer = pointer;
        user.counts(SKY.faded(45))
    };
    let centre = Some((0.0, 0.0));
    assert!(preview("1", centre) > 1_000);
    for (moves, pointer) in [("1", None), ("5", centre), ("14273", centre)] {
        assert!(preview(moves, pointer) < 50, "{moves}");
    }
}

#[test]
fn undo_brings_back_a_game_that_a_new_one_cut_short() {
    for computer in [None, Some(Level::Hard)] {
        let mut user = User::at("15", computer);
        assert_eq!(user.types("nnnu").moves(), "15");
        assert_eq!(
            user.presses(&[Key::Redo, Key::Undo])
                .sees("Tania to move")
                .moves(),
            "15"
        );
    }
    let mut user = User::at("14253", None);
    assert_eq!(user.types("nu").moves(), "");
    assert_eq!(
        user.types("12n14253").app.score(),
        Score {
            wins: [2, 0],
            ties: 0
        }
    );
}

#[test]
fn what_can_do_nothing_looks_disabled_and_changes_nothing() {
    let mut user = User::at("", None);
    let undo = Action::Command(Command::Undo);
    let controls = user.app.scene().controls;
    assert!(
        controls
            .iter()
            .any(|control| control.action == undo && control.state == State::Disabled)
    );
    user.types("h0ux")
        .clicks(undo)
        .presses(&[Key::Undo, Key::Redo])
        .sees("Hint: play square 5");
}

#[test]
fn escape_closes_one_thing_at_a_time() {
    let mut user = User::at("14253", None);
    for keys in ["b", "l", "l2", "l23", "p"] {
        user.types_slowly(keys)
            .presses(&[Key::Escape; 2])
            .sees("Tania wins!");
        assert!(!user.app.is_closed);
    }
    user.types("p")
        .presses(&[Key::Tab, Key::Escape])
        .sees("Tic-tac-toe: Players");
    assert!(!user.presses(&[Key::Escape]).app.is_closed);
    assert!(user.waits(500).presses(&[Key::Escape]).app.is_closed);
}

#[test]
fn the_players_are_chosen_from_inside() {
    let mut user = User::at("15", None);
    user.types("p4")
        .clicks(Action::Players(ChooseStarter(Seat::Two)));
    user.clicks(Action::Players(TypeName(Seat::One)))
        .presses(&[Key::Right])
        .presses(&[Key::Backspace; 3])
        .types("m\u{7} 1n");
    user.presses(&[Key::Tab])
        .types("Hal")
        .presses(&[Key::Enter, Key::Enter]);
    user.sees("Tam 1n to move").sees("Hal plays");
    assert_eq!(
        user.app.series().opponent(),
        Opponent::Computer(Level::Hard)
    );
    // Each player keeps their character, whoever has X.
    assert!(matches!(
        user.app.animation.finished(),
        [_, Figure::Piece(Seat::Two, Mark::X, _)]
    ));
    assert_eq!(user.types("u").moves(), "15");
    assert_eq!(user.app.series().name(Seat::Two), "Austin");
}

#[test]
fn a_new_name_keeps_the_game_and_cancelling_keeps_everything() {
    let mut user = User::at("15", None);
    user.types("p")
        .presses(&[Key::Tab, Key::Right])
        .types(&" a".repeat(200))
        .clicks(Action::Players(Done));
    assert_eq!(
        (
            user.moves().as_str(),
            user.app.series().name(Seat::One).len()
        ),
        ("15", 99)
    );
    user.sees(&format!("Tania{} to move", " a".repeat(47)));
    user.sees(&format!(
        "\u{2068}Tania{}…\u{2069} to move",
        " a".repeat(11)
    ));
    user.types("p2").presses(&[Key::Escape]);
    assert_eq!(
        (user.moves().as_str(), user.app.series().opponent()),
        ("15", Opponent::Friend)
    );
}

#[test]
fn undo_brings_back_twenty_games_and_no_more() {
    let mut user = User::at("", None);
    user.types(&"5n".repeat(3_000));
    let mut undos = 0;
    while user.app.series().can_undo() {
        user.types("u");
        undos += 1;
    }
    assert_eq!(undos, 2 * 20);
    assert_eq!(user.presses(&[Key::Redo; 40]).types("u").moves(), "5");
}

#[test]
fn going_back_to_a_move_says_so_and_hides_the_answers() {
    let mut user = User::at("159374", None);
    user.types("v8").sees("Tania wins!");
    assert!(
        user.types("b")
            .labels()
            .contains(&"Back to move 4 (R)".to_owned())
    );
    assert!(
        user.types("r")
            .sees("Back to move 4.")
            .markings()
            .values
            .is_empty()
    );
}

#[test]
fn everything_names_the_last_move_that_made_the_result_worse() {
    let mut user = User::at("196837", Some(Level::Hard));
    assert_eq!(user.sees("Move 5: Tania").markings().blame, Square::new(3));
    user.types("b").sees("Move 5 of 6").sees("did not block");
    assert_eq!(user.types("r").sees("Back to move 5.").moves(), "1968");
}

#[test]
fn friends_are_only_congratulated_until_they_look_back() {
    let mut user = User::at("156248", None);
    assert_eq!(user.sees("Well done, Austin!").markings().blame, None);
    assert!(!user.reads().contains("Move") && !user.labels().concat().contains("move"));
    user.types("b").sees("Move 5: Tania");
}

#[test]
fn a_tie_with_cunning_is_hailed() {
    let mut user = User::at("51374682", Some(Level::Cunning));
    user.types("9").sees("what the lessons are for");
    assert!(matches!(
        user.app.animation.in_progress(),
        Some((Figure::Celebration, _))
    ));
    assert!(
        !User::at("513746829", Some(Level::Easy))
            .reads()
            .contains("lessons")
    );
}

#[test]
fn the_score_stays_during_a_look_back() {
    let scene = User::at("14253", None)
        .types("b")
        .sees("Move 2 of 5")
        .app
        .scene();
    assert_eq!(scene.scoreboard.unwrap().score.wins, [1, 0]);
}

#[test]
fn against_the_computer_only_the_persons_moves_are_praised() {
    User::at("14253", Some(Level::Easy)).sees("You made no mistakes.");
}

#[test]
fn a_strong_square_gets_only_the_lines_that_can_still_be_filled() {
    let lines = User::at("1", None)
        .types("h")
        .sees("Hint: play square 5")
        .markings()
        .lines;
    assert!(lines.len() == 3 && !lines.contains(&(Mark::O, Line::FallingDiagonal)));
}

#[test]
fn a_hint_draws_its_reason_and_values_mark_each_vacant_square() {
    let mut user = User::at("1593", None);
    user.types("h")
        .sees("It makes two ways to win, on squares 4 and 8.\nAustin can block only one.");
    assert_eq!(user.markings().hint, Square::new(7));
    let lines = [
        (Mark::O, Line::RisingDiagonal),
        (Mark::X, Line::LeftColumn),
        (Mark::X, Line::BottomRow),
    ];
    assert_eq!(user.markings().lines, lines);
    let values = user.types("v").markings().values.into_iter();
    assert!(values.map(|(square, value)| (square.number(), value)).eq([
        (2, Loss),
        (4, Loss),
        (6, Loss),
        (7, Win),
        (8, Loss)
    ]));
}

#[test]
fn looking_back_shows_each_note_at_its_move_and_try_again_goes_there() {
    let mut user = User::at("162349", Some(Level::Hard));
    user.types("b")
        .sees("Move 3: Tania played square 2, and that lets Computer win.")
        .sees("A better move was square");
    assert!(user.markings().numbers_pieces);
    assert_eq!(user.markings().lines, [(Mark::O, Line::RightColumn)]);
    user.clicks(Action::Forward)
        .clicks(Action::Forward)
        .sees("Move 5: Tania played square 4, and did not block.");
    assert_eq!(user.markings().lines, [(Mark::O, Line::RightColumn)]);
    user.presses(&[Key::Right; 9]).sees("Move 6 of 6");
    user.presses(&[Key::Left; 9]).sees("Before the first move");
    assert_eq!(user.types("r").sees("Back to move 3.").moves(), "16");
    assert_eq!(
        user.presses(&[Key::Redo]).sees("Computer wins!").moves(),
        "162349"
    );
}

#[test]
fn arrows_and_enter_play_a_square() {
    let mut user = User::at("", None);
    user.presses(&[
        Key::Enter,
        Key::Enter,
        Key::Up,
        Key::Up,
        Key::Left,
        Key::Left,
        Key::Enter,
    ]);
    assert_eq!(
        user.presses(&[Key::Down, Key::Down, Key::Right, Key::Enter])
            .moves(),
        "518"
    );
}

#[test]
fn arrows_keep_to_their_row_or_column_among_buttons() {
    let mut user = User::at("", None);
    user.types("p")
        .presses(&[Key::Tab, Key::Down, Key::Down, Key::Right]);
    assert_eq!(
        user.app.input.focus,
        Some(Action::Players(ChooseOpponent(Opponent::Computer(
            Level::Hard
        ))))
    );
    assert_eq!(
        user.presses(&[Key::Down; 3]).app.input.focus,
        Some(Action::Players(ForgetAll))
    );
}

#[test]
fn tab_reaches_every_control_and_each_is_large_enough_and_stands_alone() {
    let pixels_a_step = 600.0 / Layout::TALL.sheet.width;
    for mut user in every_scene() {
        let controls = user.app.scene().controls;
        let stops: Vec<_> = controls
            .iter()
            .map(|_| user.presses(&[Key::Tab]).app.input.focus)
            .collect();
        for text in user.app.scene().texts {
            let is_near = |control: &&Control| {
                !control.is_square() && control.area.grown(2.0).touches(text.area)
            };
            let near = controls.iter().find(is_near);
            assert!(near.is_none(), "{:?} touches {near:?}", text.words);
        }
        for control in &controls {
            let is_skipped = control.state == State::Disabled
                || control.is_square() && control.action != square(5);
            assert_eq!(
                stops.contains(&Some(control.action)),
                !is_skipped,
                "{control:?}"
            );
            let Area { width, height, .. } = control.area;
            assert!(width.min(height) * pixels_a_step >= 44.0, "{control:?}");
            assert_eq!(
                controls
                    .iter()
                    .filter(|other| other.area.touches(control.area.grown(-1.0)))
                    .count(),
                1
            );
        }
    }
}

#[test]
fn every_lesson_and_level_has_a_described_button() {
    for (key, count) in [("l", Lesson::ALL.len()), ("p", Level::ALL.len() + 1)] {
        let controls = User::alone().types(key).app.scene().controls;
        let is_described = |control: &&Control| matches!(control.look, Look::Choice(ref words) if !words.is_empty());
        assert_eq!(controls.iter().filter(is_described).count(), count);
    }
}

#[test]
fn every_button_that_is_ready_changes_what_is_on_show() {
    let on_show = |user: &mut User| {
        let controls = user.waits(3_000).app.scene().controls;
        format!(
            "{} {} {controls:?} {:?}",
            user.reads(),
            user.moves(),
            user.app.typing()
        )
    };
    for scene in SCENES {
        let controls = user_in(scene).app.scene().controls.into_iter();
        for control in
            controls.filter(|control| control.state == State::Ready && !control.is_square())
        {
            let mut user = user_in(scene);
            if user.app.typing() == Some(control.action) {
                // This box is open already.
                continue;
            }
            let before = on_show(&mut user);
            assert_ne!(on_show(user.clicks(control.action)), before, "{control:?}");
        }
    }
}
