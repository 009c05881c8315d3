//! What a student is told about a slip in a turtle drawing.

/// Something in a turtle program that is probably not what was meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    NotANumber,
    NegativeSize,
    UnknownColour(String),
    FillNotEnded,
    TooManyStrokes,
    Empty,
    /// The drawing goes over this many steps from its middle.
    TooLarge(f32),
}

/// Says that the drawing with this `name` has `slip`, and what came of it.
pub fn warning(name: &str, slip: &Slip) -> String {
    let what = match slip {
        Slip::NotANumber => "has a number that is NaN or infinite, so that command is skipped",
        Slip::NegativeSize => "has a pen or a dot of negative size, so that command is skipped",
        Slip::UnknownColour(colour) => {
            &format!("asks for {colour:?}, which is not a colour: try \"gold\" or \"#ff9f43\"")
        }
        Slip::FillNotEnded => "has a begin_fill with no end_fill, so that shape is not filled",
        Slip::TooManyStrokes => "has too many lines, so the last ones are left out",
        Slip::Empty => "is empty: is the pen up?",
        Slip::TooLarge(reach) => {
            &format!("goes over {reach} steps from its middle, so the rest is cut off")
        }
    };
    format!("warning: the drawing of `{name}` {what}")
}
