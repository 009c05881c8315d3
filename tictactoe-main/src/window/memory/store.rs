//! What a window reads from the saved file and may write to it, so that nothing there is ever lost.

use std::{fs, io, mem};

use super::folder::{Folder, Lock};
use super::format::{self, Unreadable};
use super::receipt::{self, Receipt, Time};
use super::{Change, Memory, NameChange, Setup, Trouble};

/// Why there is nowhere to save.
const NO_HOME: &str = "This computer has no home folder for you.";

/// One window's use of the saved file.
pub struct Store {
    /// Where the file is, unless the user has no home.
    pub(super) folder: Option<Folder>,
    /// The right to keep the game, if this window has it. Without it, only people are saved.
    game_lock: Option<Lock>,
    /// What the file should hold. It stands in for a file that is lost.
    ///
    /// If this window keeps the game, the game here is always its own.
    known: Memory,
    /// What the file held when it was last dealt with, if anything.
    last_found: Option<Memory>,
    /// The time up to which every window's saves have been taken in.
    seen_until: Time,
    /// The changes of name that other windows have made, and that this one has not been told of.
    name_changes: Vec<NameChange>,
    /// What the players have not yet been told.
    news: Vec<Trouble>,
}

impl Store {
    /// Opens the file in `folder`, and returns also what the window is to start with.
    ///
    /// A window that is set up `from_flags` takes only the people, and leaves the saved game alone.
    pub fn open(folder: Option<Folder>, from_flags: Option<Setup>) -> (Self, Memory) {
        let mut store = Self {
            folder,
            game_lock: None,
            known: Memory::default(),
            last_found: None,
            seen_until: 0,
            name_changes: Vec::new(),
            news: Vec::new(),
        };
        let last_save = store.folder.as_ref().map(|folder| folder.receipt().time);
        store.seen_until = receipt::now().max(last_save.unwrap_or_default());
        if from_flags.is_none() {
            if let Err(trouble) = store.take_over_the_game() {
                store.news.push(trouble);
            }
        }
        if !store.keeps_the_game() {
            // Any trouble with the file is told when there is something to save.
            store.known = store.peek().and_then(Result::ok).unwrap_or_default();
        }
        store.last_found = Some(store.known.clone());
        let mut memory = store.known.clone();
        if let Some(setup) = from_flags {
            memory.setup = setup;
        }
        (store, memory)
    }

    /// Whether this window saves its game, as well as its stars and scores.
    pub const fn keeps_the_game(&self) -> bool {
        self.game_lock.is_some()
    }

    /// Whether the file holds the game that this window last saved.
    pub fn has_own_game(&self) -> bool {
        let file = self.peek().and_then(Result::ok);
        self.keeps_the_game() && file.is_some_and(|file| is_same_game(&file, &self.known))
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
        let mut changes = changes.to_vec();
        if !self.keeps_the_game() {
            changes.retain(|change| !matches!(change, Change::Setup(_)));
        }
        // With nothing to save, only a new and readable file matters. A damaged one may be half copied.
        let is_new = |found| Some(found) != self.last_found;
        if changes.is_empty() && !self.peek().and_then(Result::ok).is_some_and(is_new) {
            return Ok(());
        }
        self.update(changes)
    }

    /// Saves on the way out. It also replaces a damaged file, and puts this window's game back.
    pub fn save_last(&mut self, changes: &[Change]) -> Result<(), Trouble> {
        self.save(changes)?;
        let has_anything_to_lose = self.known != Memory::default();
        let needs_mending = match self.peek() {
            Some(Ok(_)) => self.keeps_the_game() && !self.has_own_game(),
            Some(Err(_)) => true,
            None => false,
        };
        if has_anything_to_lose && needs_mending {
            self.update(Vec::new())?;
        }
        Ok(())
    }

    /// Forgets all that is in the file, and then removes its copies. On failure all is as it was.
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
        self.seen_until = self.seen_until.max(folder.receipt().time);
        self.write(Memory::default(), Receipt::default(), Vec::new())
            .map_err(Trouble::CannotForget)?;
        if let Err(error) = self.folder()?.remove_copies() {
            self.news.push(Trouble::CopyLeft(self.cause(&error)));
        }
        Ok(())
    }

    /// Reads the file again, and writes it with `changes` and with all that it must not lose.
    fn update(&mut self, changes: Vec<Change>) -> Result<(), Trouble> {
        let _my_turn = self.folder()?.lock_the_file();
        let receipt = self.folder()?.receipt();
        let found = self.read()?;
        let is_from_a_window = found
            .as_ref()
            .is_some_and(|found| receipt.is_for(found, self.seen_until));
        self.take_in(found.as_ref(), is_from_a_window, &receipt);

        let is_up_to_date = found.as_ref().is_some_and(|it| is_same(it, &self.known));
        // Another window's game is left for now. On a disk with no locks both windows keep the
        // game, and each would write its own back for ever.
        if changes.is_empty() && (is_up_to_date || is_from_a_window) {
            self.last_found = found;
            return Ok(());
        }
        let mut copy = None;
        if found.is_some() && !is_up_to_date {
            let copied = self.folder()?.keep_a_copy();
            copy = Some(copied.map_err(|error| Trouble::CannotSave(self.cause(&error)))?);
        }

        let mut memory = self.known.clone();
        let mut name_changes = Vec::new();
        for change in changes {
            if let Change::Name(change) = &change {
                name_changes.push(change.clone());
            }
            memory.apply(change);
        }
        if let Err(cause) = self.write(memory, receipt, name_changes) {
            // The file is still there, so the next try makes its own copy.
            let _ = copy.map(fs::remove_file);
            return Err(Trouble::CannotSave(cause));
        }
        self.news.extend(copy.map(Trouble::Replaced));
        Ok(())
    }

    /// Brings `known` up to date with what was `found` in the file, and with the `receipt` beside it.
    ///
    /// A file that `is_from_a_window` is the truth about people. Any other has been put back, and only adds.
    fn take_in(&mut self, found: Option<&Memory>, is_from_a_window: bool, receipt: &Receipt) {
        for change in receipt.name_changes_after(self.seen_until) {
            self.known.apply(Change::Name(change.clone()));
            self.name_changes.push(change.clone());
        }
        self.seen_until = self.seen_until.max(receipt.time);

        let Some(found) = found else {
            return;
        };
        let before = mem::replace(&mut self.known.people, found.people.clone());
        if !is_from_a_window {
            self.known.people.join(&before);
        }
        if !self.keeps_the_game() {
            self.known.setup = found.setup.clone();
        }
    }

    /// Puts `memory` in the file, and adds `name_changes` to the `receipt`. The error is a cause.
    fn write(
        &mut self,
        memory: Memory,
        mut receipt: Receipt,
        name_changes: Vec<NameChange>,
    ) -> Result<(), String> {
        let folder = self.folder.as_ref().ok_or(NO_HOME)?;
        let written = folder.write(&memory.to_string());
        written.map_err(|error| self.cause(&error))?;
        // Each save is later than the last, even if the clock has been put back.
        self.seen_until = receipt::now().max(self.seen_until.saturating_add(1));
        receipt.renew(&memory, name_changes, self.seen_until);
        folder.leave(&receipt);
        self.last_found = Some(memory.clone());
        self.known = memory;
        Ok(())
    }

    /// Makes this the window that keeps the game, unless another is or the file cannot be read.
    fn take_over_the_game(&mut self) -> Result<(), Trouble> {
        let _my_turn = self.folder()?.lock_the_file();
        let lock = self
            .folder()?
            .lock_the_game()
            .ok_or(Trouble::SecondWindow)?;
        self.known = self.read()?.unwrap_or_default();
        self.game_lock = Some(lock);
        Ok(())
    }

    /// What the file holds, unless there is none or it cannot be opened. The file stays as it is.
    fn peek(&self) -> Option<Result<Memory, Unreadable>> {
        let folder = self.folder.as_ref().filter(|it| it.file().exists())?;
        // On some systems, another window could not replace the file while this one had it open.
        let _my_turn = folder.lock_the_file();
        let bytes = folder.read().ok()??;
        Some(format::read(&bytes))
    }

    /// What the file holds, if there is one. A damaged one is moved away, to make room for a new one.
    fn read(&mut self) -> Result<Option<Memory>, Trouble> {
        let folder = self.folder()?;
        let cannot_read = |error| Trouble::CannotRead(self.cause(&error));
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

/// Whether the two would be saved alike. Some settings, such as the seed, are never saved.
fn is_same(one: &Memory, other: &Memory) -> bool {
    one.people == other.people && is_same_game(one, other)
}

/// Whether the two would be saved with the same seats and game, whatever their stars and scores.
fn is_same_game(one: &Memory, other: &Memory) -> bool {
    let [one, other] = [one, other].map(|memory| Memory {
        setup: memory.setup.clone(),
        ..Memory::default()
    });
    one.to_string() == other.to_string()
}
