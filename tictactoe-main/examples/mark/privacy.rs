//! Keeping the model answer, and the instructor's paths, out of what a student reads.

use std::env;
use std::path::Path;

use crate::marking::folders;

/// What the compiler puts before the path of a file that it is about to quote.
const ARROWS: [&str; 2] = ["--> ", "::: "];

/// `message` without any code from the files called `stand_ins`, or any path of this machine's.
pub fn clean(message: &str, stand_ins: &[&str], scratch: &Path) -> String {
    let mut lines = Vec::new();
    // Once an error has turned to the model's code, it quotes nothing more.
    let mut is_hiding = false;
    for line in message.lines() {
        let words = line.trim_start();
        let place = ARROWS.iter().find_map(|arrow| words.strip_prefix(arrow));
        if words.starts_with("error") {
            is_hiding = false;
        }
        if let Some(place) = place {
            is_hiding |= is_in_one_of(place, stand_ins);
            lines.push(line.replace(place, short_form_of(place)));
        } else if !(is_hiding && is_quoted_code(words)) {
            lines.push(line.to_owned());
        }
    }
    without_folders(lines.join("\n"), scratch)
}

/// Whether `place`, which is a path and a line number, is in one of `files`.
fn is_in_one_of(place: &str, files: &[&str]) -> bool {
    // On Windows, a message shows each backslash as it is.
    let place = place.replace('\\', "/");
    files.iter().any(|file| place.contains(file))
}

/// Whether a line of the compiler's with these `words` quotes code, or points at some.
fn is_quoted_code(words: &str) -> bool {
    words.starts_with(|first: char| first.is_ascii_digit() || first == '|' || first == '.')
}

/// `place` without its folders, if they start from the top of the disk.
fn short_form_of(place: &str) -> &str {
    if !Path::new(place).has_root() {
        return place;
    }
    place.rsplit(['/', '\\']).next().unwrap_or(place)
}

/// `text` with dots in place of each folder of the instructor's that a student's code can learn of.
fn without_folders(mut text: String, scratch: &Path) -> String {
    let mut private = vec![scratch.to_owned(), folders::target()];
    private.extend(scratch.canonicalize());
    private.extend(folders::this_crate().parent().map(Path::to_owned));
    private.extend(
        ["HOME", "USERPROFILE"]
            .iter()
            .flat_map(env::var)
            .map(Into::into),
    );
    // The top of the disk is no secret, and its name is part of every path.
    for folder in private.iter().filter(|folder| folder.parent().is_some()) {
        let plain = folder.to_string_lossy();
        // `{:?}` doubles each backslash in a path, and spells out some accents.
        let in_quotes = format!("{plain:?}");
        for spelling in [&plain, in_quotes.trim_matches('"')] {
            text = text.replace(spelling, "...");
        }
    }
    text
}
