//! What can be clicked on each slide of a lesson.

use super::Learning;
use super::slides::{Slide, WaitingFor};
use crate::lesson::{Page, Verdict};
use crate::window::controls::{Action, Control, Key, LessonAction, Screen};
use crate::window::layout::{Area, LEFT_SIDE, Layout};
use crate::window::turtle::symbols;
use crate::wording::window::button;

impl Learning {
    /// The squares, and the row of buttons under the board.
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
        controls.push(self.main_button(slide, right));
        controls
    }

    /// The button that goes straight to a puzzle, from an example or from a wrong move.
    fn short_cut(&self, area: Area) -> Option<Control> {
        let try_again = |key| lesson_button(LessonAction::TryAgain, area, button::TRY_AGAIN, key);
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

    /// The button that gives a hint, or else leads on from `slide`.
    fn main_button(&self, slide: &Slide, area: Area) -> Control {
        let next = lesson_button(LessonAction::Next, area, button::NEXT, Key::Enter)
            .with_hidden_key(Key::Right);
        match slide.waiting_for {
            WaitingFor::Move => {
                lesson_button(LessonAction::Hint, area, button::HINT, Key::Symbol('H'))
                    .enabled_if(self.progress.lesson.gives_help())
            }
            WaitingFor::Star(_) => next.enabled_if(false),
            WaitingFor::Next => {
                next.enabled_if(!(self.has_another_try() && self.is_at_last_slide()))
            }
        }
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
