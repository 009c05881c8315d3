//! Marks Part 1, the `main` of Part 2, and the supplied programs, against the handout.
//!
//! ```sh
//! cargo test -p tictactoe-main --test assignment         # everything
//! cargo test -p tictactoe-main --test assignment part1   # or part1::win, part2, program, play_game
//! ```
//!
//! Blank lines, and spaces at the end of a line, are not marked. The cases that also mark the library
//! are in its `tests/marking/cases.rs`. The rest of both `marking` folders is machinery.

mod marking;

use marking::calls::{Calls, FUNCTIONS, Functions};
use marking::cases::{
    self, dash_board, every_board, spaced_board, taken_squares, these_strings, two_taken,
};
use marking::programs::{self, Program};
use marking::report::{compare, fail, without_end_spaces};
use marking::screen::Screen;
use tictactoe_module::{Board, Mark, Square};

/// The players' names, X's first.
const PLAYERS: [&str; 2] = ["Tania", "Austin"];

/// Games that X wins: on each of the eight lines, and then with the seventh move.
const X_WINS: [&str; 9] = [
    "14253", "41526", "71829", "12437", "21538", "31629", "12539", "31527", "9871563",
];

/// Games that O wins: on each of the eight lines, and then with the eighth move.
const O_WINS: [&str; 9] = [
    "415273", "142576", "172849", "213457", "123548", "132649", "213549", "132547", "73915642",
];

/// For each square, a game that X wins by filling it last. Square 5 fills two lines at once.
const NINTH_MOVE_WINS: [&str; 9] = [
    "549736821",
    "193486572",
    "182794653",
    "637258194",
    "317486295",
    "287143596",
    "624385197",
    "695724138",
    "384567219",
];

/// For each square, a game that is tied by filling it last.
const TIES: [&str; 9] = [
    "746935821",
    "413678952",
    "859716423",
    "398517624",
    "214873965",
    "237894156",
    "685423917",
    "579136428",
    "156423789",
];

const TAKEN: &str = "There is already a piece in that location";
const NOT_A_LOCATION: &str = "That is not a location. Enter a number from 1 to 9.";

/// The question that asks `player` for a move.
fn move_question(player: &str) -> String {
    format!("{player}, enter your move:")
}

/// The square that each digit of `moves` names.
fn squares_of(moves: &str) -> impl Iterator<Item = Square> {
    moves
        .bytes()
        .map(|digit| Square::new(digit - b'0').unwrap())
}

// ---- Whole games ----

/// A classic game under way. Each method fails the test unless the screen is as the handout has it.
struct Game {
    screen: Screen,
    names: [&'static str; 2],
    board: Board,
    moves_made: usize,
}

impl Game {
    /// Starts `program`, and reads as far as the question for the first name.
    fn greeting(program: &Program) -> Screen {
        let mut screen = Screen::of(program);
        screen.shows("This program will allow two players to play the game of tic-tac-toe.");
        screen.shows("Player 1 has 'X', and player 2 has 'O'.");
        screen.asks("Enter the name of player 1:");
        screen
    }

    /// A game in which the players have `typed` their names, and must be called by these `names`.
    fn with_names(program: &Program, typed: [&str; 2], names: [&'static str; 2]) -> Self {
        let mut screen = Self::greeting(program);
        screen.types(typed[0]);
        screen.asks("Enter the name of player 2:").types(typed[1]);
        screen.shows("Enter your mark using the board positions shown below");
        screen.shows(cases::DASH_LOCATIONS);
        screen.shows(&format!("{} you start. You are playing as 'X'.", names[0]));
        screen.shows(&dash_board(Board::new()));
        Self {
            screen,
            names,
            board: Board::new(),
            moves_made: 0,
        }
    }

    /// A game between Tania and Austin, before its first move.
    fn new(program: &Program) -> Self {
        Self::with_names(program, PLAYERS, PLAYERS)
    }

    /// The player whose turn it is must be asked for a move.
    fn asks(&mut self) -> &mut Screen {
        let player = self.names[self.moves_made % 2];
        self.screen.asks(&move_question(player))
    }

    /// The player whose turn it is types `entry`, which must get this `complaint`.
    fn refuses(&mut self, entry: &str, complaint: &str) -> &mut Self {
        self.asks().types(entry).shows(complaint);
        self
    }

    /// The player whose turn it is types `entry`, and their mark must then be shown on `square`.
    fn accepts(&mut self, entry: &str, square: Square) -> &mut Self {
        let mark = Mark::ALL[self.moves_made % 2];
        self.asks().types(entry);
        self.board.place(square, mark).unwrap();
        self.screen.shows(&dash_board(self.board));
        self.moves_made += 1;
        self
    }

    /// The players make `moves` in turn.
    fn plays(&mut self, moves: &str) -> &mut Self {
        for square in squares_of(moves) {
            self.accepts(&square.to_string(), square);
        }
        self
    }

    /// The player who moved last must be told that they have won, and the program must end.
    fn is_won(&mut self) {
        let winner = self.names[(self.moves_made - 1) % 2];
        self.screen.shows(&format!("{winner}, you win!")).ends();
    }

    /// The tie must be announced, and the program must end. Returns its standard error.
    fn is_tied(&mut self) -> String {
        self.screen.shows("Tie game!").ends()
    }
}

/// Makes the tests that play classic games on `$program`.
macro_rules! classic_games {
    ($program:expr) => {
        #[test]
        fn game_is_won_by_x() {
            for moves in X_WINS {
                Game::new($program).plays(moves).is_won();
            }
        }

        #[test]
        fn game_is_won_by_o() {
            for moves in O_WINS {
                Game::new($program).plays(moves).is_won();
            }
        }

        #[test]
        fn game_is_won_on_the_ninth_move() {
            for moves in NINTH_MOVE_WINS {
                Game::new($program).plays(moves).is_won();
            }
        }

        #[test]
        fn game_is_tied() {
            for moves in TIES {
                Game::new($program).plays(moves).is_tied();
            }
        }

        #[test]
        fn game_asks_the_same_player_again() {
            // Before each move, every taken square is typed, with another bad entry after each.
            let mut game = Game::new($program);
            let mut bad_entries = cases::NOT_LOCATIONS.iter().cycle();
            for square in squares_of(TIES[0]) {
                game.refuses("zz", NOT_A_LOCATION);
                for taken in taken_squares(game.board) {
                    game.refuses(&taken.to_string(), TAKEN);
                    game.refuses(bad_entries.next().unwrap(), NOT_A_LOCATION);
                }
                game.accepts(&square.to_string(), square);
            }
            game.is_tied();
        }

        #[test]
        fn game_uses_any_names() {
            for names in [
                ["Sam", "Sam"],
                ["O", "X"],
                ["Mary Ann", "zoë"],
                ["Player 2", "5"],
                ["Al", "Alexandra Elizabeth van der Berg"],
            ] {
                for moves in [X_WINS[0], O_WINS[0]] {
                    Game::with_names($program, names, names)
                        .plays(moves)
                        .is_won();
                }
            }
        }

        #[test]
        fn game_stands_in_for_a_blank_name() {
            for (typed, names) in [
                (["", "Austin"], ["Player 1", "Austin"]),
                (["Tania", ""], ["Tania", "Player 2"]),
                (["  ", " "], ["Player 1", "Player 2"]),
            ] {
                Game::with_names($program, typed, names).plays("15");
            }
        }

        #[test]
        fn game_ignores_spaces_round_an_entry() {
            for entry in cases::FOURS_WITH_SPACES {
                let mut game = Game::with_names($program, ["  Tania ", " Austin  "], PLAYERS);
                game.accepts(entry, Square::ALL[3]).plays("1526").is_won();
            }
        }

        #[test]
        fn game_fails_at_the_end_of_input() {
            Game::greeting($program).fails_without_input();
            Game::greeting($program)
                .types("Tania")
                .asks("Enter the name of player 2:")
                .fails_without_input();
            for moves in ["", "1", "15", "74693582"] {
                Game::new($program)
                    .plays(moves)
                    .asks()
                    .fails_without_input();
            }
            for (entry, complaint) in [("1", TAKEN), ("zz", NOT_A_LOCATION)] {
                let mut game = Game::new($program);
                game.plays("1").refuses(entry, complaint);
                game.asks().fails_without_input();
            }
        }
    };
}

/// Part 1: whole games, and then each function alone.
mod part1 {
    use super::*;

    classic_games!(&programs::PART1);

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
    }

    /// Each board with at most one mark, and 41 others. Typing on every board would be slow.
    fn some_boards() -> Vec<Board> {
        let boards = every_board();
        let (emptiest, others) = boards.split_at(19);
        let others = others.iter().step_by(487);
        emptiest.iter().chain(others).copied().collect()
    }

    /// Calls `get_move` for Austin on `board`, and types each entry, which must get the complaint beside it.
    fn check_refuses(board: Board, entries: &[(&str, &str)]) -> Screen {
        let mut screen = Screen::of_part1_caller();
        screen.call_get_move(board, "Austin");
        screen.asks(&move_question("Austin"));
        for (entry, complaint) in entries {
            screen.types(entry).shows(complaint);
            screen.asks(&move_question("Austin"));
        }
        screen
    }

    #[test]
    fn get_move_returns_a_vacant_location() {
        let mut screen = Screen::of_part1_caller();
        for (board, player) in some_boards().into_iter().zip(PLAYERS.iter().cycle()) {
            for location in board.vacant_squares().map(|square| square.to_string()) {
                screen.call_get_move(board, player);
                screen.asks(&move_question(player));
                screen.types(&location).returns(&location);
            }
        }
    }

    #[test]
    fn get_move_ignores_spaces_round_it() {
        for entry in cases::FOURS_WITH_SPACES {
            check_refuses(Board::new(), &[]).types(entry).returns("4");
        }
    }

    #[test]
    fn get_move_refuses_a_taken_square() {
        for board in some_boards() {
            let taken: Vec<_> = taken_squares(board).map(|it| it.to_string()).collect();
            let entries: Vec<_> = taken.iter().map(|it| (it.as_str(), TAKEN)).collect();
            // The main algorithm never asks for a move on a full board.
            if board.vacant_squares().count() > 0 {
                check_refuses(board, &entries);
            }
        }
    }

    #[test]
    fn get_move_refuses_other_entries() {
        for entry in cases::NOT_LOCATIONS {
            check_refuses(Board::new(), &[(entry, NOT_A_LOCATION)]);
        }
    }

    #[test]
    fn get_move_refuses_an_odd_number_or_reads_it_rightly() {
        for entry in cases::ODD_FOURS {
            let mut screen = check_refuses(Board::new(), &[]);
            if screen.types(entry).shows_more() {
                screen.shows(NOT_A_LOCATION).asks(&move_question("Austin"));
            } else {
                screen.returns("4");
            }

            let mut screen = check_refuses("---/X--/---".parse().unwrap(), &[]);
            screen.types(entry).shows_one_of(&[TAKEN, NOT_A_LOCATION]);
        }
    }

    #[test]
    fn get_move_asks_as_often_as_it_takes() {
        let taken = ("5", TAKEN);
        let other = ("zz", NOT_A_LOCATION);
        for pair in [
            [taken, other],
            [other, taken],
            [taken, taken],
            [other, other],
        ] {
            let entries = pair.repeat(cases::MANY_TRIES / 2);
            check_refuses(two_taken(), &entries).types("2").returns("2");
        }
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

    classic_games!(&programs::PART2);

    #[test]
    fn main_calls_the_library() {
        let calls = Game::new(&programs::PART2_WATCHED).plays(TIES[0]).is_tied();
        for function in FUNCTIONS {
            if !calls.contains(&format!("({function} was called)")) {
                fail(&format!(
                    "`part2.rs` played a whole game, to a tie, and never called the library's `{function}`."
                ));
            }
        }
    }
}

/// The supplied program `tictactoe-main`, which shows that the library's functions work together.
mod program {
    use super::*;

    classic_games!(&programs::MAIN);
}

/// The second specification, which is supplied too. It has its own words, and the spaced board.
mod play_game {
    use super::*;

    /// Starts the game, and makes `moves`.
    fn play(moves: &str) -> (Screen, Board) {
        let mut board = Board::new();
        let mut screen = Screen::of(&programs::PLAY_GAME);
        screen.shows("Welcome to tic-tac-toe!");
        screen.shows("Board squares are numbered 1..9 as seen here:");
        screen.shows(cases::SPACED_LOCATIONS);
        screen.shows("At your turn, enter a number 1..9");
        screen.shows(&spaced_board(board));
        for (moves_made, square) in squares_of(moves).enumerate() {
            screen.asks(&format!("Player {}'s move [1..9]:", moves_made % 2 + 1));
            board.place(square, Mark::ALL[moves_made % 2]).unwrap();
            screen
                .types(&square.to_string())
                .shows(&spaced_board(board));
        }
        (screen, board)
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
                let (mut screen, _) = play(moves);
                screen.shows(result).shows("Thanks for playing!").ends();
            }
        }
    }

    #[test]
    fn game_asks_the_same_player_again() {
        let (mut screen, mut board) = play("1");
        screen.asks("Player 2's move [1..9]:").types("1");
        screen.shows(&spaced_board(board));
        screen.shows("That square is already taken.");
        screen.asks("Enter a blank square among 1..9:").types("x");
        screen.shows(&spaced_board(board));
        screen.asks("Invalid move. Enter 1..9:").types("5");
        board.place(Square::ALL[4], Mark::O).unwrap();
        screen.shows(&spaced_board(board));
    }

    #[test]
    fn game_fails_at_the_end_of_input() {
        let (mut screen, _) = play("15");
        screen.asks("Player 1's move [1..9]:").fails_without_input();
    }
}
