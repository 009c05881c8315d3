//! The students' copy of a `Cargo.toml`. It is made a table at a time, and each table must be known.

use std::io;

/// How the heading starts of each table that students get.
const KEPT_TABLES: [&str; 12] = [
    "[workspace",
    "[package]",
    "[features]",
    "[[bin]]",
    "[[example]]",
    "[dependencies",
    "[dev-dependencies",
    "[build-dependencies",
    "[target.",
    "[lints]",
    "[profile.release]",
    "[profile.dev.package]",
];

/// The headings of the tables about benchmarks and about our own tests.
const LEFT_OUT_TABLES: [&str; 4] = ["[lib]", "[[bench]]", "[[test]]", "[profile.test.package]"];

/// The table about `mark`, which students do not get.
const MARK: &str = "[[example]]\nname = \"mark\"\ntest = true\n\n";

/// How each line starts that students do not get.
const LEFT_OUT_LINES: [&str; 5] = [
    "csv",
    "proptest",
    "walkdir",
    "zip",
    // Without this tuning, a student's code gets `debug_assert!` and all that a debugger needs.
    "tictactoe-main = { opt-level",
];

/// What ends the manifest of each crate. The examples in the comments call the students' functions.
const NO_DOC_TESTS: &str = "\n[lib]\ndoctest = false\n";

/// The students' copy of the manifest that holds `text`.
pub fn for_students(text: &str) -> io::Result<String> {
    let mut copy = String::new();
    let mut is_in_a_kept_table = true;
    for line in text.replace(MARK, "").split_inclusive('\n') {
        if line.starts_with('[') {
            is_in_a_kept_table = KEPT_TABLES.iter().any(|start| line.starts_with(start));
            if !is_in_a_kept_table && !LEFT_OUT_TABLES.contains(&line.trim_end()) {
                return Err(io::Error::other(format!(
                    "it has the unknown table {}. Add that to a list in the starter's manifest.rs",
                    line.trim_end()
                )));
            }
        }
        if is_in_a_kept_table && !is_left_out(line) {
            copy += line;
        }
    }
    if text.lines().any(|line| line == "[package]") {
        copy += NO_DOC_TESTS;
    }
    Ok(copy)
}

/// Whether `line` is one of [`LEFT_OUT_LINES`], and not about a crate with a longer name.
fn is_left_out(line: &str) -> bool {
    let mut rests = LEFT_OUT_LINES.iter().filter_map(|it| line.strip_prefix(it));
    rests.any(|rest| rest.starts_with([' ', '.']))
}
