// The crate's front page is its README, so the examples there run as tests.
#![doc = include_str!("../README.md")]

mod board;
mod coach;
mod console;
mod cunning;
mod display;
mod full_lines;
mod game;
mod level;
mod line;
mod locations;
mod mark;
mod notation;
mod position;
mod prompt;
mod review;
mod rule;
mod solver;
mod spelling;
mod square;
mod symmetry;
mod tactics;
mod win_and_tie;

pub use board::{Board, MoveError};
pub use coach::{Hint, Reason, hint};
pub use console::{Console, InputError};
pub use display::{Grid, ParseStyleError, Style, display_board};
pub use full_lines::winning_lines;
pub use game::{Game, MoveListError};
pub use level::{Level, ParseLevelError};
pub use line::Line;
pub use locations::Locations;
pub use mark::{Mark, ParseMarkError};
pub use notation::ParseBoardError;
pub use position::{Outcome, ParsePositionError, Position, PositionError};
pub use prompt::{Prompt, Rejection, get_move};
pub use review::{Mistake, review};
pub use rule::Rule;
pub use solver::{Forecast, best_moves, forecasts};
pub use square::{Square, SquareError};
pub use symmetry::Symmetry;
pub use win_and_tie::{tie_game, win};
