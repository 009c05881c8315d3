//! Telling a student's fault from the machine's, by whether it happens again.

use std::thread;
use std::time::Duration;

use crate::marking::failure::{Failure, Kind};
use crate::marking::limits::is_interrupted;

/// How often a test, a build or a picture is tried.
pub const MOST_TRIES: usize = 3;

/// How long the machine gets to recover before the next try, as from a disk that was full.
const PAUSE: Duration = Duration::from_secs(3);

/// Gives the machine that time, unless the run has been interrupted.
pub fn pause() {
    if !is_interrupted() {
        thread::sleep(PAUSE);
    }
}

/// Does `work`, and again after a pause while it `has_failed`. Returns the last result.
pub fn while_it_fails<T>(mut work: impl FnMut() -> T, has_failed: impl Fn(&T) -> bool) -> T {
    for _ in 1..MOST_TRIES {
        let result = work();
        if !has_failed(&result) {
            return result;
        }
        pause();
    }
    work()
}

/// Does `work` until it is clear what comes of it, or it has had all its tries.
pub fn until_clear<T: Clone>(work: impl Fn() -> Result<T, Failure>) -> Result<T, Failure> {
    let mut tries = Tries::new();
    let try_once = || {
        tries.add(work());
        tries.is_settled()
    };
    while_it_fails(try_once, |is_settled| !is_settled);
    tries.verdict()
}

/// What has come of each try at one thing, in order.
pub struct Tries<T>(Vec<Result<T, Failure>>);

impl<T: Clone> Tries<T> {
    /// No tries so far.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a `result`.
    pub fn add(&mut self, result: Result<T, Failure>) {
        self.0.push(result);
    }

    /// How many there have been.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether the machine got in the way of the last one.
    pub fn was_unclear(&self) -> bool {
        self.kinds().next() == Some(Some(Kind::Unclear))
    }

    /// Whether the last one took too long in all.
    pub fn was_too_slow(&self) -> bool {
        self.kinds().next() == Some(Some(Kind::TooSlow))
    }

    /// Whether the last result is a fact about the student's code.
    pub fn is_settled(&self) -> bool {
        let mut kinds = self.kinds();
        match kinds.next() {
            None | Some(Some(Kind::Unclear)) => false,
            Some(None | Some(Kind::Wrong | Kind::NotBuilt)) => true,
            // A busy or failing machine can also end code or hold it up, so this must be seen twice.
            Some(last) => kinds.any(|earlier| earlier == last),
        }
    }

    /// The result that counts. It is unclear unless it has been settled.
    pub fn verdict(&self) -> Result<T, Failure> {
        match self.0.last() {
            Some(result) if self.is_settled() || self.was_unclear() => result.clone(),
            _ => Err(Failure::unclear("It failed in another way at each try.")),
        }
    }

    /// How each try failed, from the last to the first. A success is `None`.
    fn kinds(&self) -> impl Iterator<Item = Option<Kind>> {
        let results = self.0.iter().rev();
        results.map(|result| result.as_ref().err().map(|failure| failure.kind))
    }
}
