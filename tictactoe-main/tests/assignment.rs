//! Marks Part 1, the `main` of Part 2, and the supplied programs, against the handout.
//!
//! ```sh
//! cargo test -p tictactoe-main --test assignment         # everything
//! cargo test -p tictactoe-main --test assignment part1   # or part1::win, part2, program, play_game
//! ```
//!
//! The tests of a `main` are in `marking/judge/main_tests.rs`, and those of `get_move` are beside
//! them. The handout's words are in the library's `tests/marking/wording.rs`, and the cases that
//! also mark the library are beside those. The rest of both `marking` folders is machinery.

mod marking;

use marking::calls::{Calls, Functions};
use marking::cases::{self, dash_board, every_board, spaced_board, these_strings};
use marking::failure::Failure;
use marking::judge::game::{Game, PLAYERS, entries_of};
use marking::judge::main_tests::{self, NINTH_MOVE_WINS, O_WINS, TIES, X_WINS};
use marking::judge::run::{Runner, Verdict};
use marking::judge::script::{Script, Step};
use marking::judge::{endings, exact, get_move_tests};
use marking::programs;
use marking::report::{compare, fail, without_end_spaces};
use marking::stop::Stop;
use marking::typist::Typist;
use tictactoe_module::{Board, Mark, Square};

/// Fails unless the program of this `typist` passes `test`.
fn mark(typist: &Typist, test: impl Fn(&dyn Runner) -> Verdict) {
    test(typist).unwrap_or_else(|failure| fail(&failure));
    if typist.has_ignored_the_library() {
        fail(&typist.missing_calls().unwrap());
    }
}

/// Makes a test of each `name: function`, which runs that function with a new `$typist`.
macro_rules! tests {
    ($typist:expr; $($name:ident: $test:expr,)*) => {
        $(
            #[test]
            fn $name() {
                mark(&$typist, $test);
            }
        )*
    };
}

/// Part 1: whole games, and then each function alone.
mod part1 {
    use super::*;

    main_tests::list!(tests, Typist::of(&programs::PART1));

    /// Part 1's functions.
    static PART1: Functions = Functions {
        caller: &programs::PART1_CALLER,
        describe: these_strings,
        may_print: true,
    };

    /// Fails unless the next call of `display_board` prints `expected`.
    fn check_prints(calls: &mut Calls, given: impl Fn() -> String, expected: &str) {
        let printed = without_end_spaces(&calls.next(&given).printed);
        let [expected, printed] = [expected, &printed].map(|text| text.trim_matches('\n'));
        if printed != expected {
            calls.fail(&given(), &compare(expected, printed));
        }
    }

    #[test]
    fn display_board_prints_every_board() {
        let boards = every_board();
        let mut calls = PART1.call("display_board", boards.iter().map(Board::to_string));
        for board in boards {
            check_prints(&mut calls, || these_strings(board), &dash_board(board));
        }
    }

    #[test]
    fn display_board_prints_the_locations() {
        let mut calls = PART1.call("display_board", ["123/456/789".to_owned()]);
        let given = || "the locations.\n".to_owned();
        check_prints(&mut calls, given, cases::DASH_LOCATIONS);

        let boards = every_board();
        let always =
            PART1.always_gives("display_board", &boards, Board::to_string, |it| it.printed);
        if always.is_some() {
            fail(&Failure::wrong(
                "`display_board` printed the same for every board.",
            ));
        }
    }

    get_move_tests::list!(tests, Typist::of_get_move());

    #[test]
    fn win_finds_three_across() {
        cases::check_win_finds(cases::ROWS, &PART1);
    }

    #[test]
    fn win_finds_three_down() {
        cases::check_win_finds(cases::COLUMNS, &PART1);
    }

    #[test]
    fn win_finds_three_diagonally() {
        cases::check_win_finds(cases::DIAGONALS, &PART1);
    }

    #[test]
    fn win_is_false_on_every_other_board() {
        cases::check_win_finds_nothing_else(&PART1);
    }

    #[test]
    fn tie_game_is_false_while_one_is_vacant() {
        cases::check_no_early_tie(&PART1);
    }

    #[test]
    fn tie_game_is_true_of_every_full_board() {
        cases::check_full_boards_tie(&PART1);
    }
}

/// Part 2's `main`, on the library.
mod part2 {
    use super::*;

    main_tests::list!(tests, Typist::of(&programs::PART2));

    #[test]
    fn main_calls_the_library() {
        let typist = Typist::of(&programs::PART2);
        mark(&typist, |runner| {
            let game = Game::play(runner, &PLAYERS, &entries_of(TIES[0]))?;
            // If the game broke off before it came to a call, that says more.
            match typist.missing_calls() {
                Some(failure) => game.check_play().and(Err(failure)),
                None => Ok(()),
            }
        });
    }
}

/// The supplied program `tictactoe-main`, which shows that the library's functions work together.
mod program {
    use super::*;

    main_tests::list!(tests, Typist::of(&programs::MAIN));
}

/// The second specification, which is supplied too. It has its own words, and the spaced board.
mod play_game {
    use super::*;

    /// The script of a game as far as these `moves`, and the board after them.
    fn script_of(moves: &str) -> (Script, Board) {
        let mut board = Board::new();
        let mut script = Script::default();
        script.say("Welcome to tic-tac-toe!");
        script.say("Board squares are numbered 1..9 as seen here:");
        script.draw(cases::SPACED_LOCATIONS);
        script.say("At your turn, enter a number 1..9");
        script.draw(&spaced_board(board));
        for (turn, entry) in entries_of(moves).into_iter().enumerate() {
            let square = Square::new(entry.parse().unwrap()).unwrap();
            board.place(square, Mark::ALL[turn % 2]).unwrap();
            let question = format!("Player {}'s move [1..9]:", turn % 2 + 1);
            answer(&mut script, &question, entry, board);
        }
        (script, board)
    }

    /// Adds a `question` to `script`, the `entry` that answers it, and the `board` that follows.
    fn answer(script: &mut Script, question: &str, entry: &str, board: Board) {
        script.steps.push(Step::Question(question.to_owned()));
        script.steps.push(Step::Entry(entry.to_owned()));
        script.draw(&spaced_board(board));
    }

    /// Fails unless the game follows `script` word for word, and its exit status `is_right`.
    fn check(script: Script, is_right: fn(&Stop) -> bool) {
        let run = Typist::of(&programs::PLAY_GAME).run(script);
        let run = run.unwrap_or_else(|failure| fail(&failure));
        exact::check(&run).unwrap_or_else(|failure| fail(&failure));
        if !is_right(&run.stop) {
            fail(&run.failure(&format!("Its exit status is wrong. {}", run.stop)));
        }
    }

    #[test]
    fn game_is_won_or_tied() {
        for (games, result) in [
            (X_WINS, "Player 1 wins!"),
            (O_WINS, "Player 2 wins!"),
            (NINTH_MOVE_WINS, "Player 1 wins!"),
            (TIES, "It's a tie!"),
        ] {
            for moves in games {
                let (mut script, _) = script_of(moves);
                script.say(result);
                script.say("Thanks for playing!");
                check(script, Stop::is_a_success);
            }
        }
    }

    #[test]
    fn game_asks_the_same_player_again() {
        let (mut script, mut board) = script_of("1425");
        answer(&mut script, "Player 1's move [1..9]:", "1", board);
        script.say("That square is already taken.");
        answer(&mut script, "Enter a blank square among 1..9:", "x", board);
        board.place(Square::ALL[2], Mark::X).unwrap();
        answer(&mut script, "Invalid move. Enter 1..9:", "3", board);
        script.say("Player 1 wins!");
        script.say("Thanks for playing!");
        check(script, Stop::is_a_success);
    }

    #[test]
    fn game_fails_at_the_end_of_input() {
        let (mut script, _) = script_of("15");
        let question = "Player 1's move [1..9]:".to_owned();
        script.steps.push(Step::Question(question));
        check(script, Stop::is_a_failing_status);
    }
}
