//! What the window has to show at one moment, before any of it is painted.

use tictactoe_module::Mark;

use super::animation::Animation;
use super::controls::{Action, Control};
use super::layout::{Area, Layout};
use super::markings::Markings;
use crate::lesson::Credit;
use crate::score::Score;
use crate::series::Series;
use crate::settings::Seat;
use crate::wording::window::{drawn, role};

/// All that is on show.
#[derive(Default)]
pub struct Scene {
    pub title: String,
    pub scoreboard: Option<Scoreboard>,
    /// A dot for each puzzle of a lesson, in its place, and whether it is the one being solved.
    pub dots: Vec<(Area, Credit, bool)>,
    pub texts: Vec<Text>,
    /// What is marked on the board, unless there is no board.
    pub markings: Option<Markings>,
    pub controls: Vec<Control>,
    /// Whether there is room for the turtle.
    pub has_turtle: bool,
    /// What the turtle has drawn, and how far it has got.
    pub animation: Animation,
    /// The control that is under the pointer.
    pub hovered: Option<Action>,
    /// The control that is ringed, since it has the keyboard's focus.
    pub focused: Option<Action>,
}

impl Scene {
    /// A scene with a `title` and `controls`, and nothing else yet.
    pub fn new(title: String, controls: Vec<Control>) -> Self {
        Self {
            title,
            controls,
            ..Self::default()
        }
    }

    /// Adds `words` to what is on show.
    pub fn say(&mut self, words: &str, area: Area, tone: Tone) {
        let words = words.to_owned();
        self.texts.push(Text { words, area, tone });
    }

    /// Adds the board with its `markings`, and the turtle beside it.
    pub fn show_board(&mut self, markings: Markings) {
        self.markings = Some(markings);
        self.has_turtle = true;
    }
}

/// The players and the score.
pub struct Scoreboard {
    pub layout: Layout,
    pub cards: [Card; 2],
    pub score: Score,
    /// Whose card is framed.
    pub lit: Option<Seat>,
}

/// What the scoreboard says of one player.
pub struct Card {
    pub name: String,
    pub mark: Mark,
    /// The words under the name.
    pub role: String,
}

impl Scoreboard {
    /// The scoreboard for `series` and its `score`, which frames the winner or whoever is to move.
    pub fn of(series: &Series, score: Score, layout: Layout) -> Self {
        let card = |seat| Card {
            name: drawn(series.name(seat)),
            mark: series.mark_of(seat),
            role: role(series, seat),
        };
        Self {
            layout,
            cards: Seat::ALL.map(card),
            score,
            lit: series.winner_or_player(),
        }
    }
}

/// Words in a place.
pub struct Text {
    pub words: String,
    pub area: Area,
    pub tone: Tone,
}

/// What part some words play, which decides how they look.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    /// The verdict on a right move, which is as large as words get.
    Right,
    /// The verdict on a wrong move, which is as large.
    Wrong,
    /// The star that a lesson earns.
    Star,
    /// Large, in the colour of any player that they are about.
    Heading(Option<Seat>),
    /// Sentences on a page of their own.
    Reading,
    /// What the coach says about the board.
    Caption,
    /// Words that can be passed over.
    Aside,
}
