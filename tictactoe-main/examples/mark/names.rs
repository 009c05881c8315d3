//! What the name of a file says it is.

use std::ffi::OsStr;

use crate::marking::folders::name_of;
use crate::scheme::FILES;

/// What systems and tools leave in a folder by themselves, in small letters.
const LITTER: [&str; 5] = [".ds_store", "__macosx", ".git", "thumbs.db", "desktop.ini"];

/// How the name of an archive ends, in small letters.
const ARCHIVES: [&str; 8] = [".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz"];

/// Whether no person put the file or folder with this `name` where it is.
pub fn is_litter(name: &str) -> bool {
    // A Mac adds a `._` file beside each file that it copies to another kind of disk.
    LITTER.contains(&name.to_lowercase().as_str()) || name.starts_with("._")
}

/// Whether `name` is that of an archive of any kind.
pub fn is_an_archive(name: &str) -> bool {
    ARCHIVES.iter().any(|it| name.to_lowercase().ends_with(it))
}

/// Whether `name` is that of a zip.
pub fn is_a_zip(name: &str) -> bool {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending);
    ending.is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

/// Which of the six files `name` is a copy of, in any letter case.
///
/// Sites, browsers and Notepad make names such as `part1-1.rs`, `part1 (1).rs` and `part1.rs.txt`.
pub fn original_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".txt").map_or(&*name, without_numbers);
    let stem = without_numbers(name.strip_suffix(".rs")?);
    FILES.into_iter().find(|file| stem_of(file) == stem)
}

/// Which of the six files `name` looks like though it is no copy, as `part1_final.rs` does.
pub fn lookalike_of(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let is_text = name.contains(".rs") || name.contains(".txt");
    FILES
        .into_iter()
        .find(|file| is_text && name.contains(stem_of(file)))
}

/// The name of `file` without `.rs`.
fn stem_of(file: &str) -> &str {
    name_of(file).trim_end_matches(".rs")
}

/// `stem` without each `-1`, ` (1)` or `(1)` at its end.
fn without_numbers(mut stem: &str) -> &str {
    loop {
        let in_brackets = stem.strip_suffix(')').and_then(|it| it.rsplit_once('('));
        match in_brackets.or(stem.rsplit_once('-')) {
            Some((start, number)) if is_a_number(number) => stem = start.trim_end(),
            _ => return stem,
        }
    }
}

/// Whether `text` is one or more digits.
pub fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `name` with each control character spelt out, so that it cannot give orders to a terminal.
pub fn printable(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for character in name.as_ref().to_string_lossy().chars() {
        if character.is_control() {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}
