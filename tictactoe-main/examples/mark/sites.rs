//! How Moodle, Blackboard and Canvas name what a student has uploaded.

use crate::names::is_a_number;

/// The form of the time in a name of Blackboard's. A 0 stands for any digit.
const TIME: &str = "0000-00-00-00-00-00";

/// What Canvas adds to the name of a file that came late.
const LATE: &str = "LATE";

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
    /// A later attempt has a `time` that sorts later.
    Blackboard { time: &'a str },
    /// `id` stands for the student, and `number` for the file.
    Canvas { id: &'a str, number: u64 },
}

/// Each way in which a site could have made `name`. Only a name of Canvas's can have several.
pub fn readings(name: &str) -> Vec<Reading<'_>> {
    match moodle(name).or_else(|| blackboard(name)) {
        Some(reading) => vec![reading],
        None => canvas(name),
    }
}

/// Reads `Ada Okoro_5101_assignsubmission_file`, perhaps with `_` and a file's name after it.
fn moodle(name: &str) -> Option<Reading<'_>> {
    let (student, rest) = name.split_once("_assignsubmission_")?;
    let (_, number) = student.rsplit_once('_')?;
    let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    is_a_number(number).then(|| Reading {
        student: student.to_owned(),
        file,
        site: Site::Moodle { kind },
    })
}

/// Reads `Game_aokoro_attempt_2026-10-05-21-14-09`, with `_` and a file's name or `.txt` after it.
fn blackboard(name: &str) -> Option<Reading<'_>> {
    let fits = |(seen, form): (char, char)| seen == form || (form == '0' && seen.is_ascii_digit());
    // The assignment's own title may have this word too.
    name.match_indices("_attempt_").find_map(|(index, word)| {
        let (time, rest) = name[index + word.len()..].split_at_checked(TIME.len())?;
        let file = rest.strip_prefix('_').or((rest == ".txt").then_some(""))?;
        time.chars().zip(TIME.chars()).all(fits).then(|| Reading {
            student: name[..index].to_owned(),
            file,
            site: Site::Blackboard { time },
        })
    })
}

/// Reads `okoroada_4101_88701_FILE` or `anon_a1B2c_88701_FILE`. The name and FILE can have numbers too.
fn canvas(name: &str) -> Vec<Reading<'_>> {
    let reading_with_the_file_after = |index: usize| {
        let (start, number) = name[..index].rsplit_once('_')?;
        let parts: Vec<_> = start.split('_').filter(|&part| part != LATE).collect();
        let id = match parts[..] {
            ["anon", id] => id,
            [_, .., id] if is_a_number(id) => id,
            _ => return None,
        };
        let number = number.parse().ok().filter(|_| is_a_number(number))?;
        Some(Reading {
            student: parts.join("_"),
            file: &name[index + 1..],
            site: Site::Canvas { id, number },
        })
    };
    let underscores = name.match_indices('_').map(|(index, _)| index);
    underscores
        .filter_map(reading_with_the_file_after)
        .collect()
}
