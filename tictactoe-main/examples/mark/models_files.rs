//! Telling a student where the model's files stood in for theirs, and why.

use crate::hand_in::HandIn;
use crate::marking::folders::name_of;
use crate::trial::Finding;

/// What a student is told if Part 2 has its mark from the model's library.
const SECOND_TRY: &str = "part2.rs failed a test on your library, so the model answer stood in \
    for the whole library in a second try. The better mark counts, so that cost you nothing.";

/// A sentence about the model's files that were part of `finding`, if any were.
///
/// `all` are the findings of the whole `hand_in`.
pub fn about(finding: &Finding, all: &[&Finding], hand_in: &HandIn) -> Option<String> {
    if finding.is_a_second_try {
        return Some(SECOND_TRY.to_owned());
    }
    let with_its_reason = |file| format!("{}, which {}", name_of(file), reason(file, all, hand_in));
    let files = finding.library.models_files().into_iter();
    let files: Vec<_> = files.map(with_its_reason).collect();
    // A file that did not build may have needed something of the student's own.
    let cost = if finding.is_not_built() {
        ""
    } else {
        " That cost you nothing."
    };
    (!files.is_empty()).then(|| {
        format!(
            "When {} was tested, the model answer stood in for {}.{cost}",
            name_of(finding.file),
            files.join(", and for ")
        )
    })
}

/// Why the student's own `file` was not used.
fn reason(file: &str, all: &[&Finding], hand_in: &HandIn) -> &'static str {
    match all.iter().find(|finding| finding.file == file) {
        Some(finding) if finding.is_not_built() => "does not build",
        Some(_) => "does not build together with your other files",
        None if hand_in.doubts_about(file).is_empty() => "is missing",
        None => "is not marked",
    }
}
