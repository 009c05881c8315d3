//! The things that the window can be doing. Each keeps its own state and describes its scene.

pub mod card;
pub mod learner_list;
pub mod learning;
pub mod lesson_list;
pub mod looking_back;
pub mod name_box;
pub mod naming;
pub mod players;
pub mod playing;
pub mod question;
