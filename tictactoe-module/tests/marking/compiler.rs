//! Building a student's code with `rustc`.
//!
//! Cargo goes by a file's date, so it can take new code for code that it has built before. Here each
//! build has a folder that is named after its bytes, and only the very same bytes find it again.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, str};

use tempfile::TempDir;

use super::cargo::{self, Dependency, search_path};
use super::confine::with_limits;
use super::folders::{self, SCRATCH_VARIABLE, Source};
use super::group::Group;
use super::limits::{BUILD_TIME, MOST_MEMORY_TO_BUILD};
use super::refusal::Refusal;

/// What every build is given. The first two are as in `Cargo.toml`.
const OPTIONS: [&str; 6] = [
    "--edition=2024",
    "--forbid=unsafe_code",
    "--allow=warnings",
    "--error-format=json",
    "-Cembed-bitcode=no",
    "-Cstrip=symbols",
];

/// The file that shows that a build has finished. Renaming its folder would not do: Windows refuses
/// that while the linker's helper is still running there.
const FINISHED: &str = "finished";

/// The folder in which the tests build and run a student's code.
pub static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| match env::var_os(SCRATCH_VARIABLE) {
    Some(chosen) => chosen.into(),
    None => Path::new(&cargo::target().unwrap()).join("marking"),
});

/// A program or a library that can be built.
pub struct Crate {
    name: String,
    /// The file that the compiler starts from.
    root: String,
    sources: Vec<Source>,
    options: Vec<String>,
    dependencies: Vec<Dependency>,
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
            dependencies: Vec::new(),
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
            for file in &dependency.files {
                let (name, file) = (&dependency.name, file.display());
                self.options.push(format!("--extern={name}={file}"));
            }
            self.dependencies.push(dependency.clone());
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

    /// Builds it as a program in `scratch`.
    pub fn program(self, scratch: &Path) -> Result<PathBuf, Refusal> {
        let file = format!("{}{}", self.name, env::consts::EXE_SUFFIX);
        let program = self.with("--crate-type=bin").with("-o").with(&file);
        Ok(program.build(scratch)?.join(file))
    }

    /// Builds it as a library in `scratch`.
    pub fn library(self, scratch: &Path) -> Result<Dependency, Refusal> {
        let file = format!("lib{}.rlib", self.name);
        let library = self.with("--crate-type=rlib").with("-o").with(&file);
        let folder = library.build(scratch)?;
        let mut search_paths = library.search_paths();
        search_paths.insert(search_path(&folder));
        Ok(Dependency {
            files: vec![folder.join(file)],
            name: library.name,
            search_paths,
        })
    }

    /// Where the compiler finds all that its dependencies need.
    fn search_paths(&self) -> BTreeSet<String> {
        let dependencies = self.dependencies.iter();
        dependencies
            .flat_map(|it| it.search_paths.clone())
            .collect()
    }

    /// The folder in `scratch` that holds the result, once it has been built.
    fn build(&self, scratch: &Path) -> Result<PathBuf, Refusal> {
        let mut hasher = DefaultHasher::new();
        (&self.root, &self.sources, OPTIONS, &self.options).hash(&mut hasher);
        let prefix = format!("{}-{:x}-", self.name, hasher.finish());
        fs::create_dir_all(scratch)?;
        for entry in fs::read_dir(scratch)? {
            let entry = entry?;
            let is_the_same = entry.file_name().to_string_lossy().starts_with(&prefix);
            if is_the_same && entry.path().join(FINISHED).exists() {
                return Ok(entry.path());
            }
        }

        // Another process may be building the same bytes, so the rest of the name is random.
        let folder = TempDir::with_prefix_in(prefix, scratch)?;
        folders::write_sources(&self.sources, folder.path())?;
        let compiled = self.compile(folder.path());
        compiled.map_err(|refusal| self.with_the_true_cause(refusal, scratch))?;
        File::create(folder.path().join(FINISHED))?;
        Ok(folder.keep())
    }

    /// Runs the compiler in `folder`, which holds the sources.
    fn compile(&self, folder: &Path) -> Result<(), Refusal> {
        // These can be too long for a command on Windows, so they go in a file, one on each line.
        let mut options = self.options.clone();
        options.extend(self.search_paths().iter().map(|path| format!("-L{path}")));
        fs::write(folder.join("options.txt"), options.join("\n"))?;

        let messages = folder.join("messages.json");
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
        let mut command = with_limits(rustc, MOST_MEMORY_TO_BUILD);
        command
            .current_dir(folder)
            .args([&self.root, "--crate-name", &self.name])
            .args(OPTIONS)
            .arg("@options.txt")
            .arg(format!("--remap-path-prefix={}=", folder.display()))
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&messages)?);

        match Group::start(&mut command)?.wait(self.time_limit)? {
            Some(status) if status.success() => Ok(()),
            Some(status) => Err(Refusal::read(BufReader::new(File::open(messages)?), status)),
            None => Err(Refusal::Trouble(format!(
                "the compiler may take {} seconds, and was stopped",
                BUILD_TIME.as_secs()
            ))),
        }
    }

    /// Corrects a `refusal` in the two cases where the form of the compiler's message misleads.
    fn with_the_true_cause(&self, refusal: Refusal, scratch: &Path) -> Refusal {
        // Some versions report a file that is not UTF-8 just as they do a disk that cannot be read.
        let mut sources = self.sources.iter();
        let not_text = sources.find(|(_, bytes)| str::from_utf8(bytes).is_err());
        match (refusal, not_text) {
            (Refusal::Trouble(_), Some((path, _))) => {
                Refusal::Errors(format!("error: {path} is not UTF-8 text"))
            }
            // A crate that is damaged or gone is reported at the line of the source that uses it.
            (errors @ Refusal::Errors(_), _) => match self.load_its_crates(scratch) {
                Ok(()) => errors,
                Err(Refusal::Errors(errors)) => Refusal::of_a_damaged_crate(&errors),
                Err(trouble) => trouble,
            },
            (trouble, _) => trouble,
        }
    }

    /// Has the compiler load the crates that this one may use, with none of the student's code.
    fn load_its_crates(&self, scratch: &Path) -> Result<(), Refusal> {
        let names: Vec<_> = self.dependencies.iter().map(|it| &it.name).collect();
        // The supplied program may be given two versions of a crate, and no source can name that.
        let has_one_version = |name: &&&String| names.iter().filter(|it| it == name).count() == 1;
        let usable = names.iter().filter(has_one_version);
        let lines: Vec<_> = usable.map(|name| format!("extern crate {name};")).collect();

        let loader = Self::of_one_file("loader", "loader.rs", lines.concat())
            .using(&self.dependencies)
            .with("--crate-type=lib")
            .with("--emit=metadata");
        let folder = TempDir::new_in(scratch)?;
        folders::write_sources(&loader.sources, folder.path())?;
        loader.compile(folder.path())
    }
}
