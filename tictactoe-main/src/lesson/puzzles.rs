//! Finding puzzles among all the positions. None is typed in.
//!
//! The *habit* is how a child plays who has learned nothing: win, block, then take the centre, a
//! corner or an edge. A lesson teaches something only if the habit fails at it.

use std::collections::HashSet;
use std::sync::LazyLock;

use tictactoe_module::{Mark, Position, Rule, Square, Symmetry};

use super::{Lesson, Step};
use crate::coach::Advice;
use crate::coach::advice::marks_in;
use crate::coach::card::{card_moves, fork_squares};
use crate::dice::Dice;

/// Every position, those with the fewest marks first.
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut positions: Vec<_> = Position::all().collect();
    positions.sort_by_cached_key(|&position| marks_in(position));
    positions
});

/// The seven traps, as shapes.
static TRAPS: LazyLock<Vec<Position>> = LazyLock::new(find_traps);

/// Something that a puzzle must be, beside fair.
type Demand = fn(Position) -> bool;

/// The fair puzzle for `rule` that meets `demand` with the fewest marks.
pub fn simplest(rule: Rule, demand: Demand) -> Option<Position> {
    POSITIONS
        .iter()
        .copied()
        .find(|&position| is_fair(rule, position) && demand(position))
}

/// The puzzles of `lesson`, each of another shape, and any way up.
pub fn for_lesson(lesson: Lesson, examples: &[Position], dice: &mut Dice) -> Vec<Position> {
    match lesson {
        Lesson::On(rule) => for_rule(rule, examples, dice),
        Lesson::Exam => for_exam(dice),
    }
}

/// The puzzles on `rule`, the easiest first.
fn for_rule(rule: Rule, examples: &[Position], dice: &mut Dice) -> Vec<Position> {
    // There is one puzzle for each demand, beside the traps that the rule answers.
    let any: Demand = |_| true;
    let demands: &[Demand] = match rule {
        Rule::Win | Rule::Block => &[shows_no_fork, shows_no_fork, shows_no_fork],
        Rule::Fork => &[beats_habit, beats_habit, beats_habit, any],
        Rule::ForceFork => &[
            |puzzle| beats_habit(puzzle) && !needs_second_half(puzzle),
            |puzzle| beats_habit(puzzle) && needs_second_half(puzzle),
            any,
        ],
        Rule::StopFork => &[beats_habit],
        Rule::StrongSquare => &[],
    };
    let mut puzzles = TRAPS.clone();
    puzzles.retain(|&trap| Rule::first(trap) == Some(rule));
    for &demand in demands {
        let used = [examples, &puzzles].concat();
        puzzles.extend(draw_fair(rule, demand, &used, dice));
    }
    // The fewer wrong moves there are to rule out, the easier it is.
    puzzles.sort_by_key(|&puzzle| {
        (
            needs_second_half(puzzle),
            puzzle.moves().count() - right_moves(puzzle).len(),
        )
    });
    puzzles
        .into_iter()
        .map(|puzzle| turn_away_from(examples, puzzle, dice))
        .collect()
}

/// The seven traps and one puzzle for each of the first four rules, in an order that tells nothing.
fn for_exam(dice: &mut Dice) -> Vec<Position> {
    let mut puzzles = TRAPS.clone();
    for rule in Rule::ALL.into_iter().filter(|&rule| rule < Rule::StopFork) {
        let demand: Demand = if rule < Rule::Fork {
            |_| true
        } else {
            beats_habit
        };
        puzzles.extend(draw_fair(rule, demand, &[], dice));
    }
    let mut shuffled = Vec::new();
    while let Some(puzzle) = dice.draw_from(&mut puzzles) {
        shuffled.push(turn_away_from(&[], puzzle, dice));
    }
    shuffled
}

/// `puzzle` turned or mirrored at random. As far as its shape allows, it looks like none of the
/// positions `seen`, and has none of their answers.
pub fn turn_away_from(seen: &[Position], puzzle: Position, dice: &mut Dice) -> Position {
    let shape = puzzle.canonical();
    let mut images = Symmetry::ALL
        .map(|symmetry| symmetry.position(puzzle))
        .to_vec();
    let seen: Vec<_> = seen
        .iter()
        .copied()
        .filter(|seen| seen.canonical() == shape)
        .collect();
    let answers: Vec<_> = seen.iter().copied().flat_map(right_moves).collect();
    let likeness = |image: Position| {
        (
            seen.contains(&image),
            right_moves(image)
                .iter()
                .any(|square| answers.contains(square)),
        )
    };
    let least = images.iter().copied().map(likeness).min();
    images.retain(|&image| Some(likeness(image)) == least);
    dice.draw_from(&mut images).unwrap_or(puzzle)
}

/// Any fair puzzle for `rule` that meets `demand`, in a shape that is not yet `used`.
fn draw_fair(rule: Rule, demand: Demand, used: &[Position], dice: &mut Dice) -> Option<Position> {
    let mut positions = POSITIONS.clone();
    let is_new = |position: Position| {
        used.iter()
            .all(|used| used.canonical() != position.canonical())
    };
    while let Some(position) = dice.draw_from(&mut positions) {
        if is_fair(rule, position) && demand(position) && is_new(position) {
            return Some(position);
        }
    }
    None
}

/// Whether `rule` is the first to apply, some move is wrong, and just those that fit it are right.
/// Every move that the card allows must be right too.
fn is_fair(rule: Rule, position: Position) -> bool {
    let fitting = position
        .moves()
        .filter(|&square| rule.fits(position, square));
    Rule::first(position) == Some(rule)
        && has_a_wrong_move(position)
        && fitting.eq(right_moves(position))
        && card_moves(position)
            .into_iter()
            .all(|square| rule.fits(position, square))
}

/// Whether no answer to `position`, right or wrong, is played out with a fork in it.
/// The first two lessons come before the learner knows what a fork is.
fn shows_no_fork(position: Position) -> bool {
    let right = right_moves(position);
    let mut told = Vec::new();
    for step in position
        .moves()
        .filter_map(|square| Step::new(position, square))
    {
        if right.contains(&step.square) {
            told.push(step);
        } else {
            // Of a wrong move, it is what follows that is told.
            told.extend(step.played_out().into_iter().skip(1));
        }
    }
    told.iter()
        .all(|step| step.wins() || step.ways_to_win() < 2)
}

/// Whether the habit is sure to go wrong, in a position where nobody has a threat.
pub fn beats_habit(position: Position) -> bool {
    let right = right_moves(position);
    Rule::StrongSquare
        .moves(position)
        .all(|square| !right.contains(&square))
}

/// Whether `position` needs the second sentence of rule 4 or rule 5.
pub fn needs_second_half(position: Position) -> bool {
    match Rule::first(position) {
        Some(Rule::ForceFork) => Step::by_the_card(position).all(Step::is_answered_by_a_threat),
        Some(Rule::StopFork) => fork_squares(position).len() > 1,
        _ => false,
    }
}

/// Whether `position` is the one trap that beats the habit: X in opposite corners, O between them.
pub fn is_opposite_corners(position: Position) -> bool {
    beats_habit(position) && TRAPS.contains(&position.canonical())
}

/// The shapes in which O has kept to the rules and has nothing to block, yet could still go wrong.
fn find_traps() -> Vec<Position> {
    let mut traps = Vec::new();
    let mut seen = HashSet::new();
    let mut to_visit = vec![Position::new()];
    while let Some(position) = to_visit.pop() {
        let is_new = seen.insert(position);
        if !is_new {
            continue;
        }
        let Some(rule) = Rule::first(position) else {
            continue;
        };
        let moves: Vec<_> = match position.turn() {
            Mark::X => position.moves().collect(),
            Mark::O => rule.moves(position).collect(),
        };
        let next = moves
            .into_iter()
            .filter_map(|square| position.play(square).ok());
        to_visit.extend(next.map(|next| next.canonical()));
        if position.turn() == Mark::O && rule >= Rule::StopFork && has_a_wrong_move(position) {
            traps.push(position);
        }
    }
    traps
}

/// The moves that keep the best result.
fn right_moves(position: Position) -> Vec<Square> {
    let is_right = |&square: &Square| Advice::for_move(position, square).is_some();
    position.moves().filter(is_right).collect()
}

/// Whether some move throws the best result away.
fn has_a_wrong_move(position: Position) -> bool {
    right_moves(position).len() < position.moves().count()
}
