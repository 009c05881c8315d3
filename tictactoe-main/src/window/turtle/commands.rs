//! The turtle and its commands, which have the names and the geometry of Python's `turtle`.

use super::drawing::{Drawing, Pen};
use super::problem::Problem;
use crate::window::layout::Point;
use crate::window::palette::{Colour, FOAM};

/// A full turn, in degrees.
pub const CIRCLE: f32 = 360.0;

/// How many degrees of a circle are drawn as one straight line. It is few enough to look round.
const DEGREES_A_LINE: f32 = 6.0;

/// How many times the turtle goes round one circle, at most. Further laps would draw nothing new.
const MOST_LAPS: f32 = 4.0;

/// How near a heading must be to a whole degree to count as it. An `f32` cannot hold `360.0 / 7.0`
/// exactly, so seven such turns miss a full one by a little.
const NEAR_ENOUGH: f64 = 0.001;

/// Commands for a turtle.
pub type Program = fn(&mut Turtle);

/// A turtle that walks about with a pen, as in Python's `turtle`.
///
/// `x` runs to the right and `y` upwards. A heading is in degrees: 0 is to the right, and 90 is up.
/// Each command returns the turtle, so commands can be chained. A command whose number is infinite
/// or NaN is skipped.
///
/// Python's `write`, `speed` and `hideturtle` are left out, and so are its short names such as `fd`,
/// and Tk's own colours such as `"red3"`. A shape that crosses itself is filled solid.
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
    /// This has more digits than a command's numbers, so that many turns add up exactly.
    heading: f64,
    pen: Pen,
    fill_colour: Colour,
    drawing: Drawing,
    /// How many strokes there were at `begin_fill`, while a fill is open.
    fill_start: Option<usize>,
    /// Each kind of problem that the program has made, once.
    problems: Vec<Problem>,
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
            fill_colour: FOAM,
            drawing: Drawing::default(),
            fill_start: None,
            problems: Vec::new(),
        }
    }

    /// Where the turtle is, as `(x, y)`.
    pub fn position(&self) -> (f32, f32) {
        self.position
    }

    /// Which way the turtle faces, from 0 up to 360.
    #[expect(clippy::cast_possible_truncation, reason = "a heading is at most 360")]
    pub fn heading(&self) -> f32 {
        let whole = self.heading.round();
        if (self.heading - whole).abs() < NEAR_ENOUGH {
            return whole as f32 % CIRCLE;
        }
        self.heading as f32
    }

    /// Walks `distance` steps straight ahead.
    pub fn forward(&mut self, distance: f32) -> &mut Self {
        let (x, y) = ahead(self.position, self.heading(), distance);
        self.goto(x, y)
    }

    /// Walks `distance` steps backwards, without turning.
    pub fn backward(&mut self, distance: f32) -> &mut Self {
        self.forward(-distance)
    }

    /// Turns left on the spot.
    pub fn left(&mut self, degrees: f32) -> &mut Self {
        if self.accepts(&[degrees]) {
            let turned = self.heading + f64::from(degrees % CIRCLE);
            self.heading = turned.rem_euclid(CIRCLE.into());
        }
        self
    }

    /// Turns right on the spot.
    pub fn right(&mut self, degrees: f32) -> &mut Self {
        self.left(-degrees)
    }

    /// Turns to face `heading`.
    pub fn setheading(&mut self, heading: f32) -> &mut Self {
        if self.accepts(&[heading]) {
            self.heading = f64::from(heading).rem_euclid(CIRCLE.into());
        }
        self
    }

    /// Walks straight to a point, without turning.
    pub fn goto(&mut self, x: f32, y: f32) -> &mut Self {
        if self.accepts(&[x, y]) {
            if self.pen.is_down || self.fill_start.is_some() {
                self.drawing.add_stroke(self.position, (x, y), self.pen);
            } else {
                self.drawing.add_walk(self.position, (x, y), self.pen);
            }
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
        let centre = ahead(self.position, self.heading() + 90.0, radius);
        let mut turned = 0.0;
        while turned < turn.abs() {
            turned = turn.abs().min(turned + DEGREES_A_LINE);
            let (x, y) = ahead(
                centre,
                self.heading() - 90.0 + turned.copysign(turn),
                radius,
            );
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
    /// `"#ff9f43"`. An unknown name, or `"transparent"`, leaves the colour as it was.
    pub fn color(&mut self, name: &str) -> &mut Self {
        self.pencolor(name).fillcolor(name)
    }

    /// Changes the colour of lines and dots. It takes the same names as [`Turtle::color`].
    pub fn pencolor(&mut self, name: &str) -> &mut Self {
        if let Some(colour) = self.colour_named(name) {
            self.pen.colour = colour;
        }
        self
    }

    /// Changes the colour of fills. It takes the same names as [`Turtle::color`].
    pub fn fillcolor(&mut self, name: &str) -> &mut Self {
        if let Some(colour) = self.colour_named(name) {
            self.fill_colour = colour;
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

    /// Fills all that the turtle has walked round since [`Turtle::begin_fill`], in the fill
    /// colour that it has now. The outline stays on top.
    pub fn end_fill(&mut self) -> &mut Self {
        if let Some(start) = self.fill_start.take() {
            self.drawing.fill_from(start, self.fill_colour);
        }
        self
    }
}

/// These are for the window's own use.
impl Turtle {
    /// Runs `program` on a new turtle, and returns what it drew and any problems that it made.
    pub(crate) fn run(program: impl FnOnce(&mut Self)) -> (Drawing, Vec<Problem>) {
        let mut turtle = Self::new();
        program(&mut turtle);
        if turtle.fill_start.is_some() {
            turtle.note(Problem::FillNotEnded);
        }
        if turtle.drawing.is_full() {
            turtle.note(Problem::TooManyStrokes);
        }
        (turtle.drawing, turtle.problems)
    }

    /// What one of the window's own programs draws.
    pub(crate) fn draw(program: impl FnOnce(&mut Self)) -> Drawing {
        Self::run(program).0
    }

    /// Changes to one of the palette's colours.
    pub(crate) fn ink(&mut self, colour: Colour) -> &mut Self {
        self.pen.colour = colour;
        self.fill_colour = colour;
        self
    }

    /// Goes to a point without drawing, and lowers the pen there.
    pub(crate) fn hop_to(&mut self, x: f32, y: f32) -> &mut Self {
        self.penup().goto(x, y).pendown()
    }

    /// The colour that has this `name`, if it can be seen. Any problem with it is noted.
    fn colour_named(&mut self, name: &str) -> Option<Colour> {
        let Some((colour, opacity)) = Colour::named(name) else {
            self.note(Problem::UnknownColour(name.to_owned()));
            return None;
        };
        if opacity < u8::MAX {
            self.note(Problem::SeeThrough(name.to_owned()));
        }
        (opacity > 0).then_some(colour)
    }

    /// Whether all of `numbers` can be used. If not, that is noted as a problem.
    fn accepts(&mut self, numbers: &[f32]) -> bool {
        let are_finite = numbers.iter().all(|number| number.is_finite());
        if !are_finite {
            self.note(Problem::NotANumber);
        }
        are_finite
    }

    /// Whether a pen or a dot can be `size` wide. If not, that is noted as a problem.
    fn accepts_size(&mut self, size: f32) -> bool {
        if size < 0.0 {
            self.note(Problem::NegativeSize);
            return false;
        }
        self.accepts(&[size])
    }

    /// Takes note of `problem`, unless it is of a kind that has been noted already.
    fn note(&mut self, problem: Problem) {
        let kind = std::mem::discriminant;
        if self
            .problems
            .iter()
            .all(|noted| kind(noted) != kind(&problem))
        {
            self.problems.push(problem);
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
