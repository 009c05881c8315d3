//! The files and folders in the folder of a class, and a first look into each.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::slice;

use crate::contents::{Contents, Found};
use crate::download::{self, Name};
use crate::marking::folders::name_of;
use crate::names::{is_litter, is_work};
use crate::unread::Reason;

/// One file, folder or link in the folder of a class.
pub struct Upload {
    pub path: PathBuf,
    pub name: String,
    /// Whether it is or holds a Rust source, an archive, or something that could not be looked into.
    pub has_work: bool,
    /// Whether it is a file that holds Rust code, though its name does not say so.
    pub hides_code: bool,
    /// The names of the Rust sources in it that the student has written.
    pub own_sources: BTreeSet<String>,
    /// Each student whom a site has named inside it.
    pub students_inside: BTreeMap<String, Inside>,
}

/// A site's name for a student, which has been found inside an upload.
pub struct Inside {
    /// The path of the folder or zip where it is.
    pub place: String,
    pub site: &'static str,
    pub name_without_numbers: String,
}

impl Upload {
    /// All that is in `folder`, apart from litter, in order of name.
    pub fn all_in(folder: &Path) -> io::Result<Vec<Self>> {
        let mut uploads = Vec::new();
        for entry in folder.read_dir()? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            // Cargo leaves this file in the folder where it builds.
            let is_built = name == "target" && entry.path().join("CACHEDIR.TAG").exists();
            if !is_litter(&name) && !is_built {
                uploads.push(Self::look_into(entry.path(), name));
            }
        }
        uploads.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(uploads)
    }

    /// Its name, to be read together with the others.
    pub fn name(&self) -> Name<'_> {
        Name {
            text: &self.name,
            is_a_folder: self.path.is_dir(),
        }
    }

    /// Looks into the upload that has this `path` and `name`.
    fn look_into(path: PathBuf, name: String) -> Self {
        let contents = Contents::of(slice::from_ref(&path));
        let is_not_work = path.is_file() && !is_work(&name);
        let is_all_known = contents.unread.is_empty() && contents.limit_passed().is_none();
        let has_work = !is_all_known || contents.paths.iter().any(|it| is_work(it));

        // The paths in a folder start below it, and those in a zip with the zip's name.
        let start = if path.is_dir() { &name } else { "" };
        Self {
            has_work: has_work && !is_not_work,
            hides_code: is_not_work && !contents.unread.is_empty(),
            own_sources: own_sources_in(&contents),
            students_inside: students_in(&contents.paths, start),
            path,
            name,
        }
    }
}

/// Which of the six files `contents` answers. If it has none of them, its other Rust sources count.
fn own_sources_in(contents: &Contents) -> BTreeSet<String> {
    let paths: Vec<&str> = if contents.files.iter().any(|it| it.original.is_some()) {
        contents.files.iter().filter_map(Found::answers).collect()
    } else {
        let unread = contents.unread.iter();
        let sources = unread.filter(|it| it.reason == Reason::OtherName);
        sources.map(|it| it.name.as_str()).collect()
    };
    paths.into_iter().map(name_of).map(str::to_owned).collect()
}

/// Each student whom a site has named in `paths`, with where. The paths are from the folder `start`.
fn students_in(paths: &[String], start: &str) -> BTreeMap<String, Inside> {
    let mut places = BTreeMap::new();
    for path in paths {
        let mut rest = path.as_str();
        while !rest.is_empty() {
            let (folder, name) = rest.rsplit_once('/').unwrap_or(("", rest));
            places.entry(name).or_insert(folder);
            rest = folder;
        }
    }
    // A file that is an upload has its own name in its paths, and that is not inside it.
    places.retain(|_, folder| !folder.is_empty() || !start.is_empty());

    // A folder may be an upload that has been unpacked, so its name counts as that of a file.
    let as_a_name = |&text| Name {
        text,
        is_a_folder: false,
    };
    let names: Vec<_> = places.keys().map(as_a_name).collect();
    let mut students = BTreeMap::new();
    for (reading, folder) in download::readings_of(&names)
        .into_iter()
        .zip(places.values())
    {
        // A student's own backups may have dates in their names.
        if let Some(reading) = reading.filter(|it| !it.has_short_numbers()) {
            let place = format!("{start}/{folder}");
            let inside = Inside {
                place: place.trim_matches('/').to_owned(),
                site: reading.site.name(),
                name_without_numbers: reading.name_without_numbers(),
            };
            students.insert(reading.student, inside);
        }
    }
    students
}
