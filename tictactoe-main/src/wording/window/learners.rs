//! The words about who is learning.

use super::drawn;
use super::lessons::STAR;
use crate::lesson::Lesson;

/// The heading of the list of learners.
pub const WHO_IS_LEARNING: &str = "Who is learning?";

/// The heading above the box for a new learner's name.
pub const ADD_A_NAME: &str = "What is your name?";

/// What the box shows while it is empty.
pub const YOUR_NAME: &str = "Your name";

/// What stands under a new name that has nothing else to be said about it.
pub const NEW_LEARNER: &str = "Type your name. Your stars will be kept under it.";

/// What stands under a name that is being corrected.
pub const ONLY_TO_CORRECT: &str =
    "This is for putting a name right.\nIf you are someone new, click Cancel, and then Add a name.";

/// The heading above the box in which this `name` is being corrected.
pub fn change_the_name_of(name: &str) -> String {
    format!("Change {}'s name", drawn(name))
}

/// So many `stars`, out of all that there are.
fn count(stars: usize) -> String {
    format!("{STAR} {stars} of {}", Lesson::ALL.len())
}

/// The button that says whose the stars are, and opens the list of learners.
pub fn whose_stars(name: &str, stars: usize) -> String {
    let count = count(stars);
    let name = drawn(name);
    format!("{name}'s stars: {count}. Click to change or add a name.")
}

/// The button that chooses the learner with this `name` and so many `stars`.
pub fn entry(name: &str, stars: usize) -> String {
    format!("{}: {}", drawn(name), count(stars))
}

/// Says that one player cannot be given the `name` of the other.
pub fn is_the_other_player(name: &str) -> String {
    format!("{} is the other player. Choose another name.", drawn(name))
}
