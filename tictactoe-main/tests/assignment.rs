//! Marks Part 1, the `main` of Part 2, and the supplied programs, against the handout.
//!
//! ```sh
//! cargo test -p tictactoe-main --test assignment         # everything
//! cargo test -p tictactoe-main --test assignment part1   # or part1::win, part2, program, play_game
//! ```
//!
//! Blank lines, and spaces at the end of a line, are not marked. The wording counts only in the
//! tests of the exact words. Those words are in the library's `tests/marking/wording.rs`, and
//! the cases that also mark the library are beside it. The rest of both `marking` folders is machinery.

mod marking;

use marking::calls::{Calls, Functions};
use marking::cases::{
    self, dash_board, every_board, spaced_board, taken_squares, these_strings, two_taken,
};
use marking::failure::Failure;
use marking::programs::{self, Program};
use marking::report::{compare, fail, without_end_spaces};
use marking::screen::Screen;
use marking::screen::Strictness::{self, Exact, Near};
use marking::sentence::Names;
use marking::sentence::Sentence::{self, MoveQuestion, NameQuestion, NotALocation, Taken};
use marking::wording::{self, DEFAULT_NAMES};
use tictactoe_module::{Board, Mark, Square};

/// The players' names, X's first.
const PLAYERS: Names = ["Tania", "Austin"];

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
    rules: Rules,
    /// The names as the players typed them, and as they must be shown.
    typed: Names,
    names: Names,
    board: Board,
    moves_made: usize,
}

/// How closely a game's words must agree with the handout's.
#[derive(Clone, Copy)]
struct Rules {
    /// For the question that asks for a move, and the complaints about one.
    moves: Strictness,
    others: Strictness,
}

/// The rules of every test but the one of the exact words.
const NEAR: Rules = Rules {
    moves: Near,
    others: Near,
};

impl Game {
    /// Starts `program`, and reads as far as the question for the first name.
    fn greeting(program: &Program, rules: Rules) -> Screen {
        let mut screen = Screen::of(program, rules.others);
        if rules.others == Exact {
            screen.says_exactly(wording::GREETING);
            screen.says_exactly(wording::SYMBOLS);
        }
        screen.says(NameQuestion(1));
        screen
    }

    /// A game in which the players have `typed` their names.
    fn with_names(program: &Program, rules: Rules, typed: Names) -> Self {
        let mut screen = Self::greeting(program, rules);
        screen.types(typed[0]).says(NameQuestion(2)).types(typed[1]);
        let names = [0, 1].map(|player| match typed[player].trim() {
            "" => DEFAULT_NAMES[player],
            name => name,
        });
        screen.knows(names);
        if rules.others == Exact {
            screen.says_exactly(wording::HOW_TO_MOVE);
        }
        screen.draws(cases::DASH_LOCATIONS);
        let mut game = Self {
            screen,
            rules,
            typed,
            names,
            board: Board::new(),
            moves_made: 0,
        };
        let start = Sentence::Start(names[0]);
        if rules.others == Exact {
            game.screen.says(start);
        } else if game.screen.may_say(start) {
            game.has_named(0);
        }
        game.screen.draws(&dash_board(Board::new()));
        game
    }

    /// A game between Tania and Austin, before its first move.
    fn new(program: &Program) -> Self {
        Self::with_names(program, NEAR, PLAYERS)
    }

    /// The last line must have the name of this `player` letter for letter, without its spaces.
    ///
    /// Only the tests of names check this, so that one slip costs no more than those.
    fn has_named(&self, player: usize) {
        let (typed, name) = (self.typed[player], self.names[player]);
        let line = self.screen.last_shown();
        let has_its_spaces = |spaced| typed != name && line.contains(spaced);
        let spaced = [format!("  {name}"), format!("{name}  ")];
        let is_right = line.contains(name) && !spaced.iter().any(has_its_spaces);
        if !is_right && self.typed != PLAYERS {
            self.screen
                .fail(&format!("The name in that line should be just {name:?}."));
        }
    }

    /// The player whose turn it is must be asked for a move.
    fn asks(&mut self) -> &mut Screen {
        let player = self.moves_made % 2;
        self.screen.strictness = self.rules.moves;
        self.screen.says(MoveQuestion(self.names[player]));
        self.has_named(player);
        &mut self.screen
    }

    /// The player whose turn it is types `entry`, which must get this `complaint`.
    fn refuses(&mut self, entry: &str, complaint: Sentence) -> &mut Self {
        self.asks().types(entry).says(complaint);
        self
    }

    /// The player whose turn it is types `entry`, and their mark must then be shown on `square`.
    fn accepts(&mut self, entry: &str, square: Square) -> &mut Self {
        let mark = Mark::ALL[self.moves_made % 2];
        self.asks().types(entry);
        self.board.place(square, mark).unwrap();
        self.screen.draws(&dash_board(self.board));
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
        let winner = (self.moves_made - 1) % 2;
        self.screen.strictness = self.rules.others;
        self.screen.says(Sentence::Victory(self.names[winner]));
        self.has_named(winner);
        self.screen.ends();
        self.has_used_the_library();
    }

    /// The tie must be announced, and the program must end.
    fn is_tied(&mut self) {
        self.screen.strictness = self.rules.others;
        self.screen.says(Sentence::Tie).ends();
        self.has_used_the_library();
    }

    /// If this is Part 2, it must have called at least one of the library's functions.
    fn has_used_the_library(&self) {
        if self.screen.never_called() == self.screen.program.watched {
            self.has_called_every_function();
        }
    }

    /// If this is Part 2, it must have called each of the library's functions.
    fn has_called_every_function(&self) {
        let never_called = self.screen.never_called();
        if !never_called.is_empty() {
            let functions = never_called.join("`, `");
            let finding = format!("never called the library's `{functions}`.");
            fail(&Failure {
                note: Some(format!("It {}", finding.replace('`', ""))),
                ..Failure::wrong(format!("`part2.rs` played a game, and {finding}"))
            });
        }
    }
}

/// Plays a game that X wins, one that O wins and a tie, in the exact words apart from those about `moves`.
fn check_exact_words(program: &Program, moves: Strictness) {
    let rules = Rules {
        moves,
        others: Exact,
    };
    for moves in [X_WINS[0], O_WINS[0]] {
        Game::with_names(program, rules, PLAYERS)
            .plays(moves)
            .is_won();
    }
    let mut game = Game::with_names(program, rules, PLAYERS);
    game.plays(TIES[0]).is_tied();
}

/// The same for a `program` whose words about moves have no test of their own.
fn check_all_exact_words(program: &Program) {
    let rules = Rules {
        moves: Exact,
        others: Exact,
    };
    let mut game = Game::with_names(program, rules, PLAYERS);
    game.plays("1").refuses("1", Taken);
    game.refuses("ten", NotALocation).plays("4");
    check_exact_words(program, Exact);
}

/// Makes the tests that judge what `$program` does in classic games, whatever slips its words have.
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
                game.refuses("zz", NotALocation);
                for taken in taken_squares(game.board) {
                    game.refuses(&taken.to_string(), Taken);
                    game.refuses(bad_entries.next().unwrap(), NotALocation);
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
                    let mut game = Game::with_names($program, NEAR, names);
                    game.plays(moves).is_won();
                }
            }
        }

        #[test]
        fn game_fills_in_a_blank_name() {
            for typed in [["", "Austin"], ["Tania", ""], ["  ", " "]] {
                let mut game = Game::with_names($program, NEAR, typed);
                game.plays("15").asks();
                game.has_used_the_library();
            }
        }

        #[test]
        fn game_ignores_spaces_round_an_entry() {
            let mut game = Game::with_names($program, NEAR, ["  Tania  ", "  Austin  "]);
            for (entry, square) in cases::WITH_SPACES.into_iter().zip(squares_of("456")) {
                game.accepts(entry, square);
            }
            game.plays("218").is_won();
        }

        #[test]
        fn game_fails_at_the_end_of_input() {
            Game::greeting($program, NEAR).fails_without_input();
            Game::greeting($program, NEAR)
                .types("Tania")
                .says(NameQuestion(2))
                .fails_without_input();
            for moves in ["", "1", "15", "74693582"] {
                Game::new($program)
                    .plays(moves)
                    .asks()
                    .fails_without_input();
            }
            for (entry, complaint) in [("1", Taken), ("zz", NotALocation)] {
                let mut game = Game::new($program);
                game.plays("1").refuses(entry, complaint);
                game.asks().fails_without_input();
                game.has_used_the_library();
            }
        }
    };
}

/// Part 1: whole games, and then each function alone.
mod part1 {
    use super::*;

    classic_games!(&programs::PART1);

    #[test]
    fn game_has_the_exact_words() {
        // The words of `get_move` have their own test. If those are right, any slip here is `main`'s.
        check_exact_words(&programs::PART1, Near);
        let shown = PART1.printed_by("get_move", "---/---/---\tTania\n1");
        if shown.is_some_and(|it| it.trim_matches('\n').trim_end() == MoveQuestion("Tania").text())
        {
            check_exact_words(&programs::PART1, Exact);
        }
    }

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

    /// Each board with at most one mark, and 41 others. Typing on every board would be slow.
    fn some_boards() -> Vec<Board> {
        let boards = every_board();
        let (emptiest, others) = boards.split_at(19);
        let others = others.iter().step_by(487);
        emptiest.iter().chain(others).copied().collect()
    }

    /// Calls `get_move` for Austin on `board`, and types each entry, which must get the complaint beside it.
    fn check_refuses(board: Board, entries: &[(&str, Sentence)]) -> Screen {
        check_refuses_on(Screen::of_part1_caller(Near), board, entries)
    }

    /// The same, on a `screen` that has been started.
    fn check_refuses_on(mut screen: Screen, board: Board, entries: &[(&str, Sentence)]) -> Screen {
        screen.call_get_move(board, ["Austin", "Tania"]);
        screen.says(MoveQuestion("Austin"));
        for &(entry, complaint) in entries {
            screen.types(entry).says(complaint);
            screen.says(MoveQuestion("Austin"));
        }
        screen
    }

    /// Fails unless `get_move` takes a good entry. Refusing everything earns nothing.
    fn check_takes_a_move() {
        check_refuses(two_taken(), &[])
            .types("2")
            .returns_anything();
    }

    #[test]
    fn get_move_has_the_exact_words() {
        let screen = Screen::of_part1_caller(Exact);
        let entries = [("5", Taken), ("ten", NotALocation)];
        check_refuses_on(screen, two_taken(), &entries)
            .types("2")
            .returns_anything();
    }

    #[test]
    fn get_move_returns_a_vacant_location() {
        let mut screen = Screen::of_part1_caller(Near);
        let mut players = PLAYERS;
        for board in some_boards() {
            for location in board.vacant_squares().map(|square| square.to_string()) {
                screen.call_get_move(board, players);
                screen.says(MoveQuestion(players[0]));
                screen.types(&location).returns(&location);
            }
            players.reverse();
        }
    }

    #[test]
    fn get_move_ignores_spaces_round_it() {
        for entry in cases::WITH_SPACES {
            check_refuses(Board::new(), &[])
                .types(entry)
                .returns(entry.trim());
        }
    }

    #[test]
    fn get_move_refuses_a_taken_square() {
        for board in some_boards() {
            let taken: Vec<_> = taken_squares(board).map(|it| it.to_string()).collect();
            let entries: Vec<_> = taken.iter().map(|it| (it.as_str(), Taken)).collect();
            // The main algorithm never asks for a move on a full board.
            if board.vacant_squares().count() > 0 {
                check_refuses(board, &entries);
            }
        }
        check_takes_a_move();
    }

    #[test]
    fn get_move_refuses_other_entries() {
        for entry in cases::NOT_LOCATIONS {
            check_refuses(Board::new(), &[(entry, NotALocation)]);
        }
        check_takes_a_move();
    }

    #[test]
    fn get_move_refuses_an_odd_number_or_reads_it_rightly() {
        for entry in cases::ODD_FOURS {
            let mut screen = check_refuses(Board::new(), &[]);
            if screen.types(entry).may_say(NotALocation) {
                screen.says(MoveQuestion("Austin"));
            } else {
                screen.returns("4");
            }

            let mut screen = check_refuses("---/X--/---".parse().unwrap(), &[]);
            screen.types(entry).says_one_of(&[Taken, NotALocation]);
        }
        check_takes_a_move();
    }

    #[test]
    fn get_move_asks_as_often_as_it_takes() {
        let taken = ("5", Taken);
        let other = ("zz", NotALocation);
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
    fn game_has_the_exact_words() {
        check_all_exact_words(&programs::PART2);
    }

    #[test]
    fn main_calls_the_library() {
        let mut game = Game::new(&programs::PART2);
        game.plays(TIES[0]).is_tied();
        game.has_called_every_function();
    }
}

/// The supplied program `tictactoe-main`, which shows that the library's functions work together.
mod program {
    use super::*;

    classic_games!(&programs::MAIN);

    #[test]
    fn game_has_the_exact_words() {
        check_all_exact_words(&programs::MAIN);
    }
}

/// The second specification, which is supplied too. It has its own words, and the spaced board.
mod play_game {
    use super::*;

    /// Starts the game, and makes `moves`.
    fn play(moves: &str) -> (Screen, Board) {
        let mut board = Board::new();
        let mut screen = Screen::of(&programs::PLAY_GAME, Exact);
        screen.says_exactly("Welcome to tic-tac-toe!");
        screen.says_exactly("Board squares are numbered 1..9 as seen here:");
        screen.draws(cases::SPACED_LOCATIONS);
        screen.says_exactly("At your turn, enter a number 1..9");
        screen.draws(&spaced_board(board));
        for (moves_made, square) in squares_of(moves).enumerate() {
            screen.asks_exactly(&format!("Player {}'s move [1..9]:", moves_made % 2 + 1));
            board.place(square, Mark::ALL[moves_made % 2]).unwrap();
            screen
                .types(&square.to_string())
                .draws(&spaced_board(board));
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
                screen
                    .says_exactly(result)
                    .says_exactly("Thanks for playing!")
                    .ends();
            }
        }
    }

    #[test]
    fn game_asks_the_same_player_again() {
        let (mut screen, mut board) = play("1");
        screen.asks_exactly("Player 2's move [1..9]:").types("1");
        screen.draws(&spaced_board(board));
        screen.says_exactly("That square is already taken.");
        screen
            .asks_exactly("Enter a blank square among 1..9:")
            .types("x");
        screen.draws(&spaced_board(board));
        screen.asks_exactly("Invalid move. Enter 1..9:").types("5");
        board.place(Square::ALL[4], Mark::O).unwrap();
        screen.draws(&spaced_board(board));
    }

    #[test]
    fn game_fails_at_the_end_of_input() {
        let (mut screen, _) = play("15");
        screen
            .asks_exactly("Player 1's move [1..9]:")
            .fails_without_input();
    }
}
