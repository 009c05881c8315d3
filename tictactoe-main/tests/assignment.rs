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

/// Makes the tests of a `$program` that plays the classic game.
macro_rules! classic_games {
    ($program:expr) => {
        tests! { Typist::of(&$program);
            game_has_the_exact_words: main_tests::has_the_exact_words,
            game_shows_each_board: main_tests::shows_each_board,
            game_is_won_by_x: |runner| endings::check(runner, &X_WINS),
            game_is_won_by_o: |runner| endings::check(runner, &O_WINS),
            game_is_won_on_the_ninth_move: |runner| endings::check(runner, &NINTH_MOVE_WINS),
            game_is_tied: |runner| endings::check(runner, &TIES),
            game_asks_the_same_player_again: main_tests::asks_the_same_player_again,
            game_says_what_is_wrong: main_tests::says_what_is_wrong,
            game_shows_each_question_in_time: main_tests::shows_each_question_in_time,
            game_names_the_mover_and_the_winner: main_tests::names_the_mover_and_the_winner,
            game_uses_any_names: main_tests::uses_any_names,
            game_fills_in_a_blank_name: main_tests::fills_in_a_blank_name,
            game_ignores_spaces_round_an_entry: main_tests::ignores_spaces_round_an_entry,
            game_fails_at_the_end_of_input: main_tests::fails_at_the_end_of_input,
        }
    };
}

/// Part 1: whole games, and then each function alone.
mod part1 {
    use super::*;

    classic_games!(programs::PART1);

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

    tests! { Typist::of_get_move();
        get_move_has_the_exact_words: get_move_tests::has_the_exact_words,
        get_move_returns_a_vacant_location: get_move_tests::returns_a_vacant_location,
        get_move_ignores_spaces_round_it: get_move_tests::ignores_spaces_round_it,
        get_move_refuses_a_taken_square: get_move_tests::refuses_a_taken_square,
        get_move_refuses_other_entries: get_move_tests::refuses_other_entries,
        get_move_refuses_an_odd_number_or_reads_it_rightly: get_move_tests::refuses_an_odd_number_or_reads_it_rightly,
        get_move_asks_as_often_as_it_takes: get_move_tests::asks_as_often_as_it_takes,
        get_move_says_what_is_wrong: get_move_tests::says_what_is_wrong,
        get_move_names_the_player: get_move_tests::names_the_player,
        get_move_shows_its_question_in_time: get_move_tests::shows_its_question_in_time,
    }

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

    classic_games!(programs::PART2);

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

    classic_games!(programs::MAIN);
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
