//! A board that real play can reach.

use crate::square::SquareSet;
use crate::{Board, Mark, MoveError, Square, win};

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark has three in a row.
    Win(Mark),
    /// The board is full and nobody has three in a row.
    Tie,
}

/// One of the 5,478 boards that play can reach, with X moving first.
///
/// ```
/// use tictactoe_module::{Board, Mark, Outcome, Position, Square};
///
/// let position = Position::try_from("XX-/OO-/---".parse::<Board>()?)?;
/// assert_eq!(position.turn(), Mark::X);
/// assert_eq!(position.play(Square::ALL[2])?.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The marks played so far.
    board: Board,
    /// The legal moves. Working them out once makes every later question a single test.
    open: SquareSet,
    /// Whose move it is.
    turn: Mark,
}

/// Why play cannot reach a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The players cannot have taken turns, X first.
    #[error(
        "the turn order is broken: X moves first, so it has as many marks as O or one more, \
         but here X has {x} and O has {o}"
    )]
    TurnOrder {
        /// How many squares X holds.
        x: usize,
        /// How many squares O holds.
        o: usize,
    },
    /// This mark had won, and the other still moved.
    #[error(
        "play went on after a win: {0} has three in a row, yet {loser} moved again",
        loser = .0.opponent()
    )]
    PlayAfterWin(Mark),
}

impl Position {
    /// The start of a game: an empty board, with X to move.
    pub const fn new() -> Self {
        Self::from_parts(Board::new(), Mark::X)
    }

    /// The position with this board and turn, which the caller knows to be reachable.
    #[inline]
    const fn from_parts(board: Board, turn: Mark) -> Self {
        let open = if win(&board, turn.opponent()) {
            SquareSet::EMPTY
        } else {
            board.vacant()
        };
        Self { board, open, turn }
    }

    /// The marks played so far.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whose move it is, or would be if the game were not over.
    #[inline]
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        let last_mover = self.turn.opponent();
        if !self.open.is_empty() {
            None
        } else if win(&self.board, last_mover) {
            Some(Outcome::Win(last_mover))
        } else {
            Some(Outcome::Tie)
        }
    }

    /// The legal moves, from 1 to 9. There are none once the game is over.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Square> + use<> {
        self.open.iter()
    }

    /// The position after the player to move takes `square`.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] if the game is over, or else [`MoveError::Taken`] if the square is
    /// not vacant.
    #[inline]
    pub const fn play(self, square: Square) -> Result<Self, MoveError> {
        if self.open.contains(square) {
            Ok(self.after(square))
        } else if self.open.is_empty() {
            Err(MoveError::GameOver)
        } else {
            Err(MoveError::Taken(square))
        }
    }

    /// The position after a move that the caller knows to be legal.
    #[inline]
    pub(crate) const fn after(self, square: Square) -> Self {
        Self::from_parts(self.board.with(square, self.turn), self.turn.opponent())
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

impl TryFrom<Board> for Position {
    type Error = PositionError;

    fn try_from(board: Board) -> Result<Self, Self::Error> {
        let [x, o] = Mark::ALL.map(|mark| board.held_by(mark).iter().count());
        let turn = match x.checked_sub(o) {
            Some(0) => Mark::X,
            Some(1) => Mark::O,
            _ => return Err(PositionError::TurnOrder { x, o }),
        };
        if win(&board, turn) {
            return Err(PositionError::PlayAfterWin(turn));
        }
        Ok(Self::from_parts(board, turn))
    }
}
