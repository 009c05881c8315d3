//! What a game asks of a terminal or a window.

use std::io::{self, Write};

use tictactoe_module::{InputError, MoveError, Rejection, Rule, Square};

use crate::coach::Advice;
use crate::series::{Series, Undone};
use crate::settings::Seat;

/// A terminal or a window: it shows what happens and asks the players, but holds no rules.
pub trait Frontend {
    /// Shows `event`, which has just happened in `series`.
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()>;

    /// Where `display_board` is to write the board, or the locations.
    fn output(&mut self) -> io::Result<impl Write>;

    /// Asks for each name that `series` lacks, if this front end asks for names.
    fn get_names(&mut self, series: &mut Series) -> Result<(), Failure>;

    /// Asks the person called `name` once for a move, after saying why any last answer was bad.
    fn ask_move(
        &mut self,
        name: &str,
        rejection: Option<Rejection>,
        series: &Series,
    ) -> Result<String, Interruption>;

    /// Asks what to do now that the game is over.
    fn ask_what_next(&mut self, series: &Series) -> Result<Command, Interruption>;
}

/// Something to tell the players.
#[derive(Debug)]
pub enum Event {
    Greeting,
    /// The numbered board comes next.
    LocationsHeading,
    /// The numbered board has been shown, and may need explaining.
    Instructions,
    /// The list of commands.
    Commands,
    /// A game starts, or goes on from the moves given.
    Start,
    Moved(Seat, Square),
    Won(Seat),
    Tied,
    Hint(Advice),
    /// The rule that applies, without its square.
    Nudge(Rule),
    /// The card of all six rules.
    Rules,
    Undone(Undone),
    /// What was taken back has been put back, unless there was nothing.
    Redone(bool),
    /// Play has gone back to the move with this number, or there was no mistake to go back to.
    Retrying(Option<usize>),
    Farewell,
}

/// Something that a player can ask for instead of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Hint,
    Nudge,
    /// Show the six rules.
    Rules,
    Undo,
    Redo,
    /// Go back to just before a mistake, as the terminal does.
    Retry,
    /// Go back to just before the move that decided the game.
    #[cfg(feature = "window")]
    BackToTurningPoint,
    /// Show the numbered board.
    Locations,
    /// Show the numbered board and the commands.
    Help,
    NewGame,
    Quit,
}

/// Why a turn ended with no move.
#[derive(Debug)]
pub enum Interruption {
    Command(Command),
    Failure(Failure),
    /// The window has no answer yet. It enters the loop again once it has one.
    #[cfg(feature = "window")]
    Waiting,
}

impl<E: Into<Failure>> From<E> for Interruption {
    fn from(error: E) -> Self {
        Self::Failure(error.into())
    }
}

/// Why play cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The terminal could not be read or written.
    #[error(transparent)]
    Terminal(#[from] InputError),
    /// The rules refused a move that had been checked.
    #[error(transparent)]
    Move(#[from] MoveError),
}

/// A failed read is already an `InputError`, so any other I/O error comes from a write.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Terminal(InputError::Write(error))
    }
}
