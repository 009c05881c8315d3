//! Noticing when the saved file changes, even if its folder is made or replaced later.

use std::path::PathBuf;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A watch on the saved file, which lasts until this is dropped.
pub struct Watch {
    file: PathBuf,
    watcher: RecommendedWatcher,
}

impl Watch {
    /// Calls `on_change` whenever `file` changes, or a folder on the way to it does.
    pub fn start(file: PathBuf, on_change: impl Fn() + Send + 'static) -> Option<Self> {
        let parts = file.clone();
        let is_on_the_way = move |path: &PathBuf| parts.iter().any(|part| path.ends_with(part));
        let on_event = move |event: Event| {
            // Reading the file is an event too, and must not lead to reading it again.
            if !event.kind.is_access() && event.paths.iter().any(&is_on_the_way) {
                on_change();
            }
        };
        let on_report = move |event: notify::Result<Event>| event.into_iter().for_each(&on_event);
        let watcher = notify::recommended_watcher(on_report).ok()?;
        let mut watch = Self { file, watcher };
        watch.renew();
        Some(watch)
    }

    /// Watches the two nearest folders that are there now. The outer one shows if the inner is replaced.
    pub fn renew(&mut self) {
        let folders = self.file.ancestors().skip(1).filter(|it| it.is_dir());
        for folder in folders.take(2) {
            // If these fail, the window still looks at the file after each click or key.
            let _ = self.watcher.unwatch(folder);
            let _ = self.watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }
}
