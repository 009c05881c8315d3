//! The two places where `get_move` gets an answer: a person and the computer.

use tictactoe_module::{Board, Level, MoveError, Prompt, Rejection};

use crate::frontend::{Frontend, Interruption};
use crate::series::Series;
use crate::settings::Seat;

/// The prompt that asks whoever has the seat `player`.
pub fn prompt_for<'a>(
    player: Seat,
    frontend: &'a mut impl Frontend,
    series: &'a mut Series,
) -> Box<dyn Prompt<Error = Interruption> + 'a> {
    match series.level_of(player) {
        Some(level) => Box::new(Computer { level, series }),
        None => Box::new(Person { frontend, series }),
    }
}

/// Someone at the terminal or the window.
struct Person<'a, F> {
    frontend: &'a mut F,
    series: &'a Series,
}

impl<F: Frontend> Prompt for Person<'_, F> {
    type Error = Interruption;

    fn ask(
        &mut self,
        name: &str,
        _: &Board,
        why: Option<Rejection>,
    ) -> Result<String, Interruption> {
        self.frontend.ask_move(name, why, self.series)
    }
}

/// A player that picks evenly among the moves of its level, and answers with the digit.
struct Computer<'a> {
    level: Level,
    series: &'a mut Series,
}

impl Prompt for Computer<'_> {
    type Error = Interruption;

    fn ask(&mut self, _: &str, _: &Board, _: Option<Rejection>) -> Result<String, Interruption> {
        let mut moves = self.level.moves(self.series.position()).collect();
        let square = self
            .series
            .dice()
            .draw_from(&mut moves)
            .ok_or(MoveError::GameOver)?;
        Ok(self.series.locations().digit(square).to_string())
    }
}
