//! Tic-tac-toe in a terminal.

/// Reads the flags, plays or analyzes, and turns any error into a message and an exit status.
fn main() -> std::process::ExitCode {
    tictactoe_main::terminal_main()
}
