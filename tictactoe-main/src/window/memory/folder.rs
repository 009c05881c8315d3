//! The folder that holds the saved file, and the locks by which windows share it.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use fs4::{FileExt, TryLockError};

use super::format::MAX_BYTES;
use crate::window::files::{Draft, links_from};

/// The folder's name, inside the platform's folder for a user's data.
const NAME: &str = "tictactoe-turtle";

/// A lock, which is given up when this is dropped or the program is killed.
///
/// Where the disk has no locks it holds nothing, and saving goes on without one.
pub struct Lock {
    _file: Option<File>,
}

/// The folder, which need not exist yet.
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
        let file = self.file();
        match fs::metadata(&file) {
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

    /// Replaces the saved file with `text`.
    pub fn write(&self, text: &str) -> io::Result<()> {
        self.create()?;
        Draft::beside(&self.file())?.replace_with(text.as_bytes())
    }

    /// Gives the saved file the first free name such as `damaged-1.txt`, and returns its new path.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let file = self.file();
        let mut paths =
            (1..u32::MAX).map(|number| file.with_file_name(format!("damaged-{number}.txt")));
        let free = paths
            .find(|path| !path.exists())
            .ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&file, &free)?;
        Ok(free)
    }
}
