//! Part 2 of the assignment: the `main` of `part1.rs`, with its four functions moved to a module.

use std::fmt::Display;
use std::io::{self, BufRead, Write};
use std::process;

use tictactoe_module::{Board, Console, Locations, Mark, Style};
use tictactoe_module::{display_board, get_move, tie_game, win};

/// Asks for the name of the player with this `number`. A blank name becomes `Player 1` or `Player 2`.
fn ask_name(console: &mut Console<impl BufRead, impl Write>, number: u8) -> String {
    let answer = or_exit(console.ask_line(&format!("Enter the name of player {number}: ")));
    match String::from_utf8_lossy(&answer).trim() {
        "" => format!("Player {number}"),
        name => name.to_string(),
    }
}

/// Returns the value in `result`. If it holds an error instead, prints that and ends the program.
fn or_exit<T>(result: Result<T, impl Display>) -> T {
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        process::exit(1)
    })
}

/// Plays one game, following the specification's main algorithm.
fn main() {
    let mut board = Board::new();
    let locations = Locations::STANDARD;
    let mut console = Console::new(io::stdin().lock(), io::stdout());

    // Greet the players and get both names.
    println!("This program will allow two players to play the game of tic-tac-toe.");
    println!("Player 1 has 'X', and player 2 has 'O'.\n");
    let player1 = ask_name(&mut console, 1);
    let player2 = ask_name(&mut console, 2);

    // Say how to enter a mark, and display the locations.
    println!("\nEnter your mark using the board positions shown below\n");
    or_exit(display_board(io::stdout(), &locations, Style::DashBlanks));

    // Say who starts, and display the board.
    let mut player = &player1;
    let mut symbol = Mark::X;
    println!("\n{player} you start. You are playing as '{symbol}'.\n");
    or_exit(display_board(io::stdout(), &board, Style::DashBlanks));

    let mut game_over = false;
    while !game_over {
        // Get the player's move, place the symbol there, and display the board.
        println!();
        let location = or_exit(get_move(&mut console, &board, &locations, player));
        or_exit(board.place(location, symbol));
        println!();
        or_exit(display_board(io::stdout(), &board, Style::DashBlanks));

        // Check for a win, then for a tie. Otherwise switch players.
        if win(&board, symbol) {
            println!("\n{player}, you win!");
            game_over = true;
        } else if tie_game(&board) {
            println!("\nTie game!");
            game_over = true;
        } else if symbol == Mark::X {
            player = &player2;
            symbol = Mark::O;
        } else {
            player = &player1;
            symbol = Mark::X;
        }
    }
}
