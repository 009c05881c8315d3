//! The window's front end.
//!
//! A window cannot wait inside the main loop, as it must go on drawing. So once an input is used
//! up it leaves the loop, as `quit` does, and enters it again with the next.

use std::io::{self, Write};

use tictactoe_module::Rejection;

use super::scene::Scene;
use crate::frontend::{Command, Event, Failure, Frontend, Interruption};
use crate::series::Series;
use crate::session;

/// What a click or a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Play the square with this digit.
    Digit(char),
    /// Do something else.
    Command(Command),
}

/// Starts `series`, and returns what there is to show until a person must act.
pub fn start(series: &mut Series) -> Result<Vec<Scene>, Failure> {
    let mut frontend = OneInput::default();
    session::start(&mut frontend, series)?;
    Ok(frontend.scenes)
}

/// Plays `input`, and returns what there is to show until a person must act again.
pub fn play(input: Input, series: &mut Series) -> Result<Vec<Scene>, Failure> {
    let mut frontend = OneInput {
        input: Some(input),
        scenes: Vec::new(),
    };
    session::go_on(&mut frontend, series)?;
    Ok(frontend.scenes)
}

/// A front end with one input to give, which collects the scenes that follow.
#[derive(Default)]
struct OneInput {
    input: Option<Input>,
    scenes: Vec<Scene>,
}

impl Frontend for OneInput {
    fn tell(&mut self, event: Event, series: &Series) -> io::Result<()> {
        self.scenes.extend(Scene::after(event, series));
        Ok(())
    }

    /// The turtle draws the board, so the text is not needed.
    fn output(&mut self, _: &Series) -> io::Result<impl Write> {
        Ok(io::sink())
    }

    fn get_names(&mut self, _: &mut Series) -> Result<(), Failure> {
        Ok(())
    }

    fn ask_move(
        &mut self,
        _: &str,
        rejection: Option<Rejection>,
        series: &Series,
    ) -> Result<String, Interruption> {
        self.scenes
            .extend(rejection.map(|why| Scene::rejecting(why, series)));
        match self.input.take() {
            Some(Input::Digit(digit)) => Ok(digit.to_string()),
            Some(Input::Command(command)) => Err(Interruption::Command(command)),
            None => Err(Interruption::Command(Command::Quit)),
        }
    }

    fn ask_what_next(&mut self, _: &Series) -> Result<Command, Failure> {
        match self.input.take() {
            Some(Input::Command(command)) => Ok(command),
            Some(Input::Digit(_)) | None => Ok(Command::Quit),
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_module::Square;

    use super::*;
    use crate::series::Score;
    use crate::window::scene::tests::scene;
    use crate::window::system::keys::meaning;

    /// The last scene that the game loop sends when `keys` are pressed in a new game.
    fn after(keys: &str) -> Scene {
        let mut series = scene("").series;
        let inputs = keys.chars().filter_map(meaning);
        inputs
            .flat_map(|input| play(input, &mut series).unwrap())
            .last()
            .unwrap()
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
        assert!(
            scene
                .note
                .starts_with("Hint: play 3, which blocks the top row.")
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
