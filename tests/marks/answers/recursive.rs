//! Part 1 with no loops, with slices in place of arrays, and with a module and tests of its own.

use std::process::ExitCode;

mod keyboard {
    use std::io::{self, Write};

    pub fn ask(question: &str) -> String {
        write!(io::stdout(), "\n{question}:   ").unwrap();
        io::stdout().flush().unwrap();
        let mut line = String::new();
        if io::stdin().read_line(&mut line).unwrap() == 0 {
            println!("Goodbye!");
            std::process::exit(crate::NO_INPUT);
        }
        line.trim().into()
    }
}

const NO_INPUT: i32 = 7;
const LOCATIONS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

fn display_board(board: &[&str]) {
    let at = |i: usize| format!("{:-<1}", board[i]);
    let row = |i| format!("{} {} {}", at(i), at(i + 1), at(i + 2));
    println!("\n{}\n{}\n{}\n", row(0), row(3), row(6));
}

fn get_move(board: &[&str], locations: &[&str], player: &str) -> String {
    let entry = keyboard::ask(&format!("{player}, enter your move"));
    match locations.iter().zip(board).find(|pair| *pair.0 == entry) {
        Some((_, &"")) => return entry,
        Some(_) => println!("\nThere is already a piece in that location  \n"),
        None => println!("That is not a location. Enter a number from 1 to 9."),
    }
    get_move(board, locations, player)
}

fn win(board: &[&str], symbol: &str) -> bool {
    let held: u32 = (0..9).map(|i| u32::from(board[i] == symbol) << i).sum();
    let lines = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    lines.into_iter().any(|line| held & line == line)
}

fn tie_game(board: &[&str]) -> bool {
    board.concat().len() == 9
}

fn play(mut board: [&str; 9], [mover, other]: [(&str, &'static str); 2]) {
    let location = get_move(&board, &LOCATIONS, mover.0);
    board[location.parse::<usize>().unwrap() - 1] = mover.1;
    display_board(&board);
    if win(&board, mover.1) {
        println!("{}, you win!\n\n", mover.0);
    } else if tie_game(&board) {
        println!("Tie game!");
    } else {
        play(board, [other, mover]);
    }
}

fn main() -> ExitCode {
    println!("\nThis program will allow two players to play the game of tic-tac-toe.\n");
    println!("Player 1 has 'X', and player 2 has 'O'.");
    let [one, two] = [1, 2].map(|number| {
        match keyboard::ask(&format!("Enter the name of player {number}")) {
            name if name.is_empty() => format!("Player {number}"),
            name => name,
        }
    });
    println!("Enter your mark using the board positions shown below");
    display_board(&LOCATIONS);
    println!("{one} you start. You are playing as 'X'.");
    display_board(&[""; 9]);
    play([""; 9], [(&one, "X"), (&two, "O")]);
    ExitCode::SUCCESS
}

#[test]
fn an_empty_board_is_no_tie() {
    assert!(!tie_game(&[""; 9]));
}
