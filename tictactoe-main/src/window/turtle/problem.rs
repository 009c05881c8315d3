//! What can be wrong with a student's drawing.

/// Something in a turtle program that is probably not what was meant.
///
/// Its message says what came of it, and follows the words "the drawing".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("has a number that is NaN or infinite, so that command is skipped")]
    NotANumber,
    #[error("has a pen or a dot of negative size, so that command is skipped")]
    NegativeSize,
    #[error("asks for {0:?}, which is not a colour: try \"gold\" or \"#ff9f43\"")]
    UnknownColour(String),
    #[error("asks for {0:?}, but the turtle has only solid colours: to leave no line, use penup")]
    SeeThrough(String),
    #[error("has a begin_fill with no end_fill, so that shape is not filled")]
    FillNotEnded,
    #[error("has too many lines, so the last ones are left out")]
    TooManyStrokes,
    #[error("is empty: nothing was drawn with the pen down")]
    Empty,
    #[error("goes over {0} steps from its middle, so the rest is cut off")]
    TooLarge(f32),
}
