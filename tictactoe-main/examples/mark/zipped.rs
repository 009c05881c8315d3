//! Reading a zip in place. Nothing is unpacked, and no size that it claims is believed.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use zip::ZipArchive;

use crate::marking::limits::MEGABYTE;
use crate::marking::paths::with_slashes;

/// The most bytes that are read from one zip. A list of 100,000 files needs about a third of it.
const MOST_READ: usize = 50 * MEGABYTE;

/// A zip that is open.
pub struct Zip {
    archive: ZipArchive<Limited>,
    /// The path of each file or folder, with `/` between its parts.
    pub paths: Vec<String>,
    /// Each path that comes more than once. Only the last file with such a path can be read.
    repeated: BTreeSet<String>,
}

impl Zip {
    /// Reads the list of what is in the zip `file`.
    pub fn open(file: &Path) -> io::Result<Self> {
        let archive = ZipArchive::new(Limited::open(file)?)?;
        // If a zip has lost its end, the `zip` crate finds any zip or Word file that is inside it.
        if archive.offset() > 0 {
            return Err(io::Error::other("it is damaged, or cut short"));
        }
        let paths = archive.file_names().map(usual_form_of).collect();
        let repeated = repeated_paths(file, archive.central_directory_start())?;
        Ok(Self {
            archive,
            paths,
            repeated,
        })
    }

    /// The contents of the file at this `index` among the paths, or `None` if it is a link.
    pub fn file(&mut self, index: usize) -> io::Result<Option<impl Read>> {
        if self.repeated.contains(&self.paths[index]) {
            return Err(io::Error::other("it has two files with the same name"));
        }
        if self.archive.by_index_raw(index)?.encrypted() {
            return Err(io::Error::other("it is locked with a password"));
        }
        let file = self.archive.by_index(index)?;
        Ok((!file.is_symlink()).then_some(file))
    }
}

/// `path` as most zips have it. PowerShell may write `\`, and other tools start with `./`.
fn usual_form_of(path: &str) -> String {
    with_slashes(path).trim_start_matches("./").to_owned()
}

/// The paths that come twice in the list at byte `start` of `file`. The `zip` crate hides these.
fn repeated_paths(file: &Path, start: u64) -> io::Result<BTreeSet<String>> {
    /// Each item has a header that starts like this, and then a path, extra data and a comment.
    const HEADER_START: &[u8] = b"PK\x01\x02";
    /// Where the header gives the lengths of those three.
    const LENGTHS_AT: [usize; 3] = [28, 30, 32];

    let mut list = Limited::open(file)?;
    list.seek(SeekFrom::Start(start))?;
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    let mut header = [0; 46];
    while list.read_exact(&mut header).is_ok() && header.starts_with(HEADER_START) {
        let length_at = |at: usize| usize::from(u16::from_le_bytes([header[at], header[at + 1]]));
        let lengths = LENGTHS_AT.map(length_at);
        let mut item = vec![0; lengths.iter().sum()];
        list.read_exact(&mut item)?;
        let path = String::from_utf8_lossy(&item[..lengths[0]]).into_owned();
        if let Some(path) = seen.replace(path) {
            repeated.insert(usual_form_of(&path));
        }
    }
    Ok(repeated)
}

/// A file that fails once [`MOST_READ`] bytes have been read from it.
struct Limited {
    file: BufReader<File>,
    read: usize,
}

impl Limited {
    /// Opens the file at `path`.
    fn open(path: &Path) -> io::Result<Self> {
        let file = BufReader::new(File::open(path)?);
        Ok(Self { file, read: 0 })
    }
}

impl Read for Limited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read > MOST_READ {
            return Err(io::Error::other("it is damaged, or has too many files"));
        }
        let length = self.file.read(buffer)?;
        self.read += length;
        Ok(length)
    }
}

impl Seek for Limited {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }

    /// Without this, asking where we are would throw away what has been read ahead.
    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
