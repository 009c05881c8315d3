//! The command line of `tictactoe-turtle`.

use std::path::PathBuf;

use crate::cli::flags::GameFlags;
use crate::wording::help;

/// The end of `--help`.
const EXAMPLES: &str =
    "Click a square or press its digit. H: hint, U: undo, N: new game, Escape: quit.

Examples:
  tictactoe-turtle --p1 Tania --p2 Austin
  tictactoe-turtle --computer hard
  tictactoe-turtle --moves 156248 --png game.png";

/// Tic-tac-toe in a window, drawn by a turtle
#[derive(clap::Parser)]
#[command(version, name = "tictactoe-turtle", bin_name = "tictactoe-turtle")]
#[command(help_template = help::TEMPLATE, after_help = EXAMPLES)]
pub struct Args {
    /// Who plays, and from where.
    #[command(flatten)]
    pub game: GameFlags,

    /// Draw everything at once
    #[arg(long)]
    pub no_animation: bool,

    /// Save a picture of the position, and open no window
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}
