//! Part 2 with a new console for each question, and `unwrap` for every error.

use std::io::{stdin, stdout};

use tictactoe_module as game;
use tictactoe_module::*;

fn display_board(grid: &impl Grid) {
    game::display_board(stdout(), grid, Style::default()).unwrap();
}

fn name(number: u8) -> String {
    println!("Enter the name of player {number}:");
    let line = stdin().lines().next().unwrap().unwrap();
    match line.trim() {
        "" => format!("Player {number}"),
        name => name.to_owned(),
    }
}

fn main() {
    println!("This program will allow two players to play the game of tic-tac-toe.");
    println!("Player 1 has 'X', and player 2 has 'O'.");
    let names = [name(1), name(2)];
    println!("Enter your mark using the board positions shown below");
    display_board(&Locations::STANDARD);
    println!("{} you start. You are playing as 'X'.", names[0]);
    let mut board = Board::new();
    display_board(&board);
    for (name, mark) in names.iter().zip(Mark::ALL).cycle() {
        let mut console = Console::new(stdin().lock(), stdout());
        let square = get_move(&mut console, &board, &Locations::STANDARD, name).unwrap();
        board.place(square, mark).unwrap();
        display_board(&board);
        match (win(&board, mark), tie_game(&board)) {
            (true, _) => return println!("{name}, you win!"),
            (false, true) => return println!("Tie game!"),
            (false, false) => {}
        }
    }
}
