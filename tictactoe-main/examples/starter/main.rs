//! Writes the students' copy of the project: the assignment, without its answers.
//!
//! ```sh
//! cargo run --example starter -- FOLDER
//! ```

mod answers;
mod edit;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

/// The files and folders that students get, by their paths from the top of the workspace.
const COPIED: [&str; 16] = [
    ".gitignore",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "tictactoe-main/Cargo.toml",
    "tictactoe-main/examples/part1.rs",
    "tictactoe-main/examples/part2.rs",
    "tictactoe-main/examples/part3.rs",
    "tictactoe-main/examples/play_game.rs",
    "tictactoe-main/src",
    "tictactoe-main/tests/assignment.rs",
    "tictactoe-main/tests/marking",
    "tictactoe-module/Cargo.toml",
    "tictactoe-module/src",
    "tictactoe-module/tests/assignment.rs",
    "tictactoe-module/tests/marking",
];

/// The files that only the starter has, each after its path.
const ADDED: [(&str, &str); 2] = [
    ("README.md", include_str!("handout.md")),
    (
        ".cargo/config.toml",
        "# If code is stuck, each test waits for it. With many threads, they all wait at once.\n\
         [env]\n\
         RUST_TEST_THREADS = \"24\"\n",
    ),
];

/// Writes the students' copy of the project: the assignment, without its answers.
#[derive(Parser)]
#[command(name = "starter")]
struct Args {
    /// Where to write it. The folder must be new or empty
    folder: PathBuf,
}

/// Why the starter could not be written.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{} is not empty, so nothing was written. Choose a new folder", .0.display())]
    NotEmpty(PathBuf),
    #[error("cannot use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    #[error("cannot take the answers out of {0}, which no longer has {1:?}")]
    Changed(String, &'static str),
    #[error("cannot bring Cargo.lock up to date: {0}")]
    Lock(String),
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

/// Writes the starter to `folder`. Nothing is written until every answer has been taken out.
fn write_starter(folder: &Path) -> Result<(), Error> {
    if !is_new_or_empty(folder).map_err(about(folder))? {
        return Err(Error::NotEmpty(folder.to_owned()));
    }
    let mut files = Vec::new();
    for path in COPIED {
        collect(path, &mut files)?;
    }
    files.extend(ADDED.map(|(path, text)| (path.to_owned(), text.to_owned())));

    for (path, text) in files {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(about(parent))?;
        fs::write(&path, text).map_err(about(&path))?;
    }
    drop_unused_crates(folder)
}

/// Whether `folder` does not exist, or has nothing in it.
fn is_new_or_empty(folder: &Path) -> io::Result<bool> {
    match fs::read_dir(folder) {
        Ok(mut entries) => Ok(entries.next().is_none()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

/// Adds the students' copy of the file at `path` to `files`, or of the code in the folder there.
fn collect(path: &str, files: &mut Vec<(String, String)>) -> Result<(), Error> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    if !source.is_dir() {
        let text = fs::read_to_string(&source).map_err(about(&source))?;
        let text = answers::take_out(path, &text.replace("\r\n", "\n"))
            .map_err(|missing| Error::Changed(path.to_owned(), missing))?;
        files.push((path.to_owned(), text));
        return Ok(());
    }
    for entry in fs::read_dir(&source).map_err(about(&source))? {
        let entry = entry.map_err(about(&source))?;
        // Only Rust files are copied, since an editor's backup of one would hold its answers.
        let is_code = entry
            .path()
            .extension()
            .is_some_and(|ending| ending == "rs");
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_tests = name == "tests" || name == "tests.rs";
        if (is_code || entry.path().is_dir()) && !is_tests {
            collect(&format!("{path}/{name}"), files)?;
        }
    }
    Ok(())
}

/// Has Cargo take the crates that only our own tests use out of the starter's `Cargo.lock`.
fn drop_unused_crates(folder: &Path) -> Result<(), Error> {
    let cargo = Command::new(env!("CARGO"))
        .args(["update", "--workspace", "--offline", "--quiet"])
        .current_dir(folder)
        .output()
        .map_err(|error| Error::Lock(error.to_string()))?;
    if !cargo.status.success() {
        return Err(Error::Lock(String::from_utf8_lossy(&cargo.stderr).into()));
    }
    Ok(())
}

/// Makes an error that names `path` out of one that does not.
fn about(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::File(path.to_owned(), error)
}
