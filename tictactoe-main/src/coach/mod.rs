//! What there is to teach about a move or a game. The library judges, and `wording` speaks.

pub mod advice;
pub mod card;
mod review;

pub use advice::{Advice, Idea, best_result};
pub use review::{BadMove, Praise, Review, Slip};
