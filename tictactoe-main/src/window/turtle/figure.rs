//! The things that the turtle draws on the board, where they go and how long each takes.

use std::time::Duration;

use tictactoe_module::{Game, Line, Mark, Square, winning_lines};

use crate::window::turtle::Turtle;
use crate::window::turtle::artwork::{self, SQUARE};

/// One of the turtle's drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The lines between the squares.
    Board,
    /// A mark on a square.
    Piece(Mark, Square),
    /// The line through a win.
    WinningLine(Line),
}

impl Figure {
    /// Everything to draw for `game`, in order.
    pub fn all(game: &Game) -> Vec<Self> {
        let pieces = Mark::ALL.into_iter().cycle().zip(game.moves());
        let mut figures = vec![Self::Board];
        figures.extend(pieces.map(|(mark, square)| Self::Piece(mark, square)));
        figures.extend(winning_lines(game.position().board()).map(Self::WinningLine));
        figures
    }

    /// How long the turtle takes over it.
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Board => 1_000,
            Self::Piece(..) => 420,
            Self::WinningLine(_) => 400,
        })
    }

    /// Where on the board the turtle starts.
    pub fn origin(self) -> (f32, f32) {
        match self {
            Self::Piece(_, square) => middle(square),
            Self::Board | Self::WinningLine(_) => (0.0, 0.0),
        }
    }

    /// A turtle that has run the figure's program.
    pub fn drawing(self) -> Turtle {
        let mut turtle = Turtle::new();
        match self {
            Self::Board => artwork::board(&mut turtle),
            Self::Piece(Mark::X, _) => artwork::x(&mut turtle),
            Self::Piece(Mark::O, _) => artwork::o(&mut turtle),
            Self::WinningLine(line) => {
                let [from, _, to] = line.squares().map(middle);
                artwork::winning_line(&mut turtle, from, to);
            }
        }
        turtle
    }
}

/// The middle of `square`, in turtle steps from the middle of the board.
pub fn middle(square: Square) -> (f32, f32) {
    let offsets = [-SQUARE, 0.0, SQUARE];
    (offsets[square.column()], -offsets[square.row()])
}
