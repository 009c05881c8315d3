//! Typing the entries of a script into a program, without needing to understand what it says.
//!
//! While the program follows the handout, each entry is typed when its question has come. At the
//! first difference, or if the question does not come, all the rest are typed at once.

use std::cell::{Cell, RefCell};

use super::failure::{Failure, Kind};
use super::judge::run::{Run, Runner};
use super::judge::script::{Script, Step, entries_in, shown_in};
use super::programs::{Executable, PART1_CALLER, Program};
use super::report::{excerpt, fail};
use super::shared::confine::Confinement;
use super::shared::limits::MOST_PRINTED;
use super::shared::process::Process;
use super::stop::Stop;

/// How many of its last lines are shown of a program that is stuck.
const LAST_LINES: usize = 6;

/// Runs one program, as often as one test needs.
pub struct Typist {
    program: Executable,
    /// The watched functions of the library that no run has called so far.
    never_called: RefCell<Vec<&'static str>>,
    /// Whether a question has failed to come. A test has the time to wait for that only once.
    has_given_up: Cell<bool>,
}

impl Typist {
    /// A typist for `program`. It fails the test if that does not build.
    pub fn of(program: &Program) -> Self {
        let program = program.as_ref().unwrap_or_else(|failure| fail(failure));
        Self::new(program.clone())
    }

    /// A typist for the program that calls Part 1's `get_move`.
    pub fn of_get_move() -> Self {
        let path = PART1_CALLER.of("get_move");
        let watched = Vec::new();
        Self::new(Executable { path, watched })
    }

    /// A typist who has not yet run `program`.
    fn new(program: Executable) -> Self {
        Self {
            never_called: RefCell::new(program.watched.clone()),
            has_given_up: Cell::new(false),
            program,
        }
    }

    /// Whether this is Part 2, and it has called none of the library's functions.
    pub fn has_ignored_the_library(&self) -> bool {
        let watched = &self.program.watched;
        !watched.is_empty() && *self.never_called.borrow() == *watched
    }

    /// The failure of a Part 2 that has not called each of the library's functions, if that is so.
    pub fn missing_calls(&self) -> Option<Failure> {
        let functions = self.never_called.borrow().join("`, `");
        let finding = format!("never called the library's `{functions}`.");
        (!functions.is_empty()).then(|| Failure {
            notes: vec![format!("It {}", finding.replace('`', ""))],
            ..Failure::wrong(format!("`part2.rs` played a game, and {finding}"))
        })
    }

    /// Types all of `script`. Returns how the program stopped, and the index of any late question.
    fn type_into(&self, process: &mut Process, script: &Script) -> (Stop, Option<usize>) {
        let mut steps_done = 0;
        for (index, step) in script.steps.iter().enumerate() {
            let Step::Entry(entry) = step else { continue };
            if self.has_given_up.get() {
                break;
            }
            let due = without_spaces(shown_in(&script.steps[steps_done..index]).as_bytes());
            match wait_for(&due, process) {
                Waited::ItCame => process.type_line(entry),
                Waited::SomethingElseCame => break,
                Waited::NothingMoreCame { start } => {
                    self.has_given_up.set(true);
                    type_the_rest(process, script, index);
                    let (stop, was_late) = finish_after_a_stall(process, &due, start);
                    return (stop, was_late.then_some(index - 1));
                }
                Waited::ItStopped(stop) => return (stop, None),
            }
            steps_done = index + 1;
        }
        type_the_rest(process, script, steps_done);
        (process.read_all(), None)
    }
}

impl Runner for Typist {
    fn run(&self, script: Script) -> Result<Run, Failure> {
        let function = script.call.map(|_| "get_move");
        let confinement = Confinement::in_a_test();
        let mut process = Process::start(&self.program.path, function.as_slice(), confinement)?;
        if let Some((board, player)) = script.call {
            process.type_line(&format!("{board}\t{player}"));
        }
        let (stop, late_question) = self.type_into(&mut process, &script);

        process.kill();
        let has_left_no_file = |function: &&str| !process.folder.path().join(function).exists();
        self.never_called.borrow_mut().retain(has_left_no_file);
        // How much of a flood has been read is a matter of chance, so the same length is always kept.
        process.printed.truncate(MOST_PRINTED);
        let run = Run {
            script,
            shown: String::from_utf8_lossy(&process.printed).into_owned(),
            errors: process.errors,
            stop,
            late_question,
        };

        let is_the_machines_fault = run.stop.failure(String::new()).kind == Kind::Unclear;
        if !is_the_machines_fault && !matches!(run.stop, Stop::Stalled | Stop::TooSlow) {
            return Ok(run);
        }
        let lines: Vec<_> = run.shown.trim_end().lines().collect();
        let last = excerpt(&lines[lines.len().saturating_sub(LAST_LINES)..].join("\n"));
        let wanted = "Then the input ended, so it should finish.";
        Err(run.failure(&format!("{wanted} It last showed:{last}{}", run.stop)))
    }
}

/// What came of waiting for a question.
enum Waited {
    ItCame,
    SomethingElseCame,
    /// The time ran out. What did come has this `start` in all that the program has printed.
    NothingMoreCame {
        start: usize,
    },
    ItStopped(Stop),
}

/// Reads until the program has shown what is `due`, or it is plain that it will not.
fn wait_for(due: &[u8], process: &mut Process) -> Waited {
    let start = process.printed.len();
    let mut seen = Vec::new();
    while seen != due {
        let length_before = process.printed.len();
        match process.read() {
            Ok(()) => seen.extend(without_spaces(&process.printed[length_before..])),
            Err(Stop::Stalled) => return Waited::NothingMoreCame { start },
            Err(stop) => return Waited::ItStopped(stop),
        }
        if !due.starts_with(&seen) {
            return Waited::SomethingElseCame;
        }
    }
    Waited::ItCame
}

/// Lets a program finish that did not show what was `due` from `start` on. Says also if that was late.
///
/// The stall alone proves nothing, since its question may just be shorter than ours.
fn finish_after_a_stall(process: &mut Process, due: &[u8], start: usize) -> (Stop, bool) {
    let was_silent = process.printed[start..].trim_ascii().is_empty();
    let stop = process.read_all();
    process.kill();
    let came_late = without_spaces(&process.printed[start..]).starts_with(due);
    let never_came = was_silent && process.errors.is_empty();
    (stop, came_late || never_came)
}

/// Types the entries of `script` from the step with this `index` on, and ends the input.
fn type_the_rest(process: &mut Process, script: &Script, index: usize) {
    let mut rest = entries_in(&script.steps[index..]);
    rest.extend_from_slice(&script.spare_moves);
    if !rest.is_empty() {
        process.type_line(&rest.join("\n"));
    }
    process.end_input();
}

/// `text` with no spaces and no line ends. It is in bytes, since it may stop halfway through a letter.
fn without_spaces(text: &[u8]) -> Vec<u8> {
    let bytes = text.iter().copied();
    bytes.filter(|byte| !byte.is_ascii_whitespace()).collect()
}
