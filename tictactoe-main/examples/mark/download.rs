//! Reading the names in a download together, since one name alone may not say whose file it is.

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
    let mut files = Vec::new();
    for (name, reading) in names.iter().zip(&readings) {
        files.extend(
            reading
                .iter()
                .filter(|it| !name.is_a_folder && number_of(it).is_some()),
        );
    }
    let zips: Vec<_> = files
        .iter()
        .copied()
        .filter(|it| is_a_zip(it.file))
        .collect();
    // Canvas gives each file a number of its own.
    let shares_its_number = |reading: &Reading| {
        let is_its_twin = |it: &&&Reading| it.student == reading.student && it.site == reading.site;
        is_a_zip(reading.file) && zips.iter().filter(is_its_twin).count() > 1
    };
    files.retain(|reading| !shares_its_number(reading));
    let is_work = |it: &&Reading| original_of(it.file).is_some() || is_an_archive(it.file);
    let is_from_canvas = files.iter().any(is_work);
    let is_supported = |reading: &Reading| {
        let has_a_file = || files.iter().any(|it| it.student == reading.student);
        number_of(reading).is_none() || (is_from_canvas && has_a_file())
    };
    let readings = readings.iter().cloned();
    readings.map(|it| it.filter(is_supported)).collect()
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
