//! How the tests read a game's output for what it does. Nothing is built.

#[path = "../../tictactoe-main/tests/marking/reader.rs"]
mod reader;
#[path = "../../tictactoe-main/tests/marking/sentence.rs"]
mod sentence;

use self::reader::{Found, Reader};
use self::sentence::Sentence::{self, MoveQuestion, NameQuestion, NotALocation, Start, Taken};
use crate::marking::report::compare;
use crate::marking::wording;

/// All that a right game shows. `|` is where it waits for an entry. Each board has just one row.
const GAME: &str = "This program will allow two players to play the game of tic-tac-toe.
Player 1 has 'X', and player 2 has 'O'.
Enter the name of player 1: |Enter the name of player 2: |Enter your mark using the board positions shown below
1 2 3
Tania you start. You are playing as 'X'.
- - -
Tania, enter your move: |X - -
Austin, enter your move: |There is already a piece in that location
Austin, enter your move: |That is not a location. Enter a number from 1 to 9.
Austin, enter your move: |X O -
Austin, you win!
";

/// What the tests wait for in that game, before its ending. `None` is a board.
const STEPS: [Option<Sentence>; 13] = [
    Some(NameQuestion(1)),
    Some(NameQuestion(2)),
    None,
    Some(Start("Tania")),
    None,
    Some(MoveQuestion("Tania")),
    None,
    Some(MoveQuestion("Austin")),
    Some(Taken),
    Some(MoveQuestion("Austin")),
    Some(NotALocation),
    Some(MoveQuestion("Austin")),
    None,
];

/// A program that shows some bytes, a `chunk` at a time, and waits at each `|` until it is answered.
struct Program<'a> {
    left: &'a [u8],
    chunk: usize,
    answers: usize,
    printed: Vec<u8>,
    reader: Reader,
}

impl Program<'_> {
    /// What the reader finds next where these sentences are `due`, unless the program ends or waits first.
    fn find(&mut self, due: &[Sentence]) -> Option<Found> {
        loop {
            let is_all = self.left.is_empty();
            let found = self.reader.next(&mut self.printed, is_all, due);
            if found.is_some() || is_all {
                return found;
            }
            if self.left[0] == b'|' {
                self.answers = self.answers.checked_sub(1)?;
                self.left = &self.left[1..];
            }
            let arrived = self.left.iter().take(self.chunk);
            let length = arrived.take_while(|&&byte| byte != b'|').count();
            self.printed.extend(&self.left[..length]);
            self.left = &self.left[length..];
        }
    }

    /// Whether the `step` comes next.
    fn takes(&mut self, step: Option<Sentence>) -> bool {
        let Some(sentence) = step else {
            let is_a_row = self.find(&[]) == Some(Found::Row);
            if is_a_row {
                self.printed.drain(.."X O -\n".len());
                self.reader.accept(None, "");
            }
            return is_a_row;
        };
        let is_found = self.find(&[sentence]) == Some(Found::Due);
        self.answers += usize::from(sentence.is_a_question());
        is_found
    }
}

/// Whether `game` passes for one with this `ending`. That must not depend on how its output is split.
#[track_caller]
fn passes(game: &str, ending: Sentence) -> bool {
    let [at_once, others @ ..] = [usize::MAX, 1, 7].map(|chunk| {
        let mut program = Program {
            left: game.as_bytes(),
            chunk,
            answers: 0,
            printed: Vec::new(),
            reader: Reader::default(),
        };
        program.reader.names = ["Tania", "Austin"];
        let mut steps = STEPS.into_iter().chain([Some(ending)]);
        steps.all(|step| program.takes(step)) && program.find(&[]).is_none()
    });
    assert_eq!(others, [at_once; 2], "{game}");
    at_once
}

/// Whether the game passes for Austin's win, with `new` in place of each `old`.
#[track_caller]
fn passes_with(old: &str, new: &str) -> bool {
    assert!(GAME.contains(old), "{old}");
    passes(&GAME.replace(old, new), Sentence::Victory("Austin"))
}

#[test]
fn slips_in_the_words_are_passed() {
    for (old, new) in [
        ("", ""),
        ("\n", "\r\n\r\n"),
        (": |", ":\n|"),
        (": |", " |"),
        (": |", "? |"),
        (": |", ":\n> |"),
        ("positions", "postions"),
        ("This program will allow two", "Welcome!\nFor two"),
        ("the name of player", "name for player"),
        ("the name of", "the nmae of"),
        ("Enter the name of player 1", "Player one, enter your name"),
        ("player 2: ", "player: "),
        ("player 1: ", "player 1 (1 is X, 2 is O): "),
        (
            "Enter the name of player 1",
            "Give both names:\nEnter the name of player 1",
        ),
        ("you start. You are", "starts. Your"),
        ("as 'X'.", "as 'X'.\nAustin, you are playing as 'O'."),
        ("enter your move", "enter you move"),
        ("enter your move", "your move"),
        ("enter your move", "entre yuor mvoe"),
        (", enter your move: ", " Enter your move - "),
        (
            ", enter your move: ",
            " (X), please enter your next move (1-9): ",
        ),
        ("move: ", "move (enter a number from 1 to 9): "),
        ("move: ", "move: [1-9] "),
        ("Austin, enter your move", "Enter your move, Austin"),
        ("Austin, enter", "Austin, it is your move\nAustin, enter"),
        ("Austin, enter", "Nice move, Tania!\nMove 2: Austin, enter"),
        (
            "Austin, enter",
            "Enter a number from 1 to 9.\nAustin, enter",
        ),
        ("|X", "|Good move, Austin!\n-----\n- - - - - -\nX"),
        (
            "There is already a piece in that location",
            "That location is taken",
        ),
        ("already a piece", "alredy a peice"),
        (" Enter a number from 1 to 9.", ""),
        ("location. Enter", "location.\nEnter"),
        ("That is not a", "Invalid"),
        ("Austin, you win!", "Austin wins"),
        (
            "Austin, you win!",
            "Well done Austin, you have won! Sorry, Tania.",
        ),
        (
            "win!\n",
            "win!\nGame over!\nNice game!\nThe game is over.\nTime to go",
        ),
    ] {
        assert!(passes_with(old, new), "{new:?} for {old:?}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn any_one_word_may_be_misspelt_or_have_another_added() {
    let is_fixed = |word: &str| word.len() < 3 || ["Tania", "Austin"].contains(&word);
    let words = GAME.split(|it: char| !it.is_alphabetic());
    for word in words.filter(|word| !is_fixed(word)) {
        let swapped = format!("{}{}{}", &word[1..2], &word[..1], &word[2..]);
        for new in [&word[1..], &swapped, &format!("{word} really")] {
            assert!(passes_with(word, new), "{new:?} for {word:?}");
        }
    }
}

#[test]
fn faults_of_behaviour_are_not_passed() {
    for (old, new) in [
        ("player 2: ", "player 1: "),
        ("name of player 1", "name for player 2"),
        ("Tania you start", "Austin you start"),
        ("Tania you start", "Player 1 you start"),
        ("Tania, enter your move: |", "|Tania, enter your move: "),
        ("Austin, enter your", "Tania, enter your"),
        ("Austin, enter your", "Tania, enter you"),
        ("Austin, enter your", "Enter your"),
        ("Austin, enter", "Austin, it is your move\nTania, enter"),
        ("There is already a piece in that location\n", ""),
        (wording::TAKEN, wording::NOT_A_LOCATION),
        (wording::NOT_A_LOCATION, "That location is taken"),
        (
            "that location\n",
            "that location\nThat is not a location.\n",
        ),
        ("that location\n", "that location\nX - -\n"),
        ("X O -\n", "X O -\nX O -\n"),
        ("Austin, you win!", "Tania, you win!"),
        ("Austin, you win!", "Tania and Austin, you win!"),
        ("Austin, you win!", "You win!"),
        ("Austin, you win!", "Austin, you lose!"),
        ("Austin, you win!", "Tie game!"),
        ("win!\n", "win!\nAustin, you win!\n"),
        ("win!\n", "win!\nPlayer 1, you win!\n"),
        ("win!\n", "win!\nTie game!\n"),
        ("win!\n", "win! Tie game!\n"),
        ("win!\n", "win!\nTei game\n"),
        ("win!\n", "win!\nIt's a tie!\n"),
        ("win!\n", "win!\nX O -\n"),
        ("win!\n", "win!\nTania, enter your move: |"),
        ("win!\n", &format!("win!\n{}", "Bye\n".repeat(201))),
    ] {
        assert!(!passes_with(old, new), "{new:?} for {old:?}");
    }
}

#[test]
fn a_tie_must_be_announced() {
    for (ending, is_a_tie) in [
        ("Tie game!", true),
        ("TIEGAME", true),
        ("Tie!", true),
        ("It's a tie!", true),
        ("Tei gmae", true),
        ("Tie game! Nobody wins. Thanks for playing!", true),
        ("Good game!", false),
        ("Game over!", false),
        ("Tania, you win!", false),
    ] {
        let game = GAME.replace("Austin, you win!", ending);
        assert_eq!(passes(&game, Sentence::Tie), is_a_tie, "{ending}");
    }
}

#[test]
fn what_was_passed_over_is_kept_for_the_message() {
    let mut reader = Reader::default();
    reader.names = ["Tania", "Austin"];
    let mut printed = b"Tania, enter you move: Oops\nAustin, enter your move: ".to_vec();
    let asked = reader.next(&mut printed, false, &[MoveQuestion("Tania")]);
    assert_eq!(asked, Some(Found::Due));
    assert_eq!(reader.next(&mut printed, false, &[]), Some(Found::Fault));
    assert_eq!(reader.lines_passed_over(), 1);
    assert_eq!(reader.last_shown, "Tania, enter you move:");
    assert_eq!(
        reader.unread(&mut printed),
        "Oops\nAustin, enter your move: "
    );
}

#[test]
fn a_letter_is_pointed_to_only_in_a_line_that_is_near() {
    for (expected, seen, is_pointed_to) in [
        ("Tie game!", "Tie gane!", true),
        ("X - -\nO - -", "X - -\n0 - -", true),
        ("Tie game!", "Tania, you win!", false),
        ("Tania, you win!", "Tania, enter your move:", false),
    ] {
        let has_a_pointer = compare(expected, seen).contains("first difference");
        assert_eq!(has_a_pointer, is_pointed_to, "{seen}");
    }
}
