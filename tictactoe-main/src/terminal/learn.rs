//! `tictactoe-main learn`: the lessons, in text.

use tictactoe_module::{Board, Locations, Prompt, Rejection, Rule, get_move};

use super::conversation::Conversation;
use super::pager::Pager;
use crate::cli::resume::ResumeLine;
use crate::frontend::{Command, Failure, Interruption};
use crate::lesson::{Example, Lesson, Page, Progress, Puzzle, Step, Topic, Verdict};
use crate::wording::{commands, lessons, rules};

/// The lessons to take, and how.
pub struct Course {
    /// The one lesson that was named. Without it, all are taken.
    pub only: Option<Lesson>,
    pub seed: Option<u64>,
    pub locations: Locations,
}

impl Course {
    /// Takes the lessons, until they are done or the learner stops.
    pub fn run(self, talk: Conversation, resume: &ResumeLine) -> Result<(), Failure> {
        let mut tutor = Tutor {
            pager: Pager::new(talk),
            locations: self.locations,
            has_reminded: false,
        };
        match self.teach_each(&mut tutor, resume) {
            Err(Interruption::Failure(failure)) => Err(failure),
            _ => Ok(tutor.pager.talk.flush()?),
        }
    }

    /// Takes the lessons, unless something interrupts.
    fn teach_each(&self, tutor: &mut Tutor, resume: &ResumeLine) -> Result<(), Interruption> {
        tutor
            .pager
            .show_locations(lessons::HOW_TO_ANSWER, self.locations)?;
        for &lesson in Lesson::ALL {
            if self.only.is_none_or(|only| only == lesson) {
                resume.update_for_lesson(lesson, self.locations);
                tutor.teach(Progress::new(lesson, self.seed))?;
            }
        }
        resume.take();
        match self.only.and_then(Lesson::next) {
            Some(next) => tutor.pager.say(&lessons::next(next)),
            None => Ok(()),
        }
    }
}

/// The terminal's side of a lesson.
struct Tutor<'a> {
    pager: Pager<'a>,
    locations: Locations,
    /// Whether a puzzle has yet said how to answer.
    has_reminded: bool,
}

impl Tutor<'_> {
    /// Shows each page of a lesson in turn, as far as its result.
    fn teach(&mut self, mut progress: Progress) -> Result<(), Interruption> {
        if progress.lesson == Lesson::Exam {
            self.pager.say(&rules::card())?;
        }
        let heading = lessons::heading(progress.lesson);
        self.pager.say(&format!(
            "{heading}\n\n{}",
            lessons::introduction(&progress)
        ))?;
        loop {
            match progress.page() {
                Page::Example(example) => self.work_through(&example)?,
                Page::Puzzle(puzzle) => {
                    self.ask_puzzle(puzzle, &mut progress)?;
                    continue;
                }
                Page::Verdict(verdict, steps) => self.judge(&verdict, &steps)?,
                Page::Result if progress.lesson == Lesson::Exam => {
                    let advice = lessons::after_exam(&progress);
                    return self
                        .pager
                        .say(&format!("{}\n{advice}", lessons::result(&progress)));
                }
                Page::Result => return self.pager.say(&lessons::result(&progress)),
            }
            progress.next_page();
        }
    }

    /// Plays `example` out, with a sentence and a board for each move.
    fn work_through(&mut self, example: &Example) -> Result<(), Interruption> {
        self.pager
            .show(&lessons::example(example, self.locations), example.start)?;
        for &step in &example.steps {
            self.pager.show(
                &lessons::example_step(example, step, self.locations),
                step.after,
            )?;
        }
        if example.topic == Topic::Rule(Rule::StrongSquare) {
            self.pager.say(lessons::EDGE_LAST)?;
        }
        Ok(())
    }

    /// Shows `puzzle`, and deals with one move or command.
    fn ask_puzzle(&mut self, puzzle: Puzzle, progress: &mut Progress) -> Result<(), Interruption> {
        let mut heading = lessons::puzzle(puzzle, progress);
        let locations = self.locations;
        if !self.has_reminded {
            self.has_reminded = true;
            heading = format!("{heading}\n{}", lessons::reminder(locations));
        }
        self.pager.show(&heading, puzzle.position)?;
        match get_move(self, puzzle.position.board(), &locations, "") {
            Ok(square) => progress.answer(square)?,
            Err(Interruption::Command(command)) if command != Command::Quit => {
                self.obey(command, progress)?;
            }
            Err(interruption) => return Err(interruption),
        }
        Ok(())
    }

    /// Says whether a move was right, and plays out the `steps` that show why.
    fn judge(&mut self, verdict: &Verdict, steps: &[Step]) -> Result<(), Interruption> {
        let [first, rest @ ..] = steps else {
            return Ok(());
        };
        let words = lessons::first_move(verdict, steps, self.locations);
        let sentence = |step| lessons::step(step, Some(first.player()), self.locations);
        match (verdict, rest) {
            // The board after the reply comes next, as the puzzle.
            (Verdict::GoOn(_), &[reply]) => {
                self.pager.say(&format!("{words}\n{}", sentence(reply)))?;
            }
            (Verdict::Solved { .. }, _) if !first.wins() => self.pager.say(&words)?,
            _ => {
                self.pager.show(&words, first.after)?;
                for &step in rest {
                    self.pager.show(&sentence(step), step.after)?;
                }
            }
        }
        let mut last_words = Vec::from_iter(lessons::last_words(verdict, steps));
        if let Verdict::TryAgain(_) = verdict {
            last_words.push(lessons::ANOTHER_TRY);
        }
        if !last_words.is_empty() {
            self.pager.say(&last_words.join(" "))?;
        }
        Ok(())
    }

    /// Gives the help that `command` asks for.
    fn obey(&mut self, command: Command, progress: &mut Progress) -> Result<(), Interruption> {
        let help = match command {
            Command::Hint => progress
                .hint()
                .map(|advice| lessons::hint(&advice, self.locations)),
            Command::Nudge => progress.nudge().map(rules::in_full),
            Command::Rules => Some(rules::card()),
            _ => {
                self.pager
                    .show_locations(&format!("\n{}", lessons::HOW_TO_ANSWER), self.locations)?;
                if command != Command::Help {
                    return Ok(());
                }
                let list = commands::in_full(commands::works_in_a_lesson);
                if progress.lesson.gives_help() {
                    Some(format!("{list}\n{}", lessons::COST_OF_HELP))
                } else {
                    Some(list)
                }
            }
        };
        self.pager.say(help.as_deref().unwrap_or(lessons::NO_HINTS))
    }
}

impl Prompt for Tutor<'_> {
    type Error = Interruption;

    fn ask(&mut self, _: &str, _: &Board, why: Option<Rejection>) -> Result<String, Interruption> {
        self.pager.talk.complain(why)?;
        let answer = self.pager.ask(lessons::QUESTION)?;
        match commands::read(&answer).filter(|&command| commands::works_in_a_lesson(command)) {
            Some(command) => Err(Interruption::Command(command)),
            None => Ok(answer),
        }
    }
}
