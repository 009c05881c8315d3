//! Who is in a class. Every student has exactly one row, or the class is refused.

use super::folder::{read, read_folder, write};

/// The files of a student who has all six, only Part 1, nothing, or nothing that is known.
const SIX: &str = "a a a a a a";
const PART1: &str = "a 0 0 0 0 0";
const NOTHING: &str = "0 0 0 0 0 0";
const BLANK: &str = "- - - - - -";

/// Fails unless a class with these `lines` has just the `expected` students, with their files.
#[track_caller]
fn check(lines: &[&str], expected: &[(&str, &str)]) {
    let rows = read(&write(lines)).unwrap();
    let rows: Vec<_> = rows.iter().map(|it| (&*it.student, &*it.files)).collect();
    assert_eq!(rows, expected);
}

/// Fails unless a class with these `lines` is refused, in `words` that each come in the message.
#[track_caller]
fn check_refused(lines: &[&str], words: &[&str]) {
    let refusal = read(&write(lines)).unwrap_err();
    assert!(words.iter().all(|it| refusal.contains(it)), "{refusal}");
}

#[test]
fn each_name_gives_its_student() {
    for (path, student) in [
        ("ada/part1.rs", "ada"),
        ("ada.ZIP/part1.rs", "ada"),
        ("game-ada/project/part1.rs", "game-ada"),
        (". Ada_51_assignsubmission_file_part1.rs", ". Ada_51"),
        ("target/part1.rs", "target"),
        ("2026_10_12_ada.zip/part1.rs", "2026_10_12_ada"),
        ("group_101_202_cy/part1.rs", "group_101_202_cy"),
        ("ada_4101_88701_part1.rs", "ada_4101"),
        ("ada_5_12_part1.rs", "ada_5"),
        ("ada_LATE_4101_88701_part1-1.rs", "ada_4101"),
        ("müller_2_4103_88704_game.zip/part1.rs", "müller_2_4103"),
        ("class_2026_4103_88703_part1.rs", "class_2026_4103"),
        ("LATE_anon_a1B2c_88705_game.zip/part1.rs", "anon_a1B2c"),
        ("Ada O_5101_assignsubmission_file_part1.rs", "Ada O_5101"),
        ("Ada_51_assignsubmission_file_a_b.zip/part1.rs", "Ada_51"),
        ("Game_ada_attempt_2026-10-05-21-14-09_part1.rs", "Game_ada"),
        ("Game_ada_poging_2026-10-05-21-14-09_part1.rs", "Game_ada"),
        ("Game_ada_尝试_2026-10-05-21-14-09_part1(1).rs", "Game_ada"),
        (
            "A_attempt_b_lần thử_2026-10-05-21-14-09_part1.rs",
            "A_attempt_b",
        ),
    ] {
        check(&[path], &[(student, PART1)]);
    }
}

#[test]
fn whoever_a_site_has_named_has_a_row() {
    let lines = [
        "ada_4101_88701_part1.rs",
        "ada_4101_88702_20231234_report.pdf",
        "ada_4102_88703_2026_10_05.zip/part1.rs",
        "ada_4102_88703_2026_10_05/part1.rs",
        "ben_2_4104_link.html",
        "cy_LATE_4105_text.html",
        "di_4106_88704_report.pdf",
    ];
    let rows = [
        ("ada_4101", PART1),
        ("ada_4102", PART1),
        ("ben_2_4104", BLANK),
        ("cy_4105", BLANK),
        ("di_4106", NOTHING),
    ];
    check(&lines, &rows);
    check(&["anon_a1B2c_link.html"], &[("anon_a1B2c", BLANK)]);
}

#[test]
fn moodles_folders_for_one_student_make_one_row() {
    let lines = [
        "Ada_5101_assignsubmission_comments_/comments.html",
        "Ada_5101_assignsubmission_file_/game.zip/part1.rs",
        "Ben_5102_assignsubmission_onlinetext/onlinetext.html",
        "Cy_5103_assignsubmission_file/report.pdf",
        "Default group_assignsubmission_file/part1.rs",
        "Default group_assignsubmission_onlinetext/onlinetext.html",
    ];
    let rows = [
        ("Ada_5101_assignsubmission_file_", PART1),
        ("Ben_5102_assignsubmission_onlinetext", BLANK),
        ("Cy_5103_assignsubmission_file", NOTHING),
        ("Default group_assignsubmission_file", PART1),
    ];
    check(&lines, &rows);
}

#[test]
fn blackboards_latest_attempt_is_marked_and_an_earlier_one_may_fill_its_gaps() {
    let lines = [
        "Game_ada_attempt_2026-10-04-09-00-00_SIX = old",
        "Game_ada_attempt_2026-10-05-21-14-09.txt",
        "Game_ada_attempt_2026-10-05-21-14-09_part1.rs",
        "Game_ada_2_attempt_2026-10-01-08-00-00_game.zip/SIX",
        "Game_ada_2_attempt_2026-10-02-08-00-00.txt",
        "Game_ben_attempt_2026-10-01-08-00-00.txt",
        "Game_ben_attempt_2026-10-02-08-00-00_part1.rs",
        "Game_cy_attempt_2026-10-01-08-00-00.txt",
        "Game_di_attempt_2026-10-01-08-00-00.txt",
        "Game_di_attempt_2026-10-01-08-00-00_report.pdf",
    ];
    let rows = [
        ("Game_ada", "a - - - - -"),
        ("Game_ada_2", BLANK),
        ("Game_ben", PART1),
        ("Game_cy", BLANK),
        ("Game_di", NOTHING),
    ];
    check(&lines, &rows);
}

#[test]
fn more_numbers_in_canvass_names_are_settled_by_the_rest_of_the_class() {
    let lines = [
        "class_2026_4103_88703_game.zip/part1.rs",
        "team_2_4102_88702_20231234_game.zip/part1.rs",
        "zoe_4101_88701_game.zip/part1.rs",
    ];
    let students = ["class_2026_4103", "team_2_4102", "zoe_4101"];
    check(&lines, &students.map(|student| (student, PART1)));
}

#[test]
fn names_that_only_look_like_a_sites_are_students_of_their_own() {
    for [ada, ben] in [
        ["2026_10_12_ada", "2026_10_13_ben"],
        ["hw_2026_10_12_ada", "hw_2026_10_12_ben"],
        ["cs_101_2026_ada", "cs_101_2026_ben"],
        [
            "hw_ada_2026-10-05-21-14-09_a",
            "hw_ben_2026-10-06-08-00-00_a",
        ],
    ] {
        let lines = [&format!("{ada}.zip/PROJECT"), &format!("{ben}.zip/SIX")];
        check(&lines.map(String::as_str), &[(ada, SIX), (ben, SIX)]);
    }
}

#[test]
fn two_students_who_are_taken_for_one_get_no_number_or_a_note() {
    let [ada, ben] = ["hw_101_4001_ada.zip", "hw_101_4002_ben.zip"];
    for (text, files) in [("b", BLANK), ("a", SIX), ("blank", SIX)] {
        let lines = [format!("{ada}/PROJECT"), format!("{ben}/SIX = {text}")];
        let rows = read(&write(&lines)).unwrap();
        assert_eq!(rows[0].files, files);
        assert!(rows[0].words.contains(&format!("{ada}, {ben}. If they")));
    }
}

#[test]
fn an_archive_of_another_kind_has_a_blank_row() {
    for archive in ["ben.tar.gz", "ben.7z", "ben.RAR", "ben.tar.zst", "ben.tgz"] {
        check(&["ada.zip/SIX", archive], &[("ada", SIX), ("ben", BLANK)]);
    }
}

#[test]
fn what_is_not_work_makes_no_row_unless_it_is_a_folder_that_a_person_named() {
    let lines = [
        ".DS_Store",
        ".vscode/settings.json",
        "__MACOSX/ada/part1.rs",
        "Screenshot_20261005_123456_1.png",
        "ada/part1.rs",
        "ben/notes.txt",
        "roster.csv",
        "target/CACHEDIR.TAG",
    ];
    check(&lines, &[("ada", PART1), ("ben", NOTHING)]);
    check_refused(&["roster.csv"], &["nothing from any", "roster.csv is a"]);
}

#[test]
fn a_file_that_the_instructor_has_open_makes_no_row() {
    let lines = [
        "ada_4101_88701_part1.rs",
        ".ada_4101_88701_part1.rs.swp",
        "ada_4101_88702_report.docx",
        "~$a_4101_88702_report.docx",
        ".~lock.ada_4101_88702_report.docx#",
        "#ada_4101_88701_part1.rs#",
    ];
    check(&lines, &[("ada_4101", PART1)]);
}

#[test]
fn one_hand_in_has_one_row() {
    for lines in [
        &["SIX", ".vscode/settings.json", "docs/report.pdf"][..],
        &["SIX", "scratch.rs", "part1.rs.bak"],
        &["PROJECT", ".cargo/config.toml", "tests/acceptance/main.rs"],
        &[
            "PROJECT",
            "target/CACHEDIR.TAG",
            "target/debug/build/out.rs",
        ],
    ] {
        check(lines, &[("class", SIX)]);
    }

    let moodles = "Ada_5101_assignsubmission_file";
    let scratch = write(&[format!("{moodles}/game.zip/SIX"), format!("{moodles}/a.rs")]);
    let rows = read_folder(&scratch.path().join("class").join(moodles)).unwrap();
    assert_eq!((&*rows[0].student, &*rows[0].files), (moodles, SIX));
}

#[test]
fn work_that_is_nobodys_is_refused() {
    for (lines, name) in [
        (&["ada/SIX", "ben/SIX", "part1.rs"][..], "is: part1.rs."),
        (&["ada_4101_88701_SIX", "game.rs"], "is: game.rs."),
        (&["main.rs"], "is: main.rs."),
        (&["part1.rs", "src/display.rs"], "is: part1.rs."),
        (&["SIX", "ben.zip/SIX"], "part3.rs"),
        (&["SIX", "ben.tar.gz"], "part3.rs"),
        (&["PROJECT", "ben/SIX"], "tictactoe-main, tictactoe-module"),
    ] {
        check_refused(lines, &[name, "Move it into", "into a new folder"]);
    }
}

#[test]
fn a_download_inside_the_class_is_refused() {
    for [ada, ben] in [
        ["ada_4101_88701_part1.rs", "ben_4102_88702_game.zip"],
        ["ada_4101_88701_part1.rs", "ben_4102_link.html"],
        [
            "Ada_51_assignsubmission_file/part1.rs",
            "Ben_52_assignsubmission_file/part1.rs",
        ],
        [
            "Participant_51_assignsubmission_file/part1.rs",
            "Participant_52_assignsubmission_file/part1.rs",
        ],
        [
            "Game_ada_poging_2026-10-05-21-14-09_part1.rs",
            "Game_ben_poging_2026-10-05-21-14-09_part1.rs",
        ],
    ] {
        for (place, advice) in [
            ("submissions", "those students, give that folder"),
            ("week 3/submissions", "those students, give that folder"),
            ("submissions.zip", "unpack it"),
        ] {
            let inside = [format!("{place}/{ada}"), format!("{place}/{ben}")];
            let words = [&format!("class/{place} is a course site's"), advice];
            check_refused(&[&inside[0], &inside[1]], &words);
            check_refused(&[&inside[0], &inside[1], ada, ben], &words);
            check_refused(&[&inside[0], ada], &words);
        }
    }
}

#[test]
fn dated_backups_and_a_file_sent_again_are_no_download() {
    let lines = [
        "ada/SIX",
        "ada/old_2026_10_12_part1.rs",
        "ada/old_2026_11_03_part1.rs",
        "ben/ben_4102_88702_SIX",
    ];
    check(&lines, &[("ada", SIX), ("ben", SIX)]);

    for (text, files) in [("a", SIX), ("old", "a? a a a a a")] {
        let lines = [
            "ada/SIX",
            &format!("ada/backup_20261012_153045_part1.rs = {text}"),
            &format!("ada/backup_20261013_091500_part1.rs = {text}"),
        ];
        check(&lines, &[("ada", files)]);
    }
}

#[test]
fn a_sites_file_in_a_folder_beside_that_sites_others_must_be_moved_up() {
    let late = "late/cy_LATE_4103_88999_game.zip/SIX";
    let words = ["class/late is a", "cy_4103", "move its files up into"];
    check_refused(&["ada_4101_88701_SIX", late], &words);
    let moodles = "Ada_51_assignsubmission_file";
    check(
        &[&format!("{moodles}/SIX"), late],
        &[(moodles, SIX), ("late", SIX)],
    );
}

#[test]
fn an_earlier_attempt_with_work_in_it_is_always_noted() {
    let later = "hw3_submission_2026-10-06-08-00-00_ben.zip/SIX";
    for (name, rest) in [("ada.zip", "/SIX"), ("ada.txt", " = fn main() {}")] {
        let earlier = format!("hw3_submission_2026-10-05-21-14-09_{name}");
        let rows = read(&write(&[earlier.clone() + rest, later.to_owned()])).unwrap();
        let words = format!("and not: {earlier}. If that is another student's");
        assert!(
            rows[0].files == SIX && rows[0].words.contains(&words),
            "{rows:?}"
        );
    }
}

#[test]
fn folders_that_may_be_parts_of_one_hand_in_are_refused() {
    for lines in [
        &["Part 1/part1.rs", "Part 2/part2.rs", "Part 3/part3.rs"][..],
        &["Part 1.zip/part1.rs", "Part 2/main.rs", "docs/report.pdf"],
        &[
            "Part 1/display.rs = blank",
            "Part 1/part1.rs",
            "Part 2/display.rs",
            "Part 2/part1.rs = blank",
        ],
    ] {
        check_refused(lines, &["parts of one hand-in: Part 1", ", Part 2"]);
    }
    let lines = ["ada/SIX", "ben/SIX = blank"];
    check(&lines, &[("ada", SIX), ("ben", NOTHING)]);
    let lines = ["ada_4101_88701_part1.rs", "ben_4102_88702_part2.rs"];
    check(&lines, &[("ada_4101", PART1), ("ben_4102", "0 0 0 0 a 0")]);
}

#[test]
fn a_class_that_is_still_a_zip_is_refused() {
    let scratch = write(&["submissions.zip/part1.rs"]);
    let refusal = read_folder(&scratch.path().join("class/submissions.zip"));
    assert!(refusal.unwrap_err().contains("Unpack it"));
}

#[test]
#[cfg(unix)]
fn no_link_is_followed_out_of_a_hand_in_and_no_pipe_is_read() {
    use std::os::unix::fs::symlink;

    let scratch = write(&[
        "inside/mine.txt",
        "inside/part2.rs",
        "outside/part2.rs",
        "../elsewhere/SIX",
    ]);
    let class = scratch.path().join("class");
    for (link, target) in [
        ("gone", "nowhere"),
        ("inside/part1.rs", "mine.txt"),
        ("linked", "../elsewhere"),
        ("outside/more", "../../elsewhere"),
        ("outside/part1.rs", "../../elsewhere/part1.rs"),
    ] {
        symlink(target, class.join(link)).unwrap();
    }
    let mut make_pipe = std::process::Command::new("mkfifo");
    let made = make_pipe.arg(class.join("inside/part3.rs")).status();
    assert!(made.unwrap().success());

    let rows = read(&scratch).unwrap();
    let files: Vec<_> = rows.iter().map(|it| (&*it.student, &*it.files)).collect();
    let expected = [
        ("gone", BLANK),
        ("inside", "a 0 0 0 a 0"),
        ("linked", BLANK),
        ("outside", "- - - - a -"),
    ];
    assert_eq!(files, expected);
    assert!(rows[3].words.contains("as a link: more, part1.rs."));
}
