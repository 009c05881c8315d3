//! A class of sample hand-ins, and what `mark` makes of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::samples::{self, Changes, DISPLAY, FILES, PART1, PART2, PROMPT, RULES, Report};
use crate::samples::{changed, files_in, model, name_of};

/// The marks of a right hand-in, of one that has only a right Part 1, and of one that is not known.
pub const ALL_RIGHT: &str = "10 10 10 10 10 10 10 10 10 10";
pub const ONLY_PART1: &str = "10 10 10 10 10 0 0 0 0 0";
pub const ALL_BLANK: &str = "- - - - - - - - - -";

/// The marks of a hand-in whose only file is a Part 1 that is not known.
pub const PART1_BLANK: &str = "- - - - - 0 0 0 0 0";

/// A folder of hand-ins, with room beside it for the results and for `mark`'s own scratch.
pub struct Class(TempDir);

/// One row of `grades.csv`.
#[derive(Debug)]
pub struct Row {
    pub student: String,
    /// The ten marks with spaces between them, and `-` for a blank one.
    pub marks: String,
    pub total: Option<usize>,
    pub part3: String,
    pub note: String,
}

impl Row {
    /// Fails unless it has these `marks`, and a note with these `words`.
    #[track_caller]
    pub fn has(&self, marks: &str, words: &str) -> &Self {
        assert!(self.marks == marks && self.note.contains(words), "{self:?}");
        assert_eq!(self.total.is_none(), marks.contains('-'), "{self:?}");
        self
    }
}

/// The ten marks in a row that has these `cells`.
fn marks_in(cells: &csv::StringRecord) -> String {
    let marks = cells.iter().skip(1).take(10);
    let marks: Vec<_> = marks
        .map(|it| if it.is_empty() { "-" } else { it })
        .collect();
    marks.join(" ")
}

impl Class {
    /// A class with nobody in it.
    pub fn new() -> Self {
        let class = Self(samples::scratch());
        for folder in ["class", "tmp"] {
            fs::create_dir(class.path(folder)).unwrap();
        }
        class
    }

    /// The place with this `path` from the folder that holds `class` and `results`.
    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Puts a file at this `path` among the hand-ins.
    pub fn add(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        samples::write(&self.path("class").join(path), bytes);
        self
    }

    /// Gives `student` all six files side by side, each with what `text_of` gives for it.
    pub fn add_all(&self, student: &str, text_of: impl Fn(&str) -> String) -> &Self {
        for file in FILES {
            self.add(&format!("{student}/{}", name_of(file)), text_of(file));
        }
        self
    }

    /// The command that marks it.
    pub fn command(&self) -> Command {
        let mut mark = samples::example("mark", "mark/main.rs");
        mark.args([self.path("class"), self.path("results")]);
        mark.env("TMPDIR", self.path("tmp"));
        mark
    }

    /// Marks it, which must give every mark.
    pub fn mark(&self) -> Report {
        self.mark_with_status(0)
    }

    /// Marks it, which must end with this `status` and leave no scratch behind.
    pub fn mark_with_status(&self, status: i32) -> Report {
        let report = Report::of(&mut self.command());
        report.ends(status, "The marks are in");
        assert_eq!(files_in(&self.path("tmp")), [] as [PathBuf; 0]);
        report
    }

    /// The first cell of each row, with `|` between them.
    pub fn students(&self) -> String {
        let names: Vec<_> = self.rows().into_iter().map(|row| row.student).collect();
        names.join("|")
    }

    /// The rows of `grades.csv`.
    pub fn rows(&self) -> Vec<Row> {
        let mut table = csv::Reader::from_path(self.path("results/grades.csv")).unwrap();
        let rows = table.records().map(Result::unwrap);
        rows.map(|cells| Row {
            student: cells[0].to_owned(),
            marks: marks_in(&cells),
            total: (!cells[11].is_empty()).then(|| cells[11].parse().unwrap()),
            part3: cells[12].to_owned(),
            note: cells[13].to_owned(),
        })
        .collect()
    }

    /// The row of `student`.
    pub fn row(&self, student: &str) -> Row {
        let mut rows = self.rows().into_iter();
        rows.find(|row| row.student == student).unwrap()
    }

    /// What `student` gets to read. It must name no folder of this machine's.
    pub fn feedback(&self, student: &str) -> String {
        let path = self.path("results").join(student).join("feedback.txt");
        let text = fs::read_to_string(path).unwrap();
        // Run these tests with `--nocapture` to read what a student would.
        println!("{text}");
        let project = samples::in_project("").canonicalize().unwrap();
        assert!(!text.contains(project.to_str().unwrap()) && !text.contains("'s work"));
        assert!(!text.contains("'s·work"));
        for advice in ["`mark`", "its feedback", "the class", "cargo clean"] {
            assert!(!text.contains(advice), "{advice} is for the instructor");
        }
        text
    }
}

/// What `mark` made of one sample answer.
pub struct Marked {
    /// The marks of the part that was handed in: five for Part 1, four for the library or one for Part 2.
    pub marks: String,
    note: String,
    pub feedback: String,
}

impl Marked {
    /// Whether every mark is 10.
    pub fn is_full(&self) -> bool {
        self.marks.split(' ').all(|mark| mark == "10")
    }

    /// Fails unless it has these `marks`, and a note with these `words`.
    #[track_caller]
    pub fn has(&self, marks: &str, words: &str) {
        assert_eq!(self.marks, marks);
        assert!(self.note.contains(words), "{}", self.note);
    }
}

/// Marks the model answer with `changes` to `file`.
pub fn mark_sample(file: &str, changes: Changes) -> Marked {
    let mut marked = mark_samples(&[("sample", file, changes)]);
    marked.remove("sample").unwrap()
}

/// Marks each of `samples`, which has a name, a file and changes to the model's copy of that.
///
/// To save time they are marked as one class, and only the part with that file is handed in.
pub fn mark_samples(samples: &[(&'static str, &str, Changes)]) -> BTreeMap<&'static str, Marked> {
    let part_with = |file| -> (&[_], _) {
        match file {
            PART1 => (&[PART1], 0..5),
            PART2 => (&[PART2], 9..10),
            _ => (&[DISPLAY, PROMPT, RULES], 5..9),
        }
    };
    let class = Class::new();
    for &(name, file, changes) in samples {
        for file in part_with(file).0 {
            class.add(&format!("{name}/{file}"), model(file));
        }
        class.add(&format!("{name}/{file}"), changed(file, changes));
    }
    class.mark();

    let marked = |&(name, file, _)| {
        let row = class.row(name);
        let marks: Vec<_> = row.marks.split(' ').collect();
        let marked = Marked {
            marks: marks[part_with(file).1].join(" "),
            note: row.note,
            feedback: class.feedback(name),
        };
        (name, marked)
    };
    samples.iter().map(marked).collect()
}
