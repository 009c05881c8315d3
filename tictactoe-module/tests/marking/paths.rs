//! Paths in what a student reads. They are the same on every system, and none is the instructor's.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::folders;

/// Each way to write a folder of this machine's that a student's code can learn of, longest first.
static PRIVATE: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut private = vec![folders::scratch(), folders::target(), env::temp_dir()];
    private.extend(folders::this_crate().parent().map(Path::to_owned));
    let homes = ["HOME", "USERPROFILE"].into_iter().filter_map(env::var_os);
    private.extend(homes.map(PathBuf::from));
    let real: Vec<_> = private.iter().flat_map(|it| it.canonicalize()).collect();
    private.extend(real);
    // The top of the disk is no secret, and its name is part of every path.
    private.retain(|folder| folder.parent().is_some());

    let mut spellings = Vec::new();
    for folder in private {
        let plain = folder.to_string_lossy().into_owned();
        // `{:?}` doubles each backslash in a path, and spells out some accents.
        spellings.push(format!("{plain:?}").trim_matches('"').to_owned());
        spellings.push(with_slashes(&plain));
        spellings.push(plain);
    }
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
