//! Random classes in each layout, with the slips that students and instructors make.

use std::env;

use fastrand::Rng;

use super::folder::{Row, read, write};
use crate::marking::folders::name_of;
use crate::scheme::FILES;

/// What stands before the name of each student's uploads, in each layout.
///
/// `NAME` is their name, `ID` a number of theirs, `FILE` a new number each time, and `DAY` a day.
const LAYOUTS: [&str; 10] = [
    "NAME/",
    "NAME.zip/",
    "2026_10_DAY_NAME.zip/",
    "NAME_ID_FILE_",
    "NAME_2_LATE_ID_FILE_",
    "anon_NAME_FILE_",
    "NAME Okoro_ID_assignsubmission_file/",
    "NAME Okoro_ID_assignsubmission_file_",
    "Game_NAME_attempt_2026-10-DAY-21-14-09_",
    "Game_NAME_poging_2026-10-DAY-21-14-09_",
];

/// No name is part of another, or of a layout. Each student's files have their name for a text.
const NAMES: [&str; 4] = ["ada", "ben", "cyra", "dov"];

/// What one student has done.
struct Student {
    name: &'static str,
    /// Whether they have answered each of the six files.
    has_answered: [bool; 6],
    /// Whether they have handed those in just as the handout says.
    is_tidy: bool,
    /// Each file, as a line for [`write`].
    uploads: Vec<String>,
}

impl Student {
    /// A student with this `name`, who may leave out any file but Part 1, and may make a slip.
    fn random(name: &'static str, rng: &mut Rng) -> Self {
        let has_answered = FILES.map(|file| file == FILES[0] || rng.u8(..5) > 0);
        let answered = FILES.into_iter().zip(has_answered).filter(|it| it.1);
        let start = rng.choice(["", "game.zip/", "game.zip/PATH"]).unwrap();
        let path_of = |(file, _)| match start.strip_suffix("PATH") {
            Some(start) => format!("{start}{file} = {name}"),
            None => format!("{start}{} = {name}", name_of(file)),
        };
        let mut uploads: Vec<_> = answered.map(path_of).collect();

        let mut is_tidy = false;
        match rng.u8(..12) {
            0 => uploads[0] = format!("main.rs = {name}"),
            1 => uploads[0] = format!("part_1.rs = {name}"),
            2 => uploads = vec!["game.tar.gz".to_owned()],
            3 => uploads = vec!["game.zip = damaged".to_owned()],
            4 => uploads.push(format!("part1-1.rs = {name}2")),
            5 => uploads.push("scratch.rs".to_owned()),
            6 => uploads.push("v2.zip = damaged".to_owned()),
            7 => uploads[0] = format!("mine.txt = fn {name}() {{}}"),
            _ => is_tidy = true,
        }
        Self {
            name,
            has_answered,
            is_tidy,
            uploads,
        }
    }

    /// The lines for their files in this `layout`, as the student with this `index` in the class.
    fn lines(&self, layout: &str, index: usize) -> Vec<String> {
        let start = layout
            .replace("NAME", self.name)
            .replace("ID", &(4101 + index).to_string())
            .replace("DAY", &(12 + index / 2).to_string());
        let line = |upload: &String| {
            // All that is in one zip must have the same number.
            let own_name = upload.split(['/', ' ']).next().unwrap();
            let place = self.uploads.iter().position(|it| it.starts_with(own_name));
            let number = 88_700 + 10 * index + place.unwrap();
            start.replace("FILE", &number.to_string()) + upload
        };
        self.uploads.iter().map(line).collect()
    }

    /// Fails unless just one of `rows` is theirs, and gives 0 only for what they have not done.
    fn check(&self, rows: &[Row], layout: &str) {
        let theirs: Vec<_> = rows
            .iter()
            .filter(|it| it.student.contains(self.name))
            .collect();
        let [row] = theirs[..] else {
            panic!("{} has not one row in {rows:#?}", self.name)
        };
        // A zip inside a zip is not opened, so even tidy work can be blank there.
        let is_all_read = self.is_tidy && !layout.contains(".zip");
        for (found, has_answered) in row.files.split(' ').zip(self.has_answered) {
            let expected = if has_answered { self.name } else { "0" };
            let is_blank = found == "-" || found.starts_with(self.name) && found.ends_with('?');
            assert!(found == expected || is_blank && !is_all_read, "{row:?}");
        }
    }
}

#[test]
fn each_student_has_one_row_and_loses_nothing_that_they_did_or_the_class_is_refused() {
    let classes = if env::var_os("EVERY_CASE").is_some() {
        5_000
    } else {
        60
    };
    let mut marked = 0;
    for (seed, layout) in (0..classes).zip(LAYOUTS.iter().cycle()) {
        let mut rng = Rng::with_seed(seed);
        let names = &NAMES[..rng.usize(2..=NAMES.len())];
        let students: Vec<_> = names
            .iter()
            .map(|it| Student::random(it, &mut rng))
            .collect();
        let numbered = students.iter().enumerate();
        let mut lines: Vec<_> = numbered
            .flat_map(|(index, it)| it.lines(layout, index))
            .collect();

        let mut is_tidy = students.iter().all(|it| it.is_tidy);
        let inside = |place| lines.iter().map(move |line| format!("{place}/{line}"));
        let is_a_download = !layout.starts_with("2026") && layout.contains('_');
        let slip = match rng.u8(..10) {
            0 => vec![".vscode/settings.json".to_owned(), "roster.csv".to_owned()],
            1 => vec!["part1.rs".to_owned()],
            2 if is_a_download => inside("submissions.zip").collect(),
            3 if is_a_download => inside("submissions").collect(),
            _ => Vec::new(),
        };
        is_tidy &= slip.is_empty() || slip[0].starts_with('.');
        lines.extend(slip);

        println!("{seed}: {lines:#?}");
        match read(&write(&lines)) {
            Ok(rows) => {
                assert_eq!(rows.len(), students.len(), "{rows:#?}");
                for student in &students {
                    student.check(&rows, layout);
                }
                marked += 1;
            }
            Err(refusal) => assert!(!is_tidy && refusal.contains("nobody was"), "{refusal}"),
        }
    }
    assert!(marked > classes / 2);
}
