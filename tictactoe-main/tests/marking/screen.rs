//! Using a program as a person does: reading what it shows, and typing only once it has asked.

use std::path::PathBuf;
use std::sync::Mutex;

use tictactoe_module::Board;

use super::cases::these_strings;
use super::failure::Failure;
use super::matching::{Ending, Expected, Match};
use super::programs::{Executable, PART1_CALLER, Program};
use super::reader::{Found, Reader};
use super::report::{compare, excerpt, fail, list_of, without_end_spaces};
use super::sentence::{Names, Sentence, words_of};
use super::shared::process::Process;
use super::shared::stop::Stop;

/// Each place where a program has stalled in this run, and the failure that came of it.
/// Another test that comes to the same place fails at once, and does not wait all over again.
static STALLS: Mutex<Vec<(Place, Failure)>> = Mutex::new(Vec::new());

/// A program, the call that was made, all that was typed, and the text that is next, with its strictness.
type Place = (PathBuf, String, Vec<String>, String, Strictness);

/// How closely a program's sentences must agree with the handout's. A board is always exact.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    Exact,
    /// A line counts as the sentence that it is nearest to. One that is near to none is passed over.
    Near,
}

/// A program under way. Each method fails the test unless the program does as its name says.
pub struct Screen {
    pub strictness: Strictness,
    pub program: Executable,
    process: Process,
    /// A sentence about the function that has been called, if this is not a whole game.
    call: String,
    typed: Vec<String>,
    reader: Reader,
    /// Whether the last space of an exact question may still be on its way.
    is_a_space_to_come: bool,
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
    pub fn of_part1_caller(strictness: Strictness) -> Self {
        let caller = Executable {
            path: PART1_CALLER.of("get_move"),
            watched: Vec::new(),
        };
        Self::start(caller, &["get_move"], strictness)
    }

    /// Starts `program` with these `args`.
    fn start(program: Executable, args: &[&str], strictness: Strictness) -> Self {
        Self {
            strictness,
            process: Process::start_for_test(&program.path, args),
            program,
            call: String::new(),
            typed: Vec::new(),
            reader: Reader::default(),
            is_a_space_to_come: false,
            stop: None,
        }
    }

    /// From now on, the players have these `names`.
    pub fn knows(&mut self, names: Names) {
        self.reader.names = names;
    }

    /// The last thing that the program showed and that was accepted.
    pub fn last_shown(&self) -> &str {
        &self.reader.last_shown
    }

    /// The watched functions of the library that the program has not called so far.
    pub fn never_called(&self) -> Vec<&'static str> {
        let folder = self.process.folder.path();
        let mut functions = self.program.watched.clone();
        functions.retain(|function| !folder.join(format!(".{function}")).exists());
        functions
    }

    /// Has Part 1's `get_move` called for the first of `players`, once any earlier call has returned.
    pub fn call_get_move(&mut self, board: Board, players: Names) -> &mut Self {
        let [player, _] = players;
        let given = these_strings(board);
        self.call = format!("`get_move` was given the name {player:?} and {given}");
        self.typed.clear();
        self.reader = Reader::default();
        self.knows(players);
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

    /// Exactly this `board` comes next.
    pub fn draws(&mut self, board: &str) -> &mut Self {
        let board = board.trim_end_matches('\n');
        if self.strictness == Strictness::Near {
            self.finds(&Found::Row, &[], board);
        }
        self.says_exactly(board)
    }

    /// This `sentence` comes next.
    pub fn says(&mut self, sentence: Sentence) -> &mut Self {
        match self.strictness {
            Strictness::Near => self.says_one_of(&[sentence]),
            Strictness::Exact if sentence.is_a_question() => self.asks_exactly(&sentence.text()),
            Strictness::Exact => self.says_exactly(&sentence.text()),
        }
    }

    /// A line that is near to one of `sentences` comes next. If none does, the message shows the first.
    pub fn says_one_of(&mut self, sentences: &[Sentence]) -> &mut Self {
        self.finds(&Found::Due, sentences, &sentences[0].text());
        self
    }

    /// Waits for what comes next, and says whether that is near to `sentence`.
    pub fn may_say(&mut self, sentence: Sentence) -> bool {
        match self.find(&[sentence], &sentence.text()) {
            Some(Found::Due) => true,
            Some(Found::Fault) => self.fail_to_show(&sentence.text()),
            Some(Found::Row) | None => false,
        }
    }

    /// Exactly these `lines` come next, after any blank ones.
    pub fn says_exactly(&mut self, lines: &str) -> &mut Self {
        self.expect(lines, Ending::NewLine)
    }

    /// Exactly this `question` comes next, after any blank lines.
    pub fn asks_exactly(&mut self, question: &str) -> &mut Self {
        self.expect(question, Ending::Open);
        self.is_a_space_to_come = !self.last_shown().ends_with(char::is_whitespace);
        self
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

    /// Waits for exactly `text` with this `ending`, and takes it off what is unread.
    fn expect(&mut self, text: &str, ending: Ending) -> &mut Self {
        let expected = Expected { text, ending };
        loop {
            self.skip_blank_lines();
            match expected.match_up(&self.process.printed, self.stop.is_some()) {
                Match::Whole(length) => {
                    let shown: Vec<_> = self.process.printed.drain(..length).collect();
                    self.reader.accept(None, &String::from_utf8_lossy(&shown));
                    return self;
                }
                Match::Wrong => self.fail_to_show(text),
                Match::SoFar => self.wait_for(text),
            }
        }
    }

    /// Fails unless the reader finds what is `wanted`, where the sentences `due` or this `text` should be.
    fn finds(&mut self, wanted: &Found, due: &[Sentence], text: &str) {
        if self.find(due, text).as_ref() != Some(wanted) {
            self.fail_to_show(text);
        }
    }

    /// Waits until the reader finds something, or the program stops. `text` is what should come.
    fn find(&mut self, due: &[Sentence], text: &str) -> Option<Found> {
        loop {
            let is_all = self.stop.is_some();
            let found = self.reader.next(&mut self.process.printed, is_all, due);
            if found.is_some() || is_all {
                return found;
            }
            self.wait_for(text);
        }
    }

    /// Waits until the program shows more or stops. It fails if that stalls where `text` should come.
    fn wait_for(&mut self, text: &str) {
        if let Some(failure) = self.earlier_stall(text) {
            fail(&failure);
        }
        match self.process.read() {
            Ok(()) => {}
            Err(Stop::Stalled) => {
                let finding = self.stall(text);
                let failure = Stop::Stalled.failure(self.message(&finding));
                STALLS
                    .lock()
                    .unwrap()
                    .push((self.place(text), failure.clone()));
                fail(&failure);
            }
            Err(stop) => self.stop = Some(stop),
        }
    }

    /// The place that the program has come to, where `text` should be next.
    fn place(&self, text: &str) -> Place {
        (
            self.program.path.clone(),
            self.call.clone(),
            self.typed.clone(),
            text.to_owned(),
            self.strictness,
        )
    }

    /// The failure of a test that has stalled at this same place, if one has.
    fn earlier_stall(&self, text: &str) -> Option<Failure> {
        let stalls = STALLS.lock().unwrap();
        let (_, failure) = stalls.iter().find(|(it, _)| *it == self.place(text))?;
        Some(failure.clone())
    }

    /// Waits for the program or the call to stop, and fails if it shows more before it does as `wanted`.
    fn shows_no_more(&mut self, wanted: &str) -> Stop {
        while !self.has_shown_more() {
            if let Some(stop) = self.stop.take() {
                return stop;
            }
            self.stop = self.process.read().err();
        }
        self.read_the_rest();
        let printed = excerpt(&self.unread());
        self.fail(&format!("It should {wanted}. It went on to show:{printed}"))
    }

    /// Whether anything that counts has been shown since the last thing that was accepted.
    fn has_shown_more(&mut self) -> bool {
        if self.strictness == Strictness::Exact {
            self.skip_blank_lines();
            return !self.process.printed.trim_ascii().is_empty();
        }
        let is_all = self.stop.is_some();
        let found = self.reader.next(&mut self.process.printed, is_all, &[]);
        found.is_some()
    }

    /// Takes any blank lines off what is unread, and the space after a question if that came late.
    fn skip_blank_lines(&mut self) {
        let printed = &mut self.process.printed;
        if self.is_a_space_to_come && !printed.is_empty() {
            self.is_a_space_to_come = false;
            if printed[0] == b' ' {
                printed.remove(0);
            }
        }
        let blank = printed.len() - printed.trim_ascii_start().len();
        if let Some(last_line_end) = printed[..blank].iter().rposition(|&byte| byte == b'\n') {
            printed.drain(..=last_line_end);
        }
    }

    /// Fails, and says how what was shown differs from `expected`.
    fn fail_to_show(&mut self, expected: &str) -> ! {
        self.read_the_rest();
        let unread = without_end_spaces(&self.unread());
        let most_lines = self.reader.lines_passed_over() + expected.lines().count() + 1;
        let lines: Vec<_> = unread.lines().take(most_lines).collect();
        let seen = lines.join("\n");
        let comparison = compare(&without_end_spaces(expected), seen.trim_end());
        let stop = self.stop.as_ref().map(Stop::to_string).unwrap_or_default();
        self.fail(&(comparison + &stop))
    }

    /// Says what was shown in place of `expected` before the program stalled, and what came of that.
    fn stall(&mut self, expected: &str) -> String {
        let comparison = compare(expected, &self.unread());
        let letters_of = |text: &str| words_of(text).concat();
        let wanted = letters_of(expected);
        // An empty board has no letters to look for.
        let has_it = |text: &str| !wanted.is_empty() && letters_of(text).contains(&wanted);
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

    /// What has been shown since the last thing that was accepted, for a message.
    fn unread(&mut self) -> String {
        self.reader.unread(&mut self.process.printed)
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
        let last = match self.last_shown().trim_end() {
            "" => String::new(),
            text => format!(
                "Before this it showed:{}",
                excerpt(&without_end_spaces(text))
            ),
        };
        format!("{}Typed so far: {typed}.\n{last}{finding}", self.call)
    }
}
