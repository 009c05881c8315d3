//! Hand-ins as they come, and faults that must cost only their own marks.

use std::fs::{self, File};
use std::time::SystemTime;

use crate::class::{ALL_BLANK, ALL_RIGHT, Class, ONLY_PART1, PART1_BLANK};
use crate::samples::{FILES, PART1, PART3, Report, blank, changed, model, name_of};

/// The marks of a hand-in with nothing in it.
const NOTHING: &str = "0 0 0 0 0 0 0 0 0 0";

/// A Part 1 that is an answer, but earns nothing.
const WRONG: &str = "fn main() {}";

#[test]
#[ignore = "builds a student's code"]
fn six_files_that_pass_get_100_however_they_were_saved_and_whatever_is_beside_them() {
    let class = Class::new();
    for file in FILES {
        let as_on_windows = format!("\u{FEFF}{}", model(file).replace('\n', "\r\n"));
        class.add(
            &format!("a/{}", name_of(file).to_uppercase()),
            as_on_windows,
        );
    }
    class
        .add("a/old/part1.rs", WRONG)
        .add("a/report.pdf", "%PDF")
        .add("a/scratch.rs", WRONG);
    class.add("roster.csv", "");
    let report = class.mark();
    report
        .ends(0, "No note needs")
        .ends(0, "roster.csv is a file");
    class.row("a").has(ALL_RIGHT, "");
}

#[test]
#[ignore = "builds a student's code"]
fn a_mark_that_is_lost_is_blank_while_something_unread_could_be_that_file() {
    let class = Class::new();
    let misses_a_line = changed(PART1, &[("[2, 4, 6]", "[0, 4, 8]")]);
    class.add_all("damaged", model).add_all("renamed", model);
    class
        .add("damaged/part1.rs", &misses_a_line)
        .add("damaged/v2.zip", "PK")
        .add(&format!("older/{PART1}"), &misses_a_line)
        .add("older/part1-1.rs", model(PART1))
        .add("packed.tar.gz", "")
        .add("renamed/main.rs", model(PART1))
        .add("renamed/part1.rs", blank(PART1))
        .add("two/new/part1.rs", model(PART1))
        .add("two/old/part1.rs", WRONG)
        .mark_with_status(1)
        .ends(1, "5 of 5 could not be marked in full");
    for (student, marks, words) in [
        (
            "damaged",
            "10 10 - 10 10 10 10 10 10 10",
            "v2.zip cannot be",
        ),
        ("older", "10 10 - 10 10 0 0 0 0 0", "and not part1-1.rs"),
        ("packed", ALL_BLANK, "archive: packed.tar.gz. Unpack it"),
        ("renamed", "- - - - - 10 10 10 10 10", "main.rs. Rename it"),
        ("two", PART1_BLANK, "new/part1.rs and old/part1.rs differ"),
    ] {
        let row = class.row(student);
        assert!(row.has(marks, words).note.ends_with("run `mark` again."));
        assert!(class.feedback(student).starts_with("Total: not marked"));
        assert!(
            !class
                .path("results")
                .join(student)
                .join("results.json")
                .exists()
        );
    }
}

#[test]
#[ignore = "builds a student's code"]
fn another_source_is_named_if_a_mark_is_lost_and_leaves_a_file_that_earns_nothing_blank() {
    const IS_NAMED: &str = "Not read, as it has another name: part1_final.rs.";

    let class = Class::new();
    let students = [
        ("broken", "fn main(".to_owned(), "- - - - - 10 10 10 10 10"),
        (
            "faulty",
            changed(PART1, &[("[2, 4, 6]", "[0, 4, 8]")]),
            "10 10 7 10 10 10 10 10 10 10",
        ),
        (
            "signed",
            format!("// Ada\n{}", blank(PART1)),
            "- - - - - 10 10 10 10 10",
        ),
    ];
    for (student, part1, _) in &students {
        class
            .add_all(student, model)
            .add(&format!("{student}/part1.rs"), part1)
            .add(&format!("{student}/part1_final.rs"), model(PART1));
    }
    class
        .add_all("litter", blank)
        .add("litter/part1.rs", model(PART1))
        .add("litter/part1.rs~", WRONG)
        .add("litter/.history/part1_20261012153045.rs", WRONG)
        .add("litter/report.pdf", "%PDF")
        .mark_with_status(1);
    for (student, _, marks) in students {
        class.row(student).has(marks, IS_NAMED);
    }
    class
        .row("litter")
        .has(ONLY_PART1, "Also sent, and not read: report.pdf.");
}

#[test]
#[ignore = "builds a student's code"]
fn a_missing_file_gets_0_and_so_does_one_that_is_not_text() {
    let class = Class::new();
    fs::create_dir(class.path("class/empty")).unwrap();
    class
        .add("latin/part1.rs", b"// Jos\xE9\nfn main() {}")
        .add("part/part1.rs", model(PART1))
        .mark()
        .ends(0, "3 notes need a look");
    class.row("empty").has(NOTHING, "The folder is empty.");
    class.row("latin").has(NOTHING, "part1.rs does not build.");
    assert!(class.feedback("latin").contains("UTF-8"));
    class.row("part").has(ONLY_PART1, "part3.rs is missing.");
}

#[test]
#[ignore = "builds the command"]
fn a_refusal_comes_before_anything_is_built_or_written() {
    let class = Class::new();
    class.add_all("ada", model).add("part1.rs", model(PART1));
    let report = Report::of(class.command().env("CARGO", "no-such-program"));
    report.ends(1, "nobody was marked").ends(1, "is: part1.rs.");
    assert!(!class.path("results").exists());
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
