//! Using a program as a person does: reading what it shows, and typing only once it has asked.

use std::path::PathBuf;
use std::sync::Mutex;

use tictactoe_module::Board;

use super::cases::these_strings;
use super::failure::Failure;
use super::matching::{Ending, Expected, Match, Strictness};
use super::programs::{Executable, PART1_CALLER, Program};
use super::report::{compare, excerpt, fail, list_of, without_end_spaces};
use super::shared::process::Process;
use super::shared::stop::Stop;

/// Each place where a program has stalled in this run, and the failure that came of it.
/// Another test that comes to the same place fails at once, and does not wait all over again.
static STALLS: Mutex<Vec<(Place, Failure)>> = Mutex::new(Vec::new());

/// A program, the call that was made, all that was typed, and what counts of the text that is next.
type Place = (PathBuf, String, Vec<String>, Vec<u8>);

/// A program under way. Each method fails the test unless the program does as its name says.
pub struct Screen {
    /// How closely its sentences and questions must agree. A board is always exact.
    pub strictness: Strictness,
    pub program: Executable,
    process: Process,
    /// A sentence about the function that has been called, if this is not a whole game.
    call: String,
    typed: Vec<String>,
    /// The last thing that it showed and that was accepted.
    pub last_shown: String,
    /// How that was matched, if it was a question whose last space may still be on its way.
    unfinished_question: Option<Strictness>,
    /// Why nothing more will be shown, once that is known.
    stop: Option<Stop>,
}

impl Screen {
    /// Starts `program`.
    pub fn of(program: &Program, strictness: Strictness) -> Self {
        let program = program.as_ref().unwrap_or_else(|failure| fail(failure));
        Self::start(program.clone(), &[], strictness)
    }

    /// Starts the program that calls Part 1's `get_move`.
    pub fn of_part1_caller() -> Self {
        let caller = Executable {
            path: PART1_CALLER.of("get_move"),
            watched: Vec::new(),
        };
        Self::start(caller, &["get_move"], Strictness::Loose)
    }

    /// Starts `program` with these `args`.
    fn start(program: Executable, args: &[&str], strictness: Strictness) -> Self {
        Self {
            strictness,
            process: Process::start_for_test(&program.path, args),
            program,
            call: String::new(),
            typed: Vec::new(),
            last_shown: String::new(),
            unfinished_question: None,
            stop: None,
        }
    }

    /// The watched functions of the library that the program has not called so far.
    pub fn never_called(&self) -> Vec<&'static str> {
        let folder = self.process.folder.path();
        let mut functions = self.program.watched.clone();
        functions.retain(|function| !folder.join(format!(".{function}")).exists());
        functions
    }

    /// Has Part 1's `get_move` called, once any earlier call has returned.
    pub fn call_get_move(&mut self, board: Board, player: &str) -> &mut Self {
        let given = these_strings(board);
        self.call = format!("`get_move` was given the name {player:?} and {given}");
        self.typed.clear();
        self.last_shown.clear();
        self.process.printed.clear();
        self.process.type_line(&format!("{board}\t{player}"));
        self
    }

    /// Types `entry` and then Enter.
    pub fn types(&mut self, entry: &str) -> &mut Self {
        self.typed.push(entry.to_owned());
        self.process.type_line(entry);
        self
    }

    /// Exactly this `board` comes next, after any blank lines.
    pub fn draws(&mut self, board: &str) -> &mut Self {
        self.expect(Expected {
            text: board.trim_end_matches('\n'),
            ending: Ending::NewLine,
            strictness: Strictness::Exact,
        })
    }

    /// This `line` comes next, after any blank lines.
    pub fn says(&mut self, line: &str) -> &mut Self {
        self.expect(self.words(line, Ending::NewLine))
    }

    /// This `question` comes next, after any blank lines.
    pub fn asks(&mut self, question: &str) -> &mut Self {
        self.expect(self.words(question, Ending::Open));
        let has_its_space = self.last_shown.ends_with(char::is_whitespace);
        self.unfinished_question = (!has_its_space).then_some(self.strictness);
        self
    }

    /// `text` with this `ending`, as closely as this screen's words must agree.
    fn words<'a>(&self, text: &'a str, ending: Ending) -> Expected<'a> {
        Expected {
            text,
            ending,
            strictness: self.strictness,
        }
    }

    /// Waits until the function shows more or stops, and says whether it showed more.
    pub fn shows_more(&mut self) -> bool {
        loop {
            self.skip_blank_lines();
            if !self.process.printed.trim_ascii().is_empty() {
                return true;
            }
            if self.stop.is_some() {
                return false;
            }
            self.stop = self.process.read().err();
        }
    }

    /// One of these `lines` comes next. If none does, the message shows the first.
    pub fn says_one_of(&mut self, lines: &[&str]) -> &mut Self {
        loop {
            self.skip_blank_lines();
            let (printed, is_all) = (&self.process.printed, self.stop.is_some());
            let matches = |line| self.words(line, Ending::NewLine).match_up(printed, is_all);
            let mut possible = lines.iter().filter(|line| matches(line) != Match::Wrong);
            match (possible.next(), possible.next()) {
                (Some(_), Some(_)) => self.stop = self.process.read().err(),
                (line, _) => return self.says(line.unwrap_or(&lines[0])),
            }
        }
    }

    /// The function shows nothing more, and returns `value`.
    pub fn returns(&mut self, value: &str) {
        let wanted = format!("return {value:?}");
        match self.shows_no_more(&wanted) {
            Stop::Returned(returned) if returned == format!("{value:?}") => {}
            stop => self.fail_after(&stop, &format!("It should {wanted}. {stop}")),
        }
    }

    /// The function shows nothing more, and returns. What it returns is another test's concern.
    pub fn returns_anything(&mut self) {
        match self.shows_no_more("return") {
            Stop::Returned(_) => {}
            stop => self.fail_after(&stop, &format!("It should return. {stop}")),
        }
    }

    /// The program shows nothing more, and ends with status 0.
    pub fn ends(&mut self) {
        let wanted = "end, with exit status 0";
        let stop = self.shows_no_more(wanted);
        if !stop.is_a_success() {
            self.fail_after(&stop, &format!("It should {wanted}. {stop}"));
        }
    }

    /// When the input ends, the program stops with a failing status. It may show anything first.
    pub fn fails_without_input(&mut self) {
        self.process.end_input();
        let stop = self.process.read_all();
        if !stop.is_a_failing_status() {
            let printed = excerpt(self.unread().trim());
            self.fail_after(
                &stop,
                &format!(
                    "Then the input ended, so it should stop with an exit status other than 0.\n\
                 It showed:{printed}{stop}"
                ),
            );
        }
    }

    /// Waits for `expected`, and takes it off what is unread.
    fn expect(&mut self, expected: Expected) -> &mut Self {
        if let Some(failure) = self.earlier_stall(expected) {
            fail(&failure);
        }
        loop {
            self.skip_blank_lines();
            match expected.match_up(&self.process.printed, self.stop.is_some()) {
                Match::Whole(length) => {
                    let shown: Vec<_> = self.process.printed.drain(..length).collect();
                    self.last_shown = String::from_utf8_lossy(&shown).into_owned();
                    return self;
                }
                Match::Wrong => {
                    let finding = self.mismatch(expected.text);
                    self.fail(&finding);
                }
                Match::SoFar => match self.process.read() {
                    Ok(()) => {}
                    Err(Stop::Stalled) => {
                        let finding = self.stall(expected);
                        let failure = Stop::Stalled.failure(self.message(&finding));
                        let place = self.place(expected);
                        STALLS.lock().unwrap().push((place, failure.clone()));
                        fail(&failure);
                    }
                    Err(stop) => self.stop = Some(stop),
                },
            }
        }
    }

    /// The place that the program has come to, where `expected` should be next.
    fn place(&self, expected: Expected) -> Place {
        (
            self.program.path.clone(),
            self.call.clone(),
            self.typed.clone(),
            expected.strictness.what_counts(expected.text.as_bytes()),
        )
    }

    /// The failure of a test that has stalled at this same place, if one has.
    fn earlier_stall(&self, expected: Expected) -> Option<Failure> {
        let stalls = STALLS.lock().unwrap();
        let (_, failure) = stalls
            .iter()
            .find(|(place, _)| *place == self.place(expected))?;
        Some(failure.clone())
    }

    /// Waits for the program or the call to stop, and fails if it shows more before it does as `wanted`.
    fn shows_no_more(&mut self, wanted: &str) -> Stop {
        if self.shows_more() {
            self.read_the_rest();
            let printed = excerpt(&self.unread());
            self.fail(&format!("It should {wanted}. It went on to show:{printed}"));
        }
        self.stop.take().unwrap()
    }

    /// Takes any blank lines off what is unread, and the end of a question that came late.
    fn skip_blank_lines(&mut self) {
        let printed = &mut self.process.printed;
        if self.unfinished_question == Some(Strictness::Loose) {
            // A dash is left, since a board can start with one.
            let is_its_end = |byte: &&u8| byte.is_ascii_punctuation() && **byte != b'-';
            printed.drain(..printed.iter().take_while(is_its_end).count());
        }
        if self.unfinished_question.is_some() && !printed.is_empty() {
            self.unfinished_question = None;
            if printed[0] == b' ' {
                printed.remove(0);
            }
        }
        let blank = printed.len() - printed.trim_ascii_start().len();
        if let Some(last_line_end) = printed[..blank].iter().rposition(|&byte| byte == b'\n') {
            printed.drain(..=last_line_end);
        }
    }

    /// Says how what was shown differs from `expected`.
    fn mismatch(&mut self, expected: &str) -> String {
        self.read_the_rest();
        let unread = without_end_spaces(&self.unread());
        let most_lines = expected.lines().count() + 1;
        let lines: Vec<_> = unread.lines().take(most_lines).collect();
        let seen = lines.join("\n");
        let comparison = compare(&without_end_spaces(expected), seen.trim_end());
        match &self.stop {
            Some(stop) => format!("{comparison}{stop}"),
            None => comparison,
        }
    }

    /// Says what was shown in place of `expected` before the program stalled, and what came of that.
    fn stall(&mut self, expected: Expected) -> String {
        let comparison = compare(expected.text, &self.unread());
        let what_counts = |text: &str| {
            let counted = expected
                .strictness
                .what_counts(without_end_spaces(text).as_bytes());
            String::from_utf8_lossy(&counted).into_owned()
        };
        let has_it = |text: &str| what_counts(text).contains(&what_counts(expected.text));
        let was_shown_before = has_it(&self.unread());
        self.process.end_input();
        self.read_the_rest();
        let cause = if !was_shown_before && has_it(&self.unread()) {
            "\nIt waited for input first, and showed that text only when the input was ended. \
             So a person would be left waiting.\n\
             Text from `print!` is not shown until its line ends, or `io::stdout().flush()` is called."
        } else if has_it(self.process.stop()) {
            "\nThat text went to standard error, and not to standard output."
        } else {
            ""
        };
        format!("{comparison}{}{cause}", Stop::Stalled)
    }

    /// Reads what is still on its way, to make a message whole. No mark depends on this short wait.
    fn read_the_rest(&mut self) {
        const ENOUGH: usize = 2_000;

        while self.stop.is_none() && self.process.printed.len() < ENOUGH {
            match self.process.read_briefly() {
                Ok(true) => {}
                Ok(false) => return,
                Err(stop) => self.stop = Some(stop),
            }
        }
    }

    /// What has been shown and not yet matched.
    fn unread(&self) -> String {
        String::from_utf8_lossy(&self.process.printed).into_owned()
    }

    /// Fails the test, because of `finding`.
    pub fn fail(&self, finding: &str) -> ! {
        match &self.stop {
            Some(stop) => self.fail_after(stop, finding),
            None => fail(&Failure::wrong(self.message(finding))),
        }
    }

    /// Fails the test because of `finding`, once the program has come to this `stop`.
    fn fail_after(&self, stop: &Stop, finding: &str) -> ! {
        fail(&stop.failure(self.message(finding)))
    }

    /// `finding`, after the story so far.
    fn message(&self, finding: &str) -> String {
        let typed = list_of(&self.typed);
        let last = match self.last_shown.trim_end() {
            "" => String::new(),
            text => format!(
                "Before this it showed:{}",
                excerpt(&without_end_spaces(text))
            ),
        };
        format!("{}Typed so far: {typed}.\n{last}{finding}", self.call)
    }
}
