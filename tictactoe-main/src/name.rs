//! A player's name, checked so that it is safe to show.

/// The most characters that a name may have.
const MAX_CHARS: usize = 100;

/// Text of up to 100 characters, with no control characters and no spaces round it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

/// Why some bytes are not a name. No message repeats them.
#[derive(Debug, thiserror::Error)]
pub enum NameError {
    /// The bytes are not text.
    #[error("a name must be valid UTF-8")]
    NotUtf8,
    /// The text could move the cursor or garble what follows it.
    #[error("a name cannot hold control characters")]
    Control,
    /// The text would crowd out everything else.
    #[error("a name cannot be over {MAX_CHARS} characters")]
    TooLong,
}

impl Name {
    /// Checks a name as it was typed. A blank one is allowed.
    pub fn parse(typed: &[u8]) -> Result<Self, NameError> {
        let is_space =
            |symbol: char| symbol == '\t' || symbol.is_whitespace() && !is_control(symbol);
        let text = str::from_utf8(typed)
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

    /// The name, or `None` if it is blank.
    pub fn text(&self) -> Option<&str> {
        (!self.0.is_empty()).then_some(&self.0)
    }
}

/// Whether `symbol` steers a terminal instead of being shown.
///
/// Beside the usual controls, that is Unicode's line breaks and the codes that reverse the text
/// after them. The joiners that some scripts and emoji need are not among them.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
