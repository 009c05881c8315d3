//! Marks the four functions against the specification, and nothing else.
//!
//! Each test calls only the function that its name starts with, so one function can be marked alone:
//!
//! ```sh
//! cargo test -p tictactoe-module --test assignment get_move
//! ```

use std::io::{self, Cursor};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use tictactoe_module::{Board, Grid, Locations, Mark, Prompt, Rejection, Square, Style};
use tictactoe_module::{display_board, get_move, tie_game, win};

/// How long a function may take before it is thought to be stuck in a loop.
const PATIENCE: Duration = Duration::from_secs(3);

/// Runs `job`, which calls `function`, and fails if it does not come back.
#[track_caller]
fn in_time<T: Send + 'static>(function: &str, job: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    let worker = thread::spawn(move || drop(sender.send(job())));
    match receiver.recv_timeout(PATIENCE) {
        Ok(result) => result,
        Err(RecvTimeoutError::Timeout) => panic!("`{function}` never returned. Does its loop end?"),
        Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().unwrap_err()),
    }
}

/// The board written in `text`, such as `XO-/-X-/---`.
fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// `board` as three rows for a failure to show. It does not rely on `display_board`.
fn picture(board: Board) -> String {
    format!("\n\n    {}\n", board.to_string().replace('/', "\n    "))
}

/// All 19,683 ways to arrange marks on the board, with the emptiest first.
fn every_board() -> Vec<Board> {
    let mut boards = vec![Board::new()];
    for square in Square::ALL {
        for earlier in boards.clone() {
            for mark in Mark::ALL {
                let mut board = earlier;
                board.place(square, mark).unwrap();
                boards.push(board);
            }
        }
    }
    boards.sort_by_cached_key(|board| Square::ALL.len() - board.vacant_squares().count());
    boards
}

// ---- display_board ----

/// Fails unless `display_board` draws `grid` in `style` as `expected`.
#[track_caller]
fn assert_draws(grid: impl Grid + Send + 'static, style: Style, expected: &str) {
    let drawn = in_time("display_board", move || {
        // A page of fixed size stops a loop that writes for ever.
        let mut page = Cursor::new([0; 1_000]);
        let result = display_board(&mut page, &grid, style);
        assert!(
            result.is_ok(),
            "`display_board` gave an error, or wrote far too much."
        );
        let length = usize::try_from(page.position()).unwrap();
        String::from_utf8_lossy(&page.get_ref()[..length]).into_owned()
    });
    // A dollar sign shows where each line ends, as spaces there would not be seen.
    assert!(
        drawn == expected,
        "`display_board` should draw this, where $ is the end of a line:\n\n{}\nIt drew:\n\n{}",
        expected.replace('\n', "$\n"),
        drawn.replace('\n', "$\n"),
    );
}

#[test]
fn display_board_prints_a_dash_for_a_vacant_square() {
    assert_draws(Board::new(), Style::DashBlanks, "- - -\n- - -\n- - -\n");
}

#[test]
fn display_board_prints_each_mark_in_its_place() {
    assert_draws(
        board("XXO/-X-/OO-"),
        Style::DashBlanks,
        "X X O\n- X -\nO O -\n",
    );
}

#[test]
fn display_board_prints_the_locations() {
    assert_draws(
        Locations::STANDARD,
        Style::DashBlanks,
        "1 2 3\n4 5 6\n7 8 9\n",
    );
}

#[test]
fn display_board_prints_the_spaced_board_of_the_second_specification() {
    let expected = concat!(
        "     |     |     \n",
        "  X  |     |  O  \n",
        "_____|_____|_____\n",
        "     |     |     \n",
        "     |  X  |     \n",
        "_____|_____|_____\n",
        "     |     |     \n",
        "     |  O  |     \n",
        "     |     |     \n",
    );
    assert_draws(board("X-O/-X-/-O-"), Style::Spaced, expected);
}

#[test]
fn display_board_returns_an_error_if_it_cannot_write() {
    let result: io::Result<()> = in_time("display_board", || {
        let no_room: &mut [u8] = &mut [];
        display_board(no_room, &Board::new(), Style::DashBlanks)
    });
    assert!(
        result.is_err(),
        "`display_board` could not write, and should have returned that error."
    );
}

// ---- get_move ----

/// What a scripted player gives once there is nothing left to type.
#[derive(Debug, PartialEq)]
struct EndOfInput;

/// A player who types set answers, and notes each question.
struct Script {
    answers: Vec<String>,
    /// The name, the board and the complaint that came with each question.
    questions: Vec<(String, Board, Option<Rejection>)>,
}

impl Prompt for Script {
    type Error = EndOfInput;

    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        why: Option<Rejection>,
    ) -> Result<String, EndOfInput> {
        let asked = self.questions.len();
        assert!(
            asked <= self.answers.len(),
            "`get_move` asked again after the input had ended. It should return the prompt's error."
        );
        self.questions.push((player.to_owned(), *board, why));
        self.answers.get(asked).cloned().ok_or(EndOfInput)
    }
}

/// What `get_move` returns when Austin types `answers`, and what it asked him.
fn ask(
    board: Board,
    locations: Locations,
    answers: &[&str],
) -> (Result<Square, EndOfInput>, Script) {
    let mut script = Script {
        answers: answers.iter().map(ToString::to_string).collect(),
        questions: Vec::new(),
    };
    in_time("get_move", move || {
        let chosen = get_move(&mut script, &board, &locations, "Austin");
        (chosen, script)
    })
}

/// Fails with `fault` unless `answers` make `get_move` return the square with this `number`.
#[track_caller]
fn assert_chooses(board: Board, answers: &[&str], number: u8, fault: &str) {
    let instead = match ask(board, Locations::STANDARD, answers).0 {
        Ok(square) if square.number() == number => return,
        Ok(square) => format!("it returned square {square}"),
        Err(EndOfInput) => "it turned every answer down".to_owned(),
    };
    panic!(
        "`get_move` {fault}.\nThe player typed {answers:?}, so it should return square {number}, \
         but {instead}. The board was:{}",
        picture(board)
    );
}

#[test]
fn get_move_returns_the_vacant_square_that_is_named() {
    for number in 1..=9 {
        assert_chooses(
            Board::new(),
            &[&number.to_string()],
            number,
            "missed a good answer",
        );
    }
}

#[test]
fn get_move_ignores_spaces_round_the_answer() {
    assert_chooses(Board::new(), &[" 4 "], 4, "did not trim the answer");
}

#[test]
fn get_move_refuses_a_taken_square() {
    for taken in ["1", "5"] {
        assert_chooses(
            board("O--/-X-/---"),
            &[taken, "9"],
            9,
            "accepted a taken square",
        );
    }
}

#[test]
fn get_move_refuses_what_is_not_a_location() {
    for answer in ["", "0", "10", "44", "-4", "4 4", "four", "X", "é"] {
        assert_chooses(
            Board::new(),
            &[answer, "9"],
            9,
            "accepted what is not a location",
        );
    }
}

#[test]
fn get_move_asks_as_often_as_it_takes() {
    let mut answers = vec!["?"; 20];
    answers.push("9");
    assert_chooses(Board::new(), &answers, 9, "gave up asking");
}

#[test]
fn get_move_goes_by_the_locations_that_it_is_given() {
    let (chosen, _) = ask(Board::new(), Locations::NUMPAD, &["7"]);
    assert!(
        chosen == Ok(Square::ALL[0]),
        "`get_move` should look the answer up in `locations`. On the numpad, 7 names square 1, \
         but it returned {chosen:?}."
    );
}

#[test]
fn get_move_tells_the_prompt_who_is_to_move_and_on_which_board() {
    let board = board("---/-X-/---");
    let (_, script) = ask(board, Locations::STANDARD, &["1"]);
    assert_eq!(
        script.questions.first(),
        Some(&("Austin".to_owned(), board, None)),
        "`get_move` should first ask with the player's name, the board and no complaint."
    );
}

#[test]
fn get_move_says_why_it_asks_again() {
    let board = board("---/-X-/---");
    let taken = Rejection::Taken(Square::ALL[4]);
    for (answer, fault, why) in [
        ("5", "a taken square", taken),
        ("nine", "not a location", Rejection::NotALocation),
    ] {
        let (_, script) = ask(board, Locations::STANDARD, &[answer, "9"]);
        let complaint = script.questions.get(1).and_then(|question| question.2);
        assert!(
            complaint == Some(why),
            "The player typed {answer:?}, which is {fault}. `get_move` should ask again with \
             {why:?}, but its complaint was {complaint:?}. The board was:{}",
            picture(board)
        );
    }
}

#[test]
fn get_move_returns_the_prompts_error_at_the_end_of_input() {
    let (chosen, _) = ask(Board::new(), Locations::STANDARD, &[]);
    assert!(
        chosen == Err(EndOfInput),
        "The input ended, so `get_move` should return the prompt's error. It returned {chosen:?}."
    );
}

// ---- win ----

/// The numbers of three squares in a line.
type Line = [u8; 3];

const ROWS: &[Line] = &[[1, 2, 3], [4, 5, 6], [7, 8, 9]];
const COLUMNS: &[Line] = &[[1, 4, 7], [2, 5, 8], [3, 6, 9]];
const DIAGONALS: &[Line] = &[[1, 5, 9], [3, 5, 7]];

/// Whether `mark` is on every square of `line`.
fn fills(board: Board, mark: Mark, line: Line) -> bool {
    line.iter()
        .all(|&number| board.get(Square::new(number).unwrap()) == Some(mark))
}

/// What `win` says of every board, for each mark.
fn verdicts_of_win() -> Vec<(Board, Mark, bool)> {
    let boards = every_board();
    in_time("win", move || {
        let verdicts = |board| Mark::ALL.map(|mark| (board, mark, win(&board, mark)));
        boards.into_iter().flat_map(verdicts).collect()
    })
}

/// Fails unless `win` finds each of `lines`, whatever else is on the board.
#[track_caller]
fn assert_finds(kind: &str, lines: &[Line]) {
    for (board, mark, has_won) in verdicts_of_win() {
        for &line @ [first, second, third] in lines {
            assert!(
                has_won || !fills(board, mark, line),
                "`win` missed the {kind} {first}-{second}-{third} for {mark}:{}",
                picture(board)
            );
        }
    }
}

#[test]
fn win_finds_three_across() {
    assert_finds("row", ROWS);
}

#[test]
fn win_finds_three_down() {
    assert_finds("column", COLUMNS);
}

#[test]
fn win_finds_three_diagonally() {
    assert_finds("diagonal", DIAGONALS);
}

#[test]
fn win_is_false_unless_that_symbol_has_three_in_a_row() {
    let lines = [ROWS, COLUMNS, DIAGONALS].concat();
    for (board, mark, has_won) in verdicts_of_win() {
        assert!(
            !has_won || lines.iter().any(|&line| fills(board, mark, line)),
            "`win` says that {mark} has won, but {mark} does not have three in a row:{}",
            picture(board)
        );
    }
}

// ---- tie_game ----

/// What `tie_game` says of every board.
fn verdicts_of_tie_game() -> Vec<(Board, bool)> {
    let boards = every_board();
    in_time("tie_game", move || {
        boards
            .into_iter()
            .map(|board| (board, tie_game(&board)))
            .collect()
    })
}

#[test]
fn tie_game_is_false_while_a_square_is_vacant() {
    for (board, is_tie) in verdicts_of_tie_game() {
        if let Some(vacant) = board.vacant_squares().next() {
            assert!(
                !is_tie,
                "`tie_game` says that this is a tie, but square {vacant} is vacant:{}",
                picture(board)
            );
        }
    }
}

#[test]
fn tie_game_is_true_of_every_full_board() {
    for (board, is_tie) in verdicts_of_tie_game() {
        assert!(
            is_tie || board.vacant_squares().next().is_some(),
            "`tie_game` should be true whenever no square is vacant, even if someone has won:{}",
            picture(board)
        );
    }
}
