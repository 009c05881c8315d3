//! The coach's findings in plain sentences, for the terminal and the window alike.

use std::fmt;

use tictactoe_module::{
    Forecast, Game, Hint, Line, Locations, Mark, Mistake, Outcome, Reason, Square,
};

/// The review of a game in which no move was a mistake.
pub const NO_MISTAKES: &str = "No mistakes: every move kept the best result on offer.";

/// The one term of the game that a beginner needs explained.
const FORK: &str = "fork (two threats at once)";

/// `hint` for the player who has `player`, as a sentence that begins `Hint: play N`.
pub fn hint(hint: &Hint, player: Mark, locations: &Locations) -> String {
    let opponent = player.opponent().to_string();
    format!(
        "Hint: play {}.",
        Advice {
            hint,
            player,
            opponent: &opponent,
            locations
        }
    )
}

/// `mistake` as a sentence that begins `Move N:`, with each player called what `name` gives.
pub fn mistake(mistake: &Mistake, locations: &Locations, name: impl Fn(Mark) -> String) -> String {
    let &Mistake {
        number,
        player,
        played,
        ref better,
        ..
    } = mistake;
    let result = |forecast: Forecast| match forecast.outcome {
        Outcome::Win(winner) if winner == player => "win",
        Outcome::Win(_) => "loss",
        Outcome::Tie => "tie",
    };
    format!(
        "Move {number}: {} turned a {} into a {} by playing {}, and should have played {}.",
        name(player),
        result(better.forecast),
        result(played),
        locations.digit(played.square),
        Advice {
            hint: better,
            player,
            opponent: &name(player.opponent()),
            locations
        },
    )
}

/// The review of `game`: a heading, then a line for each mistake.
pub fn review(game: &Game, locations: &Locations, name: impl Fn(Mark) -> String) -> String {
    let mut lines: Vec<_> = tictactoe_module::review(game)
        .map(|found| mistake(&found, locations, &name))
        .collect();
    if lines.is_empty() {
        lines.push(NO_MISTAKES.to_owned());
    }
    format!("Review:\n{}", lines.join("\n"))
}

/// How many moves the winner still has to make, in a forecast that is a win for either side.
pub const fn winners_moves(forecast: Forecast) -> usize {
    forecast.moves_away.div_ceil(2)
}

/// A move and its purpose, such as `3 to win`, which fits both a hint and a review.
struct Advice<'a> {
    /// The move and the reason for it.
    hint: &'a Hint,
    /// Whose move it is.
    player: Mark,
    /// What to call the other player.
    opponent: &'a str,
    /// Which digit names which square.
    locations: &'a Locations,
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} to {}",
            self.digit(self.hint.forecast.square),
            self.purpose()
        )
    }
}

impl Advice<'_> {
    /// What the move is for. Only a block uses the word "block".
    fn purpose(&self) -> String {
        let (opponent, moves) = (self.opponent, winners_moves(self.hint.forecast));
        match &self.hint.reason {
            Reason::Wins { .. } => "win".to_owned(),
            Reason::Blocks { line } => self.block(*line),
            Reason::Forks { threats } => format!(
                "make a fork: it threatens to win at {}, and {opponent} can stop only one",
                self.list(threats, "and")
            ),
            Reason::ForcesWin {
                threat: Some(threat),
            } => format!(
                "force a win in {moves} moves: {opponent} must answer at {}, \
                 and then comes a {FORK}",
                self.digit(*threat)
            ),
            Reason::ForcesWin { threat: None } => format!("force a win in {moves} moves"),
            Reason::PreventsFork { forks, threat } => self.prevent_fork(forks, *threat),
            Reason::KeepsTie { traps, blunders } => self.keep_tie(traps, blunders),
            Reason::DelaysLoss => format!(
                "delay the loss as long as any move can: \
                 {opponent} can force a win in {moves} moves"
            ),
        }
    }

    /// The purpose of a block, and where the game goes from there.
    fn block(&self, line: Line) -> String {
        let opponent = self.opponent;
        let prospect = match self.hint.forecast.outcome {
            Outcome::Tie => String::new(),
            Outcome::Win(winner) if winner == self.player => {
                format!(
                    ", which also forces a win in {} moves",
                    winners_moves(self.hint.forecast)
                )
            }
            Outcome::Win(_) => format!(", though {opponent} can still force a win"),
        };
        format!(
            "block {opponent} from completing the {}{prospect}",
            self.line(line)
        )
    }

    /// The purpose of a move that stops `forks`: by making `threat`, by taking the square, or by
    /// spoiling a line.
    fn prevent_fork(&self, forks: &[Square], threat: Option<Square>) -> String {
        let opponent = self.opponent;
        match threat {
            Some(threat) => {
                format!(
                    "make {opponent} answer at {}, which leaves no time for a {FORK}",
                    self.digit(threat)
                )
            }
            None if forks == [self.hint.forecast.square] => {
                format!("stop {opponent} from making a {FORK} there")
            }
            None => format!(
                "stop {opponent} from making a {FORK} at {}",
                self.list(forks, "or")
            ),
        }
    }

    /// The purpose of a quiet move: the trap that it sets, or else the moves that it avoids.
    fn keep_tie(&self, traps: &[Square], blunders: &[Square]) -> String {
        let opponent = self.opponent;
        // A tie fills the board, so it is as many moves away as there are vacant squares.
        let other_squares = self.hint.forecast.moves_away - 1;
        if !traps.is_empty() {
            format!(
                "keep the tie and set a trap: {opponent} loses by answering at {}",
                self.list(traps, "or")
            )
        } else if blunders.is_empty() {
            "keep the tie, as neither side can force a win".to_owned()
        } else if blunders.len() == other_squares {
            format!("keep the tie, as any other square lets {opponent} force a win")
        } else {
            format!(
                "keep the tie, as {} would let {opponent} force a win",
                self.list(blunders, "or")
            )
        }
    }

    /// The name of a line.
    fn line(&self, line: Line) -> String {
        match line {
            Line::TopRow => "top row".to_owned(),
            Line::MiddleRow => "middle row".to_owned(),
            Line::BottomRow => "bottom row".to_owned(),
            Line::LeftColumn => "left column".to_owned(),
            Line::MiddleColumn => "middle column".to_owned(),
            Line::RightColumn => "right column".to_owned(),
            Line::FallingDiagonal | Line::RisingDiagonal => {
                format!("{} diagonal", self.digits(&line.squares()).join("-"))
            }
        }
    }

    /// `squares` as a list such as `2, 4 or 6`.
    fn list(&self, squares: &[Square], conjunction: &str) -> String {
        match &self.digits(squares)[..] {
            [first @ .., last] if !first.is_empty() => {
                format!("{} {conjunction} {last}", first.join(", "))
            }
            alone => alone.concat(),
        }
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
    const fn digit(&self, square: Square) -> char {
        self.locations.digit(square)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use tictactoe_module::{Position, win};

    use super::*;

    /// Checks the wording of the hint in `position` and in all that can follow it.
    fn check_hints(position: Position, seen: &mut HashSet<Position>) {
        let Some(found) = tictactoe_module::hint(position).filter(|_| seen.insert(position)) else {
            return;
        };
        let (square, player) = (found.forecast.square, position.turn());
        let would_win = |mark| {
            let mut board = *position.board();
            board.place(square, mark).is_ok() && win(&board, mark)
        };
        for locations in [Locations::STANDARD, Locations::NUMPAD] {
            let text = hint(&found, player, &locations);
            assert!(
                text.starts_with(&format!("Hint: play {} to ", locations.digit(square))),
                "{text}"
            );
            assert_eq!(text.find('.'), Some(text.len() - 1), "one sentence: {text}");
            assert_eq!(
                text.contains("block"),
                would_win(player.opponent()) && !would_win(player),
                "{text}"
            );
        }
        for square in position.moves() {
            check_hints(position.play(square).unwrap(), seen);
        }
    }

    #[test]
    fn every_hint_is_one_sentence_that_says_block_only_of_a_block() {
        let mut seen = HashSet::new();
        check_hints(Position::new(), &mut seen);
        assert_eq!(seen.len(), 4_520);
    }
}
