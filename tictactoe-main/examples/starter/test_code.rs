//! Taking our own tests out of a Rust file. It relies on the layout that `rustfmt` gives.

use std::io;

/// What stands above each item that only our own tests use.
const ATTRIBUTES: [&str; 3] = ["#[cfg(test)]", "#[cfg(all(test,", "#[cfg(doctest)]"];

/// `text` without any item that only our own tests use.
pub fn removed_from(text: &str) -> io::Result<String> {
    let unknown = || io::Error::other("it has test code that the starter cannot take out");
    let mut kept = Vec::new();
    let mut lines = text.split_inclusive('\n');
    while let Some(line) = lines.next() {
        if !ATTRIBUTES
            .iter()
            .any(|it| line.trim_start().starts_with(it))
        {
            kept.push(line);
            continue;
        }
        // The item's comment goes too, and the blank line above that.
        while kept.last().is_some_and(|it| is_a_comment(it)) {
            kept.pop();
        }
        if kept.last() == Some(&"\n") {
            kept.pop();
        }
        let ends_the_item = |later: &&str| {
            indent_of(later) == indent_of(line) && later.trim_end().ends_with([';', '}'])
        };
        lines.find(ends_the_item).ok_or_else(unknown)?;
    }
    let kept = kept.concat();
    if kept.contains("#[test]") {
        return Err(unknown());
    }
    Ok(kept)
}

/// Whether `line` is part of the comment on an item.
fn is_a_comment(line: &str) -> bool {
    line.trim_start().starts_with("///")
}

/// How many spaces `line` starts with.
fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
