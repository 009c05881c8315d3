//! Hand-ins as they come, and faults that must cost only their own marks.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::class::Class;
use crate::samples::{DISPLAY, FILES, PART1, PART2, PART3, PROMPT, RULES};
use crate::samples::{blank, changed, model, name_of};

/// The marks of a hand-in that has only a right Part 1.
const ONLY_PART1: [usize; 10] = [10, 10, 10, 10, 10, 0, 0, 0, 0, 0];

#[test]
#[ignore = "builds a student's code"]
fn files_are_found_in_any_case_at_any_depth_and_beside_any_litter() {
    let class = Class::new();
    for file in FILES {
        let as_on_windows = format!("\u{FEFF}{}", model(file).replace('\n', "\r\n"));
        let name = name_of(file);
        class
            .add(&format!("a/b/c/{}", name.to_uppercase()), as_on_windows)
            .add(&format!("a/same/{name}"), model(file))
            .add(&format!("a/b/c/._{name}"), "litter")
            .add(&format!("a/__MACOSX/{file}"), "litter")
            .add(&format!("a/.git/{file}"), "litter")
            .add(&format!("a/b/target/{file}"), "litter");
    }
    class.add("a/tictactoe-module/src/lib.rs", "Nothing else is taken.");
    class.add(".DS_Store", "").add("__MACOSX/._a", "");
    assert!(!class.mark().text.contains("Not marked"));
    let [row] = &class.rows()[..] else { panic!() };
    assert_eq!((row.total, row.note.as_str()), (100, ""));
}

#[test]
#[ignore = "builds a student's code"]
fn the_handouts_path_wins_and_other_copies_that_differ_are_named() {
    let class = Class::new();
    class
        .add(&format!("own/project/{PART1}"), model(PART1))
        .add("own/part1.rs", blank(PART1))
        .add(&format!("passed over/{PART1}"), blank(PART1))
        .add("passed over/part1.rs", model(PART1))
        .add("two/new/part1.rs", model(PART1))
        .add("two/old/part1.rs", blank(PART1))
        .mark();
    assert_eq!(class.row("own").marks, ONLY_PART1);
    assert!(!class.row("own").note.contains("part1.rs"));
    let note = class.row("passed over").note;
    assert!(note.contains("was marked, and not part1.rs."), "{note}");
    let two = class.row("two");
    let note = two.note.replace('\\', "/");
    assert!(note.contains("new/part1.rs and old/part1.rs differ"));
    assert_eq!(two.total, 0);
}

#[test]
#[ignore = "builds a student's code"]
fn whatever_is_not_marked_is_named() {
    let class = Class::new();
    fs::create_dir(class.path("class/empty")).unwrap();
    let padded_to = |length: usize| model(PART1) + &" ".repeat(length - model(PART1).len());
    let report = class
        .add("large/part1.rs", padded_to(1_000_001))
        .add("largest/part1.rs", padded_to(1_000_000))
        .add("latin/part1.rs", b"// Jos\xE9\nfn main() {}")
        .add("zipped/Homework.ZIP", "PK")
        .add("loose.zip", "PK")
        .mark();
    report
        .ends(0, "loose.zip is a file")
        .ends(0, "5 notes need");
    assert_eq!(class.row("empty").note, "The folder is empty.");
    assert!(class.row("large").note.contains("part1.rs is over 1 MB"));
    assert_eq!(class.row("largest").marks, ONLY_PART1);
    assert!(class.row("largest").note.contains("part3.rs is missing."));
    assert!(class.feedback("latin").contains("UTF-8"));
    assert!(class.row("zipped").note.contains("Homework.ZIP"));
}

#[test]
#[cfg(unix)]
#[ignore = "builds a student's code"]
fn no_link_is_followed_out_of_a_hand_in_and_no_pipe_is_read() {
    use std::os::unix::fs::symlink;

    let class = Class::new();
    class.add("inside/mine.txt", model(PART1));
    class.add("outside/notes.txt", "");
    let examples = crate::samples::in_project("tictactoe-main/examples");
    symlink("mine.txt", class.path("class/inside/part1.rs")).unwrap();
    symlink(&examples, class.path("class/linked")).unwrap();
    symlink(&examples, class.path("class/outside/folder")).unwrap();
    symlink(
        examples.join("part1.rs"),
        class.path("class/outside/part1.rs"),
    )
    .unwrap();
    let mut make_pipe = std::process::Command::new("mkfifo");
    crate::samples::Report::of(make_pipe.arg(class.path("class/outside/part2.rs"))).ends(0, "");

    class.mark().ends(0, "linked is a link");
    assert_eq!(class.row("inside").marks, ONLY_PART1);
    let outside = class.row("outside");
    assert!(outside.note.contains("as a link: folder, part1.rs."));
    assert_eq!((outside.total, outside.part3.as_str()), (0, ""));
}

#[test]
#[ignore = "builds a student's code"]
fn a_blank_hand_in_with_old_dates_earns_nothing_between_two_right_ones() {
    let class = Class::new();
    class.add_all("a", model).add_all("b", blank);
    class.add_all("c", model);
    for file in FILES {
        let path = class.path("class/b").join(name_of(file));
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    class.mark();
    let totals: Vec<_> = class.rows().iter().map(|row| row.total).collect();
    assert_eq!(totals, [100, 0, 100]);
    assert_eq!(class.feedback("a"), class.feedback("c"));
    let picture = |row: &str| fs::read(class.path("results").join(class.row(row).part3)).unwrap();
    assert!(picture("a") == picture("c") && picture("a") != picture("b"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_file_that_does_not_build_costs_only_its_own_marks() {
    let class = Class::new();
    class.add_all("library", model).add_all("others", model);
    // The compiler would point to the model's `cells`, and quote it.
    let typo = changed(PROMPT, &[("let mut rejection = None;", "cells();")]);
    class.add("library/prompt.rs", typo);
    class.add("others/part1.rs", "fn main() { unsafe {} }");
    class.add("others/part3.rs", changed(PART3, &[("(140.0)", "()")]));
    class.mark();

    let library = class.row("library");
    assert_eq!(library.marks, [10, 10, 10, 10, 10, 10, 0, 10, 10, 10]);
    assert_eq!(library.note, "prompt.rs does not build.");
    assert_eq!(library.part3, "library/part3.png");
    let feedback = class.feedback("library");
    assert!(feedback.contains("cannot find function `cells`"));
    assert!(feedback.contains("display.rs") && !feedback.contains("vacant: &str"));

    let others = class.row("others");
    assert_eq!(others.marks, [0, 0, 0, 0, 0, 10, 10, 10, 10, 10]);
    let note = "part1.rs does not build. part3.rs does not build.";
    assert_eq!((others.note.as_str(), others.part3.as_str()), (note, ""));
    assert!(class.feedback("others").contains("`unsafe`"));
}

#[test]
#[ignore = "builds a student's code"]
fn the_model_earns_no_mark_for_a_file_that_it_stands_in_for() {
    let class = Class::new();
    class.add("a/display.rs", model(DISPLAY));
    class.add("a/part2.rs", model(PART2)).mark();
    assert_eq!(class.row("a").marks, [0, 0, 0, 0, 0, 10, 0, 0, 0, 10]);
}

#[test]
#[ignore = "builds a student's code"]
fn part2_runs_on_the_students_library_only_if_that_has_full_marks() {
    let class = Class::new();
    let reworded = changed(
        PROMPT,
        &[("f.pad(match self {", "f.pad(\"No. \")?; f.pad(match self {")],
    );
    for student in ["right", "wrong"] {
        class.add_all(student, model);
        class.add(&format!("{student}/prompt.rs"), &reworded);
    }
    class.add("wrong/win_and_tie.rs", blank(RULES)).mark();
    assert_eq!(class.row("right").marks[5..], [10, 10, 10, 10, 8]);
    assert_eq!(class.row("wrong").marks[5..], [10, 10, 0, 0, 10]);
}

#[test]
#[ignore = "builds a student's code"]
fn part3_that_never_ends_is_stopped_and_its_warnings_reach_the_student() {
    let class = Class::new();
    let first_line = "const RADIUS: f32 = 27.0;";
    let endless = format!("{first_line} while turtle.heading() < 999.0 {{}}");
    class
        .add(
            "endless/part3.rs",
            changed(PART3, &[(first_line, &endless)]),
        )
        .add("idle/part3.rs", "fn main() {}")
        .add("warned/part3.rs", changed(PART3, &[("gold", "golden")]))
        .mark();
    let note = class.row("endless").note;
    assert!(note.contains("part3: It got no further in 20 seconds"));
    assert!(class.row("idle").note.contains("Part 3 gave no picture."));
    assert_eq!(class.row("warned").part3, "warned/part3.png");
    assert!(class.feedback("warned").contains("golden"));
}
