//! A page of a lesson, cut into slides that each have little to read and at most one move each side.

use tictactoe_module::{Locations, Mark, Position, Rule};

use crate::coach::{Advice, BadMove, Slip};
use crate::lesson::{Example, Page, Progress, Puzzle, Stage, Step, Topic, Verdict};
use crate::settings::Seat;
use crate::window::markings::Markings;
use crate::window::scene::Tone;
use crate::wording::coaching::Voice;
use crate::wording::lessons;
use crate::wording::window::lessons as words;

/// What a slide is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WaitingFor {
    Next,
    /// A click on the square of this move, which has a star.
    Star(Step),
    /// The answer to a puzzle.
    Move,
}

/// A board, with what is said of it.
#[derive(Clone)]
pub struct Slide {
    pub heading: String,
    pub tone: Tone,
    pub words: String,
    /// What is said as well, once the turtle has drawn the opponent's reply.
    pub reply: Option<String>,
    /// The position in which the page started. The learner is to move there.
    pub start: Position,
    /// The moves made since then.
    pub steps: Vec<Step>,
    /// How many of those the turtle is to draw now. The rest are there already.
    pub new_steps: usize,
    /// What is marked once they are drawn.
    pub markings: Markings,
    pub waiting_for: WaitingFor,
}

/// A board with nothing marked on it, on which the learner is to move in `start`.
pub fn plain_markings(start: Position, locations: Locations) -> Markings {
    // The learner has player 1's pieces, so player 2 has X whenever the learner has O.
    let starter = match start.turn() {
        Mark::X => Seat::One,
        Mark::O => Seat::Two,
    };
    Markings {
        locations,
        starter,
        numbers_pieces: true,
        ..Markings::default()
    }
}

impl Slide {
    /// A slide of `start`, with a heading and nothing else.
    fn new(start: Position, heading: &str, tone: Tone, locations: Locations) -> Self {
        Self {
            heading: heading.to_owned(),
            tone,
            words: String::new(),
            reply: None,
            start,
            steps: Vec::new(),
            new_steps: 0,
            markings: plain_markings(start, locations),
            waiting_for: WaitingFor::Next,
        }
    }

    /// The slide after this one, on which `steps` are played and `words` are said.
    fn then(&self, steps: &[Step], words: String) -> Self {
        let mut next = Self::new(
            self.start,
            &self.heading,
            self.tone,
            self.markings.locations,
        );
        next.words = words;
        next.steps = [&self.steps, steps].concat();
        next.new_steps = steps.len();
        next.markings.last_move = next.steps.last().map(|step| step.square);
        next.markings.blame = self.markings.blame;
        next
    }
}

/// The slides for the page that `progress` has reached. A result has none.
pub fn slides(progress: &Progress, locations: Locations) -> Vec<Slide> {
    match progress.page() {
        Page::Example(example) => of_example(&example, locations),
        Page::Puzzle(puzzle) => vec![of_puzzle(puzzle, progress, locations)],
        Page::Verdict(verdict, steps) => of_verdict(&verdict, &steps, locations),
        Page::Result => Vec::new(),
    }
}

/// The rule, and then a slide for each move with its reply.
///
/// The learner plays each by clicking its star. A trap's moves are bad, so the turtle plays those.
fn of_example(example: &Example, locations: Locations) -> Vec<Slide> {
    let heading = match example.learner() {
        Some(learner) => words::click_the_star(learner),
        None => words::WATCH_THE_TRAP.to_owned(),
    };
    let mut slide = Slide::new(
        example.start,
        &heading,
        Tone::Heading(Some(Seat::One)),
        locations,
    );
    slide.words = words::before_example(example);
    mark_the_rule(example, &mut slide.markings);

    let mut slides = Vec::new();
    for turn in example.steps.chunks(2) {
        let own_move = turn[0];
        if example.learner().is_some() {
            slide.waiting_for = WaitingFor::Star(own_move);
            slide.markings.hint = Some(own_move.square);
        }
        let sentence = |step| lessons::example_step(example, step, locations);
        let mut next = slide.then(turn, sentence(own_move));
        next.reply = turn.get(1).copied().map(sentence);
        if BadMove::in_move(own_move.before, own_move.square).is_some() {
            next.markings.blame = Some(own_move.square);
        }
        for &step in turn {
            mark_example_step(example, step, &mut next.markings);
        }
        slides.push(slide);
        slide = next;
    }
    words::after_example(example).clone_into(&mut slide.heading);
    if example.topic == Topic::Rule(Rule::StrongSquare) {
        slide.reply = slide
            .reply
            .map(|reply| format!("{reply}\n{}", lessons::EDGE_LAST));
    }
    slides.push(slide);
    slides
}

/// Marks what the rule of `example` speaks of, before its first move.
fn mark_the_rule(example: &Example, markings: &mut Markings) {
    let Some(&first) = example.steps.first() else {
        return;
    };
    match example.topic {
        Topic::Rule(Rule::Win) => markings.show_threats(first.before, first.player()),
        Topic::Rule(Rule::Block) => markings.show_threats(first.before, first.after.turn()),
        Topic::Rule(Rule::Fork | Rule::ForceFork) | Topic::BlockThreatens => {
            markings.show_threats(first.after, first.player());
        }
        Topic::Rule(Rule::StopFork) => {
            markings.show_forks(first.before);
            markings.show_fork_lines(first.before, first.square);
        }
        Topic::Trap => markings.show_forks(first.before),
        Topic::WayOut => {
            markings.show_forks(first.before);
            markings.show_threats(first.after, first.player());
        }
        Topic::Rule(Rule::StrongSquare) => {
            markings.names_squares = true;
            markings.show_lines_through(first);
        }
    }
}

/// Marks what the sentence about one `step` of `example` speaks of.
fn mark_example_step(example: &Example, step: Step, markings: &mut Markings) {
    match example.topic {
        Topic::Rule(Rule::StopFork) => markings.show_fork_lines(step.before, step.square),
        Topic::Rule(Rule::StrongSquare) => {
            markings.names_squares = true;
            markings.show_lines_through(step);
        }
        _ => markings.show_step(step),
    }
}

/// A puzzle that is waiting for its answer.
fn of_puzzle(puzzle: Puzzle, progress: &Progress, locations: Locations) -> Slide {
    let heading = match puzzle.stage {
        Stage::GoingOn => lessons::puzzle(
            Puzzle {
                stage: Stage::Fresh,
                ..puzzle
            },
            progress,
        ),
        Stage::Fresh | Stage::Again => lessons::puzzle(puzzle, progress),
    };
    let mut slide = Slide::new(
        puzzle.position,
        &heading,
        Tone::Heading(Some(Seat::One)),
        locations,
    );
    slide.words = words::under_puzzle(puzzle, progress);
    slide.waiting_for = WaitingFor::Move;
    slide
}

/// What came of an answer. The first of `steps` is the learner's.
fn of_verdict(verdict: &Verdict, steps: &[Step], locations: Locations) -> Vec<Slide> {
    let Some((&first, rest)) = steps.split_first() else {
        return Vec::new();
    };
    let mut slides = match verdict {
        Verdict::GoOn(advice) | Verdict::Solved { advice, .. } => {
            return vec![of_right_move(verdict, advice, steps, locations)];
        }
        Verdict::TryAgain(mistake) | Verdict::Missed(mistake) => {
            of_wrong_move(mistake, first, locations)
        }
        Verdict::Answer { advice, .. } => of_answer(advice, steps, locations),
    };
    for &step in rest {
        let sentence = lessons::step(step, Some(first.player()), locations);
        add_slide(&mut slides, &[step], sentence, |markings| {
            markings.show_step(step);
        });
    }
    if let Some(words) = lessons::last_words(verdict, steps) {
        add_slide(&mut slides, &[], words.to_owned(), |_| {});
    }
    slides
}

/// Adds the slide that follows the last of `slides`, with whatever `mark` marks on it.
fn add_slide(
    slides: &mut Vec<Slide>,
    steps: &[Step],
    words: String,
    mark: impl FnOnce(&mut Markings),
) {
    if let Some(mut next) = slides.last().map(|last| last.then(steps, words)) {
        mark(&mut next.markings);
        slides.push(next);
    }
}

/// A right move. If the opponent replies, the next move is made straight on this slide.
fn of_right_move(
    verdict: &Verdict,
    advice: &Advice,
    steps: &[Step],
    locations: Locations,
) -> Slide {
    let mut lines = vec![words::sentence(&lessons::right_move(advice, locations))];
    lines.extend(lessons::reasons(advice, steps, locations));
    lines.extend(lessons::last_words(verdict, steps).map(String::from));
    let before = Slide::new(advice.before, words::RIGHT, Tone::Right, locations);
    let mut slide = before.then(steps, lines.join("\n"));
    match *steps {
        [own_move, reply] => {
            let sentence = lessons::step(reply, Some(advice.player()), locations);
            slide.reply = Some(format!("{sentence}\n{}", words::KEEP_GOING));
            slide.waiting_for = WaitingFor::Move;
            slide.markings.show_step(own_move);
            slide.markings.show_step(reply);
        }
        [own_move] if own_move.wins() => {}
        _ => slide.markings.show_reason(advice),
    }
    slide
}

/// A wrong move, and what is wrong with it.
fn of_wrong_move(mistake: &BadMove, step: Step, locations: Locations) -> Vec<Slide> {
    let before = Slide::new(step.before, words::NOT_QUITE, Tone::Wrong, locations);
    let mut slide = before.then(
        &[step],
        words::sentence(&lessons::wrong_move(mistake, locations)),
    );
    slide.markings.blame = Some(step.square);
    match mistake.slip {
        Slip::MissedWin => slide.markings.show_threats(step.before, step.player()),
        Slip::MissedBlock => slide.markings.show_threats(step.before, step.after.turn()),
        Slip::Loses | Slip::OnlyTies => {}
    }
    let mut slides = vec![slide];
    if let Some(words) = Voice::of_marks(None, locations).blocked_line(mistake) {
        add_slide(&mut slides, &[], words, |markings| {
            markings.show_blocked_line(mistake);
        });
    }
    slides
}

/// The move that the learner did not find, which is the first of `steps`, and each reason for it.
fn of_answer(advice: &Advice, steps: &[Step], locations: Locations) -> Vec<Slide> {
    let before = Slide::new(
        advice.before,
        words::HERE_IS_HOW,
        Tone::Heading(None),
        locations,
    );
    let mut slide = before.then(&steps[..1], lessons::answer(advice, locations));
    match steps {
        [only] if !only.wins() => slide.markings.show_reason(advice),
        _ => slide.markings.show_step(steps[0]),
    }
    let mut slides = vec![slide];
    for reason in lessons::reasons(advice, steps, locations) {
        add_slide(&mut slides, &[], reason, |markings| {
            markings.show_reason(advice);
        });
    }
    slides
}
