//! Tic-tac-toe in a terminal.

fn main() -> std::process::ExitCode {
    tictactoe_main::terminal_main()
}
