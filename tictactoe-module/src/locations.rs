//! Which digit names which square.

use crate::Square;
use crate::square::SQUARES;

/// The digits by which players name the squares.
///
/// ```
/// use tictactoe_module::{Locations, Square};
///
/// let top_left = Square::ALL[0];
/// assert_eq!(Locations::STANDARD.digit(top_left), '1');
/// assert_eq!(Locations::NUMPAD.square('7'), Some(top_left));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locations([char; SQUARES]);

impl Locations {
    /// 1 2 3 is the top row, as on a telephone.
    pub const STANDARD: Self = Self(['1', '2', '3', '4', '5', '6', '7', '8', '9']);

    /// 7 8 9 is the top row, as on a numeric keypad.
    pub const NUMPAD: Self = Self(['7', '8', '9', '4', '5', '6', '1', '2', '3']);

    /// The digit that names `square`.
    pub const fn digit(&self, square: Square) -> char {
        self.0[square.index()]
    }

    /// The square that `digit` names, or `None` unless it is from `'1'` to `'9'`.
    pub fn square(&self, digit: char) -> Option<Square> {
        Square::ALL
            .into_iter()
            .find(|&square| self.digit(square) == digit)
    }
}

impl Default for Locations {
    fn default() -> Self {
        Self::STANDARD
    }
}
