//! A game that plays rightly outranks one that does not, whatever its words are.

use crate::class::Class;
use crate::samples::{PART1, PART2, blank, changed, model};

/// A student, a text of the model's `main`s, what they have in its place, their total and their note.
type Student = (
    &'static str,
    &'static str,
    &'static str,
    usize,
    &'static str,
);

#[rustfmt::skip]
const RIGHT_IN_OTHER_WORDS: [Student; 9] = [
    ("postions", "board positions", "board postions", 98, ""),
    ("welcome", "\"This program", "\"Welcome!\\nThis program", 98, ""),
    ("your turn", "{player}, enter your move: ", "Your turn, {player}: ", 99, ""),
    ("no colon", "enter your move: ", "enter your move ", 99, ""),
    ("wonderful", "if win(", "println!(\"Wonderful move, {player}!\"); if win(", 98, ""),
    ("invalid", "That is not a location. Enter a number from 1 to 9.", "Invalid move, try again", 99, "it says \"Invalid move, try again\"."),
    ("draw", "Tie game!", "It's a draw", 98, "part1_main, part2_main: In place of \"Tie game!\" it says \"It's a draw\"."),
    ("thanks", "you win!", "you win!\\nThanks!", 98, "it says \"Tania, you win! / Thanks!\"."),
    ("sorry", "\"\\n{player}, you win!\"", "\"Sorry {}, {player} wins!\", if *player == player1 { &player2 } else { &player1 }", 98, "it says \"Sorry Austin, Tania wins!\"."),
];

#[rustfmt::skip]
const FAULTY: [Student; 3] = [
    ("no empty board", "'{symbol}'.\\n\");", "'{symbol}'.\"); #[cfg(any())]", 96, ""),
    ("tie first", "if win(", "if !tie_game(&board) && win(", 96, "it says \"Tie game!\"."),
    ("wrong winner", "{player}, you win", "{player1}, you win", 95, "it says \"Tania, you win!\"."),
];

#[test]
#[ignore = "builds a student's code"]
fn other_words_cost_less_than_a_fault_and_an_odd_ending_or_complaint_is_quoted() {
    let students = [&RIGHT_IN_OTHER_WORDS[..], &FAULTY].concat();
    let class = Class::new();
    for (student, old, new, ..) in &students {
        class.add_all(student, |file| match file {
            PART1 | PART2 => model(file).replace(old, new),
            _ => model(file),
        });
    }
    class.mark();
    let total_of = |student: &Student| class.row(student.0).total;
    let worst_in_other_words = RIGHT_IN_OTHER_WORDS.iter().map(total_of).min();
    assert!(worst_in_other_words > FAULTY.iter().map(total_of).max());
    for (student, .., total, quote) in students {
        let (row, feedback) = (class.row(student), class.feedback(student));
        assert_eq!(row.total, Some(total), "{row:?}\n{feedback}");
        assert_eq!(row.note.is_empty(), quote.is_empty(), "{row:?}");
        assert!(
            row.note.contains(quote) && !feedback.contains("no further"),
            "{row:?}"
        );
        assert!(
            quote.is_empty() || row.note.matches(quote).count() == 1,
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "builds a student's code"]
fn a_main_that_gets_0_has_a_note_unless_it_is_blank_or_does_not_build() {
    let class = Class::new();
    let [model, blank] = [model(PART1), blank(PART1)];
    let [functions, _] = model.split("fn main").collect::<Vec<_>>()[..] else {
        panic!()
    };
    class
        .add("blank/part1.rs", blank)
        .add(
            "broken/part1.rs",
            changed(PART1, &[("let mut board", "let")]),
        )
        .add("silent/part1.rs", format!("{functions}fn main() {{}}"))
        .add(
            "undone/part1.rs",
            format!("{functions}fn main() {{ todo!() }}"),
        )
        .mark();
    for row in class.rows() {
        let has_the_note = row.note.contains("part1_main: It builds but gets 0");
        assert_eq!(has_the_note, row.student == "silent", "{row:?}");
    }
}
