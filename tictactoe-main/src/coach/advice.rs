//! A good move, the rule behind it, and what it does.

use tictactoe_module::{
    Board, Line, Mark, Outcome, Position, Rule, Square, best_moves, forecasts, hint, winning_lines,
};

use super::card::{card_moves, fork_squares};

/// A move that keeps the best result, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub before: Position,
    pub square: Square,
    pub after: Position,
    /// The first rule that applies before the move.
    pub rule: Rule,
    /// How the game ends under best play.
    pub outcome: Outcome,
    pub idea: Idea,
}

/// The point of a move. It names a fork only if one could decide the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    Win(Line),
    Block(Line),
    /// A block that also makes these threats, and so wins.
    BlockAndFork(Vec<Square>),
    /// A move that makes these threats.
    Fork(Vec<Square>),
    /// A threat that must get this `answer`, after which comes the `fork`.
    ForceFork {
        answer: Square,
        fork: Square,
    },
    /// A move that keeps the opponent from these `forks`, perhaps by making them `answer` it.
    StopFork {
        forks: Vec<Square>,
        answer: Option<Square>,
    },
    /// A move that needs no tactics.
    Quiet,
}

impl Advice {
    /// A best move that the first rule allows, unless the game is over.
    pub fn best(position: Position) -> Option<Self> {
        let allowed: Vec<_> = Rule::first(position)?.moves(position).collect();
        let favourite = hint(position).map(|hint| hint.forecast.square);
        let mut best = favourite.into_iter().chain(best_moves(position));
        Self::for_move(position, best.find(|square| allowed.contains(square))?)
    }

    /// The move for a lesson to give: one that the card allows, wherever the card is right.
    pub fn by_the_card(position: Position) -> Option<Self> {
        let best = Self::best(position)?;
        if best.follows_the_card() {
            return Some(best);
        }
        let right = card_moves(position)
            .into_iter()
            .filter_map(|square| Self::for_move(position, square));
        Some(right.max_by_key(Self::follows_the_rule).unwrap_or(best))
    }

    /// The advice to play `square`, or `None` if that move would worsen the result.
    pub fn for_move(before: Position, square: Square) -> Option<Self> {
        let outcome = best_result(before);
        if outcome_of(before, square)? != outcome {
            return None;
        }
        let mut advice = Self {
            before,
            square,
            after: before.play(square).ok()?,
            rule: Rule::first(before)?,
            outcome,
            idea: Idea::Quiet,
        };
        advice.idea = advice.tactic().unwrap_or(Idea::Quiet);
        Some(advice)
    }

    /// Whose move it is.
    pub const fn player(&self) -> Mark {
        self.before.turn()
    }

    /// Whether the first rule says to play this square.
    pub fn follows_the_rule(&self) -> bool {
        self.rule
            .moves(self.before)
            .any(|square| square == self.square)
    }

    /// Whether the card says to play this square.
    pub fn follows_the_card(&self) -> bool {
        card_moves(self.before).contains(&self.square)
    }

    /// Whether the player wins under best play.
    pub fn is_winning(&self) -> bool {
        self.outcome == Outcome::Win(self.player())
    }

    /// Whether the player loses under best play, even after this move.
    pub fn is_lost(&self) -> bool {
        self.outcome == Outcome::Win(self.player().opponent())
    }

    /// The moves that would lose instead.
    pub fn losing_moves(&self) -> Vec<Square> {
        let loss = Outcome::Win(self.player().opponent());
        let losing = forecasts(self.before).filter(|forecast| forecast.outcome == loss);
        losing.map(|forecast| forecast.square).collect()
    }

    /// What the move does, if it follows the first rule and the result depends on that.
    fn tactic(&self) -> Option<Idea> {
        let board = *self.before.board();
        let player = self.player();
        let threats: Vec<_> = self.after.board().threats(player).collect();
        let answer = threats.first().copied();
        let line_of = |mark| lines_made(board, self.square, mark).next();
        if !self.rule.fits(self.before, self.square) {
            return None;
        }
        match self.rule {
            Rule::Win => line_of(player).map(Idea::Win),
            Rule::Block if threats.len() > 1 && self.is_winning() => {
                Some(Idea::BlockAndFork(threats))
            }
            Rule::Block => line_of(player.opponent()).map(Idea::Block),
            Rule::Fork => Some(Idea::Fork(threats)),
            Rule::ForceFork => Some(Idea::ForceFork {
                answer: answer?,
                fork: Self::best(self.after.play(answer?).ok()?)?.square,
            }),
            Rule::StopFork if !self.is_lost() && !self.losing_moves().is_empty() => {
                let forks = fork_squares(self.before);
                // Taking the only fork square works whether or not it makes a threat.
                let answer = if forks == [self.square] { None } else { answer };
                Some(Idea::StopFork { forks, answer })
            }
            Rule::StopFork | Rule::StrongSquare => None,
        }
    }
}

/// How the game ends from `position` under best play, or how it has ended.
pub fn best_result(position: Position) -> Outcome {
    let best = best_moves(position).find_map(|square| outcome_of(position, square));
    best.or(position.outcome()).unwrap_or(Outcome::Tie)
}

/// How the game ends after `square` under best play, if that is a legal move.
fn outcome_of(position: Position, square: Square) -> Option<Outcome> {
    let forecast = forecasts(position).find(|forecast| forecast.square == square)?;
    Some(forecast.outcome)
}

/// The lines that `mark` would fill by playing `square`, which is vacant.
pub fn lines_made(board: Board, square: Square, mark: Mark) -> impl Iterator<Item = Line> {
    winning_lines(&with_mark(board, square, mark))
}

/// `board` as it would be with `mark` on `square`.
pub fn with_mark(board: Board, square: Square, mark: Mark) -> Board {
    let mut after = board;
    match after.place(square, mark) {
        Ok(()) => after,
        Err(_) => board,
    }
}

/// How many marks are on the board.
pub fn marks_in(position: Position) -> usize {
    Square::ALL.len() - position.board().vacant_squares().count()
}
