//! Writing a file so that it is always whole: the old one or the new one, never half of each.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};

/// How many links to follow before taking them for a loop.
const MOST_LINKS: usize = 40;

/// `path`, and then each place that it leads to if it is a link.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

/// A new file that is to take the place of another. It is removed if it never does.
pub struct Draft {
    file: File,
    /// Where it is, until it has taken that place.
    path: Option<PathBuf>,
}

impl Draft {
    /// Makes an empty draft at `path`, unless something is there already.
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = File::create_new(path)?;
        Ok(Self {
            file,
            path: Some(path.to_owned()),
        })
    }

    /// Fills the draft with `bytes`, and only then moves it to `target`, in the same folder.
    pub fn replace(mut self, target: &Path, bytes: &[u8]) -> io::Result<()> {
        if target.exists() {
            // Renaming would replace even a read-only file, so first check that it can be written.
            let old = File::options().write(true).open(target)?;
            self.file.set_permissions(old.metadata()?.permissions())?;
        }
        self.file.write_all(bytes)?;
        self.file.sync_all()?;
        self.path
            .iter()
            .try_for_each(|path| fs::rename(path, target))?;
        self.path = None;
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(path) = &self.path {
            let _ = fs::remove_file(path);
        }
    }
}
