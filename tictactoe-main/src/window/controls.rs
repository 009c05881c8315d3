//! Whatever can be clicked or keyed. One list of these serves for painting, clicks, keys and focus.

use tictactoe_module::{Level, Locations, Square};

use super::layout::Area;
use super::turtle::Program;
use crate::frontend::Command;
use crate::lesson::Lesson;
use crate::settings::Seat;
use crate::wording::window::button;

/// A key, by what it means on any layout of keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A digit, or a capital from A to Z.
    Symbol(char),
    Enter,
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
}

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    Command(Command),
    ToggleValues,
    ToggleMotion,
    OpenPlayers,
    OpenLessons,
    OpenLesson(Lesson),
    LookBack,
    Back,
    Forward,
    ChooseOpponent(Option<Level>),
    ChooseStarter(Seat),
    TypeName(Seat),
    /// Accept what is on show, and go on.
    Next,
    /// Go back to the game.
    Close,
}

/// Whether a control can be used, and whether it stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Disabled,
    /// It is switched on, or the one chosen of several.
    Chosen,
}

/// How a control is painted.
#[derive(Clone, Debug)]
pub enum Look {
    /// Not at all, as the board shows it.
    Square,
    Button,
    /// A small button, under a picture that this program draws.
    Icon(Program),
    /// A large button, with these words under its label.
    Choice(&'static str),
    /// A box for this player's name, which shows this stand-in while it is empty.
    Field(Seat, &'static str),
}

/// A square, a button or a box for a name.
#[derive(Clone, Debug)]
pub struct Control {
    pub action: Action,
    pub area: Area,
    pub label: String,
    pub key: Option<Key>,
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
            look,
            state: State::Ready,
        }
    }

    /// A button whose label names its `key`.
    pub fn button(action: Action, area: Area, label: &str, key: Key) -> Self {
        let name = match key {
            Key::Symbol(symbol) => symbol.to_string(),
            Key::Escape => "Esc".to_owned(),
            Key::Left => "←".to_owned(),
            Key::Right => "→".to_owned(),
            Key::Redo => "Ctrl+Y".to_owned(),
            named => format!("{named:?}"),
        };
        Self::new(action, area, &button::with_key(label, &name), Look::Button).on(key)
    }

    /// The nine squares, each with its digit for a key.
    pub fn squares(locations: Locations) -> impl Iterator<Item = Self> {
        Square::ALL.into_iter().map(move |square| {
            Self::new(Action::Play(square), Area::of(square), "", Look::Square)
                .on(Key::Symbol(locations.digit(square)))
        })
    }

    /// The same control, with this key.
    pub fn on(self, key: Key) -> Self {
        Self {
            key: Some(key),
            ..self
        }
    }

    /// The same control, painted otherwise.
    pub fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The same control, disabled unless `is_enabled`.
    pub fn only_if(self, is_enabled: bool) -> Self {
        Self {
            state: if is_enabled {
                self.state
            } else {
                State::Disabled
            },
            ..self
        }
    }

    /// The same control, standing out if it `is_chosen`.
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
