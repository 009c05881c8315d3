//! Tic-tac-toe in a window, drawn by a turtle.

/// Reads the flags, plays or saves a picture, and reports any error.
fn main() -> std::process::ExitCode {
    tictactoe_main::window_main()
}
