//! What can go wrong with the saved file. Each message is shown on a banner.

use std::path::PathBuf;

/// What is wrong with a damaged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// Lines count from 1.
    #[error("Line {0} of your saved game makes no sense.")]
    Line(usize),
    #[error("Your saved game has no \"end\" line.")]
    CutShort,
    #[error("Your saved game is too large to read.")]
    TooLarge,
}

/// Something about the saved file that the players must be told. A `String` is its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{}\nThe old file is kept as {}", .0, .1.display())]
    SetAside(Damage, PathBuf),
    #[error("Another saved file has turned up. Its stars are added to yours.\nIt is copied to {}", .0.display())]
    Replaced(PathBuf),
    #[error(
        "Your saved game needs a newer tic-tac-toe, so it is left as it is.\n\
         You can play, but nothing will be saved."
    )]
    Newer,
    #[error(
        "Your saved game cannot be read, so it is left as it is. This game will not be saved.\n{0}"
    )]
    CannotRead(String),
    #[error("Your game and stars could not be saved.\n{0}")]
    CannotSave(String),
    #[error(
        "Tic-tac-toe is open in another window too.\nThis one saves your stars and scores, but not your game."
    )]
    SecondWindow,
    #[error(
        "Your saved game is open in another window, so nothing is forgotten.\n\
         Close that window, and try again."
    )]
    NotForgotten,
    #[error("Your names and stars could not be forgotten.\n{0}")]
    CannotForget(String),
    #[error(
        "Your names and stars are forgotten, but an old copy of them could not be deleted.\n{0}"
    )]
    CopyLeft(String),
}
