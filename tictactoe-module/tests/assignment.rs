//! Marks the library's four functions against the handout, and nothing else.
//!
//! Each test calls only the function that its name starts with, so one function can be marked alone:
//!
//! ```sh
//! cargo test -p tictactoe-module --test assignment get_move
//! ```
//!
//! The cases that also mark Part 1 are in `marking/cases.rs`. The rest of that folder is machinery.

mod marking;

use std::io::Cursor;
use std::process;

use marking::alone::alone;
use marking::calls::Calls;
use marking::cases::{
    self, dash_board, every_board, spaced_board, taken_squares, this_board, two_taken,
};
use marking::reply;
use marking::report::{compare, excerpt, list_of, without_end_spaces};
use tictactoe_module::{Board, Grid, Locations, Mark, Prompt, Rejection, Square, Style};
use tictactoe_module::{display_board, get_move, tie_game, win};

// ---- display_board ----

/// How many bytes a drawing has room for. The limit stops a loop that writes for ever.
const PAGE: usize = 1_000;

/// Fails unless `display_board` draws each of `grids` as the text beside it.
fn check_draws(style: Style, grids: &[(impl Grid, String)]) {
    const RETURNED_AN_ERROR: &str = "(returned an error)";

    let mut calls = alone("display_board", grids, |(grid, _)| {
        let mut page = Cursor::new([0; PAGE]);
        let result = display_board(&mut page, grid, style);
        let length = usize::try_from(page.position()).unwrap();
        let drawn = String::from_utf8_lossy(&page.get_ref()[..length]).into_owned();
        if result.is_err() && length < PAGE {
            return RETURNED_AN_ERROR.to_owned();
        }
        drawn
    });
    for (grid, expected) in grids {
        let given = || format!("`Style::{style:?}` and this grid:{}", picture_of(grid));
        let call = calls.next(given);
        let drawn = match style {
            Style::DashBlanks => without_end_spaces(&call.value),
            _ => call.value,
        };
        if drawn == RETURNED_AN_ERROR {
            calls.fail(&given(), "It returned an error, though no write failed.");
        } else if drawn.is_empty() && !call.printed.is_empty() {
            let printed = excerpt(&call.printed);
            let finding = format!("It wrote nothing to `out`. It printed this instead:{printed}");
            calls.fail(&given(), &finding);
        } else if drawn != *expected {
            calls.fail(&given(), &compare(expected, &drawn));
        }
    }
}

/// `grid` as three short rows, for a failure to show.
fn picture_of(grid: &impl Grid) -> String {
    let text_on = |square| {
        grid.cell(square)
            .map_or("-".to_owned(), |cell| cell.to_string())
    };
    let cells = Square::ALL.map(text_on);
    let rows: Vec<_> = cells.chunks(3).map(<[String]>::concat).collect();
    excerpt(&rows.join("\n"))
}

/// Every board, beside what `draw` makes of it.
fn every_board_beside(draw: fn(Board) -> String) -> Vec<(Board, String)> {
    let boards = every_board().into_iter();
    boards.map(|board| (board, draw(board))).collect()
}

#[test]
fn display_board_draws_every_dash_board() {
    check_draws(Style::DashBlanks, &every_board_beside(dash_board));
}

#[test]
fn display_board_draws_the_locations_as_a_dash_board() {
    let grids = [
        (Locations::STANDARD, cases::DASH_LOCATIONS.to_owned()),
        (Locations::NUMPAD, "7 8 9\n4 5 6\n1 2 3\n".to_owned()),
    ];
    check_draws(Style::DashBlanks, &grids);
}

#[test]
fn display_board_draws_every_spaced_board() {
    check_draws(Style::Spaced, &every_board_beside(spaced_board));
}

#[test]
fn display_board_draws_the_locations_as_a_spaced_board() {
    let grids = [(Locations::STANDARD, cases::SPACED_LOCATIONS.to_owned())];
    check_draws(Style::Spaced, &grids);
}

#[test]
fn display_board_returns_an_error_if_it_cannot_write() {
    let dashes = (0..cases::DASH_LOCATIONS.len()).map(|room| (Style::DashBlanks, room));
    let spaced = (0..cases::SPACED_LOCATIONS.len()).map(|room| (Style::Spaced, room));
    let pages: Vec<_> = dashes.chain(spaced).collect();
    let mut calls = alone("display_board", &pages, |&(style, room)| {
        let result = display_board(&mut vec![0; room][..], &Locations::STANDARD, style);
        result.is_err().to_string()
    });
    for (style, room) in pages {
        let given =
            || format!("`Style::{style:?}` and an `out` with room for only {room} bytes.\n");
        if calls.next(given).value != "true" {
            let finding = "The board does not fit, so it should return an error. It returned `Ok`.";
            calls.fail(&given(), finding);
        }
    }
}

// ---- get_move ----

/// One player's turn: what `get_move` is given, and the answers that are ready to be typed.
struct Turn {
    board: Board,
    locations: Locations,
    player: &'static str,
    answers: Vec<String>,
}

impl Turn {
    /// Austin's turn on `board`, with the standard locations.
    fn new(board: Board, answers: impl IntoIterator<Item = impl ToString>) -> Self {
        Self {
            board,
            locations: Locations::STANDARD,
            player: "Austin",
            answers: answers.into_iter().map(|it| it.to_string()).collect(),
        }
    }

    /// Words for a failure to show this turn with.
    fn describe(&self) -> String {
        let locations = match self.locations {
            Locations::NUMPAD => "the numpad's locations, with 7 at the top left, and ",
            _ => "",
        };
        let board = this_board(self.board);
        let answers = list_of(&self.answers);
        format!("{locations}{board}The player was ready to type {answers}.\n")
    }
}

/// What the prompt returns once there is nothing left to type.
struct EndOfInput;

/// A prompt that gives a turn's answers, and notes each question.
struct Script<'a> {
    answers: &'a [String],
    /// The name, the board and the rejection that came with each question.
    questions: Vec<(String, Board, Option<Rejection>)>,
}

impl Prompt for Script<'_> {
    type Error = EndOfInput;

    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, EndOfInput> {
        let asked = self.questions.len();
        if asked > self.answers.len() {
            // Going on could take for ever, so the call ends here.
            reply::send("ask again after the prompt had returned an error");
            process::exit(0);
        }
        self.questions.push((player.to_owned(), *board, rejection));
        self.answers.get(asked).cloned().ok_or(EndOfInput)
    }
}

/// Says what `get_move` did in one respect, from what it asked and the square that it returned.
type Observe = fn(&Script, Option<Square>) -> String;

/// Fails unless `observe` finds, in each of `turns`, what is written beside it.
fn check_turns(turns: &[(Turn, String)], observe: Observe) {
    let mut calls = alone("get_move", turns, |(turn, _)| {
        let mut script = Script {
            answers: &turn.answers,
            questions: Vec::new(),
        };
        let chosen = get_move(&mut script, &turn.board, &turn.locations, turn.player);
        observe(&script, chosen.ok())
    });
    for (turn, expected) in turns {
        let seen = calls.next(|| turn.describe()).value;
        if seen != *expected {
            let [expected, seen] = [expected, &seen].map(|deed| excerpt(deed));
            let finding = format!("It should:{expected}It was seen to:{seen}");
            calls.fail(&turn.describe(), &finding);
        }
    }
}

/// What is observed of a call that returns `square`.
fn returns(square: Square) -> String {
    format!("return square {square}")
}

/// What is observed of a call that returns the prompt's error.
const RETURNS_THE_ERROR: &str = "ask until there was nothing left to type, and return that error";

/// Observes what was returned.
fn result(_: &Script, chosen: Option<Square>) -> String {
    chosen.map_or(RETURNS_THE_ERROR.to_owned(), returns)
}

/// Fails if `get_move` accepts an answer that is listed beside a board.
fn check_refuses(boards: impl Iterator<Item = (Board, Vec<String>)>) {
    const REFUSES: &str = "turn down every answer but the last";

    // Each turn ends with a good answer, so that the end of input plays no part.
    let turns = boards.filter_map(|(board, mut answers)| {
        answers.push(board.vacant_squares().next()?.to_string());
        Some((Turn::new(board, answers), REFUSES.to_owned()))
    });
    check_turns(&turns.collect::<Vec<_>>(), |script, chosen| {
        let typed = &script.answers[..script.questions.len().min(script.answers.len())];
        match (chosen, typed.last()) {
            (Some(square), None) => format!("{} without asking", returns(square)),
            (Some(square), Some(last)) if typed.len() < script.answers.len() => {
                format!("{} after the answer {last:?}", returns(square))
            }
            _ => REFUSES.to_owned(),
        }
    });
}

#[test]
fn get_move_returns_the_vacant_square_that_is_named() {
    let mut turns = Vec::new();
    for board in every_board() {
        for square in board.vacant_squares() {
            turns.push((Turn::new(board, [square]), returns(square)));
        }
    }
    check_turns(&turns, result);
}

#[test]
fn get_move_ignores_spaces_round_the_answer() {
    let turn = |answer| (Turn::new(Board::new(), [answer]), returns(Square::ALL[3]));
    check_turns(&cases::FOURS_WITH_SPACES.map(turn), result);
}

#[test]
fn get_move_refuses_a_taken_square() {
    let taken = |board| taken_squares(board).map(|it| it.to_string()).collect();
    check_refuses(every_board().into_iter().map(|board| (board, taken(board))));
}

#[test]
fn get_move_refuses_what_is_not_a_location() {
    let entries = cases::NOT_LOCATIONS.into_iter();
    check_refuses(entries.map(|entry| (Board::new(), vec![entry.to_owned()])));
}

#[test]
fn get_move_asks_as_often_as_it_takes() {
    let turn = |bad| {
        let mut answers = vec![bad; cases::MANY_TRIES];
        answers.push("2");
        (Turn::new(two_taken(), answers), returns(Square::ALL[1]))
    };
    check_turns(&["zz", "5"].map(turn), result);
}

#[test]
fn get_move_goes_by_the_locations_that_it_is_given() {
    let on_numpad = |turn| Turn {
        locations: Locations::NUMPAD,
        ..turn
    };
    let mut turns = Vec::new();
    for square in Square::ALL {
        let answers = [Locations::NUMPAD.digit(square)];
        turns.push((on_numpad(Turn::new(Board::new(), answers)), returns(square)));
    }
    // On the numpad, 7 names the taken square, and 1 a vacant one.
    let past_taken = on_numpad(Turn::new(two_taken(), ["7", "1"]));
    turns.push((past_taken, returns(Square::ALL[6])));
    check_turns(&turns, result);
}

#[test]
fn get_move_tells_the_prompt_the_name_and_the_board() {
    /// What is observed of a question with this name and board.
    fn asks(player: &str, board: Board) -> String {
        format!("ask with the name {player:?} and the board {board}")
    }

    let turn = |player| {
        let turn = Turn::new(two_taken(), ["zz", "5", "2"]);
        (Turn { player, ..turn }, asks(player, two_taken()))
    };
    check_turns(&["Tania", "Mary Ann"].map(turn), |script, _| {
        let questions = script.questions.iter();
        let mut seen: Vec<_> = questions.map(|it| asks(&it.0, it.1)).collect();
        seen.dedup();
        seen.join("\n")
    });
}

#[test]
fn get_move_tells_the_prompt_why_it_asks_again() {
    /// What is observed of questions with these rejections.
    fn asks(rejections: impl IntoIterator<Item = Option<Rejection>>) -> String {
        let rejections = rejections.into_iter();
        let lines: Vec<_> = rejections.map(|why| format!("ask with {why:?}")).collect();
        lines.join("\n")
    }

    let taken = |number| Square::new(number).map(Rejection::Taken);
    let unknown = Some(Rejection::NotALocation);
    let mixed = Turn::new(two_taken(), ["5", "zz", "1", "5", "", "2"]);
    let on_numpad = Turn {
        locations: Locations::NUMPAD,
        ..Turn::new(two_taken(), ["7", "8"])
    };
    let mut turns = vec![
        (
            mixed,
            asks([None, taken(5), unknown, taken(1), taken(5), unknown]),
        ),
        (on_numpad, asks([None, taken(1)])),
    ];
    for entry in cases::NOT_LOCATIONS {
        turns.push((Turn::new(two_taken(), [entry, "2"]), asks([None, unknown])));
    }
    for square in Square::ALL {
        let mut board = Board::new();
        board.place(square, Mark::X).unwrap();
        let answers = [square, board.vacant_squares().next().unwrap()];
        turns.push((
            Turn::new(board, answers),
            asks([None, taken(square.number())]),
        ));
    }
    check_turns(&turns, |script, _| {
        // A question that follows the last answer is another test's concern.
        let questions = script.questions.iter().take(script.answers.len());
        asks(questions.map(|question| question.2))
    });
}

#[test]
fn get_move_returns_the_prompts_error() {
    let turn = |answers: &[&str]| {
        (
            Turn::new(two_taken(), answers),
            RETURNS_THE_ERROR.to_owned(),
        )
    };
    check_turns(&[turn(&[]), turn(&["zz"]), turn(&["5"])], result);
}

// ---- win ----

/// Calls `win` on each board and symbol.
fn call_win(cases: &[(Board, Mark)]) -> Calls {
    alone("win", cases, |(board, symbol)| {
        win(board, *symbol).to_string()
    })
}

#[test]
fn win_finds_three_across() {
    cases::check_win_finds(cases::ROWS, call_win);
}

#[test]
fn win_finds_three_down() {
    cases::check_win_finds(cases::COLUMNS, call_win);
}

#[test]
fn win_finds_three_diagonally() {
    cases::check_win_finds(cases::DIAGONALS, call_win);
}

#[test]
fn win_is_false_on_every_other_board() {
    cases::check_win_finds_nothing_else(call_win);
}

// ---- tie_game ----

/// Calls `tie_game` on each board.
fn call_tie_game(boards: &[Board]) -> Calls {
    alone("tie_game", boards, |board| tie_game(board).to_string())
}

#[test]
fn tie_game_is_false_while_a_square_is_vacant() {
    cases::check_no_early_tie(call_tie_game);
}

#[test]
fn tie_game_is_true_of_every_full_board() {
    cases::check_full_boards_tie(call_tie_game);
}
