//! Saving after each change, on a thread of its own so that a slow disk never stalls the turtle.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Memory, Store, Trouble};

/// What is to be saved, and how many times the players have started afresh.
type Change = (Memory, u32);

/// Saves each change. Dropping it waits until the last one is on the disk.
pub struct Saver {
    last: Change,
    keeps_the_game: bool,
    thread: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Saver {
    /// Starts saving whatever comes to differ from `memory`. Any trouble goes to `report`.
    pub fn start(store: Store, memory: Memory, report: impl Fn(Trouble) + Send + 'static) -> Self {
        let (sender, changes) = mpsc::channel();
        let keeps_the_game = store.keeps_the_game;
        let thread = thread::spawn(move || save_each(&changes, &store, report));
        Self {
            last: (memory, 0),
            keeps_the_game,
            thread: Some((sender, thread)),
        }
    }

    /// Has `memory` saved if it has changed, and returns at once.
    pub fn keep(&mut self, mut memory: Memory, fresh_starts: u32) {
        if !self.keeps_the_game {
            memory = Memory {
                best: memory.best,
                ..self.last.0.clone()
            };
        }
        let change = (memory, fresh_starts);
        if let Some((sender, _)) = self.thread.as_ref().filter(|_| change != self.last) {
            self.last = change.clone();
            // The thread lasts as long as the sender does.
            let _ = sender.send(change);
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Saves `changes` as they come. If several are waiting, only the latest matters.
fn save_each(changes: &Receiver<Change>, store: &Store, report: impl Fn(Trouble)) {
    let mut fresh_starts_saved = 0;
    for change in changes {
        let (memory, fresh_starts) = changes.try_iter().last().unwrap_or(change);
        match store.save(memory, fresh_starts != fresh_starts_saved) {
            Ok(trouble) => {
                fresh_starts_saved = fresh_starts;
                trouble.into_iter().for_each(&report);
            }
            Err(trouble) => report(trouble),
        }
    }
}
