//! A board that real play can reach.

use std::fmt;
use std::str::FromStr;

use crate::full_lines::has_a_line;
use crate::square::SquareSet;
use crate::{Board, Mark, MoveError, ParseBoardError, Square};

/// How a game ends.
///
/// ```
/// use tictactoe_module::{Mark, Outcome};
///
/// assert_eq!(Outcome::Win(Mark::X).to_string(), "X wins");
/// assert_eq!(Outcome::Tie.to_string(), "tie");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark has three in a row.
    Win(Mark),
    /// The board is full and nobody has three in a row.
    Tie,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(mark) => f.pad(&format!("{mark} wins")),
            Self::Tie => f.pad("tie"),
        }
    }
}

/// One of the 5,478 boards that play can reach, with X moving first.
///
/// ```
/// use tictactoe_module::{Mark, Outcome, Position, Square};
///
/// let position: Position = "XX-/OO-/---".parse()?;
/// assert_eq!(position.to_string(), "XX-/OO-/---");
/// assert_eq!(position.turn(), Mark::X);
/// assert_eq!(position.play(Square::ALL[2])?.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// The legal moves. They are kept so that they need not be worked out for each question.
    open: SquareSet,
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

/// Why text is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text is not a board.
    #[error(transparent)]
    NotABoard(#[from] ParseBoardError),
    /// Play cannot reach the board.
    #[error(transparent)]
    Unreachable(#[from] PositionError),
}

impl Position {
    /// The start of a game: an empty board, with X to move.
    pub const fn new() -> Self {
        Self::from_parts(Board::new(), Mark::X)
    }

    /// Every position, once each, always in the same order.
    ///
    /// ```
    /// use tictactoe_module::Position;
    ///
    /// assert_eq!(Position::all().count(), 5_478);
    /// assert_eq!(Position::all().filter(|position| position.outcome().is_none()).count(), 4_520);
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        Board::all().filter_map(|board| board.try_into().ok())
    }

    /// The position with this board and turn, which the caller knows to be reachable.
    pub(crate) const fn from_parts(board: Board, turn: Mark) -> Self {
        Self::from_vacant(board, turn, board.vacant())
    }

    /// The position with this board and turn, whose `vacant` squares are already known.
    #[inline]
    const fn from_vacant(board: Board, turn: Mark, vacant: SquareSet) -> Self {
        let open = if has_a_line(board, turn.opponent()) {
            SquareSet::EMPTY
        } else {
            vacant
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
        } else if has_a_line(self.board, last_mover) {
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
            Ok(self.after_move(square))
        } else if self.open.is_empty() {
            Err(MoveError::GameOver)
        } else {
            Err(MoveError::Taken(square))
        }
    }

    /// The position after a move that the caller knows to be legal.
    #[inline]
    pub(crate) const fn after_move(self, square: Square) -> Self {
        // Taking one square out of `open` is quicker than looking at the whole board again.
        let still_open = self.open.without(SquareSet::EMPTY.with_square(square));
        Self::from_vacant(
            self.board.with_mark(square, self.turn),
            self.turn.opponent(),
            still_open,
        )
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
        if has_a_line(board, turn) {
            return Err(PositionError::PlayAfterWin(turn));
        }
        Ok(Self::from_parts(board, turn))
    }
}

/// Writes the board, as `XO-/-X-/---`. Whose turn it is follows from that.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board.fmt(f)
    }
}

/// Reads whatever a [`Board`] does, if play can reach it.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(text.parse::<Board>()?.try_into()?)
    }
}
