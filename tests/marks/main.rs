//! Tests of the starter and of the marking, used as an instructor and students use them.
//!
//! Nearly all of them build a student's code, so they run only with `--ignored`. Those in
//! `judging`, and most in `forbidden`, need no build. Nor does finding whose file is whose, which `examples/mark/tests` tries.

mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod forbidden;
mod hand_ins;
#[cfg(target_os = "linux")]
mod harm;
#[allow(dead_code, reason = "the tests in `assignment.rs` use the rest")]
#[path = "../../tictactoe-main/tests/marking/judge/mod.rs"]
mod judge;
mod judging;
#[cfg(target_os = "linux")]
mod machine;
#[path = "../../tictactoe-module/tests/marking/mod.rs"]
mod marking;
mod models_files;
mod own_copy;
mod pretend;
mod ranking;
mod results;
mod right;
mod samples;
mod starter;
mod wrong;
