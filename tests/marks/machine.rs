//! Faults of the machine. Each is tried again, and none may lower a mark.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::class::{ALL_BLANK, ALL_RIGHT, Class, ONLY_PART1, PART1_BLANK};
use crate::samples::{self, DISPLAY, PART1, PART2, PART3, Report, changed, model};

/// Marks `class` with a compiler that is this shell `script`, once the model answer has been marked.
fn mark_with_a_compiler(class: &Class, script: &str) -> Report {
    let script = format!(r#"if [ -e "$here/../results/grades.csv" ]; then {script}; fi"#);
    mark_all_with_a_compiler(class, &script)
}

/// Marks the model answer and `class` with a compiler that is this shell `script`.
///
/// In the script, `real` runs the true compiler, and `once` is true only the first time for each crate.
pub fn mark_all_with_a_compiler(class: &Class, script: &str) -> Report {
    let script = format!(
        r#"#!/bin/sh
        here=${{0%/*}} crate=$3
        real() {{ PATH=${{PATH#*:}} rustc "$@"; }}
        once() {{ mkdir "$here/$crate" 2>/dev/null; }}
        if [ "$2" = --crate-name ]; then {script}; fi
        real "$@""#
    );
    samples::write(&class.path("bin/rustc"), script);
    fs::set_permissions(class.path("bin/rustc"), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", class.path("bin").display(), env!("PATH"));
    Report::of(class.command().env("PATH", path))
}

/// A script that has each `part1` program run this `code` first. It may have any words.
fn before_part1(code: &str) -> String {
    format!(
        r#"if [ $crate = part1 ] && grep -q =bin options.txt; then
            sed -i 's/fn main/fn true_main/' "$1"
            echo 'fn main() {{ {code} true_main() }}' >>"$1"
        fi"#
    )
}

/// Code that has a shell send this `signal` to the program.
fn killed_by(signal: &str) -> String {
    let shell = r#"process::Command::new("/bin/sh")"#;
    format!(r#"{shell}.args(["-c", "kill -{signal} $PPID"]).status();"#)
}

#[test]
#[ignore = "builds a student's code"]
fn a_compiler_that_fails_once_for_each_crate_costs_nothing() {
    for fault in ["kill -KILL $$", "echo 'error: No space left' >&2; exit 1"] {
        let class = Class::new();
        class.add_all("a", model);
        // Three tries are enough for two builds in a row.
        let script =
            format!("case $crate in part[123] | tictactoe_module) once && {{ {fault}; }} ;; esac");
        mark_with_a_compiler(&class, &script).ends(0, "No note needs a look");
        assert_eq!(class.row("a").has(ALL_RIGHT, "").part3, "a/part3.png");
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_linker_that_always_fails_leaves_the_marks_blank_and_its_cause_is_shown() {
    let class = Class::new();
    class.add_all("a", model);
    let script = r#"real "$@" -Clink-arg=-lno-such-library; exit"#;
    mark_with_a_compiler(&class, script).ends(1, "1 of 1 could not be marked");
    let row = class.row("a");
    assert!(!row.has(ALL_BLANK, "no-such-library").note.contains(".rlib"));
    assert!(!class.feedback("a").contains("does not build"));
    assert!(!class.path("results/a/results.json").exists());
}

#[test]
#[ignore = "builds a student's code"]
fn a_crate_that_is_damaged_or_gone_is_not_the_students_error() {
    // The compiler is given a broken copy of `thiserror`, or cannot find the crate that this needs.
    for fault in [
        r"echo junk >libjunk.rlib; sed -i 's/^--extern=thiserror=.*/--extern=thiserror=libjunk.rlib/'",
        "sed -i /^-Ldependency=/d",
    ] {
        let class = Class::new();
        class.add("a/display.rs", model(DISPLAY));
        let script = format!("{fault} options.txt");
        mark_with_a_compiler(&class, &script).ends(1, "1 of 1 could not be marked");
        class.row("a").has("0 0 0 0 0 - 0 0 0 0", "`cargo clean`");
        assert!(!class.feedback("a").contains("does not build"));
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_crate_that_the_student_has_made_up_is_their_error() {
    let class = Class::new();
    for file in [PART1, DISPLAY, PART3] {
        class.add(&format!("a/{file}"), model(file) + "use made_up::thing;");
    }
    class.mark();
    class
        .row("a")
        .has("0 0 0 0 0 0 0 0 0 0", "part3.rs does not build");
    assert!(class.feedback("a").contains("E0432"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_program_that_is_always_killed_from_outside_leaves_its_mark_blank() {
    let class = Class::new();
    class.add("a/part1.rs", model(PART1));
    mark_with_a_compiler(&class, &before_part1(&killed_by("KILL"))).ends(1, "could not be marked");
    class.row("a").has("10 10 10 10 - 0 0 0 0 0", "SIGKILL");
}

#[test]
#[ignore = "builds a student's code"]
fn a_program_that_is_killed_or_ended_only_at_first_costs_nothing() {
    // Windows gives a process that is killed an ordinary status, such as 1.
    for fault in [killed_by("TERM"), "process::exit(1);".to_owned()] {
        let class = Class::new();
        class.add("a/part1.rs", model(PART1));
        // Each try has a copy of the project of its own, and the first is gone by the second.
        let script = before_part1(&format!(
            r#"if std::path::Path::new(env!("TICTACTOE_MARKING_CODE")).exists() {{ {fault} }}"#
        ));
        mark_with_a_compiler(&class, &script).ends(0, "The marks are in");
        class.row("a").has(ONLY_PART1, "");
    }
}

#[test]
#[ignore = "builds a student's code"]
fn endless_loops_do_not_take_the_time_of_a_function_that_debugs() {
    let class = Class::new();
    let changes = [
        (
            "    let shown =",
            "    for square in board { dbg!(square); }\n    let shown =",
        ),
        ("    loop {", "    loop { while !player.is_empty() {}"),
    ];
    class.add("a/part1.rs", changed(PART1, &changes)).mark();
    class.row("a").has(
        "10 0 10 10 10 0 0 0 0 0",
        "part1_get_move: It got no further",
    );
}

#[test]
#[ignore = "builds a student's code"]
fn a_pause_after_each_move_gets_a_number_and_the_library_is_not_blamed() {
    let class = Class::new();
    let pause = "std::thread::sleep(std::time::Duration::from_secs(1)); if win(";
    class.add_all("a", |file| match file {
        PART1 | PART2 => changed(file, &[("if win(", pause)]),
        _ => model(file),
    });
    class.mark();
    let row = class.row("a");
    assert!(row.total.is_some_and(|total| total < 100), "{row:?}");
    assert!(
        row.note
            .starts_with("part1_main, part2_main: It took over 45 seconds")
    );
    assert!(!class.feedback("a").contains("stood in"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_build_that_never_finishes_leaves_its_marks_blank() {
    let class = Class::new();
    let endless = "#[allow(long_running_const_eval)] const NEVER: u8 = loop {};";
    class.add("a/part1.rs", model(PART1) + endless);
    class.mark_with_status(1);
    class.row("a").has(PART1_BLANK, "may take 60 seconds");
}

#[test]
#[ignore = "builds a student's code"]
fn a_folder_that_cannot_be_read_leaves_the_marks_blank() {
    let class = Class::new();
    // Not even the administrator can open a path that is too long, as this one becomes.
    let part = "x".repeat(200);
    class.add("deep/part1.rs", model(PART1));
    for _ in 0..25 {
        fs::create_dir(class.path("class/outer")).unwrap();
        fs::rename(
            class.path("class/deep"),
            class.path("class/outer").join(&part),
        )
        .unwrap();
        fs::rename(class.path("class/outer"), class.path("class/deep")).unwrap();
    }
    class.mark_with_status(1);
    class.row("deep").has(ALL_BLANK, "cannot be read");
}

#[test]
#[ignore = "builds a student's code"]
fn nobody_is_marked_unless_the_model_answer_gets_full_marks() {
    let class = Class::new();
    class.add_all("a", model);
    // The marking reads the model answer from the folder that this names.
    let project = class.path("project");
    for file in samples::files_in(&samples::in_project("tictactoe-module/src")) {
        let path = format!("tictactoe-module/src/{}", file.display());
        samples::write(&project.join(&path), model(&path));
    }
    for file in samples::FILES
        .into_iter()
        .chain(["tictactoe-module/README.md"])
    {
        samples::write(&project.join(file), model(file));
    }
    samples::write(
        &project.join(PART1),
        changed(PART1, &[("Tie game!", "Draw!")]),
    );
    let report = Report::of(
        class
            .command()
            .env(crate::marking::folders::CODE_VARIABLE, project),
    );
    report.ends(1, "nobody was marked").ends(1, "Draw!");
    assert!(!report.text.contains("Landlock"), "{}", report.text);
    assert!(!class.path("results/grades.csv").exists());
}
