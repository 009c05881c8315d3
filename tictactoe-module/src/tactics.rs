//! The patterns that a player can see on the board: threats and forks.

use crate::{Board, Mark, Square, win};

/// The vacant squares on which `mark` would have three in a row.
pub(crate) fn threats(board: Board, mark: Mark) -> impl Iterator<Item = Square> {
    let vacant = board.vacant().iter();
    vacant.filter(move |&square| win(&board.with(square, mark), mark))
}

/// The vacant squares on which `mark`, having no threat yet, would make two at once.
pub(crate) fn forks(board: Board, mark: Mark) -> impl Iterator<Item = Square> {
    let vacant = board.vacant().iter();
    vacant.filter(move |&square| threats(board.with(square, mark), mark).count() > 1)
}
