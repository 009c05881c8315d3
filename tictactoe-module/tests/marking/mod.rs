//! The machinery of marking. The cases that are marked are in `assignment.rs` and in [`cases`].

pub mod alone;
pub mod calls;
pub mod cases;
#[allow(dead_code, reason = "only the program's marking types anything")]
mod process;
pub mod reply;
pub mod report;
