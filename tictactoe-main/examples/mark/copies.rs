//! Choosing among the copies of one file, wherever they were found.

use std::collections::BTreeSet;

use crate::contents::Found;
use crate::marking::folders::name_of;
use crate::marking::supplied::is_same_text;
use crate::names::printable;
use crate::scheme::FILES;

/// The copy of a file that is marked, and those that differ from it.
pub struct Chosen<'a> {
    pub copy: &'a Found,
    pub others: Vec<&'a Found>,
}

/// Picks which copy of `file` to mark among `all` the files, or says why that cannot be known.
///
/// The starter's blank is left out, so there may be none to pick.
pub fn choose<'a>(file: &str, all: &'a [Found]) -> Result<Option<Chosen<'a>>, String> {
    let copies = all.iter().filter(|it| it.original == Some(file));
    let mut copies: Vec<_> = copies.filter(|it| it.answers().is_some()).collect();
    let depth_of = |copy: &Found| copy.path.matches('/').count();
    copies.sort_by_cached_key(|copy| (project_of(copy, file).is_none(), depth_of(copy)));
    let Some(&copy) = copies.first() else {
        return Ok(None);
    };

    let mut others = copies;
    others.retain(|other| !is_same_text(&other.bytes, &copy.bytes));
    let is_among_six = has_all_six(copy.folder(), all);
    let is_beaten = |other: &Found| {
        // Two uploads could be two students', so neither may win.
        other.upload == copy.upload
            && match (project_of(copy, file), project_of(other, file)) {
                (Some(project), Some(other)) => is_inside(other, project),
                (Some(_), None) => true,
                (None, _) => is_among_six && is_inside(other.folder(), copy.folder()),
            }
    };
    if let Some(rival) = others.iter().find(|other| !is_beaten(other)) {
        let [one, other] = [copy, rival].map(|it| printable(&it.path));
        let name = name_of(file);
        return Err(format!(
            "{name} is not marked, since {one} and {other} differ."
        ));
    }
    Ok(Some(Chosen { copy, others }))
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
