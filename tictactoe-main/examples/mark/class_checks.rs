//! The classes that are refused, because a guess at whose work is whose could lose a student.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use crate::names::{is_zipped, listed, printable};
use crate::uploads::{Inside, Upload};

/// A row is one student's. So this fails if `upload` in the `class` is itself a site's download.
///
/// Such a download names several students, or is from one of the `sites` of the rest of the class.
pub fn check_is_no_download(
    upload: &Upload,
    sites: &BTreeSet<&str>,
    class: &Path,
) -> io::Result<()> {
    let inside = &upload.students_inside;
    // One student's backups may differ in their dates, which look like a site's numbers.
    let names: BTreeSet<_> = inside.values().map(|it| &it.name_without_numbers).collect();
    let is_a_download = names.len() > 1 || inside.values().any(|it| sites.contains(it.site));
    let Some(Inside { place, .. }) = inside.values().next().filter(|_| is_a_download) else {
        return Ok(());
    };
    let (to_add, to_give) = if is_zipped(place) {
        (
            "unpack its files",
            "unpack it somewhere else and give that folder",
        )
    } else {
        ("move its files up", "give that folder")
    };
    Err(class_refused(&format!(
        "{} is a course site's download, with the work of {}. \
         To mark them with the rest, {to_add} into {}, and then move {} out of there. \
         To mark only those students, {to_give}",
        printable(class.join(place)),
        listed(inside.keys()),
        printable(class),
        printable(&upload.name)
    )))
}

/// All work has a row. So this fails if there is any among the `strays` of the `class`.
pub fn check_none_is_work(strays: &[&Upload], class: &Path) -> io::Result<()> {
    let work: Vec<_> = strays.iter().filter(|it| it.has_work).collect();
    if work.is_empty() {
        return Ok(());
    }
    let names = listed(work.iter().map(|it| &it.name));
    Err(class_refused(&format!(
        "Nothing says whose work this is: {names}. Move it into its student's folder, or out of {}. {}",
        printable(class),
        if_it_is_one_hand_in(class)
    )))
}

/// A student has one row. So this fails if the `rows` of the `class` may be parts of one hand-in.
///
/// Each is the uploads of a student whom no site has named.
pub fn check_are_not_parts(rows: &[Vec<&Upload>], class: &Path) -> io::Result<()> {
    let mut seen = BTreeSet::new();
    let mut parts = Vec::new();
    for row in rows {
        let sources: BTreeSet<_> = row.iter().flat_map(|it| &it.own_sources).collect();
        if !sources.is_disjoint(&seen) {
            return Ok(());
        }
        if !sources.is_empty() {
            parts.push(&row[0].name);
        }
        seen.extend(sources);
    }
    if parts.len() < 2 {
        return Ok(());
    }
    Err(class_refused(&format!(
        "No two of these hold an answer to the same file, so they may be parts of one hand-in: {}. {} \
         If they are different students', mark each from a new folder that holds only that one.",
        listed(parts),
        if_it_is_one_hand_in(class)
    )))
}

/// What to do if the whole `class` is one student's.
fn if_it_is_one_hand_in(class: &Path) -> String {
    let class = printable(class);
    format!("If all of {class} is one student's, move it into a new folder and give that folder.")
}

/// The error that stops the run, for this `reason`.
fn class_refused(reason: &str) -> io::Error {
    let reason = reason.trim_end_matches('.');
    io::Error::other(format!("nobody was marked. {reason}."))
}
