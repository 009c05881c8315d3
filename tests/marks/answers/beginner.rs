//! Part 1 as a beginner might write it, with counted loops and no blank lines.

use std::io::Write;

fn read() -> String {
    std::io::stdout().flush().unwrap();
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    line.trim().to_string()
}

fn display_board(board: &[&str; 9]) {
    for i in 0..9 {
        if board[i] == "" {
            print!("- ");
        } else {
            print!("{} ", board[i]);
        }
        if i % 3 == 2 {
            println!();
        }
    }
}

fn get_move(board: &[&str; 9], locations: &[&str; 9], player: &str) -> String {
    loop {
        print!("{}, enter your move:", player);
        let number: usize = read().parse().unwrap_or(0);
        if number < 1 || number > 9 {
            println!("That is not a location. Enter a number from 1 to 9.");
        } else if board[number - 1] != "" {
            println!("There is already a piece in that location");
        } else {
            return locations[number - 1].to_string();
        }
    }
}

fn win(b: &[&str; 9], s: &str) -> bool {
    for i in 0..3 {
        if b[3 * i] == s && b[3 * i + 1] == s && b[3 * i + 2] == s {
            return true;
        }
        if b[i] == s && b[i + 3] == s && b[i + 6] == s {
            return true;
        }
    }
    b[4] == s && (b[0] == s && b[8] == s || b[2] == s && b[6] == s)
}

fn tie_game(board: &[&str; 9]) -> bool {
    !board.contains(&"")
}

fn main() {
    let mut board = [""; 9];
    let locations = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    println!("This program will allow two players to play the game of tic-tac-toe.");
    println!("Player 1 has 'X', and player 2 has 'O'.");
    let mut names = Vec::new();
    for number in 1..3 {
        print!("Enter the name of player {}: ", number);
        let mut name = read();
        if name == "" {
            name = format!("Player {}", number);
        }
        names.push(name);
    }
    println!("Enter your mark using the board positions shown below");
    display_board(&locations);
    println!("{} you start. You are playing as 'X'.", names[0]);
    display_board(&board);
    let mut turn = 0;
    loop {
        let symbol = ["X", "O"][turn];
        let number: usize = get_move(&board, &locations, &names[turn]).parse().unwrap();
        board[number - 1] = symbol;
        display_board(&board);
        if win(&board, symbol) {
            println!("{}, you win!", names[turn]);
            return;
        }
        if tie_game(&board) {
            println!("Tie game!");
            return;
        }
        turn = 1 - turn;
    }
}
