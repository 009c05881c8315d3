//! The files in the results folder: the table, and a folder for each student.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cells::{as_a_folder, as_text, is_formula};
use crate::marked::Marked;
use crate::new_folder::about;
use crate::picture::PICTURE;
use crate::scheme::{FULL_MARK, TASKS};

/// The name of the table's file.
pub const TABLE: &str = "grades.csv";

/// Excel reads a table as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// The results of a class, as far as it has been marked.
pub struct Results {
    folder: PathBuf,
    table: csv::Writer<File>,
}

impl Results {
    /// Starts the table in `folder`.
    pub fn start(folder: &Path) -> io::Result<Self> {
        let path = folder.join(TABLE);
        let mut file = File::create_new(&path).map_err(about(&path))?;
        write!(file, "{BYTE_ORDER_MARK}").map_err(about(&path))?;
        let mut results = Self {
            folder: folder.to_owned(),
            table: csv::Writer::from_writer(file),
        };
        let tasks = TASKS.iter().map(|task| task.name.to_owned());
        let numbers = tasks.chain(["total".to_owned()]).collect();
        results.add_row("student".as_ref(), numbers, "part3", "note")?;
        Ok(results)
    }

    /// Writes the files of the student with this `name`, and then their row. Says whether it has a note.
    pub fn add(&mut self, name: &OsStr, marked: &Marked) -> io::Result<bool> {
        let own_folder = self.make_folder(name)?;
        let write = |file: &str, bytes: &[u8]| {
            let path = self.folder.join(&own_folder).join(file);
            fs::write(&path, bytes).map_err(about(&path))
        };
        write("feedback.txt", marked.feedback().as_bytes())?;
        // Gradescope's format has no way to leave a mark blank.
        if marked.total().is_some() {
            write("results.json", for_gradescope(marked).as_bytes())?;
        }

        let shown_folder = own_folder.to_string_lossy();
        let mut picture = String::new();
        if let Ok(drawn) = &marked.picture {
            write(PICTURE, &drawn.png)?;
            // An apostrophe would make this another path, but `./` does not.
            let start = if is_formula(&shown_folder) { "./" } else { "" };
            picture = format!("{start}{shown_folder}/{PICTURE}");
        }
        let mut note = marked.note();
        if own_folder != name {
            note = format!("{note} The feedback is in the folder {shown_folder}.");
        }

        let scores = marked.grades.iter().map(|grade| grade.score);
        let numbers = scores.chain([marked.total()]);
        let numbers = numbers.map(|it| it.map(|number| number.to_string()).unwrap_or_default());
        self.add_row(name, numbers.collect(), &picture, note.trim_start())?;
        Ok(!note.is_empty())
    }

    /// Adds a row, and hands it to the system at once so that it outlasts this program.
    fn add_row(
        &mut self,
        name: &OsStr,
        numbers: Vec<String>,
        picture: &str,
        note: &str,
    ) -> io::Result<()> {
        let mut row = vec![as_text(&name.to_string_lossy())];
        row.extend(numbers);
        row.extend([as_text(picture), as_text(note)]);
        let written = self.table.write_record(row).map_err(io::Error::from);
        written
            .and_then(|()| self.table.flush())
            .map_err(about(&self.folder.join(TABLE)))
    }

    /// Makes a folder with this `name`, or with a longer one if that is taken, and returns its name.
    ///
    /// A student can be called `grades.csv`, and on some disks `Ann` and `ann` are one name.
    fn make_folder(&self, name: &OsStr) -> io::Result<OsString> {
        let mut name = name
            .to_str()
            .map_or(name.to_owned(), |it| as_a_folder(it).into());
        loop {
            let path = self.folder.join(&name);
            match fs::create_dir(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => name.push("_"),
                made => return made.map(|()| name).map_err(about(&path)),
            }
        }
    }
}

/// The text of `results.json`.
fn for_gradescope(marked: &Marked) -> String {
    let tests = marked.grades.iter().map(|grade| {
        json!({
            "name": grade.task.name,
            "score": grade.score,
            "max_score": FULL_MARK,
            "output": grade.words,
        })
    });
    let results = json!({
        "score": marked.total(),
        "output": marked.summary(),
        // What a student's code has printed must not be shown as HTML.
        "output_format": "text",
        "test_output_format": "text",
        "tests": tests.collect::<Vec<_>>(),
    });
    format!("{results:#}\n")
}
