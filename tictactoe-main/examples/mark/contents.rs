//! Looking through what a student has uploaded. Folders, zips and single files all give one list.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::marking::folders::name_of;
use crate::marking::limits::{LARGEST_SOURCE, MEGABYTE};
use crate::names::{is_a_source, is_a_zip, is_an_archive, is_litter, original_of};
use crate::unread::{Reason, Unread};
use crate::zipped::Zip;
use crate::{hidden_code, sites, supplied};

/// The most files and folders that are looked through. A whole starter has about 200.
const MOST_ENTRIES: usize = 100_000;

/// The most bytes of source that are read. A whole starter has under a megabyte.
const MOST_SOURCE: usize = 50 * MEGABYTE;

/// What a student has uploaded. Each path has `/` between its parts, and a zip counts as a folder.
#[derive(Default)]
pub struct Contents {
    /// The path of every file.
    pub paths: Vec<String>,
    /// The copies of the six files, and whatever has the name of a supplied one.
    pub files: Vec<Found>,
    /// Whatever else may hold an answer.
    pub unread: Vec<Unread>,
    /// The paths of the files that are not read and seem to hold no answer, such as a report.
    pub extras: Vec<String>,
    /// Whether a disk has given an error, which may not come again.
    pub had_an_error: bool,
    /// The index of the upload that is being looked through.
    upload: usize,
    entries: usize,
    bytes_read: usize,
    /// How many bytes of other files have been searched for code.
    bytes_searched: usize,
}

/// A file that matters to the marking.
pub struct Found {
    /// The index of the upload that it is in.
    pub upload: usize,
    pub path: String,
    /// Which of the six files it is a copy of, if any.
    pub original: Option<&'static str>,
    pub bytes: Vec<u8>,
}

impl Found {
    /// The path of its folder, with the last `/`.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - name_of(&self.path).len()]
    }

    /// Whether its name has something before that of the file, as a course site or a backup adds.
    pub fn has_a_prefix(&self) -> bool {
        original_of(name_of(&self.path)).is_none()
    }

    /// Which of the six files it answers. The starter's blank answers none.
    pub fn answers(&self) -> Option<&'static str> {
        self.original
            .filter(|file| !supplied::is_blank(file, &self.bytes))
    }
}

impl Contents {
    /// Looks through `uploads`, apart from litter and what Cargo has built.
    pub fn of(uploads: &[PathBuf]) -> Self {
        let mut contents = Self::default();
        for upload in uploads {
            let name = upload.file_name().unwrap_or_default().to_string_lossy();
            if upload.is_symlink() {
                contents.entries += 1;
                contents.add_unread(&name, Reason::Link);
            } else if upload.is_file() {
                contents.entries += 1;
                contents.add_from_disk(&name, upload);
            } else {
                // Beside other uploads, a folder's own name is needed to tell its files from theirs.
                contents.add_folder(upload, uploads.len() > 1);
            }
            contents.upload += 1;
        }
        contents
    }

    /// Whether nothing at all was uploaded.
    pub fn is_empty(&self) -> bool {
        self.entries == 0
    }

    /// A sentence about the limit that has been passed, if one has. The lists are then not whole.
    pub fn limit_passed(&self) -> Option<String> {
        let what = if self.entries > MOST_ENTRIES {
            format!("{MOST_ENTRIES} files")
        } else if self.bytes_read > MOST_SOURCE {
            format!("{} MB of source", MOST_SOURCE / MEGABYTE)
        } else {
            return None;
        };
        Some(format!("The hand-in has over {what}, and is not marked."))
    }

    /// Adds all that is under `folder`. The paths start with its name if that `is_named`.
    fn add_folder(&mut self, folder: &Path, is_named: bool) {
        let folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let top = folder.parent().filter(|_| is_named).unwrap_or(&folder);
        let is_wanted = |it: &DirEntry| !is_passed_over(&it.file_name().to_string_lossy());
        let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            self.entries += 1;
            if self.limit_passed().is_some() {
                return;
            }
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let path = path_from(top, error.path().unwrap_or(&folder));
                    let cause = error
                        .io_error()
                        .map_or(io::ErrorKind::Other, io::Error::kind);
                    self.had_an_error = true;
                    self.add_error(&path, &cause.into());
                    continue;
                }
            };
            let path = path_from(top, entry.path());
            let stays_inside = || {
                entry
                    .path()
                    .canonicalize()
                    .is_ok_and(|it| it.starts_with(&folder))
            };
            if entry.path_is_symlink() && !stays_inside() {
                self.add_unread(&path, Reason::Link);
            } else if entry.file_type().is_file() || entry.path().is_file() {
                // Nothing else is opened, since reading a pipe or a device could take for ever.
                self.add_from_disk(&path, entry.path());
            }
        }
    }

    /// Adds the `file` on the disk that has this `path` in the hand-in.
    fn add_from_disk(&mut self, path: &str, file: &Path) {
        self.paths.push(path.to_owned());
        if is_a_zip(path) {
            match Zip::open(file) {
                Ok(zip) => self.add_zip(path, zip),
                Err(error) => {
                    self.had_an_error |= File::open(file).is_err();
                    self.add_error(path, &error);
                }
            }
        } else if is_an_archive(path) {
            self.add_unread(path, Reason::OtherArchive);
        } else if !is_read(path) {
            let start = self.start_of(path, || File::open(file).ok());
            // On the disk, a zip of any size can be asked what it holds.
            let lists_a_source = |zip: Zip| zip.paths.iter().any(|it| is_a_source(it));
            let is_a_zip_of_sources =
                hidden_code::starts_like_a_zip(&start) && Zip::open(file).is_ok_and(lists_a_source);
            self.add_other(path, &start, is_a_zip_of_sources);
        } else if let Err(error) = File::open(file).and_then(|file| self.read(path, file)) {
            self.had_an_error = true;
            self.add_error(path, &error);
        }
    }

    /// Adds all that is in the `zip` that has this `zip_path` in the hand-in.
    fn add_zip(&mut self, zip_path: &str, mut zip: Zip) {
        self.entries += zip.paths.len();
        let mut others = Vec::new();
        for (index, inner_path) in zip.paths.clone().iter().enumerate() {
            if self.limit_passed().is_some() {
                return;
            }
            if inner_path.split('/').any(is_passed_over) {
                continue;
            }
            let path = format!("{zip_path}/{inner_path}");
            if is_an_archive(&path) {
                self.add_unread(&path, Reason::ArchiveInAZip);
            } else if !is_read(&path) {
                others.push((index, path.clone()));
            } else if let Err(error) = self.read_from(&mut zip, index, &path) {
                // The list of such a zip's files cannot be trusted either.
                self.add_error(zip_path, &error);
            }
            self.paths.push(path);
        }
        // These come last, so that they cannot use up what may be read of the zip.
        others.retain(|(_, path)| !path.ends_with('/'));
        for (index, path) in others {
            let start = self.start_of(&path, || zip.file(index).ok().flatten());
            self.add_other(&path, &start, hidden_code::is_a_zip_of_sources(&start));
        }
    }

    /// Adds the file at this `index` in `zip`, which has this `path` in the hand-in.
    fn read_from(&mut self, zip: &mut Zip, index: usize, path: &str) -> io::Result<()> {
        if let Some(file) = zip.file(index)? {
            return self.read(path, file);
        }
        self.add_unread(path, Reason::Link);
        Ok(())
    }

    /// Adds the `file` that has this `path`. It is read no further than shows that it is too large.
    fn read(&mut self, path: &str, file: impl Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        let result = file.take(LARGEST_SOURCE as u64 + 1).read_to_end(&mut bytes);
        self.bytes_read += bytes.len();
        result?;

        let original = copy_of(name_of(path));
        match original {
            Some(file) if bytes.len() > LARGEST_SOURCE => {
                self.add_unread(path, Reason::TooLarge(file));
                return Ok(());
            }
            None if !supplied::has_the_path(path) && !supplied::has_the_text(&bytes) => {
                self.add_unread(path, Reason::OtherName);
            }
            _ => {}
        }
        self.files.push(Found {
            upload: self.upload,
            path: path.to_owned(),
            original,
            bytes,
        });
        Ok(())
    }

    /// The first bytes of the file at `path`, if they are needed to tell whether it holds code.
    fn start_of<R: Read>(&mut self, path: &str, open: impl FnOnce() -> Option<R>) -> Vec<u8> {
        if is_a_source(path) || self.bytes_searched > MOST_SOURCE {
            return Vec::new();
        }
        let start = open().map(hidden_code::start_of).unwrap_or_default();
        self.bytes_searched += start.len();
        start
    }

    /// Notes the file at `path`, which is not marked. It has this `start`, and may be a zip of sources.
    fn add_other(&mut self, path: &str, start: &[u8], is_a_zip_of_sources: bool) {
        if is_a_source(name_of(path)) {
            if !supplied::has_the_path(path) {
                self.add_unread(path, Reason::OtherName);
            }
        } else if is_a_zip_of_sources {
            self.add_unread(path, Reason::HiddenZip);
        } else if hidden_code::has_a_function(start) && !supplied::is_from_the_starter(start) {
            self.add_unread(path, Reason::HiddenCode);
        } else {
            self.extras.push(path.to_owned());
        }
    }

    /// Notes that what is at `path` has given this `error`.
    fn add_error(&mut self, path: &str, error: &io::Error) {
        let name = if path.is_empty() { "The folder" } else { path };
        self.add_unread(name, Reason::Error(error.to_string()));
    }

    /// Notes that the thing with this `name` is not read, for this `reason`.
    fn add_unread(&mut self, name: &str, reason: Reason) {
        self.unread.push(Unread::new(name, reason));
    }
}

/// Whether the bytes of the file at `path` are needed.
fn is_read(path: &str) -> bool {
    let name = name_of(path);
    is_a_source(name) && (copy_of(name).is_some() || supplied::has_the_name(name))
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

/// `path` as seen from `folder`.
fn path_from(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(Path::new("")).iter();
    let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
