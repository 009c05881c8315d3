//! Part 1 of the assignment: tic-tac-toe for two players, in one file.
//!
//! It needs only the standard library, so `rustc part1.rs` builds it.

use std::io::{self, Write};
use std::process;

/// The board or the locations: nine strings, row by row. A vacant square is an empty string.
type Squares<'a> = [&'a str; 9];

/// How many squares a row has.
const ROW_LENGTH: usize = 3;

/// The indices of the squares in each row, column and diagonal.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

/// Prints the board as three rows, with a dash for each vacant square.
///
/// - `board`: the board, or the locations.
///
/// Returns nothing.
fn display_board(board: &Squares) {
    let shown = board.map(|square| if square.is_empty() { "-" } else { square });
    for row in shown.chunks(ROW_LENGTH) {
        println!("{}", row.join(" "));
    }
}

/// Asks a player for a move, as often as it takes to get a vacant location.
///
/// - `board`: the board, which says which squares are vacant.
/// - `locations`: what the squares are called.
/// - `player`: the name of the player to ask.
///
/// Returns the location chosen.
fn get_move(board: &Squares, locations: &Squares, player: &str) -> String {
    loop {
        let answer = ask(&format!("{player}, enter your move: "));
        match index_of(&answer, locations) {
            Some(index) if board[index].is_empty() => return answer,
            Some(_) => println!("There is already a piece in that location"),
            None => println!("That is not a location. Enter a number from 1 to 9."),
        }
    }
}

/// Checks whether a player has three in a row.
///
/// - `board`: the board to look at.
/// - `symbol`: the player's mark, `"X"` or `"O"`.
///
/// Returns whether that symbol fills a row, a column or a diagonal.
fn win(board: &Squares, symbol: &str) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&index| board[index] == symbol))
}

/// Checks for a tie. A full board can also be won, so call `win` first.
///
/// - `board`: the board to look at.
///
/// Returns whether no square is vacant.
fn tie_game(board: &Squares) -> bool {
    board.iter().all(|square| !square.is_empty())
}

/// Returns where `location` is among `locations`, if it is one of them.
fn index_of(location: &str, locations: &Squares) -> Option<usize> {
    locations.iter().position(|&known| known == location)
}

/// Asks for the name of the player with this `number`. A blank name becomes `Player 1` or `Player 2`.
fn ask_name(number: u8) -> String {
    let name = ask(&format!("Enter the name of player {number}: "));
    if name.is_empty() {
        return format!("Player {number}");
    }
    name
}

/// Prints `question` and returns the answer. If there can be no answer, ends the program.
fn ask(question: &str) -> String {
    print!("{question}");
    let mut answer = String::new();
    let read = io::stdout()
        .flush()
        .and_then(|()| io::stdin().read_line(&mut answer));
    match read {
        Ok(0) => eprintln!("error: the input ended before the game was over"),
        Ok(_) => return answer.trim().to_string(),
        // Bytes that are not text are just a bad answer.
        Err(error) if error.kind() == io::ErrorKind::InvalidData => return String::new(),
        Err(error) => eprintln!("error: {error}"),
    }
    process::exit(1)
}

/// Plays one game, following the specification's main algorithm.
fn main() {
    let mut board = [""; 9];
    let locations = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

    // Greet the players and get both names.
    println!("This program will allow two players to play the game of tic-tac-toe.");
    println!("Player 1 has 'X', and player 2 has 'O'.\n");
    let player1 = ask_name(1);
    let player2 = ask_name(2);

    // Say how to enter a mark, and display the locations.
    println!("\nEnter your mark using the board positions shown below\n");
    display_board(&locations);

    // Say who starts, and display the board.
    let mut player = &player1;
    let mut symbol = "X";
    println!("\n{player} you start. You are playing as '{symbol}'.\n");
    display_board(&board);

    let mut game_over = false;
    while !game_over {
        // Get the player's move, place the symbol there, and display the board.
        println!();
        let location = get_move(&board, &locations, player);
        if let Some(index) = index_of(&location, &locations) {
            board[index] = symbol;
        }
        println!();
        display_board(&board);

        // Check for a win, then for a tie. Otherwise switch players.
        if win(&board, symbol) {
            println!("\n{player}, you win!");
            game_over = true;
        } else if tie_game(&board) {
            println!("\nTie game!");
            game_over = true;
        } else if symbol == "X" {
            player = &player2;
            symbol = "O";
        } else {
            player = &player1;
            symbol = "X";
        }
    }
}
