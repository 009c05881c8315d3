//! One of the nine squares, and sets of them.

use std::fmt;

/// How many squares a row has, and how many rows the board has.
pub(crate) const SIDE: usize = 3;

/// How many squares the board has.
pub(crate) const SQUARES: usize = SIDE * SIDE;

/// A square of the board, numbered from 1 to 9, row by row from the top left.
///
/// The digit that a player types for a square is a matter for [`Locations`](crate::Locations).
///
/// ```
/// use tictactoe_module::Square;
///
/// let square = Square::try_from(6)?;
/// assert_eq!(square.to_string(), "6");
/// assert!(Square::try_from(10).is_err());
/// # Ok::<(), tictactoe_module::SquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The one bit that stands for this square in a [`SquareSet`].
    bit: u16,
}

impl Square {
    /// Every square, from 1 to 9.
    pub const ALL: [Self; SQUARES] = {
        let mut all = [Self { bit: 1 }; SQUARES];
        let mut index = 0;
        while index < SQUARES {
            all[index].bit <<= index;
            index += 1;
        }
        all
    };

    /// The square with this number, or `None` unless the number is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// The square in this `row` and `column`, or `None` unless both are from 0 to 2.
    ///
    /// ```
    /// # use tictactoe_module::Square;
    /// assert_eq!(Square::at(1, 2), Square::new(6));
    /// assert_eq!(Square::at(0, 3), None);
    /// ```
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < SIDE && column < SIDE {
            Some(Self::ALL[row * SIDE + column])
        } else {
            None
        }
    }

    /// The square's number, from 1 to 9.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a u16 has only 16 bits")]
    pub const fn number(self) -> u8 {
        self.bit.trailing_zeros() as u8 + 1
    }

    /// The square's row, from 0 at the top.
    ///
    /// ```
    /// # use tictactoe_module::Square;
    /// assert_eq!(Square::ALL.map(Square::row), [0, 0, 0, 1, 1, 1, 2, 2, 2]);
    /// ```
    pub const fn row(self) -> usize {
        self.index() / SIDE
    }

    /// The square's column, from 0 at the left.
    ///
    /// ```
    /// # use tictactoe_module::Square;
    /// assert_eq!(Square::ALL.map(Square::column), [0, 1, 2, 0, 1, 2, 0, 1, 2]);
    /// ```
    pub const fn column(self) -> usize {
        self.index() % SIDE
    }

    /// The square's place in [`Square::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.number() as usize - 1
    }
}

/// Why a number is not a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a square from 1 to 9")]
pub struct SquareError(u8);

impl TryFrom<u8> for Square {
    type Error = SquareError;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or(SquareError(number))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Square({})", self.number())
    }
}

/// A set of squares, one bit each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet(u16);

impl SquareSet {
    /// How many different sets there are.
    pub const COUNT: usize = 1 << SQUARES;
    /// The set of no squares.
    pub const EMPTY: Self = Self(0);
    /// The set of all nine squares.
    pub const FULL: Self = Self((1 << SQUARES) - 1);

    /// The set's place in a table of all [`SquareSet::COUNT`] sets.
    #[inline]
    pub const fn index(self) -> usize {
        // The `&` changes nothing. It shows the compiler that the index is in range, which is quicker.
        (self.0 & Self::FULL.0) as usize
    }

    /// The set at a place in a table of all sets: the inverse of [`SquareSet::index`].
    #[expect(clippy::cast_possible_truncation, reason = "only nine bits are kept")]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16 & Self::FULL.0)
    }

    /// Whether the set has no squares.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit != 0
    }

    /// This set with `square` added.
    #[inline]
    pub const fn with_square(self, square: Square) -> Self {
        Self(self.0 | square.bit)
    }

    /// This set, less the squares of `other`.
    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Removes and returns the lowest square. `const` code loops with this.
    #[inline]
    pub const fn pop(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        // A number and its negative have only their lowest bit in common.
        let bit = self.0 & self.0.wrapping_neg();
        self.0 &= self.0 - 1;
        Some(Square { bit })
    }

    /// The squares of the set, from 1 to 9.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.pop())
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(self.iter().map(Square::number))
            .finish()
    }
}
