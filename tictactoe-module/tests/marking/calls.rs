//! Calling a student's function many times in a process of its own, and what came of each call.

use std::path::PathBuf;
use std::sync::OnceLock;

use tictactoe_module::Board;

use super::confine::Confinement;
use super::failure::{Failure, Kind};
use super::process::Process;
use super::refusal::Refusal;
use super::report::{excerpt, fail};
use super::stop::Stop;

/// The functions of Part 1, and of the library.
pub const FUNCTIONS: [&str; 4] = ["display_board", "get_move", "win", "tie_game"];

/// The path of a program, or why it could not be built.
pub type Built = Result<PathBuf, Failure>;

/// The text of `reply.rs`, which each [`Caller`] is built with.
pub const REPLY_CODE: &str = include_str!("reply.rs");

/// The failure of a test if the compiler gives this `refusal` to a call of these `functions`.
pub fn wrong_types(functions: &[&str], refusal: &Refusal) -> Failure {
    let names = functions.join("`, `");
    refusal.of(&format!(
        "`{names}` must keep its name and types, and the supplied types must stay as they are. \
         The marking's call of it"
    ))
}

/// A program that calls a student's functions. It is built when a test first needs it.
pub struct Caller {
    /// Builds it with calls of only the functions that are named.
    build: fn(&[&str]) -> Built,
    of_all: OnceLock<Built>,
    of_each: [OnceLock<Built>; FUNCTIONS.len()],
}

impl Caller {
    /// A program that `build` can make.
    pub const fn new(build: fn(&[&str]) -> Built) -> Self {
        Self {
            build,
            of_all: OnceLock::new(),
            of_each: [const { OnceLock::new() }; FUNCTIONS.len()],
        }
    }

    /// The path of a program that calls `function`. It fails the test if there can be none.
    ///
    /// One program serves all four, unless one of them has the wrong types. Then each has its own.
    pub fn of(&self, function: &str) -> PathBuf {
        let index = FUNCTIONS.iter().position(|&it| it == function).unwrap();
        let mut built = self.of_all.get_or_init(|| (self.build)(&FUNCTIONS));
        if built.as_ref().is_err_and(|it| it.kind != Kind::Unclear) {
            built = self.of_each[index].get_or_init(|| (self.build)(&[function]));
        }
        built.clone().unwrap_or_else(|why| fail(&why))
    }
}

/// Which of the student's two sets of functions is called.
pub struct Functions {
    pub caller: &'static Caller,
    /// Words for a failure to show a board with, as these functions are given it.
    pub describe: fn(Board) -> String,
    /// Whether they may print on standard output.
    pub may_print: bool,
}

impl Functions {
    /// Has `function` called once for each line of `arguments`, which have tabs between them.
    pub fn call(
        &self,
        function: &'static str,
        arguments: impl IntoIterator<Item = String>,
    ) -> Calls {
        let caller = self.caller.of(function);
        let process = Process::start(&caller, &[function], Confinement::in_a_test());
        let mut process = process.unwrap_or_else(|failure| fail(&failure));
        let lines: Vec<_> = arguments.into_iter().collect();
        process.type_line(&lines.join("\n"));
        process.end_input();
        Calls {
            function,
            process,
            may_print: self.may_print,
            in_all: lines.len(),
        }
    }

    /// What `function` does for every one of `cases`, if that is always the same.
    ///
    /// `arguments` gives the line for a case, and `observe` picks what to compare out of a call.
    pub fn always_gives<Case>(
        &self,
        function: &'static str,
        cases: &[Case],
        arguments: impl Fn(&Case) -> String,
        observe: impl Fn(Call) -> String,
    ) -> Option<String> {
        let same_for = |lines: Vec<String>| {
            let mut calls = self.call(function, lines);
            let first = observe(calls.next_if_it_returns()?);
            for _ in 1..calls.in_all {
                if observe(calls.next_if_it_returns()?) != first {
                    return None;
                }
            }
            Some(first)
        };
        // Right code differs between the first case and the last, which saves trying them all.
        same_for(vec![arguments(cases.first()?), arguments(cases.last()?)])?;
        same_for(cases.iter().map(arguments).collect())
    }
}

/// The calls of one function, in the order in which they were made.
pub struct Calls {
    function: &'static str,
    process: Process,
    may_print: bool,
    in_all: usize,
}

/// A call that has returned.
pub struct Call {
    /// What it returned, as text.
    pub value: String,
    /// What it printed on standard output.
    pub printed: String,
}

impl Calls {
    /// Waits for the next call to return, and fails if it does not. `given` says what it was given.
    pub fn next(&mut self, given: impl Fn() -> String) -> Call {
        let (stop, printed) = self.read();
        let finding = match stop {
            Stop::Returned(value) if self.may_print || printed.is_empty() => {
                return Call { value, printed };
            }
            Stop::Returned(_) => format!(
                "The library must print nothing, but this came on standard output:{}\
                 To debug, use `eprintln!` or `dbg!`, and play a game to see what they print.",
                excerpt(&printed)
            ),
            // No one call is at fault, so none is shown.
            Stop::TooSlow => fail(&stop.failure(format!(
                "This test calls `{}` {} times, and each call so far had returned. {stop}",
                self.function, self.in_all
            ))),
            Stop::Flooded => format!("It did not return. {stop} That began:{}", excerpt(&printed)),
            Stop::Ended(..) | Stop::Stalled => format!("It did not return. {stop}"),
        };
        fail(&stop.failure(self.message(&given(), &finding)))
    }

    /// Waits for the next call. If that does not return, it is left for another test to report.
    fn next_if_it_returns(&mut self) -> Option<Call> {
        let (stop, printed) = self.read();
        if let Stop::Returned(value) = stop {
            return Some(Call { value, printed });
        }
        let failure = stop.failure(String::new());
        if failure.kind == Kind::Unclear {
            fail(&failure);
        }
        None
    }

    /// Waits for the next call to stop. Returns how it did, and what it printed.
    fn read(&mut self) -> (Stop, String) {
        let stop = self.process.read_all();
        let printed = String::from_utf8_lossy(&self.process.printed).into_owned();
        self.process.printed.clear();
        (stop, printed)
    }

    /// Fails, because of `finding`, for the call that was `given` these arguments.
    pub fn fail(&self, given: &str, finding: &str) -> ! {
        fail(&Failure::wrong(self.message(given, finding)))
    }

    /// Says what a call was `given`, and then the `finding`.
    fn message(&self, given: &str, finding: &str) -> String {
        format!("`{}` was given {given}{finding}", self.function)
    }
}
