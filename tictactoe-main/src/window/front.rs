//! The window's front end, which runs on the game loop's thread.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use tictactoe_module::{Board, Prompt, Rejection};

use super::scene::Scene;
use crate::exit::Failure;
use crate::frontend::{Command, Event, Frontend, Interruption};
use crate::name::Name;
use crate::series::Series;
use crate::settings::Seat;

/// What a click or a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Play the square with this digit.
    Digit(char),
    /// Do something else.
    Command(Command),
}

/// The game loop's end of its link with the window: inputs come in, and scenes go out.
pub struct Link<F> {
    /// The players' inputs, in the order that they were made.
    inputs: Receiver<Input>,
    /// What sends a scene to the window.
    show: F,
    /// The state of play when the loop last told of it.
    series: Series,
}

impl<F: FnMut(Scene)> Link<F> {
    /// A link for playing `series`.
    pub fn new(inputs: Receiver<Input>, show: F, series: &Series) -> Self {
        Self {
            inputs,
            show,
            series: series.clone(),
        }
    }

    /// Waits for an input. Once the window has gone and its inputs are used up, that is to quit.
    fn next_input(&self) -> Input {
        self.inputs.recv().unwrap_or(Input::Command(Command::Quit))
    }
}

impl<F: FnMut(Scene)> Prompt for Link<F> {
    type Error = Interruption;

    fn ask(
        &mut self,
        _player: &str,
        _board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, Interruption> {
        if let Some(rejection) = rejection {
            (self.show)(Scene::rejecting(rejection, &self.series));
        }
        match self.next_input() {
            Input::Digit(digit) => Ok(digit.to_string()),
            Input::Command(command) => Err(Interruption::Command(command)),
        }
    }
}

impl<F: FnMut(Scene)> Frontend for Link<F> {
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()> {
        self.series.clone_from(series);
        if let Some(scene) = Scene::after(event, series) {
            (self.show)(scene);
        }
        Ok(())
    }

    /// The turtle draws the board from each scene, so the text is not needed.
    fn page(&mut self) -> io::Result<impl Write> {
        Ok(io::sink())
    }

    fn ask_name(&mut self, _seat: Seat, _series: &Series) -> Result<Name, Failure> {
        Ok(Name::default())
    }

    fn ask_what_next(&mut self) -> Result<Command, Failure> {
        loop {
            if let Input::Command(command) = self.next_input() {
                return Ok(command);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tictactoe_module::Square;

    use super::*;
    use crate::play::play;
    use crate::series::Score;
    use crate::window::keys::meaning;
    use crate::window::scene::tests::scene;

    /// The last scene that the game loop sends when `keys` are pressed in a new game.
    fn after(keys: &str) -> Scene {
        let (sender, inputs) = mpsc::channel();
        keys.chars()
            .filter_map(meaning)
            .for_each(|input| sender.send(input).unwrap());
        drop(sender);
        let (mut series, mut last) = (scene("").series, None);
        play(
            &mut Link::new(inputs, |scene| last = Some(scene), &series),
            &mut series,
        )
        .unwrap();
        last.unwrap()
    }

    #[test]
    fn a_taken_square_says_so_and_costs_no_turn() {
        let scene = after("55");
        assert_eq!(scene.note, "Square 5 is already taken. Choose another.");
        assert_eq!(scene.title(), "Tic-tac-toe: Austin to move");
    }

    #[test]
    fn a_hint_marks_its_square_and_gives_the_reason() {
        let scene = after("152h");
        assert_eq!(
            scene.note,
            "Hint: play 3 to block X from completing the top row."
        );
        assert_eq!(scene.marked, Square::new(3));
    }

    #[test]
    fn a_finished_game_stays_until_it_is_undone_or_replaced() {
        assert!(after("156248 9h").note.starts_with("Move 5: Tania"));
        assert_eq!(
            after("156248").series.score(),
            Score {
                wins: [0, 1],
                ties: 0
            }
        );
        assert_eq!(after("156248 u").series.score(), Score::default());
    }

    #[test]
    fn a_new_game_changes_hands_and_scores_only_a_finished_one() {
        assert_eq!(after("14253 n").title(), "Tic-tac-toe: Austin to move");
        assert_eq!(
            after("14253 n 12 n 14253").series.score(),
            Score {
                wins: [2, 0],
                ties: 0
            }
        );
    }
}
