//! A whole game from one call.

/// Plays one game.
fn main() -> std::process::ExitCode {
    tictactoe_main::play_game()
}
