//! Who is in a class, and which of its files and folders are whose.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};

use crate::names::{is_a_crate, is_a_source, is_an_archive, listed, original_of, printable};
use crate::new_folder::about;
use crate::sites::{self, Reading, Site};
use crate::unread::{Reason, Unread};
use crate::uploads::Upload;
use crate::{class_checks, download};

/// What the folder of a class holds.
pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// A sentence about each thing that is no student's. None of them is work.
    pub strays: Vec<String>,
}

/// One row of the table.
#[derive(Default)]
pub struct Student {
    pub name: OsString,
    /// The files and folders that are marked.
    pub uploads: Vec<PathBuf>,
    /// Their earlier attempts, and any link or text that they typed on the site.
    pub unread: Vec<Unread>,
    /// A sentence for the instructor, if the uploads could be two students'.
    pub note: Option<String>,
}

/// An upload, and how its name reads if a site has made it.
struct Entry<'a> {
    upload: &'a Upload,
    reading: Option<Reading<'a>>,
}

impl Class {
    /// Lists who is in `folder`. It fails if there is nobody, or if a wrong guess could lose someone.
    pub fn read(folder: &Path) -> io::Result<Self> {
        if folder.is_file() && is_an_archive(&folder.to_string_lossy()) {
            let why = "is an archive. Unpack it, and give the folder that comes out";
            return Err(io::Error::other(format!("{} {why}", folder.display())));
        }
        let uploads = Upload::all_in(folder).map_err(about(folder))?;
        let entries = Entry::all_of(&uploads);
        check_for_downloads(&entries, folder)?;

        let whole_path = folder.canonicalize().map_err(about(folder))?;
        let own_name = whole_path.file_name().unwrap_or("hand-in".as_ref());
        if !is_one_hand_in(&own_name.to_string_lossy(), &entries) {
            return Self::of(entries, folder);
        }
        let student = Student {
            name: own_name.to_owned(),
            uploads: vec![whole_path],
            ..Student::default()
        };
        Ok(Self {
            students: vec![student],
            strays: Vec::new(),
        })
    }

    /// The class whose `folder` has these `entries`.
    fn of(entries: Vec<Entry>, folder: &Path) -> io::Result<Self> {
        let mut rows = BTreeMap::<_, Vec<_>>::new();
        let mut strays = Vec::new();
        for entry in entries {
            match entry.owner() {
                Some(owner) => rows.entry(owner).or_default().push(entry),
                None => strays.push(entry.upload),
            }
        }
        class_checks::check_none_is_work(&strays, folder)?;
        let is_by_hand = |row: &&Vec<Entry>| row.iter().all(|it| it.reading.is_none());
        let by_hand = rows.values().filter(is_by_hand);
        let by_hand = by_hand.map(|row| row.iter().map(|it| it.upload).collect());
        class_checks::check_are_not_parts(&by_hand.collect::<Vec<_>>(), folder)?;

        let strays: Vec<_> = strays.into_iter().map(about_a_stray).collect();
        if rows.is_empty() {
            let first = format!("{} has nothing from any student.", folder.display());
            return Err(io::Error::other([vec![first], strays].concat().join("\n")));
        }
        let rows = rows.into_iter();
        let mut students: Vec<_> = rows.map(|(owner, row)| Student::new(owner, row)).collect();
        students.sort_by_key(|it| it.name.to_string_lossy().to_lowercase());
        Ok(Self { students, strays })
    }
}

impl<'a> Entry<'a> {
    /// Reads the names of all the `uploads` of a class.
    fn all_of(uploads: &'a [Upload]) -> Vec<Self> {
        let names: Vec<_> = uploads.iter().map(Upload::name).collect();
        let readings = download::readings_of(&names);
        let pairs = uploads.iter().zip(readings);
        pairs
            .map(|(upload, reading)| Self { upload, reading })
            .collect()
    }

    /// Whose it is, if its name says.
    fn owner(&self) -> Option<OsString> {
        let Upload { path, name, .. } = self.upload;
        if let Some(reading) = &self.reading {
            return Some(reading.student.clone().into());
        }
        if !path.is_dir() && is_an_archive(name) {
            return Some(without_the_ending(path).to_owned());
        }
        // A link that leads nowhere may once have led to a student's folder.
        let is_a_folder = path.is_dir() || (!path.exists() && !is_a_source(name));
        let is_a_student_folder = is_a_folder && !is_a_crate(name);
        path.file_name()
            .filter(|_| is_a_student_folder)
            .map(Into::into)
    }

    /// Its site, if a site has named it.
    fn site(&self) -> Option<Site<'a>> {
        self.reading.as_ref().map(|it| it.site)
    }

    /// The time of its attempt, if the site keeps attempts apart.
    fn attempt(&self) -> Option<&'a str> {
        match self.site()? {
            Site::Blackboard { time, .. } => Some(time),
            _ => None,
        }
    }
}

impl Student {
    /// The student who is the `owner` of these `entries`.
    fn new(owner: OsString, mut entries: Vec<Entry>) -> Self {
        let latest = entries.iter().filter_map(Entry::attempt).max();
        let earlier = entries.iter().filter(|it| it.attempt() < latest);
        let with_work = earlier.filter(|it| it.upload.has_work || it.upload.hides_code);
        let mut unread: Vec<_> = with_work
            .map(|it| Unread::new(&it.upload.name, Reason::EarlierAttempt))
            .collect();
        entries.retain(|it| it.attempt().is_none() || it.attempt() == latest);

        for entry in &entries {
            // Blackboard adds a text to every attempt, so that counts only if it is all there is.
            let is_a_receipt = entry.attempt().is_some() && entries.len() > 1;
            if entry.reading.as_ref().is_some_and(Reading::is_a_text) && !is_a_receipt {
                unread.push(Unread::new(&entry.upload.name, Reason::Text));
            }
        }
        Self {
            name: moodle_folder_name(&entries).unwrap_or(owner),
            uploads: entries.iter().map(|it| it.upload.path.clone()).collect(),
            unread,
            note: about_several_archives(&entries),
        }
    }
}

/// Fails if any of the `entries` of the `class` is itself a site's download.
fn check_for_downloads(entries: &[Entry], class: &Path) -> io::Result<()> {
    let sites: BTreeSet<_> = entries
        .iter()
        .filter_map(Entry::site)
        .map(Site::name)
        .collect();
    for entry in entries {
        // A student may well hand in again a file that the site has named before.
        let sites = match entry.reading {
            Some(_) => &BTreeSet::new(),
            None => &sites,
        };
        class_checks::check_is_no_download(entry.upload, sites, class)?;
    }
    Ok(())
}

/// Whether `entries` are one student's work, in a folder with this `name`.
fn is_one_hand_in(name: &str, entries: &[Entry]) -> bool {
    if entries.iter().any(|it| it.reading.is_some()) {
        return false;
    }
    if is_a_crate(name) || sites::moodle(name).is_some() {
        return true;
    }
    let has_a_crate = entries.iter().any(|it| is_a_crate(&it.upload.name));
    let has_a_file = entries
        .iter()
        .any(|it| original_of(&it.upload.name).is_some());
    let is_part_of_the_project =
        |it: &Entry| matches!(&*it.upload.name, "target" | "tests") && has_a_crate;
    let may_be_another_student =
        |it: &Entry| it.upload.has_work && it.owner().is_some() && !is_part_of_the_project(it);
    (has_a_crate || has_a_file) && !entries.iter().any(may_be_another_student)
}

/// The name of the `archive` without its ending, which may have two parts as `.tar.gz` has.
fn without_the_ending(archive: &Path) -> &OsStr {
    let stem = Path::new(archive.file_stem().unwrap_or_default());
    match (stem.file_stem(), stem.extension()) {
        (Some(start), Some(ending)) if ending.eq_ignore_ascii_case("tar") => start,
        _ => stem.as_os_str(),
    }
}

/// The name that Moodle has given a folder among `entries`. One with files comes before one with a text.
fn moodle_folder_name(entries: &[Entry]) -> Option<OsString> {
    let folders = entries.iter().filter_map(|entry| {
        let reading = entry.reading.as_ref()?;
        let is_a_folder = matches!(reading.site, Site::Moodle { .. }) && reading.file.is_empty();
        is_a_folder.then_some((reading.is_a_text(), entry.upload.path.file_name()?))
    });
    folders.min().map(|(_, name)| name.to_owned())
}

/// A sentence about `entries`, if only the numbers in their names say that two archives are one student's.
fn about_several_archives(entries: &[Entry]) -> Option<String> {
    let of_canvas = |it: &&Entry| matches!(it.site(), Some(Site::Canvas { .. }));
    let names = entries.iter().filter(of_canvas).map(|it| &it.upload.name);
    let archives: Vec<_> = names.filter(|name| is_an_archive(name)).collect();
    (archives.len() > 1).then(|| {
        format!(
            "Taken for one student's: {}. If they are not, give each its student's name.",
            listed(archives)
        )
    })
}

/// What the instructor is told of an `upload` that is no student's.
fn about_a_stray(upload: &Upload) -> String {
    let what = if upload.path.is_dir() {
        "folder"
    } else {
        "file"
    };
    let name = printable(&upload.name);
    format!("Not marked: {name} is a {what}, and its name does not say whose it is.")
}
