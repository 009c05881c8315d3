//! Tests of the library through its public API.
//!
//! The game is small, so most claims are checked on every case against [`reference`].

mod asking;
mod coach;
mod conveniences;
mod cunning;
mod display;
mod game;
mod notation;
mod reference;
mod rules;
mod six_rules;
mod solver;
mod support;
