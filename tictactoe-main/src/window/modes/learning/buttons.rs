//! What can be clicked on each page of a lesson.

use tictactoe_module::Level;

use super::{Learning, REWARD};
use crate::lesson::{Lesson, Page, Verdict};
use crate::window::controls::{Action, Control, Key, LessonAction, Screen};
use crate::window::layout::{Area, LEFT_SIDE, Layout};
use crate::window::turtle::symbols;
use crate::wording::window::button;
use crate::wording::window::lessons::repeat_label;

/// How many columns the lessons to repeat stand in.
const REPEAT_COLUMNS: usize = 2;

impl Learning {
    /// The squares and the buttons for `page`.
    pub(super) fn controls(&self, page: &Page, layout: Layout) -> Vec<Control> {
        let is_text = matches!(page, Page::Introduction | Page::Card);
        let [.., page_buttons] = layout.page();
        let buttons = if is_text {
            page_buttons
        } else {
            layout.buttons
        };
        let [leave, list, main] = buttons.row();
        let mut controls = Vec::new();
        if let Page::Puzzle(_) | Page::Verdict(Verdict::GoOn(_) | Verdict::TryAgain(_), _) = page {
            controls.extend(Control::squares(self.locations));
        }
        if matches!(page, Page::Result) && self.progress.lesson == Lesson::Exam {
            controls.extend(self.repeat_buttons());
        }
        if self.progress.can_go_back() && !is_text && !matches!(page, Page::Result) {
            let [side, _] = LEFT_SIDE.column();
            let back = Action::Lesson(LessonAction::Back);
            controls.push(Control::icon(
                back,
                side,
                button::BACK,
                Key::Left,
                symbols::turn_back,
            ));
        }
        controls.extend([
            Control::leave(leave),
            Control::button(
                Action::Open(Screen::Lessons),
                list,
                button::ALL_LESSONS,
                Key::Symbol('L'),
            ),
            self.main_button(page, main),
        ]);
        controls
    }

    /// The button that leads on from `page`.
    fn main_button(&self, page: &Page, area: Area) -> Control {
        let lesson = self.progress.lesson;
        let next = Action::Lesson(LessonAction::Next);
        let on_enter = |action, label| Control::button(action, area, label, Key::Enter);
        match (page, lesson.next()) {
            (Page::Puzzle(_), _) => {
                let hint = Action::Lesson(LessonAction::Hint);
                Control::button(hint, area, button::HINT, Key::Symbol('H'))
                    .enabled_if(lesson != Lesson::Exam)
            }
            (Page::Result, Some(lesson)) => {
                on_enter(Action::Open(Screen::Lesson(lesson)), button::NEXT_LESSON)
            }
            (Page::Result, None) => {
                on_enter(Action::Challenge(Level::Cunning), button::PLAY_CUNNING)
            }
            (Page::Verdict(Verdict::TryAgain(_), _), _) => on_enter(next, button::TRY_AGAIN),
            _ => on_enter(next, button::NEXT).with_hidden_key(Key::Right),
        }
    }

    /// A button for each lesson that the exam has shown to be worth repeating.
    fn repeat_buttons(&self) -> impl Iterator<Item = Control> {
        self.progress
            .to_repeat()
            .into_iter()
            .enumerate()
            .map(|(place, lesson)| {
                let area = REWARD.cell(place, Lesson::ALL.len(), REPEAT_COLUMNS);
                let action = Action::Open(Screen::Lesson(lesson));
                let key = Key::for_place(lesson.number());
                Control::button(action, area, &repeat_label(lesson), key)
            })
    }
}
