//! The machinery of marking. What is marked is in `assignment.rs`, in [`judge`] and in [`cases`].
//!
//! Much of it is the library's, so the folders of the two crates must stand side by side.
//!
//! | Files | Job |
//! | --- | --- |
//! | `programs` | Build a student's programs |
//! | `judge/` | Say what to type, and judge what was shown |
//! | `typist` | Run a program, and type into it |

#[path = "../../../tictactoe-module/tests/marking/mod.rs"]
mod shared;

pub use shared::{calls, cases, failure, report, stop, wording};

pub mod judge;
pub mod programs;
pub mod typist;
