//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`],
//! and the words that they expect are in [`wording`].
//!
//! | Files | Job |
//! | --- | --- |
//! | `folders`, `supplied`, `forbidden`, `cargo`, `compiler`, `refusal`, `library` | Find a student's code, check its words, and build it |
//! | `group`, `confine`, `limits`, `process`, `stop` | Run it within limits, and see how it ends |
//! | `reply`, `calls` | Learn what each call of a function returned |
//! | `failure`, `paths`, `report` | Tell the student why a test failed |

#![allow(dead_code, reason = "both crates' tests and `mark` each use a part")]

pub mod calls;
pub mod cargo;
pub mod cases;
pub mod compiler;
pub mod confine;
pub mod failure;
pub mod folders;
pub mod forbidden;
pub mod group;
pub mod library;
pub mod limits;
pub mod paths;
pub mod process;
pub mod refusal;
pub mod reply;
pub mod report;
pub mod stop;
pub mod supplied;
pub mod wording;
