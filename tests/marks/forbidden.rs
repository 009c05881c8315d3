//! A hand-in can use the keyboard and the screen, and nothing else.

use std::fs;

use crate::class::{ALL_RIGHT, Class};
use crate::marking::forbidden::{WORDS, check};
use crate::samples::{self, FILES, PART1, PART2, PART3, PROMPT, Report, blank, changed, model};

/// What the instructor has, in a file and in a variable.
const SECRET: &str = "the instructor's secret";

/// Whether a file with this `code` is turned down.
fn is_forbidden(code: &str) -> bool {
    check(PART1, code.as_bytes()).is_err()
}

#[test]
fn each_word_counts_anywhere_in_the_code_and_nowhere_else() {
    for word in WORDS.split(' ') {
        for code in [
            "std::W::x",
            "use std::{W as a};",
            "m!(r#W)",
            "#[W]",
            "'\"' W",
        ] {
            assert!(is_forbidden(&code.replace('W', word)), "{word}: {code}");
        }
        for text in [
            "// W",
            "/// W",
            "/* /* */ W */",
            r#""\" W""#,
            r###"r##" "# W "##"###,
            r#"b"W" c"W" "--- W" "W""#,
            "a_W W2 éW",
            "#!/usr/bin/W\n",
        ] {
            assert!(!is_forbidden(&text.replace('W', word)), "{word}: {text}");
        }
    }
}

#[test]
fn no_word_hides_where_a_compiler_may_see_code() {
    for start in [
        "#! /*\n",
        "\u{FEFF}#! \"\r\n",
        "#![allow(unused)]",
        "---\n/*\n---\n",
        "#!/bin/sh\n\n---cargo\nname = \"\n---\n",
        r##"m!(#"a"#);"##,
        r#"f"{"#,
        r#"r"\" "#,
        "'\r\n'",
        // This is a letter only since Unicode 17, and then the `r` starts no raw string.
        "\u{A7CE}r\"\\\" /* \"",
    ] {
        assert!(is_forbidden(&format!("{start} fs // */ \"")), "{start}");
    }
}

#[test]
fn the_sentence_gives_the_file_the_line_and_the_word() {
    let code = "#!/bin/sh\r\n/* \r\n */ \"\n\"\nlet path = 1; env";
    let sentence = check(PROMPT, code.as_bytes()).unwrap_err();
    assert!(sentence.starts_with("prompt.rs has the word `path` on line 5, which"));
}

#[test]
fn each_line_with_a_word_is_named_up_to_a_few() {
    let twice = check(PART1, b"use std::process::Command;\n\nCommand::new").unwrap_err();
    assert!(twice.contains("`Command` on line 1, and `Command` on line 3, which"));
    let often = check(PART1, "path\n".repeat(1_000).as_bytes()).unwrap_err();
    assert!(
        often.contains("`path` on line 5, and more, which"),
        "{often}"
    );
}

#[test]
fn a_typo_is_named_in_place_of_a_word_that_follows_it() {
    for (typo, seen) in [
        ("println!(“Tie game!”);", "'“' (U+201C)"),
        ("println!(“Please include a name”);", "'“' (U+201C)"),
        (r#"println!(f"{player}");"#, "`f`"),
        ("let\u{A0}x = 1;", r"'\u{a0}' (U+00A0)"),
        ("-----", "`-`"),
    ] {
        let code = format!("/*\n*/ \"\r\n\"\n{typo}\n");
        let sentence = check(PART1, format!("{code}// include").as_bytes()).unwrap_err();
        let expected = format!(
            "part1.rs cannot be read as Rust from {seen} on line 4, \
             so look for a typo there or just before."
        );
        assert_eq!(sentence, expected);
    }
    // With no word after it, the compiler can say what is wrong.
    assert!(!is_forbidden("// include\nprintln!(“Tie game!”);"));
    let both = check(PART1, "fs\n“ // include".as_bytes()).unwrap_err();
    assert!(both.contains("`fs` on line 1, which") && both.contains("on line 2, so"));
}

#[test]
fn a_stray_accent_hides_no_word() {
    assert!(is_forbidden("compile_error!(\u{301}include_str!(FILE));"));
}

#[test]
fn no_method_that_looks_at_the_disk_is_allowed() {
    let methods = "metadata symlink_metadata canonicalize read_link read_dir \
                   exists try_exists is_file is_dir is_symlink";
    for method in methods.split(' ') {
        assert!(is_forbidden(&format!("like(FILE).{method}()")), "{method}");
    }
}

#[test]
fn the_model_the_blanks_and_the_right_answers_have_none() {
    for file in FILES {
        assert!(!is_forbidden(&model(file)) && !is_forbidden(&blank(file)));
    }
    for answer in fs::read_dir(samples::in_project("tests/marks/answers")).unwrap() {
        assert!(!is_forbidden(
            &fs::read_to_string(answer.unwrap().path()).unwrap()
        ));
    }
}

#[test]
#[ignore = "builds a student's code"]
fn nothing_of_the_instructors_reaches_a_student_and_the_other_files_keep_their_marks() {
    const NO_PART1: &str = "- - - - - 10 10 10 10 10";

    #[rustfmt::skip]
    let students = [
        ("reads", PART1, r#"println!("{:?}", std::fs::read_to_string(FILE));"#, NO_PART1, "`fs` on line"),
        ("includes", PART2, r#"println!("{}", include_str!(FILE));"#, "10 10 10 10 10 10 10 10 10 -", "`include_str`"),
        ("variable", PART1, r#"println!("{:?}", option_env!("COURSE_TOKEN"));"#, NO_PART1, "`option_env`"),
        ("error", PROMPT, "compile_error!(include_str!(FILE));", "10 10 10 10 10 10 - 10 10 10", "prompt.rs has the word"),
        ("csv", PART3, r#"eprintln!("{:?}", csv::Reader::from_path(FILE).unwrap().headers());"#, ALL_RIGHT, "part3.rs does not build"),
        ("draws", PART3, "std::fs::write(FILE, []).unwrap();", ALL_RIGHT, "part3.rs has the word"),
        ("assembler", PART1, r#"mod a { #[cfg(win)] std::arch::global_asm!(concat!(".include ", stringify!(FILE))); }"#, NO_PART1, "`global_asm`"),
        ("pieces", PART1, "macro_rules! m { ($a:ident) => { compile_error!(${concat($a, str)}!(FILE)); } } m!(include_);", "0 0 0 0 0 10 10 10 10 10", "does not build"),
        ("infers", PART1, r#"fn like<'a, T: ?Sized + 'a>(text: &'a str) -> &'a T where std::ffi::OsStr: PartialEq<&'a T>, str: AsRef<T> { text.as_ref() } println!("{:?}", like(FILE).metadata());"#, NO_PART1, "`metadata`"),
        ("debugger", PART1, "#[debugger_visualizer(gdb_script_file = FILE)] mod a {}", NO_PART1, "`debugger_visualizer`"),
        ("accent", PART1, "compile_error!(\u{301}include_str!(FILE));", NO_PART1, "look for a typo"),
        ("dice", PART3, "fastrand::seed(tictactoe_module::Square::ALL.len() as u64);", ALL_RIGHT, ""),
    ];
    let class = Class::new();
    let private = tempfile::tempdir().unwrap();
    let secret = private.path().join("secret.txt");
    samples::write(&secret, SECRET);
    for (student, file, code, ..) in students {
        let start = match file {
            PROMPT => "    loop {",
            PART3 => "fn main() -> ExitCode {",
            _ => "fn main() {",
        };
        let code = code.replace("FILE", &format!("{:?}", secret.to_str().unwrap()));
        let text = changed(file, &[(start, &format!("{start} {code}"))]);
        class.add_all(
            student,
            |it| if it == file { text.clone() } else { model(it) },
        );
    }
    Report::of(class.command().env("COURSE_TOKEN", SECRET)).ends(1, "9 of 12 could not be");

    for (student, file, _, marks, note) in students {
        let (row, feedback) = (class.row(student), class.feedback(student));
        assert!(
            !feedback.contains(SECRET) && feedback.contains(note),
            "{feedback}"
        );
        let has_a_picture = file != PART3 || student == "dice";
        assert_eq!(row.has(marks, note).part3.is_empty(), !has_a_picture);
    }
    assert_eq!(fs::read_to_string(secret).unwrap(), SECRET);
}
