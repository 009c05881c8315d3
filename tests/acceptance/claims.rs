//! Checking what the coach says against the plain reference. A sentence not known here fails.

use crate::reference::{self, Cells, Minimax, WHOLE_GAME, forks, other, play, put, threats, turn};

/// The judge of sentences about positions.
#[derive(Default)]
pub struct Judge(Minimax);

impl Judge {
    /// The result of playing `index` for its player: 1, 0 or -1.
    pub fn result(&mut self, cells: Cells, index: usize) -> i32 {
        self.0.value(cells, index, WHOLE_GAME).signum()
    }

    /// The best result for the player to move.
    pub fn best_result(&mut self, cells: Cells) -> i32 {
        self.0.top(cells, WHOLE_GAME).signum()
    }

    /// Whether `index` is a best move that the first rule allows.
    pub fn is_advisable(&mut self, cells: Cells, index: usize) -> bool {
        reference::first_rule(cells).1.contains(&index)
            && self.0.best(cells, WHOLE_GAME).contains(&index)
    }

    /// Fails unless `effect`, such as `makes a fork`, is true of playing `index`.
    pub fn check_effect(&mut self, cells: Cells, index: usize, effect: &str) {
        let (player, opponent) = (turn(cells), other(turn(cells)));
        let result = self.result(cells, index);
        let blocks = threats(cells, opponent).contains(&index);
        let forks_now = threats(play(cells, index), player).len() > 1 && result > 0;
        let is_true = match effect {
            "wins" => threats(cells, player).contains(&index),
            "blocks and also makes a fork" => blocks && forks_now,
            "makes a fork" => !blocks && forks_now,
            "sets up a fork" => result > 0 && reference::first_rule(cells).0 == 4,
            "stops a fork" => {
                result == 0
                    && !self.0.losing(cells).is_empty()
                    && !forks(cells, opponent).is_empty()
            }
            "holds out the longest" => {
                result < 0 && self.0.best(cells, WHOLE_GAME).contains(&index)
            }
            "is safe" => result >= 0,
            "takes the centre" => index == 4,
            "takes a corner" => [0, 2, 6, 8].contains(&index),
            "takes an edge" => index % 2 == 1,
            _ => {
                !forks_now
                    && effect
                        .strip_prefix("blocks the ")
                        .is_some_and(|line| fills(cells, index, opponent, line))
            }
        };
        assert!(is_true, "{effect:?} of {index} in {cells:?}");
    }

    /// Fails unless `line` is a true reason for, or a true sequel to, playing `index`.
    pub fn check_sentence(&mut self, cells: Cells, index: usize, line: &str) {
        let (player, opponent, after) = (turn(cells), other(turn(cells)), play(cells, index));
        let (result, losing) = (self.result(cells, index), self.0.losing(cells));
        let (form, named) = pattern(line, player);
        let is_forced = || named[0] == index && threats(after, player) == [named[1]];
        let is_true = match form.as_str() {
            "P can then win at #, and Q can stop only one." => {
                named.len() > 1
                    && named == threats(after, player)
                    && threats(after, opponent).is_empty()
            }
            "# makes two in a row, so Q must answer at #." => is_forced(),
            "# makes two in a row, so Q must answer at #, which is no fork." => {
                is_forced() && threats(play(after, named[1]), opponent).len() < 2
            }
            "Then P can fork at #." => {
                wins_by_a_fork(play(after, threats(after, player)[0]), named[0])
            }
            "Q could win at #." => named == threats(cells, opponent),
            "P can stop only one, so the game is lost." => {
                result < 0 && threats(cells, opponent).len() > 1
            }
            "Q could fork at #." => named == forks(cells, opponent) && !losing.is_empty(),
            "After #, there is no fork left." => {
                named == [index] && forks(after, opponent).is_empty()
            }
            "Against best play, the game is lost." => self.best_result(cells) < 0,
            "With best play, P can then win." => result > 0,
            "With best play, every move leads to a tie." => {
                self.best_result(cells) == 0 && losing.is_empty()
            }
            "Any other move could lose." => {
                result == 0 && losing.len() + 1 == reference::moves(cells).len()
            }
            "A move at # could lose." => named == losing,
            "Q can now win at #." => threats(after, opponent).contains(&named[0]),
            "Q can answer at #, which makes a fork." => wins_by_a_fork(after, named[0]),
            "Q can answer at #, which sets up a fork at #." => {
                let pressed = play(after, named[0]);
                matches!(threats(pressed, opponent)[..], [answer] if wins_by_a_fork(play(pressed, answer), named[1]))
                    && self.result(after, named[0]) > 0
            }
            "Q can answer at #, and go on to win." => self.result(after, named[0]) > 0,
            "Q can answer at #, and get a tie." => result == 0 && self.result(after, named[0]) == 0,
            "Q can answer at #, but P can still win." => result > 0 && after[named[0]] == '-',
            _ => line
                .strip_prefix("It fills the ")
                .is_some_and(|name| fills(cells, index, player, name.trim_end_matches('.'))),
        };
        assert!(is_true, "{line:?} of {index} in {cells:?}");
    }
}

/// `line` with P for the `player`, Q for the other and # for a list of squares, and those squares.
fn pattern(line: &str, player: char) -> (String, Vec<usize>) {
    let line = line
        .replace("You", "P")
        .replace("you", "P")
        .replace(player, "P")
        .replace(other(player), "Q");
    let form = line
        .replace(char::is_numeric, "#")
        .replace("#, #", "#")
        .replace("#, #", "#");
    (
        form.replace("#, #", "#").replace("# or #", "#"),
        squares_in(&line),
    )
}

/// The index of each square whose digit is in `text`.
pub fn squares_in(text: &str) -> Vec<usize> {
    text.matches(char::is_numeric)
        .map(|digit| digit.parse::<usize>().unwrap() - 1)
        .collect()
}

/// Whether playing `index` makes two threats and leaves the opponent none.
pub fn wins_by_a_fork(cells: Cells, index: usize) -> bool {
    let after = play(cells, index);
    cells[index] == '-'
        && threats(after, turn(cells)).len() > 1
        && threats(after, turn(after)).is_empty()
}

/// Whether `mark` on `index` fills the line called `name`.
fn fills(cells: Cells, index: usize, mark: char, name: &str) -> bool {
    let digits = match name {
        "top row" => "123",
        "middle row" => "456",
        "bottom row" => "789",
        "left column" => "147",
        "middle column" => "258",
        "right column" => "369",
        diagonal => diagonal.strip_suffix(" diagonal").unwrap_or_default(),
    };
    reference::lines_of(put(cells, index, mark), mark).any(|line| line[..] == squares_in(digits))
}

/// Each board that `text` shows in the default style.
pub fn boards_in(text: &str) -> Vec<Cells> {
    let rows = text
        .lines()
        .filter(|line| line.len() == 5 && line.chars().all(|symbol| "XO- ".contains(symbol)));
    let cells: Vec<_> = rows.flat_map(|row| row.chars().step_by(2)).collect();
    cells
        .chunks(9)
        .map(|board| board.try_into().unwrap())
        .collect()
}
