//! The command line of `tictactoe-turtle`.

use std::path::PathBuf;

use crate::cli::flags::GameFlags;
use crate::wording::{help, window};

/// Tic-tac-toe in a window, drawn by a turtle
#[derive(clap::Parser)]
#[command(version, name = "tictactoe-turtle", bin_name = "tictactoe-turtle")]
#[command(help_template = help::TEMPLATE, after_help = window::EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub game: GameFlags,

    /// Draw everything at once
    #[arg(long = "no-animation", action = clap::ArgAction::SetFalse)]
    pub is_animated: bool,

    /// Save a picture of the position, and open no window
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}
