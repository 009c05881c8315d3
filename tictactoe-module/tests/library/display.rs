//! What `display_board` does beyond the assignment, which has tests of its own.

use std::io::ErrorKind;

use tictactoe_module::{Board, Locations, Style, display_board};

use crate::support::drawn;

/// A board with both marks and some vacant squares.
fn sample() -> Board {
    "X-O/-X-/O--".parse().unwrap()
}

#[test]
fn words() {
    assert_eq!(
        drawn(&sample(), Style::Words),
        "Top row: X, blank, O\nMiddle row: blank, X, blank\nBottom row: O, blank, blank\n"
    );
}

#[test]
fn the_dash_board_has_no_spaces_after_its_rows() {
    assert_eq!(drawn(&sample(), Style::DashBlanks), "X - O\n- X -\nO - -\n");
}

#[test]
fn the_numpad_is_drawn_with_7_at_the_top_left() {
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
