//! Tests of the starter and of the marking, used as an instructor and students use them.
//!
//! Nearly all of them build a student's code, so they run only with `--ignored`. Whose file is
//! whose needs no build, and is tested in `examples/mark/tests`.

mod class;
mod hand_ins;
#[cfg(target_os = "linux")]
mod harm;
#[cfg(target_os = "linux")]
mod machine;
#[path = "../../tictactoe-module/tests/marking/mod.rs"]
mod marking;
mod models_files;
mod own_copy;
mod ranking;
mod reading;
mod results;
mod right;
mod samples;
mod starter;
mod wrong;
