//! The files that only the starter has: the six that a student fills in, and a few others.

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

/// The path and the text of each file that only the starter has, apart from the blank ones.
pub const OTHERS: [(&str, &str); 3] = [
    ("README.md", include_str!("handout.md")),
    (
        "tictactoe-module/README.md",
        "The rules of tic-tac-toe. You write [`display_board`], [`get_move`], [`win`] and [`tie_game`].\n",
    ),
    (
        ".cargo/config.toml",
        "# If code is stuck, each test waits for it. With many threads, they all wait at once.\n\
         [env]\n\
         RUST_TEST_THREADS = \"24\"\n",
    ),
];
