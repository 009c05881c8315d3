//! What can be clicked on each slide of a lesson.

use super::slides::{Slide, WaitingFor};
use super::{Help, Learning};
use crate::lesson::{Page, Verdict};
use crate::window::controls::{Action, Control, Key, LessonAction, Screen};
use crate::window::layout::{Area, LEFT_SIDE, Layout, RIGHT_SIDE};
use crate::window::turtle::symbols;
use crate::wording::window::button;

impl Learning {
    /// The squares, the row of buttons under the board, and those on its right.
    ///
    /// A child clicks Next many times without looking, so nothing else ever takes its place.
    pub(super) fn controls(&self, slide: &Slide, layout: Layout) -> Vec<Control> {
        let [left, middle, right] = layout.buttons.row();
        let mut controls = Vec::new();
        if slide.waiting_for != WaitingFor::Next || self.has_another_try() {
            controls.extend(Control::squares(self.locations));
        }
        let can_go_back = self.place > 0 || self.progress.can_go_back();
        controls.push(
            lesson_button(LessonAction::Back, left, button::BACK, Key::Left)
                .enabled_if(can_go_back),
        );
        controls.extend(self.short_cut(middle));
        controls.push(self.next_button(slide, right));
        let [upper, lower] = RIGHT_SIDE.column();
        if !self.progress.can_earn_the_star() {
            controls.push(Control::icon(
                Action::StartAgain(self.progress.lesson),
                upper,
                button::START_AGAIN,
                Key::Symbol('A'),
                symbols::turn_back,
            ));
        }
        if slide.waiting_for == WaitingFor::Move && self.progress.lesson.gives_help() {
            controls.push(self.hint_button(lower));
        }
        controls
    }

    /// The button that goes straight to a puzzle, from an example, a wrong move or a hint's cost.
    fn short_cut(&self, area: Area) -> Option<Control> {
        let try_again = |key| lesson_button(LessonAction::TryAgain, area, button::TRY_AGAIN, key);
        if let Some(Help::Offered(_)) = self.help {
            let key = Key::Symbol('N');
            return Some(lesson_button(
                LessonAction::NoHint,
                area,
                button::NO_HINT,
                key,
            ));
        }
        match self.progress.page() {
            Page::Example(_) if self.may_skip => Some(lesson_button(
                LessonAction::Skip,
                area,
                button::SKIP,
                Key::Symbol('S'),
            )),
            Page::Verdict(Verdict::TryAgain(_), _) if self.is_at_last_slide() => {
                Some(try_again(Key::Enter).with_hidden_key(Key::Symbol('T')))
            }
            Page::Verdict(
                Verdict::TryAgain(_) | Verdict::Missed(_) | Verdict::Answer { .. },
                _,
            ) if self.progress.lesson.gives_help() => Some(try_again(Key::Symbol('T'))),
            _ => None,
        }
    }

    /// The button that leads on from `slide`, once that needs no move.
    fn next_button(&self, slide: &Slide, area: Area) -> Control {
        let must_try_again = self.has_another_try() && self.is_at_last_slide();
        lesson_button(LessonAction::Next, area, button::NEXT, Key::Enter)
            .with_hidden_key(Key::Right)
            .enabled_if(slide.waiting_for == WaitingFor::Next && !must_try_again)
    }

    /// The button that asks for a hint, and then takes it.
    fn hint_button(&self, area: Area) -> Control {
        let (action, label) = match self.help {
            Some(Help::Offered(_)) => (LessonAction::TakeHint, button::SHOW_HINT),
            _ => (LessonAction::Hint, button::HINT),
        };
        let key = Key::Symbol('H');
        Control::icon(Action::Lesson(action), area, label, key, symbols::question)
    }
}

/// The buttons beside the board, which lead to the game and to the list of lessons.
pub fn ways_out() -> [Control; 2] {
    let [top, bottom] = LEFT_SIDE.column();
    [
        Control::icon(
            Action::Open(Screen::Game),
            top,
            button::LEAVE,
            Key::Escape,
            symbols::grid,
        ),
        Control::icon(
            Action::Open(Screen::Lessons),
            bottom,
            button::ALL_LESSONS,
            Key::Symbol('L'),
            symbols::book,
        ),
    ]
}

/// A button that does `action` in the lesson.
fn lesson_button(action: LessonAction, area: Area, label: &str, key: Key) -> Control {
    Control::button(Action::Lesson(action), area, label, key)
}
