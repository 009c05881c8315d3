//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`].
//!
//! Much of it is the library's, so the folders of the two crates must stand side by side.
//!
//! | Files | Job |
//! | --- | --- |
//! | `programs` | Build a student's programs |
//! | `matching` | Check their output for the exact words |
//! | `sentence`, `reader` | Read it for what the program does, whatever slips its words have |
//! | `screen` | Play with a program, and say what went wrong |

#[path = "../../../tictactoe-module/tests/marking/mod.rs"]
mod shared;

pub use shared::{calls, cases, failure, report, wording};

pub mod matching;
pub mod programs;
pub mod reader;
pub mod screen;
pub mod sentence;
