//! What is shown on the board beside the pieces: frames, stars and the lines that explain a move.

use std::mem;

use tictactoe_module::{Board, Line, Locations, Mark, Outcome, Position, Square, forecasts};

use crate::coach::advice::{lines_made, with_mark};
use crate::coach::card::fork_squares;
use crate::coach::{Advice, BadMove, Idea, Slip};
use crate::lesson::Step;
use crate::settings::Seat;

/// What a square is worth to the player who takes it, if nobody then makes a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Loss,
    Tie,
    Win,
}

/// What is shown on the board beside the pieces.
#[derive(Clone, Default)]
pub struct Markings {
    pub locations: Locations,
    /// Who has X, which decides each mark's character and colour.
    pub starter: Seat,
    /// The mark that a click would place, if a click would be taken.
    pub next: Option<Mark>,
    /// Whether pieces show faintly until the turtle gets to them.
    pub shows_coming: bool,
    /// Whether a square keeps its number, in a corner, once a piece stands on it.
    pub numbers_pieces: bool,
    pub last_move: Option<Square>,
    /// A square to play.
    pub hint: Option<Square>,
    /// A square that was wrong.
    pub blame: Option<Square>,
    /// Lines that a mark has nearly filled, or could.
    pub lines: Vec<(Mark, Line)>,
    pub values: Vec<(Square, Value)>,
    /// The squares on which a mark could fork.
    pub forks: Vec<(Mark, Square)>,
    /// Whether each vacant square says if it is the centre, a corner or an edge.
    pub names_squares: bool,
}

impl Markings {
    /// Marks each vacant square of `position` as a win, a tie or a loss for the player to move.
    pub fn show_values(&mut self, position: Position) {
        let value = |outcome| match outcome {
            Outcome::Win(mark) if mark == position.turn() => Value::Win,
            Outcome::Win(_) => Value::Loss,
            Outcome::Tie => Value::Tie,
        };
        let values = forecasts(position).map(|forecast| (forecast.square, value(forecast.outcome)));
        self.values = values.collect();
    }

    /// Points to the move in `advice`, and draws the reason for it.
    pub fn show_hint(&mut self, advice: &Advice) {
        self.hint = Some(advice.square);
        self.numbers_pieces = true;
        self.show_reason(advice);
        // Fork squares are marked only before the move. After it, they are fork squares no more.
        if let Idea::StopFork { .. } = advice.idea {
            self.show_forks(advice.before);
        }
    }

    /// Points to the move in `mistake` and to the better one, and draws the danger or the missed win.
    pub fn show_mistake(&mut self, mistake: &BadMove) {
        let reply = &mistake.reply;
        match reply.idea {
            Idea::Win(_) | Idea::ForceFork { .. } => self.show_reason(reply),
            // What matters is what the reply threatens, and not what else it stops.
            _ => self.lines = threatened(*reply.after.board(), reply.player()),
        }
        let dangers = mem::take(&mut self.lines);
        if mistake.slip == Slip::MissedWin || dangers.is_empty() {
            self.show_reason(&mistake.better);
        }
        self.lines.extend(dangers);
        self.hint = Some(mistake.better.square);
        self.blame = Some(mistake.played);
        self.show_blocked_line(mistake);
    }

    /// Draws any line that `mistake` counted on, though the opponent is in it.
    pub fn show_blocked_line(&mut self, mistake: &BadMove) {
        if let Some(line) = mistake.blocked_line() {
            self.lines.push((mistake.player(), line));
        }
    }

    /// Draws the ways to win that the sentence about `step` speaks of: any that it blocks or makes.
    pub fn show_step(&mut self, step: Step) {
        self.last_move = Some(step.square);
        if step.wins() {
            // The turtle draws the winning line, which needs no others beside it.
            self.lines.clear();
            return;
        }
        if step.blocks() {
            self.show_threats(step.before, step.after.turn());
        }
        if !step.leaves_a_threat() || !step.blocks() {
            self.show_threats(step.after, step.player());
        }
    }

    /// Draws each way to win that `mark` has in `position`.
    pub fn show_threats(&mut self, position: Position, mark: Mark) {
        for line in threatened(*position.board(), mark) {
            if !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }

    /// Marks the squares on which the player who is waiting in `position` could fork.
    pub fn show_forks(&mut self, position: Position) {
        let other = position.turn().opponent();
        self.forks = fork_squares(position)
            .into_iter()
            .map(|square| (other, square))
            .collect();
    }

    /// Draws the ways to win that the player who is waiting in `position` would get from `fork`.
    pub fn show_fork_lines(&mut self, position: Position, fork: Square) {
        self.lines = fork_lines(position, fork);
    }

    /// Draws every line through the square of `step`.
    pub fn show_lines_through(&mut self, step: Step) {
        let through = Line::ALL
            .into_iter()
            .filter(|line| line.squares().contains(&step.square));
        self.lines = through.map(|line| (step.player(), line)).collect();
    }

    /// Draws the lines that `advice` speaks of.
    pub fn show_reason(&mut self, advice: &Advice) {
        let before = *advice.before.board();
        let after = *advice.after.board();
        let player = advice.player();
        let other = advice.after.turn();
        self.lines = match &advice.idea {
            Idea::Win(line) => vec![(player, *line)],
            Idea::Block(_) => threatened(before, other),
            Idea::BlockAndFork(_) => {
                [threatened(before, other), threatened(after, player)].concat()
            }
            Idea::Fork(_) => threatened(after, player),
            Idea::ForceFork { fork, .. } => threatened(with_mark(after, *fork, player), player),
            Idea::StopFork { forks, answer } => {
                if answer.is_some() {
                    threatened(after, player)
                } else {
                    let lines_of = |&fork: &Square| fork_lines(advice.before, fork);
                    forks.iter().flat_map(lines_of).collect()
                }
            }
            // A square is as strong as the lines through it that can still be filled.
            Idea::Quiet => {
                let is_open = |line: &Line| {
                    let squares = line.squares();
                    squares.contains(&advice.square)
                        && squares
                            .iter()
                            .all(|&square| before.get(square) != Some(other))
                };
                Line::ALL
                    .into_iter()
                    .filter(is_open)
                    .map(|line| (player, line))
                    .collect()
            }
        };
    }
}

/// The ways to win that the player who is waiting in `position` would get from `fork`.
fn fork_lines(position: Position, fork: Square) -> Vec<(Mark, Line)> {
    let other = position.turn().opponent();
    threatened(with_mark(*position.board(), fork, other), other)
}

/// The lines that `mark` needs just one more square to fill.
fn threatened(board: Board, mark: Mark) -> Vec<(Mark, Line)> {
    let lines = board
        .threats(mark)
        .flat_map(|threat| lines_made(board, threat, mark));
    lines.map(|line| (mark, line)).collect()
}
