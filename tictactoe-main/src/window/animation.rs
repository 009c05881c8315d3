//! How far the turtle has got with what there is to draw.

use std::time::{Duration, Instant};

use super::turtle::figure::Figure;

/// The longest that the turtle takes to catch up with the game, however much there is to draw.
const LONGEST_LAG: Duration = Duration::from_millis(900);

/// The figures that should be on show, and how many of them are.
#[derive(Clone)]
pub struct Animation {
    /// Whether drawing takes time.
    pub is_animated: bool,
    figures: Vec<Figure>,
    finished: usize,
    /// How far the turtle is into the next figure, at its usual pace.
    progress: Duration,
    /// How many times its usual pace it is going.
    hurry: f32,
    /// The time of the last frame, unless the turtle is at rest.
    last_frame: Option<Instant>,
}

impl Default for Animation {
    fn default() -> Self {
        Self::new(true)
    }
}

impl Animation {
    /// An animation with nothing to draw yet.
    pub const fn new(is_animated: bool) -> Self {
        Self {
            is_animated,
            figures: Vec::new(),
            finished: 0,
            progress: Duration::ZERO,
            hurry: 1.0,
            last_frame: None,
        }
    }

    /// Sets the turtle to draw `figures`. It keeps those that it has drawn, and rubs out the rest.
    pub fn aim_at(&mut self, figures: Vec<Figure>) {
        let shared = figures
            .iter()
            .zip(&self.figures)
            .take_while(|(new, old)| new == old)
            .count();
        if shared <= self.finished {
            self.finished = shared;
            self.progress = Duration::ZERO;
        }
        self.figures = figures;
        let work: Duration = self.coming().map(Figure::duration).sum();
        let needed = work
            .saturating_sub(self.progress)
            .div_duration_f32(LONGEST_LAG);
        // The turtle never slows down before it has caught up, or a move could wait too long.
        self.hurry = self.hurry.max(needed);
    }

    /// Shows the first `ready` of `figures` at once, and sets the turtle to draw the rest slowly.
    pub fn start_at(&mut self, ready: usize, figures: Vec<Figure>) {
        self.finish();
        self.finished = ready.min(figures.len());
        self.figures = figures;
        if !self.is_animated {
            self.finish();
        }
    }

    /// Moves the turtle on to the time `now`.
    pub fn advance(&mut self, now: Instant) {
        let elapsed = now.duration_since(self.last_frame.unwrap_or(now));
        self.last_frame = Some(now);
        self.progress += elapsed.mul_f32(self.hurry);
        while let Some(figure) = self.figures.get(self.finished) {
            if self.is_settled() {
                // Only a celebration is left, and that goes at the usual pace.
                self.progress = self.progress.div_f32(self.hurry);
                self.hurry = 1.0;
            }
            if self.is_animated && self.progress < figure.duration() {
                return;
            }
            self.progress = self.progress.saturating_sub(figure.duration());
            self.finished += 1;
        }
        self.finish();
    }

    /// Draws all that is left at once, and lets the turtle rest.
    pub fn finish(&mut self) {
        self.finished = self.figures.len();
        self.progress = Duration::ZERO;
        self.hurry = 1.0;
        self.last_frame = None;
    }

    /// The figures that are wholly drawn.
    pub fn finished(&self) -> &[Figure] {
        &self.figures[..self.finished]
    }

    /// The figure that the turtle is at work on, and how much of it is drawn.
    pub fn in_progress(&self) -> Option<(Figure, f32)> {
        let figure = *self.figures.get(self.finished)?;
        Some((figure, self.progress.div_duration_f32(figure.duration())))
    }

    /// Each figure that can be seen, and how much of it is drawn. A celebration leaves nothing.
    pub fn drawn(&self) -> impl Iterator<Item = (Figure, f32)> {
        let lasting = self
            .finished()
            .iter()
            .filter(|&&figure| figure != Figure::Celebration);
        lasting
            .map(|&figure| (figure, 1.0))
            .chain(self.in_progress())
    }

    /// The parts of the game that are not yet wholly drawn. A celebration does not count.
    pub fn coming(&self) -> impl Iterator<Item = Figure> {
        let rest = self.figures[self.finished..].iter().copied();
        rest.filter(|&figure| figure != Figure::Celebration)
    }

    /// Whether the drawing has caught up with the game.
    pub fn is_settled(&self) -> bool {
        self.coming().next().is_none()
    }

    /// How many pieces are wholly drawn.
    pub fn pieces_drawn(&self) -> usize {
        self.finished()
            .iter()
            .filter(|figure| figure.square().is_some())
            .count()
    }
}
