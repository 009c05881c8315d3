//! Finding the six files in a student's folder, however they were packed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::class::{is_litter, printable};
use crate::marking::folders::name_of;
use crate::marking::limits::{LARGEST_SOURCE, MEGABYTE};
use crate::scheme::FILES;

/// The most files and folders that are looked through. A whole starter has about 200.
const MOST_ENTRIES: usize = 100_000;

/// The most paths of one kind that a note lists.
const MOST_LISTED: usize = 5;

/// How the name of an archive ends.
const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

/// What one student has handed in.
pub struct HandIn {
    /// For each of the six paths, the file, or a sentence that says why none is marked.
    files: BTreeMap<&'static str, Result<Chosen, String>>,
    /// What the instructor should know of the rest of the folder.
    pub notes: Vec<String>,
}

/// The copy of a file that is marked.
pub struct Chosen {
    pub bytes: Vec<u8>,
    /// A sentence about a different copy, if the handout's path has won over one.
    pub rival: Option<String>,
}

impl HandIn {
    /// Looks through `folder`. Whatever cannot be read there becomes a note.
    pub fn read(folder: &Path) -> Self {
        let contents = Contents::of(folder);
        let choose = |file| match &contents.refusal {
            Some(why) => (file, Err(why.clone())),
            None => (file, contents.choose(file)),
        };
        let files = BTreeMap::from(FILES.map(choose));

        let mut notes = Vec::new();
        notes.extend(listed("Not opened, as an archive:", &contents.archives));
        notes.extend(listed("Could not be read:", &contents.unreadable));
        if files.values().any(Result::is_err) {
            notes.extend(listed("Not followed, as a link:", &contents.links));
        }
        Self { files, notes }
    }

    /// The student's copy of `file`, or why there is none.
    pub fn get(&self, file: &str) -> Result<&Chosen, &String> {
        self.files[file].as_ref()
    }
}

/// What is in a student's folder. Each path starts from there.
#[derive(Default)]
struct Contents {
    folder: PathBuf,
    /// The files that have one of the six names.
    copies: Vec<PathBuf>,
    archives: Vec<PathBuf>,
    /// The links that lead out of the folder, or nowhere.
    links: Vec<PathBuf>,
    unreadable: Vec<PathBuf>,
    /// Why nothing at all is marked.
    refusal: Option<String>,
}

impl Contents {
    /// Lists what is in `folder`, apart from litter and what Cargo has built.
    fn of(folder: &Path) -> Self {
        let mut contents = Self {
            folder: folder.canonicalize().unwrap_or(folder.to_owned()),
            ..Self::default()
        };
        let is_wanted = |it: &DirEntry| !is_litter(it.file_name()) && it.file_name() != "target";
        let walk = WalkDir::new(&contents.folder).min_depth(1);
        let walk = walk.sort_by_file_name().into_iter().filter_entry(is_wanted);
        let entries: Vec<_> = walk.take(MOST_ENTRIES + 1).collect();
        if entries.is_empty() {
            contents.refusal = Some("The folder is empty.".to_owned());
        } else if entries.len() > MOST_ENTRIES {
            let why = format!("The folder has over {MOST_ENTRIES} files, and is not marked.");
            contents.refusal = Some(why);
        }
        for entry in entries {
            match entry {
                Ok(entry) => contents.add(&entry),
                Err(error) => {
                    let path = contents.shorten(error.path().unwrap_or(folder));
                    contents.unreadable.push(path);
                }
            }
        }
        contents
    }

    /// Puts `entry` on the list that it belongs to, if any.
    fn add(&mut self, entry: &DirEntry) {
        let path = self.shorten(entry.path());
        let stays_inside = || {
            let real = entry.path().canonicalize();
            real.is_ok_and(|real| real.starts_with(&self.folder))
        };
        let ending = path.extension().unwrap_or_default();
        if entry.path_is_symlink() && !stays_inside() {
            self.links.push(path);
        } else if !entry.path().is_file() {
            // Reading a pipe or a device could take for ever, and a folder is walked anyway.
        } else if FILES.iter().any(|file| is_called(&path, file)) {
            self.copies.push(path);
        } else if ARCHIVES.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
            self.archives.push(path);
        }
    }

    /// `path` as seen from the student's folder.
    fn shorten(&self, path: &Path) -> PathBuf {
        let short = path.strip_prefix(&self.folder).unwrap_or(Path::new("."));
        short.to_owned()
    }

    /// Picks the copy of `file` to mark, or says why none can be.
    fn choose(&self, file: &str) -> Result<Chosen, String> {
        let name = name_of(file);
        let mut copies: Vec<_> = self.copies.iter().collect();
        copies.retain(|path| is_called(path, file));
        copies.sort_by_key(|path| Place::of(path, file));
        let (best, others) = copies.split_first().ok_or(format!("{name} is missing."))?;
        let bytes = self.read(best)?;

        let is_different =
            |other: &&&PathBuf| !self.read(other).is_ok_and(|it| is_same_text(&it, &bytes));
        let Some(other) = others.iter().find(is_different) else {
            return Ok(Chosen { bytes, rival: None });
        };
        let is_a_tie = Place::of(best, file) == Place::of(other, file);
        let [best, other] = [best, other].map(printable);
        if is_a_tie {
            return Err(format!(
                "{name} is not marked, since {best} and {other} differ."
            ));
        }
        let rival = Some(format!("{best} was marked, and not {other}."));
        Ok(Chosen { bytes, rival })
    }

    /// The bytes of the file at `path`, or a sentence that says why it is not marked.
    fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let name = printable(path);
        let unreadable = |error: io::Error| format!("{name} cannot be read: {error}.");
        let file = File::open(self.folder.join(path)).map_err(unreadable)?;
        let mut bytes = Vec::new();
        let mut start = file.take(LARGEST_SOURCE as u64 + 1);
        start.read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() > LARGEST_SOURCE {
            let most = LARGEST_SOURCE / MEGABYTE;
            return Err(format!("{name} is over {most} MB, and is not marked."));
        }
        Ok(bytes)
    }
}

/// Where a copy of a file is. An earlier kind of place wins over a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// At the handout's path.
    Own,
    /// At the handout's path inside some other folder, as when a whole project was zipped.
    OwnButDeeper,
    Other,
}

impl Place {
    /// Where the copy at `path` is, if the handout's path is `file`.
    fn of(path: &Path, file: &str) -> Self {
        let path = PathBuf::from(path.as_os_str().to_ascii_lowercase());
        if path == Path::new(file) {
            Self::Own
        } else if path.ends_with(file) {
            Self::OwnButDeeper
        } else {
            Self::Other
        }
    }
}

/// Whether `path` ends with the same name as `file`, in any letter case.
fn is_called(path: &Path, file: &str) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.eq_ignore_ascii_case(name_of(file))
}

/// Whether two files differ in nothing but their line ends and a byte-order mark.
fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let [one, other] = [one, other].map(String::from_utf8_lossy);
    let [one, other] = [&one, &other].map(|text| text.trim_start_matches('\u{FEFF}'));
    one.lines().eq(other.lines())
}

/// A sentence with this `heading` that lists the first few `paths`, if there are any.
fn listed(heading: &str, paths: &[PathBuf]) -> Option<String> {
    let names: Vec<_> = paths.iter().take(MOST_LISTED).map(printable).collect();
    let more = if paths.len() > MOST_LISTED {
        " and more"
    } else {
        ""
    };
    (!names.is_empty()).then(|| format!("{heading} {}{more}.", names.join(", ")))
}
