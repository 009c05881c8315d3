//! Whether a file that is not named like a Rust source holds one all the same.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use crate::marking::limits::LARGEST_SOURCE;
use crate::names::is_a_source;

/// How many of a file's first bytes are searched for a function.
const SEARCHED: u64 = 32_000;

/// What every zip starts with.
const ZIP_START: &[u8] = b"PK\x03\x04";

/// As much of `file` as shows what it is. A file that cannot be read shows nothing.
pub fn start_of(mut file: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = file.by_ref().take(SEARCHED).read_to_end(&mut bytes);
    // A zip keeps its list of files at its end.
    if starts_like_a_zip(&bytes) {
        let _ = file.take(LARGEST_SOURCE as u64).read_to_end(&mut bytes);
    }
    bytes
}

/// Whether a file that starts with these `bytes` is a zip. A Word file is one too.
pub fn starts_like_a_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_START)
}

/// Whether `bytes` are a whole zip with a Rust source in it.
pub fn is_a_zip_of_sources(bytes: &[u8]) -> bool {
    let zip = ZipArchive::new(Cursor::new(bytes));
    zip.is_ok_and(|zip| zip.file_names().any(is_a_source))
}

/// Whether a line of `bytes` starts a Rust function.
pub fn has_a_function(bytes: &[u8]) -> bool {
    // Such a line is all ASCII, so without the other bytes it reads the same in UTF-8 and UTF-16.
    let ascii = bytes.iter().filter(|&&byte| byte.is_ascii() && byte != 0);
    let text: String = ascii.map(|&byte| char::from(byte)).collect();
    text.split(['\n', '\r']).any(|line| {
        let mut words = line.split_whitespace();
        let first = words.find(|word| !word.starts_with("pub"));
        first == Some("fn") && line.contains('(')
    })
}
