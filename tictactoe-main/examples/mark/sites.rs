//! How Moodle, Blackboard and Canvas name what a student has uploaded.

use crate::names::{has_the_form, is_a_number};

/// The form of the time in a name of Blackboard's.
const TIME: &str = "0000-00-00-00-00-00";

/// What Canvas adds to the name of a file that came late.
const LATE: &str = "LATE";

/// Canvas counts its students and its files from 1, so in real use both numbers are at least this long.
const FEWEST_DIGITS: usize = 3;

/// No disk allows a name with more bytes than this, so no site makes one.
const LONGEST_NAME: usize = 1_000;

/// One way to read a name in a download.
#[derive(Clone)]
pub struct Reading<'a> {
    /// What the site calls the student. No two students share this.
    pub student: String,
    /// What the student called the file. It is empty if the name has no such part.
    pub file: &'a str,
    pub site: Site<'a>,
}

/// A course site, and what else its names say.
#[derive(Clone, Copy, PartialEq)]
pub enum Site<'a> {
    /// `kind` is `file` for an upload, or something else such as `onlinetext`.
    Moodle { kind: &'a str },
    /// `word` means "attempt" in some language. A later attempt has a `time` that sorts later.
    Blackboard { word: &'a str, time: &'a str },
    /// `id` stands for the student, and `number` for the file. A link or a text has no number.
    Canvas { id: &'a str, number: Option<u64> },
}

impl Site<'_> {
    /// What it is called.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moodle { .. } => "Moodle",
            Self::Blackboard { .. } => "Blackboard",
            Self::Canvas { .. } => "Canvas",
        }
    }
}

impl Reading<'_> {
    /// Whether the student has sent a link or a text here, and not a file.
    pub fn is_a_text(&self) -> bool {
        match self.site {
            Site::Moodle { kind } => kind != "file",
            Site::Blackboard { .. } => self.file.is_empty(),
            Site::Canvas { number, .. } => number.is_none(),
        }
    }

    /// The student's name without Canvas's number for them, which may be only a date.
    pub fn name_without_numbers(&self) -> String {
        if !matches!(self.site, Site::Canvas { .. }) {
            return self.student.clone();
        }
        let parts = self.student.split('_');
        parts.filter(|part| !is_a_number(part)).collect()
    }

    /// Whether the numbers are so short that a person may have typed them, as in `2026_10_12_ada.zip`.
    pub fn has_short_numbers(&self) -> bool {
        let Site::Canvas { id, number } = self.site else {
            return false;
        };
        let is_short = |digits: &str| digits.trim_start_matches('0').len() < FEWEST_DIGITS;
        is_short(id) || number.is_some_and(|it| is_short(&it.to_string()))
    }
}

/// Each way in which a site could have made `name`. Only a name of Canvas's can have several.
pub fn readings(name: &str) -> Vec<Reading<'_>> {
    if name.len() > LONGEST_NAME {
        return Vec::new();
    }
    let only_reading = moodle(name)
        .or_else(|| blackboard(name))
        .or_else(|| canvas_text(name));
    only_reading.map_or_else(|| canvas_file(name), |reading| vec![reading])
}

/// Reads `Ada Okoro_5101_assignsubmission_file`, perhaps with `_` and a file's name after it.
pub fn moodle(name: &str) -> Option<Reading<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    (!student.is_empty()).then(|| Reading {
        student: student.to_owned(),
        file,
        site: Site::Moodle { kind },
    })
}

/// Reads `Game_aokoro_attempt_2026-10-05-21-14-09`, with `_` and a file's name or `.txt` after it.
fn blackboard(name: &str) -> Option<Reading<'_>> {
    name.match_indices('_').find_map(|(index, _)| {
        let (student, word) = name[..index].rsplit_once('_')?;
        let (time, rest) = name[index + 1..].split_at_checked(TIME.len())?;
        let file = rest.strip_prefix('_').or((rest == ".txt").then_some(""))?;
        (has_the_form(time, TIME) && !student.is_empty()).then(|| Reading {
            student: student.to_owned(),
            file,
            site: Site::Blackboard { word, time },
        })
    })
}

/// Reads `okoroada_4101_link.html` or `okoroada_4101_text.html`.
fn canvas_text(name: &str) -> Option<Reading<'_>> {
    let (start, file) = name.rsplit_once('_')?;
    canvas(start, None, file).filter(|_| matches!(file, "link.html" | "text.html"))
}

/// Reads `okoroada_4101_88701_FILE`. The student's name and FILE can have numbers too.
fn canvas_file(name: &str) -> Vec<Reading<'_>> {
    let reading_with_the_file_after = |index: usize| {
        let (start, number) = name[..index].rsplit_once('_')?;
        let number = number.parse().ok().filter(|_| is_a_number(number))?;
        canvas(start, Some(number), &name[index + 1..])
    };
    let underscores = name.match_indices('_').map(|(index, _)| index);
    underscores
        .filter_map(reading_with_the_file_after)
        .collect()
}

/// The reading of a name of Canvas's, if its `start` is like `okoroada_4101` or `anon_a1B2c`.
fn canvas<'a>(start: &'a str, number: Option<u64>, file: &'a str) -> Option<Reading<'a>> {
    let parts: Vec<_> = start.split('_').filter(|&part| part != LATE).collect();
    let id = match parts[..] {
        ["anon", id] => id,
        [_, .., id] if is_a_number(id) => id,
        _ => return None,
    };
    Some(Reading {
        student: parts.join("_"),
        file,
        site: Site::Canvas { id, number },
    })
}
