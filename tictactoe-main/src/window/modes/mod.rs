//! The things that the window can be doing. Each keeps its own state and describes its scene.

pub mod learning;
pub mod lesson_list;
pub mod looking_back;
pub mod name_box;
pub mod players;
pub mod playing;
