//! Changes to the text of a file. They rely on the layout that `rustfmt` gives to Rust.

use std::ops::Range;

/// One change. Its first text says where to make it.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Replaces the first text with the second.
    Replace(&'static str, &'static str),
    /// Deletes all from the first text up to the second, which stays.
    Cut(&'static str, &'static str),
    /// Deletes the item that has this text in its first line, and its comments.
    Delete(&'static str),
    /// Gives a new body to the function that has the first text in its first line.
    Body(&'static str, &'static str),
}

impl Edit {
    /// Makes the change to `text`. The error is what was looked for and not found.
    pub fn apply(self, text: &mut String) -> Result<(), &'static str> {
        let (Self::Replace(place, _)
        | Self::Cut(place, _)
        | Self::Delete(place)
        | Self::Body(place, _)) = self;
        let start = text.find(place).ok_or(place)?;
        match self {
            Self::Replace(old, new) => text.replace_range(start..start + old.len(), new),
            Self::Cut(_, end) => {
                let length = text[start..].find(end).ok_or(end)?;
                text.replace_range(start..start + length, "");
            }
            Self::Delete(_) => {
                let item = item_at(text, start).ok_or(place)?;
                text.replace_range(item, "");
            }
            Self::Body(_, body) => {
                let open = start + text[start..].find("{\n").ok_or(place)?;
                let close = open + text[open..].find("\n}\n").ok_or(place)?;
                text.replace_range(open + 1..close, &format!("\n    {body}"));
            }
        }
        Ok(())
    }
}

/// Where the item is that has `position` in its first line, with its comments and any blank line above.
fn item_at(text: &str, position: usize) -> Option<Range<usize>> {
    let first_line = text[..position].rfind('\n')? + 1;
    let mut start = first_line;
    for line in text[..first_line].split_inclusive('\n').rev() {
        let is_comment = line.trim_start().starts_with("///");
        if is_comment || line == "\n" {
            start -= line.len();
        }
        if !is_comment {
            break;
        }
    }

    // The item ends on the first line that is no further in than its start, and closes something.
    let indent_of = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indent = indent_of(&text[first_line..]);
    let mut end = first_line;
    for line in text[first_line..].split_inclusive('\n') {
        end += line.len();
        if indent_of(line) == indent && line.trim_end().ends_with([';', '}']) {
            return Some(start..end);
        }
    }
    None
}
