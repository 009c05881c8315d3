//! Perfect play, worked out once for every position.

use crate::square::SquareSet;
use crate::{Mark, Outcome, Position, Square};

/// How many ways there are to arrange marks on the board.
const ARRANGEMENTS: usize = 3_usize.pow(9);

/// How good a move is for its player: `WIN - n` for a win `n` moves away, the negative of that for
/// a loss, and zero for a tie. So a quicker win and a slower loss both score higher.
type Score = i8;

/// The score of a game already won. It is more than the number of moves in any game.
const WIN: Score = 10;

/// The solution of the whole game, which the compiler works out for a release build.
#[cfg(not(debug_assertions))]
static TABLE: Table = Table::solved();

/// The same for a development build, worked out on first use. The compiler would take two seconds
/// over it, each time that a student's library is built.
#[cfg(debug_assertions)]
static TABLE: std::sync::LazyLock<Table> = std::sync::LazyLock::new(Table::solved);

/// For every set of squares, the base-3 number that has a 1 for each of them. See [`key`].
static BASE_THREE: [u16; SquareSet::COUNT] = {
    let mut table = [0; SquareSet::COUNT];
    let mut set = 1;
    while set < SquareSet::COUNT {
        table[set] = 3 * table[set / 2] + (set % 2 == 1) as u16;
        set += 1;
    }
    table
};

/// Where a move leads if both sides then play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Forecast {
    /// The move.
    pub square: Square,
    /// How the game ends.
    pub outcome: Outcome,
    /// How many moves away the end is, counting both players' moves and this one. The winner
    /// hurries and the loser holds out.
    pub moves_away: usize,
}

/// Every move that gives the quickest win, else a tie, else the slowest loss, from 1 to 9.
///
/// There are none once the game is over.
///
/// ```
/// use tictactoe_module::{Position, Square, best_moves};
///
/// let corner_opening = Position::new().play(Square::ALL[0])?;
/// assert!(best_moves(corner_opening).map(Square::number).eq([5]));
/// # Ok::<(), tictactoe_module::MoveError>(())
/// ```
#[inline]
pub fn best_moves(position: Position) -> impl Iterator<Item = Square> {
    TABLE.best[key(position)].iter()
}

/// A [`Forecast`] for each legal move, from 1 to 9.
pub fn forecasts(position: Position) -> impl Iterator<Item = Forecast> {
    position
        .moves()
        .map(move |square| forecast(position, square))
}

/// The forecast for a move that the caller knows to be legal.
pub(crate) fn forecast(position: Position, square: Square) -> Forecast {
    let score = one_move_earlier(TABLE.scores[key(position.after_move(square))]);
    let moves_to_a_win = usize::from(WIN.abs_diff(score.abs()));
    let (outcome, moves_away) = match score {
        1.. => (Outcome::Win(position.turn()), moves_to_a_win),
        0 => (Outcome::Tie, position.moves().count()),
        ..0 => (Outcome::Win(position.turn().opponent()), moves_to_a_win),
    };
    Forecast {
        square,
        outcome,
        moves_away,
    }
}

/// The moves that lose against best play.
pub(crate) fn losing_moves(position: Position) -> impl Iterator<Item = Square> {
    forecasts(position)
        .filter(move |forecast| forecast.outcome == Outcome::Win(position.turn().opponent()))
        .map(|forecast| forecast.square)
}

/// What is known of each reachable position, by its [`key`].
struct Table {
    /// The score for the player to move.
    scores: [Score; ARRANGEMENTS],
    /// The moves that get that score.
    best: [SquareSet; ARRANGEMENTS],
}

impl Table {
    /// The table with every reachable position filled in.
    #[expect(clippy::large_stack_arrays, reason = "it is only 59 KB, made once")]
    const fn solved() -> Self {
        let mut table = Self {
            scores: [0; ARRANGEMENTS],
            best: [SquareSet::EMPTY; ARRANGEMENTS],
        };
        table.solve(Position::new());
        table
    }

    /// Fills in `position` and all that can follow it, each just once, and returns its score.
    const fn solve(&mut self, position: Position) -> Score {
        let key = key(position);
        if self.best[key].is_empty() {
            (self.scores[key], self.best[key]) = match position.outcome() {
                Some(Outcome::Win(_)) => (-WIN, SquareSet::EMPTY),
                Some(Outcome::Tie) => (0, SquareSet::EMPTY),
                None => self.try_every_move(position),
            };
        }
        self.scores[key]
    }

    /// The top score among the moves of an unfinished position, and the moves that get it.
    const fn try_every_move(&mut self, position: Position) -> (Score, SquareSet) {
        let mut top = -WIN;
        let mut best = SquareSet::EMPTY;
        let mut untried = position.board().vacant();
        while let Some(square) = untried.pop() {
            let score = one_move_earlier(self.solve(position.after_move(square)));
            if score > top {
                top = score;
                best = SquareSet::EMPTY;
            }
            if score == top {
                best = best.with_square(square);
            }
        }
        (top, best)
    }
}

/// Turns a position's score into the score of the move that led there.
///
/// One player's win is the other's loss, so the sign changes, and the end is one move further off.
const fn one_move_earlier(score: Score) -> Score {
    score.signum() - score
}

/// A position's place in the table: its board as a base-3 number, with 1 for X and 2 for O.
#[inline]
const fn key(position: Position) -> usize {
    let x = BASE_THREE[position.board().held_by(Mark::X).index()];
    let o = BASE_THREE[position.board().held_by(Mark::O).index()];
    (x + 2 * o) as usize
}
