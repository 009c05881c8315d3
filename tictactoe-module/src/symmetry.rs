//! Rotations and reflections, which change a board but not the game on it.

use crate::square::SIDE;
use crate::{Board, Mark, Position, Square};

/// The number of the last row, and of the last column.
const LAST: usize = SIDE - 1;

/// One of the eight ways to turn or mirror the board.
///
/// A learning program can keep one entry for each shape. It looks a position up by its
/// [canonical](Position::canonical) form, and maps the move that it finds there back:
///
/// ```
/// use tictactoe_module::{Position, Symmetry, best_moves};
///
/// let position: Position = "---/-O-/-XX".parse()?;
/// let symmetry = Symmetry::to_canonical(position);
/// assert_eq!(symmetry.position(position), position.canonical());
///
/// let stored_move = best_moves(position.canonical()).next().ok_or("the game is over")?;
/// assert_eq!(symmetry.inverse().square(stored_move).number(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leaves every square where it is.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Swaps the left and right columns.
    MirrorLeftRight,
    /// Swaps the top and bottom rows.
    MirrorTopBottom,
    /// Mirrors the board in the diagonal 1-5-9.
    MirrorFallingDiagonal,
    /// Mirrors the board in the diagonal 3-5-7.
    MirrorRisingDiagonal,
}

impl Symmetry {
    /// Every symmetry: the four turns, then the four mirrors.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::HalfTurn,
        Self::TurnLeft,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorFallingDiagonal,
        Self::MirrorRisingDiagonal,
    ];

    /// The first symmetry that takes `position` to its [canonical](Position::canonical) form.
    pub fn to_canonical(position: Position) -> Self {
        let order = |symmetry: &Self| {
            let image = symmetry.position(position);
            Mark::ALL.map(|mark| image.board().held_by(mark).index())
        };
        Self::ALL
            .into_iter()
            .min_by_key(order)
            .unwrap_or(Self::Identity)
    }

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            undoes_itself => undoes_itself,
        }
    }

    /// Where `square` goes.
    ///
    /// ```
    /// # use tictactoe_module::{Square, Symmetry};
    /// let top_left = Square::ALL[0];
    /// assert_eq!(Symmetry::TurnRight.square(top_left).number(), 3);
    /// ```
    pub const fn square(self, square: Square) -> Square {
        let row = square.row();
        let column = square.column();
        let (new_row, new_column) = match self {
            Self::Identity => (row, column),
            Self::TurnRight => (column, LAST - row),
            Self::HalfTurn => (LAST - row, LAST - column),
            Self::TurnLeft => (LAST - column, row),
            Self::MirrorLeftRight => (row, LAST - column),
            Self::MirrorTopBottom => (LAST - row, column),
            Self::MirrorFallingDiagonal => (column, row),
            Self::MirrorRisingDiagonal => (LAST - column, LAST - row),
        };
        Square::ALL[new_row * SIDE + new_column]
    }

    /// `position`, with each mark moved to where its square goes.
    pub fn position(self, position: Position) -> Position {
        let board = Board::from_fn(|square| position.board().get(self.inverse().square(square)));
        Position::from_parts(board, position.turn())
    }
}

impl Position {
    /// One position that stands for all the rotations and reflections of this one.
    ///
    /// [`Symmetry::to_canonical`] says which of them it is, so that a move can be mapped too.
    ///
    /// ```
    /// use tictactoe_module::Position;
    ///
    /// let [corner, other_corner, edge] = ["X--/---/---", "---/---/--X", "-X-/---/---"];
    /// let shape = |text: &str| text.parse().map(|position: Position| position.canonical());
    /// assert_eq!(shape(corner), shape(other_corner));
    /// assert_ne!(shape(corner), shape(edge));
    /// ```
    pub fn canonical(&self) -> Self {
        Symmetry::to_canonical(*self).position(*self)
    }
}
