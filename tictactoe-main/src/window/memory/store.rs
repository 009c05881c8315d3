//! What a window reads from the saved file and may write to it, so that nothing there is ever lost.

use std::{fs, io, mem};

use super::folder::{Folder, Lock};
use super::format::{self, Unreadable};
use super::{Change, Memory, Setup, Trouble};

/// Why there is nowhere to save.
const NO_HOME: &str = "This computer has no home folder for you.";

/// One window's use of the saved file.
pub struct Store {
    /// Where the file is, unless the user has no home.
    folder: Option<Folder>,
    /// The right to keep the game, if this window has it. Without it, only stars are saved.
    game_lock: Option<Lock>,
    /// What the file held when it was last read or written. It stands in for a file that is lost.
    last_seen: Memory,
    /// What this window last wrote, or else what it started with. A file with any other game in it
    /// has been put there by someone else.
    own: Memory,
    /// What the players have not yet been told.
    news: Vec<Trouble>,
}

impl Store {
    /// Opens the file in `folder`, and returns also what the window is to start with.
    ///
    /// A window that is set up `from_flags` takes only the stars, and leaves the saved game alone.
    pub fn open(folder: Option<Folder>, from_flags: Option<Setup>) -> (Self, Memory) {
        let mut store = Self {
            folder,
            game_lock: None,
            last_seen: Memory::default(),
            own: Memory::default(),
            news: Vec::new(),
        };
        if from_flags.is_none() {
            if let Err(trouble) = store.take_over_the_game() {
                store.news.push(trouble);
            }
        }
        if !store.keeps_the_game() {
            // Any trouble with the file is told when there is a star to save.
            store.last_seen = store.peek().unwrap_or_default();
        }
        store.own = store.last_seen.clone();
        let mut memory = store.last_seen.clone();
        if let Some(setup) = from_flags {
            memory.setup = setup;
        }
        (store, memory)
    }

    /// Whether this window saves its game, as well as its stars.
    pub const fn keeps_the_game(&self) -> bool {
        self.game_lock.is_some()
    }

    /// Whether the file holds the game that this window last saved.
    pub fn has_own_game(&self) -> bool {
        self.keeps_the_game()
            && self
                .peek()
                .is_some_and(|file| is_same_game(&file, &self.own))
    }

    /// Hands over what the players must be told, apart from a save that has failed.
    pub fn take_news(&mut self) -> Vec<Trouble> {
        mem::take(&mut self.news)
    }

    /// Makes those of `changes` to the file that this window may make. On failure it makes none.
    pub fn save(&mut self, changes: &[Change]) -> Result<(), Trouble> {
        let mut changes = changes.to_vec();
        if !self.keeps_the_game() {
            changes.retain(|change| !matches!(change, Change::Setup(_)));
        }
        if changes.is_empty() {
            return Ok(());
        }
        let _my_turn = self.folder()?.lock_the_file();
        self.read_again()?;
        if self.keeps_the_game() && !is_same_game(&self.last_seen, &self.own) {
            self.make_room_for_own_game()?;
        }
        let mut memory = self.last_seen.clone();
        for change in changes {
            memory.apply(change);
        }
        self.write(memory).map_err(Trouble::CannotSave)
    }

    /// Forgets all that is in the file, and removes its copies. On failure the file is as it was.
    pub fn forget(&mut self) -> Result<(), Trouble> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        let _my_turn = folder.lock_the_file();
        // A window that keeps the game would only write it back again.
        if !self.keeps_the_game() && folder.lock_the_game().is_none() {
            return Err(Trouble::NotForgotten);
        }
        let cannot_forget = |error| Trouble::CannotForget(self.cause(&error));
        let bytes = folder.read().map_err(cannot_forget)?.unwrap_or_default();
        if format::read(&bytes) == Err(Unreadable::Newer) {
            return Err(Trouble::Newer);
        }
        folder.remove_copies().map_err(cannot_forget)?;
        self.write(Memory::default()).map_err(Trouble::CannotForget)
    }

    /// Keeps a copy of a file that someone else has put in place, such as a mended one or a backup.
    /// This window's game then takes the place of that file's, and the stars of both are kept.
    fn make_room_for_own_game(&mut self) -> Result<(), Trouble> {
        // If that file goes missing before the next try, this window's own stands in for it.
        let found = mem::replace(&mut self.last_seen, self.own.clone());
        let copied = self.folder()?.keep_a_copy();
        let copy = copied.map_err(|error| Trouble::CannotSave(self.cause(&error)))?;
        let mut memory = self.own.clone();
        memory.stars.add_all(&found.stars);
        if let Err(cause) = self.write(memory) {
            // The file is still there, so the next try makes its own copy.
            let _ = fs::remove_file(copy);
            return Err(Trouble::CannotSave(cause));
        }
        self.news.push(Trouble::Replaced(copy));
        Ok(())
    }

    /// Puts `memory` in the file. The error is the cause of a failure.
    fn write(&mut self, memory: Memory) -> Result<(), String> {
        let folder = self.folder.as_ref().ok_or(NO_HOME)?;
        let written = folder.write(&memory.to_string());
        written.map_err(|error| self.cause(&error))?;
        self.own = memory.clone();
        self.last_seen = memory;
        Ok(())
    }

    /// Makes this the window that keeps the game, unless another is or the file cannot be read.
    fn take_over_the_game(&mut self) -> Result<(), Trouble> {
        let _my_turn = self.folder()?.lock_the_file();
        let lock = self
            .folder()?
            .lock_the_game()
            .ok_or(Trouble::SecondWindow)?;
        self.read_again()?;
        self.game_lock = Some(lock);
        Ok(())
    }

    /// What the file holds, if it can be read. This changes nothing on the disk.
    fn peek(&self) -> Option<Memory> {
        let bytes = self.folder.as_ref()?.read().ok()??;
        format::read(&bytes).ok()
    }

    /// Brings `last_seen` up to date. A damaged file is moved away, to make room for a new one.
    fn read_again(&mut self) -> Result<(), Trouble> {
        let folder = self.folder()?;
        let cannot_read = |error| Trouble::CannotRead(self.cause(&error));
        let Some(bytes) = folder.read().map_err(cannot_read)? else {
            return Ok(());
        };
        match format::read(&bytes) {
            Ok(memory) => self.last_seen = memory,
            Err(Unreadable::Newer) => return Err(Trouble::Newer),
            Err(Unreadable::Damaged(damage)) => {
                let new_path = folder.set_aside().map_err(cannot_read)?;
                self.news.push(Trouble::SetAside(damage, new_path));
            }
        }
        Ok(())
    }

    /// Where the file is.
    fn folder(&self) -> Result<&Folder, Trouble> {
        self.folder
            .as_ref()
            .ok_or_else(|| Trouble::CannotSave(NO_HOME.to_owned()))
    }

    /// `error`, after the path of the file that it is about.
    fn cause(&self, error: &io::Error) -> String {
        let path = self.folder.as_ref().map(Folder::file).unwrap_or_default();
        format!("{}: {error}", path.display())
    }
}

/// Whether the two would be saved with the same names, game and scores, whatever their stars.
fn is_same_game(one: &Memory, other: &Memory) -> bool {
    let [one, other] = [one, other].map(|memory| Memory {
        setup: memory.setup.clone(),
        ..Memory::default()
    });
    one.to_string() == other.to_string()
}
