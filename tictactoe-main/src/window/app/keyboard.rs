//! What each key does: it types in a name if one is open, and otherwise uses a control.

use std::time::Instant;

use super::{App, Mode};
use crate::frontend::Failure;
use crate::settings::Seat;
use crate::window::controls::{Action, Key, PlayersAction};
use crate::window::modes::name_box::Edit;

impl App {
    /// Acts on a key, which may also type some `text`. A double press changes the screen only once.
    pub fn press(&mut self, key: Option<Key>, text: &str, now: Instant) -> Result<(), Failure> {
        let is_enter = key == Some(Key::Space) && self.typing().is_none();
        let key = if is_enter { Some(Key::Enter) } else { key };
        if key.is_some_and(|key| self.input.is_double_press(key, now)) {
            return Ok(());
        }
        self.notices.close_if_read(now);
        if self.starts_a_name(key, text) {
            self.use_players(PlayersAction::TypeName(Seat::One))?;
        }
        self.has_new_view = false;
        let was_typing = self.typing();
        match (was_typing, key) {
            (Some(_), _) => self.type_in_name(key, text)?,
            (None, Some(key)) => self.use_key(key)?,
            (None, None) => {}
        }
        self.close_any_name_left(was_typing);
        match key {
            Some(key) if self.has_new_view => self.input.remember_turn(key, now),
            _ => {}
        }
        Ok(())
    }

    /// Whose name is being typed, if anyone's. A name's box is open just while it has the focus.
    pub fn typing(&self) -> Option<Seat> {
        match self.input.focus {
            Some(Action::Players(PlayersAction::TypeName(seat))) => Some(seat),
            _ => None,
        }
    }

    /// Whose name a letter would go into. At the Players panel with no box open, it is player 1's.
    pub fn name_for_letters(&self) -> Option<Seat> {
        match &self.mode {
            Mode::ChoosingPlayers(players) if players.takes_letters() => {
                self.typing().or(Some(Seat::One))
            }
            _ => None,
        }
    }

    /// Shows `text`, which an input method has not finished, in the name that takes letters.
    pub fn compose(&mut self, text: &str) {
        match self.name_for_letters() {
            Some(seat) if !text.is_empty() => {
                self.input.focus = Some(Action::Players(PlayersAction::TypeName(seat)));
            }
            _ => {}
        }
        self.edit_name(Edit::Compose(text));
    }

    /// Makes `edit` to the name that is being typed, if one is.
    pub(super) fn edit_name(&mut self, edit: Edit) {
        if let (Some(seat), Mode::ChoosingPlayers(players)) = (self.typing(), &mut self.mode) {
            players.name_box_mut(seat).edit(edit);
        }
    }

    /// Ends the typing of the name that `was_open`, if the focus has left it.
    pub(super) fn close_any_name_left(&mut self, was_open: Option<Seat>) {
        let has_left = self.typing() != was_open;
        match &mut self.mode {
            Mode::ChoosingPlayers(players) if has_left => players.end_typing(),
            _ => {}
        }
    }

    /// Whether `text` is a letter typed at the Players panel, which can only be meant for a name.
    fn starts_a_name(&self, key: Option<Key>, text: &str) -> bool {
        // The number keys of a French keyboard type letters.
        let is_a_letter =
            text.starts_with(char::is_alphabetic) && !matches!(key, Some(Key::Symbol('0'..='9')));
        is_a_letter && self.name_for_letters().is_some() && self.typing().is_none()
    }

    /// Does what `key`, or the `text` that it types, means in a name.
    fn type_in_name(&mut self, key: Option<Key>, text: &str) -> Result<(), Failure> {
        match key {
            Some(key @ (Key::Tab | Key::ShiftTab | Key::Up | Key::Down)) => self.use_key(key)?,
            Some(Key::Enter) => self.input.focus = None,
            // This counts as a new screen, so that a double press does not cancel the panel too.
            Some(Key::Escape) => self.show_new_screen(),
            Some(Key::Backspace) => self.edit_name(Edit::RubOut),
            Some(Key::SelectAll) => self.edit_name(Edit::SelectAll),
            Some(Key::Left | Key::Right) => self.edit_name(Edit::Deselect),
            _ => self.edit_name(Edit::Type(text)),
        }
        Ok(())
    }

    /// Does what `key` means for the controls.
    fn use_key(&mut self, key: Key) -> Result<(), Failure> {
        let controls = match self.mode {
            // A key may come before the turtle has caught up. It acts as if all were drawn.
            Mode::Playing => self.game.controls(true, self.layout),
            _ => self.scene().controls,
        };
        if key == Key::Escape && matches!(self.mode, Mode::Playing) {
            self.is_closed = true;
        }
        match self.input.press(key, &controls) {
            Some(action) if key != Key::Enter || self.is_ready_for(action) => self.act(action),
            None if key == Key::Symbol('M') => self.act(Action::ToggleAnimation),
            _ => Ok(()),
        }
    }
}
