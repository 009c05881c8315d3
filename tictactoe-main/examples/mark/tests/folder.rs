//! Writing a class's folder from a list of paths, and saying in short what `mark` finds in it.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::blanks;
use crate::class::Class;
use crate::hand_in::HandIn;
use crate::marking::folders::{self, Source, name_of};
use crate::names::is_a_zip;
use crate::notes::{Note, without_repeats};
use crate::scheme::FILES;
use crate::unread::Earns;

/// The files that a `line` stands for. It is a path, and then perhaps ` = ` and the file's text.
///
/// - The text is `a` if none is given. `blank` is the starter's blank, and `ours` the supplied file.
/// - A path that ends in `SIX` is the six files side by side, and `PROJECT` the six at their paths.
fn files_of(line: &str) -> Vec<Source> {
    let (path, text) = line.split_once(" = ").unwrap_or((line, "a"));
    let paths = match (path.strip_suffix("SIX"), path.strip_suffix("PROJECT")) {
        (Some(start), _) => FILES.map(|it| start.to_owned() + name_of(it)).to_vec(),
        (_, Some(start)) => FILES.map(|it| start.to_owned() + it).to_vec(),
        _ => vec![path.to_owned()],
    };
    let with_its_text = |path: String| {
        let mut blanks = blanks::ALL.iter();
        let blank = blanks.find(|(file, _)| path.ends_with(name_of(file)));
        let bytes = match text.split_once(' ') {
            Some(("ours", file)) => folders::read_sources(file).unwrap().remove(0).1,
            _ if text == "blank" => blank.unwrap().1.into(),
            _ => text.into(),
        };
        (path, bytes)
    };
    paths.into_iter().map(with_its_text).collect()
}

/// A zip that has these `files`, stored with this `method`.
pub fn zip_of(files: &[Source], method: CompressionMethod) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(path, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `files`, with those whose paths go through a zip put into that zip.
fn zipped(files: Vec<Source>) -> Vec<Source> {
    let mut zips = BTreeMap::<_, Vec<_>>::new();
    let mut loose = Vec::new();
    for (path, bytes) in files {
        let mut slashes = path.match_indices('/').map(|(index, _)| index);
        match slashes.find(|&index| is_a_zip(&path[..index])) {
            Some(end) => {
                let inside = zips.entry(path[..end].to_owned()).or_default();
                inside.push((path[end + 1..].to_owned(), bytes));
            }
            None => loose.push((path, bytes)),
        }
    }
    for (path, inside) in zips {
        loose.push((path, zip_of(&inside, CompressionMethod::Deflated)));
    }
    loose
}

/// A scratch folder, with a folder called `class` in it that has the files of these `lines`.
pub fn write(lines: &[impl AsRef<str>]) -> TempDir {
    let files = lines.iter().flat_map(|line| files_of(line.as_ref()));
    write_files(&zipped(files.collect()))
}

/// The same, with these `files` as they are.
pub fn write_files(files: &[Source]) -> TempDir {
    let scratch = tempfile::tempdir().unwrap();
    folders::write_sources(files, &scratch.path().join("class")).unwrap();
    scratch
}

/// What has been found for one student.
#[derive(Debug)]
pub struct Row {
    pub student: String,
    /// What would be marked as each of the six files, with spaces between them.
    ///
    /// That is its text, or `0` if it is missing or blank, or `-` if its marks would be blank. A
    /// text has `?` after it if any mark that it lost would be blank.
    pub files: String,
    /// All that the instructor could be told.
    pub words: String,
}

/// The rows of the class in `scratch`, or the words with which it is refused.
pub fn read(scratch: &TempDir) -> Result<Vec<Row>, String> {
    read_folder(&scratch.path().join("class"))
}

/// The same, for any `folder`.
pub fn read_folder(folder: &Path) -> Result<Vec<Row>, String> {
    let class = Class::read(folder).map_err(|error| error.to_string().replace('\\', "/"))?;
    let rows = class.students.iter().map(|student| {
        let hand_in = HandIn::read(student);
        let mut notes = hand_in.first_notes.clone();
        for file in FILES {
            notes.extend(hand_in.get(file).err().map(|it| Note::Fact(it.to_owned())));
            notes.extend(hand_in.doubts_about(file, Earns::Something));
        }
        notes.extend(hand_in.extras.clone());
        let notes = without_repeats(notes);
        let words: Vec<_> = notes.iter().map(Note::text).collect();
        Row {
            student: student.name.to_string_lossy().into_owned(),
            files: FILES.map(|file| in_short(file, &hand_in)).join(" "),
            words: words.join(" "),
        }
    });
    Ok(rows.collect())
}

/// What would be marked as `file` in `hand_in`, as [`Row::files`] has it.
fn in_short(file: &str, hand_in: &HandIn) -> String {
    let is_in_doubt = !hand_in.doubts_about(file, Earns::Something).is_empty();
    match hand_in.get(file) {
        Err(_) if is_in_doubt => "-".to_owned(),
        Ok(bytes) if !crate::supplied::is_blank(file, bytes) => {
            let doubt = if is_in_doubt { "?" } else { "" };
            format!("{}{doubt}", String::from_utf8_lossy(bytes).trim())
        }
        _ => "0".to_owned(),
    }
}
