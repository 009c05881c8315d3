//! The files that `mark` writes, and what it does when it cannot go on.

use std::fs;

use serde_json::Value;

use crate::class::Class;
use crate::samples::{self, PART1, PART3, Report, changed, files_in, model};

#[test]
#[ignore = "builds a student's code"]
fn the_table_and_gradescopes_file_have_the_same_ten_marks() {
    let class = Class::new();
    class.add_all("José", model);
    let misses_a_line = changed(PART1, &[("[2, 4, 6]", "[0, 4, 8]")]);
    let report = class.add("José/part1.rs", misses_a_line).mark();
    report.ends(0, "Marking José (0 more to go)");
    report.ends(0, "No note needs a look");

    let table = fs::read_to_string(class.path("results/grades.csv")).unwrap();
    assert_eq!(
        table,
        "\u{FEFF}student,part1_display_board,part1_get_move,part1_win,part1_tie_game,part1_main,\
         library_display_board,library_get_move,library_win,library_tie_game,part2_main,total,part3,note\n\
         José,10,10,7,10,10,10,10,10,10,10,97,José/part3.png,\n"
    );

    let json = fs::read(class.path("results/José/results.json")).unwrap();
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json["score"], 97);
    assert_eq!(json["tests"].as_array().unwrap().len(), 10);
    let win = &json["tests"][2];
    assert_eq!(win["name"], "part1_win");
    assert_eq!([&win["score"], &win["max_score"]], [7, 10]);
    let output = win["output"].as_str().unwrap();
    assert!(output.contains("3, 5 and 7") && class.feedback("José").contains(output));
}

#[test]
#[ignore = "builds a student's code"]
fn any_name_stays_text_and_replaces_nothing() {
    let class = Class::new();
    class.add("=SUM(1)/part3.rs", model(PART3));
    class.add("a; =1/part3.rs", model(PART3));
    for student in [
        "-1",
        "@home",
        "Lee, Ann",
        "ben",
        "grades.csv",
        "target",
        "＝1",
    ] {
        class.add(&format!("{student}/notes.txt"), "");
    }
    class.add("ben/=x;+y/part1.rs", " ".repeat(1_000_001));
    class.mark_with_status(1);

    let expected = "'-1|'=SUM(1)|'@home|a;' =1|ben|grades.csv|Lee, Ann|target|'＝1";
    assert_eq!(class.students(), expected);
    assert_eq!(class.row("a;' =1").part3, "a_ =1/part3.png");
    assert!(class.path("results/a_ =1/part3.png").exists());
    assert_eq!(class.row("'=SUM(1)").part3, "./=SUM(1)/part3.png");
    assert!(class.row("ben").note.contains(" =x;'+y/"));
    assert!(class.row("grades.csv").note.contains("folder grades.csv_."));
    assert!(class.feedback("grades.csv_").contains("Total: 0 of 100"));
}

#[test]
#[cfg(unix)]
#[ignore = "builds a student's code"]
fn no_name_leads_out_of_the_results_or_starts_a_line() {
    let class = Class::new();
    // The first three are hidden by their dot, or else would be students called `..` and `.`.
    for name in [
        "...zip",
        "..zip",
        ".._attempt_2026-10-05-21-14-09.txt",
        ". .zip",
        "\n=1.zip",
    ] {
        class.add(name, "");
    }
    class.mark_with_status(1);
    assert_eq!(class.students(), "'\n'=1|. ");
    let outside_the_class = files_in(&class.path(""))
        .into_iter()
        .filter(|it| !it.starts_with("class"));
    let written: Vec<_> = outside_the_class.collect();
    assert_eq!(written.len(), 3);
    assert!(written.iter().all(|it| it.starts_with("results")));
}

#[test]
#[ignore = "builds the command"]
fn results_go_only_to_a_new_or_empty_folder_outside_the_class() {
    let class = Class::new();
    let mark_to = |results| {
        let mut mark = samples::example("mark", "mark/main.rs");
        Report::of(mark.args([class.path("class"), class.path(results)]))
    };
    mark_to("results").ends(1, "has nothing from any student");
    class.add("a/notes.txt", "");
    samples::write(&class.path("results/grades.csv"), "typed in");
    let before = files_in(&class.path(""));

    mark_to("results").ends(1, "is not empty");
    mark_to("class/results").ends(1, "among the hand-ins");
    assert_eq!(mark_to("results/new/..").status, Some(1));
    assert_eq!(files_in(&class.path("")), before);
    assert!(!class.path("class/results").exists());
}

#[test]
#[ignore = "builds the command"]
fn a_machine_with_no_cargo_or_no_compiler_gives_an_error_and_no_marks() {
    for (variable, words) in [("CARGO", "cannot start"), ("RUSTC", "no-such-program")] {
        let class = Class::new();
        class.add_all("a", model);
        Report::of(class.command().env(variable, "no-such-program")).ends(1, words);
        assert!(!class.path("results/grades.csv").exists());
    }
}
