//! Tests of the library through its public API.
//!
//! The game is small, so most claims are checked on every case against [`reference`].

mod asking;
mod display;
mod notation;
mod reference;
mod rules;
mod support;
