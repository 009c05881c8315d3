//! Which files of a hand-in are marked. Work that was not read never costs a mark.

use super::folder::{read, write};
use crate::blanks;
use crate::marking::folders::ORIGINALS;

/// Fails unless a student's folder with these `lines` gives these `files`, and a note with `words`.
///
/// Given by itself, the folder must give the same or be refused, unless it could be a class.
#[track_caller]
fn check(lines: &[&str], files: &str, words: &str) {
    let in_a_class: Vec<_> = lines.iter().map(|line| format!("ada/{line}")).collect();
    let rows = read(&write(&in_a_class)).unwrap();
    assert_eq!(rows[0].files, files, "{lines:?}");
    assert!(rows[0].words.contains(words), "{}", rows[0].words);

    if let Ok([alone]) = read(&write(lines)).as_deref() {
        assert_eq!(alone.files, files, "{lines:?} by itself");
    }
}

#[test]
fn a_renamed_file_is_a_copy_like_any_other() {
    for name in [
        "PART1.RS",
        "part1-1.rs",
        "part1 (1).rs",
        "Part1(12).rs",
        "part1.rs.txt",
        "part1.rs (2).TXT",
        "part1-3f2b8c1e-7a4d-4e9b-9c55-0d6e1a2b3c4d.rs",
        "part1-3f2b8c1e-7a4d-4e9b-9c55-012345678901 (1).rs",
        "part1.rs-3f2b8c1e-7a4d-4e9b-9c55-0d6e1a2b3c4d.txt",
        "ada_4101_88701_part1-1.rs",
    ] {
        check(&[name, "PROJECT = blank"], "a 0 0 0 0 0", "");
        check(
            &[name, "old/part1.rs = b"],
            "- 0 0 0 0 0",
            "differ. If both",
        );
    }
}

#[test]
fn litter_and_line_ends_make_no_difference() {
    let lines = [
        "a/b/SIX = \u{FEFF}a\r\n",
        "SIX",
        "._part1.rs = b",
        "__MACOSX/PROJECT = b",
        ".git/PROJECT = b",
        "a/target/PROJECT = b",
    ];
    check(&lines, "a a a a a a", "");

    for litter in [
        "part1.rs~",
        "#part1.rs#",
        ".part1.rs.swp",
        "~$part1.rs",
        ".history/part1_20261012153045.rs",
        "a.zip/.history/part2.rs",
    ] {
        let line = format!("{litter} = fn main() {{}}");
        check(&["PROJECT = blank", "part1.rs", &line], "a 0 0 0 0 0", "");
    }
}

#[test]
fn a_source_with_another_name_could_be_any_file_that_has_no_answer() {
    for name in [
        "main.rs",
        "part_1.rs",
        "game.rs",
        "a.zip/src/lib.rs",
        "x.rs.txt",
    ] {
        let words = format!("another name: {name}. Rename it");
        check(&[name, "part2.rs"], "- - - - a -", &words);
        check(&[name, "PROJECT = blank"], "- - - - - -", &words);
        check(&[name, "SIX"], "a a a a a a", "");
    }
    let lines = ["PROJECT = blank", "tictactoe-main/src/main.rs"];
    check(&lines, "- - - - - -", "name: tictactoe-main/src/main.rs");
}

#[test]
fn text_with_a_function_in_it_is_a_source_whatever_its_name() {
    for name in ["part1", "Part 1.txt", "game.bak", "a.zip/answer.md"] {
        for text in [
            "fn main() {}",
            "\u{FEFF}fn main() {}",
            "use std::io;\r\n\r\n  pub(crate) fn win<'a>(",
            "\u{FFFD}f\0n\0 \0m\0(\0)\0",
        ] {
            let line = format!("{name} = {text}");
            let words = format!("another name: {name}. Rename it");
            check(&[&line, "part2.rs"], "- - - - a -", &words);
            check(&[&line, "SIX"], "a a a a a a", "");
        }
    }
}

#[test]
fn a_missing_file_gets_0_and_the_note_names_what_else_was_sent() {
    for line in [
        "report.pdf = %PDF",
        "part1.txt = I could not write fn main(), sorry",
        "part1.exe = MZ\0\0fn(u8)\nfn",
        "game.zip/docs/photo.png",
    ] {
        let (name, _) = line.split_once(" = ").unwrap_or((line, ""));
        let words = format!("part3.rs is missing. Also sent, and not read: {name}.");
        check(&[line, "part2.rs"], "0 0 0 0 a 0", &words);
    }
}

#[test]
fn a_whole_starter_with_work_not_done_gets_0_and_no_more_notes() {
    let originals = serde_json::json!({ "src/lib.rs": "\nfn main() {\n}" });
    let mut lines = vec![
        format!("ada/game/{ORIGINALS} = {originals}"),
        "ada/game/tictactoe-main/examples/part1.rs".to_owned(),
        "ada/game/tictactoe-module/src/prompt.rs = blank".to_owned(),
        "ada/game/Cargo.toml".to_owned(),
    ];
    lines.extend(blanks::OTHERS.map(|(path, text)| format!("ada/game/{path} = {text}")));
    let rows = read(&write(&lines)).unwrap();
    assert_eq!(rows[0].files, "a 0 0 0 0 0");
    assert!(rows[0].words.ends_with("part3.rs is missing."), "{rows:?}");
}

#[test]
fn a_file_is_renamed_without_losing_what_the_site_put_before_it() {
    for start in [
        "ada_4101_88701_",
        "Ada_51_assignsubmission_file_",
        "Game_ada_attempt_2026-10-05-21-14-09_",
    ] {
        let rows = read(&write(&[format!("{start}main.rs")])).unwrap();
        let advice = "change only the end of its name, such as \"main.rs\".";
        assert!(rows[0].words.contains(advice), "{rows:?}");
    }
}

#[test]
fn copies_in_folders_side_by_side_may_be_several_students() {
    for (start, second, advice) in [
        ("ttt", "PROJECT", "give the folder ttt to"),
        ("ttt", "SIX", "give the folder ttt to"),
        ("ttt/week 3", "PROJECT", "give the folder ttt/week 3 to"),
        ("ttt.zip/all", "PROJECT", "unpack and give ttt.zip/all to"),
    ] {
        let ada = format!("{start}/ttt-ada/PROJECT");
        let rows = read(&write(&[ada, format!("{start}/ttt-ben/{second} = b")])).unwrap();
        let first = format!("ttt-ada and ttt-ben may be different students. If so, {advice}");
        let words = &rows[0].words;
        assert!(words.starts_with(&first), "{words}");
        for once in ["different students", "should not count"] {
            assert_eq!(words.matches(once).count(), 1, "{words}");
        }
    }
    let rows = read(&write(&["ada/PROJECT", "ada/old/part1.rs = b"])).unwrap();
    assert!(!rows[0].words.contains("different students"));
}

#[test]
fn work_that_is_not_done_gets_0_beside_reports_and_supplied_files() {
    let lines = [
        "part1.rs",
        "part2.rs = blank",
        "README.md",
        "part2.pdf",
        "lib.rs = ours tictactoe-module/src/lib.rs",
        "tictactoe-main/examples/play_game.rs",
        "tictactoe-main/src/main.rs = ours tictactoe-main/src/main.rs",
        "tictactoe-main/src/window/memory/of_an_earlier_starter.rs",
        "tictactoe-module/src/board.rs = changed",
        "tictactoe-module/tests/assignment.rs",
        "tictactoe-module/tests/marking/of_an_earlier_starter.rs",
    ];
    check(&lines, "a 0 0 0 0 0", "part3.rs is missing.");
}

#[test]
fn the_handouts_path_wins_but_then_loses_no_mark() {
    for lines in [
        ["PROJECT", "part1.rs = b"],
        ["PROJECT", "old/tictactoe-main/examples/part1.rs = b"],
        ["starter.zip/game/PROJECT", "part1-1.rs = b"],
        ["a.zip/game/PROJECT", "a.zip/game/old/part1.rs = b"],
    ] {
        check(&lines, "a? a a a a a", "part1.rs was marked, and not");
    }
}

#[test]
fn six_files_side_by_side_win_over_a_backup_below_them() {
    for backup in ["old/part1.rs = b", "old.zip/part1.rs = b"] {
        check(&["SIX", backup], "a? a a a a a", "was marked, and not old");
        check(&["part1.rs", backup], "- 0 0 0 0 0", "differ");
    }
}

#[test]
fn copies_with_no_winner_are_not_marked() {
    for lines in [
        ["new/SIX", "old/part1.rs = b"],
        ["SIX", "part1 (1).rs = b"],
        ["starter.zip/SIX", "part1-1.rs = b"],
        ["a/PROJECT", "b/tictactoe-main/examples/part1.rs = b"],
    ] {
        check(&lines, "- a a a a a", "part1.rs is not marked, since");
    }
}

#[test]
fn copies_in_two_uploads_have_no_winner_whatever_their_paths() {
    for (lines, words) in [
        (
            [
                "ada_4101_88701_starter.zip/PROJECT",
                "ada_4101_88702_part1-1.rs = b",
            ],
            "and ada_4101_88702_part1-1.rs differ",
        ),
        (
            ["ada.zip/PROJECT", "ada/part1.rs = b"],
            "and ada/part1.rs differ",
        ),
    ] {
        let rows = read(&write(&lines)).unwrap();
        assert_eq!(rows[0].files, "- a a a a a");
        assert!(rows[0].words.contains(words), "{}", rows[0].words);
    }
}

#[test]
fn an_archive_that_is_not_read_could_be_any_file_unless_it_is_in_a_zip() {
    let lines = ["part1.rs", "v2.zip = damaged"];
    check(&lines, "a? - - - - -", "v2.zip cannot be read");
    check(&["part1.rs", "v2.7z"], "a? - - - - -", "v2.7z. Unpack it");
    let lines = ["v1.zip/part1.rs", "v1.zip/old.zip"];
    check(&lines, "a - - - - -", "archive: v1.zip/old.zip");
}

#[test]
fn a_file_with_a_forbidden_word_is_not_marked() {
    let words = "part1.rs has the word `fs` on line 2";
    check(
        &["part1.rs = \nuse std::fs;", "part2.rs"],
        "- 0 0 0 a 0",
        words,
    );
}

#[test]
fn a_file_over_the_limit_is_not_read() {
    let padded_to = |length: usize| format!("part1.rs = a{}", " ".repeat(length - 1));
    check(&[&padded_to(1_000_000)], "a 0 0 0 0 0", "");
    check(&[&padded_to(1_000_001)], "- 0 0 0 0 0", "is over 1 MB");
}
