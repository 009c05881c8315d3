//! The way out of the program, however it comes: the last save, and the words that follow it.

use crate::window::memory::Saver;
use crate::wording::window::IS_SAVED;

/// Finishes saving. Returns the lines that tell how that went and how to go on, if there are any.
pub fn last_words(saver: &Saver, resume: Option<String>) -> Option<String> {
    let last_save = saver.finish();
    let mut lines: Vec<_> = last_save.troubles.iter().map(ToString::to_string).collect();
    if last_save.has_a_game_to_go_on_with && resume.is_some() {
        lines.push(IS_SAVED.to_owned());
    }
    lines.extend(resume);
    (!lines.is_empty()).then(|| lines.join("\n"))
}
