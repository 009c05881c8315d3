//! How far a learner is with one lesson: the page on show, the puzzles left, and the credit earned.

use std::collections::VecDeque;
use std::mem;

use tictactoe_module::{MoveError, Position, Rule, Square};

use super::pages::{Page, Puzzle, Stage, Verdict};
use super::{Example, Lesson, Step, examples, puzzles};
use crate::coach::{Advice, BadMove};
use crate::dice::Dice;

/// What a learner has made of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    NotYet,
    /// It was solved with no miss and no hint.
    OnYourOwn,
    /// It took a miss or a hint.
    Helped,
}

/// How many puzzles of a lesson were solved with no help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub solved: usize,
    pub all: usize,
}

impl Tally {
    /// Whether every puzzle was solved with no help.
    pub const fn is_perfect(self) -> bool {
        self.solved == self.all
    }
}

/// What taking a hint would cost.
#[cfg(feature = "window")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The puzzle would have to be solved again, at the end.
    AnotherGo,
    /// The puzzle has come back already, so the lesson could not earn its star.
    TheStar,
}

/// A puzzle that is waiting, or being solved.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    puzzle: Puzzle,
    /// Whether this is the puzzle's last time: it is in the exam, or has come back already.
    is_last_chance: bool,
    was_helped: bool,
    misses: Misses,
}

/// The wrong answers so far, which decide whether the next one gets the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Misses {
    /// The move now being asked for has had none.
    None,
    /// It has had one.
    One,
    /// The answer has been offered already, and the puzzle is being tried again for practice.
    #[cfg_attr(
        not(feature = "window"),
        expect(dead_code, reason = "only the window offers that")
    )]
    Answered,
}

/// A lesson that someone is taking.
#[derive(Clone, Debug)]
pub struct Progress {
    pub lesson: Lesson,
    /// What there is to read before the next puzzle or the result.
    pages: Vec<Page>,
    /// How many of those pages are behind.
    pages_read: usize,
    /// The puzzles that are left, the current one first.
    attempts: VecDeque<Attempt>,
    /// The examples that wait for the first puzzle that needs them.
    harder_examples: Vec<Example>,
    /// The puzzle whose answer is being given away, in case the learner would rather try it again.
    given_away: Option<Puzzle>,
    /// Each puzzle as it was first set, and what was made of it.
    credits: Vec<(Position, Credit)>,
    dice: Dice,
}

impl Attempt {
    /// A puzzle that has had no answer yet.
    const fn new(puzzle: Puzzle, is_last_chance: bool) -> Self {
        Self {
            puzzle,
            is_last_chance,
            was_helped: false,
            misses: Misses::None,
        }
    }
}

impl Progress {
    /// The start of `lesson`. A `seed` makes its puzzles repeatable.
    pub fn new(lesson: Lesson, seed: Option<u64>) -> Self {
        let mut dice = Dice::new(seed);
        let (first_example, harder_examples) = match lesson {
            Lesson::On(rule) => (examples::first(rule), examples::harder(rule)),
            Lesson::Exam => (None, Vec::new()),
        };
        let all_examples = first_example.iter().chain(&harder_examples);
        let starts: Vec<_> = all_examples.map(|example| example.start).collect();
        let positions = puzzles::for_lesson(lesson, &starts, &mut dice);
        let attempts = (1..).zip(&positions).map(|(number, &position)| {
            Attempt::new(
                Puzzle {
                    number,
                    position,
                    stage: Stage::Fresh,
                },
                !lesson.gives_help(),
            )
        });
        Self {
            lesson,
            pages: first_example.into_iter().map(Page::Example).collect(),
            harder_examples,
            given_away: None,
            pages_read: 0,
            attempts: attempts.collect(),
            credits: positions
                .iter()
                .map(|&position| (position, Credit::NotYet))
                .collect(),
            dice,
        }
    }

    /// What is on show.
    pub fn page(&self) -> Page {
        match (self.pages.get(self.pages_read), self.attempts.front()) {
            (Some(page), _) => page.clone(),
            (None, Some(attempt)) => Page::Puzzle(attempt.puzzle),
            (None, None) => Page::Result,
        }
    }

    /// Turns to the next page. A puzzle stays until it is answered.
    pub fn next_page(&mut self) {
        self.pages_read = self.pages.len().min(self.pages_read + 1);
        let needs_an_example =
            matches!(self.page(), Page::Puzzle(puzzle) if puzzle.needs_second_half());
        if needs_an_example && !self.harder_examples.is_empty() {
            let examples = mem::take(&mut self.harder_examples);
            self.show(examples.into_iter().map(Page::Example).collect());
        }
    }

    /// Turns to the first of `pages`, and forgets all that came before them.
    fn show(&mut self, pages: Vec<Page>) {
        self.pages = pages;
        self.pages_read = 0;
        self.given_away = None;
    }

    /// The advice for the current puzzle, unless this is the exam.
    fn advice(&self) -> Option<Advice> {
        if !self.lesson.gives_help() {
            return None;
        }
        Advice::by_the_card(self.attempts.front()?.puzzle.position)
    }

    /// The rule that answers the current puzzle, unless this is the exam. It costs no credit.
    pub fn nudge(&self) -> Option<Rule> {
        Some(self.advice()?.rule)
    }

    /// The answer to the current puzzle, unless this is the exam. It costs the puzzle's credit.
    pub fn hint(&mut self) -> Option<Advice> {
        let advice = self.advice()?;
        self.attempts.front_mut()?.was_helped = true;
        Some(advice)
    }

    /// Judges playing `square`, and turns to the verdict.
    ///
    /// It is an error, and no try, if the square is taken or no puzzle is left.
    pub fn answer(&mut self, square: Square) -> Result<(), MoveError> {
        let attempt = *self.attempts.front().ok_or(MoveError::GameOver)?;
        let before = attempt.puzzle.position;
        let step = Step::new(before, square).ok_or(MoveError::Taken(square))?;
        // The attempt goes back to the front if it is not over.
        self.attempts.pop_front();
        match Advice::for_move(before, square) {
            Some(advice) => self.accept(attempt, advice, step),
            None => self.turn_down(attempt, step),
        }
        Ok(())
    }

    /// Shows a right move. In a lesson on making forks the opponent answers, until beaten.
    fn accept(&mut self, mut attempt: Attempt, advice: Advice, step: Step) {
        let page = match Step::best(step.after) {
            Some(reply) if self.is_played_to_the_end() => {
                attempt.puzzle.position = reply.after;
                attempt.puzzle.stage = Stage::GoingOn;
                if attempt.misses == Misses::One {
                    attempt.misses = Misses::None;
                }
                self.attempts.push_front(attempt);
                Page::Verdict(Verdict::GoOn(advice), vec![step, reply])
            }
            _ => {
                let comes_back = self.finish(attempt);
                Page::Verdict(Verdict::Solved { advice, comes_back }, vec![step])
            }
        };
        self.show(vec![page]);
    }

    /// Shows a wrong move, which is played out. A second one in a row gets the answer, as do all later ones.
    fn turn_down(&mut self, mut attempt: Attempt, step: Step) {
        let mistake = BadMove::in_move(step.before, step.square)
            .expect("a move that makes the result worse is a mistake");
        attempt.was_helped = true;
        if attempt.misses == Misses::None && self.lesson.gives_help() {
            attempt.misses = Misses::One;
            self.attempts.push_front(attempt);
            let verdict = Verdict::TryAgain(mistake);
            self.show(vec![Page::Verdict(verdict, step.played_out())]);
            return;
        }
        let advice = Advice::by_the_card(step.before).unwrap_or(mistake.better.clone());
        let best = Step::of(&advice);
        let steps = if self.is_played_to_the_end() {
            best.played_out()
        } else {
            vec![best]
        };
        let comes_back = self.finish(attempt);
        self.show(vec![
            Page::Verdict(Verdict::Missed(mistake), step.played_out()),
            Page::Verdict(Verdict::Answer { advice, comes_back }, steps),
        ]);
        self.given_away = Some(attempt.puzzle);
    }

    /// Whether this lesson's puzzles go on until the learner has won.
    fn is_played_to_the_end(&self) -> bool {
        matches!(self.lesson, Lesson::On(Rule::Fork | Rule::ForceFork))
    }

    /// Gives the puzzle of `attempt` its credit. Returns whether it will come back.
    fn finish(&mut self, attempt: Attempt) -> bool {
        let number = attempt.puzzle.number;
        let (start, credit) = &mut self.credits[number - 1];
        *credit = if attempt.was_helped {
            Credit::Helped
        } else {
            Credit::OnYourOwn
        };
        let comes_back = attempt.was_helped && !attempt.is_last_chance;
        if comes_back {
            let position = puzzles::turn_away_from(&[*start], *start, &mut self.dice);
            self.attempts.push_back(Attempt::new(
                Puzzle {
                    number,
                    position,
                    stage: Stage::Again,
                },
                true,
            ));
        }
        comes_back
    }

    /// What has been made of each puzzle, in order.
    pub fn credits(&self) -> impl Iterator<Item = Credit> {
        self.credits.iter().map(|&(_, credit)| credit)
    }

    /// How many puzzles have been solved with no help, out of how many.
    pub fn score(&self) -> Tally {
        let solved = self
            .credits()
            .filter(|&credit| credit == Credit::OnYourOwn)
            .count();
        Tally {
            solved,
            all: self.credits.len(),
        }
    }

    /// The lessons on the rules of the puzzles that needed help, in the order of the course.
    pub fn to_repeat(&self) -> Vec<Lesson> {
        let needed_help = |&rule: &Rule| {
            let mut credits = self.credits.iter();
            credits.any(|&(start, credit)| {
                credit == Credit::Helped && Rule::first(start) == Some(rule)
            })
        };
        Rule::ALL
            .into_iter()
            .filter(needed_help)
            .map(Lesson::On)
            .collect()
    }
}

/// These are needed only by the window, where a page can be turned back and a lesson left open.
#[cfg(feature = "window")]
impl Progress {
    /// Whether there is an earlier page to read again.
    pub const fn can_go_back(&self) -> bool {
        self.pages_read > 0
    }

    /// Turns back a page, if there is one.
    pub const fn previous_page(&mut self) {
        self.pages_read = self.pages_read.saturating_sub(1);
    }

    /// Goes past the examples that come before the next puzzle.
    pub fn skip_examples(&mut self) {
        while let Page::Example(_) = self.page() {
            self.next_page();
        }
    }

    /// Leaves a wrong move's pages, and sets its puzzle again.
    pub fn try_again(&mut self) {
        if let Some(puzzle) = self.given_away {
            // This try is only for practice, as the puzzle already has its credit.
            self.attempts.push_front(Attempt {
                was_helped: true,
                misses: Misses::Answered,
                ..Attempt::new(puzzle, true)
            });
        }
        self.show(Vec::new());
    }

    /// What a hint for the current puzzle would cost, unless it has had help already.
    pub fn cost_of_a_hint(&self) -> Option<Cost> {
        let attempt = self.attempts.front()?;
        match (attempt.was_helped, attempt.is_last_chance) {
            (true, _) => None,
            (false, false) => Some(Cost::AnotherGo),
            (false, true) => Some(Cost::TheStar),
        }
    }

    /// Whether every puzzle has been, or still can be, solved with no help.
    pub fn can_earn_the_star(&self) -> bool {
        let can_be_earned = |attempt: &&Attempt| !(attempt.was_helped && attempt.is_last_chance);
        let tally = self.score();
        tally.solved + self.attempts.iter().filter(can_be_earned).count() >= tally.all
    }

    /// Whether no puzzle is left.
    pub fn is_finished(&self) -> bool {
        self.attempts.is_empty()
    }
}
