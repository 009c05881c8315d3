//! Judging a game, or a call of `get_move`, by all that it showed.
//!
//! Nothing here understands English. Boards say what happened, and a program's sentences are
//! compared with its own. Only one test of each mark asks for the handout's words.
//!
//! | Files | Job |
//! | --- | --- |
//! | `script`, `run` | What a right program shows for some entries, and what this one did |
//! | `boards`, `game` | Find the boards in a game's output, and check them |
//! | `exact` | Compare the output with the handout, word for word |
//! | `endings`, `complaints` | Compare a program's sentences with its own |
//! | `main_tests`, `get_move_tests` | The tests of a `main`, and of Part 1's `get_move` |
//!
//! Each file imports only those that come before it in this table.

mod boards;
mod complaints;
pub mod endings;
pub mod exact;
pub mod game;
pub mod get_move_tests;
pub mod main_tests;
pub mod run;
pub mod script;
