//! Reading the names in a download together, since one name alone may not say whose file it is.

use std::collections::{BTreeMap, BTreeSet};

use crate::names::{is_a_zip, is_an_archive, original_of};
use crate::sites::{self, Reading, Site};

/// Canvas's numbers have at least this many digits, on all but a new site.
const FEWEST_DIGITS: usize = 3;

/// The name of something in a download.
pub struct Name<'a> {
    pub text: &'a str,
    pub is_a_folder: bool,
}

/// How to read each of `names`, if a site has made it.
pub fn readings_of<'a>(names: &[Name<'a>]) -> Vec<Option<Reading<'a>>> {
    let all: Vec<_> = names.iter().map(|it| sites::readings(it.text)).collect();
    let usual = usual_number(&all);
    let likeliest = |it: Vec<Reading<'a>>| it.into_iter().min_by_key(|it| doubts_about(it, usual));
    let readings: Vec<_> = all.into_iter().map(likeliest).collect();

    // A date in a name looks like Canvas's two numbers, so a reading of Canvas's needs more support.
    let from_canvas = students_of_canvas(names, &readings);
    let is_supported = |it: &Reading| number_of(it).is_none() || from_canvas.contains(&it.student);
    let readings = readings.into_iter();
    readings.map(|it| it.filter(is_supported)).collect()
}

/// The students whose files Canvas has named, if `names` have these `readings`.
fn students_of_canvas(names: &[Name], readings: &[Option<Reading>]) -> BTreeSet<String> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (name, reading) in names.iter().zip(readings) {
        let Some(reading) = reading.as_ref().filter(|_| !name.is_a_folder) else {
            continue;
        };
        if let Some(number) = number_of(reading) {
            let with_that_number = files.entry((&reading.student, number)).or_default();
            with_that_number.push(reading.file);
        }
    }
    // Canvas gives each file its own number, so two zips with one number were named by hand.
    files.retain(|_, files| files.iter().filter(|file| is_a_zip(file)).count() < 2);

    let is_work = |file: &&str| original_of(file).is_some() || is_an_archive(file);
    if !files.values().flatten().any(is_work) {
        return BTreeSet::new();
    }
    files.keys().map(|&(student, _)| student.clone()).collect()
}

/// The number that Canvas has given the file, if this `reading` is of Canvas's.
fn number_of(reading: &Reading) -> Option<u64> {
    match reading.site {
        Site::Canvas { number, .. } => Some(number),
        _ => None,
    }
}

/// The middle one of the files' numbers, among the names that have only one reading.
fn usual_number(all: &[Vec<Reading>]) -> Option<u64> {
    let certain = all.iter().filter(|readings| readings.len() == 1);
    let mut numbers: Vec<_> = certain.flatten().filter_map(number_of).collect();
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied()
}

/// What speaks against a `reading`, with what matters most first. The least is the likeliest.
///
/// One class's files are uploaded at about one time, so their numbers are near the `usual` one.
fn doubts_about(reading: &Reading, usual: Option<u64>) -> (Option<u64>, bool, bool) {
    let Site::Canvas { id, number } = reading.site else {
        return (None, false, false);
    };
    let distance = usual.map(|usual| usual.abs_diff(number));
    let is_another_file = original_of(reading.file).is_none();
    let is_an_odd_id = id.len() < FEWEST_DIGITS || id.starts_with('0');
    (distance, is_another_file, is_an_odd_id)
}
