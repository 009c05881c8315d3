//! Choosing among the copies of one file, wherever they were found.

use crate::contents::Found;
use crate::marking::folders::name_of;
use crate::marking::supplied::is_same_text;
use crate::names::printable;

/// The copy of a file that is marked.
pub struct Chosen {
    pub bytes: Vec<u8>,
    /// A sentence about a different copy, if the handout's path has won over one.
    pub rival: Option<String>,
}

/// Picks which of the `copies` of `file` to mark, or says why that cannot be known.
///
/// There must be at least one.
pub fn choose(file: &str, mut copies: Vec<&Found>) -> Result<Chosen, String> {
    // If one zip holds them all, it is the hand-in, so paths start from its top.
    let is_one_zip = copies.iter().all(|it| it.zip == copies[0].zip);
    let place_of = |copy: &Found| {
        let path = if is_one_zip {
            &copy.path
        } else {
            &copy.whole_path()
        };
        Place::of(path, file)
    };
    copies.sort_by_cached_key(|copy| place_of(copy));
    let best = copies[0];
    let bytes = best.bytes.clone()?;

    let is_the_same = |copy: &Found| copy.bytes.as_ref().is_ok_and(|it| is_same_text(it, &bytes));
    let Some(other) = copies.iter().find(|copy| !is_the_same(copy)) else {
        return Ok(Chosen { bytes, rival: None });
    };
    let is_a_tie = place_of(best) == place_of(other);
    let [best_path, other_path] = [best, other].map(|copy| printable(copy.whole_path()));
    if is_a_tie {
        other.bytes.as_ref()?;
        let name = name_of(file);
        return Err(format!(
            "{name} is not marked, since {best_path} and {other_path} differ."
        ));
    }
    let rival = Some(format!("{best_path} was marked, and not {other_path}."));
    Ok(Chosen { bytes, rival })
}

/// Where a copy of a file is. An earlier kind of place wins over a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// At the handout's path.
    Own,
    /// At the handout's path inside some other folder, as when a whole project was zipped.
    OwnButDeeper,
    Other,
}

impl Place {
    /// Where the copy at `path` is, if the handout's path is `file`.
    fn of(path: &str, file: &str) -> Self {
        let path = path.to_lowercase();
        if path == file {
            Self::Own
        } else if path.ends_with(&format!("/{file}")) {
            Self::OwnButDeeper
        } else {
            Self::Other
        }
    }
}
