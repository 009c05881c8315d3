//! Telling a student where the model's files stood in for theirs, and why.

use crate::grade::NOT_FINISHED;
use crate::hand_in::HandIn;
use crate::marking::failure::Kind;
use crate::marking::folders::name_of;
use crate::trial::{Finding, SecondTry};
use crate::unread::Earns;

/// The sentences about where the model's code was part of `finding`, if it was.
///
/// `all` are the findings of the whole `hand_in`.
pub fn about(finding: &Finding, all: &[&Finding], hand_in: &HandIn) -> Vec<String> {
    let sentences = [
        about_the_library(finding, all, hand_in),
        about_the_second_try(finding),
    ];
    sentences.into_iter().flatten().collect()
}

/// A sentence about the model's files that were in the library at the first try, if that one counts.
fn about_the_library(finding: &Finding, all: &[&Finding], hand_in: &HandIn) -> Option<String> {
    let files = finding.library.models_files();
    if files.is_empty() || finding.second_try == Some(SecondTry::Counts) {
        return None;
    }
    let with_its_reason = |file| format!("{}, which {}", name_of(file), reason(file, all, hand_in));
    let files: Vec<_> = files.into_iter().map(with_its_reason).collect();
    let mut of_this_file = all.iter().filter(|it| it.task.file == finding.task.file);
    let cost = if of_this_file.all(|it| it.failed.is_empty()) {
        " That cost you nothing."
    } else {
        ""
    };
    Some(format!(
        "When {} was tested, the model answer stood in for {}.{cost}",
        name_of(finding.task.file),
        files.join(", and for ")
    ))
}

/// A sentence about the second try of a `main`, if one was made.
fn about_the_second_try(finding: &Finding) -> Option<String> {
    let result = match finding.second_try? {
        SecondTry::Counts if finding.failed.is_empty() => "It then passed every test.",
        SecondTry::Counts if finding.has(Kind::Unclear) => NOT_FINISHED,
        SecondTry::Counts => {
            "The tests that still failed are below. Their faults are in `main` itself, or in a \
             helper that it calls."
        }
        SecondTry::Worse => "It did worse there, so the first try counts.",
        // The instructor must know of this too, so it is a note.
        SecondTry::NotBuilt => return None,
    };
    Some(format!(
        "The `main` of {} failed a test on your four functions, so the model answer stood in for \
         those in a second try. {result}",
        name_of(finding.task.file)
    ))
}

/// Why the student's own `file` was not used.
fn reason(file: &str, all: &[&Finding], hand_in: &HandIn) -> &'static str {
    match all.iter().find(|finding| finding.task.file == file) {
        Some(finding) if finding.has(Kind::NotBuilt) => "does not build",
        Some(_) => "does not build together with your other files",
        None if hand_in.doubts_about(file, Earns::Nothing).is_empty() => "is missing",
        None => "is not marked",
    }
}
