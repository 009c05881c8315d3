//! Chance, which a seed makes the same on every machine.

use fastrand::Rng;

/// A source of random choices, each as likely as the others.
#[derive(Clone, Debug)]
pub struct Dice(Rng);

impl Dice {
    /// Dice whose choices follow from `seed`, or vary if there is none.
    pub fn new(seed: Option<u64>) -> Self {
        Self(seed.map_or_else(Rng::new, Rng::with_seed))
    }

    /// Removes any one of `items` and returns it, unless there are none.
    pub fn draw_from<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        // A `u64` is the same size on every machine, so one seed gives the same choices everywhere.
        let last = items.len().checked_sub(1)? as u64;
        let index = usize::try_from(self.0.u64(0..=last)).ok()?;
        Some(items.swap_remove(index))
    }
}
