//! The six files that a student fills in.

/// The path of each file, and the text that it has in the starter.
pub const ALL: [(&str, &str); 6] = [
    (
        "tictactoe-main/examples/part1.rs",
        include_str!("blank/part1.rs"),
    ),
    (
        "tictactoe-main/examples/part2.rs",
        include_str!("blank/part2.rs"),
    ),
    (
        "tictactoe-main/examples/part3.rs",
        include_str!("blank/part3.rs"),
    ),
    (
        "tictactoe-module/src/display.rs",
        include_str!("blank/display.rs"),
    ),
    (
        "tictactoe-module/src/prompt.rs",
        include_str!("blank/prompt.rs"),
    ),
    (
        "tictactoe-module/src/win_and_tie.rs",
        include_str!("blank/win_and_tie.rs"),
    ),
];
