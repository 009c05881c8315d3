//! The words that a student's code may not have. They are looked for before anything is built.
//!
//! Safe Rust reaches more than the keyboard and the screen only by naming it, with one of these.

use ra_ap_rustc_lexer::TokenKind::{self, BlockComment, LineComment, Literal};
use ra_ap_rustc_lexer::TokenKind::{GuardedStrPrefix, InvalidIdent, Unknown};
use ra_ap_rustc_lexer::TokenKind::{UnknownPrefix, UnknownPrefixLifetime};
use ra_ap_rustc_lexer::{is_id_continue, strip_shebang, tokenize};

use super::folders::name_of;

/// A word counts wherever it stands in the code, since a macro can move it anywhere.
pub const WORDS: &str = "fs path env net Command include include_str include_bytes option_env \
                         unsafe extern feature global_asm";

/// Tokens that are not Rust today. A newer compiler may start a string or a comment elsewhere after one.
const NOT_RUST: [TokenKind; 5] = [
    GuardedStrPrefix,
    InvalidIdent,
    Unknown,
    UnknownPrefix,
    UnknownPrefixLifetime,
];

/// Checks the `bytes` of `file`. The error is a sentence for the student about the first such word.
pub fn check(file: &str, bytes: &[u8]) -> Result<(), String> {
    for (number, line) in (1..).zip(code_in(bytes).lines()) {
        let mut words = line.split(|character| !is_id_continue(character));
        if let Some(word) = words.find(|&word| WORDS.split(' ').any(|it| it == word)) {
            return Err(format!(
                "{} has the word `{word}` on line {number}, which could reach more than the \
                 keyboard and the screen, so take it out or use another name.",
                name_of(file)
            ));
        }
    }
    Ok(())
}

/// The kind and the text of each token that the compiler finds in a file with these `bytes`.
pub fn tokens_in(bytes: &[u8]) -> Vec<(TokenKind, String)> {
    // Like the compiler, this passes over a byte-order mark and a first line such as `#!/bin/sh`.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(&text);
    let mut rest = &text[strip_shebang(text).unwrap_or(0)..];

    let mut tokens = Vec::new();
    for token in tokenize(rest) {
        let (text, after) = rest.split_at(token.len as usize);
        tokens.push((token.kind, text.to_owned()));
        rest = after;
    }
    tokens
}

/// The text of a file, without what every compiler takes for a comment or a string. No line moves.
fn code_in(bytes: &[u8]) -> String {
    let mut code = String::new();
    let mut is_sure = true;
    for (kind, text) in tokens_in(bytes) {
        // To a newer compiler, `---` starts a block of settings, in which `/*` starts no comment.
        is_sure &= !NOT_RUST.contains(&kind) && !code.ends_with("---");
        match kind {
            LineComment { .. } | BlockComment { .. } | Literal { .. } if is_sure => {
                code.push(' ');
                code.extend(text.matches('\n'));
            }
            _ => code += &text,
        }
    }
    code
}
