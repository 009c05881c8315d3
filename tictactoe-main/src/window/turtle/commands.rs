//! The turtle and its commands, which have the names and the geometry of Python's `turtle`.

use super::drawing::{Drawing, Pen};
use crate::window::layout::Point;
use crate::window::palette::{Colour, FOAM};
use crate::wording::window::turtle::Slip;

/// A full turn, in degrees.
pub const CIRCLE: f32 = 360.0;

/// How many degrees of a circle are drawn as one straight line. It is few enough to look round.
const DEGREES_A_LINE: f32 = 6.0;

/// How many times the turtle goes round one circle, at most. Further laps would draw nothing new.
const MOST_LAPS: f32 = 4.0;

/// Commands for a turtle.
pub type Program = fn(&mut Turtle);

/// A turtle that walks about with a pen, as in Python's `turtle`.
///
/// `x` runs to the right and `y` upwards. A heading is in degrees: 0 is to the right, and 90 is up.
/// Each command returns the turtle, so commands can be chained. A command whose number is infinite
/// or NaN is skipped.
///
/// ```
/// use tictactoe_main::turtle::Turtle;
///
/// let mut turtle = Turtle::new();
/// turtle.forward(30.0);
/// turtle.left(90.0);
/// assert_eq!(turtle.position(), (30.0, 0.0));
/// assert_eq!(turtle.heading(), 90.0);
/// ```
#[derive(Clone, Debug)]
pub struct Turtle {
    position: Point,
    heading: f32,
    pen: Pen,
    drawing: Drawing,
    /// How many strokes there were at `begin_fill`, while a fill is open.
    fill_start: Option<usize>,
    /// Each kind of slip that the program has made, once.
    slips: Vec<Slip>,
}

impl Turtle {
    /// A turtle at (0, 0), facing right. Its pen is down, white, and one step wide.
    pub fn new() -> Self {
        Self {
            position: (0.0, 0.0),
            heading: 0.0,
            pen: Pen {
                is_down: true,
                colour: FOAM,
                width: 1.0,
            },
            drawing: Drawing::default(),
            fill_start: None,
            slips: Vec::new(),
        }
    }

    /// Where the turtle is, as `(x, y)`.
    pub fn position(&self) -> (f32, f32) {
        self.position
    }

    /// Which way the turtle faces, from 0 up to 360.
    pub fn heading(&self) -> f32 {
        self.heading
    }

    /// Walks `distance` steps straight ahead.
    pub fn forward(&mut self, distance: f32) -> &mut Self {
        let (x, y) = ahead(self.position, self.heading, distance);
        self.goto(x, y)
    }

    /// Walks `distance` steps backwards, without turning.
    pub fn backward(&mut self, distance: f32) -> &mut Self {
        self.forward(-distance)
    }

    /// Turns left on the spot.
    pub fn left(&mut self, degrees: f32) -> &mut Self {
        self.setheading(self.heading + degrees % CIRCLE)
    }

    /// Turns right on the spot.
    pub fn right(&mut self, degrees: f32) -> &mut Self {
        self.left(-degrees)
    }

    /// Turns to face `heading`.
    pub fn setheading(&mut self, heading: f32) -> &mut Self {
        if self.accepts(&[heading]) {
            // A heading just under 0 would be rounded up to 360, so the `%` makes that 0.
            self.heading = heading.rem_euclid(CIRCLE) % CIRCLE;
        }
        self
    }

    /// Walks straight to a point, without turning.
    pub fn goto(&mut self, x: f32, y: f32) -> &mut Self {
        if self.accepts(&[x, y]) {
            self.drawing.add_stroke(self.position, (x, y), self.pen);
            self.position = (x, y);
        }
        self
    }

    /// Walks to (0, 0), and faces right.
    pub fn home(&mut self) -> &mut Self {
        self.goto(0.0, 0.0).setheading(0.0)
    }

    /// Walks `degrees` round a circle whose centre is `radius` steps to the turtle's left.
    ///
    /// A negative `radius` puts the centre on the right, and negative `degrees` walk backwards.
    pub fn circle(&mut self, radius: f32, degrees: f32) -> &mut Self {
        if !self.accepts(&[radius, degrees]) {
            return self;
        }
        let mut turn = if radius < 0.0 { -degrees } else { degrees };
        if turn.abs() > MOST_LAPS * CIRCLE {
            turn = CIRCLE.copysign(turn) + turn % CIRCLE;
        }
        let centre = ahead(self.position, self.heading + 90.0, radius);
        let mut turned = 0.0;
        while turned < turn.abs() {
            turned = turn.abs().min(turned + DEGREES_A_LINE);
            let (x, y) = ahead(centre, self.heading - 90.0 + turned.copysign(turn), radius);
            self.goto(x, y);
        }
        self.left(turn)
    }

    /// Lifts the pen, so that walking leaves no line.
    pub fn penup(&mut self) -> &mut Self {
        self.pen.is_down = false;
        self
    }

    /// Lowers the pen.
    pub fn pendown(&mut self) -> &mut Self {
        self.pen.is_down = true;
        self
    }

    /// Makes the pen `width` steps wide.
    pub fn pensize(&mut self, width: f32) -> &mut Self {
        if self.accepts_size(width) {
            self.pen.width = width;
        }
        self
    }

    /// Changes the colour of lines, dots and fills.
    ///
    /// It takes any of the web's names, such as `"gold"` or `"sky blue"`, or a code such as
    /// `"#ff9f43"`. An unknown name leaves the colour as it was.
    pub fn color(&mut self, name: &str) -> &mut Self {
        match Colour::named(name) {
            Some(colour) => self.pen.colour = colour,
            None => self.note(Slip::UnknownColour(name.to_owned())),
        }
        self
    }

    /// Draws a round spot that is `size` steps wide, even if the pen is up.
    pub fn dot(&mut self, size: f32) -> &mut Self {
        if self.accepts_size(size) {
            let pen = Pen {
                is_down: true,
                width: size,
                ..self.pen
            };
            self.drawing.add_stroke(self.position, self.position, pen);
        }
        self
    }

    /// Starts the outline of a shape, which [`Turtle::end_fill`] will fill.
    pub fn begin_fill(&mut self) -> &mut Self {
        self.fill_start = Some(self.drawing.strokes().len());
        self
    }

    /// Fills all that the turtle has walked round since [`Turtle::begin_fill`], in the colour that
    /// it has now. The outline stays on top.
    pub fn end_fill(&mut self) -> &mut Self {
        if let Some(start) = self.fill_start.take() {
            self.drawing.fill_from(start, self.pen.colour);
        }
        self
    }
}

/// These are for the window's own use.
impl Turtle {
    /// Runs `program` on a new turtle, and returns what it drew and any slips that it made.
    pub(crate) fn run(program: impl FnOnce(&mut Self)) -> (Drawing, Vec<Slip>) {
        let mut turtle = Self::new();
        program(&mut turtle);
        if turtle.fill_start.is_some() {
            turtle.note(Slip::FillNotEnded);
        }
        if turtle.drawing.is_full() {
            turtle.note(Slip::TooManyStrokes);
        }
        (turtle.drawing, turtle.slips)
    }

    /// What one of the window's own programs draws.
    pub(crate) fn draw(program: impl FnOnce(&mut Self)) -> Drawing {
        Self::run(program).0
    }

    /// Changes to one of the palette's colours.
    pub(crate) fn ink(&mut self, colour: Colour) -> &mut Self {
        self.pen.colour = colour;
        self
    }

    /// Goes to a point without drawing, and lowers the pen there.
    pub(crate) fn hop_to(&mut self, x: f32, y: f32) -> &mut Self {
        self.penup().goto(x, y).pendown()
    }

    /// Whether all of `numbers` can be used. If not, that is noted as a slip.
    fn accepts(&mut self, numbers: &[f32]) -> bool {
        let are_finite = numbers.iter().all(|number| number.is_finite());
        if !are_finite {
            self.note(Slip::NotANumber);
        }
        are_finite
    }

    /// Whether a pen or a dot can be `size` wide. If not, that is noted as a slip.
    fn accepts_size(&mut self, size: f32) -> bool {
        if size < 0.0 {
            self.note(Slip::NegativeSize);
            return false;
        }
        self.accepts(&[size])
    }

    /// Takes note of `slip`, unless it is of a kind that has been noted already.
    fn note(&mut self, slip: Slip) {
        let kind = std::mem::discriminant;
        if self.slips.iter().all(|noted| kind(noted) != kind(&slip)) {
            self.slips.push(slip);
        }
    }
}

impl Default for Turtle {
    fn default() -> Self {
        Self::new()
    }
}

/// The point that is `distance` from `(x, y)` in the direction of `heading`.
fn ahead((x, y): Point, heading: f32, distance: f32) -> Point {
    let (sin, cos) = heading.to_radians().sin_cos();
    (x + distance * cos, y + distance * sin)
}
