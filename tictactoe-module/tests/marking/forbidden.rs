//! The words that a student's code may not have. They are looked for before anything is built.
//!
//! Safe Rust reaches more than the keyboard and the screen only by naming it, with one of these.

use ra_ap_rustc_lexer::TokenKind::{self, BlockComment, LineComment, Literal, Minus};
use ra_ap_rustc_lexer::TokenKind::{GuardedStrPrefix, InvalidIdent, Unknown};
use ra_ap_rustc_lexer::TokenKind::{UnknownPrefix, UnknownPrefixLifetime};
use ra_ap_rustc_lexer::{is_id_continue, strip_shebang, tokenize};

use super::folders::name_of;
use super::report;

/// A word counts wherever it stands in the code, since a macro can move it anywhere.
///
/// The last two lines are the methods of `Path` that look at the disk. The compiler can work out
/// that type where nothing names it, but a method must be named.
pub const WORDS: &str = "fs path env net Command unsafe extern feature \
    include include_str include_bytes option_env debugger_visualizer global_asm \
    metadata symlink_metadata canonicalize read_link read_dir \
    exists try_exists is_file is_dir is_symlink";

/// The most lines of one file that a message names.
const MOST_LINES: usize = 5;

/// Tokens that are not Rust today. A newer compiler may start a string or a comment elsewhere after one.
const NOT_RUST: [TokenKind; 5] = [
    GuardedStrPrefix,
    InvalidIdent,
    Unknown,
    UnknownPrefix,
    UnknownPrefixLifetime,
];

/// Checks the `bytes` of `file`. The error tells the student which lines to change.
pub fn check(file: &str, bytes: &[u8]) -> Result<(), String> {
    let name = name_of(file);
    let (code, after_a_typo) = split_at_a_typo(bytes);
    let mut sentences = Vec::new();

    let places = places_of_words(&code);
    if !places.is_empty() {
        sentences.push(format!(
            "{name} has the word {}, which could reach more than the keyboard and the screen, \
             so take it out or use another name.",
            places.join(", and ")
        ));
    }
    // The compiler may skip a stray accent, and see the word that it is joined to.
    let plain = after_a_typo.replace(|character: char| !character.is_ascii(), " ");
    // A word there may be only in a comment, so it is the typo that must be put right.
    if !places_of_words(&plain).is_empty() {
        let number = code.matches('\n').count() + 1;
        let typo = report::name_of(after_a_typo.chars().next().unwrap_or_default());
        sentences.push(format!(
            "{name} cannot be read as Rust from {typo} on line {number}, \
             so look for a typo there or just before."
        ));
    }

    if sentences.is_empty() {
        return Ok(());
    }
    Err(sentences.join(" "))
}

/// The first few lines of `code` that have a forbidden word, each as that word and the line's number.
fn places_of_words(code: &str) -> Vec<String> {
    let mut places = Vec::new();
    for (number, line) in (1..).zip(code.lines()) {
        let mut words = line.split(|character| !is_id_continue(character));
        if let Some(word) = words.find(|&word| WORDS.split(' ').any(|it| it == word)) {
            places.push(format!("`{word}` on line {number}"));
        }
    }
    if places.len() > MOST_LINES {
        places.truncate(MOST_LINES);
        places.push("more".to_owned());
    }
    places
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

/// The text of a file in two parts, which meet at the first token that is not Rust.
///
/// The first part has no comments or strings, but each line keeps its number. The second is whole.
fn split_at_a_typo(bytes: &[u8]) -> (String, String) {
    let tokens = tokens_in(bytes);
    let is_a_typo = |&index: &usize| {
        // To a newer compiler, `---` starts a block of settings, in which `/*` starts no comment.
        let kinds = tokens[index..].iter().map(|(kind, _)| *kind);
        NOT_RUST.contains(&tokens[index].0) || kinds.take(3).eq([Minus; 3])
    };
    let typo = (0..tokens.len()).find(is_a_typo);
    let (sure, unsure) = tokens.split_at(typo.unwrap_or(tokens.len()));

    let mut code = String::new();
    for (kind, text) in sure {
        if let LineComment { .. } | BlockComment { .. } | Literal { .. } = kind {
            code.push(' ');
            code.extend(text.matches('\n'));
        } else {
            code += text;
        }
    }
    (code, text_of(unsure))
}

/// The source that these `tokens` make.
pub fn text_of(tokens: &[(TokenKind, String)]) -> String {
    tokens.iter().map(|(_, text)| text.as_str()).collect()
}
