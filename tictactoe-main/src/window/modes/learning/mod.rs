//! A lesson, a slide at a time.

mod buttons;
mod result;
mod slides;

use tictactoe_module::{Locations, Square};

use self::slides::{Slide, WaitingFor, plain_markings, slides};
use crate::coach::{Advice, BadMove};
use crate::lesson::{Cost, Page, Progress, Step, Verdict};
use crate::window::animation::Animation;
use crate::window::controls::LessonAction;
use crate::window::frontend::Remark;
use crate::window::layout::{Area, Layout};
use crate::window::memory::{Person, Records};
use crate::window::scene::{Scene, Tone};
use crate::window::turtle::figure::Figure;
use crate::wording::coaching::Voice;
use crate::wording::lessons;
use crate::wording::window::{lessons as words, taken};

/// The height of the heading above the dots.
const HEADING: f32 = 24.0;
/// How far apart the dots are.
const DOT_STEP: f32 = 28.0;

/// How far the learner has got with asking for a hint.
enum Help {
    /// They have been told its cost, and can still say no.
    Offered(Cost),
    Given(Advice),
}

/// What a click or a key has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Changed {
    Slide,
    /// The slide is the same, but it asks a question that must be read before it is answered.
    Question,
    Words,
}

/// A lesson under way.
pub struct Learning {
    pub progress: Progress,
    /// The slides of the page that `progress` has reached.
    slides: Vec<Slide>,
    /// Which of them is on show.
    place: usize,
    help: Option<Help>,
    /// The square of that slide that was last clicked, if the click played no move.
    stray_click: Option<Square>,
    /// Whether the learner has been in this lesson before, and so may skip its examples.
    may_skip: bool,
    locations: Locations,
}

impl Learning {
    /// The page that `progress` has reached.
    pub fn new(progress: Progress, may_skip: bool, locations: Locations) -> Self {
        Self {
            slides: slides(&progress, locations),
            progress,
            place: 0,
            help: None,
            stray_click: None,
            may_skip,
            locations,
        }
    }

    /// The slide on show, unless the lesson has reached its result.
    fn slide(&self) -> Option<&Slide> {
        self.slides.get(self.place)
    }

    /// Whether no slide of this page comes after the one on show.
    fn is_at_last_slide(&self) -> bool {
        self.place + 1 >= self.slides.len()
    }

    /// Whether a wrong move is on show, and its puzzle is still to be solved.
    fn has_another_try(&self) -> bool {
        matches!(self.progress.page(), Page::Verdict(Verdict::TryAgain(_), _))
    }

    /// Acts on a click on `square`.
    pub fn play(&mut self, square: Square) -> Changed {
        match self.slide().map(|slide| slide.waiting_for) {
            Some(WaitingFor::Star(star)) if square == star.square => self.act(LessonAction::Next),
            Some(WaitingFor::Move) => match self.progress.answer(square) {
                Ok(()) => {
                    self.start_page();
                    Changed::Slide
                }
                Err(_) => self.note_stray_click(square),
            },
            // The board on show is no longer the puzzle's, so the click only brings that back.
            _ if self.has_another_try() => self.act(LessonAction::TryAgain),
            _ => self.note_stray_click(square),
        }
    }

    /// Takes note of a click on `square` that has played no move.
    const fn note_stray_click(&mut self, square: Square) -> Changed {
        self.stray_click = Some(square);
        Changed::Words
    }

    /// Does what a button asks for.
    pub fn act(&mut self, action: LessonAction) -> Changed {
        self.help = None;
        self.stray_click = None;
        match action {
            LessonAction::Hint => {
                let Some(cost) = self.progress.cost_of_a_hint() else {
                    return self.act(LessonAction::TakeHint);
                };
                self.help = Some(Help::Offered(cost));
                return Changed::Question;
            }
            LessonAction::TakeHint => {
                self.help = self.progress.hint().map(Help::Given);
                return Changed::Words;
            }
            LessonAction::NoHint => return Changed::Words,
            LessonAction::Back if self.place > 0 => self.place -= 1,
            LessonAction::Back => {
                self.progress.previous_page();
                self.start_page();
                self.place = self.slides.len().saturating_sub(1);
            }
            LessonAction::Next if !self.is_at_last_slide() => self.place += 1,
            LessonAction::Next => {
                self.progress.next_page();
                self.start_page();
            }
            LessonAction::TryAgain => {
                self.progress.try_again();
                self.start_page();
            }
            LessonAction::Skip => {
                self.progress.skip_examples();
                self.start_page();
            }
        }
        Changed::Slide
    }

    /// Shows the first slide of the page that the lesson has now reached.
    fn start_page(&mut self) {
        self.slides = slides(&self.progress, self.locations);
        self.place = 0;
        self.help = None;
        self.stray_click = None;
    }

    /// How many figures are there from the start, and then all that the turtle is to draw.
    pub fn figures(&self, records: &Records) -> (usize, Vec<Figure>) {
        let Some(slide) = self.slide() else {
            return (0, result::celebration(&self.progress, records));
        };
        let figures = |steps: &[Step]| {
            let squares = steps.iter().map(|step| step.square);
            Figure::of_moves(slide.start, squares, slide.markings.starter)
        };
        let old_steps = &slide.steps[..slide.steps.len() - slide.new_steps];
        (figures(old_steps).len(), figures(&slide.steps))
    }

    /// The scene, for `learner`, who has these `records`.
    pub fn scene(
        &self,
        learner: &Person,
        records: &Records,
        animation: &Animation,
        layout: Layout,
    ) -> Scene {
        let title = words::lesson_title(lessons::title(self.progress.lesson), learner.name());
        let mut scene = Scene::new(title, Vec::new());
        self.add_header(&mut scene, learner, layout);
        match self.slide() {
            Some(slide) => {
                scene.controls = self.controls(slide, layout);
                self.add_slide(&mut scene, slide, animation.is_settled(), layout);
            }
            None => result::add(&mut scene, &self.progress, records, layout),
        }
        scene.controls.extend(buttons::ways_out());
        scene
    }

    /// Adds the learner's name, the lesson's heading and a dot for each puzzle. The one being asked is ringed.
    #[expect(
        clippy::cast_precision_loss,
        reason = "a lesson has only a few puzzles"
    )]
    fn add_header(&self, scene: &mut Scene, learner: &Person, layout: Layout) {
        let (heading, dots) = layout.header.cut_top(HEADING);
        scene.say(
            &words::heading(self.progress.lesson, learner.name()),
            heading,
            Tone::Aside,
        );
        let count = self.progress.score().all;
        let row = Area {
            width: DOT_STEP * count as f32,
            ..dots
        };
        let page = self.progress.page();
        for (place, credit) in self.progress.credits().enumerate() {
            let is_current = matches!(page, Page::Puzzle(puzzle) if puzzle.number == place + 1);
            scene
                .dots
                .push((row.cell(place, count, count), credit, is_current));
        }
    }

    /// Adds `slide`. Its markings, and the words about any reply, wait until it `is_drawn`.
    fn add_slide(&self, scene: &mut Scene, slide: &Slide, is_drawn: bool, layout: Layout) {
        let learner = slide.start.turn();
        let mut caption = slide.words.clone();
        let mut markings = plain_markings(slide.start, self.locations);
        markings.blame = slide.markings.blame;
        if is_drawn {
            markings = slide.markings.clone();
            if let Some(reply) = &slide.reply {
                caption = format!("{caption}\n{reply}");
            }
            if slide.waiting_for == WaitingFor::Move {
                markings.next = Some(learner);
            }
        }
        match &self.help {
            Some(Help::Offered(cost)) => words::cost_of_a_hint(*cost).clone_into(&mut caption),
            Some(Help::Given(advice)) => {
                let voice = Voice::of_marks(Some(learner), self.locations);
                caption = Remark::Hint(advice.clone()).explain(&voice, &mut markings);
            }
            None => {}
        }
        // A stray click is answered in the heading, so the words under the board can still be read.
        match self.stray_click {
            Some(square) => {
                let answer = self.answer_to_stray_click(square, slide);
                scene.say(&answer, layout.status, Tone::Heading(None));
            }
            None => scene.say(&slide.heading, layout.status, slide.tone),
        }
        scene.say(&caption, layout.caption, Tone::Caption);
        scene.show_board(markings);
    }

    /// Says why a click on `square` of `slide` has played no move.
    fn answer_to_stray_click(&self, square: Square, slide: &Slide) -> String {
        let WaitingFor::Star(star) = slide.waiting_for else {
            return taken(self.locations.digit(square));
        };
        let is_vacant = star.before.board().get(square).is_none();
        if is_vacant && BadMove::in_move(star.before, square).is_none() {
            words::AS_GOOD_AS_THE_STAR.to_owned()
        } else {
            words::NOT_THE_STAR.to_owned()
        }
    }
}
