//! The folder that holds the saved file, and the locks by which windows share it.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};

use super::format::MAX_BYTES;
use super::log::Log;
use crate::window::files::{Draft, is_a_draft, links_from};

/// The folder's name, inside the platform's folder for a user's data.
const NAME: &str = "tictactoe-turtle";

/// What the name of a file that was set aside starts with. A number and `.txt` follow.
const DAMAGED: &str = "damaged-";

/// The same for the copy of a file that was put back.
const REPLACED: &str = "replaced-";

/// The name of the file that holds the [`Log`].
const LOG: &str = "last-save.txt";

/// A lock, which is given up when this is dropped or the program is killed.
///
/// Where the disk has no locks it holds nothing, and saving goes on without one.
pub struct Lock {
    _file: Option<File>,
}

/// The folder, which need not exist yet.
#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// The folder of whoever is running the program, unless they have no home.
    pub fn of_this_user() -> Option<Self> {
        Some(Self(dirs::data_dir()?.join(NAME)))
    }

    /// Where the saved file really is, after following any links.
    pub fn file(&self) -> PathBuf {
        let path = self.0.join("saved.txt");
        links_from(&path).last().unwrap_or(path)
    }

    /// Words for `error` that start with the saved file's path.
    pub fn cause(&self, error: &io::Error) -> String {
        format!("{}: {error}", self.file().display())
    }

    /// The right to keep the game, unless another window has it.
    pub fn lock_the_game(&self) -> Option<Lock> {
        let file = self.open_lock("game.lock");
        match file.as_ref().map(FileExt::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Lock { _file: file }),
        }
    }

    /// Waits until no other window is changing the saved file, and keeps the others waiting.
    pub fn lock_the_file(&self) -> Lock {
        let file = self
            .open_lock("saving.lock")
            .filter(|file| FileExt::lock(file).is_ok());
        Lock { _file: file }
    }

    /// Opens the empty file with this `name`, which is there only to be locked.
    fn open_lock(&self, name: &str) -> Option<File> {
        self.create().ok()?;
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.0.join(name))
            .ok()
    }

    /// Makes the folder if it is missing. Only its owner may look inside, as it holds names.
    fn create(&self) -> io::Result<()> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)
    }

    /// The saved file's bytes, or as many as show that it is too large. `None` if there is no file.
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        read_plain_file(&self.file())
    }

    /// Replaces the saved file with `text`.
    pub fn write(&self, text: &str) -> io::Result<()> {
        self.create()?;
        Draft::beside(&self.file())?.replace_with(text.as_bytes())
    }

    /// The log of changes. One that cannot be read counts as empty.
    pub fn log(&self) -> Log {
        let bytes = read_plain_file(&self.0.join(LOG)).ok().flatten();
        Log::read(&String::from_utf8_lossy(&bytes.unwrap_or_default()))
    }

    /// Writes `log` for other windows. If that fails they take nothing away, so no star is lost.
    pub fn write_log(&self, log: &Log) {
        let _ = fs::write(self.0.join(LOG), log.to_string());
    }

    /// Gives the saved file a name such as `damaged-1.txt`, and returns its new path.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let free = self.first_free(DAMAGED)?;
        fs::rename(self.file(), &free)?;
        Ok(free)
    }

    /// Copies the saved file to a name such as `replaced-1.txt`, and returns the copy's path.
    pub fn keep_a_copy(&self) -> io::Result<PathBuf> {
        let free = self.first_free(REPLACED)?;
        if let Err(error) = fs::copy(self.file(), &free) {
            // Half a copy is of no use.
            let _ = fs::remove_file(&free);
            return Err(error);
        }
        Ok(free)
    }

    /// The first path beside the saved file that has this `prefix` and a number, and is not in use.
    fn first_free(&self, prefix: &str) -> io::Result<PathBuf> {
        let file = self.file();
        let mut paths =
            (1..u32::MAX).map(|number| file.with_file_name(format!("{prefix}{number}.txt")));
        let free = paths.find(|path| !path.exists());
        free.ok_or(ErrorKind::AlreadyExists.into())
    }

    /// Removes every old copy of the saved file, and every draft that a killed window left.
    pub fn remove_copies(&self) -> io::Result<()> {
        self.create()?;
        // If the saved file is a link, they are beside the file that it leads to.
        let file = self.file();
        for folder in [&self.0, file.parent().unwrap_or(&self.0)] {
            for entry in fs::read_dir(folder)? {
                let entry = entry?;
                if is_a_copy(&entry.file_name().to_string_lossy()) && entry.path() != file {
                    fs::remove_file(entry.path())?;
                }
            }
        }
        Ok(())
    }
}

/// The bytes of `file`, up to just past the limit. `None` if there is no such file.
fn read_plain_file(file: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        // Opening a pipe could wait for ever.
        Ok(found) if !found.is_file() => {
            return Err(io::Error::other("it is not a plain file"));
        }
        _ => {}
    }
    let mut bytes = Vec::new();
    File::open(file)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Whether this program would give `name` to a copy or a draft of the saved file.
fn is_a_copy(name: &str) -> bool {
    let is_numbered = |prefix| {
        let number = name
            .strip_prefix(prefix)
            .and_then(|rest| rest.strip_suffix(".txt"));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    is_a_draft(name) || is_numbered(DAMAGED) || is_numbered(REPLACED)
}
