//! Reading and writing the saved file, so that nothing in it is ever lost or left half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::format::{self, MAX_BYTES, Unreadable};
use super::{BestResults, Memory};
use crate::window::files::{Draft, links_from};

/// Where the file is, inside the platform's folder for a user's data.
const PLACE: &str = "tictactoe-turtle/saved.txt";

/// How long to pause while another window is saving.
const PAUSE: Duration = Duration::from_millis(10);

/// How many pauses to make before deciding that the other window was killed as it saved.
const MOST_PAUSES: u32 = 150;

/// Something about the saved file that the players must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It could not be understood, and now has this name.
    SetAside(String),
    /// A later release wrote it, so it is left as it is.
    Newer,
    CannotSave,
}

impl From<io::Error> for Trouble {
    fn from(_: io::Error) -> Self {
        Self::CannotSave
    }
}

/// The saved file.
#[derive(Clone)]
pub struct Store {
    /// Where it is, unless the user has no home.
    pub path: Option<PathBuf>,
    /// Whether this window keeps its game there, as well as its lessons' results.
    pub keeps_the_game: bool,
}

impl Store {
    /// The file of whoever is running the program.
    pub fn of_this_user(keeps_the_game: bool) -> Self {
        let path = dirs::data_dir().and_then(|folder| links_from(&folder.join(PLACE)).last());
        Self {
            path,
            keeps_the_game,
        }
    }

    /// What the window is to open on, and anything that the players must be told about it.
    ///
    /// A window that does not keep its game opens on `from_flags`, with just the saved results.
    pub fn load(&self, from_flags: Memory) -> (Memory, Option<Trouble>) {
        let path = self.path.as_deref();
        if !self.keeps_the_game {
            let saved = path.and_then(|path| format::read(&read_bytes(path).ok()?).ok());
            return (
                Memory {
                    best: saved.unwrap_or_default().best,
                    ..from_flags
                },
                None,
            );
        }
        let loaded = path.ok_or(Trouble::CannotSave).and_then(read_or_set_aside);
        loaded.unwrap_or_else(|trouble| (Memory::default(), Some(trouble)))
    }

    /// Saves `memory`. Better results that are in the file stay, unless this is a `fresh_start`.
    /// It returns any trouble that did not stop the save.
    pub fn save(&self, memory: Memory, fresh_start: bool) -> Result<Option<Trouble>, Trouble> {
        let path = self.path.as_deref().ok_or(Trouble::CannotSave)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = claim_the_draft(&path.with_extension("new"))?;
        let (mut saved, trouble) = read_or_set_aside(path)?;
        if fresh_start {
            saved.best = BestResults::default();
        }
        if self.keeps_the_game {
            saved.settings = memory.settings;
            saved.is_animated = memory.is_animated;
        }
        saved.best.merge(memory.best);
        draft.replace(path, saved.to_string().as_bytes())?;
        Ok(trouble)
    }
}

/// Makes the draft at `path`. There can be only one, so two windows take turns to save.
fn claim_the_draft(path: &Path) -> io::Result<Draft> {
    for _ in 0..MOST_PAUSES {
        match Draft::create(path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => thread::sleep(PAUSE),
            claimed => return claimed,
        }
    }
    fs::remove_file(path).and_then(|()| Draft::create(path))
}

/// Reads the file at `path`. One that is damaged is moved away, and counts as empty.
fn read_or_set_aside(path: &Path) -> Result<(Memory, Option<Trouble>), Trouble> {
    let bytes = match read_bytes(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok((Memory::default(), None)),
        bytes => bytes?,
    };
    match format::read(&bytes) {
        Ok(memory) => Ok((memory, None)),
        Err(Unreadable::Newer) => Err(Trouble::Newer),
        Err(Unreadable::Damaged) => {
            let mut names = (1..u32::MAX).map(|number| format!("damaged-{number}.txt"));
            let name = names
                .find(|name| !path.with_file_name(name).exists())
                .ok_or(Trouble::CannotSave)?;
            fs::rename(path, path.with_file_name(&name))?;
            Ok((Memory::default(), Some(Trouble::SetAside(name))))
        }
    }
}

/// The start of the file at `path`, which is enough to tell whether it is too long.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
