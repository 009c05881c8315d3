//! The things that the window can be doing. Each describes its scene and acts on its controls.

pub mod learning;
pub mod looking_back;
pub mod players;
pub mod playing;
