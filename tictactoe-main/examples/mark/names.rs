//! What the name of a file says it is.

use std::ffi::OsStr;

use crate::marking::folders::{LIBRARY, PROGRAM, name_of};
use crate::scheme::FILES;

/// What systems leave in a folder by themselves, in small letters.
const LITTER: [&str; 3] = ["__macosx", "thumbs.db", "desktop.ini"];

/// What comes after the last dot in the name of an archive, in small letters.
const ARCHIVES: [&str; 12] = [
    "zip", "zipx", "7z", "rar", "tar", "gz", "tgz", "bz2", "tbz2", "xz", "txz", "zst",
];

/// The form of what Canvas adds to a name once it has used up `-1` to `-7`.
const UUID: &str = "-ffffffff-ffff-ffff-ffff-ffffffffffff";

/// The most names that one sentence lists.
const MOST_LISTED: usize = 6;

/// Whether the file or folder with this `name` is nobody's work: a system's, an editor's, or hidden.
pub fn is_litter(name: &str) -> bool {
    // `..` is a part of a path in some zips. A student with only one name may be listed as ". Ada".
    let is_hidden = name.starts_with('.') && !matches!(name, "." | "..") && !name.starts_with(". ");
    let is_an_editors = name.ends_with('~')
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'));
    is_hidden || is_an_editors || LITTER.contains(&name.to_lowercase().as_str())
}

/// Whether a file with this `name` is work, which must not be passed over in silence.
pub fn is_work(name: &str) -> bool {
    is_a_source(name) || is_an_archive(name)
}

/// Whether a folder with this `name` is one of the project's two.
pub fn is_a_crate(name: &str) -> bool {
    name.eq_ignore_ascii_case(PROGRAM) || name.eq_ignore_ascii_case(LIBRARY)
}

/// Whether `name` is that of a Rust source.
pub fn is_a_source(name: &str) -> bool {
    stem_of_a_source(name).is_some()
}

/// Whether `name` is that of an archive of any kind.
pub fn is_an_archive(name: &str) -> bool {
    ARCHIVES.iter().any(|ending| has_the_ending(name, ending))
}

/// Whether `name` is that of a zip.
pub fn is_a_zip(name: &str) -> bool {
    has_the_ending(name, "zip")
}

/// Whether `path` is a zip, or leads into one.
pub fn is_zipped(path: &str) -> bool {
    path.split('/').any(is_a_zip)
}

/// Whether `name` has this `ending` after its last dot, in any letter case.
fn has_the_ending(name: &str, ending: &str) -> bool {
    let last_part = name.rsplit_once('.').map(|(_, last_part)| last_part);
    last_part.is_some_and(|it| it.eq_ignore_ascii_case(ending))
}

/// Which of the six files `name` is a copy of, in any letter case.
///
/// Sites, browsers and Notepad make names such as `part1-1.rs`, `part1 (1).rs` and `part1.rs.txt`.
pub fn original_of(name: &str) -> Option<&'static str> {
    let stem = stem_of_a_source(name)?;
    FILES.into_iter().find(|file| stem_of(file) == stem)
}

/// The `name` of a Rust source in small letters, without its ending or what was added to a copy.
fn stem_of_a_source(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".txt").map_or(&*name, without_numbers);
    Some(without_numbers(name.strip_suffix(".rs")?).to_owned())
}

/// The name of `file` without `.rs`.
fn stem_of(file: &str) -> &str {
    name_of(file).trim_end_matches(".rs")
}

/// `stem` without each `-1`, ` (1)`, `(1)` or [`UUID`] at its end.
fn without_numbers(mut stem: &str) -> &str {
    loop {
        let parts = stem.split_at_checked(stem.len().saturating_sub(UUID.len()));
        if let Some((start, _)) = parts.filter(|(_, end)| has_the_form(end, UUID)) {
            stem = start;
        }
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

/// Whether `text` has this `form`, in which `0` is any digit and `f` any hexadecimal one.
pub fn has_the_form(text: &str, form: &str) -> bool {
    let fits = |(seen, wanted): (u8, u8)| match wanted {
        b'0' => seen.is_ascii_digit(),
        b'f' => seen.is_ascii_hexdigit(),
        _ => seen == wanted,
    };
    text.len() == form.len() && text.bytes().zip(form.bytes()).all(fits)
}

/// The first few `names`, for a sentence.
pub fn listed(names: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let mut names = names.into_iter().map(printable);
    let first_few: Vec<_> = names.by_ref().take(MOST_LISTED).collect();
    let more = names.next().map_or("", |_| " and more");
    first_few.join(", ") + more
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
