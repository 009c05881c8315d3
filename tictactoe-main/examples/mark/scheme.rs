//! The ten marks, and the file and the tests behind each.

use crate::marking::folders::{DISPLAY, PROMPT, WIN_AND_TIE};
pub use crate::marking::folders::{FILES, PART1, PART2, PART3};

/// The files of a hand-in that are part of the library.
pub const LIBRARY_FILES: [&str; 3] = [DISPLAY, PROMPT, WIN_AND_TIE];

/// What each mark is out of.
pub const FULL_MARK: usize = 10;

/// One of the things that get a mark.
#[derive(PartialEq)]
pub struct Task {
    /// The heading of its column.
    pub name: &'static str,
    /// The file that answers it.
    pub file: &'static str,
    /// What the name of each of its tests starts with.
    pub tests: &'static str,
}

impl Task {
    /// Whether it is the `main` of a part, and not one of the four functions.
    pub fn is_a_main(&self) -> bool {
        self.name.ends_with("_main")
    }
}

/// How many tasks each part has: its four functions, and then its `main`.
pub const TASKS_IN_A_PART: usize = 5;

/// The ten tasks, in the order of their columns.
pub static TASKS: [Task; 10] = [
    task("part1_display_board", PART1, "part1::display_board_"),
    task("part1_get_move", PART1, "part1::get_move_"),
    task("part1_win", PART1, "part1::win_"),
    task("part1_tie_game", PART1, "part1::tie_game_"),
    task("part1_main", PART1, "part1::game_"),
    task("library_display_board", DISPLAY, "display_board_"),
    task("library_get_move", PROMPT, "get_move_"),
    task("library_win", WIN_AND_TIE, "win_"),
    task("library_tie_game", WIN_AND_TIE, "tie_game_"),
    task("part2_main", PART2, "part2::"),
];

/// The task with these fields.
const fn task(name: &'static str, file: &'static str, tests: &'static str) -> Task {
    Task { name, file, tests }
}
