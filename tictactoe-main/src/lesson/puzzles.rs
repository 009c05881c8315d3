//! Finding puzzles among all the positions. None is typed in.

use std::cmp::Reverse;
use std::collections::HashSet;

use tictactoe_module::{Mark, Position, Rule, Square};

use crate::coach::Advice;
use crate::dice::Dice;

/// How many puzzles a lesson on one of the first five rules has.
const PUZZLES_A_LESSON: usize = 5;

/// The position for the worked example of `rule`: a fair puzzle with the fewest marks.
pub fn example(rule: Rule) -> Position {
    if rule == Rule::StrongSquare {
        // It has no fair puzzle, and is shown on the empty board.
        return Position::new();
    }
    let mut positions: Vec<_> = Position::all().collect();
    positions.sort_by_key(|position| Reverse(position.moves().count()));
    positions
        .into_iter()
        .find(|&position| is_fair(rule, position))
        .unwrap_or_default()
}

/// The puzzles on `rule`, easy ones first. None has the shape of `example`.
pub fn for_rule(rule: Rule, example: Position, dice: &mut Dice) -> Vec<Position> {
    let mut puzzles: Vec<_> = if rule == Rule::StrongSquare {
        let first_moves = after_each(Position::new(), Square::ALL);
        shuffled_shapes(first_moves.collect(), dice).collect()
    } else {
        let others =
            fair_puzzles(rule, dice).filter(|puzzle| puzzle.canonical() != example.canonical());
        others.take(PUZZLES_A_LESSON).collect()
    };
    // The fewer wrong moves there are to rule out, the easier it is.
    puzzles.sort_by_key(|&puzzle| puzzle.moves().count() - right_moves(puzzle).count());
    puzzles
}

/// The seven traps and one puzzle for each of the first four rules, in an order that tells nothing.
pub fn for_exam(dice: &mut Dice) -> Vec<Position> {
    let mut puzzles = traps();
    for rule in Rule::ALL.into_iter().filter(|&rule| rule < Rule::StopFork) {
        puzzles.extend(fair_puzzles(rule, dice).next());
    }
    let mut shapes: Vec<_> = shuffled_shapes(puzzles, dice).collect();
    // A shape that had more positions in the draw tends to come out sooner, so draw again.
    std::iter::from_fn(|| dice.draw_from(&mut shapes)).collect()
}

/// A fair puzzle for `rule` in each shape that has one, in any order and any way up.
fn fair_puzzles(rule: Rule, dice: &mut Dice) -> impl Iterator<Item = Position> {
    shuffled_shapes(Position::all().collect(), dice)
        .filter(move |&position| is_fair(rule, position))
}

/// Whether `rule` is the first to apply, some move is wrong, and just those that fit it are right.
fn is_fair(rule: Rule, position: Position) -> bool {
    Rule::first(position) == Some(rule)
        && has_a_wrong_move(position)
        && right_moves(position).eq(position
            .moves()
            .filter(|&square| rule.fits(position, square)))
}

/// The positions in which O, who has kept to the rules, can lose by a move that no threat forbids.
fn traps() -> Vec<Position> {
    let (mut traps, mut seen) = (Vec::new(), HashSet::new());
    let mut to_visit = vec![Position::new()];
    while let Some(position) = to_visit.pop() {
        match Rule::first(position).filter(|_| seen.insert(position)) {
            None => {}
            Some(_) if position.turn() == Mark::X => {
                to_visit.extend(after_each(position, Square::ALL));
            }
            Some(rule) => {
                to_visit.extend(after_each(position, rule.moves(position)));
                traps.extend(
                    Some(position).filter(|_| rule >= Rule::StopFork && has_a_wrong_move(position)),
                );
            }
        }
    }
    traps
}

/// The position after each of `squares` that can be played.
fn after_each(
    position: Position,
    squares: impl IntoIterator<Item = Square>,
) -> impl Iterator<Item = Position> {
    squares
        .into_iter()
        .filter_map(move |square| position.play(square).ok())
}

/// The moves that keep the best result.
fn right_moves(position: Position) -> impl Iterator<Item = Square> {
    position
        .moves()
        .filter(move |&square| Advice::for_move(position, square).is_some())
}

/// Whether some move throws the best result away.
fn has_a_wrong_move(position: Position) -> bool {
    right_moves(position).count() < position.moves().count()
}

/// One of `positions` for each shape among them, drawn by `dice`.
fn shuffled_shapes(
    mut positions: Vec<Position>,
    dice: &mut Dice,
) -> impl Iterator<Item = Position> {
    let mut shapes = HashSet::new();
    std::iter::from_fn(move || dice.draw_from(&mut positions))
        .filter(move |position| shapes.insert(position.canonical()))
}
