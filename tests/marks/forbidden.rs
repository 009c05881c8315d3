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
    Report::of(class.command().env("COURSE_TOKEN", SECRET)).ends(1, "6 of 9 could not be");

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
