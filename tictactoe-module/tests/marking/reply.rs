//! How the process that calls a student's function tells the marking what that function returned.

use std::io::{self, Write};

/// The byte on each side of a reply. No text has it, so a student's own printing is kept apart.
pub const FENCE: u8 = 0xFF;

/// Sends `value` on standard output, after whatever the function printed.
pub fn send(value: &str) {
    let reply = [&[FENCE], value.as_bytes(), &[FENCE]].concat();
    let mut out = io::stdout();
    out.write_all(&reply).unwrap();
    out.flush().unwrap();
}
