//! Calls Part 1's functions one at a time. The marking adds this module to a copy of `part1.rs`.
//!
//! Each line of input is a function's name and its arguments, such as `win XO-/-X-/--- X`.

#[path = "../../../tictactoe-module/tests/marking/reply.rs"]
mod reply;

const LOCATIONS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// Makes each call that is asked for, and sends back what it returned.
pub fn run() {
    // Part 1's `main` is not run. Naming it keeps the compiler from finding it unused.
    let _ = crate::main;

    let mut line = String::new();
    while std::io::stdin().read_line(&mut line).unwrap() > 0 {
        let words: Vec<_> = line.trim_end().splitn(3, ' ').collect();
        let board = squares_of(words[1]);
        let value = match words[0] {
            "display_board" => {
                let () = crate::display_board(&board);
                String::new()
            }
            "get_move" => format!("{:?}", crate::get_move(&board, &LOCATIONS, words[2])),
            "win" => crate::win(&board, words[2]).to_string(),
            _ => crate::tie_game(&board).to_string(),
        };
        reply::send(&value);
        line.clear();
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
