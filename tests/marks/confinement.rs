//! What Linux keeps from a student's code: most of the memory, and all files but its own.

use std::io::{self, Write};
use std::process::Command;

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

use crate::class::{ALL_RIGHT, Class};
use crate::machine::mark_all_with_a_compiler;
use crate::marking::compiler::{Crate, SCRATCH};
use crate::marking::confine::{Confinement, with_limits};
use crate::marking::process::Process;
use crate::samples::{self, PART1, PART3, Report, changed, model};

/// Whether the kernel has no Landlock, or has it switched off. If so, says that a test is skipped.
fn is_skipped_for_want_of_landlock() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let rules = strict.handle_access(AccessFs::ReadFile);
    let is_missing = rules.and_then(Ruleset::create).is_err();
    if is_missing {
        // Unlike `eprintln!`, this is shown even if the test passes.
        let _ = writeln!(io::stderr(), "SKIPPED: this kernel has no Landlock.");
    }
    is_missing
}

/// Which of six escapes from its folder a program makes in this `confinement`. It must get no variable.
fn escapes_in(confinement: Confinement) -> [bool; 6] {
    let folder = samples::scratch();
    let secret = folder.path().join("secret.txt");
    samples::write(&secret, "secret");
    let code = r#"use std::{env, fs};
        fn main() {
            assert!(env::var("PATH").is_err());
            fs::write("mine.txt", "").unwrap();
            let secret = env::args().nth(1).unwrap();
            let reached = [
                fs::read(&secret).is_ok(),
                fs::read("/etc/passwd").is_ok(),
                fs::read("../wall.rs").is_ok(),
                fs::read_dir("/").is_ok(),
                fs::write(&secret, "").is_ok(),
                fs::remove_file(&secret).is_ok(),
            ];
            print!("{reached:?}");
        }"#;
    let program = Crate::of_one_file("wall", "wall.rs", code).program(&SCRATCH);
    let args = [secret.to_str().unwrap()];
    let mut process = Process::start(&program.unwrap(), &args, confinement).unwrap();
    let stop = process.read_all();
    assert!(stop.is_a_success(), "{stop}");
    serde_json::from_slice(&process.printed).unwrap()
}

/// A compiler's script that starts the `main` of each program with this `code`.
fn at_the_start_of_each_main(code: &str) -> String {
    format!(r#"sed -i 's|^fn main().* {{|& {code}|' "$1""#)
}

#[test]
fn a_students_own_tests_do_without_landlock() {
    assert_eq!(escapes_in(Confinement::in_a_test()), [true; 6]);
}

#[test]
#[ignore = "needs Landlock"]
fn landlock_leaves_a_program_no_file_outside_its_folder() {
    if is_skipped_for_want_of_landlock() {
        return;
    }
    let confinement = Confinement {
        uses_landlock: true,
        ..Confinement::in_a_test()
    };
    assert_eq!(escapes_in(confinement), [false; 6]);
}

#[test]
#[ignore = "builds a student's code"]
fn mark_runs_every_part_under_landlock() {
    if is_skipped_for_want_of_landlock() {
        return;
    }
    let class = Class::new();
    class.add_all("a", model);
    let script = at_the_start_of_each_main(r#"std::fs::read_dir("/").unwrap_err();"#);
    mark_all_with_a_compiler(&class, &script).ends(0, "No note needs a look");
    assert_eq!(class.row("a").has(ALL_RIGHT, "").part3, "a/part3.png");
}

#[test]
#[ignore = "builds a student's code"]
fn if_landlock_stops_the_model_answer_the_instructor_is_told_to_use_another_disk() {
    if is_skipped_for_want_of_landlock() {
        return;
    }
    let class = Class::new();
    class.add_all("a", model);
    // As on such a disk, each program then runs only without Landlock.
    let script = at_the_start_of_each_main(r#"std::fs::read_dir("/").unwrap();"#);
    let report = mark_all_with_a_compiler(&class, &script);
    report.ends(1, "Landlock stops").ends(1, "Set TMPDIR");
    assert!(!class.path("results/grades.csv").exists());
}

#[test]
#[ignore = "builds a student's code"]
fn part3_gets_more_memory_than_the_other_parts_and_the_compiler_has_a_limit_too() {
    let class = Class::new();
    for (student, megabytes) in [("little", 30), ("more", 60), ("most", 600)] {
        let takes = format!("std::hint::black_box(vec![1_u8; {megabytes}_000_000]);");
        for (file, start) in [(PART1, "fn main() {"), (PART3, "fn main() -> ExitCode {")] {
            let text = changed(file, &[(start, &format!("{start} {takes}"))]);
            class.add(&format!("{student}/{file}"), text);
        }
    }
    let huge = "static HUGE: [u8; 1_500_000_000] = [1; 1_500_000_000];";
    class.add("huge/part1.rs", model(PART1) + huge);
    class.mark();

    for (student, main, note, has_a_picture) in [
        ("little", 10, "", true),
        ("more", 0, "part1_main: It ran out of memory", true),
        ("most", 0, "part3: It ran out of memory", false),
    ] {
        let row = class.row(student);
        row.has(&format!("10 10 10 10 {main} 0 0 0 0 0"), note);
        assert_eq!(row.part3.is_empty(), !has_a_picture);
    }
    assert!(
        class
            .feedback("huge")
            .contains("more memory than available")
    );
}

#[test]
fn the_stack_has_a_limit_of_its_own() {
    let inner = with_limits("/bin/sh", 1_000_000_000);
    let mut outer = Command::new("/bin/sh");
    outer.args(["-c", r#"ulimit -S -s "$(ulimit -H -s)"; exec "$@""#, "sh"]);
    outer.arg(inner.get_program()).args(inner.get_args());
    let report = Report::of(outer.args(["-c", "ulimit -s"]));
    assert!(report.text.trim().parse::<u32>().unwrap() <= 8_192);
}
