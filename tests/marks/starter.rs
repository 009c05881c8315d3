//! The starter, and its handout.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::marking::limits::{self, MEGABYTE};
use crate::marking::{forbidden, wording};
use crate::samples::{self, DISPLAY, FILES, HANDOUT, PART1, PROMPT, RULES, Report};
use crate::samples::{blank, files_in, model, scratch, write};

/// The command that writes a starter to `folder`.
fn starter(folder: &Path) -> Command {
    let mut starter = samples::example("starter", "starter/main.rs");
    starter.arg(folder);
    starter
}

/// Writes a starter to `folder`.
pub fn run_starter(folder: &Path) -> Report {
    Report::of(&mut starter(folder))
}

#[test]
fn the_starter_copies_no_answer_and_stops_at_what_it_does_not_know() {
    // A starter is made from a copy of the project, in which the model has grown a helper.
    let folder = scratch();
    let [project, made] = ["project", "made"].map(|name| folder.path().join(name));
    for file in [".gitignore", "Cargo.lock", "Cargo.toml", "LICENSE"] {
        write(&project.join(file), model(file));
    }
    for name in ["tictactoe-main", "tictactoe-module"] {
        let from = samples::in_project(name);
        for file in files_in(&from)
            .iter()
            .filter(|it| !it.starts_with("target"))
        {
            write(
                &project.join(name).join(file),
                fs::read(from.join(file)).unwrap(),
            );
        }
    }
    for file in FILES {
        write(&project.join(file), model(file) + "fn secret_helper() {}");
    }
    let mut starter = starter(&made);
    starter.env("CARGO_MANIFEST_DIR", project.join("tictactoe-main"));

    for stray in ["src/win_and_tie copy.rs", "src/backup/prompt.rs"] {
        let path = project.join("tictactoe-module").join(stray);
        write(&path, "");
        Report::of(&mut starter).ends(1, samples::name_of(stray));
        fs::remove_file(path).unwrap();
    }
    write(
        &project.join("Cargo.toml"),
        model("Cargo.toml") + "[patch.x]",
    );
    Report::of(&mut starter).ends(1, "unknown table [patch.x]");
    assert!(!made.exists());

    write(&project.join("Cargo.toml"), model("Cargo.toml"));
    Report::of(&mut starter).ends(0, "is ready");
    for path in files_in(&made) {
        let text = fs::read_to_string(made.join(&path)).unwrap();
        assert!(!text.contains("secret_helper"), "{path:?}");
        let has_tests = text.contains("#[test]");
        assert_eq!(has_tests, path.ends_with("assignment.rs"), "{path:?}");
        let is_a_manual = path.extension().is_some_and(|it| it == "md");
        assert!(!is_a_manual || path.ends_with("README.md"), "{path:?}");
        assert!(!text.contains("zip") || !path.starts_with("Cargo.lock"));
    }
    for file in FILES {
        assert_eq!(fs::read_to_string(made.join(file)).unwrap(), blank(file));
    }
}

#[test]
fn the_blank_files_have_no_answer_and_their_supplied_parts_are_the_models() {
    for file in [PART1, DISPLAY, PROMPT, RULES] {
        let [blank, model] = [blank(file), model(file)];
        let mut model_lines = model.lines();
        for line in blank.lines().filter(|line| !line.is_empty()) {
            let is_its_own = line.contains("todo!()") || line.contains("unused");
            let is_the_models = is_its_own || model_lines.any(|it| it == line);
            assert!(is_the_models, "{file} no longer has {line:?}");
        }
    }
    // A helper of the model's is part of the answer too.
    let count_in = |word| {
        FILES.map(|file| {
            let text = blank(file);
            let code = text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            code.filter(|line| line.contains(word)).count()
        })
    };
    assert_eq!(count_in("fn "), [5, 1, 4, 7, 3, 2]);
    assert_eq!(count_in("const "), [0, 0, 1, 2, 0, 0]);
    let gaps = FILES.map(|file| blank(file).matches("todo!()").count());
    assert_eq!(gaps, [5, 1, 0, 2, 1, 2]);
}

#[test]
fn the_handout_is_short_and_states_each_limit() {
    let handout = model(HANDOUT);
    assert!(handout.lines().count() <= 160);
    for words in [
        format!("takes {} seconds or", limits::STEP_TIME.as_secs()),
        format!("takes {} seconds in all", limits::TEST_TIME.as_secs()),
        format!("may take {} seconds", limits::BUILD_TIME.as_secs()),
        format!("prints {} MB", limits::MOST_PRINTED / MEGABYTE),
        format!("have up to {} MB", limits::LARGEST_SOURCE / MEGABYTE),
        format!("gets {} MB of memory", limits::MOST_MEMORY / MEGABYTE),
        format!("gets {} MB.", limits::MOST_MEMORY_TO_BUILD / MEGABYTE),
        format!("{} MB in Part 3", limits::MOST_MEMORY_IN_PART3 / MEGABYTE),
    ] {
        assert!(handout.contains(&words), "the handout lacks {words:?}");
    }
}

#[test]
fn the_handout_gives_some_forbidden_words_and_leads_to_the_rest() {
    let handout = model(HANDOUT);
    let about_them = handout.split("\n\n").find(|it| it.contains("keyboard"));
    let mut quoted: Vec<_> = about_them.unwrap().split('`').skip(1).step_by(2).collect();
    assert!(model(quoted.pop().unwrap()).contains("pub const WORDS"));
    assert!(quoted.len() > 3);
    for word in quoted {
        assert!(forbidden::WORDS.split(' ').any(|it| it == word), "{word}");
    }
}

#[test]
#[ignore = "builds the starter"]
fn a_folder_that_is_not_empty_is_refused_and_left_alone() {
    let scratch = scratch();
    let folder = scratch.path();
    write(&folder.join(".notes"), "mine");
    run_starter(folder).ends(1, "is not empty");
    assert_eq!(run_starter(&folder.join("new/..")).status, Some(1));
    assert_eq!(files_in(folder), [PathBuf::from(".notes")]);

    fs::remove_file(folder.join(".notes")).unwrap();
    run_starter(folder).ends(0, "is ready");
}

#[test]
fn the_handouts_sample_game_has_the_words_that_the_tests_expect() {
    let handout = model(HANDOUT);
    let from_the_sample = handout.rsplit_once("```text\n").unwrap().1;
    let sample = from_the_sample.split_once("```").unwrap().0;
    let is_words = |line: &&str| line.len() > "1 2 3".len();
    let asks = |player, entry| format!("{} {entry}", wording::move_question(player));
    let expected = [
        wording::GREETING.to_owned(),
        wording::SYMBOLS.to_owned(),
        wording::name_question(1) + " Tania",
        wording::name_question(2) + " Austin",
        wording::HOW_TO_MOVE.to_owned(),
        wording::start("Tania"),
        asks("Tania", "1"),
        asks("Austin", "1"),
        wording::TAKEN.to_owned(),
        asks("Austin", "ten"),
        wording::NOT_A_LOCATION.to_owned(),
        asks("Austin", "4"),
        asks("Tania", "2"),
        asks("Austin", "5"),
        asks("Tania", "3"),
        wording::victory("Tania"),
    ];
    let words: Vec<_> = sample.lines().filter(is_words).collect();
    assert_eq!(words, expected);

    let [first, second] = wording::DEFAULT_NAMES;
    for words in [
        format!("A tie shows `{}`", wording::TIE),
        format!("becomes `{first}` or `{second}`"),
        format!("ask_line(\"{} \")", wording::name_question(1)),
    ] {
        assert!(handout.contains(&words), "the handout lacks {words:?}");
    }
}

#[test]
#[ignore = "builds Part 1"]
fn the_handouts_sample_game_is_what_part1_shows() {
    let handout = model(HANDOUT);
    let from_the_sample = handout.rsplit_once("```text").unwrap().1;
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

    let folder = scratch();
    let input = folder.path().join("typed");
    write(&input, typed);
    let mut part1 = samples::example("part1", PART1);
    let game = Report::of(part1.stdin(File::open(input).unwrap()));
    assert_eq!(game.text.replace('\n', ""), shown);
}
