//! Checking that a folder can be written to without replacing anything.

use std::io;
use std::path::{self, Component, Path, PathBuf};

/// The real path of `folder`, which must be new or empty. This makes nothing.
pub fn check(folder: &Path) -> io::Result<PathBuf> {
    let refuse = |why| io::Error::other(format!("{} {why}", folder.display()));
    let whole = path::absolute(folder).map_err(about(folder))?;
    let old_part = whole.ancestors().find(|path| path.exists());
    let old_part = old_part.ok_or_else(|| refuse("is on no disk"))?;
    let new_part = whole.strip_prefix(old_part).map_err(io::Error::other)?;

    // `new/..` does not exist yet, but it leads to an old folder as soon as `new` is made.
    if new_part.components().any(|it| it == Component::ParentDir) {
        return Err(refuse("has `..` after a folder that does not exist"));
    }
    let is_old = new_part.as_os_str().is_empty();
    if is_old && whole.read_dir().map_err(about(folder))?.next().is_some() {
        return Err(refuse(
            "is not empty, so nothing was written. Choose a new folder",
        ));
    }
    let old_part = old_part.canonicalize().map_err(about(folder))?;
    Ok(old_part.join(new_part))
}

/// Makes an error that names `path` out of one that does not.
pub fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("cannot use {}: {error}", path.display()))
}
