//! What went wrong in a game, and what went well.

use tictactoe_module::{Game, Line, Mark, Outcome, Position, Rule, Square};

use super::advice::marks_in;
use super::{Advice, Idea};

/// A move to learn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove {
    pub played: Square,
    pub slip: Slip,
    /// What the opponent can now do.
    pub reply: Advice,
    /// What should have been played.
    pub better: Advice,
}

/// What is wrong with a move: the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// It could have won at once, even if it still wins later.
    MissedWin,
    /// It left the opponent's only threat, even if the game was lost anyway.
    MissedBlock,
    Loses,
    /// It turned a forced win into a tie.
    OnlyTies,
}

impl BadMove {
    /// What is wrong with playing `played` in `before`, or `None` if nothing is.
    pub fn in_move(before: Position, played: Square) -> Option<Self> {
        let better = Advice::best(before)?;
        let reply = Advice::best(before.play(played).ok()?)?;
        let is_followed = better.rule.fits(before, played);
        let threats = before.board().threats(reply.player()).count();
        let slip = match better.rule {
            Rule::Win if !is_followed => Slip::MissedWin,
            Rule::Block if !is_followed && threats == 1 => Slip::MissedBlock,
            _ if reply.outcome == better.outcome => return None,
            _ if reply.outcome == Outcome::Tie => Slip::OnlyTies,
            _ => Slip::Loses,
        };
        Some(Self {
            played,
            slip,
            reply,
            better,
        })
    }

    /// Who made the move.
    pub const fn player(&self) -> Mark {
        self.better.player()
    }

    /// The position before the move.
    pub const fn before(&self) -> Position {
        self.better.before
    }

    /// The line in which the move gave its player two marks, though the opponent has the third square.
    ///
    /// A learner who is looking for a fork may take that for a way to win.
    pub fn blocked_line(&self) -> Option<Line> {
        if !matches!(self.better.rule, Rule::Fork | Rule::ForceFork) {
            return None;
        }
        let board = self.reply.before.board();
        let player = self.player();
        let is_blocked = |line: &Line| {
            let count = |mark| {
                line.squares()
                    .into_iter()
                    .filter(|&square| board.get(square) == Some(mark))
                    .count()
            };
            line.squares().contains(&self.played)
                && (count(player), count(player.opponent())) == (2, 1)
        };
        Line::ALL.into_iter().find(is_blocked)
    }

    /// Whether the move turned a win into a tie or a loss, or a tie into a loss.
    fn worsens_the_result(&self) -> bool {
        self.reply.outcome != self.better.outcome
    }

    /// Which move of the game it was.
    pub fn number(&self) -> usize {
        move_number(self.before())
    }
}

/// Something that a player did well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// Made a fork on the move with this number.
    Fork(usize),
    /// Kept clear of a quiet move that loses, on the move with this number.
    Trap(usize),
    /// Finished the game with no mistake.
    NoMistake,
}

/// All that there is to say about the people's moves in a game.
#[derive(Clone, Debug)]
pub struct Review {
    /// Oldest first.
    pub mistakes: Vec<BadMove>,
    pub praise: Vec<(Mark, Praise)>,
    /// The move that decided the game: a person's last that made their result worse. If no move
    /// did, it is the last mistake of any kind.
    pub turning_point: Option<BadMove>,
    /// Where the terminal's `retry` goes. Against the computer it is the first mistake, and between
    /// two people the last that made a result worse.
    pub retry_point: Option<BadMove>,
}

impl Review {
    /// The review of the moves made in `game` by whoever `is_person`.
    pub fn of(game: &Game, is_person: impl Fn(Mark) -> bool) -> Self {
        let moves = || {
            game.history()
                .filter(|(before, _)| is_person(before.turn()))
        };
        let mistakes: Vec<_> = moves()
            .filter_map(|(before, square)| BadMove::in_move(before, square))
            .collect();
        let mut praise: Vec<_> = moves()
            .filter_map(|(before, square)| Some((before.turn(), praise_for(before, square)?)))
            .collect();
        let is_faultless =
            |mark| is_person(mark) && mistakes.iter().all(|mistake| mistake.player() != mark);
        for mark in Mark::ALL {
            if game.position().outcome().is_some() && is_faultless(mark) {
                praise.push((mark, Praise::NoMistake));
            }
        }
        let decider = mistakes
            .iter()
            .rfind(|mistake| mistake.worsens_the_result());
        let is_between_people = Mark::ALL.into_iter().all(&is_person);
        let retry_point = if is_between_people {
            decider
        } else {
            mistakes.first()
        };
        Self {
            turning_point: decider.or(mistakes.last()).cloned(),
            retry_point: retry_point.cloned(),
            mistakes,
            praise,
        }
    }
}

/// What playing `square` in `before` has earned, if anything.
fn praise_for(before: Position, square: Square) -> Option<Praise> {
    let advice = Advice::for_move(before, square)?;
    let is_quiet = advice.rule >= Rule::StopFork && !advice.is_lost();
    match advice.idea {
        Idea::Fork(_) | Idea::BlockAndFork(_) => Some(Praise::Fork(move_number(before))),
        _ if is_quiet && !advice.losing_moves().is_empty() => {
            Some(Praise::Trap(move_number(before)))
        }
        _ => None,
    }
}

/// The number of the move that is next in `position`, counting both players' moves from 1.
fn move_number(position: Position) -> usize {
    marks_in(position) + 1
}
