//! Reading the names in a download together, since one name alone may not say whose file it is.

use std::collections::{BTreeMap, BTreeSet};

use crate::names::{is_a_source, is_an_archive, original_of};
use crate::sites::{self, Reading, Site};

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

    let from_canvas = students_of_canvas(names, &readings);
    let from_blackboard = students_of_blackboard(&readings);
    let is_named_by_a_site = |reading: &Reading| match reading.site {
        Site::Moodle { .. } => true,
        Site::Blackboard { .. } => from_blackboard.contains(&reading.student),
        Site::Canvas { .. } => from_canvas.contains(&reading.student),
    };
    let readings = readings.into_iter();
    readings.map(|it| it.filter(is_named_by_a_site)).collect()
}

/// The students whose files Canvas has named, if `names` have these `readings`.
fn students_of_canvas(names: &[Name], readings: &[Option<Reading>]) -> BTreeSet<String> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (name, reading) in names.iter().zip(readings) {
        let Some(reading) = reading.as_ref().filter(|_| !name.is_a_folder) else {
            continue;
        };
        if let Site::Canvas { number, .. } = reading.site {
            let with_that_number = files.entry((&reading.student, number)).or_default();
            with_that_number.push(reading);
        }
    }
    // Canvas gives each file its own number, so two archives with one number were named by hand.
    files.retain(|_, files| files.iter().filter(|it| is_an_archive(it.file)).count() < 2);

    // People put dates in the names of archives, but only a site leaves a class's sources loose.
    let is_surely_canvas = |it: &&Reading| {
        let is_handed_in = is_an_archive(it.file) || it.is_a_text();
        is_a_source(it.file) || (is_handed_in && !it.has_short_numbers())
    };
    if !files.values().flatten().any(is_surely_canvas) {
        return BTreeSet::new();
    }
    files.keys().map(|&(student, _)| student.clone()).collect()
}

/// The students whose files Blackboard has named, among these `readings`.
///
/// It has one word for "attempt", so two names that differ in that word were made by hand.
fn students_of_blackboard(readings: &[Option<Reading>]) -> BTreeSet<String> {
    let mut words = BTreeMap::<_, BTreeSet<_>>::new();
    for reading in readings.iter().flatten() {
        if let Site::Blackboard { word, .. } = reading.site {
            words.entry(&reading.student).or_default().insert(word);
        }
    }
    words.retain(|_, words| words.len() == 1);
    words.into_keys().cloned().collect()
}

/// The number that Canvas has given the file, if this `reading` has one.
fn number_of(reading: &Reading) -> Option<u64> {
    match reading.site {
        Site::Canvas { number, .. } => number,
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
    let numbers = usual.zip(number_of(reading));
    let distance = numbers.map(|(usual, number)| usual.abs_diff(number));
    let is_another_file = original_of(reading.file).is_none();
    (distance, is_another_file, reading.has_short_numbers())
}
