//! A best move, and the reason for it.

use crate::solver::{forecast, losing_moves};
use crate::{Forecast, Level, Line, Outcome, Position, Square, winning_lines};

/// A best move, and why it is one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move, and where it leads.
    pub forecast: Forecast,
    /// Why to play it.
    pub reason: Reason,
}

/// Why a move is best: the first of these that is true of it.
///
/// A *threat* is a vacant square on which a player would win. A *fork* is two threats at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move wins at once.
    Wins {
        /// A line that it completes.
        line: Line,
    },
    /// The move takes a square that the opponent would win on.
    Blocks {
        /// A line that the opponent would have completed.
        line: Line,
    },
    /// The move makes a fork, and so wins next turn.
    Forks {
        /// The squares on which it threatens to win.
        threats: Vec<Square>,
    },
    /// The move wins later, whatever the opponent does.
    ForcesWin {
        /// The threat that the opponent must answer first, if the move makes one.
        threat: Option<Square>,
    },
    /// The move keeps the tie when the opponent is ready to fork.
    PreventsFork {
        /// Where the opponent could have forked.
        forks: Vec<Square>,
        /// `None` if the move spoils every fork. Otherwise, the threat that the opponent must
        /// answer instead of forking.
        threat: Option<Square>,
    },
    /// The move keeps the tie.
    KeepsTie {
        /// The opponent's replies that would lose, if any.
        traps: Vec<Square>,
        /// The player's other moves that would lose, if any.
        blunders: Vec<Square>,
    },
    /// Every move loses against best play, and none more slowly than this one.
    DelaysLoss,
}

/// The first move that [`Level::Perfect`] would play, and why. `None` once the game is over.
///
/// The move may not be one that the first [`Rule`](crate::Rule) allows. To teach the rules, see
/// [the manual](crate#which-to-use).
///
/// ```
/// use tictactoe_module::{Line, Reason, hint};
///
/// let hint = hint("XX-/-O-/---".parse()?).ok_or("the game is over")?;
/// assert_eq!(hint.forecast.square.number(), 3);
/// assert_eq!(hint.reason, Reason::Blocks { line: Line::TopRow });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: Position) -> Option<Hint> {
    let square = Level::Perfect.moves(position).next()?;
    let forecast = forecast(position, square);
    Some(Hint {
        forecast,
        reason: explain(position, forecast),
    })
}

/// The reason for a best move.
fn explain(position: Position, best: Forecast) -> Reason {
    let board = *position.board();
    let player = position.turn();
    let completed_by = |mark| winning_lines(&board.with_mark(best.square, mark)).next();
    if let Some(line) = completed_by(player) {
        return Reason::Wins { line };
    }
    if let Some(line) = completed_by(player.opponent()) {
        return Reason::Blocks { line };
    }
    let threats: Vec<_> = board
        .with_mark(best.square, player)
        .threats(player)
        .collect();
    let threat = threats.first().copied();
    match best.outcome {
        Outcome::Win(winner) if winner != player => Reason::DelaysLoss,
        Outcome::Win(_) if threats.len() > 1 => Reason::Forks { threats },
        Outcome::Win(_) => Reason::ForcesWin { threat },
        Outcome::Tie => explain_tie(position, best.square, threat),
    }
}

/// The reason for a move that keeps the tie, is no block, and makes `threat`.
fn explain_tie(position: Position, square: Square, threat: Option<Square>) -> Reason {
    let opponent_forks = |at: Position| at.board().forks(position.turn().opponent());
    let forks: Vec<_> = opponent_forks(position).collect();
    if forks.is_empty() {
        return Reason::KeepsTie {
            traps: losing_moves(position.after_move(square)).collect(),
            blunders: losing_moves(position).collect(),
        };
    }
    let fork_remains = opponent_forks(position.after_move(square)).next().is_some();
    Reason::PreventsFork {
        forks,
        threat: if fork_remains { threat } else { None },
    }
}
