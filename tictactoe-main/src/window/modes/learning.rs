//! The lessons, a page at a time.

use tictactoe_module::{Locations, Mark, Position, Square};

use crate::coach::{Advice, Mistake};
use crate::lesson::{Lesson, Progress, Verdict};
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, LessonAction, Look, Screen};
use crate::window::layout::{Area, BOTTOM_ROW, HEADING, STATUS, SUBHEADING};
use crate::window::scene::{Markings, Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::wording::window::{self as words, button};
use crate::wording::{lessons, rules};

/// The list of lessons.
const MENU: Area = Area::new(0.0, 2.0, 330.0, 420.0);
/// The words on a page with no board.
const READING: Area = Area::new(0.0, 30.0, 390.0, 260.0);

/// The scene for choosing a lesson.
pub fn menu() -> Scene {
    let choices = Lesson::ALL.iter().zip('1'..).map(|(&lesson, digit)| {
        let area = MENU.cell(lesson.number() - 1, Lesson::ALL.len(), 1);
        let (label, look) = (
            words::lesson_label(lesson),
            Look::Choice(words::lesson_summary(lesson)),
        );
        Control::new(Action::Open(Screen::Lesson(lesson)), area, &label, look)
            .with_hidden_key(Key::Symbol(digit))
    });
    let ([leave, start], first) = (BOTTOM_ROW.row(), Screen::Lesson(Lesson::ALL[0]));
    let buttons = [
        Control::button(
            Action::Open(Screen::Game),
            leave,
            button::LEAVE,
            Key::Escape,
        ),
        Control::button(Action::Open(first), start, button::START, Key::Enter),
    ];
    let mut scene = Scene {
        title: words::lesson_title(words::NO_LESSON_YET),
        controls: choices.chain(buttons).collect(),
        ..Scene::default()
    };
    scene.say(words::CHOOSE_A_LESSON, HEADING, Tone::Heading(None));
    scene
}

/// What a lesson has on show.
enum Step {
    Introduction,
    Example(Advice),
    /// A puzzle, and any hint that has been asked for.
    Puzzle(Position, Option<Advice>),
    Verdict(Verdict),
    /// The answer that the learner did not find.
    Answer(Mistake),
    Result,
}

/// A lesson under way.
pub struct Learning {
    progress: Progress,
    step: Step,
    /// The line above the board. It stays while a puzzle is judged.
    status: String,
    locations: Locations,
}

impl Learning {
    /// The first page of the lesson in `progress`.
    pub const fn new(progress: Progress, locations: Locations) -> Self {
        Self {
            progress,
            step: Step::Introduction,
            status: String::new(),
            locations,
        }
    }

    /// Answers the puzzle on show with `square`.
    pub fn play(&mut self, square: Square) {
        if let Some(verdict) = self.progress.answer(square) {
            self.step = Step::Verdict(verdict);
        }
    }

    /// Does what a button asks for.
    pub fn act(&mut self, action: LessonAction) {
        self.step = match (
            action,
            &self.step,
            self.progress.example.clone(),
            self.progress.puzzle(),
        ) {
            (LessonAction::Hint, .., Some(puzzle)) => Step::Puzzle(puzzle, self.progress.advice()),
            (LessonAction::Next, Step::Verdict(Verdict::OutOfTries(mistake)), ..) => {
                Step::Answer(mistake.clone())
            }
            (LessonAction::Next, Step::Introduction, Some(example), _) => {
                self.status = lessons::example_heading(&example);
                Step::Example(example)
            }
            (LessonAction::Next, .., Some(puzzle)) => {
                self.status = lessons::puzzle(&self.progress, puzzle);
                Step::Puzzle(puzzle, None)
            }
            (LessonAction::Hint | LessonAction::Next, .., None) => Step::Result,
        };
    }

    /// The position on show and the moves then made in it, unless the page has no board.
    fn board(&self) -> Option<(Position, Vec<Square>)> {
        match &self.step {
            Step::Introduction | Step::Result => None,
            Step::Puzzle(puzzle, _) => Some((*puzzle, Vec::new())),
            Step::Example(advice)
            | Step::Verdict(Verdict::Right(advice))
            | Step::Answer(Mistake { better: advice, .. }) => {
                Some((advice.before, vec![advice.square]))
            }
            Step::Verdict(Verdict::TryAgain(mistake) | Verdict::OutOfTries(mistake)) => {
                Some((mistake.before(), vec![mistake.played, mistake.reply.square]))
            }
        }
    }

    /// What the turtle is to draw.
    pub fn figures(&self) -> Vec<Figure> {
        match self.board() {
            Some((position, moves)) => Figure::of_moves(position, moves, starter(position)),
            None if self.progress.count().0 > 0 && self.progress.to_repeat().is_empty() => {
                vec![Figure::Celebration]
            }
            None => Vec::new(),
        }
    }

    /// The squares and the buttons.
    pub fn controls(&self) -> Vec<Control> {
        let (bottom, lesson) = (BOTTOM_ROW.row::<3>(), self.progress.lesson);
        let next = |action, label| Control::button(action, bottom[2], label, Key::Enter);
        let mut controls = Vec::new();
        let last = match self.step {
            Step::Puzzle(..) => {
                controls.extend(Control::squares(self.locations));
                let hint = Control::button(
                    Action::Lesson(LessonAction::Hint),
                    bottom[2],
                    button::HINT,
                    Key::Symbol('H'),
                );
                hint.enabled_if(lesson != Lesson::Exam)
            }
            Step::Verdict(Verdict::TryAgain(_)) => {
                next(Action::Lesson(LessonAction::Next), button::TRY_AGAIN)
            }
            Step::Result => match (lesson.next(), self.progress.to_repeat().first()) {
                (Some(lesson), _) => {
                    next(Action::Open(Screen::Lesson(lesson)), button::NEXT_LESSON)
                }
                (None, Some(&lesson)) => next(Action::Open(Screen::Lesson(lesson)), button::REPEAT),
                (None, None) => next(Action::Open(Screen::Players), button::PLAYERS),
            },
            _ => next(Action::Lesson(LessonAction::Next), button::NEXT),
        };
        controls.extend([
            Control::button(
                Action::Open(Screen::Game),
                bottom[0],
                button::LEAVE,
                Key::Escape,
            ),
            Control::button(
                Action::Open(Screen::Lessons),
                bottom[1],
                button::ALL_LESSONS,
                Key::Symbol('L'),
            ),
            last,
        ]);
        controls
    }

    /// The scene. What is said of the board waits until `animation` has drawn it.
    pub fn scene(&self, animation: &Animation) -> Scene {
        let lesson = self.progress.lesson;
        let mut scene = Scene {
            title: words::lesson_title(lessons::title(lesson)),
            controls: self.controls(),
            has_turtle: true,
            ..Scene::default()
        };
        scene.say(&lessons::heading(lesson), HEADING, Tone::Heading(None));
        let Some((position, moves)) = self.board() else {
            scene.say(&self.text(&mut Markings::default()), READING, Tone::Reading);
            return scene;
        };
        if let Lesson::On(rule) = lesson {
            scene.say(&rules::in_full(rule), SUBHEADING, Tone::Aside);
        }
        scene.say(&self.status, STATUS, Tone::Heading(Some(Seat::One)));
        let mut markings = Markings {
            locations: self.locations,
            starter: starter(position),
            ..Markings::default()
        };
        if animation.is_settled() {
            markings.last_move = moves.last().copied();
            scene.caption(&self.text(&mut markings), Tone::Caption);
        }
        Scene {
            markings: Some(markings),
            ..scene
        }
    }

    /// What the page says, with whatever goes with it added to `markings`.
    fn text(&self, markings: &mut Markings) -> String {
        let (progress, locations) = (&self.progress, self.locations);
        match &self.step {
            Step::Introduction => lessons::introduction(progress),
            Step::Example(advice) => {
                markings.show_reason(advice);
                lessons::example(advice, locations)
            }
            Step::Puzzle(puzzle, hint) => {
                markings.next = Some(puzzle.turn());
                hint.as_ref()
                    .map_or(words::HOW_TO_MOVE.to_owned(), |advice| {
                        markings.show_hint(advice);
                        lessons::hint(advice, locations)
                    })
            }
            Step::Verdict(verdict) => {
                match verdict {
                    Verdict::Right(advice) => markings.show_reason(advice),
                    Verdict::TryAgain(mistake) | Verdict::OutOfTries(mistake) => {
                        markings.show_slip(mistake);
                    }
                }
                lessons::verdict(verdict, locations)
            }
            Step::Answer(mistake) => {
                markings.show_reason(&mistake.better);
                lessons::answer(mistake, locations)
            }
            Step::Result if progress.lesson == Lesson::Exam => {
                format!(
                    "{}\n{}",
                    lessons::result(progress),
                    words::after_exam(&progress.to_repeat())
                )
            }
            Step::Result => lessons::result(progress),
        }
    }
}

/// Who has X in `puzzle`, given that the learner is player 1 and is to move.
fn starter(puzzle: Position) -> Seat {
    if puzzle.turn() == Mark::X {
        Seat::One
    } else {
        Seat::Two
    }
}
