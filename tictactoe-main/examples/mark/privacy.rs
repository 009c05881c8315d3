//! Keeping the model answer out of what a student reads.

use std::path::Path;

use crate::marking::refusal::ARROWS;

/// `message` without any code that the compiler has quoted from these `files`.
pub fn without_code_of(files: &[&str], message: &str) -> String {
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
            is_hiding |= files.iter().any(|file| place.contains(file));
            lines.push(line.replace(place, short_form_of(place)));
        } else if !(is_hiding && is_quoted_code(words)) {
            lines.push(line.to_owned());
        }
    }
    lines.join("\n")
}

/// Whether a line of the compiler's with these `words` quotes code, or points at some.
fn is_quoted_code(words: &str) -> bool {
    words.starts_with(|first: char| first.is_ascii_digit() || first == '|' || first == '.')
}

/// `place` without its folders, if they start from the top of the disk or from a hidden folder.
fn short_form_of(place: &str) -> &str {
    if !Path::new(place).has_root() && !place.starts_with("...") {
        return place;
    }
    place.rsplit('/').next().unwrap_or(place)
}
