//! From clicks and keys to actions: the pointer, the keyboard's focus, and double presses.

use std::time::{Duration, Instant};

use tictactoe_module::Square;

use super::controls::{Action, Control, Key, LessonAction, State};
use super::layout::{Area, Point};

/// How soon a second click must come to be part of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// How soon a key must come again to be a double press.
const DOUBLE_PRESS: Duration = Duration::from_millis(400);

/// How many steps the pointer may move between the clicks of a double click.
const WOBBLE: f32 = 6.0;

/// Where the focus first lands on the board.
const CENTRE: Square = Square::ALL[4];

/// What the mouse and the keyboard have been doing.
#[derive(Default)]
pub struct Input {
    /// Where the pointer is, if that is in the window.
    pub pointer: Option<Point>,
    /// The control that Enter would use. There is none until the keyboard asks for one.
    pub focus: Option<Action>,
    last_click: Option<(Instant, Point, Action)>,
    /// The key that last changed the screen, and when, unless another has been pressed since.
    last_turn: Option<(Instant, Key)>,
}

impl Input {
    /// What is under the pointer.
    pub fn hovered(&self, controls: &[Control]) -> Option<Action> {
        let pointer = self.pointer?;
        // Later controls are painted over earlier ones.
        find(controls.iter().rev(), |control| {
            control.area.contains(pointer)
        })
    }

    /// What has the focus, if that is still there to be used.
    pub fn focused(&self, controls: &[Control]) -> Option<Action> {
        find(controls, |control| Some(control.action) == self.focus)
    }

    /// What Enter does: it uses what has the focus, or else the button that names it.
    pub fn entered(&self, controls: &[Control]) -> Option<Action> {
        let named = find(controls, |control| control.key == Some(Key::Enter));
        // If the focus is on a choice that is already made, Enter uses the named button instead.
        let is_idle = |control: &Control| control.state == State::Chosen && named.is_some();
        find(controls, |control| {
            Some(control.action) == self.focus && !is_idle(control)
        })
        .or(named)
    }

    /// What a click at the time `now` does. The second of a double click does nothing.
    pub fn click(&mut self, controls: &[Control], now: Instant) -> Option<Action> {
        let point = self.pointer?;
        let action = self.hovered(controls);
        let is_double = self.last_click.is_some_and(|(then, there, last)| {
            let is_step = action == Some(last) && last.is_a_step();
            let is_same =
                action == Some(last) || Area::around([there]).grown(WOBBLE).contains(point);
            now.duration_since(then) < DOUBLE_CLICK && is_same && !is_step
        });
        if is_double {
            return None;
        }
        self.focus = None;
        self.last_click = action.map(|action| (now, point, action));
        action
    }

    /// Takes note that `key` has changed the screen at the time `now`.
    pub fn remember_turn(&mut self, key: Key, now: Instant) {
        // Stepping with the arrows is meant to be done quickly.
        self.last_turn = match key {
            Key::Left | Key::Right => None,
            _ => Some((now, key)),
        };
    }

    /// Whether `key` is the second of a double press, which would act on a screen not yet seen.
    pub fn is_double_press(&mut self, key: Key, now: Instant) -> bool {
        self.last_turn = self
            .last_turn
            .filter(|&(then, last)| last == key && now.duration_since(then) < DOUBLE_PRESS);
        self.last_turn.is_some()
    }

    /// What `key` does, unless it only moves the focus or means nothing here.
    pub fn press(&mut self, key: Key, controls: &[Control]) -> Option<Action> {
        self.last_click = None;
        let focused = self.focused(controls);
        let keyed = find(controls, |control| {
            [control.key, control.hidden_key].contains(&Some(key))
        });
        let entered = self.entered(controls);
        // Once the focus is on the board, the arrows move it, even if a button has them as its keys.
        let moves_on_the_board =
            matches!(key, Key::Left | Key::Right) && matches!(focused, Some(Action::Play(_)));
        // In a lesson Enter means Next, so a press too many must not lead to an answer.
        let has_next = controls
            .iter()
            .any(|control| control.action == Action::Lesson(LessonAction::Next));
        let focus = match key {
            Key::Enter if entered.is_some() => return entered,
            _ if keyed.is_some() && !moves_on_the_board => return keyed,
            Key::Tab => next_stop(controls.iter(), focused),
            Key::ShiftTab => next_stop(controls.iter().rev(), focused),
            Key::Left => beside(controls, focused, (-1.0, 0.0)),
            Key::Right => beside(controls, focused, (1.0, 0.0)),
            Key::Up => beside(controls, focused, (0.0, 1.0)),
            Key::Down => beside(controls, focused, (0.0, -1.0)),
            Key::Enter if !has_next => {
                find(controls, |control| control.action == Action::Play(CENTRE))
            }
            _ => None,
        };
        self.focus = focus.or(self.focus);
        None
    }
}

/// The action of the first control that can be used and `is_wanted`.
fn find<'a>(
    controls: impl IntoIterator<Item = &'a Control>,
    is_wanted: impl Fn(&Control) -> bool,
) -> Option<Action> {
    let mut usable = controls
        .into_iter()
        .filter(|control| control.state != State::Disabled);
    usable
        .find(|control| is_wanted(control))
        .map(|control| control.action)
}

/// The control that Tab goes to from `focused`. The whole board is one stop.
fn next_stop<'a>(
    controls: impl Iterator<Item = &'a Control> + Clone,
    focused: Option<Action>,
) -> Option<Action> {
    let stop = |action| {
        if let Action::Play(_) = action {
            Action::Play(CENTRE)
        } else {
            action
        }
    };
    let later = controls
        .clone()
        .skip_while(|control| Some(control.action) != focused.map(stop));
    find(later.skip(1).chain(controls), |control| {
        stop(control.action) == control.action
    })
}

/// The control that an arrow goes to from `focused`. Arrows neither leave the board nor enter it.
fn beside(controls: &[Control], focused: Option<Action>, (right, up): Point) -> Option<Action> {
    let Some(from) = controls
        .iter()
        .find(|control| Some(control.action) == focused)
    else {
        return next_stop(controls.iter(), None);
    };
    let others = controls
        .iter()
        .filter(|to| to.is_square() == from.is_square() && to.state != State::Disabled);
    let ahead = others.filter_map(|to| {
        let x = to.area.x - from.area.x;
        let y = to.area.y - from.area.y;
        let along = x * right + y * up;
        let aside = (x * up - y * right).abs();
        let breadth = |area: Area| (area.width * up).abs() + (area.height * right).abs();
        let is_in_line = 2.0 * aside < breadth(from.area) + breadth(to.area);
        (along > 1.0 && is_in_line).then_some((along + aside / 2.0, to.action))
    });
    ahead
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, action)| action)
}
