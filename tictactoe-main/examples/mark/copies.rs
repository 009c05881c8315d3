//! Choosing among the copies of one file, wherever they were found.

use std::collections::BTreeSet;

use crate::contents::Found;
use crate::marking::supplied::is_same_text;
use crate::names::is_a_crate;
use crate::scheme::FILES;

/// The likeliest copy of a file, and those that differ from it.
pub struct Copies<'a> {
    pub best: &'a Found,
    pub others: Vec<&'a Found>,
    /// One of the others that has as good a claim. If there is one, neither is marked.
    pub rival: Option<&'a Found>,
}

/// Sorts out the copies of `file` among `all` the files. The starter's blank is left out.
pub fn of<'a>(file: &str, all: &'a [Found]) -> Option<Copies<'a>> {
    let copies = all.iter().filter(|it| it.original == Some(file));
    let mut copies: Vec<_> = copies.filter(|it| it.answers().is_some()).collect();
    let depth_of = |copy: &Found| copy.path.matches('/').count();
    copies.sort_by_cached_key(|copy| {
        let is_away_from_its_path = project_of(copy, file).is_none();
        (is_away_from_its_path, depth_of(copy), copy.has_a_prefix())
    });
    let copy = *copies.first()?;

    let mut others = copies;
    others.retain(|other| !is_same_text(&other.bytes, &copy.bytes));
    let is_among_six = has_all_six(copy.folder(), all);
    let is_beaten = |other: &Found| {
        // Two uploads could be two students', so neither may win.
        other.upload == copy.upload
            && match (project_of(copy, file), project_of(other, file)) {
                (Some(project), Some(other)) => is_inside(other, project),
                (Some(_), None) => true,
                (None, _) if other.folder() == copy.folder() => {
                    other.has_a_prefix() && !copy.has_a_prefix()
                }
                (None, _) => is_among_six && is_inside(other.folder(), copy.folder()),
            }
    };
    let rival = others.iter().copied().find(|other| !is_beaten(other));
    Some(Copies {
        best: copy,
        others,
        rival,
    })
}

impl<'a> Copies<'a> {
    /// If two of them lie in folders side by side, the path of the folder round those, and their names.
    pub fn folders_side_by_side(&self) -> Option<(&'a str, [&'a str; 2])> {
        let mut others = self.others.iter();
        others.find_map(|other| {
            let is_one_upload = other.upload == self.best.upload;
            parting_of(self.best.folder(), other.folder()).filter(|_| is_one_upload)
        })
    }
}

/// The start that the paths of two folders share, and the next name in each, unless that is a crate's.
fn parting_of<'a>(one: &'a str, other: &'a str) -> Option<(&'a str, [&'a str; 2])> {
    let mut shared_length = 0;
    for names in one.split_terminator('/').zip(other.split_terminator('/')) {
        if is_a_crate(names.0) || is_a_crate(names.1) {
            return None;
        }
        if names.0 != names.1 {
            return Some((&one[..shared_length], names.into()));
        }
        shared_length += names.0.len() + 1;
    }
    None
}

/// The folder from which `copy` has the handout's path for `file`, if there is one.
fn project_of<'a>(copy: &'a Found, file: &str) -> Option<&'a str> {
    let start = copy.path.len().checked_sub(file.len())?;
    let (folder, rest) = copy.path.split_at_checked(start)?;
    let is_a_folder = folder.is_empty() || folder.ends_with('/');
    (is_a_folder && rest.eq_ignore_ascii_case(file)).then_some(folder)
}

/// Whether the six files are side by side in `folder`, among `all` the files.
fn has_all_six(folder: &str, all: &[Found]) -> bool {
    let in_the_folder = all.iter().filter(|it| it.folder() == folder);
    let files: BTreeSet<_> = in_the_folder.filter_map(|it| it.original).collect();
    files.len() == FILES.len()
}

/// Whether the folder `inner` is somewhere under the folder `outer`.
fn is_inside(inner: &str, outer: &str) -> bool {
    inner != outer && inner.starts_with(outer)
}
