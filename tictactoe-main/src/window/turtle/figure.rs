//! The things that the turtle draws on the board, where they go and how long each takes.

use std::time::Duration;

use tictactoe_module::{Line, Mark, Position, Square, winning_lines};

use super::drawing::Drawing;
use super::gallery::Gallery;
use super::{Turtle, pond};
use crate::series::Series;
use crate::settings::Seat;
use crate::window::layout::{Area, POND, Point};

/// One of the turtle's drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// The lines between the squares.
    Board,
    /// A player's character, in the shape of a mark, on a square.
    Piece(Seat, Mark, Square),
    WinningLine(Line),
    /// A lap of honour, which leaves nothing behind.
    Celebration,
}

impl Figure {
    /// Everything to draw for the current game of `series`, in order.
    pub fn of_game(series: &Series) -> Vec<Self> {
        Self::of_moves(
            Position::new(),
            series.game().moves(),
            series.seat_of(Mark::X),
        )
    }

    /// Everything to draw for `moves` made from `position`, in order, when `starter` has X.
    pub fn of_moves(
        mut position: Position,
        moves: impl IntoIterator<Item = Square>,
        starter: Seat,
    ) -> Vec<Self> {
        let piece = |mark, square| Self::Piece(starter.holder_of(mark), mark, square);
        let mut figures = vec![Self::Board];
        figures.extend(
            Square::ALL
                .into_iter()
                .filter_map(|square| Some(piece(position.board().get(square)?, square))),
        );
        for square in moves {
            figures.push(piece(position.turn(), square));
            position = position.play(square).unwrap_or(position);
        }
        figures.extend(winning_lines(position.board()).map(Self::WinningLine));
        figures
    }

    /// The square that it fills, if it is a piece.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Piece(.., square) => Some(square),
            _ => None,
        }
    }

    /// How long the turtle takes over it when there is no hurry.
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Board => 900,
            Self::Piece(..) => 420,
            Self::WinningLine(_) => 400,
            Self::Celebration => 1_600,
        })
    }

    /// Where on the board the turtle starts.
    pub fn origin(self) -> Point {
        self.square()
            .map_or((0.0, 0.0), |square| Area::of(square).middle())
    }

    /// The part of the window that it is kept to, if a student may have drawn it.
    pub fn room(self) -> Option<Area> {
        match self {
            Self::Board => Some(POND),
            Self::Piece(.., square) => Some(Area::of(square)),
            Self::WinningLine(_) | Self::Celebration => None,
        }
    }

    /// The whole figure in its place, as `gallery` has it.
    pub fn drawing(self, gallery: &Gallery) -> Drawing {
        let drawing = match self {
            Self::Board => gallery.board(),
            Self::Piece(seat, mark, _) => gallery.piece(seat, mark),
            Self::WinningLine(line) => {
                Turtle::draw(|turtle| pond::winning_line(turtle, ends(line)))
            }
            Self::Celebration => Turtle::draw(pond::celebration),
        };
        drawing.placed(self.origin(), 1.0)
    }
}

/// The middles of the two squares at the ends of `line`.
pub fn ends(line: Line) -> [Point; 2] {
    let [from, _, to] = line.squares();
    [from, to].map(|square| Area::of(square).middle())
}
