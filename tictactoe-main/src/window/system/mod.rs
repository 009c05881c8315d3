//! The desktop's side of the window. Nothing else knows winit.

pub mod errors;
pub mod events;
pub mod keys;
mod surface;
