//! What the window has to show at one moment, before any of it is painted.

use std::mem;

use tictactoe_module::{Board, Line, Locations, Mark, Outcome, Position, Square, forecasts};

use super::controls::Control;
use super::layout::{Area, CAPTION};
use crate::coach::advice::{lines_made, with_mark};
use crate::coach::{Advice, Idea, Mistake, Slip};
use crate::series::Series;
use crate::settings::Seat;

/// How many lines there is room for under the board.
const CAPTION_LINES: usize = 4;

/// All that is on show, but for what the turtle draws.
#[derive(Default)]
pub struct Scene {
    pub title: String,
    /// The series whose players and score stand at the top.
    pub scoreboard: Option<Series>,
    pub texts: Vec<Text>,
    /// What is marked on the board, unless there is no board.
    pub markings: Option<Markings>,
    pub controls: Vec<Control>,
    /// Whether there is room for the turtle.
    pub has_turtle: bool,
}

impl Scene {
    /// Adds `words` to what is on show.
    pub fn say(&mut self, words: &str, area: Area, tone: Tone) {
        let words = words.to_owned();
        self.texts.push(Text { words, area, tone });
    }

    /// Adds `caption` under the board. If it has too many lines, the shortest are run together.
    pub fn caption(&mut self, caption: &str, tone: Tone) {
        let mut lines: Vec<_> = caption.lines().map(str::to_owned).collect();
        while lines.len() > CAPTION_LINES {
            let shortest = (1..lines.len())
                .min_by_key(|&second| lines[second - 1].len() + lines[second].len());
            let second = shortest.unwrap_or(1);
            lines[second - 1] = lines[second - 1..=second].join(" ");
            lines.remove(second);
        }
        self.say(&lines.join("\n"), CAPTION, tone);
    }
}

/// Words in a place.
pub struct Text {
    pub words: String,
    pub area: Area,
    pub tone: Tone,
}

/// What part some words play, which decides how they look.
#[derive(Clone, Copy)]
pub enum Tone {
    /// Large, in the colour of any player that they are about.
    Heading(Option<Seat>),
    /// Sentences on a page of their own.
    Reading,
    /// What the coach says under the board.
    Caption,
    /// Words that can be passed over.
    Aside,
}

/// What a square is worth to the player who takes it, if nobody then makes a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Loss,
    Tie,
    Win,
}

/// What is shown on the board beside the pieces.
#[derive(Default)]
pub struct Markings {
    pub locations: Locations,
    /// Who has X, which decides each mark's character and colour.
    pub starter: Seat,
    /// The mark that a click would place, if a click would be taken.
    pub next: Option<Mark>,
    /// Whether pieces show faintly until the turtle gets to them.
    pub shows_coming: bool,
    pub last_move: Option<Square>,
    /// A square to play.
    pub hint: Option<Square>,
    /// A square that was wrong.
    pub blame: Option<Square>,
    /// Lines that a mark has nearly filled, or could.
    pub lines: Vec<(Mark, Line)>,
    pub values: Vec<(Square, Value)>,
    /// The moves to number, oldest first.
    pub numbered: Vec<Square>,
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
        self.show_reason(advice);
    }

    /// Points to the move in `mistake`, and draws what the opponent can do about it.
    pub fn show_slip(&mut self, mistake: &Mistake) {
        self.blame = Some(mistake.played);
        let reply = &mistake.reply;
        match reply.idea {
            Idea::Win(_) | Idea::ForceFork { .. } => self.show_reason(reply),
            // What matters is what the reply threatens, and not what else it stops.
            _ => self.lines = threatened(*reply.after.board(), reply.player()),
        }
    }

    /// Points to the move in `mistake` and to the better one, and draws the danger or the missed win.
    pub fn show_mistake(&mut self, mistake: &Mistake) {
        self.show_slip(mistake);
        let dangers = mem::take(&mut self.lines);
        self.hint = Some(mistake.better.square);
        if mistake.slip == Slip::MissedWin || dangers.is_empty() {
            self.show_reason(&mistake.better);
        }
        self.lines.extend(dangers);
    }

    /// Draws the lines that `advice` speaks of.
    pub fn show_reason(&mut self, advice: &Advice) {
        let (before, after) = (*advice.before.board(), *advice.after.board());
        let (player, other) = (advice.player(), advice.after.turn());
        self.lines = match &advice.idea {
            Idea::Win(line) => vec![(player, *line)],
            Idea::Block(_) => threatened(before, other),
            Idea::BlockAndFork(_) => {
                [threatened(before, other), threatened(after, player)].concat()
            }
            Idea::Fork(_) => threatened(after, player),
            Idea::ForceFork { fork, .. } => threatened(with_mark(after, *fork, player), player),
            Idea::StopFork { forks, .. } => {
                let fork = forks
                    .iter()
                    .find(|&&fork| fork == advice.square)
                    .or(forks.first());
                let danger = fork.map(|&fork| threatened(with_mark(before, fork, other), other));
                [danger.unwrap_or_default(), threatened(after, player)].concat()
            }
            // A square is as strong as the lines that go through it.
            Idea::Quiet => {
                let through = Line::ALL
                    .into_iter()
                    .filter(|line| line.squares().contains(&advice.square));
                through.map(|line| (player, line)).collect()
            }
        };
    }
}

/// The lines that `mark` needs just one more square to fill.
fn threatened(board: Board, mark: Mark) -> Vec<(Mark, Line)> {
    let lines = board
        .threats(mark)
        .flat_map(|threat| lines_made(board, threat, mark));
    lines.map(|line| (mark, line)).collect()
}
