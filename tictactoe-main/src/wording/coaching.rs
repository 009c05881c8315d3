//! The coach's findings in short sentences, one to a line, for the terminal and the window alike.
//!
//! A line fits 79 columns while no name is over 12 characters.

use tictactoe_module::{Game, Line, Locations, Mark, Rule, Square};

use super::game::distinct_name;
use super::{list, rules};
use crate::coach::{Advice, BadMove, Idea, Praise, Review, Slip};
use crate::series::Series;

/// What starts a review.
pub const REVIEW_HEADING: &str = "Review:";

/// What stands above the board on which a mistake was made.
pub const BOARD_BEFORE: &str = "This was the board before that move:";

/// What the coach calls the players and the squares.
///
/// Its sentences are true both before a move and after it, so hints and verdicts can share them.
pub struct Voice {
    /// The names for X and for O.
    names: [String; 2],
    /// Who is called "you" instead.
    learner: Option<Mark>,
    locations: Locations,
}

impl Voice {
    /// A voice that calls the players X and O, but any `learner` "you".
    pub fn of_marks(learner: Option<Mark>, locations: Locations) -> Self {
        Self {
            names: Mark::ALL.map(|mark| mark.to_string()),
            learner,
            locations,
        }
    }

    /// A voice that uses the names in `series`.
    pub fn of_players(series: &Series) -> Self {
        Self {
            names: Mark::ALL.map(|mark| distinct_name(series, series.seat_of(mark))),
            learner: None,
            locations: series.locations(),
        }
    }

    /// This voice, with each name changed by `shown`.
    #[cfg(feature = "window")]
    pub fn showing(self, shown: fn(&str) -> String) -> Self {
        Self {
            names: self.names.map(|name| shown(&name)),
            ..self
        }
    }

    /// The move, then its rule, then the reasons.
    pub fn hint(&self, advice: &Advice) -> String {
        let lines = [
            format!("Hint: play {}.", self.move_and_effect(advice)),
            rules::in_full(advice.rule),
        ];
        [&lines[..], &self.reasons(advice)].concat().join("\n")
    }

    /// The move and what it does, as in `7, which makes a fork`.
    pub fn move_and_effect(&self, advice: &Advice) -> String {
        format!(
            "{}, which {}",
            self.digit(advice.square),
            self.effect(advice)
        )
    }

    /// What the move does, as in `makes a fork`. Only a block says "block".
    pub fn effect(&self, advice: &Advice) -> String {
        let effect = match advice.idea {
            Idea::Block(line) => return format!("blocks the {}", self.line(line)),
            Idea::Win(_) => "wins",
            Idea::BlockAndFork(_) => "blocks and also makes a fork",
            Idea::Fork(_) => "makes a fork",
            Idea::ForceFork { .. } => "sets up a fork",
            Idea::StopFork { .. } => "stops a fork",
            Idea::Quiet if advice.is_lost() => "holds out the longest",
            Idea::Quiet if advice.is_winning() && !advice.follows_the_rule() => "keeps the win",
            Idea::Quiet if advice.rule < Rule::StrongSquare || !advice.follows_the_rule() => {
                "is safe"
            }
            Idea::Quiet => match (advice.square.row(), advice.square.column()) {
                (1, 1) => "takes the centre",
                (1, _) | (_, 1) => "takes an edge",
                _ => "takes a corner",
            },
        };
        effect.to_owned()
    }

    /// Why the move works, or why nothing does.
    pub fn reasons(&self, advice: &Advice) -> Vec<String> {
        [self.tactic(advice), self.outlook(advice)].concat()
    }

    /// What the move threatens or prevents, if anything.
    fn tactic(&self, advice: &Advice) -> Vec<String> {
        let player = self.name(advice.player());
        let other = self.name(advice.after.turn());
        let digit = self.digit(advice.square);
        let forced = |answer| {
            format!(
                "{digit} makes a way to win, so {other} must block at {}",
                self.digit(answer)
            )
        };
        match &advice.idea {
            Idea::Win(line) => vec![format!("It fills the {}.", self.line(*line))],
            Idea::Block(_) => self.danger(advice),
            Idea::Fork(threats) | Idea::BlockAndFork(threats) => {
                let count = if threats.len() > 2 { "three" } else { "two" };
                let squares = list(self.digits(threats), "and");
                vec![format!(
                    "That makes {count} ways to win, at {squares}. {other} can block only one."
                )]
            }
            Idea::ForceFork { answer, fork } => {
                vec![
                    forced(*answer) + ".",
                    format!("Then {player} can fork at {}.", self.digit(*fork)),
                ]
            }
            Idea::StopFork { forks, answer } => vec![
                format!("Without it, {other} could fork at {}.", self.any_of(forks)),
                match *answer {
                    Some(answer) => forced(answer) + " and cannot fork.",
                    None => format!("After {digit}, there is no fork left."),
                },
            ],
            Idea::Quiet => Vec::new(),
        }
    }

    /// Why a block is needed, or why it is not enough.
    fn danger(&self, advice: &Advice) -> Vec<String> {
        let other = advice.after.turn();
        let threats: Vec<_> = advice.before.board().threats(other).collect();
        let other = self.name(other);
        let squares = self.any_of(&threats);
        if threats.len() == 1 {
            return vec![format!("Without it, {other} would win at {squares}.")];
        }
        let player = self.subject(advice.player());
        vec![
            format!("{other} can win at {squares}."),
            format!("{player} can block only one."),
        ]
    }

    /// Where the game goes after a move that decides nothing at once, if that is worth saying.
    fn outlook(&self, advice: &Advice) -> Vec<String> {
        let player = self.subject(advice.player());
        let other = self.name(advice.after.turn());
        if let Some(reply) = Advice::best(advice.after).filter(|_| advice.is_lost()) {
            return vec![
                format!("If {other} makes no mistake, the game is lost."),
                self.reply(&reply),
            ];
        }
        let losing = advice.losing_moves();
        let is_only_move = losing.len() + 1 == advice.before.moves().count();
        vec![match advice.idea {
            Idea::Block(_) | Idea::StopFork { .. } | Idea::Quiet if advice.is_winning() => {
                format!("{player} can then win, whatever {other} does.")
            }
            Idea::Quiet if losing.is_empty() => {
                "Every move is safe. If nobody slips, it is a tie.".to_owned()
            }
            Idea::Quiet | Idea::StopFork { .. } if is_only_move => {
                "Any other move could lose.".to_owned()
            }
            Idea::Quiet => format!("A move at {} could lose.", self.any_of(&losing)),
            _ => return Vec::new(),
        }]
    }

    /// What the opponent can do next, and where.
    fn reply(&self, reply: &Advice) -> String {
        let subject = self.subject(reply.player());
        let digit = self.digit(reply.square);
        let result = match reply.idea {
            Idea::Win(_) => return format!("{subject} can now win at {digit}."),
            Idea::Fork(_) | Idea::BlockAndFork(_) => "which makes a fork".to_owned(),
            Idea::ForceFork { fork, .. } => format!("which sets up a fork at {}", self.digit(fork)),
            _ if reply.is_winning() => "and go on to win".to_owned(),
            _ if reply.is_lost() => {
                format!("but {} can still win", self.name(reply.player().opponent()))
            }
            _ => "and get a tie".to_owned(),
        };
        format!("{subject} can answer at {digit}, {result}.")
    }

    /// The first line about `mistake`, which starts `Move N:`.
    pub fn slip(&self, mistake: &BadMove) -> String {
        let slip = match mistake.slip {
            Slip::MissedWin => "missed a win",
            Slip::MissedBlock => "did not block",
            Slip::Loses => &format!("that lets {} win", self.name(mistake.reply.player())),
            Slip::OnlyTies => "let a win slip away",
        };
        let name = self.name(mistake.player());
        let digit = self.digit(mistake.played);
        format!(
            "Move {}: {name} played {digit}, and {slip}.",
            mistake.number()
        )
    }

    /// What follows from `mistake`, and what was better.
    pub fn lesson_of(&self, mistake: &BadMove) -> String {
        let better = &mistake.better;
        let mut lines = vec![self.reply(&mistake.reply)];
        lines.extend(self.blocked_line(mistake));
        lines.push(format!(
            "Better was {}. {}",
            self.move_and_effect(better),
            rules::in_brief(better.rule)
        ));
        if better.is_lost() {
            lines.push(
                "The game was lost anyway, but always block: the other player may slip.".to_owned(),
            );
        } else {
            lines.extend(self.reasons(better));
        }
        lines.join("\n")
    }

    /// Says that `mistake` counted on a line that the opponent is in, if it did.
    pub fn blocked_line(&self, mistake: &BadMove) -> Option<String> {
        let other = self.name(mistake.reply.player());
        let line = self.line(mistake.blocked_line()?);
        Some(format!(
            "{other} has already blocked the {line}, so it is no way to win."
        ))
    }

    /// A line for each thing in `review` that went well.
    pub fn praise(&self, review: &Review) -> Vec<String> {
        let is_faultless = review.mistakes.is_empty();
        let earned = review
            .praise
            .iter()
            .filter(|&&(_, praise)| !is_faultless || praise != Praise::NoMistake);
        let lines = earned.map(|&(mark, praise)| self.well_done(mark, praise));
        lines
            .chain(is_faultless.then(|| "No mistakes: well played!".to_owned()))
            .collect()
    }

    /// Says that whoever has `mark` has earned `praise`.
    pub fn well_done(&self, mark: Mark, praise: Praise) -> String {
        let deed = match praise {
            Praise::Fork(number) => format!("move {number} made a fork"),
            Praise::Trap(number) => format!("move {number} avoided a trap"),
            Praise::NoMistake => "not one mistake".to_owned(),
        };
        format!("Well done, {}: {deed}.", self.name(mark))
    }

    /// The list of moves in `game`.
    pub fn moves(&self, game: &Game) -> String {
        format!("The moves were {}.", game.move_list(&self.locations))
    }

    /// What to call whoever has `mark`.
    pub fn name(&self, mark: Mark) -> &str {
        match mark {
            _ if self.learner == Some(mark) => "you",
            Mark::X => &self.names[0],
            Mark::O => &self.names[1],
        }
    }

    /// What to call whoever has `mark` at the start of a sentence.
    pub fn subject(&self, mark: Mark) -> &str {
        if self.learner == Some(mark) {
            "You"
        } else {
            self.name(mark)
        }
    }

    /// The name of a line.
    fn line(&self, line: Line) -> String {
        match line {
            Line::FallingDiagonal | Line::RisingDiagonal => {
                format!("{} diagonal", self.digits(&line.squares()).join("-"))
            }
            _ => line.to_string(),
        }
    }

    /// `squares` as a list such as `2, 4 or 6`.
    fn any_of(&self, squares: &[Square]) -> String {
        list(self.digits(squares), "or")
    }

    /// The digits of `squares`, lowest first.
    fn digits(&self, squares: &[Square]) -> Vec<String> {
        let mut digits: Vec<_> = squares
            .iter()
            .map(|&square| self.digit(square).to_string())
            .collect();
        digits.sort();
        digits
    }

    /// The digit of `square`.
    pub const fn digit(&self, square: Square) -> char {
        self.locations.digit(square)
    }
}
