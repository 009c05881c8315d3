//! What the READMEs claim is true.

use std::fs;

use tictactoe_module::{Level, Mark, Outcome, Position};

use crate::marking::compiler::{Crate, SCRATCH};
use crate::marking::library::LIBRARY;
use crate::program::{NAMES, feed, in_workspace, piped, play};

/// A number that every count of moves, from 1 to 9, divides.
const COMMON_MULTIPLE: u128 = 2_520;

/// A weight that stays whole however nine moves divide it.
const CERTAIN: u128 = COMMON_MULTIPLE.pow(9);

/// The text of a README, by its folder.
fn readme(folder: &str) -> String {
    fs::read_to_string(in_workspace(folder).join("README.md"))
        .unwrap()
        .replace("\r\n", "\n")
}

/// The first fenced block of `text` that follows `opening`.
fn block<'a>(text: &'a str, opening: &str) -> &'a str {
    text.split_once(opening)
        .unwrap()
        .1
        .split_once("```")
        .unwrap()
        .0
}

/// The shares of `weight` in which `level`, playing `mark` against a random mover, wins, ties and
/// loses.
fn odds(level: Level, mark: Mark, position: Position, weight: u128) -> [u128; 3] {
    let moves: Vec<_> = match position.outcome() {
        Some(Outcome::Win(winner)) if winner == mark => return [weight, 0, 0],
        Some(Outcome::Tie) => return [0, weight, 0],
        Some(Outcome::Win(_)) => return [0, 0, weight],
        None if position.turn() == mark => level.moves(position).collect(),
        None => position.moves().collect(),
    };
    moves.iter().fold([0; 3], |sum, &square| {
        let part = odds(
            level,
            mark,
            position.play(square).unwrap(),
            weight / moves.len() as u128,
        );
        [0, 1, 2].map(|result| sum[result] + part[result])
    })
}

/// `weight` as a percentage, rounded to two places.
fn percent(weight: u128) -> String {
    let hundredths = (weight * 10_000 + CERTAIN / 2) / CERTAIN;
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

#[test]
fn the_table_of_odds_is_exact() {
    let rows = Level::ALL.iter().map(|&level| {
        let cells = Mark::ALL.map(|mark| odds(level, mark, Position::new(), CERTAIN).map(percent));
        format!("| `{level}` | {} |", cells.as_flattened().join(" | "))
    });
    let table = rows.collect::<Vec<_>>().join("\n");
    assert!(
        readme("tictactoe-module").contains(&table),
        "the table should be:\n{table}"
    );
}

#[test]
fn perfect_never_loses_and_nearly_always_beats_a_random_mover() {
    for (mark, at_least) in [(Mark::X, 99), (Mark::O, 88)] {
        let [wins, _, losses] = odds(Level::Perfect, mark, Position::new(), CERTAIN);
        assert_eq!(losses, 0);
        assert!(
            wins * 100 >= CERTAIN * at_least,
            "{mark} wins {}",
            percent(wins)
        );
    }
}

#[test]
fn the_sample_game_is_what_a_player_sees() {
    let readme = readme("");
    // A pipe does not echo what is typed.
    let untyped = ["4", "8"].map(|answer| format!("move: {answer}\n"));
    let sample = untyped
        .iter()
        .fold(block(&readme, "```text\n").to_owned(), |text, typed| {
            text.replace(typed, "move: ")
        });
    play(NAMES, "1 5 6 2 4 8").succeeds().shows(&sample);
}

#[test]
fn the_librarys_lines_run_and_show_the_sample_games_board() {
    let code = format!("fn main() {{ {} }}", block(&readme(""), "```rust\n"));
    let program = Crate::of_one_file("readme", "readme.rs", code)
        .using([LIBRARY.as_ref().unwrap()])
        .program(&SCRATCH);
    let run = feed(&mut piped(program.unwrap()), "");
    assert_eq!(run.succeeds().out, "X O -\nX O X\n- O -\n");
}

#[test]
fn the_two_styles_are_what_their_flags_draw() {
    let readme = readme("");
    let side_by_side = readme.split("```text\n").nth(2).unwrap();
    let side_by_side = block(side_by_side, "");
    let second_column = side_by_side.rfind("--style").unwrap();
    let (left, right) = side_by_side
        .lines()
        .map(|line| line.split_at(second_column))
        .unzip();
    let columns: [Vec<_>; 2] = [left, right];
    for column in columns {
        let (flag, board) = column.split_first().unwrap();
        let game = play(&format!("{NAMES} {} --moves 156248", flag.trim()), "");
        let drawn = without_end_spaces(game.out.lines());
        assert!(
            drawn.contains(&without_end_spaces(board.iter().copied())),
            "{drawn}"
        );
    }
}

/// The `lines` as one text, without the spaces that end each or any blank lines at its end.
fn without_end_spaces<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines: Vec<_> = lines.map(str::trim_end).collect();
    lines.join("\n").trim_end().to_owned()
}

#[test]
fn the_sample_analysis_is_what_the_program_prints() {
    let manual = readme("tictactoe-main");
    assert_eq!(
        block(&manual, "$ tictactoe-main analyze 1593\n"),
        play("analyze 1593", "").out
    );
}

#[test]
fn the_card_is_what_the_program_prints() {
    let manual = readme("tictactoe-main");
    let card = block(&manual, "$ tictactoe-main learn rules\n");
    assert_eq!(card, play("learn rules", "").succeeds().out);
    assert!(card.contains("use the first that fits") && card.lines().count() <= 21);
    play(NAMES, "rules").shows(card);
    play("--dialogue friendly --rematch --moves 14253", "A B RULES").shows(card);
    play("learn win", "rules").shows(card);
    play("learn exam", "").shows(card);
}
