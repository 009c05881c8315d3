//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`].
//!
//! | Files | Job |
//! | --- | --- |
//! | `folders`, `cargo`, `compiler`, `library` | Find a student's code and build it |
//! | `group`, `confine`, `limits`, `process`, `stop` | Run it so that it can do no harm, and see how it ends |
//! | `reply`, `calls` | Learn what each call of a function returned |
//! | `report` | Tell the student why a test failed |

#![allow(dead_code, reason = "both crates' tests and `mark` each use a part")]

pub mod calls;
pub mod cargo;
pub mod cases;
pub mod compiler;
pub mod confine;
pub mod folders;
pub mod group;
pub mod library;
pub mod limits;
pub mod process;
pub mod reply;
pub mod report;
pub mod stop;
