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

use marking::calls::{Call, Calls, Functions};
use marking::cases::{
    self, dash_board, every_board, spaced_board, taken_squares, this_board, two_taken,
};
use marking::failure::Failure;
use marking::report::{compare, excerpt, fail, list_of, without_end_spaces};
use marking::{library, wording};
use tictactoe_module::{Board, Locations, Mark, Square};

/// The library's functions. `marking/library_caller.rs` says what each call takes and gives.
static LIBRARY: Functions = Functions {
    caller: &library::CALLER,
    describe: this_board,
    may_print: false,
};

// ---- display_board ----

/// The styles that are marked.
const STYLES: [&str; 2] = ["DashBlanks", "Spaced"];

/// The locations, and a board with every kind of square.
const GRIDS: [&str; 2] = ["standard", "XO-/-X-/---"];

/// What came of one call of `display_board`.
struct Drawing {
    is_an_error: bool,
    has_a_write_failed: bool,
    text: String,
}

impl Drawing {
    /// Waits for the next of `calls`. `given` says what it was given.
    fn next(calls: &mut Calls, given: impl Fn() -> String) -> Self {
        let value = calls.next(given).value;
        let parts: Vec<_> = value.splitn(3, '\t').collect();
        Self {
            is_an_error: parts[0] == "true",
            has_a_write_failed: parts[1] == "true",
            text: parts[2].to_owned(),
        }
    }
}

/// Fails unless `display_board` draws each of `grids` in this `style` as the text beside it.
fn check_draws(style: &str, grids: &[(String, String)]) {
    let arguments = grids.iter().map(|(grid, _)| format!("{grid}\t{style}"));
    let mut calls = LIBRARY.call("display_board", arguments);
    for (grid, expected) in grids {
        let given = || match grid.parse() {
            Ok(board) => format!("`Style::{style}` and {}", this_board(board)),
            Err(_) => format!("`Style::{style}` and the {grid} locations.\n"),
        };
        let drawing = Drawing::next(&mut calls, given);
        let drawn = match style {
            "DashBlanks" => without_end_spaces(&drawing.text),
            _ => drawing.text,
        };
        if drawing.is_an_error && !drawing.has_a_write_failed {
            calls.fail(&given(), "It returned an error, though no write failed.");
        } else if drawn != *expected {
            calls.fail(&given(), &compare(expected, &drawn));
        }
    }
}

/// Every board, beside what `draw` makes of it.
fn every_board_beside(draw: fn(Board) -> String) -> Vec<(String, String)> {
    let boards = every_board().into_iter();
    boards.map(|it| (it.to_string(), draw(it))).collect()
}

#[test]
fn display_board_draws_every_dash_board() {
    check_draws("DashBlanks", &every_board_beside(dash_board));
}

#[test]
fn display_board_draws_the_locations_as_a_dash_board() {
    let grids = [
        ("standard".into(), cases::DASH_LOCATIONS.into()),
        ("numpad".into(), "7 8 9\n4 5 6\n1 2 3\n".into()),
    ];
    check_draws("DashBlanks", &grids);
}

#[test]
fn display_board_draws_every_spaced_board() {
    check_draws("Spaced", &every_board_beside(spaced_board));
}

#[test]
fn display_board_draws_the_locations_as_a_spaced_board() {
    let mut numpad: Vec<_> = cases::SPACED_LOCATIONS.split_inclusive('\n').collect();
    numpad.swap(1, 7);
    let grids = [
        ("standard".into(), cases::SPACED_LOCATIONS.into()),
        ("numpad".into(), numpad.concat()),
    ];
    check_draws("Spaced", &grids);
}

/// Calls `display_board` with a write that has this `fault`, at each byte of a drawing in turn.
///
/// The writes after it would work. `check` gets each drawing and the one with no fault, and says
/// what is wrong, if anything.
fn check_with_a_fault(fault: &str, check: fn(&Drawing, &Drawing) -> Option<String>) {
    for style in STYLES {
        let indices = 0..cases::SPACED_LOCATIONS.len();
        let mut arguments = Vec::new();
        for grid in GRIDS {
            arguments.push(format!("{grid}\t{style}"));
            arguments.extend(
                indices
                    .clone()
                    .map(|it| format!("{grid}\t{style}\t{it}\t{fault}")),
            );
        }
        let mut calls = LIBRARY.call("display_board", arguments);
        for _ in GRIDS {
            let given = || format!("`Style::{style}`.\n");
            let whole = Drawing::next(&mut calls, given);
            if whole.text.is_empty() {
                calls.fail(&given(), "It wrote nothing to `out`.");
            }
            for byte in indices.clone().map(|index| index + 1) {
                let given = || {
                    format!("`Style::{style}` and an `out` that goes wrong once, at byte {byte}.\n")
                };
                let drawing = Drawing::next(&mut calls, given);
                if let Some(finding) = check(&drawing, &whole) {
                    calls.fail(&given(), &finding);
                }
            }
        }
    }
}

#[test]
fn display_board_returns_an_error_or_writes_it_all() {
    check_with_a_fault("fails", |drawing, _| {
        let finding = "That write failed, so it should return an error. It returned `Ok`.";
        (drawing.has_a_write_failed && !drawing.is_an_error).then(|| finding.to_owned())
    });
    check_with_a_fault("short", |drawing, whole| {
        let finding = "That call of `out.write` took only some of its bytes, as `write` may. \
                       The rest were never written, and it returned `Ok`. \
                       `write_all` and `writeln!` write them all.";
        (drawing.text != whole.text && !drawing.is_an_error).then(|| finding.to_owned())
    });

    let is_always_the_same = |style| {
        let arguments = |board: &Board| format!("{board}\t{style}");
        let always =
            LIBRARY.always_gives("display_board", &every_board(), arguments, |it| it.value);
        always.is_some()
    };
    if STYLES.into_iter().all(is_always_the_same) {
        fail(&Failure::wrong(
            "`display_board` wrote the same for every board.",
        ));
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

    /// The same turn, with 7 at the top left.
    fn on_numpad(self) -> Self {
        Self {
            locations: Locations::NUMPAD,
            ..self
        }
    }

    /// What the caller is told about this turn.
    fn arguments(&self) -> String {
        let locations = match self.locations {
            Locations::NUMPAD => "numpad",
            _ => "standard",
        };
        let mut arguments = vec![self.board.to_string(), locations.into(), self.player.into()];
        arguments.extend_from_slice(&self.answers);
        arguments.join("\t")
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

/// What `get_move` passed to the prompt for one question, each as Rust would print it.
struct Question<'a> {
    player: &'a str,
    board: &'a str,
    rejection: &'a str,
    /// The words that the rejection displays as.
    complaint: &'a str,
}

/// What `get_move` did in one turn.
struct Deeds<'a> {
    turn: &'a Turn,
    questions: Vec<Question<'a>>,
    /// The square that it returned, or `None` if it returned the prompt's error.
    chosen: Option<Square>,
}

/// Says what `get_move` did in one respect.
type Observe = fn(&Deeds) -> String;

/// Fails unless `observe` finds, in each of `turns`, what is written beside it.
fn check_turns(turns: &[(Turn, String)], observe: Observe) {
    let mut calls = LIBRARY.call("get_move", turns.iter().map(|(turn, _)| turn.arguments()));
    for (turn, expected) in turns {
        let value = calls.next(|| turn.describe()).value;
        let (questions, ending) = value.rsplit_once('\n').unwrap_or(("", &value));
        let questions = questions.lines().map(|line| {
            let parts: Vec<_> = line.splitn(4, '\t').collect();
            Question {
                player: parts[0],
                board: parts[1],
                rejection: parts[2],
                complaint: parts[3],
            }
        });
        let seen = match ending {
            "asked again" => "ask again after the prompt had returned an error".to_owned(),
            _ => observe(&Deeds {
                turn,
                questions: questions.collect(),
                chosen: ending.parse().ok().and_then(Square::new),
            }),
        };
        if seen != *expected {
            let [expected, seen] = [expected, &seen].map(|deed| excerpt(deed));
            let finding = format!("It should:{expected}It was seen to:{seen}");
            calls.fail(&turn.describe(), &finding);
        }
    }
    check_the_answer_matters();
}

/// Fails if `get_move` ends in one way whatever is typed. It would be right at times only by luck.
fn check_the_answer_matters() {
    let turns = Square::ALL.map(|square| Turn::new(two_taken(), [square]));
    let ending = |call: Call| call.value.lines().last().unwrap_or_default().to_owned();
    if LIBRARY
        .always_gives("get_move", &turns, Turn::arguments, ending)
        .is_some()
    {
        let board = this_board(two_taken());
        fail(&Failure::wrong(format!(
            "`get_move` was given {board}Its result was the same for each answer from 1 to 9."
        )));
    }
}

/// What is observed of a call that returns `square`.
fn returns(square: Square) -> String {
    format!("return square {square}")
}

/// What is observed of a call that returns the prompt's error.
const RETURNS_THE_ERROR: &str = "ask until there was nothing left to type, and return that error";

/// Observes what was returned.
fn result(deeds: &Deeds) -> String {
    deeds.chosen.map_or(RETURNS_THE_ERROR.to_owned(), returns)
}

/// Fails if `get_move` accepts an answer that is listed beside a board.
fn check_refuses(boards: impl Iterator<Item = (Board, Vec<String>)>) {
    const REFUSES: &str = "turn down every answer but the last";

    // Each turn ends with a good answer, so that the end of input plays no part.
    let turns = boards.filter_map(|(board, mut answers)| {
        answers.push(board.vacant_squares().next()?.to_string());
        Some((Turn::new(board, answers), REFUSES.to_owned()))
    });
    check_turns(&turns.collect::<Vec<_>>(), |deeds| {
        let answers = &deeds.turn.answers;
        let typed = &answers[..deeds.questions.len().min(answers.len())];
        match (deeds.chosen, typed.last()) {
            (Some(square), None) => format!("{} without asking", returns(square)),
            (Some(square), Some(last)) if typed.len() < answers.len() => {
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
    let turn = |answer: &str| {
        let square = Square::new(answer.trim().parse().unwrap()).unwrap();
        (Turn::new(Board::new(), [answer]), returns(square))
    };
    check_turns(&cases::WITH_SPACES.map(turn), result);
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
fn get_move_refuses_an_odd_number_or_reads_it_rightly() {
    const IS_RIGHT: &str = "turn the first answer down, or take it for 4 if that is vacant";

    let mut turns = Vec::new();
    for entry in cases::ODD_FOURS {
        for board in ["---/---/---", "---/X--/---"] {
            let turn = Turn::new(board.parse().unwrap(), [entry, "2"]);
            turns.push((turn, IS_RIGHT.to_owned()));
        }
    }
    check_turns(&turns, |deeds| {
        let four = Square::ALL[3];
        let is_vacant = deeds.turn.board.get(four).is_none();
        match (deeds.questions.len(), deeds.chosen) {
            (1, Some(square)) if square == four && is_vacant => IS_RIGHT.to_owned(),
            (2, Some(square)) if square.number() == 2 => IS_RIGHT.to_owned(),
            _ => result(deeds),
        }
    });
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
    let mut turns = Vec::new();
    for square in Square::ALL {
        let answers = [Locations::NUMPAD.digit(square)];
        turns.push((
            Turn::new(Board::new(), answers).on_numpad(),
            returns(square),
        ));
    }
    // On the numpad, 7 names the taken square, and 1 a vacant one.
    let past_taken = Turn::new(two_taken(), ["7", "1"]).on_numpad();
    turns.push((past_taken, returns(Square::ALL[6])));
    check_turns(&turns, result);
}

#[test]
fn get_move_tells_the_prompt_the_name_and_the_board() {
    /// What is observed of a question with this name and board.
    fn asks(player: &str, board: &str) -> String {
        format!("ask with the name {player} and the board {board}")
    }

    let turn = |player| {
        let turn = Turn::new(two_taken(), ["zz", "5", "2"]);
        let expected = asks(&format!("{player:?}"), &turn.board.to_string());
        (Turn { player, ..turn }, expected)
    };
    check_turns(&["Tania", "Mary Ann"].map(turn), |deeds| {
        let questions = deeds.questions.iter();
        let mut seen: Vec<_> = questions.map(|it| asks(it.player, it.board)).collect();
        seen.dedup();
        seen.join("\n")
    });
}

#[test]
fn get_move_tells_the_prompt_why_it_asks_again() {
    const FIRST: &str = "ask with None";
    const UNKNOWN: &str = "ask with Some(NotALocation)";

    let taken = |number| format!("ask with Some(Taken({:?}))", Square::new(number).unwrap());
    let mixed = Turn::new(two_taken(), ["5", "zz", "1", "5", "", "2"]);
    let after_mixed = [FIRST, &taken(5), UNKNOWN, &taken(1), &taken(5), UNKNOWN].join("\n");
    let on_numpad = Turn::new(two_taken(), ["7", "8"]).on_numpad();
    let mut turns = vec![
        (mixed, after_mixed),
        (on_numpad, [FIRST, &taken(1)].join("\n")),
    ];
    for entry in cases::NOT_LOCATIONS {
        let turn = Turn::new(two_taken(), [entry, "2"]);
        turns.push((turn, [FIRST, UNKNOWN].join("\n")));
    }
    for square in Square::ALL {
        let mut board = Board::new();
        board.place(square, Mark::X).unwrap();
        let turn = Turn::new(board, [square, board.vacant_squares().next().unwrap()]);
        turns.push((turn, [FIRST, &taken(square.number())].join("\n")));
    }
    check_turns(&turns, |deeds| {
        // A question that follows the last answer is another test's concern.
        let questions = deeds.questions.iter().take(deeds.turn.answers.len());
        let asks = questions.map(|question| format!("ask with {}", question.rejection));
        asks.collect::<Vec<_>>().join("\n")
    });
}

#[test]
fn get_move_complains_in_the_supplied_words() {
    let says = |words| format!("give a `Rejection` that displays as {words:?}");
    let turn = |(entry, words)| (Turn::new(two_taken(), [entry, "2"]), says(words));
    let turns = [("5", wording::TAKEN), ("zz", wording::NOT_A_LOCATION)].map(turn);
    check_turns(&turns, |deeds| match deeds.questions.get(1) {
        Some(question) => format!("give a `Rejection` that displays as {}", question.complaint),
        None => result(deeds),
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

#[test]
fn win_finds_three_across() {
    cases::check_win_finds(cases::ROWS, &LIBRARY);
}

#[test]
fn win_finds_three_down() {
    cases::check_win_finds(cases::COLUMNS, &LIBRARY);
}

#[test]
fn win_finds_three_diagonally() {
    cases::check_win_finds(cases::DIAGONALS, &LIBRARY);
}

#[test]
fn win_is_false_on_every_other_board() {
    cases::check_win_finds_nothing_else(&LIBRARY);
}

// ---- tie_game ----

#[test]
fn tie_game_is_false_while_a_square_is_vacant() {
    cases::check_no_early_tie(&LIBRARY);
}

#[test]
fn tie_game_is_true_of_every_full_board() {
    cases::check_full_boards_tie(&LIBRARY);
}
