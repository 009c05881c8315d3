//! Marks the main algorithm. The same games are played on Part 1, Part 2 and the program.
//!
//! ```sh
//! cargo test -p tictactoe-main --test assignment         # everything
//! cargo test -p tictactoe-main --test assignment part1   # or part2, program, play_game
//! ```
//!
//! Blank lines are not marked.

#[allow(dead_code, reason = "the acceptance tests use the rest")]
mod process;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use process::{Run, build_example, feed, piped};

/// The players' names, X's first.
const PLAYERS: [&str; 2] = ["Tania", "Austin"];

/// For each of the eight lines, a game that X wins on it.
const X_WINS: [&str; 8] = [
    "14253", "41526", "71829", "12437", "21538", "31629", "12539", "31527",
];

/// For each of the eight lines, a game that O wins on it.
const O_WINS: [&str; 8] = [
    "415273", "142576", "172849", "213457", "123548", "132649", "213549", "132547",
];

/// A game that X wins by filling the last square.
const NINTH_MOVE_WINS: &str = "123456879";

/// A game that fills the board with no winner.
const TIE: &str = "513746829";

/// A classic game as the specification has it: what is typed, and what must be shown.
struct Script {
    typed: String,
    shown: Vec<String>,
    board: [char; 9],
    moves_made: usize,
}

impl Script {
    /// The start of a game, as far as the empty board.
    fn new() -> Self {
        let opening = [
            "This program will allow two players to play the game of tic-tac-toe.",
            "Player 1 has 'X', and player 2 has 'O'.",
            "Enter the name of player 1:",
            "Enter the name of player 2:",
            "Enter your mark using the board positions shown below",
            "1 2 3\n4 5 6\n7 8 9",
            "Tania you start. You are playing as 'X'.",
            "- - -\n- - -\n- - -",
        ];
        Self {
            typed: "Tania\nAustin\n".to_owned(),
            shown: opening.map(String::from).to_vec(),
            board: ['-'; 9],
            moves_made: 0,
        }
    }

    /// The program must show `words` next.
    fn shows(mut self, words: &str) -> Self {
        self.shown.push(words.to_owned());
        self
    }

    /// The program must ask the player whose turn it is.
    fn asks(self) -> Self {
        let player = PLAYERS[self.moves_made % 2];
        self.shows(&format!("{player}, enter your move:"))
    }

    /// The player whose turn it is types `entry`, when asked.
    fn enters(mut self, entry: &str) -> Self {
        self.typed += entry;
        self.typed += "\n";
        self.asks()
    }

    /// The players make `moves` in turn, and the board must be shown after each.
    fn plays(mut self, moves: &str) -> Self {
        for digit in moves.chars() {
            self = self.enters(&digit.to_string());
            let number = digit.to_digit(10).unwrap() as usize;
            self.board[number - 1] = ['X', 'O'][self.moves_made % 2];
            self.moves_made += 1;
            let rows = self
                .board
                .chunks(3)
                .map(|row| format!("{} {} {}", row[0], row[1], row[2]));
            let board = rows.collect::<Vec<_>>().join("\n");
            self = self.shows(&board);
        }
        self
    }

    /// Plays this script on `game`, and fails at the first thing that is shown wrongly.
    #[track_caller]
    fn check(&self, game: &Path) -> Run {
        let run = feed(&mut piped(game), &self.typed);
        let typed = self.typed.trim_end().replace('\n', ", ");
        let screen = run.out.replace("\r\n", "\n");
        let mut rest = screen.as_str();
        let mut last = "(the start)";
        for expected in &self.shown {
            let Some(after) = rest.trim_start().strip_prefix(expected) else {
                panic!(
                    "The players typed: {typed}\n\nAfter this:\n{last}\n\nthe game should show:\n\
                     {expected}\n\nbut it showed:\n{}",
                    start_of(&format!("{rest}{}", run.err))
                );
            };
            rest = after;
            last = expected;
        }
        assert!(
            rest.trim().is_empty(),
            "The players typed: {typed}\n\nThe game should stop after this:\n{last}\n\n\
             but it went on:\n{}",
            start_of(rest)
        );
        run
    }
}

/// Enough of `text` to show what went wrong.
fn start_of(text: &str) -> String {
    text.trim().chars().take(200).collect()
}

/// Fails unless `run` ended as a game does whose input has run out.
#[track_caller]
fn assert_reports_the_end_of_input(run: &Run) {
    assert!(
        run.status == 1 && !run.err.trim().is_empty(),
        "When the input ends early, the game should say so on standard error and end with status \
         1. Its status was {}, and it said: {}",
        run.status,
        start_of(&run.err)
    );
}

/// Makes a module of tests for the classic game, which the expression `$game` gives the path of.
macro_rules! classic_games {
    ($name:ident, $game:expr) => {
        mod $name {
            use super::*;

            static GAME: LazyLock<PathBuf> = LazyLock::new(|| $game);

            #[test]
            fn x_wins_on_each_of_the_eight_lines() {
                for moves in X_WINS {
                    let script = Script::new().plays(moves).shows("Tania, you win!");
                    script.check(&GAME).succeeds();
                }
            }

            #[test]
            fn o_wins_on_each_of_the_eight_lines() {
                for moves in O_WINS {
                    let script = Script::new().plays(moves).shows("Austin, you win!");
                    script.check(&GAME).succeeds();
                }
            }

            #[test]
            fn a_win_on_the_ninth_move_is_not_a_tie() {
                let script = Script::new()
                    .plays(NINTH_MOVE_WINS)
                    .shows("Tania, you win!");
                script.check(&GAME).succeeds();
            }

            #[test]
            fn a_full_board_with_no_winner_is_a_tie() {
                Script::new()
                    .plays(TIE)
                    .shows("Tie game!")
                    .check(&GAME)
                    .succeeds();
            }

            #[test]
            fn a_taken_square_is_refused_and_the_same_player_is_asked_again() {
                let mut script = Script::new().plays("142");
                for taken in ["1", "4"] {
                    script = script
                        .enters(taken)
                        .shows("There is already a piece in that location");
                }
                script
                    .plays("53")
                    .shows("Tania, you win!")
                    .check(&GAME)
                    .succeeds();
            }

            #[test]
            fn a_bad_entry_is_refused_and_the_same_player_is_asked_again() {
                let mut script = Script::new().plays("1");
                for entry in ["", "0", "10", "44", "four"] {
                    script = script
                        .enters(entry)
                        .shows("That is not a location. Enter a number from 1 to 9.");
                }
                script
                    .plays("4253")
                    .shows("Tania, you win!")
                    .check(&GAME)
                    .succeeds();
            }

            #[test]
            fn a_blank_name_gets_a_stand_in_and_spaces_round_an_entry_do_not_count() {
                feed(&mut piped(&*GAME), "\n  Austin \n 5 \n")
                    .shows("Player 1 you start.")
                    .shows("- - -\n- X -\n- - -")
                    .shows("\nAustin, enter your move:");
            }

            #[test]
            fn the_end_of_input_stops_the_game_with_an_error() {
                assert_reports_the_end_of_input(&Script::new().plays("15").asks().check(&GAME));
                assert_reports_the_end_of_input(&feed(&mut piped(&*GAME), ""));
            }
        }
    };
}

classic_games!(part1, build_example("part1", ""));
classic_games!(part2, build_example("part2", ""));
classic_games!(program, env!("CARGO_BIN_EXE_tictactoe-main").into());

/// The second specification, which has its own words and its own board.
mod play_game {
    use super::*;

    static GAME: LazyLock<PathBuf> = LazyLock::new(|| build_example("play_game", ""));

    /// Runs `play_game`, with each character of `entries` typed on a line of its own.
    fn play(entries: &str) -> Run {
        let lines: String = entries.chars().flat_map(|entry| [entry, '\n']).collect();
        feed(&mut piped(&*GAME), lines)
    }

    #[test]
    fn welcomes_the_players_and_draws_the_spaced_board() {
        play("14253")
            .shows("Welcome to tic-tac-toe!")
            .shows("Board squares are numbered 1..9 as seen here:")
            .shows("  1  |  2  |  3  \n_____|_____|_____\n")
            .shows("Player 1's move [1..9]: ")
            .shows("Player 2's move [1..9]: ")
            .shows("  X  |  X  |  X  \n_____|_____|_____\n     |     |     \n  O  |  O  |     \n")
            .shows("Thanks for playing!");
    }

    #[test]
    fn each_player_wins_on_each_of_the_eight_lines() {
        for moves in X_WINS {
            play(moves).shows("Player 1 wins!").succeeds();
        }
        for moves in O_WINS {
            play(moves).shows("Player 2 wins!").succeeds();
        }
    }

    #[test]
    fn a_win_on_the_ninth_move_is_not_a_tie() {
        play(NINTH_MOVE_WINS)
            .shows("Player 1 wins!")
            .omits("It's a tie!");
    }

    #[test]
    fn a_full_board_with_no_winner_is_a_tie() {
        play(TIE).shows("It's a tie!").omits("wins").succeeds();
    }

    #[test]
    fn a_taken_square_is_refused_and_costs_no_turn() {
        play("114253")
            .shows("That square is already taken.")
            .shows("Player 1 wins!");
    }

    #[test]
    fn a_bad_entry_is_refused_and_costs_no_turn() {
        play("10x4253")
            .shows("Invalid move. Enter 1..9: ")
            .shows("Player 1 wins!");
    }

    #[test]
    fn the_end_of_input_stops_the_game_with_an_error() {
        assert_reports_the_end_of_input(&play("15"));
    }
}
