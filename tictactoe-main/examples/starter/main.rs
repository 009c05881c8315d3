//! Writes the students' copy of the project: the assignment, without its answers.
//!
//! ```sh
//! cargo run --example starter -- FOLDER
//! ```
//!
//! It never opens the six files that hold the answers: students get the ones in `blank/`. Any other
//! file is copied only if `supplied.txt` lists it.

mod blanks;
#[path = "../../../tictactoe-module/tests/marking/folders.rs"]
#[allow(dead_code, reason = "the marking uses the rest")]
mod folders;
mod manifest;
mod new_folder;
mod test_code;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use clap::Parser;
use walkdir::WalkDir;

use crate::folders::Source;
use crate::new_folder::about;

/// The files that students get from the project, one on each line.
const SUPPLIED: &str = include_str!("supplied.txt");

/// Where that list is, for a message.
const LIST: &str = "tictactoe-main/examples/starter/supplied.txt";

/// The folders in which every Rust file must be known, since the starter may need any of them.
const SEARCHED: [&str; 4] = [
    "tictactoe-main/src",
    "tictactoe-main/tests/marking",
    "tictactoe-module/src",
    "tictactoe-module/tests/marking",
];

/// Writes the students' copy of the project: the assignment, without its answers.
#[derive(Parser)]
#[command(name = "starter")]
struct Args {
    /// Where to write it. The folder must be new or empty
    folder: PathBuf,
}

/// Writes the starter to the folder that the command line names.
fn main() -> ExitCode {
    let folder = Args::parse().folder;
    match write_starter(&folder) {
        Ok(()) => {
            let handout = folder.join("README.md");
            println!("The starter is ready. Its handout is {}", handout.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Writes the starter to `folder`. Nothing is written until every file is known to be safe.
fn write_starter(folder: &Path) -> io::Result<()> {
    let folder = new_folder::check(folder)?;
    let project = folders::this_crate().join("..");
    refuse_unknown_files(&project)?;

    let own = blanks::OTHERS.into_iter().chain(blanks::ALL);
    let mut files: Vec<Source> = own.map(|(path, text)| (path.into(), text.into())).collect();
    let mut originals = BTreeMap::new();
    for path in SUPPLIED.lines() {
        let copy = students_copy(&project, path).map_err(about(Path::new(path)))?;
        if path.contains("/src/") {
            originals.insert(path, copy.clone());
        }
        files.push((path.to_owned(), copy.into()));
    }
    files.push((folders::ORIGINALS.into(), serde_json::to_vec(&originals)?));
    folders::write_sources(&files, &folder).map_err(about(&folder))?;
    drop_unused_crates(&folder)
}

/// Fails if `project` has a Rust file that is on no list. It could hold an answer, or be needed.
fn refuse_unknown_files(project: &Path) -> io::Result<()> {
    let known: Vec<_> = SUPPLIED
        .lines()
        .chain(blanks::ALL.map(|(path, _)| path))
        .collect();
    for folder in SEARCHED {
        let walk = WalkDir::new(project.join(folder)).sort_by_file_name();
        let is_tests = |name: &OsStr| name == "tests" || name == "tests.rs";
        for entry in walk
            .into_iter()
            .filter_entry(|it| !is_tests(it.file_name()))
        {
            let entry = entry?;
            let path = entry.path().strip_prefix(project).unwrap_or(entry.path());
            let is_rust = path.extension().is_some_and(|ending| ending == "rs");
            if is_rust && !known.iter().any(|known| Path::new(known) == path) {
                return Err(io::Error::other(format!(
                    "{} could hold an answer, so nothing was written. Remove it, or add it to {LIST} \
                     if students may see it",
                    path.display()
                )));
            }
        }
    }
    Ok(())
}

/// The text that students get for the file at `path` in `project`.
fn students_copy(project: &Path, path: &str) -> io::Result<String> {
    let text = fs::read_to_string(project.join(path))?.replace("\r\n", "\n");
    if path.ends_with("Cargo.toml") {
        manifest::for_students(&text)
    } else if path.contains("/src/") {
        test_code::removed_from(&text)
    } else {
        Ok(text)
    }
}

/// Has Cargo take the crates that only our own tests use out of the starter's `Cargo.lock`.
fn drop_unused_crates(folder: &Path) -> io::Result<()> {
    let failed = |why| io::Error::other(format!("cannot bring Cargo.lock up to date: {why}"));
    let cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["update", "--workspace", "--offline", "--quiet"])
        .current_dir(folder)
        .output()
        .map_err(|error| failed(error.to_string()))?;
    if !cargo.status.success() {
        return Err(failed(String::from_utf8_lossy(&cargo.stderr).into()));
    }
    Ok(())
}
