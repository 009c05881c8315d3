//! Looking through what a student has uploaded. Folders, zips and single files all give one list.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::marking::folders::name_of;
use crate::marking::limits::{LARGEST_SOURCE, MEGABYTE};
use crate::names::{is_a_zip, is_an_archive, is_litter, lookalike_of, original_of, printable};
use crate::zipped::Zip;
use crate::{sites, supplied};

/// The most files and folders that are looked through. A whole starter has about 200.
const MOST_ENTRIES: usize = 100_000;

/// The most bytes of source that are read. A whole starter has under a megabyte.
const MOST_SOURCE: usize = 50 * MEGABYTE;

/// What a student has uploaded. Each path has `/` between its parts.
#[derive(Default)]
pub struct Contents {
    /// The copies of the six files, and of supplied ones.
    pub files: Vec<Found>,
    /// The paths of other files that have a name like one of the six, each with that one.
    pub lookalikes: Vec<(String, &'static str)>,
    /// The paths of the archives that are not opened.
    pub archives: Vec<String>,
    /// The paths of the links that lead out of the hand-in, or nowhere.
    pub links: Vec<String>,
    /// A sentence about each folder, file or zip that could not be read.
    pub unreadable: Vec<String>,
    /// Whether a disk has given an error, which may not come again.
    pub had_an_error: bool,
    entries: usize,
    bytes_read: usize,
}

/// A file that matters to the marking.
pub struct Found {
    /// The path of the zip that it is in, if any.
    pub zip: Option<String>,
    /// Its path from the top of that zip, or of the hand-in.
    pub path: String,
    /// Which of the six files it is a copy of, unless it may be a supplied one.
    pub original: Option<&'static str>,
    /// Its bytes, or a sentence that says why they are not known.
    pub bytes: Result<Vec<u8>, String>,
}

impl Found {
    /// Its path from the top of the hand-in, in which a zip counts as a folder.
    pub fn whole_path(&self) -> String {
        whole_path(self.zip.as_deref(), &self.path)
    }
}

impl Contents {
    /// Looks through `uploads`, apart from litter and what Cargo has built.
    pub fn of(uploads: &[PathBuf]) -> Self {
        let mut contents = Self::default();
        for upload in uploads {
            if upload.is_file() {
                contents.entries += 1;
                let name = upload.file_name().unwrap_or_default();
                contents.add_from_disk(&name.to_string_lossy(), upload);
            } else {
                contents.add_folder(upload);
            }
        }
        contents
    }

    /// Whether nothing at all was uploaded.
    pub fn is_empty(&self) -> bool {
        self.entries == 0
    }

    /// A sentence about the limit that has been passed, if one has. The lists are then not whole.
    pub fn refusal(&self) -> Option<String> {
        let what = if self.entries > MOST_ENTRIES {
            format!("{MOST_ENTRIES} files")
        } else if self.bytes_read > MOST_SOURCE {
            format!("{} MB of source", MOST_SOURCE / MEGABYTE)
        } else {
            return None;
        };
        Some(format!("The hand-in has over {what}, and is not marked."))
    }

    /// Adds all that is under `folder`.
    fn add_folder(&mut self, folder: &Path) {
        let folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let is_wanted = |it: &DirEntry| !is_passed_over(&it.file_name().to_string_lossy());
        let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            self.entries += 1;
            if self.refusal().is_some() {
                return;
            }
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = path_from(&folder, error.path().unwrap_or(&folder));
                    let cause = error
                        .io_error()
                        .map_or(io::ErrorKind::Other, io::Error::kind);
                    self.had_an_error = true;
                    self.add_unreadable(&path, &cause.into());
                    continue;
                }
            };
            let path = path_from(&folder, entry.path());
            let stays_inside = || {
                entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|it| it.starts_with(&folder))
            };
            if entry.path_is_symlink() && !stays_inside() {
                self.links.push(path);
            } else if entry.file_type().is_file() || entry.path().is_file() {
                // Nothing else is opened, since reading a pipe or a device could take for ever.
                self.add_from_disk(&path, entry.path());
            }
        }
    }

    /// Adds the `file` on the disk that has this `path` in the hand-in.
    fn add_from_disk(&mut self, path: &str, file: &Path) {
        if is_a_zip(path) {
            match Zip::open(file) {
                Ok(zip) => self.add_zip(path, zip),
                Err(error) => {
                    self.had_an_error |= File::open(file).is_err();
                    self.add_unreadable(path, &error);
                }
            }
        } else if self.is_wanted(None, path) {
            let bytes = File::open(file).and_then(|file| self.read(file));
            self.had_an_error |= bytes.is_err();
            self.add(None, path, bytes);
        }
    }

    /// Adds all that is in the `zip` that has this `zip_path` in the hand-in.
    fn add_zip(&mut self, zip_path: &str, mut zip: Zip) {
        self.entries += zip.paths.len();
        for (index, path) in zip.paths.clone().iter().enumerate() {
            if self.refusal().is_some() {
                return;
            }
            if path.split('/').any(is_passed_over) || !self.is_wanted(Some(zip_path), path) {
                continue;
            }
            let is_repeated = zip.repeated.contains(path);
            let bytes = match zip.file(index) {
                _ if is_repeated => Err(io::Error::other("the zip has two files of that name")),
                Ok(Some(file)) => self.read(file),
                Ok(None) => {
                    self.links.push(whole_path(Some(zip_path), path));
                    continue;
                }
                Err(error) => Err(error),
            };
            if let Err(error) = &bytes {
                // The list of such a zip's files cannot be trusted either.
                self.add_unreadable(zip_path, error);
            }
            self.add(Some(zip_path), path, bytes);
        }
    }

    /// Whether the file at `path` in `zip` must be read. If not, it joins any list that it belongs on.
    fn is_wanted(&mut self, zip: Option<&str>, path: &str) -> bool {
        let name = name_of(path);
        if copy_of(name).is_some() || supplied::may_be_at(path) {
            return true;
        }
        if is_an_archive(name) {
            self.archives.push(whole_path(zip, path));
        } else if let Some(file) = lookalike_of(name).filter(|_| !supplied::has_the_name(name)) {
            self.lookalikes.push((whole_path(zip, path), file));
        }
        false
    }

    /// Reads `file`, but no further than shows that it is too large.
    fn read(&mut self, file: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let result = file.take(LARGEST_SOURCE as u64 + 1).read_to_end(&mut bytes);
        self.bytes_read += bytes.len();
        result.map(|_| bytes)
    }

    /// Adds the file at `path` in `zip`, of which these `bytes` have been read.
    fn add(&mut self, zip: Option<&str>, path: &str, bytes: io::Result<Vec<u8>>) {
        let shown = printable(whole_path(zip, path));
        let most = LARGEST_SOURCE / MEGABYTE;
        let bytes = match bytes {
            Ok(bytes) if bytes.len() <= LARGEST_SOURCE => Ok(bytes),
            Ok(_) => Err(format!("{shown} is over {most} MB, and is not marked.")),
            Err(error) => Err(cannot_be_read(zip.unwrap_or(path), &error)),
        };
        self.files.push(Found {
            zip: zip.map(str::to_owned),
            path: path.to_owned(),
            original: copy_of(name_of(path)),
            bytes,
        });
    }

    /// Notes that what is at `path` has given this `error`.
    fn add_unreadable(&mut self, path: &str, error: &io::Error) {
        self.unreadable.push(cannot_be_read(path, error));
    }
}

/// Which of the six files `name` is a copy of. It may still have what a site put before it.
fn copy_of(name: &str) -> Option<&'static str> {
    let uploaded = sites::readings(name).into_iter().map(|it| it.file);
    uploaded.chain([name]).find_map(original_of)
}

/// Whether a file or a folder with this `name` is no part of anyone's work.
fn is_passed_over(name: &str) -> bool {
    is_litter(name) || name == "target"
}

/// A sentence that says that what is at `path` has given this `error`.
fn cannot_be_read(path: &str, error: &io::Error) -> String {
    let what = if path.is_empty() { "The folder" } else { path };
    printable(format!("{what} cannot be read: {error}."))
}

/// `path` as seen from `folder`.
fn path_from(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(Path::new("")).iter();
    let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// The path from the top of the hand-in of what is at `path` in `zip`.
fn whole_path(zip: Option<&str>, path: &str) -> String {
    zip.map_or(path.to_owned(), |zip| format!("{zip}/{path}"))
}
