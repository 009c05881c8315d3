//! The drawings of the board and the pieces: the pond's, or a student's own.

use tictactoe_module::Mark;

use super::drawing::Drawing;
use super::problem::Problem;
use super::{Program, Turtle, pond};
use crate::settings::Seat;
use crate::window::layout::{Area, POND, SQUARE};

/// Three turtle functions, which give the game its look.
///
/// Each is run once, on a new turtle. A square is 100 steps wide, so the board is 300.
#[derive(Clone, Copy, Debug)]
pub struct Artwork {
    /// Draws the board, starting from its middle. What is over 158 steps to any side is cut off.
    pub board: fn(&mut Turtle),
    /// Draws an X, starting from the middle of its square. What leaves the square is cut off.
    pub x: fn(&mut Turtle),
    /// Draws an O, in the same way.
    pub o: fn(&mut Turtle),
}

/// The drawings that a game is shown with.
#[derive(Clone)]
pub struct Gallery {
    board: Drawing,
    /// For each seat, its X and its O.
    pieces: [[Drawing; 2]; 2],
}

impl Gallery {
    /// The drawings that `artwork` makes, and a warning for each problem in them.
    pub fn of(artwork: Artwork) -> (Self, Vec<String>) {
        let square = Area::new(0.0, 0.0, SQUARE, SQUARE);
        let mut warnings = Vec::new();
        let board = draw_and_check("board", artwork.board, POND, &mut warnings);
        let x = draw_and_check("x", artwork.x, square, &mut warnings);
        let o = draw_and_check("o", artwork.o, square, &mut warnings);
        let pieces = Seat::ALL.map(|_| [x.clone(), o.clone()]);
        (Self { board, pieces }, warnings)
    }

    /// The drawing of the board.
    pub fn board(&self) -> Drawing {
        self.board.clone()
    }

    /// The drawing for `seat`, when it plays `mark`.
    pub fn piece(&self, seat: Seat, mark: Mark) -> Drawing {
        let [x, o] = &self.pieces[seat.index()];
        match mark {
            Mark::X => x.clone(),
            Mark::O => o.clone(),
        }
    }
}

/// The pond's drawings.
impl Default for Gallery {
    fn default() -> Self {
        let pieces_of = |seat| Mark::ALL.map(|mark| Turtle::draw(pond::piece(seat, mark)));
        Self {
            board: Turtle::draw(pond::board),
            pieces: Seat::ALL.map(pieces_of),
        }
    }
}

/// What the `program` with this `name` draws. It should keep to `room`, and any problem adds a warning.
fn draw_and_check(name: &str, program: Program, room: Area, warnings: &mut Vec<String>) -> Drawing {
    let (drawing, mut problems) = Turtle::run(program);
    match drawing.extent() {
        None => problems.push(Problem::Empty),
        Some(extent) if !room.holds(extent) => problems.push(Problem::TooLarge(room.width / 2.0)),
        Some(_) => {}
    }
    for problem in problems {
        warnings.push(format!("warning: the drawing of `{name}` {problem}"));
    }
    drawing
}
