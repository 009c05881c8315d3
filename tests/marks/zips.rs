//! Zips as students make them, and zips that have gone wrong.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::class::{ALL_BLANK, ALL_RIGHT, Class, ONLY_PART1, PART1_BLANK};
use crate::samples::{self, FILES, PART1, Report, model};

/// A zip that has each of `files`: a path, and its text.
pub fn zip_of<Path: ToString>(files: impl IntoIterator<Item = (Path, String)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        let method = if text.is_empty() {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(path.to_string(), options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip with only a right Part 1.
pub fn zip_of_part1() -> Vec<u8> {
    zip_of([("part1.rs", model(PART1))])
}

/// `zip`, with these `bytes` at an `offset` into its list of files.
fn with_its_list_changed(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let list = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[list + offset..][..bytes.len()].copy_from_slice(bytes);
    zip
}

/// Where that list has its first file's flags, checksum, size and path.
const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;
const PATH: usize = 46;

#[test]
#[ignore = "builds a student's code"]
fn zips_from_each_system_read_like_a_folder() {
    let class = Class::new();
    let wrong = || "fn main() {}".to_owned();
    let from_a_mac = FILES.into_iter().flat_map(|file| {
        [
            (format!("game/{file}"), model(file)),
            (format!("__MACOSX/game/{file}"), wrong()),
            (format!("game/target/package/{file}"), wrong()),
        ]
    });
    let from_powershell = [
        (PART1.replace('/', "\\"), model(PART1)),
        (format!("old/{PART1}").replace('/', "\\"), wrong()),
        (format!("target\\{PART1}"), wrong()),
    ];
    class
        .add("mac.zip", zip_of(from_a_mac))
        .add("powershell/Homework.ZIP", zip_of(from_powershell))
        .add("unpacked.zip", zip_of_part1())
        .add("unpacked/part1.rs", model(PART1))
        .add("upward.zip", zip_of([("../../part1.rs", model(PART1))]))
        .mark();
    assert_eq!(class.students(), "mac|powershell|unpacked|upward");
    assert_eq!(class.row("mac").has(ALL_RIGHT, "").note, "");
    for student in ["powershell", "unpacked", "upward"] {
        class.row(student).has(ONLY_PART1, "");
    }
    assert_eq!(samples::files_in(&class.path("class")).len(), 5);
}

#[test]
#[ignore = "builds a student's code"]
fn a_zip_that_cannot_be_read_gives_blank_marks_and_the_class_goes_on() {
    let class = Class::new();
    let huge = zip_of([("part1.rs", " ".repeat(3_000_000))]);
    let twice = zip_of([("partX.rs", String::new()), ("part1.rs", model(PART1))]);
    let many = (0..=100_000).map(|number| (number, String::new()));
    class
        .add("cut.zip", &zip_of_part1()[..500])
        .add(
            "damaged.zip",
            with_its_list_changed(zip_of_part1(), CHECKSUM, &[0; 4]),
        )
        .add("empty.zip", "")
        .add(
            "locked.zip",
            with_its_list_changed(zip_of_part1(), FLAGS, &[1]),
        )
        .add(
            "lying.zip",
            with_its_list_changed(huge, SIZE, &[9, 0, 0, 0]),
        )
        .add("many.zip", zip_of(many))
        .add("nested.zip", zip_of([("inner.zip", "PK".to_owned())]))
        .add("twice.zip", with_its_list_changed(twice, PATH, b"part1"))
        .add("whole.zip", zip_of_part1())
        .mark_with_status(1);
    for (student, words) in [
        ("cut", "cut.zip cannot be read"),
        ("damaged", "damaged.zip cannot be read"),
        ("empty", "empty.zip cannot be read"),
        ("locked", "locked with a password"),
        ("many", "over 100000 files"),
        ("nested", "archive: nested.zip/inner.zip"),
        ("twice", "two files of that name"),
    ] {
        class.row(student).has(ALL_BLANK, words);
    }
    class.row("lying").has(PART1_BLANK, "is over 1 MB");
    class.row("whole").has(ONLY_PART1, "");
}

#[test]
#[ignore = "builds the command"]
fn a_class_that_is_still_a_zip_is_refused() {
    let class = Class::new();
    class.add("submissions.zip", zip_of_part1());
    let mut mark = samples::example("mark", "mark/main.rs");
    mark.args([class.path("class/submissions.zip"), class.path("results")]);
    Report::of(&mut mark).ends(1, "Unpack it");
}
