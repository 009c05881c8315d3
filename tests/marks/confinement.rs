//! What Linux keeps from code that has got round the forbidden words.

use std::io::{self, Write};

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

use crate::class::{ALL_RIGHT, Class};
use crate::machine::mark_all_with_a_compiler;
use crate::marking::compiler::{Crate, SCRATCH};
use crate::marking::confine::Confinement;
use crate::marking::process::Process;
use crate::samples::{self, model};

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
