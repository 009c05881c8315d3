//! A whole game from one call.

fn main() -> std::process::ExitCode {
    tictactoe_main::play_game()
}
