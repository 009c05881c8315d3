//! What is taken out of each file before students get it.

use crate::edit::Edit::{self, Body, Cut, Delete, Replace};

/// The files that hold answers, and how to take those out.
const ANSWERS: [(&str, &[Edit]); 6] = [
    (
        "tictactoe-main/examples/part1.rs",
        &[
            Cut("use std::io", "/// The board or the locations"),
            Delete("const ROW_LENGTH"),
            Delete("const LINES"),
            Body("fn display_board(", "todo!()"),
            Body("fn get_move(", "todo!()"),
            Body("fn win(", "todo!()"),
            Body("fn tie_game(", "todo!()"),
            Delete("fn index_of("),
            Delete("fn ask_name("),
            Delete("fn ask("),
            Body("fn main(", "todo!()"),
        ],
    ),
    (
        "tictactoe-main/examples/part2.rs",
        &[
            Cut("use std::fmt", "use tictactoe_module"),
            Delete("fn ask_name("),
            Delete("fn or_exit<"),
            Body("fn main(", "todo!()"),
        ],
    ),
    (
        "tictactoe-main/examples/part3.rs",
        &[
            Replace("a night garden, with its board", "the game, with its board"),
            Replace(": four vines, with leaves on both sides", ""),
            Replace(": a flower with four long petals", ""),
            Replace(": a wreath of small blue flowers", ""),
            Body("fn draw_board(", "// Your drawing goes here."),
            Body("fn draw_x(", "// Your drawing goes here."),
            Body("fn draw_o(", "// Your drawing goes here."),
            Delete("fn draw_leaf("),
        ],
    ),
    (
        "tictactoe-module/src/display.rs",
        &[
            Delete("const SPACED_GAP"),
            Delete("const SPACED_RULE"),
            Replace("write_with_dashes(out, grid),", "todo!(),"),
            Replace("write_spaced(out, grid),", "todo!(),"),
            Delete("fn write_with_dashes("),
            Delete("fn write_spaced("),
            Delete("fn cells("),
        ],
    ),
    (
        "tictactoe-module/src/prompt.rs",
        &[Body("pub fn get_move<", "todo!()")],
    ),
    (
        "tictactoe-module/src/win_and_tie.rs",
        &[
            // A `const fn` cannot have a `for` loop, which a student will want.
            Replace("pub const fn win(", "pub fn win("),
            Replace("pub const fn tie_game(", "pub fn tie_game("),
            Body("fn win(", "todo!()"),
            Body("fn tie_game(", "todo!()"),
            Delete("fn fills("),
        ],
    ),
];

/// The files that speak of what the starter lacks, such as manuals and benchmarks, and how to mend them.
const LOOSE_ENDS: [(&str, &[Edit]); 6] = [
    (
        "tictactoe-main/src/window/memory/format.rs",
        &[Replace(", which `DEVELOPING.md` describes", "")],
    ),
    ("Cargo.toml", &[Cut("proptest", "serde_json")]),
    (
        "tictactoe-main/Cargo.toml",
        &[
            Cut("[[bench]]", "[dependencies]"),
            Replace("[[bin]]", "[lib]\ndoctest = false\n\n[[bin]]"),
        ],
    ),
    (
        "tictactoe-module/Cargo.toml",
        &[
            Cut("[[bench]]", "[dependencies]"),
            Cut("[dev-dependencies]", "[lints]"),
            Replace("bench = false", "doctest = false"),
        ],
    ),
    (
        // This example would be an answer to Part 3.
        "tictactoe-main/src/lib.rs",
        &[Cut(
            "///\n/// ```no_run",
            "#[cfg(feature = \"window\")]\npub mod turtle",
        )],
    ),
    (
        "tictactoe-module/src/lib.rs",
        &[
            Cut("// The crate's front page", "#![doc"),
            Replace(
                "#![doc = include_str!(\"../README.md\")]",
                "//! The rules of tic-tac-toe. You write [`display_board`], [`get_move`], [`win`] and [`tie_game`].",
            ),
        ],
    ),
];

/// What stands above each item that only our own tests use.
const TEST_ATTRIBUTES: [&str; 3] = ["#[cfg(test)]", "#[cfg(all(test,", "#[cfg(doctest)]"];

/// What follows the first comment of each file that a student edits.
const ALLOW_UNUSED: &str = "\n\n\
    // Delete the next line once your code is written, so that the compiler warns of anything unused.\n\
    #![allow(unused)]\n\n";

/// The students' copy of the file at `path`, which holds `text`.
///
/// The error is some text that the file was expected to have.
pub fn take_out(path: &str, text: &str) -> Result<String, &'static str> {
    let mut text = text.to_owned();
    for attribute in TEST_ATTRIBUTES {
        while text.contains(attribute) {
            Delete(attribute).apply(&mut text)?;
        }
    }
    for (file, edits) in ANSWERS.into_iter().chain(LOOSE_ENDS) {
        if file == path {
            edits.iter().try_for_each(|edit| edit.apply(&mut text))?;
        }
    }
    if ANSWERS.iter().any(|(file, _)| *file == path) {
        Replace("\n\n", ALLOW_UNUSED).apply(&mut text)?;
    }
    Ok(text)
}
