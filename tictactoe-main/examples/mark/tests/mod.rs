//! Tests of how a class's folder is read, and of where the results are written. Nothing is built.

mod classes;
mod files;
mod folder;
mod random;
mod results;
mod zips;
