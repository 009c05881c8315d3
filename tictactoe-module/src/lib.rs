//! The rules of tic-tac-toe, with a board display and a move prompt.

mod board;
mod console;
mod display;
mod line;
mod locations;
mod mark;
mod notation;
mod position;
mod prompt;
mod rules;
mod square;

pub use board::{Board, MoveError};
pub use console::{Console, InputError};
pub use display::{Grid, Style, display_board};
pub use line::Line;
pub use locations::Locations;
pub use mark::Mark;
pub use notation::ParseBoardError;
pub use position::{Outcome, Position, PositionError};
pub use prompt::{Prompt, Rejection, get_move};
pub use rules::{tie_game, win, winning_lines};
pub use square::Square;
