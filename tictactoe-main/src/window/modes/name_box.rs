//! A name while it is being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::name::{MAX_CHARS, Name, is_control};

/// A change to the name in a box.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Type(&'a str),
    /// An input method is part-way through these letters, and will replace or finish them.
    Compose(&'a str),
    /// Rubs out the last letter with its accents, or all that is selected.
    RubOut,
    /// Selects the whole name, or none of it.
    Select(bool),
}

/// An open box for a name.
pub struct NameBox {
    typed: String,
    /// What an input method has not finished. It counts as part of the name.
    composing: String,
    /// Whether typing would replace the name.
    pub is_selected: bool,
}

impl NameBox {
    /// A box in which `name` is selected.
    pub fn open(name: &str) -> Self {
        Self {
            typed: name.to_owned(),
            composing: String::new(),
            is_selected: true,
        }
    }

    /// All that the box holds.
    pub fn text(&self) -> String {
        format!("{}{}", self.typed, self.composing)
    }

    /// The name in the box.
    pub fn name(&self) -> Option<Name> {
        Name::parse(self.text().as_bytes()).ok()
    }

    /// Makes `edit`, unless the box would then hold no name.
    pub fn edit(&mut self, edit: Edit) {
        let kept = if self.is_selected { "" } else { &self.typed };
        let (typed, composing) = match edit {
            Edit::Select(is_selected) => return self.is_selected = is_selected,
            Edit::Type("") => return,
            Edit::Compose("") => return self.composing.clear(),
            Edit::Type(text) => (format!("{kept}{text}"), ""),
            Edit::Compose(text) => (kept.to_owned(), text),
            Edit::RubOut => {
                let last_letter = kept.grapheme_indices(true).next_back();
                (
                    kept[..last_letter.map_or(0, |(start, _)| start)].to_owned(),
                    "",
                )
            }
        };
        let edited = Self {
            typed,
            composing: composing.to_owned(),
            is_selected: false,
        };
        if !edited.text().contains(is_control) && edited.text().chars().count() <= MAX_CHARS {
            *self = edited;
        }
    }
}
