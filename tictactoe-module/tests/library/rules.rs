//! Squares, boards, `win`, `tie_game` and positions.

use std::collections::HashMap;

use tictactoe_module::{
    Board, Line, Mark, MoveError, Outcome, Position, PositionError, Square, tie_game, win,
    winning_lines,
};

use crate::reference;
use crate::support::{board, index, indices, mark, position, square};

/// How often each outcome was seen, with `None` for an unfinished game.
type Tally = HashMap<Option<Outcome>, u32>;

/// The counts of X's wins, O's wins and ties.
fn results(tally: &Tally) -> [u32; 3] {
    [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Tie]
        .map(|outcome| tally[&Some(outcome)])
}

/// Plays every game from `position`, counting move sequences by length and by outcome.
fn walk(position: Position, length: usize, lengths: &mut [u32; 10], tally: &mut Tally) {
    lengths[length] += 1;
    *tally.entry(position.outcome()).or_default() += 1;
    for square in position.moves() {
        walk(position.play(square).unwrap(), length + 1, lengths, tally);
    }
}

#[test]
fn only_1_to_9_are_squares() {
    let squares: Vec<_> = (0..=u8::MAX).filter_map(Square::new).collect();
    assert_eq!(squares, Square::ALL);
    assert_eq!(Square::ALL.map(Square::number), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_taken_square_keeps_its_mark() {
    let mut board = Board::new();
    board.place(square(5), Mark::O).unwrap();
    let error = board.place(square(5), Mark::X).unwrap_err();
    assert_eq!(error.to_string(), "square 5 is already taken");
    assert_eq!(board.get(square(5)), Some(Mark::O));
}

#[test]
fn the_game_tree_has_the_known_counts() {
    let mut lengths = [0; 10];
    let mut tally = Tally::new();
    walk(Position::new(), 0, &mut lengths, &mut tally);
    assert_eq!(
        lengths,
        [
            1, 9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872
        ]
    );
    assert_eq!(results(&tally), [131_184, 77_904, 46_080]);
}

#[test]
fn winning_lines_match_the_reference_on_every_arrangement() {
    assert_eq!(reference::arrangements().count(), 19_683);
    for cells in reference::arrangements() {
        let board = board(cells);
        let mut lines: Vec<_> = winning_lines(&board)
            .map(|line| line.squares().map(index))
            .collect();
        let mut expected: Vec<_> = reference::lines_of(cells, 'X')
            .chain(reference::lines_of(cells, 'O'))
            .collect();
        lines.sort_unstable();
        expected.sort_unstable();
        assert_eq!(lines, expected, "{cells:?}");
    }
}

#[test]
fn positions_are_exactly_the_boards_that_play_reaches() {
    let reachable = reference::reachable();
    let mut tally = Tally::new();
    for cells in reference::arrangements() {
        let result = Position::try_from(board(cells));
        assert_eq!(result.is_ok(), reachable.contains(&cells), "{cells:?}");
        if let Ok(position) = result {
            assert_eq!(position.turn(), mark(reference::turn(cells)));
            assert_eq!(indices(position.moves()), reference::moves(cells));
            *tally.entry(position.outcome()).or_default() += 1;
        }
    }
    assert_eq!(reachable.len(), 5_478);
    assert_eq!(tally[&None], 4_520);
    assert_eq!(results(&tally), [626, 316, 16]);
}

#[test]
fn a_position_is_the_same_whether_played_or_set_up() {
    for cells in reference::reachable() {
        let position = Position::try_from(board(cells)).unwrap();
        for square in position.moves() {
            let set_up = Position::try_from(board(reference::play(cells, index(square))));
            assert_eq!(position.play(square).unwrap(), set_up.unwrap());
        }
    }
}

#[test]
fn tie_game_is_true_of_the_62_full_boards_that_are_won() {
    let full: Vec<_> = reference::reachable()
        .into_iter()
        .map(board)
        .filter(tie_game)
        .collect();
    assert_eq!(full.len(), 78);
    assert_eq!(full.iter().filter(|board| win(board, Mark::X)).count(), 62);
}

#[test]
fn an_impossible_board_says_why() {
    for (text, expected, words) in [
        (
            "O--/---/---",
            PositionError::TurnOrder { x: 0, o: 1 },
            "X has 0 and O has 1",
        ),
        (
            "XX-/---/---",
            PositionError::TurnOrder { x: 2, o: 0 },
            "turn order",
        ),
        (
            "XXX/OO-/O--",
            PositionError::PlayAfterWin(Mark::X),
            "yet O moved again",
        ),
        (
            "OOO/XX-/XX-",
            PositionError::PlayAfterWin(Mark::O),
            "yet X moved again",
        ),
        (
            "XXX/OOO/---",
            PositionError::PlayAfterWin(Mark::X),
            "after a win",
        ),
    ] {
        let error = Position::try_from(text.parse::<Board>().unwrap()).unwrap_err();
        assert_eq!(error, expected);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_win_on_the_ninth_move_is_no_tie() {
    let end = position("XOX/OXO/OX-").play(square(9)).unwrap();
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn one_move_can_complete_two_lines() {
    let end = position("-XX/XOO/XOO").play(square(1)).unwrap();
    let lines: Vec<_> = winning_lines(end.board()).collect();
    assert_eq!(lines, [Line::TopRow, Line::LeftColumn]);
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn an_illegal_move_says_why() {
    assert_eq!(
        position("X--/---/---").play(square(1)),
        Err(MoveError::Taken(square(1)))
    );
    assert_eq!(
        position("XXX/OO-/---").play(square(6)),
        Err(MoveError::GameOver)
    );
}
