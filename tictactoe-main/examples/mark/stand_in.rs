//! Giving a student's Part 1 the model's four functions, so that its `main` can be tried by itself.

use std::mem;

use ra_ap_rustc_lexer::TokenKind::{self, Bang, CloseBrace, Ident, OpenBrace};

use crate::marking::calls::FUNCTIONS;
use crate::marking::forbidden::{text_of, tokens_in};

/// The module that holds the model's code. A plainer name could be one of the student's.
const MODULE: &str = "marking_stand_in";

/// `their` Part 1, in which the names of the four functions lead to those of the `model`.
///
/// Each of their lines keeps its number, so that a panic still points to the right one.
pub fn part1(their: &[u8], model: &[u8]) -> Vec<u8> {
    let mut their = tokens_in(their);
    redefine_the_four(&mut their, "fn", "_their_");
    let mut model = tokens_in(model);
    redefine_the_four(&mut model, "pub fn", "");
    use_standard_macros(&mut model);

    let [their, model] = [text_of(&their), text_of(&model)];
    let names = FUNCTIONS.join(", ");
    let import = format!("#[allow(unused)] use {MODULE}::{{{names}}};");
    format!("{their}\n{import}\n#[allow(unused)] mod {MODULE} {{\n{model}\n}}\n").into()
}

/// Puts `::std::` before each macro. A student's own `println!` could quote the code that it is given.
fn use_standard_macros(tokens: &mut [(TokenKind, String)]) {
    for index in 1..tokens.len() {
        if tokens[index - 1].0 == Ident && tokens[index].0 == Bang {
            tokens[index - 1].1.insert_str(0, "::std::");
        }
    }
}

/// Has each of the four defined by this `keyword`, and with this `prefix` to its name.
fn redefine_the_four(tokens: &mut [(TokenKind, String)], keyword: &str, prefix: &str) {
    // A method or an inner function may have the same name, but is inside braces.
    let mut open_braces = 0;
    let mut word_before = 0;
    let mut is_before_a_body = false;
    for index in 0..tokens.len() {
        match tokens[index].0 {
            OpenBrace => {
                open_braces += 1;
                // Their helpers may now go unused, which is an error under `#![deny(warnings)]`.
                if mem::take(&mut is_before_a_body) {
                    tokens[index].1 += "#![allow(dead_code)]";
                }
            }
            CloseBrace => open_braces -= 1,
            Ident if open_braces == 0 => {
                if tokens[word_before].1 == "fn" && FUNCTIONS.contains(&tokens[index].1.as_str()) {
                    keyword.clone_into(&mut tokens[word_before].1);
                    tokens[index].1.insert_str(0, prefix);
                    is_before_a_body = true;
                }
                word_before = index;
            }
            _ => {}
        }
    }
}
