//! What went wrong in a game, and what went well.

use tictactoe_module::{Game, Mark, Outcome, Position, Rule, Square, review};

use super::{Advice, Idea};

/// A move to learn from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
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

impl Note {
    /// The note on playing `played` in `before`, if that needs one.
    pub fn on(before: Position, played: Square) -> Option<Self> {
        let (better, reply) = (
            Advice::best(before)?,
            Advice::best(before.play(played).ok()?)?,
        );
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
    /// Finished the game with no note.
    NoMistake,
}

/// All that there is to say about the people's moves in a game.
#[derive(Clone, Debug)]
pub struct Review {
    /// Oldest first.
    pub notes: Vec<Note>,
    pub praise: Vec<(Mark, Praise)>,
    /// The note most worth going back to: a lone person's first, or the one that decided a game
    /// between two.
    pub turning_point: Option<Note>,
}

impl Review {
    /// The review of the moves made in `game` by whoever `is_person`.
    pub fn of(game: &Game, is_person: impl Fn(Mark) -> bool) -> Self {
        let moves = || {
            game.history()
                .filter(|(before, _)| is_person(before.turn()))
        };
        let notes: Vec<_> = moves()
            .filter_map(|(before, square)| Note::on(before, square))
            .collect();
        let mut praise: Vec<_> = moves()
            .filter_map(|(before, square)| Some((before.turn(), praise_for(before, square)?)))
            .collect();
        if game.position().outcome().is_some() {
            let is_faultless =
                |&mark: &Mark| is_person(mark) && notes.iter().all(|note| note.player() != mark);
            praise.extend(
                Mark::ALL
                    .into_iter()
                    .filter(is_faultless)
                    .map(|mark| (mark, Praise::NoMistake)),
            );
        }
        let turning_point = if Mark::ALL.into_iter().all(&is_person) {
            // No move after the last mistake changed the result.
            let last = review(game).last().map(|mistake| mistake.number);
            notes
                .iter()
                .find(|note| Some(note.number()) == last)
                .cloned()
        } else {
            notes.first().cloned()
        };
        Self {
            notes,
            praise,
            turning_point,
        }
    }
}

/// What playing `square` in `before` has earned, if anything.
fn praise_for(before: Position, square: Square) -> Option<Praise> {
    let advice = Advice::on(before, square)?;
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
    Square::ALL.len() - position.board().vacant_squares().count() + 1
}
