//! What the window has to show at one moment of play, and the words for it.

use tictactoe_module::{Mark, Outcome, Rejection, Square};

use crate::frontend::Event;
use crate::series::Series;
use crate::wording::coaching::Voice;
use crate::wording::game;

/// The most characters of a name that are drawn. The title has all of it.
const SHORT_NAME_CHARS: usize = 28;

/// The note when there is nothing else to say.
const HOW_TO_MOVE: &str = "Click a square, or press its digit.";

/// The state of play, with a remark about it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The state of play.
    pub series: Series,
    /// The remark, which may be empty.
    pub note: String,
    /// The square that the remark is about.
    pub marked: Option<Square>,
}

impl Scene {
    /// `series` as it stands, with how to move or, if the game is over, the move that decided it.
    pub fn new(series: &Series) -> Self {
        if series.position().outcome().is_none() {
            return Self::noting(series, HOW_TO_MOVE.to_owned(), None);
        }
        let (review, voice) = (series.review(), Voice::of_players(series));
        match &review.turning_point {
            Some(note) => {
                let text = format!("{} {}", voice.slip(note), voice.lesson_of(note));
                Self::noting(series, text.replace('\n', " "), Some(note.played))
            }
            None => Self::noting(series, voice.praise(&review).join(" "), None),
        }
    }

    /// The scene for `event`, unless it is one that only a terminal shows.
    pub fn after(event: Event, series: &Series) -> Option<Self> {
        let (note, marked) = match event {
            Event::Start | Event::Won(_) | Event::Tied => return Some(Self::new(series)),
            Event::Moved(seat, square) => (
                game::plays(&short(series.name(seat)), square, series.locations()),
                None,
            ),
            Event::Hint(advice) => (
                Voice::of_players(series).hint(&advice).replace('\n', " "),
                Some(advice.square),
            ),
            Event::Undone(square) => {
                let mover = short(series.name(series.player()));
                (game::undone(&mover, square, series.locations()), None)
            }
            Event::Greeting
            | Event::Nudge(_)
            | Event::Redone(_)
            | Event::Retrying(_)
            | Event::LocationsHeading
            | Event::Instructions
            | Event::Commands
            | Event::Farewell => {
                return None;
            }
        };
        Some(Self::noting(series, note, marked))
    }

    /// `series` as it stands, with why an answer was turned down.
    pub fn rejecting(rejection: Rejection, series: &Series) -> Self {
        match rejection {
            Rejection::NotALocation => Self::new(series),
            Rejection::Taken(square) => {
                let note = format!(
                    "Square {} is already taken. Choose another.",
                    series.locations().digit(square)
                );
                Self::noting(series, note, Some(square))
            }
        }
    }

    /// `series` as it stands, with this remark.
    fn noting(series: &Series, note: String, marked: Option<Square>) -> Self {
        Self {
            series: series.clone(),
            note,
            marked,
        }
    }

    /// The mark that has won or is to move, or `None` after a tie.
    pub const fn spotlight(&self) -> Option<Mark> {
        match self.series.position().outcome() {
            None => Some(self.series.game().position().turn()),
            Some(Outcome::Win(mark)) => Some(mark),
            Some(Outcome::Tie) => None,
        }
    }

    /// The window's title.
    pub fn title(&self) -> String {
        format!("Tic-tac-toe: {}", self.status(str::to_owned))
    }

    /// Whose turn it is, or the result, with the name as `shown` gives it.
    pub fn status(&self, shown: impl Fn(&str) -> String) -> String {
        match self.series.position().outcome() {
            None => format!("{} to move", shown(self.series.name(self.series.player()))),
            Some(Outcome::Win(mark)) => game::wins(&shown(self.series.name_of(mark))),
            Some(Outcome::Tie) => game::TIE.to_owned(),
        }
    }
}

/// `name`, cut short with an ellipsis if it is too long to draw.
pub fn short(name: &str) -> String {
    if name.chars().count() <= SHORT_NAME_CHARS {
        return name.to_owned();
    }
    name.chars()
        .take(SHORT_NAME_CHARS - 1)
        .chain(['…'])
        .collect()
}

#[cfg(test)]
pub mod tests {
    use tictactoe_module::{Game, Locations};

    use super::*;
    use crate::name::Name;
    use crate::settings::Settings;

    /// The scene after `moves` between Tania and Austin.
    pub fn scene(moves: &str) -> Scene {
        Scene::new(&Series::new(Settings {
            names: ["Tania", "Austin"].map(|name| Name::parse(name.as_bytes()).ok()),
            game: Game::resume(moves, &Locations::STANDARD).unwrap(),
            ..Settings::default()
        }))
    }

    #[test]
    fn the_title_repeats_the_state() {
        assert_eq!(scene("").title(), "Tic-tac-toe: Tania to move");
        assert_eq!(scene("156248").title(), "Tic-tac-toe: Austin wins!");
        assert_eq!(scene("513746829").title(), "Tic-tac-toe: It's a tie!");
    }

    #[test]
    fn a_finished_game_shows_its_last_mistake() {
        // O errs on move 2, X lets it off on move 3, and O errs again on move 4.
        let end = scene("1236597");
        assert!(
            end.note.starts_with("Move 4: Austin played 6"),
            "{}",
            end.note
        );
        assert_eq!(end.marked, Square::new(6));
        assert!(scene("513746829").note.contains("No mistakes"));
    }

    #[test]
    fn only_a_long_name_is_cut_short() {
        assert_eq!(short(&"é".repeat(28)), "é".repeat(28));
        assert_eq!(short(&"é".repeat(29)), "é".repeat(27) + "…");
    }
}
