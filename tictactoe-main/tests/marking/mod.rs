//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`].
//!
//! Much of it is the library's, so the folders of the two crates must stand side by side.

#[path = "../../../tictactoe-module/tests/marking/mod.rs"]
mod shared;

pub use shared::{calls, cases, failure, report, wording};

pub mod matching;
pub mod programs;
pub mod screen;
