//! Zips as students make them, and zips that have gone wrong.

use std::slice;

use zip::CompressionMethod::{Deflated, Stored};

use super::folder::{read, write_files, zip_of};
use crate::marking::folders::Source;
use crate::scheme::PART1;

/// Where a zip's list has its first file's flags, checksum, size and path.
const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;
const PATH: usize = 46;

/// A file with this `path` and these `bytes`.
fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Source {
    (path.to_owned(), bytes.into())
}

/// A zip of `files`, with these `bytes` at an `offset` into its list.
fn with_its_list_changed(files: &[Source], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut zip = zip_of(files, Deflated);
    let list = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[list + offset..][..bytes.len()].copy_from_slice(bytes);
    zip
}

/// Fails unless a student's `zip` gives these `files`, and a note with these `words`.
#[track_caller]
fn check(zip: &[u8], files: &str, words: &str) {
    let rows = read(&write_files(&[file("ada.zip", zip)])).unwrap();
    assert_eq!(rows[0].files, files);
    assert!(rows[0].words.contains(words), "{}", rows[0].words);
}

#[test]
fn zips_from_each_system_read_like_a_folder() {
    let from_a_mac = [
        file(&format!("game/{PART1}"), "a"),
        file(&format!("__MACOSX/game/{PART1}"), "b"),
    ];
    let from_powershell = [
        file(&PART1.replace('/', "\\"), "a"),
        file("target\\part1.rs", "b"),
    ];
    for files in [
        &from_a_mac[..],
        &from_powershell,
        &[file("./part1.rs", "a")],
        &[file("../../part1.rs", "a")],
    ] {
        check(&zip_of(files, Deflated), "a 0 0 0 0 0", "");
    }
}

#[test]
fn a_zip_that_cannot_be_read_gives_blank_marks() {
    let part1 = [file("part1.rs", "a")];
    let twice = [file("partX.rs", "b"), file("part1.rs", "a")];
    for (zip, words) in [
        (Vec::new(), "ada.zip cannot be read"),
        (
            with_its_list_changed(&part1, CHECKSUM, &[0; 4]),
            "ada.zip cannot be read",
        ),
        (
            with_its_list_changed(&part1, FLAGS, &[1]),
            "locked with a password",
        ),
        (
            with_its_list_changed(&twice, PATH, b"part1"),
            "two files with the same name",
        ),
    ] {
        check(&zip, "- - - - - -", words);
    }
}

#[test]
fn a_zip_of_sources_is_known_whatever_its_name_and_a_word_file_is_not_one() {
    let sources = zip_of(&[file(PART1, "a")], Deflated);
    let large = zip_of(&[file("a", vec![0; 2_000_000]), file(PART1, "a")], Stored);
    let report = zip_of(&[file("word/document.xml", "a")], Deflated);
    for (sent, files, words) in [
        (
            file("game", sources),
            "- - - - - -",
            "game. It is a zip, so add .zip",
        ),
        (file("report.docx", report), "0 0 0 0 0 0", "report.docx."),
    ] {
        check(&zip_of(slice::from_ref(&sent), Stored), files, words);
        let rows = read(&write_files(&[file(&format!("ada/{}", sent.0), sent.1)])).unwrap();
        assert!(
            rows[0].files == files && rows[0].words.contains(words),
            "{rows:?}"
        );
    }
    let rows = read(&write_files(&[file("ada/game", large)])).unwrap();
    assert_eq!(rows[0].files, "- - - - - -");
}

#[test]
fn the_size_that_a_zip_claims_is_not_believed() {
    let huge = [file("part1.rs", " ".repeat(1_500_000))];
    let lying = with_its_list_changed(&huge, SIZE, &[9, 0, 0, 0]);
    check(&lying, "- 0 0 0 0 0", "is over 1 MB");
}

#[test]
fn a_zip_that_is_cut_short_is_not_taken_for_a_zip_inside_it() {
    let report = zip_of(&[file("word/document.xml", "a")], Deflated);
    let files = [
        file("empty.zip", zip_of(&[], Stored)),
        file("report.docx", report),
        file("part1.rs", "a"),
    ];
    let whole = zip_of(&files, Stored);
    for length in (0..whole.len()).step_by(7) {
        check(&whole[..length], "- - - - - -", "ada.zip cannot be read");
    }
}

#[test]
#[ignore = "writes a zip of 100,000 files"]
fn a_zip_with_too_many_files_is_not_looked_through() {
    let many: Vec<_> = (0..=100_000).map(|it| file(&it.to_string(), "")).collect();
    check(&zip_of(&many, Stored), "- - - - - -", "over 100000 files");
}
