//! Setting what a program has printed against the exact text that is expected.

/// Whether text must end its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    NewLine,
    /// A question need not, since the answer can be typed beside it.
    Open,
}

/// Text that should come next. Spaces at the end of its lines do not count.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    pub text: &'a str,
    pub ending: Ending,
}

/// How far some output agrees with the text that is expected.
#[derive(PartialEq)]
pub enum Match {
    /// All of the text is there, in this many bytes.
    Whole(usize),
    /// It agrees, but more must come.
    SoFar,
    Wrong,
}

impl Expected<'_> {
    /// Sets `printed` against the text, line by line. `is_all` says that nothing more will come.
    pub fn match_up(self, printed: &[u8], is_all: bool) -> Match {
        let mut rest = printed;
        for wanted in self.text.lines() {
            let line_end = rest.iter().position(|&byte| byte == b'\n');
            let line = &rest[..line_end.unwrap_or(rest.len())];
            let wanted = wanted.trim_end().as_bytes();
            let seen = line.trim_ascii_end();
            let is_whole = line_end.is_some() || is_all;
            if seen == wanted && self.ending == Ending::Open {
                rest = &rest[line.len()..];
            } else if seen == wanted && is_whole {
                rest = line_end.map_or(&[], |end| &rest[end + 1..]);
            } else if wanted.starts_with(seen) && !is_whole {
                return Match::SoFar;
            } else {
                return Match::Wrong;
            }
        }
        Match::Whole(printed.len() - rest.len())
    }
}
