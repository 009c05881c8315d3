//! Keeping the model answer out of what a student reads.

use std::path::Path;

use crate::marking::failure::{Failure, Kind};
use crate::marking::refusal::ARROWS;

/// `failure` without any code that the compiler has quoted from these `files`.
pub fn without_code_of(files: &[&str], failure: Failure) -> Failure {
    if failure.kind != Kind::NotBuilt {
        return failure;
    }
    let is_private = |place: &&str| files.iter().any(|file| place.contains(file));
    let mut words = String::new();
    // The places that this error has named so far. If we cannot tell any, all its code is left out.
    let mut places = Vec::new();
    for line in failure.words.split_inclusive('\n') {
        let text = line.trim_start();
        if text.starts_with("error") {
            places.clear();
        }
        let may_quote = !places.is_empty() && !places.iter().any(is_private);
        if let Some(place) = ARROWS.iter().find_map(|arrow| text.strip_prefix(arrow)) {
            places.push(place);
            words += &line.replace(place, short_form_of(place));
        } else if may_quote || !is_quoted_code(text) {
            words += line;
        }
    }
    Failure { words, ..failure }
}

/// Whether a line of the compiler's with this `text` quotes code, or points at some.
fn is_quoted_code(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() || first == '|' || first == '.')
}

/// `place` without its folders, if they start from the top of the disk or from a hidden folder.
fn short_form_of(place: &str) -> &str {
    if !Path::new(place).has_root() && !place.starts_with("...") {
        return place;
    }
    place.rsplit('/').next().unwrap_or(place)
}
