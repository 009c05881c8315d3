//! The lessons, a page at a time.

use tictactoe_module::{Locations, Mark, Position, Square};

use crate::coach::{Advice, Note};
use crate::frontend::Command;
use crate::lesson::{Lesson, Progress, Verdict};
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Look};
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
    let choices =
        Lesson::ALL
            .iter()
            .zip(MENU.grid(1, 7))
            .zip('1'..)
            .map(|((&lesson, area), digit)| {
                let look = Look::Choice(words::lesson_summary(lesson));
                Control::new(
                    Action::OpenLesson(lesson),
                    area,
                    &words::lesson_label(lesson),
                    look,
                )
                .on(Key::Symbol(digit))
            });
    let bottom = BOTTOM_ROW.grid(2, 1);
    let buttons = [
        Control::button(Action::Close, bottom[0], button::LEAVE, Key::Escape),
        Control::button(Action::Next, bottom[1], button::START, Key::Enter),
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
    Answer(Note),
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

    /// Does what `action` asks, if it is one for a lesson.
    pub fn act(&mut self, action: Action) {
        self.step = match (action, &self.step) {
            (Action::Play(square), Step::Puzzle(..)) => match self.progress.answer(square) {
                Some(verdict) => Step::Verdict(verdict),
                None => return,
            },
            (Action::Command(Command::Hint), &Step::Puzzle(puzzle, _)) => {
                Step::Puzzle(puzzle, self.progress.advice())
            }
            (Action::Next, Step::Verdict(Verdict::OutOfTries(note))) => Step::Answer(note.clone()),
            (Action::Next, step) => {
                match (step, self.progress.example.clone(), self.progress.puzzle()) {
                    (Step::Introduction, Some(example), _) => {
                        self.status = lessons::example_heading(&example);
                        Step::Example(example)
                    }
                    (_, _, Some(puzzle)) => {
                        self.status = lessons::puzzle(&self.progress, puzzle);
                        Step::Puzzle(puzzle, None)
                    }
                    (_, _, None) => Step::Result,
                }
            }
            _ => return,
        };
    }

    /// The position on show and the moves then made in it, unless the page has no board.
    fn board(&self) -> Option<(Position, Vec<Square>)> {
        match &self.step {
            Step::Introduction | Step::Result => None,
            Step::Puzzle(puzzle, _) => Some((*puzzle, Vec::new())),
            Step::Example(advice)
            | Step::Verdict(Verdict::Right(advice))
            | Step::Answer(Note { better: advice, .. }) => {
                Some((advice.before, vec![advice.square]))
            }
            Step::Verdict(Verdict::TryAgain(note) | Verdict::OutOfTries(note)) => {
                Some((note.before(), vec![note.played, note.reply.square]))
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
        let (bottom, lesson) = (BOTTOM_ROW.grid(3, 1), self.progress.lesson);
        let next = |action, label| Control::button(action, bottom[2], label, Key::Enter);
        let mut controls = Vec::new();
        let last = match self.step {
            Step::Puzzle(..) => {
                controls.extend(Control::squares(self.locations));
                let hint = Control::button(
                    Action::Command(Command::Hint),
                    bottom[2],
                    button::HINT,
                    Key::Symbol('H'),
                );
                hint.only_if(lesson != Lesson::Exam)
            }
            Step::Verdict(Verdict::TryAgain(_)) => next(Action::Next, button::TRY_AGAIN),
            Step::Result => match (lesson.next(), self.progress.to_repeat().first()) {
                (Some(lesson), _) => next(Action::OpenLesson(lesson), button::NEXT_LESSON),
                (None, Some(&lesson)) => next(Action::OpenLesson(lesson), button::REPEAT),
                (None, None) => next(Action::OpenPlayers, button::PLAYERS),
            },
            _ => next(Action::Next, button::NEXT),
        };
        controls.extend([
            Control::button(Action::Close, bottom[0], button::LEAVE, Key::Escape),
            Control::button(
                Action::OpenLessons,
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
            scene.note(&self.text(&mut markings), Tone::Note);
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
                    Verdict::TryAgain(note) | Verdict::OutOfTries(note) => markings.show_slip(note),
                }
                lessons::verdict(verdict, locations)
            }
            Step::Answer(note) => {
                markings.show_reason(&note.better);
                lessons::answer(note, locations)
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
