//! The coach's findings in short sentences, one to a line, for the terminal and the window alike.
//!
//! A line fits 79 columns while no name is over 12 characters.

use tictactoe_module::{Game, Line, Locations, Mark, Outcome, Rule, Square};

use super::game::distinct_name;
use super::rules::Kind;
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

    /// The move, then its rule, then the reasons. Scripts look for `Hint: play` and the bare digit.
    pub fn hint(&self, advice: &Advice) -> String {
        self.hint_to_play(&self.locations.digit(advice.square).to_string(), advice)
    }

    /// The same hint, with the move called `square`.
    pub fn hint_to_play(&self, square: &str, advice: &Advice) -> String {
        let mut lines = vec![
            format!("Hint: play {square}, which {}.", effect(advice)),
            rules::in_full(advice.rule),
        ];
        lines.extend(self.reasons(advice));
        lines.join("\n")
    }

    /// The move and what it does, as in `square 7, which makes a fork`.
    pub fn move_and_effect(&self, advice: &Advice) -> String {
        format!("{}, which {}", self.square(advice.square), effect(advice))
    }

    /// Why the move works, or why nothing does.
    fn reasons(&self, advice: &Advice) -> Vec<String> {
        [self.tactic(advice), self.outlook(advice)].concat()
    }

    /// Just enough of those reasons for a puzzle.
    pub fn main_reasons(&self, advice: &Advice) -> Vec<String> {
        match advice.idea {
            Idea::Quiet => self.outlook(advice),
            _ => self.tactic(advice),
        }
    }

    /// What the move threatens or prevents, if anything.
    fn tactic(&self, advice: &Advice) -> Vec<String> {
        let player = self.name(advice.player());
        let other = self.name(advice.after.turn());
        let forces = |answer| {
            format!(
                "It makes a way to win, so {other} must block on {}.",
                self.square(answer)
            )
        };
        match &advice.idea {
            Idea::Win(line) => vec![format!("It fills the {}.", line_name(*line))],
            Idea::Block(_) => self.danger(advice),
            Idea::Fork(threats) | Idea::BlockAndFork(threats) => {
                let count = if threats.len() > 2 { "three" } else { "two" };
                vec![
                    format!("It makes {count} ways to win, on {}.", self.all_of(threats)),
                    format!("{other} can block only one."),
                ]
            }
            Idea::ForceFork { answer, fork } => {
                vec![
                    forces(*answer),
                    format!("Then {player} can fork on {}.", self.square(*fork)),
                ]
            }
            Idea::StopFork { forks, answer } => {
                let mut lines = vec![format!(
                    "It keeps {other} from forking on {}.",
                    self.any_of(forks)
                )];
                lines.extend(answer.map(forces));
                lines
            }
            Idea::Quiet => Vec::new(),
        }
    }

    /// Why a block is needed, or why it is not enough.
    fn danger(&self, advice: &Advice) -> Vec<String> {
        let threats: Vec<_> = advice.before.board().threats(advice.after.turn()).collect();
        let other = self.name(advice.after.turn());
        if threats.len() == 1 {
            return vec![format!("It keeps {other} from winning there.")];
        }
        vec![
            format!("{other} can win on {}.", self.any_of(&threats)),
            format!("{} can block only one.", self.subject(advice.player())),
        ]
    }

    /// Where the game goes after a move that decides nothing at once, if that is worth saying.
    fn outlook(&self, advice: &Advice) -> Vec<String> {
        let player = self.name(advice.player());
        let other = self.name(advice.after.turn());
        if advice.is_lost() {
            let mut lines = vec![format!("If {other} makes no mistake, the game is lost.")];
            lines.extend(Advice::best(advice.after).map(|reply| self.reply(&reply)));
            return lines;
        }
        let losing = advice.losing_moves();
        let is_only_move = losing.len() + 1 == advice.before.moves().count();
        vec![match advice.idea {
            Idea::Block(_) | Idea::StopFork { .. } | Idea::Quiet if advice.is_winning() => {
                format!("Better still, {player} can go on to win, whatever {other} does.")
            }
            Idea::Quiet if losing.is_empty() => {
                "Every move is safe. With no mistakes, it is a tie.".to_owned()
            }
            Idea::Quiet | Idea::StopFork { .. } if is_only_move => {
                "Any other move could lose.".to_owned()
            }
            Idea::Quiet => format!("A move on {} could lose.", self.any_of(&losing)),
            _ => return Vec::new(),
        }]
    }

    /// What the opponent can do after a move, whether or not that has been made yet.
    fn reply(&self, reply: &Advice) -> String {
        let subject = self.subject(reply.player());
        let square = self.square(reply.square);
        let result = match reply.idea {
            Idea::Win(_) => return format!("{subject} can then win on {square}."),
            Idea::Fork(_) | Idea::BlockAndFork(_) => "which makes a fork".to_owned(),
            Idea::ForceFork { fork, .. } => {
                format!("which sets up a fork on {}", self.square(fork))
            }
            _ if reply.is_winning() => "and go on to win".to_owned(),
            _ if reply.is_lost() => {
                format!("but {} can still win", self.name(reply.player().opponent()))
            }
            _ => "and get a tie".to_owned(),
        };
        format!("{subject} can then play {square}, {result}.")
    }

    /// The first line about `mistake`, which starts `Move N:`.
    pub fn slip(&self, mistake: &BadMove) -> String {
        self.slip_with_hindsight(mistake, None)
    }

    /// The same, in words that agree with the `outcome` that the game is known to have had.
    pub fn slip_with_hindsight(&self, mistake: &BadMove, outcome: Option<Outcome>) -> String {
        let other = mistake.reply.player();
        let has_won = outcome == Some(Outcome::Win(mistake.player()));
        let has_escaped = outcome.is_some_and(|it| it != Outcome::Win(other));
        let other = self.name(other);
        let slip = match mistake.slip {
            Slip::MissedWin if has_won => "missed a quicker win",
            Slip::MissedWin => "missed a win",
            Slip::MissedBlock => "did not block",
            Slip::Loses if has_escaped => &format!("{other} could have won"),
            Slip::Loses => &format!("that lets {other} win"),
            Slip::OnlyTies => match mistake.better.rule {
                Rule::Fork => "missed a fork",
                Rule::ForceFork => "missed a chance to force a fork",
                _ if has_won => &format!("{other} could have tied"),
                _ => &format!("that lets {other} get a tie"),
            },
        };
        let name = self.name(mistake.player());
        let square = self.square(mistake.played);
        format!(
            "Move {}: {name} played {square}, and {slip}.",
            mistake.number()
        )
    }

    /// What follows from `mistake`, what was better, and why.
    pub fn lesson_of(&self, mistake: &BadMove) -> String {
        let mut lines = vec![self.reply(&mistake.reply)];
        lines.extend(self.blocked_line(mistake));
        let name = self.name(mistake.player());
        let square = self.square(mistake.better.square);
        lines.push(format!("A better move for {name} was {square}."));
        lines.push(format!("It {}.", effect(&mistake.better)));
        lines.push(rules::in_brief(mistake.better.rule));
        lines.push(if mistake.better.is_lost() {
            "The game was lost anyway, but always block. They might miss their win.".to_owned()
        } else {
            self.reasons(&mistake.better).join("\n")
        });
        lines.join("\n")
    }

    /// What is wrong with `mistake` and what was better, in few enough words for a small window.
    #[cfg(feature = "window")]
    pub fn lesson_in_short(&self, mistake: &BadMove) -> String {
        let harm = self.blocked_line(mistake);
        let harm = harm.unwrap_or_else(|| self.reply(&mistake.reply));
        let better = self.move_and_effect(&mistake.better);
        format!("{harm}\nA better move was {better}.")
    }

    /// Says that `mistake` counted on a line that the opponent is in, if it did.
    pub fn blocked_line(&self, mistake: &BadMove) -> Option<String> {
        let other = self.name(mistake.reply.player());
        let line = line_name(mistake.blocked_line()?);
        Some(format!(
            "{other} is in the {line}, so nobody can win there."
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

    /// What `square` is called. A bare digit could be taken for a move's number, or a player's.
    pub fn square(&self, square: Square) -> String {
        format!("square {}", self.locations.digit(square))
    }

    /// `squares` as a list such as `square 2, 4 or 6`.
    pub fn any_of(&self, squares: &[Square]) -> String {
        format!("square {}", list(self.digits(squares), "or"))
    }

    /// Several `squares` as a list such as `squares 2, 4 and 6`.
    fn all_of(&self, squares: &[Square]) -> String {
        format!("squares {}", list(self.digits(squares), "and"))
    }

    /// The digits of `squares`, lowest first.
    fn digits(&self, squares: &[Square]) -> Vec<char> {
        let mut digits: Vec<_> = squares
            .iter()
            .map(|&square| self.locations.digit(square))
            .collect();
        digits.sort_unstable();
        digits
    }
}

/// What the move in `advice` does, as in `makes a fork`. Only a block says "block".
pub fn effect(advice: &Advice) -> String {
    let effect = match advice.idea {
        Idea::Win(_) => "wins",
        Idea::Block(line) => &format!("blocks the {}", line_name(line)),
        Idea::BlockAndFork(_) => "blocks and also makes a fork",
        Idea::Fork(_) => "makes a fork",
        Idea::ForceFork { .. } => "sets up a fork",
        Idea::StopFork { .. } => "stops a fork",
        Idea::Quiet if advice.is_lost() => "makes the game last longest",
        Idea::Quiet if advice.is_winning() && !advice.follows_the_rule() => "still leads to a win",
        Idea::Quiet if advice.rule < Rule::StrongSquare || !advice.follows_the_rule() => "is safe",
        Idea::Quiet => &format!("is {}", Kind::of(advice.square).phrase()),
    };
    effect.to_owned()
}

/// What `line` is called.
fn line_name(line: Line) -> String {
    match line {
        Line::FallingDiagonal => "diagonal from the top left".to_owned(),
        Line::RisingDiagonal => "diagonal from the top right".to_owned(),
        _ => line.to_string(),
    }
}
