//! A player's name, checked so that it is safe to show.

/// The most characters that a name may have.
pub const MAX_CHARS: usize = 100;

/// Text of up to 100 characters, with no control characters and no spaces round it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// Why some bytes are not a name.
#[derive(Clone, Copy, Debug)]
pub enum NameError {
    NotUtf8,
    /// The text could move the cursor or garble what follows it.
    Control,
    TooLong,
}

impl Name {
    /// Checks a name as it was typed. A blank one is allowed.
    pub fn parse(typed: &[u8]) -> Result<Self, NameError> {
        let is_space =
            |symbol: char| symbol == '\t' || symbol.is_whitespace() && !is_control(symbol);
        let text = std::str::from_utf8(typed)
            .map_err(|_| NameError::NotUtf8)?
            .trim_matches(is_space);
        if text.contains(is_control) {
            Err(NameError::Control)
        } else if text.chars().count() > MAX_CHARS {
            Err(NameError::TooLong)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// This name, unless there is nothing in it to see.
    #[cfg(feature = "window")]
    pub fn unless_blank(self) -> Option<Self> {
        self.text()?;
        Some(self)
    }

    /// The name as text, or `None` if there is nothing in it to see.
    pub fn text(&self) -> Option<&str> {
        visible(&self.0).next().map(|_| self.0.as_str())
    }
}

/// Whether two names differ only in what cannot be seen, if at all.
pub fn look_alike(one: &str, other: &str) -> bool {
    visible(one).eq(visible(other))
}

/// The characters of `text` that leave a mark.
pub fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| is_visible(symbol))
}

/// Whether `symbol` is other than a space, the blank Braille cell, or what Unicode calls default
/// ignorable.
fn is_visible(symbol: char) -> bool {
    !symbol.is_whitespace()
        && !matches!(symbol,
                '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
                | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}'
                | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
                | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
                | '\u{e0000}'..='\u{e0fff}')
}

/// Whether `symbol` steers a terminal instead of being shown.
///
/// Beside the usual controls, that is Unicode's line breaks and the codes that reverse the text
/// after them. The joiners that some scripts and emoji need are not among them.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
