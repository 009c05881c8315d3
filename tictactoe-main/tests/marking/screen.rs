//! Using a program as a person does: reading what it shows, and typing only once it has asked.

use std::path::PathBuf;
use std::sync::Mutex;

use tictactoe_module::Board;

use super::cases::these_strings;
use super::programs::{PART1_CALLER, Program, path_of};
use super::report::{compare, excerpt, fail, list_of, without_end_spaces};
use super::shared::process::Process;
use super::shared::stop::Stop;

/// Each place where a program has stalled in this run, and the message about it.
/// Another test that comes to the same place fails at once, and does not wait all over again.
static STALLS: Mutex<Vec<(Place, String)>> = Mutex::new(Vec::new());

/// A program, the call that was made, all that was typed, and the text that should come next.
type Place = (PathBuf, String, Vec<String>, String);

/// Whether text must end its line.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    NewLine,
    /// A question need not, since the answer can be typed beside it.
    Open,
}

/// A program under way. Each method fails the test unless the program does as its name says.
pub struct Screen {
    program: PathBuf,
    process: Process,
    /// A sentence about the function that has been called, if this is not a whole game.
    call: String,
    typed: Vec<String>,
    /// The last thing that was rightly shown.
    last_shown: Option<String>,
    /// Whether that was a question with no space after it yet. The space may still be on its way.
    awaits_space: bool,
    /// Why nothing more will be shown, once that is known.
    stop: Option<Stop>,
}

impl Screen {
    /// Starts `program`.
    pub fn of(program: &Program) -> Self {
        Self::start(path_of(program), &[])
    }

    /// Starts the program that calls Part 1's `get_move`.
    pub fn of_part1_caller() -> Self {
        Self::start(PART1_CALLER.of("get_move"), &["get_move"])
    }

    /// Starts the file `program` with these `args`.
    fn start(program: PathBuf, args: &[&str]) -> Self {
        Self {
            process: Process::start(&program, args).unwrap(),
            program,
            call: String::new(),
            typed: Vec::new(),
            last_shown: None,
            awaits_space: false,
            stop: None,
        }
    }

    /// Has Part 1's `get_move` called, once any earlier call has returned.
    pub fn call_get_move(&mut self, board: Board, player: &str) -> &mut Self {
        let given = these_strings(board);
        self.call = format!("`get_move` was given the name {player:?} and {given}");
        self.typed.clear();
        self.last_shown = None;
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

    /// The lines of `text` come next, after any blank lines.
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.expect(text.trim_end_matches('\n'), Ending::NewLine)
    }

    /// This `question` comes next, after any blank lines.
    pub fn asks(&mut self, question: &str) -> &mut Self {
        self.expect(question, Ending::Open);
        // Spaces that come before the answer is typed are the question's. Later ones indent a line.
        let printed = &mut self.process.printed;
        self.awaits_space = printed.is_empty();
        let is_space = |byte: &&u8| matches!(byte, b' ' | b'\t');
        printed.drain(..printed.iter().take_while(is_space).count());
        self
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
    pub fn shows_one_of(&mut self, lines: &[&str]) -> &mut Self {
        loop {
            self.skip_blank_lines();
            let (printed, is_all) = (&self.process.printed, self.stop.is_some());
            let matches = |line| match_up(printed, line, Ending::NewLine, is_all);
            let mut possible = lines.iter().filter(|line| matches(line) != Match::Wrong);
            match (possible.next(), possible.next()) {
                (Some(_), Some(_)) => self.stop = self.process.read().err(),
                (line, _) => return self.shows(line.unwrap_or(&lines[0])),
            }
        }
    }

    /// The function shows nothing more, and returns `value`.
    pub fn returns(&mut self, value: &str) {
        let wanted = format!("return {value:?}");
        match self.shows_no_more(&wanted) {
            Stop::Returned(returned) if returned == format!("{value:?}") => {}
            stop => self.fail(&format!("It should {wanted}. {stop}")),
        }
    }

    /// The program shows nothing more, and ends with status 0. Returns its standard error.
    pub fn ends(&mut self) -> String {
        let wanted = "end, with exit status 0";
        match self.shows_no_more(wanted) {
            Stop::Ended(status, errors) if status.success() => errors,
            stop => self.fail(&format!("It should {wanted}. {stop}")),
        }
    }

    /// When the input ends, the program stops with a failing status. It may show anything first.
    pub fn fails_without_input(&mut self) {
        self.process.end_input();
        let stop = self.process.read_all();
        if !stop.is_a_failing_status() {
            let printed = excerpt(self.unread().trim());
            self.fail(&format!(
                "Then the input ended, so it should stop with an exit status other than 0.\n\
                 It showed:{printed}{stop}"
            ));
        }
    }

    /// Waits for `expected`, and takes it off what is unread.
    fn expect(&mut self, expected: &str, ending: Ending) -> &mut Self {
        if let Some(message) = self.earlier_stall(expected) {
            fail(&message);
        }
        loop {
            self.skip_blank_lines();
            let is_all = self.stop.is_some();
            match match_up(&self.process.printed, expected, ending, is_all) {
                Match::Whole(length) => {
                    self.process.printed.drain(..length);
                    self.last_shown = Some(expected.to_owned());
                    return self;
                }
                Match::Wrong => {
                    let finding = self.mismatch(expected);
                    self.fail(&finding);
                }
                Match::SoFar => match self.process.read() {
                    Ok(()) => {}
                    Err(Stop::Stalled) => {
                        let finding = self.stall(expected);
                        let message = self.message(&finding);
                        let place = self.place(expected);
                        STALLS.lock().unwrap().push((place, message.clone()));
                        fail(&message);
                    }
                    Err(stop) => self.stop = Some(stop),
                },
            }
        }
    }

    /// The place that the program has come to, where `expected` should be next.
    fn place(&self, expected: &str) -> Place {
        (
            self.program.clone(),
            self.call.clone(),
            self.typed.clone(),
            expected.to_owned(),
        )
    }

    /// The message about a stall at this same place, if there has been one.
    fn earlier_stall(&self, expected: &str) -> Option<String> {
        let stalls = STALLS.lock().unwrap();
        let (_, message) = stalls
            .iter()
            .find(|(place, _)| *place == self.place(expected))?;
        Some(message.clone())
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

    /// Takes any blank lines off what is unread, and the space that follows a question.
    fn skip_blank_lines(&mut self) {
        let printed = &mut self.process.printed;
        if self.awaits_space && !printed.is_empty() {
            self.awaits_space = false;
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
    fn stall(&mut self, expected: &str) -> String {
        let comparison = compare(expected, &self.unread());
        let has_it = |text: &str| without_end_spaces(text).contains(&without_end_spaces(expected));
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
    fn fail(&self, finding: &str) -> ! {
        fail(&self.message(finding))
    }

    /// `finding`, after the story so far.
    fn message(&self, finding: &str) -> String {
        let typed = list_of(&self.typed);
        let last = match &self.last_shown {
            Some(text) => format!("It had rightly shown:{}", excerpt(text)),
            None => String::new(),
        };
        format!("{}Typed so far: {typed}.\n{last}{finding}", self.call)
    }
}

/// How far some output agrees with the text that is expected.
#[derive(PartialEq)]
enum Match {
    /// All of the text is there, in this many bytes.
    Whole(usize),
    /// It agrees, but more must come.
    SoFar,
    Wrong,
}

/// Sets `printed` against `expected`, line by line. Spaces at the end of a line do not count.
///
/// `is_all` says that nothing more will be printed.
fn match_up(printed: &[u8], expected: &str, ending: Ending, is_all: bool) -> Match {
    let mut rest = printed;
    for wanted in expected.lines() {
        let wanted = wanted.trim_end().as_bytes();
        if ending == Ending::Open && rest.starts_with(wanted) {
            rest = &rest[wanted.len()..];
            continue;
        }
        let line_end = rest.iter().position(|&byte| byte == b'\n');
        let line = rest[..line_end.unwrap_or(rest.len())].trim_ascii_end();
        let is_whole = line_end.is_some() || is_all;
        if !is_whole && wanted.starts_with(line) {
            return Match::SoFar;
        }
        if !is_whole || line != wanted {
            return Match::Wrong;
        }
        rest = line_end.map_or(&[], |end| &rest[end + 1..]);
    }
    Match::Whole(printed.len() - rest.len())
}
