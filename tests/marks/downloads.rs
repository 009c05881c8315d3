//! A class as each course site sends it. Every student gets one row.

use crate::class::{ALL_RIGHT, Class, ONLY_PART1};
use crate::samples::{FILES, PART1, model, name_of};
use crate::zips::zip_of_part1;

/// Marks a class with these `files`, which must give a right Part 1 to each of these `students`.
///
/// A name with `.rs` gets the model's Part 1, a zip has that inside it, and any other is empty.
#[track_caller]
fn check(files: &[&str], students: &str) -> String {
    let class = Class::new();
    for file in files {
        match file.rsplit('.').next() {
            Some("rs") => class.add(file, model(PART1)),
            Some("zip") => class.add(file, zip_of_part1()),
            _ => class.add(file, ""),
        };
    }
    let report = class.mark();
    assert_eq!(class.students(), students);
    for row in class.rows() {
        row.has(ONLY_PART1, "");
    }
    report.text
}

#[test]
#[ignore = "builds a student's code"]
fn canvas() {
    let files = [
        "okoroada_4101_88701_part1.rs",
        "okoroada_LATE_4101_88702_20231234_report.pdf",
        "okoroada_4102_88703_part1-1.rs",
        "müller_2_4103_88704_2026_10_05.zip",
        "müller_2_4103_88704_2026_10_05/part1.rs",
        "LATE_anon_a1B2c_88705_game.zip",
        "ben_4104_link.html",
    ];
    let text = check(
        &files,
        "anon_a1B2c|müller_2_4103|okoroada_4101|okoroada_4102",
    );
    assert!(text.contains("Not marked: ben_4104_link.html is a file"));
}

#[test]
#[ignore = "builds a student's code"]
fn canvas_with_more_numbers_in_every_name() {
    let files = [
        "team_2_4101_88701_game.zip",
        "team_2_4102_88702_20231234_game.zip",
        "class_2026_4103_88703_part1.rs",
    ];
    check(&files, "class_2026_4103|team_2_4101|team_2_4102");
}

#[test]
#[ignore = "builds a student's code"]
fn names_with_dates_are_not_taken_for_those_of_canvas() {
    let files = [
        "2026_10_12_ada.zip",
        "2026_10_12_ben.zip",
        "group_1_2_cy/part1.rs",
        "Screenshot_2026_10_05.png",
    ];
    let text = check(&files, "2026_10_12_ada|2026_10_12_ben|group_1_2_cy");
    assert!(text.contains("Not marked: Screenshot"));
}

#[test]
#[ignore = "builds a student's code"]
fn moodle_in_folders_and_flat() {
    let files = [
        "Ada Okoro_5101_assignsubmission_file/part1.rs",
        "Ada Okoro_5101_assignsubmission_onlinetext/onlinetext.html",
        "Ada Okoro_5102_assignsubmission_file_/game.zip",
        "Ada Okoro_5102_assignsubmission_onlinetext_/onlinetext.html",
    ];
    let students = "Ada Okoro_5101_assignsubmission_file|Ada Okoro_5102_assignsubmission_file_";
    check(&files, students);

    let files = [
        "Ada Okoro_5101_assignsubmission_file_part1.rs",
        "Ada Okoro_5101_assignsubmission_onlinetext_onlinetext.html",
        "Ada Okoro_5102_assignsubmission_file_my_game.zip",
    ];
    check(&files, "Ada Okoro_5101|Ada Okoro_5102");
}

#[test]
#[ignore = "builds a student's code"]
fn blackboard_and_its_latest_attempt() {
    let class = Class::new();
    class
        .add("Game_aokoro_attempt_2026-10-04-09-00-00_part1.rs", "Old.")
        .add("Game_aokoro_attempt_2026-10-04-09-00-00_part2.rs", "Old.")
        .add("Game_aokoro_attempt_2026-10-05-21-14-09.txt", "")
        .add(
            "Game_aokoro_attempt_2026-10-05-21-14-09_part1(1).rs",
            model(PART1),
        )
        .add(
            "Game_aokoro_2_attempt_2026-10-01-08-00-00_game.zip",
            zip_of_part1(),
        )
        .mark();
    assert_eq!(class.students(), "Game_aokoro|Game_aokoro_2");
    let row = class.row("Game_aokoro");
    row.has(ONLY_PART1, "part2.rs is missing");
    row.has(ONLY_PART1, "was marked, and not: 2026-10-04-09-00-00.");
    class.row("Game_aokoro_2").has(ONLY_PART1, "");
}

#[test]
#[ignore = "builds a student's code"]
fn one_hand_in_gives_one_row() {
    let [project, loose] = [Class::new(), Class::new()];
    project
        .add(".cargo/config.toml", "")
        .add("backup/part1.rs", "");
    for file in FILES {
        project.add(file, model(file));
        loose.add(name_of(file), model(file));
    }
    for class in [project, loose] {
        assert!(!class.mark().text.contains("Not marked"));
        assert_eq!(class.students(), "class");
        class.row("class").has(ALL_RIGHT, "");
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_stray_project_does_not_make_one_hand_in_of_a_class() {
    let text = check(&["ada/part1.rs", "ben.zip", PART1], "ada|ben");
    assert!(text.contains("Not marked: tictactoe-main is a folder"));
}
