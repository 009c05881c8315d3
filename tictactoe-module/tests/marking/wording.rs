//! The words of the classic game, as the tests expect them. The handout's sample game has the same.

pub const GREETING: &str = "This program will allow two players to play the game of tic-tac-toe.";
pub const SYMBOLS: &str = "Player 1 has 'X', and player 2 has 'O'.";
pub const HOW_TO_MOVE: &str = "Enter your mark using the board positions shown below";
pub const TAKEN: &str = "There is already a piece in that location";
pub const NOT_A_LOCATION: &str = "That is not a location. Enter a number from 1 to 9.";
pub const TIE: &str = "Tie game!";

/// What each player is called if they give no name.
pub const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];

/// The question that asks for the name of the player with this `number`.
pub fn name_question(number: u8) -> String {
    format!("Enter the name of player {number}:")
}

/// The line that tells `player` to start.
pub fn start(player: &str) -> String {
    format!("{player} you start. You are playing as 'X'.")
}

/// The question that asks `player` for a move.
pub fn move_question(player: &str) -> String {
    format!("{player}, enter your move:")
}

/// The line that tells `player` that they have won.
pub fn victory(player: &str) -> String {
    format!("{player}, you win!")
}
