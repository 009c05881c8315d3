//! Asking a player for a move until the answer is a vacant square.

use crate::{Board, Locations, Square};

/// Where [`get_move`] gets its answers: a terminal, a window, a script.
///
/// [`Console`](crate::Console) is the ready-made one.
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

/// Why [`get_move`] turned an answer down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rejection {
    /// The answer was not one digit from 1 to 9.
    NotALocation,
    /// The answer named this square, which already holds a mark.
    Taken(Square),
}

/// Asks `player` for a move, as often as it takes, and returns the vacant square chosen.
///
/// An answer is one digit from 1 to 9, with or without spaces round it. The mark is not placed.
/// On a full board every answer is turned down, so check for the end of the game first.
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
    let mut rejection = None;
    loop {
        let answer = prompt.ask(player, board, rejection)?;
        let digit = answer.trim().parse().ok();
        rejection = Some(match digit.and_then(|digit| locations.square(digit)) {
            Some(square) if board.get(square).is_none() => return Ok(square),
            Some(square) => Rejection::Taken(square),
            None => Rejection::NotALocation,
        });
    }
}
