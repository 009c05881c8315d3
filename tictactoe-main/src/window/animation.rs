//! Showing scenes in order, each once the turtle has finished drawing the one before.

use std::collections::VecDeque;
use std::time::Instant;

use crate::window::scene::Scene;
use crate::window::turtle::figure::Figure;

/// The scene on show, how far the turtle has got with it, and the scenes still to come.
pub struct Animation {
    /// The scene on show.
    scene: Scene,
    /// Its figures.
    figures: Vec<Figure>,
    /// How many of them are finished.
    finished: usize,
    /// How much of the next is drawn, from 0 to 1.
    fraction: f32,
    /// When the turtle began that figure, or `None` while it rests.
    began: Option<Instant>,
    /// The scenes still to come.
    waiting: VecDeque<Scene>,
    /// Whether drawing takes time.
    is_animated: bool,
}

impl Animation {
    /// An animation on which nothing of `scene` is drawn yet.
    pub fn new(scene: Scene, is_animated: bool) -> Self {
        Self {
            figures: Figure::all(scene.series.game()),
            scene,
            finished: 0,
            fraction: 0.0,
            began: None,
            waiting: VecDeque::new(),
            is_animated,
        }
    }

    /// Puts `scene` at the end of the queue.
    pub fn push(&mut self, scene: Scene) {
        self.waiting.push_back(scene);
    }

    /// Moves the turtle, and the queue, on to the time `now`.
    pub fn advance(&mut self, now: Instant) {
        let mut began = self.began.take().unwrap_or(now);
        loop {
            if let Some(figure) = self.figures.get(self.finished) {
                self.fraction = now
                    .duration_since(began)
                    .div_duration_f32(figure.duration());
                if self.is_animated && self.fraction < 1.0 {
                    self.began = Some(began);
                    return;
                }
                began += figure.duration();
                self.finished += 1;
            } else if let Some(scene) = self.waiting.pop_front() {
                self.change_to(scene);
            } else {
                return;
            }
        }
    }

    /// Shows `scene`, keeping the figures that it shares with the last one.
    fn change_to(&mut self, scene: Scene) {
        let figures = Figure::all(scene.series.game());
        self.finished = figures
            .iter()
            .zip(&self.figures)
            .take_while(|(new, old)| new == old)
            .count();
        (self.scene, self.figures) = (scene, figures);
    }

    /// The scene on show.
    pub const fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The figures that are wholly drawn.
    pub fn finished(&self) -> &[Figure] {
        &self.figures[..self.finished]
    }

    /// The figure that the turtle is at work on, and how much of it is drawn.
    pub fn in_progress(&self) -> Option<(Figure, f32)> {
        Some((*self.figures.get(self.finished)?, self.fraction))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tictactoe_module::{Mark, Square};

    use super::*;
    use crate::window::scene::tests::scene;

    #[test]
    fn scenes_that_come_during_a_drawing_are_shown_in_order() {
        let (start, mut animation) = (Instant::now(), Animation::new(scene(""), true));
        for moves in ["1", "15", "1", "19"] {
            animation.push(scene(moves));
        }
        let mut seen = Vec::new();
        for tick in 0..300 {
            animation.advance(start + Duration::from_millis(10 * tick));
            seen.push(animation.in_progress().map(|(figure, _)| figure));
        }
        seen.dedup();
        let piece = |mark, number| Square::new(number).map(|square| Figure::Piece(mark, square));
        assert_eq!(
            seen,
            [
                Some(Figure::Board),
                piece(Mark::X, 1),
                piece(Mark::O, 5),
                piece(Mark::O, 9),
                None
            ]
        );
    }

    #[test]
    fn a_drawing_after_a_rest_starts_from_its_beginning() {
        let (start, mut animation) = (Instant::now(), Animation::new(scene(""), true));
        animation.advance(start);
        animation.advance(start + Duration::from_secs(1));
        assert_eq!(animation.finished(), [Figure::Board]);
        animation.push(scene("1"));
        animation.advance(start + Duration::from_secs(9));
        assert_eq!(
            animation.in_progress(),
            Some((Figure::Piece(Mark::X, Square::ALL[0]), 0.0))
        );
        animation.advance(start + Duration::from_millis(9_499));
        assert_eq!(animation.in_progress(), None);
    }

    #[test]
    fn without_animation_everything_is_drawn_at_once() {
        let mut animation = Animation::new(scene(""), false);
        animation.push(scene("14253"));
        animation.advance(Instant::now());
        assert_eq!(
            (animation.finished().len(), animation.in_progress()),
            (7, None)
        );
    }
}
