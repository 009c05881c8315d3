//! Tests of the starter and of the marking, used as an instructor and students use them.
//!
//! They build the starter again for each sample answer, so they run only with `--ignored`.

#[path = "../../tictactoe-main/tests/marking/cargo.rs"]
mod cargo;
mod hand_in;
mod right;
mod starter;
mod wrong;
