//! A lesson, a page at a time.

mod buttons;

use tictactoe_module::{Locations, Mark, Square};

use super::lesson_list::add_card;
use crate::lesson::{Lesson, Page, Progress, Puzzle, Stage, Step, Verdict};
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::controls::LessonAction;
use crate::window::frontend::Remark;
use crate::window::layout::{Area, Layout};
use crate::window::markings::Markings;
use crate::window::scene::{Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::wording::coaching::Voice;
use crate::wording::window::{HOW_TO_MOVE, lessons as words};
use crate::wording::{lessons, rules};

/// The height of the heading above the dots.
const HEADING: f32 = 24.0;
/// How far apart the dots are.
const DOT_STEP: f32 = 28.0;
/// The words of a result, which stand where the board was.
const RESULT: Area = Area::new(0.0, 104.0, 316.0, 100.0);
/// The star, or the lessons to repeat, under those words.
const REWARD: Area = Area::new(0.0, -46.0, 316.0, 184.0);

/// A lesson under way.
pub struct Learning {
    pub progress: Progress,
    /// Any hint or complaint about the puzzle on show.
    remark: Option<Remark>,
    locations: Locations,
}

impl Learning {
    /// The page that `progress` has reached.
    pub const fn new(progress: Progress, locations: Locations) -> Self {
        Self {
            progress,
            remark: None,
            locations,
        }
    }

    /// Acts on a click on `square`, and returns whether that turned the page.
    pub fn play(&mut self, square: Square) -> bool {
        if let Page::Verdict(Verdict::TryAgain(_), _) = self.progress.page() {
            // The board on show is not the puzzle's, so the click only brings that back.
            return self.act(LessonAction::Next);
        }
        let is_answered = self.progress.answer(square).is_some();
        self.remark = (!is_answered).then(|| Remark::taken(square, self.locations));
        is_answered
    }

    /// Does what a button asks for, and returns whether that turned the page.
    pub fn act(&mut self, action: LessonAction) -> bool {
        self.remark = None;
        match action {
            LessonAction::Hint => self.remark = self.progress.hint().map(Remark::Hint),
            LessonAction::Back => self.progress.previous_page(),
            LessonAction::Next => self.progress.next_page(),
        }
        action != LessonAction::Hint
    }

    /// What the turtle is to draw, and how many of those figures are there from the start.
    pub fn figures(&self) -> (usize, Vec<Figure>) {
        let (position, steps, learner) = match self.progress.page() {
            Page::Result if self.progress.score().is_perfect() => {
                return (0, vec![Figure::Celebration]);
            }
            Page::Introduction | Page::Card | Page::Result => return (0, Vec::new()),
            Page::Example(_, position) | Page::Puzzle(Puzzle { position, .. }) => {
                (position, Vec::new(), position.turn())
            }
            Page::Move(start, step) => (step.before, vec![step], start.turn()),
            Page::Verdict(_, steps) => (steps[0].before, steps.clone(), steps[0].player()),
        };
        let figures = |steps: &[Step]| {
            Figure::of_moves(
                position,
                steps.iter().map(|step| step.square),
                starter(learner),
            )
        };
        (figures(&[]).len(), figures(&steps))
    }

    /// The scene. What is said of a move waits until `animation` has drawn it.
    pub fn scene(&self, animation: &Animation, layout: Layout) -> Scene {
        let page = self.progress.page();
        let lesson = self.progress.lesson;
        let title = words::lesson_title(lessons::title(lesson));
        let mut scene = Scene::new(title, self.controls(&page, layout));
        match &page {
            Page::Card => add_card(&mut scene, layout),
            Page::Introduction => {
                let [heading, body, _] = layout.page();
                scene.say(&lessons::heading(lesson), heading, Tone::Heading(None));
                scene.say(&lessons::introduction(&self.progress), body, Tone::Reading);
            }
            Page::Result => self.add_result(&mut scene, layout),
            &Page::Example(example, start) => {
                let caption = lessons::example(example, start);
                self.add_example(&mut scene, &caption, self.markings(start.turn()), layout);
            }
            &Page::Move(start, step) => {
                let mut markings = self.markings(start.turn());
                if animation.is_settled() {
                    markings.show_step(step);
                }
                self.add_example(
                    &mut scene,
                    &lessons::step(step, start.turn(), self.locations),
                    markings,
                    layout,
                );
            }
            &Page::Puzzle(puzzle) => self.add_puzzle(&mut scene, puzzle, layout),
            Page::Verdict(verdict, steps) => {
                self.add_verdict(&mut scene, (verdict, steps), animation, layout);
            }
        }
        scene
    }

    /// Adds the lesson's heading and a dot for each puzzle. The `current` one is ringed.
    #[expect(
        clippy::cast_precision_loss,
        reason = "a lesson has only a few puzzles"
    )]
    fn add_header(&self, scene: &mut Scene, current: Option<usize>, layout: Layout) {
        let (heading, dots) = layout.header.cut_top(HEADING);
        let count = self.progress.score().all;
        scene.say(
            &lessons::heading(self.progress.lesson),
            heading,
            Tone::Aside,
        );
        let row = Area {
            width: DOT_STEP * count as f32,
            ..dots
        };
        let credits = self.progress.credits().enumerate();
        scene.dots = credits
            .map(|(place, credit)| {
                (
                    row.cell(place, count, count),
                    credit,
                    current == Some(place + 1),
                )
            })
            .collect();
    }

    /// A board with nothing marked on it yet, for a `learner` who has this mark.
    fn markings(&self, learner: Mark) -> Markings {
        Markings {
            locations: self.locations,
            starter: starter(learner),
            numbers_pieces: true,
            ..Markings::default()
        }
    }

    /// Adds one board of a worked example.
    fn add_example(&self, scene: &mut Scene, caption: &str, markings: Markings, layout: Layout) {
        self.add_header(scene, None, layout);
        scene.say(words::AN_EXAMPLE, layout.status, Tone::Heading(None));
        scene.say(caption, layout.caption, Tone::Caption);
        scene.show_board(markings);
    }

    /// Adds a puzzle that is waiting for its answer.
    fn add_puzzle(&self, scene: &mut Scene, puzzle: Puzzle, layout: Layout) {
        let learner = puzzle.position.turn();
        let mut markings = Markings {
            next: Some(learner),
            ..self.markings(learner)
        };
        let caption = match (&self.remark, self.progress.lesson, puzzle.stage) {
            (Some(remark), ..) => remark.explain(
                &Voice::of_marks(Some(learner), self.locations),
                &mut markings,
            ),
            (None, _, Stage::GoingOn) => words::KEEP_GOING.to_owned(),
            (None, Lesson::On(rule), _) => {
                format!("{}\n{}", rules::in_full(rule), HOW_TO_MOVE)
            }
            (None, Lesson::Exam, _) => HOW_TO_MOVE.to_owned(),
        };
        self.add_header(scene, Some(puzzle.number), layout);
        scene.say(
            &lessons::puzzle(puzzle, &self.progress),
            layout.status,
            Tone::Heading(Some(Seat::One)),
        );
        scene.say(&caption, layout.caption, Tone::Caption);
        scene.show_board(markings);
    }

    /// Adds a verdict, and a sentence for each of its steps that `animation` has drawn.
    fn add_verdict(
        &self,
        scene: &mut Scene,
        (verdict, steps): (&Verdict, &[Step]),
        animation: &Animation,
        layout: Layout,
    ) {
        let learner = steps[0].player();
        let undrawn = animation.coming().filter_map(Figure::square).count();
        let drawn = &steps[..steps.len().saturating_sub(undrawn)];
        let mut markings = self.markings(learner);
        let verdict_tone = mark_verdict(verdict, drawn, &mut markings);
        let mut lines = vec![lessons::first_move(verdict, steps, self.locations)];
        lines.extend(
            drawn
                .iter()
                .skip(1)
                .map(|&step| lessons::step(step, learner, self.locations)),
        );
        if undrawn == 0 {
            lines.extend(words::after_verdict(verdict, steps));
            markings.next = matches!(verdict, Verdict::GoOn(_)).then_some(learner);
        }
        if let Some(remark) = &self.remark {
            lines = vec![remark.explain(
                &Voice::of_marks(Some(learner), self.locations),
                &mut markings,
            )];
        }
        self.add_header(scene, None, layout);
        scene.say(words::verdict(verdict), layout.status, verdict_tone);
        scene.say(&lines.join("\n"), layout.caption, Tone::Caption);
        scene.show_board(markings);
    }

    /// Adds how the lesson went.
    fn add_result(&self, scene: &mut Scene, layout: Layout) {
        let progress = &self.progress;
        let is_perfect = self.progress.score().is_perfect();
        self.add_header(scene, None, layout);
        scene.say(
            words::cheer(is_perfect),
            layout.status,
            Tone::Heading(Some(Seat::One)),
        );
        scene.say(&lessons::result(progress), RESULT, Tone::Heading(None));
        scene.say(
            words::after_lesson(progress.lesson, is_perfect),
            layout.caption,
            Tone::Caption,
        );
        if is_perfect {
            scene.say(words::STAR, REWARD, Tone::Star);
        }
        scene.has_turtle = true;
    }
}

/// Marks what `verdict` speaks of, as far as its steps are `drawn`, and returns its tone.
fn mark_verdict(verdict: &Verdict, drawn: &[Step], markings: &mut Markings) -> Tone {
    match (verdict, drawn) {
        (Verdict::Solved { advice, .. } | Verdict::Answer { advice, .. }, [only])
            if !only.wins() =>
        {
            markings.show_reason(advice);
        }
        // A fork's lines stay, as they are the reason for every move after it.
        (_, [.., last]) => markings.show_step(
            *drawn
                .iter()
                .find(|step| step.ways_to_win() > 1)
                .unwrap_or(last),
        ),
        (_, []) => {}
    }
    markings.last_move = drawn.last().map(|step| step.square);
    match verdict {
        Verdict::GoOn(_) | Verdict::Solved { .. } => Tone::Right,
        Verdict::Answer { .. } => Tone::Heading(None),
        Verdict::TryAgain(mistake) | Verdict::Missed(mistake) => {
            markings.show_blame(mistake);
            Tone::Wrong
        }
    }
}

/// Who has X, given that the `learner` has this mark and is player 1.
fn starter(learner: Mark) -> Seat {
    Seat::One.holder_of(learner)
}
