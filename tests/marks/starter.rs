//! The starter, and its handout.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::cargo::build_example;
use crate::hand_in::{FILES, HandIn, PART1, model, new_starter, run_starter, scratch};

const HANDOUT: &str = include_str!("../../tictactoe-main/examples/starter/handout.md");

/// Every file under `folder`.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.push(path);
        }
    }
    files
}

#[test]
#[ignore = "builds the starter"]
fn a_folder_that_is_not_empty_is_refused_and_left_alone() {
    let folder = scratch("not-empty");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(".notes"), "mine").unwrap();
    let run = run_starter(&folder);
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("is not empty"));
    assert_eq!(files_in(&folder), [folder.join(".notes")]);

    fs::remove_file(folder.join(".notes")).unwrap();
    assert!(run_starter(&folder).status.success());
}

#[test]
#[ignore = "builds the starter"]
fn it_has_no_answers_no_manuals_and_no_tests_but_the_marking() {
    const ANSWERS: [&str; 9] = [
        "const LINES",
        "fn index_of",
        "/// Asks for the name of the player with this `number`",
        "fn or_exit",
        "fn draw_leaf",
        "SPACED_GAP",
        "fn cells(grid",
        "/// Whether `symbol` is on all three squares",
        "let answer = prompt.ask(",
    ];

    let handed_in = FILES.map(model).concat();
    assert!(ANSWERS.iter().all(|answer| handed_in.contains(answer)));

    let folder = new_starter("looked-through");
    for path in files_in(&folder) {
        let text = fs::read_to_string(&path).unwrap();
        let name = path.strip_prefix(&folder).unwrap().to_str().unwrap();
        for answer in ANSWERS {
            assert!(!text.contains(answer), "{name} has {answer}");
        }
        assert_eq!(
            text.contains("#[test]"),
            name.ends_with("assignment.rs"),
            "{name}"
        );
        assert_eq!(name.contains(".md"), name == "README.md", "{name}");
    }
    assert!(!folder.join(".git").exists());
}

#[test]
#[ignore = "builds the starter"]
fn it_builds_with_no_warning_and_earns_no_marks() {
    let blank = new_starter("blank");
    let hand_in = HandIn::of(|file| fs::read_to_string(blank.join(file)).unwrap());
    for args in [
        "check --locked --workspace --all-targets",
        "check --locked --workspace --all-targets --all-features",
        "doc --locked --features window --no-deps",
    ] {
        let report = hand_in.cargo(args);
        assert!(
            report.is_success && !report.text.contains("warning"),
            "{}",
            report.text
        );
    }
    for part in ["module", "main"] {
        assert!(hand_in.mark(part).text.contains("FAILED. 0 passed"));
    }
}

#[test]
#[ignore = "builds the starter"]
fn each_marking_command_of_the_handout_runs_tests_and_passes_the_model_answer() {
    let hand_in = HandIn::model();
    let commands: Vec<_> = HANDOUT
        .lines()
        .filter(|line| line.starts_with("cargo test"))
        .collect();
    assert_eq!(commands.len(), 6);
    for command in commands {
        let (args, _comment) = command["cargo".len()..].split_once('#').unwrap();
        let report = hand_in.cargo(args);
        assert!(
            report.is_success && !report.text.contains(" 0 passed"),
            "{}",
            report.text
        );
    }
}

#[test]
#[ignore = "builds the starter"]
fn the_handout_is_short_and_its_sample_game_is_what_part1_shows() {
    assert!(HANDOUT.lines().count() <= 130);

    let from_the_sample = HANDOUT.rsplit_once("```text").unwrap().1;
    let sample = from_the_sample.split_once("```").unwrap().0;
    let mut typed = String::new();
    let mut shown = String::new();
    for line in sample.lines() {
        let (words, entry) = line
            .split_once(": ")
            .map_or((line, None), |(question, entry)| {
                (&line[..question.len() + 2], Some(entry))
            });
        shown += words;
        typed.extend(entry.map(|entry| format!("{entry}\n")));
    }

    let mut part1 = Command::new(build_example("part1", "").unwrap());
    let mut game = part1
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    write!(game.stdin.take().unwrap(), "{typed}").unwrap();
    let out = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(out.replace('\n', ""), shown);
}

#[test]
#[ignore = "builds the starter"]
fn a_build_target_does_not_make_the_marking_use_an_old_program() {
    let hand_in = HandIn::model();
    assert!(hand_in.mark("main part1::game_is_tied").is_success);

    let version = hand_in.cargo("-vV").text;
    let host = version
        .lines()
        .find_map(|line| line.strip_prefix("host: "))
        .unwrap();
    hand_in.write(PART1, &model(PART1).replace("Tie game!", "Draw!"));
    let args = "test -p tictactoe-main --test assignment part1::game_is_tied";
    let report = hand_in.cargo_with(args, &[("CARGO_BUILD_TARGET", host)]);
    assert!(
        !report.is_success && report.text.contains("Draw!"),
        "{}",
        report.text
    );
}
