//! The desktop's side of the window. Nothing else knows winit.

mod errors;
pub mod events;
mod keys;
mod leaving;
mod surface;
