//! Whatever can be clicked or keyed. One list of these serves for painting, clicks, keys and focus.

use std::fmt;

use tictactoe_module::{Locations, Mark, Square};

use super::layout::Area;
use super::turtle::Program;
use crate::frontend::Command;
use crate::lesson::Lesson;
use crate::opponent::Opponent;
use crate::settings::Seat;
use crate::wording::window::button;

/// A key, by what it means on any layout of keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A digit, or a capital from A to Z.
    Symbol(char),
    Enter,
    /// The space bar, which means Enter except in a name.
    Space,
    Escape,
    Tab,
    ShiftTab,
    Backspace,
    Left,
    Right,
    Up,
    Down,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y.
    Redo,
    /// Ctrl+A.
    SelectAll,
}

impl Key {
    /// The digit for whatever has this `place` in a list, counting from 1.
    pub fn for_place(place: usize) -> Self {
        Self::Symbol(('0'..='9').nth(place).unwrap_or_default())
    }
}

/// Writes the key's name, as a button shows it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbol(symbol) => symbol.fmt(f),
            Self::Escape => f.pad("Esc"),
            Self::Left => f.pad("←"),
            Self::Right => f.pad("→"),
            Self::Redo => f.pad("Ctrl+Y"),
            Self::Enter => f.pad("Enter"),
            Self::Space => f.pad("Space"),
            Self::Tab => f.pad("Tab"),
            Self::ShiftTab => f.pad("Shift+Tab"),
            Self::Backspace => f.pad("Backspace"),
            Self::Up => f.pad("↑"),
            Self::Down => f.pad("↓"),
            Self::Undo => f.pad("Ctrl+Z"),
            Self::SelectAll => f.pad("Ctrl+A"),
        }
    }
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    Command(Command),
    Open(Screen),
    ToggleValues,
    ToggleAnimation,
    /// Goes a step back through a finished game.
    Back,
    /// Goes a step on through a finished game.
    Forward,
    Players(PlayersAction),
    Learners(LearnersAction),
    Naming(NamingAction),
    Lesson(LessonAction),
    /// Opens the Players panel, with the name for this seat ready to be typed.
    Rename(Seat),
    /// Answers the question that is on show.
    Reply(Reply),
    /// Opens this lesson for whoever has this seat.
    LessonFor(Seat, Lesson),
    /// Starts the open lesson from its beginning.
    StartAgain(Lesson),
    /// Starts a game against the cunning computer.
    Challenge,
    CloseNotice,
}

impl Action {
    /// Whether it goes a step along some moves or pages, which is often done several times quickly.
    pub const fn is_a_step(self) -> bool {
        matches!(
            self,
            Self::Back
                | Self::Forward
                | Self::Command(Command::Undo | Command::Redo)
                | Self::Lesson(LessonAction::Back)
        )
    }
}

/// Where a button can lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    LookBack,
    Players,
    Lessons,
    /// The list of those who might be learning.
    Learners,
    Lesson(Lesson),
    /// The lesson that Start opens. It is not a `Lesson`, because no two buttons may share an action.
    NextLesson(Lesson),
    /// The card of the six rules.
    Rules,
}

/// What a control of the Players panel does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayersAction {
    TypeName(Seat),
    ChooseOpponent(Opponent),
    ChooseStarter(Seat),
    ToggleWalking,
    /// Asks whether to start the score again.
    ResetScore,
    /// Asks whether to forget everything.
    ForgetAll,
    Done,
    Cancel,
}

/// What a button in the list of learners does. A number is a place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnersAction {
    Choose(usize),
    Correct(usize),
    Remove(usize),
    Add,
    TurnPage,
}

/// What a control does while a learner's name is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamingAction {
    Type,
    Done,
}

/// An answer to a question about someone's stars or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
    /// Goes back without answering, where that is not the same as saying no.
    Back,
}

/// What a button in a lesson does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonAction {
    /// Asks for a hint. One that would cost anything is not given yet, but its cost is.
    Hint,
    /// Takes the hint whose cost has been given.
    TakeHint,
    /// Turns that hint down.
    NoHint,
    Back,
    Next,
    TryAgain,
    /// Goes past the examples to the next puzzle.
    Skip,
}

/// Whether a control can be used, and whether it stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Disabled,
    /// It is switched on, the one chosen of several, or a name that is selected.
    Chosen,
}

/// How a control is painted.
#[derive(Clone, Debug)]
pub enum Look {
    /// Nothing is painted, as the board shows the square.
    Square,
    Button,
    /// A small button, under a picture that this program draws.
    Icon(Program),
    /// A large button, with these words under its label.
    Choice(String),
    /// A player's score card, which the scoreboard paints.
    Card,
    /// A banner with some sentences on it.
    Notice,
    /// A box for the name of whoever has this seat and mark, and what it shows while it is empty.
    NameBox(Seat, Mark, &'static str),
}

/// A square, a button or a box for a name.
#[derive(Clone, Debug)]
pub struct Control {
    pub action: Action,
    pub area: Area,
    pub label: String,
    /// The key that is shown after the label.
    pub key: Option<Key>,
    /// A key that does the same, but is not shown.
    pub hidden_key: Option<Key>,
    pub look: Look,
    pub state: State,
}

impl Control {
    /// A control with no key.
    pub fn new(action: Action, area: Area, label: &str, look: Look) -> Self {
        Self {
            action,
            area,
            label: label.to_owned(),
            key: None,
            hidden_key: None,
            look,
            state: State::Ready,
        }
    }

    /// A button whose label names its `key`.
    pub fn button(action: Action, area: Area, label: &str, key: Key) -> Self {
        Self {
            key: Some(key),
            ..Self::new(action, area, label, Look::Button)
        }
    }

    /// A small button with a picture that `icon` draws, whose label names its `key`.
    pub fn icon(action: Action, area: Area, label: &str, key: Key, icon: Program) -> Self {
        Self::button(action, area, label, key).with_look(Look::Icon(icon))
    }

    /// The button that starts a game against the opponent whom the course prepares for.
    ///
    /// It puts the open game aside, so its key is not Enter, which a learner presses for Next.
    pub fn challenge(area: Area) -> Self {
        Self::button(
            Action::Challenge,
            area,
            button::PLAY_CUNNING,
            Key::Symbol('C'),
        )
    }

    /// The nine squares, each with its digit for a key.
    pub fn squares(locations: Locations) -> impl Iterator<Item = Self> {
        Square::ALL.into_iter().map(move |square| {
            Self::new(Action::Play(square), Area::of(square), "", Look::Square)
                .with_hidden_key(Key::Symbol(locations.digit(square)))
        })
    }

    /// This control, which `key` also uses.
    pub fn with_hidden_key(self, key: Key) -> Self {
        Self {
            hidden_key: Some(key),
            ..self
        }
    }

    /// This control, painted with another `look`.
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// This control, disabled unless `is_enabled`.
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self {
            state: if is_enabled {
                self.state
            } else {
                State::Disabled
            },
            ..self
        }
    }

    /// This control, standing out if it `is_chosen`.
    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self {
            state: if is_chosen { State::Chosen } else { self.state },
            ..self
        }
    }

    /// Whether it is a square of the board.
    pub const fn is_square(&self) -> bool {
        matches!(self.look, Look::Square)
    }
}
