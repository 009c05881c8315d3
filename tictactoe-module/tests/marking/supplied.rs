//! The files that a student is given and must not change.
//!
//! Only six files are handed in, so the tests use every other file as the starter had it. That way
//! a student sees at home what they will see in their marks.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

use super::folders::{self, ORIGINALS, Source};

/// The text of each supplied file, by its path. Only a starter has these.
static TEXTS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let file = folders::read_sources(ORIGINALS).unwrap_or_default();
    let parse = |(_, json): &Source| serde_json::from_slice(json).unwrap();
    file.first().map(parse).unwrap_or_default()
});

/// A line about each supplied file that has been changed. Working it out also shows it.
static WARNING: LazyLock<String> = LazyLock::new(|| {
    let mut warning = String::new();
    for (path, original) in TEXTS.iter() {
        let now = folders::read_sources(path).unwrap_or_default();
        let is_unchanged = |(_, bytes): &Source| is_same_text(bytes, original.as_bytes());
        if !now.iter().any(is_unchanged) {
            warning += &about_a_change_to(path);
            warning += "\n";
        }
    }
    // Unlike `eprint!`, this is shown even if the test passes.
    let _ = io::stderr().write_all(warning.as_bytes());
    warning
});

/// A line about each supplied file that has been changed, or nothing.
pub fn warning() -> &'static str {
    &WARNING
}

/// What a student is told if they have changed the supplied file at `path`.
pub fn about_a_change_to(path: &str) -> String {
    format!("{path} differs from the supplied file, and the marking uses the supplied one.")
}

/// The `sources` under `folder`, with each supplied file as the starter had it.
pub fn restored(sources: Vec<Source>, folder: &str) -> Vec<Source> {
    let mut sources = BTreeMap::from_iter(sources);
    for (path, original) in TEXTS.iter().filter(|(path, _)| path.starts_with(folder)) {
        sources.insert(path.clone(), original.clone().into());
    }
    LazyLock::force(&WARNING);
    sources.into_iter().collect()
}

/// Whether two files differ in nothing but their line ends and a byte-order mark.
pub fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(String::from_utf8_lossy);
    let [one, other] = [&one, &other].map(|text| text.trim_start_matches('\u{FEFF}').trim_end());
    one.lines().eq(other.lines())
}
