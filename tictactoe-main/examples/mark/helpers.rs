//! Finding the file that is really broken, when another only needs a helper from it.

use crate::hand_in::HandIn;
use crate::library::Library;
use crate::marking::failure::Failure;
use crate::marking::folders::name_of;
use crate::marking::refusal::{ARROWS, Refusal};
use crate::scheme::LIBRARY_FILES;

/// The words that come before the name of something that a Rust file defines.
const DEFINING: [&str; 9] = [
    "const",
    "enum",
    "fn",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
];

/// Whether the compiler's `errors` on `library` name something from a file that the model's replaced.
pub fn is_one_missing(errors: &str, library: &Library, hand_in: &HandIn) -> bool {
    let lines = errors.lines().map(str::trim_start);
    let headings = lines.filter(|line| line.starts_with("error"));
    let quoted = headings.flat_map(|heading| heading.split('`').skip(1).step_by(2));
    let names: Vec<_> = quoted.filter_map(|path| path.rsplit("::").next()).collect();

    let replaced = library.models_files().into_iter();
    let mut sources = replaced.flat_map(|file| hand_in.get(file));
    sources.any(|source| defines_any(&String::from_utf8_lossy(source), &names))
}

/// The failure of `file`, which needs a helper from a library that has these `errors`.
pub fn failure_of(file: &str, errors: &str) -> Failure {
    let has_an_error = |file: &&str| errors.contains(&format!("{}{file}", ARROWS[0]));
    let broken: Vec<_> = LIBRARY_FILES.into_iter().filter(has_an_error).collect();
    let name = name_of(file);
    let what = match broken.first().map(|it| name_of(it)) {
        _ if broken.contains(&file) => format!("`{name}`"),
        Some(broken) => format!("`{name}` cannot be tested, since `{broken}`"),
        None => format!("`{name}` cannot be tested, since the library"),
    };
    Refusal::Errors(errors.to_owned()).of(&what)
}

/// Whether `source` defines any of these `names`.
fn defines_any(source: &str, names: &[&str]) -> bool {
    let words = source.split(|it: char| !it.is_alphanumeric() && it != '_');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut pairs = words.windows(2);
    pairs.any(|pair| DEFINING.contains(&pair[0]) && names.contains(&pair[1]))
}
