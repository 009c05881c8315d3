//! Saving after each change, on a thread of its own so that a slow disk never stalls the turtle.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::{Change, Store, Trouble};

/// Saves each change. One that fails is tried again with the next, and on the way out.
#[derive(Clone)]
pub struct Saver {
    changes: Sender<Change>,
    /// Tells the thread that there is something to save.
    wake: Sender<()>,
    backlog: Arc<Mutex<Backlog>>,
}

/// The saved file, and the changes that have not yet reached it.
struct Backlog {
    store: Store,
    incoming: Receiver<Change>,
    unsaved: Vec<Change>,
}

/// How saving has ended.
pub struct LastSave {
    /// Whether the game as it stands is in the saved file.
    pub has_the_game: bool,
    /// What the players must still be told.
    pub troubles: Vec<Trouble>,
}

impl Saver {
    /// Starts saving to `store`. Any trouble goes to `report`, but not twice in a row.
    pub fn start(store: Store, report: impl Fn(Trouble) + Send + 'static) -> Self {
        let (changes, incoming) = mpsc::channel();
        let (wake, wakings) = mpsc::channel();
        let backlog = Arc::new(Mutex::new(Backlog {
            store,
            incoming,
            unsaved: Vec::new(),
        }));
        let shared = Arc::clone(&backlog);
        thread::spawn(move || {
            let mut last_failure = None;
            for () in wakings {
                let mut backlog = lock(&shared);
                let failure = backlog.save().err();
                backlog.store.take_news().into_iter().for_each(&report);
                if failure != last_failure {
                    failure.clone().into_iter().for_each(&report);
                    last_failure = failure;
                }
            }
        });
        Self {
            changes,
            wake,
            backlog,
        }
    }

    /// Has `change` saved, and returns at once.
    pub fn keep(&self, change: Change) {
        // Neither can fail, as the backlog and the thread last as long as this saver does.
        let _ = self.changes.send(change);
        let _ = self.wake.send(());
    }

    /// Forgets all that is saved or waiting to be, and returns only once it is known whether that worked.
    pub fn forget(&self) -> Result<(), Trouble> {
        let mut backlog = lock(&self.backlog);
        backlog.store.forget()?;
        backlog.take_in_changes();
        backlog.unsaved.clear();
        Ok(())
    }

    /// Waits for any save that is under way, and then makes a last try at whatever is left.
    pub fn finish(&self) -> LastSave {
        let mut backlog = lock(&self.backlog);
        let failure = backlog.save().err();
        let has_the_game = failure.is_none() && backlog.store.has_own_game();
        let mut troubles = backlog.store.take_news();
        troubles.extend(failure);
        LastSave {
            has_the_game,
            troubles,
        }
    }
}

impl Backlog {
    /// Saves every change so far. If that fails, they all wait for the next try.
    fn save(&mut self) -> Result<(), Trouble> {
        self.take_in_changes();
        self.store.save(&self.unsaved)?;
        self.unsaved.clear();
        Ok(())
    }

    /// Adds the changes that have been sent to those that are unsaved.
    fn take_in_changes(&mut self) {
        for change in self.incoming.try_iter() {
            // Only the latest setup matters.
            if let Change::Setup(_) = change {
                self.unsaved
                    .retain(|earlier| !matches!(earlier, Change::Setup(_)));
            }
            self.unsaved.push(change);
        }
    }
}

/// Waits until no other thread is using `backlog`.
fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}
