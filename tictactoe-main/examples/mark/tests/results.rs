//! Where a student's results are written.

use walkdir::WalkDir;

use crate::marked::Marked;
use crate::results::Results;

#[test]
fn a_name_of_dots_gets_a_folder_of_its_own_inside_the_results() {
    let outside = tempfile::tempdir().unwrap();
    let folder = tempfile::tempdir_in(&outside).unwrap();
    let mut results = Results::start(folder.path()).unwrap();
    for name in ["..", "."] {
        results.add(name.as_ref(), &Marked::blank("")).unwrap();
    }

    let entries = WalkDir::new(&outside).into_iter().map(Result::unwrap);
    let written: Vec<_> = entries
        .filter(|it| it.file_name() == "feedback.txt")
        .collect();
    assert_eq!(written.len(), 2);
    for file in written {
        assert_eq!(file.path().ancestors().nth(2), Some(folder.path()));
    }
}
