//! A game that plays rightly outranks one that does not, whatever slips its words have.

use crate::class::Class;
use crate::samples::{PART1, PART2, blank, changed, model};

#[test]
#[ignore = "builds a student's code"]
fn a_slip_in_both_mains_costs_less_than_the_wrong_winner() {
    let thanks = r#"game_over = true; println!("Thanks for playing!");"#;
    let welcome = r#"println!("Welcome!"); println!("This program"#;
    let students = [
        ("postions", "board positions", "board postions", 98),
        ("thanks", "game_over = true;", thanks, 98),
        ("welcome", r#"println!("This program"#, welcome, 98),
        (
            "wrong winner",
            "{player}, you win",
            "{player1}, you win",
            92,
        ),
        ("you move", "enter your move", "enter you move", 98),
    ];
    let class = Class::new();
    for (student, old, new, _) in students {
        class.add_all(student, |file| match file {
            PART1 | PART2 => model(file).replace(old, new),
            _ => model(file),
        });
    }
    class.mark().ends(0, "No note needs a look");
    for (student, .., total) in students {
        let feedback = class.feedback(student);
        assert_eq!(class.row(student).total, Some(total), "{feedback}");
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
