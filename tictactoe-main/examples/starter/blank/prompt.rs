//! Asking a player for a move until the answer is a vacant square.

// Delete the next line once your code is written, so that the compiler warns of anything unused.
#![allow(unused)]

use std::fmt;

use crate::{Board, Locations, Square};

/// Where [`get_move`] gets its answers: a terminal, a window, a script.
///
/// [`Console`](crate::Console) is the ready-made one.
///
/// An answer is what a player would type: [`locations.digit(square)`](Locations::digit). That is
/// not the square's number under [`Locations::NUMPAD`], and a bot that keeps naming a taken square
/// is asked for ever.
///
/// ```
/// use tictactoe_module::{Board, Locations, Prompt, Rejection, get_move};
///
/// struct FirstVacant(Locations);
///
/// impl Prompt for FirstVacant {
///     type Error = &'static str;
///
///     fn ask(&mut self, _: &str, board: &Board, _: Option<Rejection>) -> Result<String, &'static str> {
///         let square = board.vacant_squares().next().ok_or("the board is full")?;
///         Ok(self.0.digit(square).to_string())
///     }
/// }
///
/// let locations = Locations::NUMPAD;
/// let square = get_move(&mut FirstVacant(locations), &Board::new(), &locations, "Bot")?;
/// assert_eq!(square.number(), 1);
/// # Ok::<(), &str>(())
/// ```
pub trait Prompt {
    /// Whatever ends the asking without a move, such as end of input or a command to quit.
    type Error;

    /// Asks `player` once for a move on `board`, and returns the answer unchecked.
    ///
    /// `rejection` is why the last answer was turned down, or `None` on the first try.
    ///
    /// # Errors
    ///
    /// Any error, which [`get_move`] hands to its caller.
    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, Self::Error>;
}

/// Why [`get_move`] turned an answer down. It displays as the classic complaint.
///
/// ```
/// use tictactoe_module::{Rejection, Square};
///
/// let complaint = Rejection::Taken(Square::ALL[0]).to_string();
/// assert_eq!(complaint, "There is already a piece in that location");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rejection {
    /// The answer was not one digit from 1 to 9.
    NotALocation,
    /// The answer named this square, which already holds a mark.
    Taken(Square),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NotALocation => "That is not a location. Enter a number from 1 to 9.",
            Self::Taken(_) => "There is already a piece in that location",
        })
    }
}

/// Asks a player for a move, as often as it takes to get a vacant square.
///
/// An answer is one digit from 1 to 9, with or without spaces round it. The mark is not placed.
/// On a full board every answer is turned down, so check for the end of the game first.
///
/// # Parameters
///
/// - `prompt`: what asks the question and gets each answer, such as a [`Console`](crate::Console).
/// - `board`: the board, which says which squares are vacant.
/// - `locations`: which digit names which square.
/// - `player`: the name of the player to ask.
///
/// # Returns
///
/// The square chosen, which is among the locations and vacant.
///
/// ```
/// use tictactoe_module::{Console, Locations, get_move};
///
/// let board = "---/-X-/---".parse()?;
/// let mut console = Console::new("nine\n5\n9\n".as_bytes(), std::io::sink());
/// let square = get_move(&mut console, &board, &Locations::STANDARD, "Austin")?;
/// assert_eq!(square.number(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first error that `prompt` gives. A bad answer is not an error.
pub fn get_move<P: Prompt + ?Sized>(
    prompt: &mut P,
    board: &Board,
    locations: &Locations,
    player: &str,
) -> Result<Square, P::Error> {
    todo!()
}
