//! Turtle graphics: the turtle, what it draws, and the programs that it runs.

mod commands;
pub mod drawing;
pub mod figure;
pub mod gallery;
mod pond;
mod problem;
pub mod symbols;
#[cfg(test)]
pub mod tests;

pub use self::commands::{CIRCLE, Program, Turtle};
