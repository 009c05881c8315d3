//! Saving after each change, on a thread of its own so that a slow disk never stalls the turtle.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

use super::watch::Watch;
use super::{Change, Folder, Memory, NameChange, People, Store, Trouble};

/// Saves each change. One that fails is tried again with the next, and on the way out.
#[derive(Clone)]
pub struct Saver {
    /// Tells the thread that there may be something to save, or something new in the file.
    wake: Sender<()>,
    shared: Arc<Shared>,
}

/// What the window and the thread both use. Whoever needs both locks takes the store's first.
struct Shared {
    /// This is locked for as long as the disk takes.
    store: Mutex<Store>,
    /// This is locked only for a moment.
    desk: Mutex<Desk>,
}

/// What the window and the thread leave for each other.
#[derive(Default)]
struct Desk {
    /// The people as the file last had them.
    saved: People,
    /// The changes that have not yet reached the file.
    unsaved: Vec<Change>,
    /// The changes of name that other windows have made.
    name_changes: Vec<NameChange>,
}

/// How saving has ended.
pub struct LastSave {
    /// Whether the saved file has this window's game, stopped part-way.
    ///
    /// A finished game is saved at its end, even if the players have gone back into it.
    pub has_a_game_to_go_on_with: bool,
    /// What the players must still be told.
    pub troubles: Vec<Trouble>,
}

impl Saver {
    /// Starts saving to `store`, and watching its file.
    ///
    /// After each save or look, `report` gets any troubles. It never gets one failure twice in a row.
    pub fn start(store: Store, report: impl Fn(Vec<Trouble>) + Send + 'static) -> Self {
        let (wake, wakings) = mpsc::channel();
        let on_change = wake.clone();
        let file = store.folder.as_ref().map(Folder::file);
        let mut watch = file.and_then(|file| Watch::start(file, move || _ = on_change.send(())));
        let desk = Desk {
            saved: store.known().people.clone(),
            ..Desk::default()
        };
        let shared = Arc::new(Shared {
            store: Mutex::new(store),
            desk: Mutex::new(desk),
        });
        let saver = Self {
            wake,
            shared: Arc::clone(&shared),
        };
        thread::spawn(move || {
            let mut last_failure = None;
            for () in wakings {
                watch.iter_mut().for_each(Watch::renew);
                let mut store = lock(&shared.store);
                let failure = shared.save_with(&mut store, Store::save).err();
                let mut troubles = store.take_news();
                if failure != last_failure {
                    troubles.extend(failure.clone());
                    last_failure = failure;
                }
                report(troubles);
            }
        });
        saver
    }

    /// Has `changes` saved together, and returns at once. With none, it still looks at the file.
    pub fn keep(&self, changes: Vec<Change>) {
        lock(&self.shared.desk).unsaved.extend(changes);
        // This cannot fail, as the thread lasts as long as this saver does.
        let _ = self.wake.send(());
    }

    /// Hands over any changes of name from other windows, and everyone's stars and scores as they now are.
    pub fn take_people(&self) -> (Vec<NameChange>, People) {
        let mut desk = lock(&self.shared.desk);
        let mut memory = Memory {
            people: desk.saved.clone(),
            ..Memory::default()
        };
        for change in &desk.unsaved {
            memory.apply(change.clone());
        }
        (mem::take(&mut desk.name_changes), memory.people)
    }

    /// Forgets all that is saved or waiting to be, and returns only once it is known whether that worked.
    pub fn forget(&self) -> Result<(), Trouble> {
        let mut store = lock(&self.shared.store);
        store.forget()?;
        *lock(&self.shared.desk) = Desk::default();
        Ok(())
    }

    /// Waits for any save that is under way, and then makes a last try at whatever is left.
    pub fn finish(&self) -> LastSave {
        let mut store = lock(&self.shared.store);
        let failure = self.shared.save_with(&mut store, Store::save_last).err();
        let has_the_game = failure.is_none() && store.keeps_the_game() && store.is_saved();
        let saved_position = store.known().setup.settings.game.position();
        let mut troubles = store.take_news();
        troubles.extend(failure);
        LastSave {
            has_a_game_to_go_on_with: has_the_game && saved_position.outcome().is_none(),
            troubles,
        }
    }
}

impl Shared {
    /// Has `store` `save` every change so far. If that fails, they all wait for the next try.
    fn save_with(
        &self,
        store: &mut Store,
        save: fn(&mut Store, &[Change]) -> Result<(), Trouble>,
    ) -> Result<(), Trouble> {
        let changes = lock(&self.desk).unsaved.clone();
        let result = save(store, &changes);
        let mut desk = lock(&self.desk);
        if result.is_ok() {
            // More may have come while the disk was busy.
            desk.unsaved.drain(..changes.len());
        }
        desk.saved = store.known().people.clone();
        desk.name_changes.extend(store.take_name_changes());
        result
    }
}

/// Waits until no other thread is using what is in `mutex`.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
