//! What each key does: it types in a name if one is open, and otherwise uses a control.

use std::time::Instant;

use super::{App, Mode, View};
use crate::frontend::Failure;
use crate::opponent::Opponent;
use crate::settings::Seat;
use crate::window::controls::{Action, Key, NamingAction, PlayersAction, Screen};
use crate::window::modes::name_box::Edit;

impl App {
    /// Acts on a key, which may also type some `text`. A double press changes the screen only once.
    pub fn press(&mut self, key: Option<Key>, text: &str, now: Instant) -> Result<(), Failure> {
        let is_enter = key == Some(Key::Space) && self.typing().is_none();
        let key = if is_enter { Some(Key::Enter) } else { key };
        if key.is_some_and(|key| self.input.is_double_press(key, now)) {
            return Ok(());
        }
        self.notices
            .close_if_read(self.has_room_for_a_notice(), now);
        if self.starts_a_name(key, text) {
            self.input.focus = self.name_for_letters();
        }
        let was_typing = self.typing();
        let view = match (was_typing, key) {
            (Some(_), _) => self.type_in_name(key, text)?,
            (None, Some(key)) => self.use_key(key)?,
            (None, None) => View::Same,
        };
        self.close_any_name_left(was_typing);
        match key {
            Some(key) if view == View::New => self.input.remember_turn(key, now),
            _ => {}
        }
        Ok(())
    }

    /// The box whose name is being typed, if any is. A box is open just while it has the focus.
    pub fn typing(&self) -> Option<Action> {
        match self.input.focus? {
            action @ (Action::Players(PlayersAction::TypeName(_))
            | Action::Naming(NamingAction::Type)) => Some(action),
            _ => None,
        }
    }

    /// The seat whose name is being typed at the Players panel, if any is.
    pub fn seat_being_named(&self) -> Option<Seat> {
        match self.input.focus? {
            Action::Players(PlayersAction::TypeName(seat)) => Some(seat),
            _ => None,
        }
    }

    /// The box that a letter would go into. With none open, it is the first on the screen.
    pub fn name_for_letters(&self) -> Option<Action> {
        let first = match &self.mode {
            Mode::ChoosingPlayers(_) => Action::Players(PlayersAction::TypeName(Seat::One)),
            Mode::Naming(_) => Action::Naming(NamingAction::Type),
            _ => return None,
        };
        Some(self.typing().unwrap_or(first))
    }

    /// Shows `text`, which an input method has not finished, in the name that takes letters.
    pub fn compose(&mut self, text: &str) {
        if !text.is_empty() && self.name_for_letters().is_some() {
            self.input.focus = self.name_for_letters();
        }
        self.edit_name(Edit::Compose(text));
    }

    /// Makes `edit` to the name that is being typed, if one is.
    pub(super) fn edit_name(&mut self, edit: Edit) {
        let is_typing = self.typing().is_some();
        match (self.seat_being_named(), &mut self.mode) {
            (Some(seat), Mode::ChoosingPlayers(players)) => players.name_box_mut(seat).edit(edit),
            (_, Mode::Naming(naming)) if is_typing => naming.name_box.edit(edit),
            _ => {}
        }
    }

    /// Ends the typing in the box that `was_open`, if the focus has left it.
    pub(super) fn close_any_name_left(&mut self, was_open: Option<Action>) {
        if self.typing() == was_open {
            return;
        }
        match &mut self.mode {
            Mode::ChoosingPlayers(players) => players.end_typing(),
            Mode::Naming(naming) => naming.name_box.end_typing(),
            _ => {}
        }
    }

    /// Whether `text` is a letter typed on a screen with a box, which can only be meant for a name.
    fn starts_a_name(&self, key: Option<Key>, text: &str) -> bool {
        // The number keys of a French keyboard type letters.
        let is_a_letter =
            text.starts_with(char::is_alphabetic) && !matches!(key, Some(Key::Symbol('0'..='9')));
        is_a_letter && self.name_for_letters().is_some() && self.typing().is_none()
    }

    /// Does what `key`, or the `text` that it types, means in a name.
    fn type_in_name(&mut self, key: Option<Key>, text: &str) -> Result<View, Failure> {
        // A learner's name is all that its screen asks for, so closing the box closes the screen.
        let is_the_only_box = matches!(self.mode, Mode::Naming(_));
        match key {
            Some(Key::Enter) if is_the_only_box => return self.use_naming(NamingAction::Done),
            Some(Key::Escape) if is_the_only_box => return Ok(self.open(Screen::Learners)),
            Some(key @ (Key::Tab | Key::ShiftTab | Key::Up | Key::Down)) => {
                return self.use_key(key);
            }
            Some(Key::Enter) => self.input.focus = self.next_name(),
            // This counts as a new screen, so that a double press does not cancel the panel too.
            Some(Key::Escape) => return Ok(self.show_new_screen()),
            Some(Key::Backspace) => self.edit_name(Edit::RubOut),
            Some(Key::SelectAll) => self.edit_name(Edit::SelectAll),
            Some(Key::Left | Key::Right) => self.edit_name(Edit::Deselect),
            _ => self.edit_name(Edit::Type(text)),
        }
        Ok(View::Same)
    }

    /// The box that Enter goes on to: the friend's, if player 1's is open and the two are to play.
    fn next_name(&self) -> Option<Action> {
        let has_a_friend = matches!(
            &self.mode,
            Mode::ChoosingPlayers(players) if players.opponent == Opponent::Friend
        );
        let friends_box = Action::Players(PlayersAction::TypeName(Seat::Two));
        (has_a_friend && self.seat_being_named() == Some(Seat::One)).then_some(friends_box)
    }

    /// Does what `key` means for the controls.
    fn use_key(&mut self, key: Key) -> Result<View, Failure> {
        let controls = match self.mode {
            // A key may come before the turtle has caught up. It acts as if all were drawn.
            Mode::Playing => self.game.controls(true, self.layout),
            _ => self.scene().controls,
        };
        if key == Key::Escape && matches!(self.mode, Mode::Playing) {
            self.is_closed = true;
        }
        // The Players panel has a switch of its own, which waits for Done.
        let has_own_switch = matches!(self.mode, Mode::ChoosingPlayers(_));
        match self.input.press(key, &controls) {
            Some(action) if key != Key::Enter || self.is_ready_for(action) => self.act(action),
            None if key == Key::Symbol('M') && !has_own_switch => self.act(Action::ToggleAnimation),
            _ => Ok(View::Same),
        }
    }
}
