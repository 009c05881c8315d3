//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`].
//!
//! Much of it is the library's, so the folders of the two crates must stand side by side.

#[path = "../../../tictactoe-module/tests/marking/calls.rs"]
pub mod calls;
#[path = "../../../tictactoe-module/tests/marking/cases.rs"]
pub mod cases;
#[path = "../../../tictactoe-module/tests/marking/process.rs"]
mod process;
#[path = "../../../tictactoe-module/tests/marking/reply.rs"]
#[allow(dead_code, reason = "replies are only read here")]
mod reply;
#[path = "../../../tictactoe-module/tests/marking/report.rs"]
pub mod report;

mod cargo;
pub mod programs;
pub mod screen;
