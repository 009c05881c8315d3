//! The line that tells how to go on later, however the program comes to stop.

use std::sync::{Arc, Mutex, PoisonError};

use tictactoe_module::{Locations, Mark};

use crate::lesson::Lesson;
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;
use crate::wording::{ending, lessons};

/// The resume line as it would be if the program stopped now. All clones share it.
#[derive(Clone, Default)]
pub struct ResumeLine {
    /// The words that start every command line, such as `--style words`.
    kept: Vec<String>,
    line: Arc<Mutex<Option<String>>>,
}

impl ResumeLine {
    /// A line whose flags always start with `kept`.
    pub fn keeping(kept: Vec<String>) -> Self {
        Self {
            kept,
            ..Self::default()
        }
    }

    /// Makes the line lead back to `series`. There is no line before the first move or after the last.
    pub fn update_for_game(&self, series: &Series) {
        let moves = series.game().move_list(&series.locations());
        let is_mid_game = !moves.is_empty() && !series.is_over();
        self.replace(is_mid_game.then(|| self.for_game(series, &moves)));
    }

    /// Makes the line lead back to `lesson`.
    pub fn update_for_lesson(&self, lesson: Lesson, locations: Locations) {
        let command = lessons::command(lesson);
        let mut words = vec![command.as_str()];
        words.extend(self.kept.iter().map(String::as_str));
        words.extend(numpad_flag(locations));
        self.replace(Some(ending::to_go_on(None, &words.join(" "))));
    }

    /// The line that leads back to `series`, whose list of moves is `moves`.
    fn for_game(&self, series: &Series, moves: &str) -> String {
        let second_seat_has_x = series.seat_of(Mark::X) == Seat::Two;
        let mut words = self.kept.clone();
        let mut new_first_player = None;
        match series.opponent() {
            Opponent::Computer(level) => {
                words.push(format!("--computer {level}"));
                if second_seat_has_x {
                    words.push("--computer-starts".to_owned());
                }
            }
            // Between two people, player 1 always starts. So whoever has X must become player 1.
            Opponent::Friend if second_seat_has_x => {
                new_first_player = Some(series.name(Seat::Two));
            }
            Opponent::Friend => {}
        }
        words.extend(numpad_flag(series.locations()).map(String::from));
        words.push(format!("--moves {moves}"));
        ending::to_go_on(new_first_player, &words.join(" "))
    }

    /// Hands over the line, so that it is given only once.
    pub fn take(&self) -> Option<String> {
        self.replace(None)
    }

    /// Swaps the line for another.
    fn replace(&self, line: Option<String>) -> Option<String> {
        let mut shared = self.line.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut shared, line)
    }
}

/// The flag that asks for `locations`, if they need one.
fn numpad_flag(locations: Locations) -> Option<&'static str> {
    (locations == Locations::NUMPAD).then_some("--numpad")
}
