//! A name while it is being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::name::{MAX_CHARS, Name, is_control};
use crate::window::controls::{Action, Control, Look};
use crate::window::layout::Area;
use crate::window::memory::Person;

/// A change to the name in a box.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Type(&'a str),
    /// An input method is part-way through these letters, and will replace or finish them.
    Compose(&'a str),
    /// Rubs out the last letter with its accents, or all that is selected.
    RubOut,
    SelectAll,
    /// Puts the cursor at the end of the name.
    Deselect,
}

/// A box for a name.
pub struct NameBox {
    typed: String,
    /// What an input method has not finished. It counts as part of the name.
    composing: String,
    /// Whether typing would replace the name.
    is_selected: bool,
}

impl NameBox {
    /// A box in which `name` is selected.
    pub fn new(name: &str) -> Self {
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

    /// The name in the box, unless it is blank.
    pub fn name(&self) -> Option<Name> {
        Name::parse(self.text().as_bytes()).ok()?.unless_blank()
    }

    /// Whose name that is, unless it is blank.
    pub fn person(&self) -> Option<Person> {
        self.name()?.text().map(Person::called)
    }

    /// The box as a control, which `action` opens. Its name shows as selected only while it `is_open`.
    pub fn control(&self, action: Action, area: Area, look: Look, is_open: bool) -> Control {
        let text = self.text();
        let shows_selected = is_open && self.is_selected && !text.is_empty();
        Control::new(action, area, &text, look).chosen_if(shows_selected)
    }

    /// Keeps any half-made letter, and selects the name again for the next time that it is opened.
    pub fn end_typing(&mut self) {
        *self = Self::new(self.text().trim());
    }

    /// Makes `edit`.
    pub fn edit(&mut self, edit: Edit) {
        let kept = if self.is_selected { "" } else { &self.typed };
        match edit {
            Edit::SelectAll => self.is_selected = true,
            Edit::Deselect => self.is_selected = false,
            Edit::Type("") => {}
            Edit::Compose("") => self.composing.clear(),
            Edit::Type(text) => self.change_to(format!("{kept}{text}"), ""),
            Edit::Compose(text) => self.change_to(kept.to_owned(), text),
            Edit::RubOut => {
                let mut letters = kept.graphemes(true);
                letters.next_back();
                self.change_to(letters.as_str().to_owned(), "");
            }
        }
    }

    /// Changes what the box holds, unless that would not be a legal name.
    fn change_to(&mut self, typed: String, composing: &str) {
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
