//! Who is in a class, and which of its files and folders are whose.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::FileType;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::download::{self, Name};
use crate::marking::folders::{LIBRARY, PROGRAM};
use crate::names::{is_a_zip, is_an_archive, is_litter, original_of, printable};
use crate::new_folder::about;
use crate::sites::{Reading, Site};

/// What the folder of a class holds.
pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// A sentence about each thing that is no student's.
    pub strays: Vec<String>,
}

/// One row of the table.
#[derive(Default)]
pub struct Student {
    pub name: OsString,
    /// The files and folders that are marked.
    pub uploads: Vec<PathBuf>,
    /// The time of each attempt, if the site keeps them apart. Only the last is marked.
    pub attempts: Vec<String>,
}

/// A file, a folder or a link in the folder of a class.
struct Entry {
    path: PathBuf,
    name: String,
    kind: FileType,
}

impl Class {
    /// Lists what is in `folder`. There must be at least one student.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if folder.is_file() && is_an_archive(&folder.to_string_lossy()) {
            let why = "is an archive. Unpack it, and give the folder that comes out";
            return Err(io::Error::other(format!("{} {why}", folder.display())));
        }
        let entries = entries_in(folder).map_err(about(folder))?;
        let names: Vec<_> = entries.iter().map(Entry::name).collect();
        let readings = download::readings_of(&names);
        let whole_path = folder.canonicalize().map_err(about(folder))?;
        let own_name = whole_path.file_name().unwrap_or("hand-in".as_ref());
        let is_a_download = readings.iter().any(Option::is_some);
        if !is_a_download && is_one_hand_in(&own_name.to_string_lossy(), &entries) {
            let student = Student {
                name: own_name.to_owned(),
                uploads: vec![folder.to_owned()],
                attempts: Vec::new(),
            };
            return Ok(Self {
                students: vec![student],
                strays: Vec::new(),
            });
        }

        let mut students = BTreeMap::<OsString, Student>::new();
        let mut strays = Vec::new();
        for (entry, reading) in entries.iter().zip(&readings) {
            let Some(owner) = owner_of(entry, reading.as_ref()) else {
                strays.push(about_a_stray(entry));
                continue;
            };
            let student = students.entry(owner.clone()).or_default();
            student.add(owner, entry, reading.as_ref());
        }
        if students.is_empty() {
            let first = format!("{} has nothing from any student.", folder.display());
            return Err(io::Error::other([vec![first], strays].concat().join("\n")));
        }
        let mut students: Vec<_> = students.into_values().collect();
        students.sort_by_key(|it| it.name.to_string_lossy().to_lowercase());
        Ok(Self { students, strays })
    }
}

impl Entry {
    /// Its name, to be read together with the others.
    fn name(&self) -> Name<'_> {
        Name {
            text: &self.name,
            is_a_folder: self.kind.is_dir(),
        }
    }
}

impl Student {
    /// Adds `entry`, which belongs to `owner` and has this `reading`. Entries come in order of name.
    fn add(&mut self, owner: OsString, entry: &Entry, reading: Option<&Reading>) {
        if self.name.is_empty() {
            self.name = owner;
        }
        match reading.map(|it| (it.site, it.file)) {
            // A folder of Moodle's gives the name, and best of all the one with the uploads.
            Some((Site::Moodle { kind }, "")) if kind == "file" || self.uploads.is_empty() => {
                self.name = entry.path.file_name().unwrap_or_default().into();
            }
            Some((Site::Blackboard { time }, _))
                if self.attempts.last().is_none_or(|it| it != time) =>
            {
                self.attempts.push(time.to_owned());
                self.uploads.clear();
            }
            _ => {}
        }
        self.uploads.push(entry.path.clone());
    }
}

/// What is in `folder`, apart from litter, in order of name.
fn entries_in(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        entries.push(Entry {
            path: entry.path(),
            name: entry.file_name().to_string_lossy().into_owned(),
            kind: entry.file_type()?,
        });
    }
    entries.retain(|entry| !is_litter(&entry.name));
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(entries)
}

/// Whether `entries` are one student's work, in a folder with this `name`.
fn is_one_hand_in(name: &str, entries: &[Entry]) -> bool {
    let folders: Vec<_> = entries.iter().filter(|it| it.kind.is_dir()).collect();
    let has_a_crate = is_a_crate(name) || folders.iter().any(|it| is_a_crate(&it.name));
    let has_a_file = entries.iter().any(|it| original_of(&it.name).is_some());
    if !has_a_crate && (!has_a_file || !folders.is_empty()) {
        return false;
    }
    // One more copy of the work may be a backup, but two could be two students'.
    let others = entries.iter().filter(|it| !is_a_crate(&it.name));
    is_a_crate(name) || others.filter(|it| holds_work(it)).count() < 2
}

/// Whether `entry` is a zip, or a folder with one of the six files in it.
fn holds_work(entry: &Entry) -> bool {
    let is_work = |it: DirEntry| original_of(&it.file_name().to_string_lossy()).is_some();
    let mut inside = WalkDir::new(&entry.path).into_iter().flatten();
    let is_a_folder = entry.kind.is_dir() && entry.name != "target";
    is_a_zip(&entry.name) || (is_a_folder && inside.any(is_work))
}

/// Whether a folder with this `name` is one of the project's two.
fn is_a_crate(name: &str) -> bool {
    name.eq_ignore_ascii_case(PROGRAM) || name.eq_ignore_ascii_case(LIBRARY)
}

/// Whose `entry` is, if it has this `reading`.
fn owner_of(entry: &Entry, reading: Option<&Reading>) -> Option<OsString> {
    let is_a_zip = entry.kind.is_file() && is_a_zip(&entry.name);
    match reading {
        _ if !entry.kind.is_file() && !entry.kind.is_dir() => None,
        Some(reading) => Some(reading.student.clone().into()),
        None if entry.kind.is_dir() && !is_a_crate(&entry.name) => {
            entry.path.file_name().map(Into::into)
        }
        None if is_a_zip => entry.path.file_stem().map(Into::into),
        None => None,
    }
}

/// What the instructor is told of an `entry` that is no student's.
fn about_a_stray(entry: &Entry) -> String {
    let what = match entry.kind {
        kind if kind.is_symlink() => "link",
        kind if kind.is_dir() => "folder",
        _ => "file",
    };
    let name = printable(&entry.name);
    format!("Not marked: {name} is a {what}, and its name does not say whose it is.")
}
