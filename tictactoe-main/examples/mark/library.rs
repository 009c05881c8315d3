//! Which of a student's three library files can be built together.
//!
//! Their own files come first. The model's stand in for as few as possible.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::job::Job;
use crate::marking::failure::Failure;
use crate::marking::folders::{Source, name_of};
use crate::marking::library::made_of;
use crate::marking::refusal::Refusal;
use crate::scheme::LIBRARY_FILES;
use crate::{privacy, tries};

/// A library, told by which of the three files in it are the student's. The rest are the model's.
#[derive(Clone, PartialEq)]
pub struct Library(Vec<&'static str>);

impl Library {
    /// The library in which nothing stands in.
    pub fn their_own() -> Self {
        Self(LIBRARY_FILES.to_vec())
    }

    /// The library in which the model's files stand in for all three.
    pub fn the_models() -> Self {
        Self(Vec::new())
    }

    /// Whether the student's own copy of `file` is in it.
    pub fn has_their(&self, file: &str) -> bool {
        self.0.contains(&file)
    }

    /// The files for which the model's stand in.
    pub fn models_files(&self) -> Vec<&'static str> {
        let files = LIBRARY_FILES.into_iter();
        files.filter(|file| !self.has_their(file)).collect()
    }

    /// Its sources, and the student's copies of the `other` files.
    pub fn sources_with(&self, other: &[&str], job: &Job) -> Vec<Source> {
        let mut sources = BTreeMap::from_iter(job.prebuilt.model_library.clone());
        for &file in self.0.iter().chain(other) {
            if let Ok(bytes) = job.hand_in.get(file) {
                sources.insert(file.to_owned(), bytes.to_vec());
            }
        }
        sources.into_iter().collect()
    }

    /// `failure`, which was seen on this library, without any of the model's code in its words.
    pub fn for_the_student(&self, failure: Failure) -> Failure {
        privacy::without_code_of(&self.models_files(), failure)
    }

    /// Builds it, and returns the compiler's errors if it has any.
    fn errors(&self, job: &Job) -> Result<Option<Refusal>, Failure> {
        tries::until_clear(|| {
            let library = made_of(self.sources_with(&[], job), &job.prebuilt.library_crates);
            match library.library(job.scratch) {
                Ok(_) => Ok(None),
                Err(errors @ Refusal::Errors(_)) => Ok(Some(errors)),
                Err(trouble) => Err(trouble.of("The library")),
            }
        })
    }
}

/// What came of building libraries with fewer and fewer of a student's files.
pub struct Libraries {
    /// Those that build, with the most of the student's files first.
    built: Vec<Library>,
    refused: Vec<(Library, Refusal)>,
    /// Why the search was given up, if it was.
    trouble: Option<Failure>,
}

impl Libraries {
    /// Builds libraries until each of the student's files is in one that builds, or can be in none.
    pub fn search(job: &Job) -> Self {
        let mut libraries = Self {
            built: Vec::new(),
            refused: Vec::new(),
            trouble: None,
        };
        for library in every_library(job) {
            let has_a_place = |file: &&str| libraries.built.iter().any(|it| it.has_their(file));
            if library.0.iter().all(has_a_place) {
                continue;
            }
            match library.errors(job) {
                Ok(None) => libraries.built.push(library),
                Ok(Some(errors)) => libraries.refused.push((library, errors)),
                Err(trouble) => {
                    libraries.trouble = Some(trouble);
                    break;
                }
            }
        }
        libraries
    }

    /// The library with the most of the student's files that builds.
    pub fn most_their_own(&self) -> Result<Library, Failure> {
        match (self.built.first(), &self.trouble) {
            (None, Some(trouble)) => Err(trouble.clone()),
            (library, _) => Ok(library.cloned().unwrap_or_else(Library::the_models)),
        }
    }

    /// The library with the most of the student's files that does not build, and why.
    pub fn first_refused(&self) -> Option<&(Library, Refusal)> {
        self.refused.first()
    }

    /// The library on which the student's `file` is marked, and its failure if that does not build.
    pub fn for_file(&self, file: &'static str) -> (Library, Option<Failure>) {
        if let Some(library) = self.built.iter().find(|it| it.has_their(file)) {
            return (library.clone(), None);
        }
        if let Some(trouble) = &self.trouble {
            return (Library::their_own(), Some(trouble.clone()));
        }
        // The other files of this library build without `file`, so `file` must cause the errors.
        let others = self
            .built
            .first()
            .cloned()
            .unwrap_or_else(Library::the_models);
        let mut files = LIBRARY_FILES.to_vec();
        files.retain(|&it| it == file || others.has_their(it));
        let library = Library(files);
        let refused = self.refused.iter().find(|(it, _)| *it == library);
        let failure = refused.map(|(_, errors)| errors.of(&format!("`{}`", name_of(file))));
        (library, failure)
    }
}

/// Each library that the student's files can make with the model's, with the most of theirs first.
fn every_library(job: &Job) -> Vec<Library> {
    let mut libraries = vec![Library::the_models()];
    for file in LIBRARY_FILES {
        if job.hand_in.get(file).is_ok() {
            for Library(mut files) in libraries.clone() {
                files.push(file);
                libraries.push(Library(files));
            }
        }
    }
    libraries.sort_by_key(|library| Reverse(library.0.len()));
    libraries
}
