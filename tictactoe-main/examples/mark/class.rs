//! Who is in a class.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use crate::new_folder::about;

/// What systems and tools leave in a folder by themselves, in small letters.
const LITTER: [&str; 5] = [".ds_store", "__macosx", ".git", "thumbs.db", "desktop.ini"];

/// What the folder of a class holds.
pub struct Class {
    /// The name of each student's folder, in order.
    pub students: Vec<OsString>,
    /// A sentence about each thing that is not a student's folder.
    pub strays: Vec<String>,
}

impl Class {
    /// Lists what is in `folder`. There must be at least one student.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut students = Vec::new();
        let mut strays = Vec::new();
        for entry in folder.read_dir().map_err(about(folder))? {
            let entry = entry.map_err(about(folder))?;
            let name = entry.file_name();
            if is_litter(&name) {
                continue;
            }
            let kind = entry.file_type().map_err(about(&entry.path()))?;
            if kind.is_dir() {
                students.push(name);
            } else {
                let what = if kind.is_symlink() { "link" } else { "file" };
                let name = printable(&name);
                strays.push(format!(
                    "Not marked: {name} is a {what}, and not a student's folder."
                ));
            }
        }
        students.sort_by_key(|name| (name.to_string_lossy().to_lowercase(), name.clone()));
        strays.sort();
        if students.is_empty() {
            let first = format!("{} has no folder for any student.", folder.display());
            return Err(io::Error::other([vec![first], strays].concat().join("\n")));
        }
        Ok(Self { students, strays })
    }
}

/// Whether no person put the file or folder with this `name` where it is.
pub fn is_litter(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    // A Mac adds a `._` file beside each file that it copies to another kind of disk.
    LITTER.contains(&name.as_str()) || name.starts_with("._")
}

/// `name` with each control character spelt out, so that it cannot give orders to a terminal.
pub fn printable(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for character in name.as_ref().to_string_lossy().chars() {
        if character.is_control() {
            text.extend(character.escape_default());
        } else {
            text.push(character);
        }
    }
    text
}
