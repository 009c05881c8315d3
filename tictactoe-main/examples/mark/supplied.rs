//! What the starter gives a student, so that a copy which is still blank, or changed, can be told.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::marking::folders::{self, LIBRARY, ORIGINALS, name_of};
use crate::marking::supplied::is_same_text;
use crate::names::is_a_source;
use crate::scheme::FILES;
use crate::{blanks, test_code};

/// The supplied file in which a student is likeliest to write a whole program of their own.
pub const MAIN: &str = "tictactoe-main/src/main.rs";

/// The files that students get from the project, one on each line.
const LIST: &str = include_str!("../starter/supplied.txt");

/// All in these folders counts as supplied, since an earlier starter had other files in them.
const FOLDERS: [&str; 2] = ["tictactoe-main/src/window/", "/tests/marking/"];

/// The text of each supplied Rust source, by its path.
static TEXTS: LazyLock<BTreeMap<&str, Vec<u8>>> = LazyLock::new(|| {
    let mut texts = BTreeMap::new();
    for file in LIST.lines().filter(|file| is_a_source(file)) {
        for (_, bytes) in folders::read_sources(file).unwrap_or_default() {
            texts.insert(file, without_tests(&bytes));
        }
    }
    texts
});

/// Whether `bytes` are still the starter's blank for `file`.
pub fn is_blank(file: &str, bytes: &[u8]) -> bool {
    let mut blanks = blanks::ALL.iter().filter(|(path, _)| *path == file);
    blanks.any(|(_, text)| is_same_text(text.as_bytes(), bytes))
}

/// Whether the source with these `bytes` still has the starter's `main`.
pub fn has_a_blank_main(bytes: &[u8]) -> bool {
    let without_spaces: String = String::from_utf8_lossy(bytes).split_whitespace().collect();
    without_spaces.contains("fnmain(){todo!()}")
}

/// Whether the Rust source at `path` in a hand-in is where the starter has a supplied one.
pub fn has_the_path(path: &str) -> bool {
    at_its_own_path(path).is_some() || FOLDERS.iter().any(|folder| path.contains(folder))
}

/// Whether `name` is that of a supplied source, perhaps after what a site has put before it.
pub fn has_the_name(name: &str) -> bool {
    TEXTS.keys().any(|file| name.ends_with(name_of(file)))
}

/// Whether any supplied source has the same text as these `bytes`.
pub fn has_the_text(bytes: &[u8]) -> bool {
    let theirs = without_tests(bytes);
    TEXTS.values().any(|ours| is_same_text(ours, &theirs))
}

/// Whether `bytes` are those of a supplied source, or of one of the starter's blanks.
pub fn is_from_the_starter(bytes: &[u8]) -> bool {
    has_the_text(bytes) || FILES.iter().any(|file| is_blank(file, bytes))
}

/// Those of `paths` that are no part of a starter. A starter is known by its file of originals.
pub fn not_in_a_starter(paths: &[String]) -> Vec<&String> {
    let own = blanks::OTHERS.map(|(path, _)| path);
    let files: Vec<_> = LIST.lines().chain(own).chain([ORIGINALS]).collect();
    let mut supplied = BTreeSet::new();
    for top in paths.iter().filter_map(|it| it.strip_suffix(ORIGINALS)) {
        supplied.extend(files.iter().map(|file| format!("{top}{file}")));
    }
    paths.iter().filter(|&it| !supplied.contains(it)).collect()
}

/// The supplied source that belongs at `path`.
pub fn at_its_own_path(path: &str) -> Option<&'static str> {
    TEXTS.keys().copied().find(|file| path.ends_with(file))
}

/// The supplied source at the top of the library that has the same name as the file at `path`.
pub fn by_its_name(path: &str) -> Option<&'static str> {
    at_its_own_path(&format!("{LIBRARY}/src/{}", name_of(path)))
}

/// Whether the library or the window is built from `file`, and these `bytes` differ from its own.
pub fn is_changed(file: &str, bytes: &[u8]) -> bool {
    file.contains("/src/") && !is_same_text(&TEXTS[file], &without_tests(bytes))
}

/// The source with these `bytes` as the starter would have it, which is without our own tests.
fn without_tests(bytes: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    test_code::removed_from(&text).unwrap_or(text).into_bytes()
}
