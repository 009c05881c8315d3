//! Telling a student's fault from the machine's, by whether it happens again.

use std::thread;
use std::time::Duration;

use crate::marking::failure::{Failure, Kind};
use crate::marking::limits::HAND_IN_TIME;

/// How often a test, a build or a picture is tried.
pub const MOST_TRIES: usize = 3;

/// How long the machine gets to recover before the next try, as from a disk that was full.
pub const PAUSE: Duration = Duration::from_secs(3);

/// Does some quick `work`, and again after a pause while it `has_failed`. Returns the last result.
pub fn while_it_fails<T>(work: impl Fn() -> T, has_failed: impl Fn(&T) -> bool) -> T {
    for _ in 1..MOST_TRIES {
        let result = work();
        if !has_failed(&result) {
            return result;
        }
        thread::sleep(PAUSE);
    }
    work()
}

/// What has come of each try at one thing, in order.
pub struct Tries<T>(Vec<Result<T, Failure>>);

impl<T> Tries<T> {
    /// No tries so far.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a `result`. If the try `was_cancelled`, that is the only cause of any trouble in it.
    pub fn add(&mut self, result: Result<T, Failure>, was_cancelled: bool) {
        let is_unclear = result.as_ref().is_err_and(|it| it.kind == Kind::Unclear);
        if !(is_unclear && was_cancelled) {
            self.0.push(result);
        }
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
    pub fn verdict(mut self) -> Result<T, Failure> {
        let is_known = self.is_settled() || self.was_unclear();
        let has_had_all = self.count() == MOST_TRIES;
        match self.0.pop() {
            Some(result) if is_known => result,
            _ if has_had_all => Err(Failure::unclear("It failed in another way at each try.")),
            _ => Err(Failure::unclear(format!(
                "The hand-in had used up its {} seconds.",
                HAND_IN_TIME.as_secs()
            ))),
        }
    }

    /// How each try failed, from the last to the first. A success is `None`.
    fn kinds(&self) -> impl Iterator<Item = Option<Kind>> {
        let results = self.0.iter().rev();
        results.map(|result| result.as_ref().err().map(|failure| failure.kind))
    }
}
