//! Building a student's code with `rustc`.
//!
//! Cargo goes by a file's date, so it can take new code for code that it has built before. Here each
//! build has a folder that is named after its bytes, and only the very same bytes find it again.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use super::cargo::{Dependency, search_path};
use super::confine::with_limits;
use super::folders::{self, Source};
use super::group::Group;
use super::limits::BUILD_TIME;
use super::report::excerpt_up_to;

/// What every build is given. The first two are as in `Cargo.toml`.
const OPTIONS: [&str; 6] = [
    "--edition=2024",
    "--forbid=unsafe_code",
    "--allow=warnings",
    "--color=never",
    "-Cembed-bitcode=no",
    "-Cstrip=symbols",
];

/// The most bytes that the compiler gets in memory or in a file, so that it cannot fill either.
const MOST_FOR_THE_COMPILER: u64 = 4_000_000_000;

/// The file that shows that a build has finished. Renaming its folder would not do: Windows refuses
/// that while the linker's helper is still running there.
const FINISHED: &str = "finished";

/// The most bytes of the compiler's errors that are shown.
const LONGEST_ERRORS: u16 = 2_000;

/// How the first line of a message ends if the code itself is at fault.
pub const DOES_NOT_BUILD: &str = "does not build.";

/// What a student is told about a build that takes too long.
pub fn too_slow() -> String {
    let seconds = BUILD_TIME.as_secs();
    format!("The compiler had not finished after {seconds} seconds, and was stopped.")
}

/// Why there is no program: the compiler's words, on lines of their own.
#[derive(Clone)]
pub struct Refusal(String);

impl Refusal {
    /// A message that says that `what` does not build, and why.
    pub fn of(&self, what: &str) -> String {
        format!("{what} {DOES_NOT_BUILD}{}", self.0)
    }
}

/// A program or a library that can be built.
pub struct Crate {
    name: String,
    /// The file that the compiler starts from.
    root: String,
    sources: Vec<Source>,
    options: Vec<String>,
    search_paths: BTreeSet<String>,
    time_limit: Duration,
}

impl Crate {
    /// The crate with this `name`, which is made of `sources` and starts at the file `root`.
    pub fn new(name: &str, root: &str, sources: Vec<Source>) -> Self {
        Self {
            name: name.to_owned(),
            root: root.to_owned(),
            sources,
            options: Vec::new(),
            search_paths: BTreeSet::new(),
            time_limit: BUILD_TIME,
        }
    }

    /// The crate with this `name` that is all in the one file at `path`.
    pub fn of_one_file(name: &str, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self::new(name, path, vec![(path.to_owned(), bytes.into())])
    }

    /// The same, but it may use these `dependencies`.
    pub fn using<'a>(mut self, dependencies: impl IntoIterator<Item = &'a Dependency>) -> Self {
        for dependency in dependencies {
            let (name, file) = (&dependency.name, dependency.file.display());
            self.options.push(format!("--extern={name}={file}"));
            self.search_paths.extend(dependency.search_paths.clone());
        }
        self
    }

    /// The same, for a caller that is to call only these `functions`.
    pub fn calling(mut self, functions: &[&str]) -> Self {
        for function in functions {
            self.options.push(format!("--cfg={function}"));
        }
        // The student's own rules about warnings are not meant for the caller's code.
        self.with("--cap-lints=allow")
    }

    /// The same, with one more `option` for the compiler.
    fn with(mut self, option: &str) -> Self {
        self.options.push(option.to_owned());
        self
    }

    /// The same with no limit on the time, for code that is supplied.
    pub fn without_time_limit(mut self) -> Self {
        self.time_limit = Duration::MAX;
        self
    }

    /// Builds it as a program, for a test.
    pub fn program(self) -> Result<PathBuf, Refusal> {
        self.program_in(&folders::scratch(), &AtomicBool::new(false))
            .unwrap()
    }

    /// Builds it as a program in `scratch`. The outer error is a fault of the machine.
    pub fn program_in(
        self,
        scratch: &Path,
        is_cancelled: &AtomicBool,
    ) -> io::Result<Result<PathBuf, Refusal>> {
        let file = format!("{}{}", self.name, env::consts::EXE_SUFFIX);
        let folder = self.with("--crate-type=bin").build(scratch, is_cancelled)?;
        Ok(folder.map(|folder| folder.join(file)))
    }

    /// Builds it as a library, for a test.
    pub fn library(self) -> Result<Dependency, Refusal> {
        let mut library = self.with("--crate-type=lib");
        let built = library.build(&folders::scratch(), &AtomicBool::new(false));
        let folder = built.unwrap()?;
        library.search_paths.insert(search_path(&folder));
        Ok(Dependency {
            file: folder.join(format!("lib{}.rlib", library.name)),
            name: library.name,
            search_paths: library.search_paths,
        })
    }

    /// The folder in `scratch` that holds the result, once it has been built.
    fn build(
        &self,
        scratch: &Path,
        is_cancelled: &AtomicBool,
    ) -> io::Result<Result<PathBuf, Refusal>> {
        let mut hasher = DefaultHasher::new();
        (&self.root, &self.sources, OPTIONS, &self.options).hash(&mut hasher);
        let prefix = format!("{}-{:x}-", self.name, hasher.finish());
        fs::create_dir_all(scratch)?;
        for entry in fs::read_dir(scratch)? {
            let entry = entry?;
            let is_the_same = entry.file_name().to_string_lossy().starts_with(&prefix);
            if is_the_same && entry.path().join(FINISHED).exists() {
                return Ok(Ok(entry.path()));
            }
        }

        // Another process may be building the same bytes, so the rest of the name is random.
        let folder = TempDir::with_prefix_in(prefix, scratch)?;
        folders::write_sources(&self.sources, folder.path())?;
        if let Some(refusal) = self.compile(folder.path(), is_cancelled)? {
            return Ok(Err(refusal));
        }
        File::create(folder.path().join(FINISHED))?;
        Ok(Ok(folder.keep()))
    }

    /// Runs the compiler in `folder`, which holds the sources. Returns its refusal, if it refuses.
    fn compile(&self, folder: &Path, is_cancelled: &AtomicBool) -> io::Result<Option<Refusal>> {
        let errors = folder.join("errors.txt");
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
        let mut command = with_limits(rustc, MOST_FOR_THE_COMPILER, MOST_FOR_THE_COMPILER);
        command
            .current_dir(folder)
            .args([&self.root, "--crate-name", &self.name])
            .args(OPTIONS)
            .args(&self.options)
            .arg(format!("--remap-path-prefix={}=", folder.display()))
            .env_remove("CARGO_MANIFEST_DIR")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&errors)?);
        for path in &self.search_paths {
            command.arg(format!("-L{path}"));
        }

        let Some(status) = Group::start(&mut command)?.wait(self.time_limit, is_cancelled)? else {
            return Ok(Some(Refusal(format!("\n{}", too_slow()))));
        };
        if status.success() {
            return Ok(None);
        }
        let mut words = Vec::new();
        let mut errors = File::open(errors)?.take(u64::from(LONGEST_ERRORS) + 1);
        errors.read_to_end(&mut words)?;
        let words = String::from_utf8_lossy(&words);
        Ok(Some(Refusal(excerpt_up_to(LONGEST_ERRORS.into(), &words))))
    }
}
