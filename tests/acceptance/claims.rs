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
        let player = turn(cells);
        let opponent = other(turn(cells));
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
            "makes the game last longest" => {
                result < 0 && self.0.best(cells, WHOLE_GAME).contains(&index)
            }
            "is safe" => result >= 0,
            "still leads to a win" => result > 0,
            "is the centre" => index == 4,
            "is a corner" => [0, 2, 6, 8].contains(&index),
            "is an edge" => index % 2 == 1,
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
        let player = turn(cells);
        let opponent = other(turn(cells));
        let after = play(cells, index);
        let result = self.result(cells, index);
        let losing = self.0.losing(cells);
        let (form, named) = pattern(line, player);
        let is_true = match form.as_str() {
            "It makes two ways to win, on #." => {
                named.len() == 2 && named == threats(after, player)
            }
            "It makes three ways to win, on #." => {
                named.len() == 3 && named == threats(after, player)
            }
            "Q can block only one." => wins_by_a_fork(cells, index),
            "It makes a way to win, so Q must block on #." => named == threats(after, player),
            "Then P can fork on #." => {
                wins_by_a_fork(play(after, threats(after, player)[0]), named[0])
            }
            "It keeps Q from winning there." => threats(cells, opponent) == [index],
            "Q can win on #." => named == threats(cells, opponent),
            "P can block only one." => result < 0 && threats(cells, opponent).len() > 1,
            "It keeps Q from forking on #." => {
                let can_still_fork = match threats(after, player)[..] {
                    [block] => threats(play(after, block), opponent).len() > 1,
                    _ => !forks(after, opponent).is_empty(),
                };
                named == forks(cells, opponent) && !losing.is_empty() && !can_still_fork
            }
            "If Q makes no mistake, the game is lost." => self.best_result(cells) < 0,
            "Better still, P can go on to win, whatever Q does." => result > 0,
            "Every move is safe. With no mistakes, it is a tie." => {
                self.best_result(cells) == 0 && losing.is_empty()
            }
            "Any other move could lose." => {
                result == 0 && losing.len() + 1 == reference::moves(cells).len()
            }
            "A move on # could lose." => named == losing,
            "Q can then win on #." => threats(after, opponent).contains(&named[0]),
            "Q can then play #, which makes a fork." => wins_by_a_fork(after, named[0]),
            "Q can then play #, which sets up a fork on #." => {
                let pressed = play(after, named[0]);
                let answers = threats(pressed, opponent);
                answers.len() == 1
                    && wins_by_a_fork(play(pressed, answers[0]), named[1])
                    && self.result(after, named[0]) > 0
            }
            "Q can then play #, and go on to win." => self.result(after, named[0]) > 0,
            "Q can then play #, and get a tie." => result == 0 && self.result(after, named[0]) == 0,
            "Q can then play #, but P can still win." => result > 0 && after[named[0]] == '-',
            _ if form.starts_with("Q is in the ") => {
                let name = line["X is in the ".len()..].strip_suffix(", so nobody can win there.");
                blocked_lines(cells, index).contains(&line_called(name.unwrap()))
            }
            _ => line
                .strip_prefix("It fills the ")
                .is_some_and(|name| fills(cells, index, player, name.trim_end_matches('.'))),
        };
        assert!(is_true, "{line:?} of {index} in {cells:?}");
    }
}

/// `line` with P for the `player`, Q for the other and # for one square or several, and those squares.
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
        form.replace("#, #", "#")
            .replace("# or #", "#")
            .replace("# and #", "#")
            .replace("squares #", "#")
            .replace("square #", "#"),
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
    reference::lines_of(put(cells, index, mark), mark).any(|line| line[..] == line_called(name))
}

/// The lines in which playing `index` makes two marks, beside one of the opponent's.
pub fn blocked_lines(cells: Cells, index: usize) -> Vec<Vec<usize>> {
    let player = turn(cells);
    let after = play(cells, index);
    let theirs = (0..9).filter(|&square| after[square] == other(player));
    let lines = theirs.flat_map(|square| reference::lines_of(put(after, square, player), player));
    lines
        .filter(|line| line.contains(&index))
        .map(Vec::from)
        .collect()
}

/// Fails unless `sentence` is true of a move that is played out from `cells`. Returns the board after it.
pub fn check_step(cells: Cells, learner: char, sentence: &str) -> Cells {
    let player = turn(cells);
    let index = squares_in(sentence)[0];
    let after = play(cells, index);
    let dangers = threats(cells, other(player));
    let (who, s) = if player == learner {
        ("You".to_owned(), "")
    } else {
        (player.to_string(), "s")
    };
    let verb = if dangers.contains(&index) {
        format!("block{s} on")
    } else {
        format!("play{s}")
    };
    let square = format!("square {}", index + 1);
    let expected = match threats(after, player).len() {
        _ if reference::has_won(after, player) => format!("{who} win{s} on {square}!"),
        _ if dangers.contains(&index) && dangers.len() > 1 => {
            format!("{who} block{s} only one way, on {square}.")
        }
        0 if reference::vacant(after).is_empty() => format!("{who} {verb} {square}. It's a tie!"),
        0 => format!("{who} {verb} {square}."),
        1 => format!("{who} {verb} {square}, and get{s} a way to win."),
        _ => format!("{who} {verb} {square}, and it is a fork!"),
    };
    assert_eq!(
        (sentence, cells[index]),
        (expected.as_str(), '-'),
        "{cells:?}"
    );
    after
}

/// Fails unless `sentence`, from an example of rule 5 or 6, is true of the move from `cells` to `after`.
pub fn check_taking(cells: Cells, after: Cells, sentence: &str) {
    let index = (0..9).find(|&index| cells[index] != after[index]).unwrap();
    let opponent = turn(after);
    let lines = reference::lines_of(['X'; 9], 'X')
        .filter(|line| line.contains(&index))
        .count();
    let is_true = match sentence.splitn(3, ' ').last().unwrap() {
        "the centre, which is in four lines." => index == 4 && lines == 4,
        "a corner, which is in three lines." => [0, 2, 6, 8].contains(&index) && lines == 3,
        deed => {
            deed == format!("square {}, so {opponent} cannot fork there.", index + 1)
                && forks(cells, opponent) == [index]
        }
    };
    assert!(
        is_true && after == play(cells, index),
        "{sentence:?} in {cells:?}"
    );
}

/// The squares of the line called `name`.
fn line_called(name: &str) -> Vec<usize> {
    let digits = match name {
        "top row" => "123",
        "middle row" => "456",
        "bottom row" => "789",
        "left column" => "147",
        "middle column" => "258",
        "right column" => "369",
        "diagonal from the top left" => "159",
        "diagonal from the top right" => "357",
        _ => "",
    };
    squares_in(digits)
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
