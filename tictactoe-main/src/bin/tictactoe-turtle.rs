//! Tic-tac-toe in a window, drawn by a turtle.

fn main() -> std::process::ExitCode {
    tictactoe_main::window_main()
}
