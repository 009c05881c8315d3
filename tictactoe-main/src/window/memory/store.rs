//! What a window reads from the saved file and may write to it, so that nothing there is ever lost.

use std::{fs, io, mem};

use tictactoe_module::Game;

use super::folder::{Folder, Lock};
use super::format::{self, Unreadable};
use super::log::{self, Stamp};
use super::{Change, Memory, NameChange, Setup, Trouble};

/// Why there is nowhere to save.
const NO_HOME: &str = "This computer has no home folder for you.";

/// One window's use of the saved file.
pub struct Store {
    /// Where the file is, unless the user has no home.
    pub(super) folder: Option<Folder>,
    /// The right to keep the game, if this window has it. Without it, only people are saved.
    game_lock: Option<Lock>,
    /// What the file should hold. It is used in place of a file that is lost.
    ///
    /// If this window keeps the game, the game here is always its own.
    known: Memory,
    /// The last line of the log that has been read. Every change up to it has been made to `known`.
    seen: Stamp,
    /// The changes of name that other windows have made, and that this one has not been told of.
    name_changes: Vec<NameChange>,
    /// What the players have not yet been told.
    news: Vec<Trouble>,
}

impl Store {
    /// Opens the file in `folder`, and returns also what the window is to start with.
    ///
    /// A window that is set up `from_flags` takes only the people, and leaves the saved game alone.
    /// A second window takes all but the game, so that no game is played to its end in both.
    pub fn open(folder: Option<Folder>, from_flags: Option<Setup>) -> (Self, Memory) {
        let mut store = Self {
            folder,
            game_lock: None,
            known: Memory::default(),
            seen: log::now(),
            name_changes: Vec::new(),
            news: Vec::new(),
        };
        if from_flags.is_some() {
            // Any trouble with the file is told when there is something to save.
            let _ = store.save(&[]);
        } else if let Err(trouble) = store.take_over_the_game() {
            store.news.push(trouble);
        }
        let mut memory = store.known.clone();
        if let Some(setup) = from_flags {
            memory.setup = setup;
        } else if !store.keeps_the_game() {
            memory.setup.settings.game = Game::new();
        }
        (store, memory)
    }

    /// Whether this window saves its game, as well as its stars and scores.
    pub const fn keeps_the_game(&self) -> bool {
        self.game_lock.is_some()
    }

    /// Whether the file holds just what this window knows.
    pub fn is_saved(&self) -> bool {
        self.peek()
            .is_some_and(|found| is_same(&found, &self.known))
    }

    /// What the file holds, as far as this window knows.
    pub const fn known(&self) -> &Memory {
        &self.known
    }

    /// Hands over what the players must be told, apart from a save that has failed.
    pub fn take_news(&mut self) -> Vec<Trouble> {
        mem::take(&mut self.news)
    }

    /// Hands over the changes of name that other windows have made.
    pub fn take_name_changes(&mut self) -> Vec<NameChange> {
        mem::take(&mut self.name_changes)
    }

    /// Takes in whatever has happened to the file, and makes those of `changes` that this window may.
    ///
    /// On failure it makes none.
    pub fn save(&mut self, changes: &[Change]) -> Result<(), Trouble> {
        // With nothing to save, only a readable file matters. A damaged one may be half copied.
        if self.allowed(changes).is_empty() && self.peek().is_none() {
            return Ok(());
        }
        self.update(changes)
    }

    /// Saves on the way out. It also replaces a file that is damaged or gone, and puts this window's game back.
    pub fn save_last(&mut self, changes: &[Change]) -> Result<(), Trouble> {
        self.save(changes)?;
        if self.is_saved() || self.known == Memory::default() {
            return Ok(());
        }
        self.update(&[Change::Setup(self.known.setup.clone())])
    }

    /// Forgets all that is in the file, and then removes its copies. On failure all is as it was.
    pub fn forget(&mut self) -> Result<(), Trouble> {
        let Some(folder) = self.folder.clone() else {
            return Ok(());
        };
        let _my_turn = folder.lock_the_file();
        self.renew_the_game_lock(&folder);
        // A window that keeps the game would only write it back again.
        if !self.keeps_the_game() && folder.lock_the_game().is_none() {
            return Err(Trouble::NotForgotten);
        }
        let cannot_forget = |error| Trouble::CannotForget(folder.cause(&error));
        let bytes = folder.read().map_err(cannot_forget)?.unwrap_or_default();
        if format::read(&bytes) == Err(Unreadable::Newer) {
            return Err(Trouble::Newer);
        }
        let mut log = folder.log();
        log.put_back(self.seen);
        self.write(&[Change::ForgetAll], &folder)
            .map_err(cannot_forget)?;
        self.seen = log.add(&[Change::ForgetAll]);
        folder.write_log(&log);
        if let Err(error) = folder.remove_copies() {
            self.news.push(Trouble::CopyLeft(folder.cause(&error)));
        }
        Ok(())
    }

    /// Reads the file again, and writes it with `changes` and with all that it must not lose.
    fn update(&mut self, changes: &[Change]) -> Result<(), Trouble> {
        let folder = self.folder()?;
        let _my_turn = folder.lock_the_file();
        self.renew_the_game_lock(&folder);
        let changes = self.allowed(changes);
        let found = self.read(&folder)?;
        let old_log = folder.log();
        let mut log = old_log.clone();
        log.put_back(self.seen);
        for change in log.changes_after(self.seen) {
            if let Change::Name(change) = &change {
                self.name_changes.push(change.clone());
            }
            self.known.apply(change);
        }
        self.seen = log.last_stamp().unwrap_or(self.seen);

        let people_before = self.known.people.clone();
        let saved = self.take_in_and_write(found, &changes, &folder);
        let made = if saved.is_ok() { &changes[..] } else { &[] };
        // After this new line, no older copy of the log can take away what has just been added.
        let is_a_name = |change: &Change| matches!(change, Change::Name(_));
        if self.known.people != people_before || made.iter().any(is_a_name) {
            self.seen = log.add(made);
        }
        if log != old_log {
            folder.write_log(&log);
        }
        saved.map_err(|error| Trouble::CannotSave(folder.cause(&error)))
    }

    /// Adds what was `found` in the file to what is known, and writes the file with `changes`.
    ///
    /// With no changes, it writes only if the file lacks some stars or scores.
    fn take_in_and_write(
        &mut self,
        found: Option<Memory>,
        changes: &[Change],
        folder: &Folder,
    ) -> io::Result<()> {
        let Some(found) = found else {
            return self.write(changes, folder);
        };
        let own = mem::replace(&mut self.known.people, found.people.clone());
        self.known.people.join(&own);
        if !self.keeps_the_game() {
            self.known.setup = found.setup.clone();
        }
        // Another game in the file is left for now. On a disk with no locks two windows keep the
        // game, and each would write its own back for ever.
        if changes.is_empty() && found.people == self.known.people {
            return Ok(());
        }
        if is_same(&found, &self.known) {
            return self.write(changes, folder);
        }
        let copy = folder.keep_a_copy()?;
        // If the old file is still there, the next try makes its own copy.
        self.write(changes, folder)
            .inspect_err(|_| _ = fs::remove_file(&copy))?;
        self.news.push(Trouble::Replaced(copy));
        Ok(())
    }

    /// Makes `changes` to what is known, if the result can be written to the file in `folder`.
    fn write(&mut self, changes: &[Change], folder: &Folder) -> io::Result<()> {
        let mut memory = self.known.clone();
        for change in changes {
            memory.apply(change.clone());
        }
        folder.write(&memory.to_string())?;
        self.known = memory;
        Ok(())
    }

    /// Those of `changes` that this window may make.
    fn allowed(&self, changes: &[Change]) -> Vec<Change> {
        let mut changes = changes.to_vec();
        changes.retain(|change| self.keeps_the_game() || !matches!(change, Change::Setup(_)));
        changes
    }

    /// Reads the file, and makes this the window that keeps the game unless another is.
    fn take_over_the_game(&mut self) -> Result<(), Trouble> {
        let folder = self.folder()?;
        let my_turn = folder.lock_the_file();
        let lock = folder.lock_the_game();
        if lock.is_some() {
            self.known = self.read(&folder)?.unwrap_or_default();
        }
        self.game_lock = lock;
        drop(my_turn);
        self.save(&[])?;
        if !self.keeps_the_game() {
            return Err(Trouble::SecondWindow);
        }
        Ok(())
    }

    /// Takes the lock on the game afresh, if this window has it. A lock in a folder that has been
    /// replaced holds no other window back.
    fn renew_the_game_lock(&mut self, folder: &Folder) {
        if self.game_lock.take().is_some() {
            self.game_lock = folder.lock_the_game();
            if !self.keeps_the_game() {
                self.news.push(Trouble::SecondWindow);
            }
        }
    }

    /// What the file holds, if there is one that makes sense. The file stays as it is.
    fn peek(&self) -> Option<Memory> {
        let folder = self.folder.as_ref().filter(|it| it.file().exists())?;
        // On some systems, another window could not replace the file while this one had it open.
        let _my_turn = folder.lock_the_file();
        format::read(&folder.read().ok()??).ok()
    }

    /// What the file holds, if there is one. A damaged one is moved away, to make room for a new one.
    fn read(&mut self, folder: &Folder) -> Result<Option<Memory>, Trouble> {
        let cannot_read = |error| Trouble::CannotRead(folder.cause(&error));
        let Some(bytes) = folder.read().map_err(cannot_read)? else {
            return Ok(None);
        };
        match format::read(&bytes) {
            Ok(memory) => Ok(Some(memory)),
            Err(Unreadable::Newer) => Err(Trouble::Newer),
            Err(Unreadable::Damaged(damage)) => {
                let new_path = folder.set_aside().map_err(cannot_read)?;
                self.news.push(Trouble::SetAside(damage, new_path));
                Ok(None)
            }
        }
    }

    /// Where the file is.
    fn folder(&self) -> Result<Folder, Trouble> {
        let folder = self.folder.clone();
        folder.ok_or_else(|| Trouble::CannotSave(NO_HOME.to_owned()))
    }
}

/// Whether the two would be saved alike. Some settings, such as the seed, are never saved.
fn is_same(one: &Memory, other: &Memory) -> bool {
    one.to_string() == other.to_string()
}
