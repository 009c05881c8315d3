//! Having Cargo build the project's own code and the crates that it needs, and finding the results.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use super::folders;
use super::group::Group;

/// A crate that has been built, which another can use.
#[derive(Clone)]
pub struct Dependency {
    /// What the other crate calls it.
    pub name: String,
    /// Its `.rlib`, and its `.rmeta` if it has one. The compiler may need both.
    pub files: Vec<PathBuf>,
    /// Where the compiler finds the crates and system libraries that it needs, as values of `-L`.
    pub search_paths: BTreeSet<String>,
}

/// The value of `-L` that has the compiler look for crates in `folder`.
pub fn search_path(folder: &Path) -> String {
    format!("dependency={}", folder.display())
}

/// What one run of Cargo has built.
#[derive(Default)]
pub struct Products {
    /// Maps the file that holds a program's `main` to the program that was built from it.
    programs: BTreeMap<PathBuf, PathBuf>,
    pub libraries: Vec<Dependency>,
}

impl Products {
    /// The program that was built from the file whose path ends with `source`.
    pub fn program(&self, source: &str) -> io::Result<PathBuf> {
        let found = self
            .programs
            .iter()
            .find(|(path, _)| path.ends_with(source));
        let program = found.map(|(_, program)| program.clone());
        program.ok_or_else(|| io::Error::other(format!("Cargo built nothing from {source}")))
    }
}

/// The folder in which Cargo builds this project.
pub fn target() -> io::Result<String> {
    let args = ["metadata", "--format-version=1", "--no-deps"];
    let answer: Value = serde_json::from_str(&run(&args)?)?;
    let folder = answer["target_directory"].as_str().map(str::to_owned);
    folder.ok_or_else(|| io::Error::other("Cargo did not say where it builds"))
}

/// Has Cargo build what `args` ask for.
pub fn build(args: &[&str]) -> io::Result<Products> {
    let args = [args, &["--message-format=json-render-diagnostics"]].concat();
    Ok(products_in(&run(&args)?))
}

/// Has Cargo build what `args` ask for, for a test. It panics if Cargo fails.
pub fn build_for_test(args: &[&str]) -> Products {
    // With the tests' own settings, Cargo can use what it has built for them.
    let args = [args, &["--profile=test"]].concat();
    build(&args).unwrap_or_else(|error| panic!("{error}"))
}

/// Runs Cargo on this crate with `args`. Returns what it printed.
fn run(args: &[&str]) -> io::Result<String> {
    let mut printed = tempfile::tempfile()?;
    let mut errors = tempfile::tempfile()?;
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command
        .current_dir(folders::this_crate())
        .args(args)
        .args(["--quiet", "--color=never"])
        .stdin(Stdio::null())
        .stdout(printed.try_clone()?)
        .stderr(errors.try_clone()?);
    let status = Group::start(&mut command)?.wait(Duration::MAX)?;
    if !status.is_some_and(|status| status.success()) {
        let errors = read_back(&mut errors)?;
        return Err(io::Error::other(format!("Cargo failed:\n{errors}")));
    }
    read_back(&mut printed)
}

/// All that has been written to `file`.
pub fn read_back(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The programs and libraries that Cargo's `reports` name. Each line is one report, in JSON.
fn products_in(reports: &str) -> Products {
    let mut products = Products::default();
    let mut search_paths = BTreeSet::new();
    for line in reports.lines() {
        let report: Value = serde_json::from_str(line).unwrap_or_default();
        let target = &report["target"];
        if let (Some(source), Some(program)) =
            (target["src_path"].as_str(), report["executable"].as_str())
        {
            products.programs.insert(source.into(), program.into());
        }
        // A build script can name more folders. On Windows, the window does not link without them.
        search_paths.extend(texts_in(&report["linked_paths"]).map(str::to_owned));

        let mut files: Vec<_> = texts_in(&report["filenames"]).map(PathBuf::from).collect();
        let is_a_library = |file: &PathBuf| {
            file.extension()
                .is_some_and(|it| it == "rlib" || it == "rmeta")
        };
        if target["kind"][0] != "proc-macro" {
            files.retain(is_a_library);
        }
        search_paths.extend(files.iter().filter_map(|it| it.parent()).map(search_path));
        if files.iter().any(is_a_library) {
            let name = target["name"].as_str().unwrap_or_default();
            products.libraries.push(Dependency {
                name: name.replace('-', "_"),
                files,
                search_paths: BTreeSet::new(),
            });
        }
    }
    for library in &mut products.libraries {
        library.search_paths.clone_from(&search_paths);
    }
    // Cargo reports them in whatever order they were finished.
    products.libraries.sort_by_key(|it| it.files.clone());
    products
}

/// The strings in a JSON `list`.
fn texts_in(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
}
