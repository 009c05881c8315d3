//! Paths in what a student reads. They are the same on every system, and none is the instructor's.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::folders;

/// The variables that name a folder which the compiler or a panic may point into.
const VARIABLES: [&str; 4] = ["HOME", "USERPROFILE", "CARGO_HOME", "CARGO_TARGET_DIR"];

/// Each way to write a folder of this machine's that a message can have, longest first.
static PRIVATE: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut private = vec![env::temp_dir()];
    private.extend(folders::this_crate().parent().map(Path::to_owned));
    private.extend(VARIABLES.iter().filter_map(env::var_os).map(PathBuf::from));
    // The top of the disk is no secret, and its name is part of every path.
    private.retain(|folder| folder.is_absolute() && folder.parent().is_some());

    let plain = private.iter().map(|folder| folder.display().to_string());
    let mut spellings: Vec<_> = plain.flat_map(|it| [with_slashes(&it), it]).collect();
    spellings.sort_by_key(|spelling| Reverse(spelling.len()));
    spellings
});

/// `text` with dots in place of each folder of this machine's.
pub fn without_folders(text: &str) -> String {
    let mut text = text.to_owned();
    for folder in PRIVATE.iter() {
        text = text.replace(folder, "...");
    }
    text
}

/// `path` with `/` between all its parts. Windows also uses `\`.
pub fn with_slashes(path: &str) -> String {
    path.replace('\\', "/")
}
