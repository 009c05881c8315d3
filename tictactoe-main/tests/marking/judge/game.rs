//! A game that has been played, and whether its boards show the right moves.

use tictactoe_module::Board;

use super::boards::{Piece, pieces_of};
use super::run::{Run, Runner, Verdict};
use super::script::{Script, Step};
use crate::marking::cases::{DASH_LOCATIONS, dash_board};
use crate::marking::failure::Failure;
use crate::marking::report::{compare, excerpt, list_of};

/// The players' names, X's first.
pub const PLAYERS: [&str; 2] = ["Tania", "Austin"];

/// How many boards come before the first move: the locations, and the empty one.
const OPENING_BOARDS: usize = 2;

/// Each digit of `moves`, as an entry.
pub fn entries_of(moves: &str) -> Vec<&str> {
    moves.split_inclusive(|_| true).collect()
}

/// The output of one game, sorted into boards and words.
pub struct Game {
    pub run: Run,
    /// The board after each move. The locations, the empty board and any repeats are left out.
    boards: Vec<String>,
    /// The lines that came before each of those boards, and then the lines after the last.
    pub said: Vec<String>,
}

impl Game {
    /// A game for each of `all_moves`, in which Tania and Austin make those moves.
    pub fn of_each(runner: &dyn Runner, all_moves: &[&str]) -> Result<Vec<Self>, Failure> {
        let play = |moves: &&str| Self::play(runner, &PLAYERS, &entries_of(moves));
        all_moves.iter().map(play).collect()
    }

    /// The game in which these `names` are typed, and then the other `entries`.
    pub fn play(runner: &dyn Runner, names: &[&str], entries: &[&str]) -> Result<Self, Failure> {
        let run = runner.run(Script::game(&[names, entries].concat()))?;
        let empty = dash_board(Board::new());
        let mut boards = Vec::new();
        let mut said = vec![String::new()];
        for piece in pieces_of(&run.shown) {
            match piece {
                Piece::Line(line) => said[boards.len()].extend([line, "\n"]),
                Piece::Board(board) if board == DASH_LOCATIONS || board == empty => {}
                Piece::Board(board) if boards.last() == Some(&board) => {}
                Piece::Board(board) => {
                    boards.push(board);
                    said.push(String::new());
                }
            }
        }
        Ok(Self { run, boards, said })
    }

    /// Checks that it showed the locations, the empty board, one after each move, and no other.
    pub fn check_every_board(&self) -> Verdict {
        let mut seen = Vec::new();
        for piece in pieces_of(&self.run.shown) {
            if let Piece::Board(board) = piece {
                seen.push(board);
            }
        }
        let mut due = self.due_boards();
        if seen.len() > due.len() {
            // After the last step, nothing is expected.
            due.push((self.run.script.steps.len(), ""));
        }
        self.check_boards(&due, &seen)
    }

    /// Checks the board after each move but the last, so that a wrong ending fails only its own tests.
    pub fn check_play(&self) -> Verdict {
        let due = self.due_after_moves();
        self.check_boards(&due[..due.len() - 1], &self.boards)
    }

    /// Checks the board after every move.
    pub fn check_moves(&self) -> Verdict {
        self.check_boards(&self.due_after_moves(), &self.boards)
    }

    /// Checks every move, and that the program then left the spare ones alone and ended with status 0.
    pub fn check_end(&self) -> Verdict {
        self.check_moves()?;
        let moves = self.due_after_moves().len();
        let said = &self.said[moves];
        let what_came = match self.boards.get(moves) {
            Some(board) => {
                let spare = list_of(&self.run.script.spare_moves);
                let more = excerpt(&format!("{said}{board}"));
                format!("To check that, {spare} came next. It went on to show:{more}")
            }
            None if self.run.stop.is_a_success() => return Ok(()),
            None => format!("It showed:{}{}", excerpt(said), self.run.stop),
        };
        let wanted = "The game is over, so it should end, with exit status 0.";
        Err(self.run.failure(&format!("{wanted}\n{what_came}")))
    }

    /// Checks that the boards that were `seen` start with those that are `due`.
    fn check_boards(&self, due: &[(usize, &str)], seen: &[String]) -> Verdict {
        for (count, &(index, expected)) in due.iter().enumerate() {
            let finding = match seen.get(count) {
                Some(board) if board == expected => continue,
                Some(board) => format!("The next board is wrong. {}", compare(expected, board)),
                None => format!(
                    "Expected this board next:{}It showed only:{}{}",
                    excerpt(expected),
                    excerpt(&self.said[self.boards.len()]),
                    self.run.stop
                ),
            };
            return Err(self.run.failure_at(index, &finding));
        }
        Ok(())
    }

    /// Each board of the script, with the index of its step.
    fn due_boards(&self) -> Vec<(usize, &str)> {
        let mut boards = Vec::new();
        for (index, step) in self.run.script.steps.iter().enumerate() {
            if let Step::Board(board) = step {
                boards.push((index, board.as_str()));
            }
        }
        boards
    }

    /// Those of them that follow a move.
    pub fn due_after_moves(&self) -> Vec<(usize, &str)> {
        self.due_boards().into_iter().skip(OPENING_BOARDS).collect()
    }
}
