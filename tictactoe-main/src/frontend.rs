//! What the game loop and a front end say to each other.

use std::io::{self, Write};

use tictactoe_module::{Hint, Outcome, Prompt, Square};

use crate::exit::Failure;
use crate::name::Name;
use crate::series::Series;
use crate::settings::Seat;

/// A terminal or a window: it shows what happens and asks the players, but holds no rules.
pub trait Frontend: Prompt<Error = Interruption> {
    /// Shows `event`, which has just happened in `series`.
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()>;

    /// Where the next board is to be written as text.
    fn page(&mut self) -> io::Result<impl Write>;

    /// Asks the person in `seat` for a name. A front end that does not ask gives a blank one.
    fn ask_name(&mut self, seat: Seat, series: &Series) -> Result<Name, Failure>;

    /// Asks what to do now that the game is over.
    fn ask_what_next(&mut self) -> Result<Command, Failure>;
}

/// Something that the game loop has to tell.
#[derive(Debug)]
pub enum Event {
    /// Play is about to begin.
    Greeting,
    /// The numbered board comes next.
    LocationsHeading,
    /// The numbered board has been shown, and may need explaining.
    Instructions,
    /// A player wants the list of commands.
    Commands,
    /// A game starts, or goes on from the moves given.
    Start,
    /// A move was made on this square, by a person or the computer.
    Moved(Seat, Square),
    /// The game ended.
    Over(Outcome),
    /// A player wants this hint.
    Hint(Hint),
    /// The move on this square was taken back, or there was none to take back.
    Undone(Option<Square>),
    /// Play is at an end.
    Farewell,
}

/// Something that a player can ask for instead of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Suggest a move.
    Hint,
    /// Take back a move.
    Undo,
    /// Show the numbered board.
    Locations,
    /// Show the numbered board and the commands.
    Help,
    /// Start another game.
    NewGame,
    /// Stop playing.
    Quit,
}

/// Why a turn ended with no move.
#[derive(Debug)]
pub enum Interruption {
    /// The player asked for something else.
    Command(Command),
    /// Play cannot go on.
    Failure(Failure),
}

impl<E: Into<Failure>> From<E> for Interruption {
    fn from(error: E) -> Self {
        Self::Failure(error.into())
    }
}
