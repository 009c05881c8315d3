//! Hand-ins as they come, and faults that must cost only their own marks.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::class::{ALL_BLANK, ALL_RIGHT, Class, ONLY_PART1, PART1_BLANK};
use crate::samples::{FILES, PART1, PART3, blank, changed, model, name_of};

/// The marks of a hand-in with nothing in it.
const NOTHING: &str = "0 0 0 0 0 0 0 0 0 0";

/// A Part 1 that is an answer, but earns nothing.
const WRONG: &str = "fn main() {}";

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
    assert_eq!((row.total, row.note.as_str()), (Some(100), ""));
}

#[test]
#[ignore = "builds a student's code"]
fn the_handouts_path_wins_and_other_copies_that_differ_are_named() {
    let class = Class::new();
    class
        .add(&format!("own/project/{PART1}"), model(PART1))
        .add("own/part1.rs", WRONG)
        .add(&format!("passed over/{PART1}"), WRONG)
        .add("passed over/part1.rs", model(PART1))
        .add("two/new/part1.rs", model(PART1))
        .add("two/old/part1.rs", WRONG)
        .mark_with_status(1);
    assert!(
        !class
            .row("own")
            .has(ONLY_PART1, "")
            .note
            .contains("part1.rs")
    );
    class
        .row("passed over")
        .has(NOTHING, "was marked, and not part1.rs.");
    class
        .row("two")
        .has(PART1_BLANK, "new/part1.rs and old/part1.rs differ");
    assert!(class.feedback("two").starts_with("Total: not marked"));
}

#[test]
#[ignore = "builds a student's code"]
fn a_renamed_file_is_a_copy_like_any_other() {
    let class = Class::new();
    let names = [
        "part1-1.rs",
        "part1 (1).rs",
        "Part1(12).rs",
        "part1.rs.txt",
        "part1.rs (2).TXT",
        "ada_4101_88701_part1-1.rs",
    ];
    for (student, name) in names.iter().enumerate() {
        class.add(&format!("{student}/{name}"), model(PART1));
        class.add(
            &format!("{student}/{PART1}"),
            blank(PART1).replace('\n', "\r\n"),
        );
    }
    class
        .add("rivals/part1.rs", model(PART1))
        .add("rivals/part1 (1).rs", WRONG)
        .add("unlike/part1.rs", blank(PART1))
        .add("unlike/part1_final.rs", model(PART1))
        .mark_with_status(1);
    for student in 0..names.len() {
        class.row(&student.to_string()).has(ONLY_PART1, "");
    }
    class
        .row("rivals")
        .has(PART1_BLANK, "part1 (1).rs and part1.rs differ");
    class
        .row("unlike")
        .has(NOTHING, "another name: part1_final.rs.");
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
        .add("packed/Homework.RAR", "Rar!")
        .add("packed/part1.rs", blank(PART1))
        .add("loose.7z", "7z")
        .mark_with_status(1);
    report.ends(1, "loose.7z is a file").ends(1, "5 notes need");
    report.ends(1, "2 of 5 could not be marked in full");
    class.row("empty").has(NOTHING, "The folder is empty.");
    class.row("large").has(PART1_BLANK, "part1.rs is over 1 MB");
    class.row("largest").has(ONLY_PART1, "part3.rs is missing.");
    class.row("latin").has(NOTHING, "part1.rs does not build.");
    assert!(class.feedback("latin").contains("UTF-8"));
    class.row("packed").has(ALL_BLANK, "archive: Homework.RAR");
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

    class.mark_with_status(1).ends(1, "linked is a link");
    class.row("inside").has(ONLY_PART1, "");
    let outside = class.row("outside");
    outside.has(ALL_BLANK, "as a link: folder, part1.rs.");
    assert_eq!(outside.part3, "");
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
    class.row("a").has(ALL_RIGHT, "");
    class
        .row("b")
        .has(NOTHING, "part3: the drawing of `x` is empty");
    assert_eq!(class.feedback("a"), class.feedback("c"));
    let picture = |row: &str| fs::read(class.path("results").join(class.row(row).part3)).unwrap();
    assert!(picture("a") == picture("c") && picture("a") != picture("b"));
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
