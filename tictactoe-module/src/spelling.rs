//! Reading and listing the values of a small enum by the names that it displays.

use std::fmt::Display;

/// The one of `all` that is displayed as `text`, in any letter case.
pub(crate) fn find<T: Copy + Display>(all: &[T], text: &str) -> Option<T> {
    let is_named = |value: &T| value.to_string().eq_ignore_ascii_case(text.trim());
    all.iter().copied().find(is_named)
}

/// The names of `all`, with commas between them.
pub(crate) fn list(all: &[impl Display]) -> String {
    let names: Vec<_> = all.iter().map(ToString::to_string).collect();
    names.join(", ")
}
