//! The starter in a student's hands: the handout's commands, run with Cargo.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use crate::samples::{DISPLAY, FILES, HANDOUT, PART1, PART2, PART3, PROMPT, RULES, Report};
use crate::samples::{blank, changed, model, name_of};
use crate::starter::run_starter;

/// The most bytes that a whole run of the tests may print.
const LONGEST_RUN: usize = 30_000;

/// The one starter that all these tests use in turn, so that its crates are built only once.
static FOLDER: LazyLock<Mutex<PathBuf>> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("Jose\u{301}'s copy");
    let _ = fs::remove_dir_all(&folder);
    run_starter(&folder).ends(0, "is ready");
    Mutex::new(folder)
});

/// A student's copy of the project. Only one exists at a time.
struct OwnCopy(MutexGuard<'static, PathBuf>);

impl OwnCopy {
    /// The starter, with what `text_of` gives in each of the six files.
    fn of(text_of: impl Fn(&str) -> String) -> Self {
        let copy = Self(FOLDER.lock().unwrap_or_else(PoisonError::into_inner));
        for file in FILES {
            copy.write(file, &text_of(file));
        }
        copy
    }

    /// Puts `text` in `file`.
    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    /// Cargo, with these space-separated `args`.
    fn command(&self, args: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(args.split_whitespace())
            .current_dir(&*self.0)
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_TERM_COLOR", "never")
            .env("RUST_BACKTRACE", "1");
        cargo
    }

    /// Runs the tests of a `part`, such as `main part1` or `module`. It must run some, and be short.
    fn test(&self, part: &str) -> Report {
        let args = format!("test --test assignment -p tictactoe-{part}");
        let report = Report::of(&mut self.command(&args));
        let text = &report.text;
        // Run these tests with `--nocapture` to read what a student would.
        println!("{text}");
        assert!(text.contains("test result:") && !text.contains("running 0 tests"));
        assert!(text.len() < LONGEST_RUN, "it printed {} bytes", text.len());
        report
    }
}

/// Fails unless some tests in `report` point to another's message, and each adds this `cause`.
fn check_each_repeat_gives(cause: &str, report: &Report) {
    let lines = report.text.lines();
    let repeats: Vec<_> = lines.filter(|it| it.starts_with("The same as")).collect();
    assert!(!repeats.is_empty() && repeats.iter().all(|it| it.ends_with(cause)));
}

#[test]
#[ignore = "builds the starter"]
fn it_builds_with_no_warning() {
    let copy = OwnCopy::of(blank);
    for args in [
        "check --locked --workspace --all-targets",
        "check --locked --workspace --all-targets --all-features",
        "doc --locked --features window --no-deps",
    ] {
        let report = Report::of(&mut copy.command(args));
        let text = &report.ends(0, "Finished").text;
        assert!(!text.contains("warning"), "{text}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn each_test_command_of_the_handout_passes_the_model_answer_even_with_no_part3() {
    let copy = OwnCopy::of(model);
    fs::remove_file(copy.0.join(PART3)).unwrap();
    let handout = model(HANDOUT);
    let commands = handout.lines().filter(|it| it.starts_with("cargo test"));
    assert_eq!(commands.clone().count(), 6);
    for command in commands {
        let (args, _comment) = command["cargo".len()..].split_once('#').unwrap();
        let report = Report::of(&mut copy.command(args));
        assert!(!report.ends(0, "passed").text.contains(" 0 passed"));
    }
}

#[test]
#[ignore = "builds the starter"]
fn blank_files_earn_nothing_though_they_are_old_and_the_folder_has_moved() {
    let mut copy = OwnCopy::of(model);
    for part in ["module", "main"] {
        copy.test(part).ends(0, "0 failed");
    }

    let moved = copy.0.with_file_name("moved copy");
    let _ = fs::remove_dir_all(&moved);
    fs::rename(&*copy.0, &moved).unwrap();
    *copy.0 = moved;
    for file in FILES {
        copy.write(file, &blank(file));
        let file = File::options().write(true).open(copy.0.join(file)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    for part in ["module", "main"] {
        copy.test(part).ends(101, "FAILED. 0 passed");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_students_own_code_has_its_debug_assertions() {
    let copy = OwnCopy::of(model);
    copy.write(PART1, "fn main() { debug_assert!(false, \"it is on\"); }");
    Report::of(&mut copy.command("run --example part1")).ends(101, "it is on");
}

#[test]
#[ignore = "builds the starter"]
fn a_changed_type_in_the_library_fails_only_that_function() {
    let copy = OwnCopy::of(model);
    copy.write(
        PROMPT,
        &changed(
            PROMPT,
            &[("    player: &str,\n) ->", "player: &String) ->")],
        ),
    );
    copy.test("module").ends(101, "11 passed; 11 failed");
}

#[test]
#[ignore = "builds the starter"]
fn a_changed_supplied_file_is_named_and_is_not_used() {
    const BOARD: &str = "tictactoe-module/src/board.rs";
    const IS_NAMED: &str = "src/board.rs differs from the supplied file";

    let copy = OwnCopy::of(model);
    let supplied = fs::read_to_string(copy.0.join(BOARD)).unwrap();
    copy.write(BOARD, &supplied.replace('\n', "\r\n"));
    let with_other_line_ends = copy.test("module tie_game");
    copy.write(
        BOARD,
        &format!("{supplied}impl Board {{ pub(crate) fn mine(&self) {{}} }}"),
    );
    let unused = copy.test("module tie_game");
    copy.write(
        RULES,
        &changed(RULES, &[("    for line in", "board.mine(); for line in")]),
    );
    let used = copy.test("module");
    copy.write(BOARD, &supplied);

    assert!(
        !with_other_line_ends
            .ends(0, "2 passed")
            .text
            .contains(IS_NAMED)
    );
    unused.ends(0, IS_NAMED);
    used.ends(101, IS_NAMED).ends(101, "no method named `mine`");
}

#[test]
#[ignore = "builds the starter"]
fn a_forbidden_word_in_any_file_is_named_once() {
    for (file, part, status) in [
        (PART1, "main part1", 101),
        (PART2, "main part2", 101),
        (RULES, "module", 101),
        (PART3, "main part2::game_is_tied", 0),
    ] {
        let copy = OwnCopy::of(model);
        copy.write(file, &format!("{}fn path() {{}}", model(file)));
        let line = model(file).lines().count() + 1;
        let words = format!("{} has the word `path` on line {line},", name_of(file));
        let report = copy.test(part);
        assert_eq!(report.ends(status, &words).text.matches(&words).count(), 1);
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_compile_error_is_shown_once_and_every_other_test_says_that_there_is_one() {
    let copy = OwnCopy::of(model);
    copy.write(PART1, &changed(PART1, &[("board.map(", "bored.map(")]));
    let report = copy.test("main part1");
    let text = &report.ends(101, "`part1.rs` does not build").text;
    assert_eq!(text.matches("cannot find value `bored`").count(), 1);
    assert!(!text.contains("panicked"));
    check_each_repeat_gives(": part1.rs does not build.", &report);

    copy.write(PART1, &(model(PART1) + "fn path() {}"));
    check_each_repeat_gives(": part1.rs is not built.", &copy.test("main part1"));
}

#[test]
#[ignore = "builds the starter"]
fn long_and_ever_changing_output_still_gives_a_short_report() {
    let noise = r#"println!("{}", format!("{} \t é\n", std::process::id()).repeat(999));"#;
    let panic = r#"assert!(std::process::id() == 0, "{}", format!("{}\t", std::process::id()).repeat(999));"#;
    let copy = OwnCopy::of(model);
    for file in [PART1, DISPLAY] {
        let mut text = model(file);
        for start in [
            "-> bool {",
            "-> String {",
            "&Squares) {",
            "-> io::Result<()> {",
        ] {
            text = text.replace(start, &format!("{start} {noise} {panic}"));
        }
        copy.write(file, &text);
    }
    copy.test("main").ends(101, "FAILED. 0 passed");
}

#[test]
#[ignore = "builds the starter"]
fn a_build_target_does_not_make_the_tests_use_an_old_program() {
    let copy = OwnCopy::of(model);
    copy.test("main part2::game_has_the_exact_words")
        .ends(0, "1 passed");

    let version = Report::of(&mut copy.command("-vV")).text;
    let host = version.lines().find_map(|it| it.strip_prefix("host: "));
    let part2 = changed(PART2, &[("Tie game!", "Draw!")]);
    copy.write(PART2, &part2);
    let mut test =
        copy.command("test -p tictactoe-main --test assignment part2::game_has_the_exact");
    Report::of(test.env("CARGO_BUILD_TARGET", host.unwrap())).ends(101, "Draw!");
}
