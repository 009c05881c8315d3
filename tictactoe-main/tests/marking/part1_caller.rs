//! Calls one of Part 1's functions many times. The marking adds this module to a copy of `part1.rs`.
//!
//! It is told what to call as the library's `library_caller.rs` is. Each line of input has a board,
//! such as `XO-/-X-/---`, and then perhaps a tab and a name or a symbol.

#[path = "reply.rs"]
mod reply;

use std::{env, io};

const LOCATIONS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// Makes each call that is asked for, and sends back what it returned.
pub fn run() {
    let function = env::args().nth(1).unwrap();
    if function == "get_move" {
        // The player's entries come between the lines, so only one line is read at a time.
        let mut line = String::new();
        while io::stdin().read_line(&mut line).unwrap() > 0 {
            reply::send(&call(&function, line.trim_end()));
            line.clear();
        }
    } else {
        for line in io::read_to_string(io::stdin()).unwrap().lines() {
            reply::send(&call(&function, line));
        }
    }
}

/// Calls `function` with the arguments in `line`, and returns its result as text.
fn call(function: &str, line: &str) -> String {
    let (board, text) = line.split_once('\t').unwrap_or((line, ""));
    let board = squares_of(board);
    match function {
        #[cfg(display_board)]
        "display_board" => {
            let () = crate::display_board(&board);
            String::new()
        }
        #[cfg(get_move)]
        "get_move" => {
            let location: String = crate::get_move(&board, &LOCATIONS, text);
            format!("{location:?}")
        }
        #[cfg(win)]
        "win" => bool::to_string(&crate::win(&board, text)),
        #[cfg(tie_game)]
        "tie_game" => bool::to_string(&crate::tie_game(&board)),
        _ => unreachable!(),
    }
}

/// The nine strings of a board that is written as `XO-/-X-/---`, or as `123/456/789`.
fn squares_of(text: &str) -> [&'static str; 9] {
    let places = [0, 1, 2, 4, 5, 6, 8, 9, 10];
    places.map(|place| match text.as_bytes()[place] {
        b'X' => "X",
        b'O' => "O",
        b'-' => "",
        digit => LOCATIONS[usize::from(digit - b'1')],
    })
}
