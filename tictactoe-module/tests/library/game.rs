//! Undoing and resuming a game.

use tictactoe_module::{Game, Locations, MoveError};

use crate::support::{position, square};

/// The game after `list`, in the standard locations.
fn resume(list: &str) -> Game {
    Game::resume(list, &Locations::STANDARD).unwrap()
}

#[test]
fn a_list_may_be_punctuated() {
    for list in [
        "1562",
        "1,5,6,2",
        " 1 5, 62\r\n",
        "\u{feff}1562",
        "[1, 5, 6, 2]",
        "1-5-6-2",
        "(1 - 5, 6 - 2)",
    ] {
        assert_eq!(resume(list).position(), position("XO-/-OX/---"));
        assert_eq!(resume(list).move_list(&Locations::STANDARD), "1562");
    }
    assert_eq!(resume(""), Game::new());
}

#[test]
fn a_list_is_in_the_digits_of_its_locations() {
    assert_eq!(Game::resume("753", &Locations::NUMPAD), Ok(resume("159")));
    assert_eq!(resume("159").move_list(&Locations::NUMPAD), "753");
}

#[test]
fn an_illegal_list_names_the_move_at_fault() {
    for (list, message) in [
        ("1,0", "move 2 is '0', which is not a square from 1 to 9"),
        ("15x", "move 3 is 'x', which is not a square from 1 to 9"),
        ("-1", "move 1 is '-', which is not a square from 1 to 9"),
        ("1--5", "move 2 is '-', which is not a square from 1 to 9"),
        (
            "[1, -5]",
            "move 2 is '-', which is not a square from 1 to 9",
        ),
        ("[15", "move 1 is '[', which is not a square from 1 to 9"),
        ("1 5 1", "move 3 plays 1, which is already taken"),
        ("142536", "move 6 plays 6, but the game is already over"),
    ] {
        for locations in [Locations::STANDARD, Locations::NUMPAD] {
            assert_eq!(
                Game::resume(list, &locations).unwrap_err().to_string(),
                message
            );
        }
    }
}

#[test]
fn undo_goes_back_one_move_at_a_time_even_from_a_win() {
    let mut game = resume("14253");
    for (undone, left) in [(3, "1425"), (5, "142"), (2, "14"), (4, "1"), (1, "")] {
        assert_eq!(game.undo(), Some(square(undone)));
        assert_eq!(game, resume(left));
    }
    assert_eq!(game.undo(), None);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = resume("5");
    assert_eq!(game.play(square(5)), Err(MoveError::Taken(square(5))));
    assert_eq!(game, resume("5"));
}
