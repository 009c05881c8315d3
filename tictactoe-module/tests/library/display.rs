//! `display_board`, in every style.

use std::io::ErrorKind;

use tictactoe_module::{Board, Locations, Style, display_board};

use crate::support::drawn;

/// A board with both marks and some vacant squares.
fn sample() -> Board {
    "X-O/-X-/O--".parse().unwrap()
}

#[test]
fn dash_blanks() {
    assert_eq!(drawn(&sample(), Style::DashBlanks), "X - O\n- X -\nO - -\n");
}

#[test]
fn spaced() {
    let expected = concat!(
        "     |     |     \n",
        "  X  |     |  O  \n",
        "_____|_____|_____\n",
        "     |     |     \n",
        "     |  X  |     \n",
        "_____|_____|_____\n",
        "     |     |     \n",
        "  O  |     |     \n",
        "     |     |     \n",
    );
    assert_eq!(drawn(&sample(), Style::Spaced), expected);
}

#[test]
fn words() {
    assert_eq!(
        drawn(&sample(), Style::Words),
        "Top row: X, blank, O\nMiddle row: blank, X, blank\nBottom row: O, blank, blank\n"
    );
}

#[test]
fn locations_are_drawn_like_a_board() {
    assert_eq!(
        drawn(&Locations::STANDARD, Style::DashBlanks),
        "1 2 3\n4 5 6\n7 8 9\n"
    );
    assert_eq!(
        drawn(&Locations::NUMPAD, Style::DashBlanks),
        "7 8 9\n4 5 6\n1 2 3\n"
    );
}

#[test]
fn a_failed_write_is_returned() {
    let error = display_board(&mut [0; 8][..], &sample(), Style::DashBlanks).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WriteZero);
}
