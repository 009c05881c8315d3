//! A student's own files come first, and the model's can only raise a mark.

use crate::class::{ALL_RIGHT, Class};
use crate::samples::{DISPLAY, PART1, PART2, PART3, PROMPT, RULES, blank, changed, model};

/// A method that the supplied `Board` lacks.
const METHOD: &str = "impl Board { pub fn mine(&self) {} }";

/// The change to Part 1 that has `win` miss a diagonal.
const DIAGONAL: (&str, &str) = ("[2, 4, 6]", "[0, 4, 8]");

/// The model's `get_move`, which runs this `code` first.
fn get_move_after(code: &str) -> String {
    changed(
        PROMPT,
        &[(
            "let mut rejection =",
            &format!("{code} let mut rejection ="),
        )],
    )
}

/// The model's Part 2, which also calls the method that `Board` lacks.
fn part2_with_the_method() -> String {
    changed(
        PART2,
        &[("let locations =", "board.mine(); let locations =")],
    )
}

#[test]
#[ignore = "builds a student's code"]
fn a_file_that_does_not_build_costs_only_its_own_marks() {
    let class = Class::new();
    for student in ["library", "helper", "others"] {
        class.add_all(student, model);
    }
    // The compiler would point to the model's `cells`, and quote it.
    class
        .add("library/prompt.rs", get_move_after("cells();"))
        .add("library/display.rs", "A typo.")
        .add("helper/display.rs", "A typo.")
        .add("helper/win_and_tie.rs", model(RULES) + "pub fn helper() {}")
        .add(
            "helper/prompt.rs",
            get_move_after("crate::win_and_tie::helper();"),
        )
        .add("others/part1.rs", "fn main() { unknown() }")
        .add("others/part3.rs", changed(PART3, &[("(140.0)", "()")]))
        .mark();

    let note = "display.rs does not build. prompt.rs does not build.";
    class
        .row("library")
        .has("10 10 10 10 10 0 0 10 10 10", note);
    assert_eq!(class.row("library").part3, "library/part3.png");
    let feedback = class.feedback("library");
    assert!(feedback.contains("cannot find function `cells`"));
    assert!(feedback.contains("src/display.rs") && !feedback.contains("vacant: &str"));

    class.row("helper").has("10 10 10 10 10 0 10 10 10 10", "");
    let sentence = "When prompt.rs was tested, the model answer stood in for display.rs, \
        which does not build. That cost you nothing.";
    assert!(class.feedback("helper").contains(sentence));

    let note = "part1.rs does not build. part3.rs does not build.";
    let others = class.row("others");
    assert_eq!(others.has("0 0 0 0 0 10 10 10 10 10", note).part3, "");
    let feedback = class.feedback("others");
    assert!(feedback.contains("`unknown`") && feedback.contains(": part1.rs does not build.\n"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_file_that_needs_a_helper_from_a_broken_one_names_that() {
    let class = Class::new();
    let uses_it = get_move_after("crate::win_and_tie::helper();");
    let broken = format!("{}{METHOD} pub fn helper() -> u8 {{}}", model(RULES));
    class.add_all("a", model).add_all("both", model);
    class
        .add("a/win_and_tie.rs", &broken)
        .add("a/prompt.rs", &uses_it)
        .add("a/part2.rs", part2_with_the_method())
        .add("both/win_and_tie.rs", &broken)
        .add("both/prompt.rs", uses_it + "fn own() -> u8 {}")
        .mark();

    let note = "prompt.rs cannot be tested, since win_and_tie.rs does not build. \
        win_and_tie.rs does not build. \
        part2.rs cannot be tested, since win_and_tie.rs does not build.";
    class.row("a").has("10 10 10 10 10 10 0 0 0 0", note);
    let note = "prompt.rs does not build. win_and_tie.rs does not build.";
    class.row("both").has("10 10 10 10 10 10 0 0 0 10", note);
    for student in ["a", "both"] {
        let feedback = class.feedback(student);
        assert!(feedback.contains("mismatched types"));
        assert!(!feedback.contains("cannot find") && !feedback.contains("no method"));
    }
}

#[test]
#[ignore = "builds a student's code"]
fn the_model_earns_no_mark_and_a_file_that_is_not_known_costs_none() {
    let class = Class::new();
    class
        .add("a/display.rs", model(DISPLAY))
        .add("a/part2.rs", model(PART2))
        .add("draw/display.rs", model(DISPLAY))
        .add("draw/part2.rs", changed(PART2, &[("Tie game!", "Draw!")]))
        .add("b/one/win_and_tie.rs", model(RULES) + METHOD)
        .add("b/two/win_and_tie.rs", model(RULES))
        .add("b/display.rs", model(DISPLAY))
        .add("b/prompt.rs", get_move_after("board.mine();"))
        .add("b/part2.rs", part2_with_the_method())
        .mark_with_status(1);
    class.row("a").has("0 0 0 0 0 10 0 0 0 10", "");
    class.row("draw").has("0 0 0 0 0 10 0 0 0 9", "");
    // That is said of `display.rs`, which has full marks, and not of Part 2.
    let feedback = class.feedback("draw");
    assert_eq!(feedback.matches("cost you nothing").count(), 1);
    class
        .row("b")
        .has("0 0 0 0 0 10 - - - -", "two/win_and_tie.rs differ");
}

#[test]
#[ignore = "builds a student's code"]
fn part2_gets_the_better_of_its_marks_on_their_library_and_the_models() {
    let class = Class::new();
    let reworded = [("f.pad(match self {", "f.pad(\"No. \")?; f.pad(match self {")];
    let untrimmed = changed(PROMPT, &[("answer.trim()", "answer")]);
    for student in ["method", "reworded", "unwritten"] {
        class.add_all(student, model);
    }
    class
        .add("method/prompt.rs", untrimmed + METHOD)
        .add("method/part2.rs", part2_with_the_method())
        .add("reworded/prompt.rs", changed(PROMPT, &reworded))
        .add("unwritten/win_and_tie.rs", blank(RULES))
        .mark();

    let note = "part2_main: A second try on the model's four functions could not be made";
    class.row("method").has("10 10 10 10 10 10 9 10 10 9", note);
    assert!(!class.feedback("method").contains("stood in"));
    class
        .row("reworded")
        .has("10 10 10 10 10 10 9 10 10 10", "");
    class
        .row("unwritten")
        .has("10 10 10 10 10 10 10 0 0 10", "");
    let sentence = "of part2.rs failed a test on your four functions, so the model answer stood in";
    assert!(class.feedback("unwritten").contains(sentence));
}

#[test]
#[ignore = "builds a student's code"]
fn part1s_main_gets_the_better_of_its_marks_on_their_functions_and_the_models() {
    const BARS: (&str, &str) = (r#"row.join(" ")"#, r#"row.join(" | ")"#);
    const OWN_PRINTLN: &str = r#"#[allow(unused)]
        macro_rules! println { ($($code:tt)*) => { print!("{}", stringify!($($code)*)) } }"#;

    let [whole, blank] = [model(PART1), blank(PART1)];
    let blanks = blank.split_once("/// Plays one game").unwrap().0;
    let helpers_and_main = whole.split_once("/// Returns where").unwrap().1;
    let only_a_main =
        format!("{blanks}use std::{{io::{{self, Write}}, process}}; //{helpers_and_main}");
    let tie_first = ("if win(", "if !tie_game(&board) && win(");
    let unusual = [
        BARS,
        ("use std::io", "#![deny(warnings, dead_code)]\nuse std::io"),
        ("fn win(", "pub fn /* fn */\r\nwin("),
        (
            "fn main() {",
            "struct S; impl S { fn win(&self) {} } fn main() { S.win();",
        ),
    ];
    let students = [
        ("bars", changed(PART1, &[BARS]), "0 10 10 10 10"),
        (
            "dots",
            changed(PART1, &[(r#"{ "-" }"#, r#"{ "." }"#)]),
            "5 10 10 10 10",
        ),
        (
            "colours",
            changed(PART1, &[(r#""{}", row"#, r#""\x1b[31m{}\x1b[0m", row"#)]),
            "0 10 10 10 10",
        ),
        ("diagonal", changed(PART1, &[DIAGONAL]), "10 10 7 10 10"),
        (
            "own model",
            changed(PART1, &[DIAGONAL]) + "mod model {}",
            "10 10 7 10 10",
        ),
        (
            "two faults",
            changed(PART1, &[DIAGONAL, tie_first]),
            "10 10 7 10 8",
        ),
        ("only a main", only_a_main, "0 0 0 0 10"),
        (
            "tie first",
            changed(PART1, &[BARS, tie_first]),
            "0 10 10 10 8",
        ),
        (
            "unusual",
            changed(PART1, &unusual) + OWN_PRINTLN,
            "0 10 10 10 10",
        ),
        (
            "empty main",
            changed(
                PART1,
                &[BARS, ("fn main() {", "fn main() {} fn unused() {")],
            ),
            "0 10 10 10 0",
        ),
        (
            "no win",
            changed(PART1, &[("fn win(", "fn has_won(")]),
            "0 0 0 0 0",
        ),
    ];
    let class = Class::new();
    for (student, text, _) in &students {
        class.add(&format!("{student}/part1.rs"), text);
    }
    class.mark();
    for (student, _, marks) in students {
        class.row(student).has(&format!("{marks} 0 0 0 0 0"), "");
        let feedback = class.feedback(student);
        assert_eq!(feedback.contains("stood in"), student != "no win");
        let has_its_own_fault = ["tie first", "empty main", "two faults"].contains(&student);
        assert_eq!(feedback.contains("are in `main` itself"), has_its_own_fault);
        assert_eq!(
            feedback.contains("passed every test"),
            marks.ends_with("10")
        );
        assert!(!feedback.contains("cost you nothing"));
        assert!(!feedback.contains("LINES") && !feedback.contains("_their_"));
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_second_try_that_cannot_be_made_is_in_the_feedback_and_the_note() {
    let in_a_module = [
        DIAGONAL,
        (
            "fn win(",
            "use rules::{tie_game, win}; mod rules { use super::*; pub fn win(",
        ),
        ("fn tie_game(", "pub fn tie_game("),
        ("/// Returns where", "}\n/// Returns where"),
    ];
    let class = Class::new();
    class.add("a/part1.rs", changed(PART1, &in_a_module)).mark();

    let words = "part1_main: A second try on the model's four functions could not be made";
    class.row("a").has("10 10 7 10 8 0 0 0 0 0", words);
    let feedback = class.feedback("a");
    assert!(feedback.contains(words) && !feedback.contains("stood in"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_changed_supplied_file_is_named_if_marks_are_lost() {
    const BOARD: &str = "tictactoe-module/src/board.rs";
    const IS_NAMED: &str = "tictactoe-module/src/board.rs differs from the supplied file";

    let class = Class::new();
    let uses_it = changed(RULES, &[("    for line in", "board.mine(); for line in")]);
    for student in ["beside", "deep", "line ends", "unused"] {
        class.add_all(student, model);
        if student != "unused" {
            class.add(&format!("{student}/win_and_tie.rs"), &uses_it);
        }
    }
    class
        .add("beside/board.rs", model(BOARD) + METHOD)
        .add(&format!("deep/project/{BOARD}"), model(BOARD) + METHOD)
        .add(
            &format!("line ends/{BOARD}"),
            model(BOARD).replace('\n', "\r\n"),
        )
        .add(&format!("unused/{BOARD}"), model(BOARD) + METHOD)
        .mark_with_status(1);

    // Away from its own path, it could also be a file of the student's own with the answer in it.
    for (student, marks) in [("beside", "- -"), ("deep", "0 0")] {
        let marks = format!("10 10 10 10 10 10 10 {marks} 10");
        class.row(student).has(&marks, IS_NAMED);
        assert!(class.feedback(student).contains(IS_NAMED));
    }
    assert_eq!(
        class.row("line ends").note,
        "win_and_tie.rs does not build."
    );
    assert_eq!(class.row("unused").has(ALL_RIGHT, "").note, "");
}
