//! Where the marking finds a student's code.
//!
//! Each path is worked out as the tests run. One that was fixed when they were compiled would still
//! lead to the old folder after the project had been copied.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The environment variable with which `mark` names a project to mark in place of this one.
pub const CODE_VARIABLE: &str = "TICTACTOE_MARKING_CODE";

/// The one with which it names a folder to build and run that code in.
pub const SCRATCH_VARIABLE: &str = "TICTACTOE_MARKING_SCRATCH";

/// The one with which it names a folder that gets a file for each test that fails.
pub const REPORTS_VARIABLE: &str = "TICTACTOE_MARKING_REPORTS";

/// The library's crate, and its folder.
pub const LIBRARY: &str = "tictactoe-module";

/// The program's crate, and its folder.
pub const PROGRAM: &str = "tictactoe-main";

pub const PART1: &str = "tictactoe-main/examples/part1.rs";
pub const PART2: &str = "tictactoe-main/examples/part2.rs";
pub const PART3: &str = "tictactoe-main/examples/part3.rs";
pub const DISPLAY: &str = "tictactoe-module/src/display.rs";
pub const PROMPT: &str = "tictactoe-module/src/prompt.rs";
pub const WIN_AND_TIE: &str = "tictactoe-module/src/win_and_tie.rs";

/// The files that a student hands in, by the handout's paths.
pub const FILES: [&str; 6] = [PART1, DISPLAY, PROMPT, WIN_AND_TIE, PART2, PART3];

/// The file in which a starter keeps the first text of each supplied file, as JSON.
pub const ORIGINALS: &str = "tictactoe-module/tests/marking/originals.json";

/// A file's path from the top of the project, with `/` between its parts, and its bytes.
pub type Source = (String, Vec<u8>);

/// The folder of the crate that this code is part of.
pub fn this_crate() -> PathBuf {
    let at_run_time = env::var_os("CARGO_MANIFEST_DIR");
    at_run_time.map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from)
}

/// The file in the folder `reports` that says why `test` failed.
pub fn report_of(test: &str, reports: &Path) -> PathBuf {
    reports.join(test.replace("::", "-"))
}

/// The last part of `path`, such as `part1.rs`.
pub fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Reads the file at `path` in the project that is being marked, or every Rust file under it.
pub fn read_sources(path: &str) -> io::Result<Vec<Source>> {
    let place = locate(path);
    if !place.is_dir() {
        return Ok(vec![(path.to_owned(), fs::read(place)?)]);
    }
    let mut sources = Vec::new();
    for entry in fs::read_dir(place)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_rust = entry.path().extension().is_some_and(|end| end == "rs");
        // Editors keep their own notes in hidden files, such as `.#prompt.rs`.
        if (is_rust || entry.path().is_dir()) && !name.starts_with('.') {
            sources.extend(read_sources(&format!("{path}/{name}"))?);
        }
    }
    sources.sort();
    Ok(sources)
}

/// Writes each of `sources` at its path in `folder`.
pub fn write_sources(sources: &[Source], folder: &Path) -> io::Result<()> {
    for (path, bytes) in sources {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Where the file is that has this `path` from the top of the project.
fn locate(path: &str) -> PathBuf {
    if let Some(project) = env::var_os(CODE_VARIABLE) {
        return Path::new(&project).join(path);
    }
    // A crate that was downloaded alone is in a folder with another name.
    match Path::new(path).strip_prefix(env!("CARGO_PKG_NAME")) {
        Ok(in_this_crate) => this_crate().join(in_this_crate),
        Err(_) => this_crate().join("..").join(path),
    }
}
