//! Telling a student where the model's files stood in for theirs, and why.

use crate::hand_in::HandIn;
use crate::marking::failure::Kind;
use crate::marking::folders::name_of;
use crate::trial::Finding;

/// A sentence about the model's files that were part of `finding`, if any were.
///
/// `all` are the findings of the whole `hand_in`.
pub fn about(finding: &Finding, all: &[&Finding], hand_in: &HandIn) -> Option<String> {
    let name = name_of(finding.task.file);
    if finding.is_a_second_try {
        return Some(format!(
            "The `main` of {name} failed a test on your four functions, so the model answer stood \
             in for those in a second try. The better mark counts, so that cost you nothing."
        ));
    }
    let with_its_reason = |file| format!("{}, which {}", name_of(file), reason(file, all, hand_in));
    let files = finding.library.models_files().into_iter();
    let files: Vec<_> = files.map(with_its_reason).collect();
    // A file that did not build may have needed something of the student's own.
    let cost = if finding.has(Kind::NotBuilt) {
        ""
    } else {
        " That cost you nothing."
    };
    (!files.is_empty()).then(|| {
        format!(
            "When {name} was tested, the model answer stood in for {}.{cost}",
            files.join(", and for ")
        )
    })
}

/// Why the student's own `file` was not used.
fn reason(file: &str, all: &[&Finding], hand_in: &HandIn) -> &'static str {
    match all.iter().find(|finding| finding.task.file == file) {
        Some(finding) if finding.has(Kind::NotBuilt) => "does not build",
        Some(_) => "does not build together with your other files",
        None if hand_in.doubts_about(file, true).is_empty() => "is missing",
        None => "is not marked",
    }
}
