//! Writing a file so that it is always whole: the old one or the new one, never half of each.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// What the name of every draft starts with.
const DRAFT_PREFIX: &str = ".tictactoe-";

/// How many random letters and digits follow that.
const DRAFT_LETTERS: usize = 6;

/// How many links to follow before taking them for a loop.
const MOST_LINKS: usize = 40;

/// `path`, and then each place that it leads to if it is a link.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// Whether a [`Draft`] could have this `name`.
pub fn is_a_draft(name: &str) -> bool {
    name.strip_prefix(DRAFT_PREFIX).is_some_and(|rest| {
        rest.len() == DRAFT_LETTERS && rest.chars().all(|letter| letter.is_ascii_alphanumeric())
    })
}

/// A new file that is to take the place of another. It is removed if it never does.
pub struct Draft<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// Makes an empty draft in the folder of `target`.
    pub fn beside(target: &'a Path) -> io::Result<Self> {
        let folder = target.parent().unwrap_or(target);
        // Creating the file here gives it the usual permissions, and an error no made-up name.
        let file = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .rand_bytes(DRAFT_LETTERS)
            .make_in(folder, |path| File::create_new(path))?;
        Ok(Self { file, target })
    }

    /// Fills the draft with `bytes`, and only then puts it in the place of its target.
    pub fn replace_with(self, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.file.as_file();
        if self.target.exists() {
            // Renaming would replace even a read-only file, so first check that it can be written.
            let old = File::options().write(true).open(self.target)?;
            unless_unsupported(file.set_permissions(old.metadata()?.permissions()))?;
        }
        file.write_all(bytes)?;
        unless_unsupported(file.sync_all())?;
        // On Windows, `tempfile`'s own renaming fails while any program has the target open.
        let mut path = self.file.into_temp_path();
        fs::rename(&path, self.target)?;
        path.disable_cleanup(true);
        Ok(())
    }
}

/// `result`, but with success in place of an error which says only that this disk cannot do that.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    const CODES: &[i32] = &[libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];
    /// Windows calls these `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    const CODES: &[i32] = &[1, 50];

    let is_unsupported = |error: &io::Error| {
        matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        ) || error
            .raw_os_error()
            .is_some_and(|code| CODES.contains(&code))
    };
    match result {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_no_failure_but_a_full_or_broken_one_is() {
        let is_forgiven =
            |code| unless_unsupported(Err(io::Error::from_raw_os_error(code))).is_ok();
        assert!(
            [libc::ENOTSUP, libc::ENOSYS, libc::EINVAL]
                .into_iter()
                .all(is_forgiven)
        );
        assert!(
            ![libc::ENOSPC, libc::EIO, libc::EDQUOT]
                .into_iter()
                .any(is_forgiven)
        );
    }
}
