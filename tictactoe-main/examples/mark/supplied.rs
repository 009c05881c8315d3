//! What the starter gives a student, so that a copy which is still blank, or changed, can be told.

use crate::marking::folders::{self, LIBRARY, name_of};
use crate::marking::supplied::is_same_text;
use crate::{blanks, test_code};

/// The files that students get from the project, one on each line.
const LIST: &str = include_str!("../starter/supplied.txt");

/// Whether `bytes` are still the starter's blank for `file`.
pub fn is_blank(file: &str, bytes: &[u8]) -> bool {
    let mut blanks = blanks::ALL.iter().filter(|(path, _)| *path == file);
    blanks.any(|(_, text)| is_same_text(text.as_bytes(), bytes))
}

/// Whether any supplied file has this `name`.
pub fn has_the_name(name: &str) -> bool {
    LIST.lines().any(|file| name_of(file) == name)
}

/// Whether the file at `path` in a hand-in may be a copy of a supplied source.
pub fn may_be_at(path: &str) -> bool {
    at_its_own_path(path)
        .or_else(|| by_its_name(path))
        .is_some()
}

/// The supplied source that belongs at `path`.
pub fn at_its_own_path(path: &str) -> Option<&'static str> {
    sources().find(|file| path.ends_with(file))
}

/// The supplied source at the top of the library that has the same name as the file at `path`.
pub fn by_its_name(path: &str) -> Option<&'static str> {
    let in_the_library = format!("{LIBRARY}/src/{}", name_of(path));
    sources().find(|file| *file == in_the_library)
}

/// Whether a copy of the supplied `file` with these `bytes` differs from ours.
pub fn is_changed(file: &str, bytes: &[u8]) -> bool {
    // The starter leaves our own tests out.
    let without_tests = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        test_code::removed_from(&text).unwrap_or(text).into_bytes()
    };
    let ours = folders::read_sources(file).unwrap_or_default();
    let mut ours = ours.iter().map(|(_, ours)| without_tests(ours));
    ours.any(|ours| !is_same_text(&ours, &without_tests(bytes)))
}

/// The supplied files that the library and the window are built from.
fn sources() -> impl Iterator<Item = &'static str> {
    LIST.lines().filter(|file| file.contains("/src/"))
}
