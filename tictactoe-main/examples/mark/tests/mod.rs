//! Tests of the way from a class's folder to its students and their files, and on to their results. Nothing is built.

mod classes;
mod files;
mod folder;
mod random;
mod results;
mod zips;
