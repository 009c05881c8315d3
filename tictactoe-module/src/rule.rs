//! Six rules of thumb that never throw a result away. They use threats and forks, not the solver.

use crate::{Line, Position, Square};

/// One of six rules. Whoever plays by the first that applies never throws a win or a tie away.
///
/// A *threat* is a vacant square on which a player would win. A *fork* is a move that makes two.
///
/// ```
/// use tictactoe_module::{Position, Rule, Square};
///
/// let position: Position = "X--/-O-/--X".parse()?;
/// assert_eq!(Rule::first(position), Some(Rule::StopFork));
/// assert!(Rule::StopFork.moves(position).map(Square::number).eq([2, 4, 6, 8]));
/// # Ok::<(), tictactoe_module::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// If you have a threat, play it.
    Win,
    /// If the opponent has a threat, play there.
    Block,
    /// If you can fork, do.
    Fork,
    /// Make a threat whose answer leaves you a fork. If the answer threatens you, your fork must
    /// also be the block.
    ForceFork,
    /// If the opponent could fork, stop that: make a threat whose answer is no fork, or make no
    /// threat and leave no fork. If they have one fork square, take it. Otherwise play the
    /// strongest square that stops them.
    StopFork,
    /// Play the centre, else a corner, else an edge.
    StrongSquare,
}

impl Rule {
    /// The rules, in the order in which to try them.
    pub const ALL: [Self; 6] = [
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::ForceFork,
        Self::StopFork,
        Self::StrongSquare,
    ];

    /// The rule's place in that order.
    ///
    /// ```
    /// # use tictactoe_module::Rule;
    /// assert_eq!(Rule::ALL.map(Rule::number), [1, 2, 3, 4, 5, 6]);
    /// ```
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The first rule that applies, or `None` once the game is over.
    pub fn first(position: Position) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rule| position.moves().any(|square| rule.fits(position, square)))
    }

    /// The squares that this rule says to play, from 1 to 9. There are none if it does not apply.
    ///
    /// They are sure to be good only if it is the [first](Rule::first) rule that applies.
    pub fn moves(self, position: Position) -> impl Iterator<Item = Square> {
        let mut moves: Vec<_> = position
            .moves()
            .filter(|&square| self.fits(position, square))
            .collect();
        if matches!(self, Self::StopFork | Self::StrongSquare) {
            let forks: Vec<_> = position.board().forks(position.turn().opponent()).collect();
            let is_only_fork = |square| self == Self::StopFork && forks == [square];
            moves = keep_highest(moves, |square| (is_only_fork(square), strength(square)));
        }
        moves.into_iter()
    }

    /// Whether `square` is a legal move that does this rule's job.
    ///
    /// The last two rules choose among such moves, so for them this is wider than [`Rule::moves`].
    ///
    /// ```
    /// use tictactoe_module::{Position, Rule, Square};
    ///
    /// let edge = Square::ALL[1];
    /// assert!(Rule::StrongSquare.fits(Position::new(), edge));
    /// assert!(!Rule::StrongSquare.moves(Position::new()).any(|square| square == edge));
    /// ```
    pub fn fits(self, position: Position, square: Square) -> bool {
        let Ok(after) = position.play(square) else {
            return false;
        };
        let board = position.board();
        let player = position.turn();
        let opponent = after.turn();
        match self {
            Self::Win => board.threats(player).any(|threat| threat == square),
            Self::Block => board.threats(opponent).any(|threat| threat == square),
            Self::Fork => after.board().threats(player).count() > 1,
            Self::ForceFork => after_the_block(after).is_some_and(can_fork_safely),
            Self::StopFork => board.forks(opponent).next().is_some() && stops_forks(after),
            Self::StrongSquare => true,
        }
    }
}

/// Those of `moves` that share the highest merit.
pub(crate) fn keep_highest<M: Ord>(
    moves: Vec<Square>,
    merit: impl FnMut(Square) -> M,
) -> Vec<Square> {
    let merits: Vec<_> = moves.iter().copied().map(merit).collect();
    let highest = merits.iter().max();
    let kept = moves
        .into_iter()
        .zip(&merits)
        .filter(|&(_, merit)| Some(merit) == highest);
    kept.map(|(square, _)| square).collect()
}

/// How many lines go through `square`: four for the centre, three for a corner, two for an edge.
pub(crate) fn strength(square: Square) -> usize {
    Line::ALL
        .iter()
        .filter(|line| line.squares().contains(&square))
        .count()
}

/// The position once the player to move has answered a threat, if there is one to answer.
fn after_the_block(position: Position) -> Option<Position> {
    let threat = position
        .board()
        .threats(position.turn().opponent())
        .next()?;
    position.play(threat).ok()
}

/// Whether the player to move has a fork that leaves the opponent no threat.
fn can_fork_safely(position: Position) -> bool {
    let board = position.board();
    let player = position.turn();
    board.forks(player).any(|fork| {
        board
            .threats(player.opponent())
            .all(|threat| threat == fork)
    })
}

/// Whether the player to move is kept from forking: a block that they must make is no fork, and
/// if they are free to play anywhere, no square is a fork.
fn stops_forks(position: Position) -> bool {
    match after_the_block(position) {
        Some(next) => next.board().threats(position.turn()).count() < 2,
        None => position.board().forks(position.turn()).next().is_none(),
    }
}
