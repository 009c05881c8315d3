//! Reading a game's output for what it does, whatever slips its words have.
//!
//! The output is cut into pieces by its bytes alone, and a question is found by the shortest text
//! that is near to it. So what is found never depends on how much has arrived at one time.

use std::sync::LazyLock;

use super::sentence::{Names, Sentence, words_of};

/// The most bytes in one piece. A longer line counts as several.
const LONGEST_PIECE: usize = 300;

/// The most lines in a row that are passed over. A program that goes on is taken to be in a loop.
const MOST_PASSED_OVER: usize = 200;

/// How many bytes a row of the board has.
const ROW_LENGTH: usize = "X O -".len();

/// The sentences with no name that may come once the play has begun.
const IN_PLAY: [Sentence; 3] = [Sentence::Taken, Sentence::NotALocation, Sentence::Tie];

/// The exact words with which each question ends.
static QUESTION_ENDS: LazyLock<[String; 3]> = LazyLock::new(|| {
    let questions = [
        Sentence::NameQuestion(1),
        Sentence::NameQuestion(2),
        Sentence::MoveQuestion(""),
    ];
    questions.map(Sentence::text)
});

/// The next thing in the output that tells what the program is doing.
#[derive(Debug, PartialEq)]
pub enum Found {
    /// A sentence that was due. It has been read.
    Due,
    /// The first row of a board, which is left unread.
    Row,
    /// Something that should not have come. It is left unread.
    Fault,
}

/// Reads the output of one game, or of calls of `get_move`.
#[derive(Default)]
pub struct Reader {
    pub names: Names,
    /// The text of the last thing that was accepted, and of any lines between it and a board.
    pub last_shown: String,
    /// The lines that have come since then, and were near to no sentence.
    passed_over: Vec<String>,
    /// The last sentence that was accepted, while a line may still say it again in other words.
    last: Option<Sentence>,
    /// Whether a question was accepted last. More output may then come on the same line.
    is_after_a_question: bool,
    /// How many bytes at the start of the output belong to a question that has been accepted.
    question_length: usize,
    /// Whether a move has been asked for. Until then, no line is taken for a complaint or an ending.
    is_playing: bool,
}

impl Reader {
    /// Finds what comes next in `printed`, where any of the `due` sentences may come.
    ///
    /// It takes away what it has read. `is_all` says that nothing more will be printed.
    pub fn next(&mut self, printed: &mut Vec<u8>, is_all: bool, due: &[Sentence]) -> Option<Found> {
        while self.passed_over.len() <= MOST_PASSED_OVER {
            let end = end_of_the_first_piece(printed);
            let piece = &printed[..end.unwrap_or(printed.len())];
            if due.iter().any(|&it| self.accepts_a_question(piece, it)) {
                return Some(Found::Due);
            }
            if piece.is_empty() || (end.is_none() && !is_all) {
                return None;
            }
            let found = self.read_a_piece(printed, piece.len(), due);
            if found.is_some() {
                return found;
            }
        }
        Some(Found::Fault)
    }

    /// How many lines have been passed over since the last thing that was accepted.
    pub fn lines_passed_over(&self) -> usize {
        self.passed_over.len()
    }

    /// Notes that `text` has been accepted, and that it is this `sentence` if it is one.
    pub fn accept(&mut self, sentence: Option<Sentence>, text: &str) {
        self.last = sentence;
        text.clone_into(&mut self.last_shown);
        self.passed_over.clear();
        self.is_after_a_question = false;
    }

    /// All that has come since the last thing that was accepted, up to the end of `printed`.
    pub fn unread(&mut self, printed: &mut Vec<u8>) -> String {
        let length = end_of_the_first_piece(printed).unwrap_or(printed.len());
        self.finish_the_question(printed, length);
        let rest = String::from_utf8_lossy(printed);
        let is_mid_line = self.is_after_a_question && self.passed_over.is_empty();
        let rest = if is_mid_line {
            rest.trim_start()
        } else {
            &rest
        };
        [&self.passed_over[..], &[rest.to_owned()]]
            .concat()
            .join("\n")
    }

    /// Takes an accepted question off `printed`, up to any colon or question mark within `length` bytes.
    ///
    /// Returns how many bytes it took.
    fn finish_the_question(&mut self, printed: &mut Vec<u8>, length: usize) -> usize {
        let Some(last_byte) = self.question_length.checked_sub(1) else {
            return 0;
        };
        let mut rest = printed[last_byte..length].iter();
        let more = rest.position(|byte| b":?".contains(byte)).unwrap_or(0);
        let end = self.question_length + more;
        self.last_shown += &String::from_utf8_lossy(&printed[self.question_length..end]);
        printed.drain(..end);
        self.question_length = 0;
        end
    }

    /// Accepts `sentence`, if it is a question and `piece` asks it. The piece need not be whole.
    fn accepts_a_question(&mut self, piece: &[u8], sentence: Sentence) -> bool {
        if !sentence.is_a_question() {
            return false;
        }
        let unread = &piece[self.question_length..];
        let asks_it = |&length: &usize| {
            let text = String::from_utf8_lossy(&unread[..length]);
            sentence.nearness(&text, self.names, true).is_some()
        };
        // This only saves time, since the rest of an exact question would be read with it anyway.
        let is_exact = unread.trim_ascii_start() == sentence.text().as_bytes();
        let exact = is_exact.then_some(unread.len());
        let Some(length) = exact.or_else(|| (1..=unread.len()).find(asks_it)) else {
            return false;
        };
        let text = String::from_utf8_lossy(&unread[..length]);
        self.accept(Some(sentence), text.trim_start_matches([':', '?', ' ']));
        self.question_length += length;
        self.is_after_a_question = true;
        self.is_playing |= matches!(sentence, Sentence::MoveQuestion(_));
        true
    }

    /// Reads the piece that has the first `length` bytes of `printed`, unless it is a row or a fault.
    fn read_a_piece(
        &mut self,
        printed: &mut Vec<u8>,
        length: usize,
        due: &[Sentence],
    ) -> Option<Found> {
        let is_a_question = ends_a_question(&printed[..length]);
        let is_the_last_question = is_a_question && self.is_the_last_question(&printed[..length]);
        if is_a_question && !is_the_last_question {
            return Some(Found::Fault);
        }
        let length = length - self.finish_the_question(printed, length);
        let text = String::from_utf8_lossy(&printed[..length]).into_owned();
        if is_the_last_question {
            // If it comes once more, the program has asked again.
            self.last = None;
        }
        if is_the_last_question || text.trim().is_empty() {
            printed.drain(..length);
            return None;
        }
        if let Some(start) = self.start_of_a_row(&printed[..length]) {
            printed.drain(..start);
            for line in self.passed_over.drain(..) {
                self.last_shown = format!("{}\n{line}", self.last_shown.trim_end());
            }
            return Some(Found::Row);
        }

        let mut found = None;
        match self.sentence_in(&text, due) {
            Some(sentence) if due.contains(&sentence) => {
                self.accept(Some(sentence), &text);
                found = Some(Found::Due);
            }
            Some(sentence) if !self.says_again(sentence, &text) => return Some(Found::Fault),
            _ => self.passed_over.push(text.trim().to_owned()),
        }
        printed.drain(..length);
        found
    }

    /// Whether `piece`, which ends in the exact words of a question, is the one that was accepted.
    ///
    /// An added line such as "Tania, it is your move" may have been accepted in its place.
    fn is_the_last_question(&self, piece: &[u8]) -> bool {
        let text = String::from_utf8_lossy(piece);
        self.last.is_some_and(|last| {
            let is_theirs =
                self.question_length > 0 || last.nearness(&text, self.names, true).is_some();
            is_theirs && text.ends_with(&last.text_after_the_name())
        })
    }

    /// Whether `text` says in other words the same `sentence` that was accepted last.
    fn says_again(&self, sentence: Sentence, text: &str) -> bool {
        self.last == Some(sentence) && words_of(text) != words_of(&self.last_shown)
    }

    /// Where a row of a board starts in `line`, if it is one. After a question, it need only end in one.
    fn start_of_a_row(&self, line: &[u8]) -> Option<usize> {
        let line = line.trim_ascii_end();
        let is_a_divider = line.ends_with(b"- - - - -");
        let start = if self.is_after_a_question && !is_a_divider {
            line.len().saturating_sub(ROW_LENGTH)
        } else {
            0
        };
        let parts = line[start..].split(u8::is_ascii_whitespace);
        let cells: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        let is_a_cell =
            |cell: &&[u8]| matches!(cell, [b'X' | b'O' | b'x' | b'o' | b'-' | b'0'..=b'9']);
        (cells.len() == 3 && cells.iter().all(is_a_cell)).then_some(start)
    }

    /// The sentence that the whole `line` is nearest to, if it is near to any.
    ///
    /// No question is among them: one that is not due leaves the program waiting, and fails by that.
    fn sentence_in(&self, line: &str, due: &[Sentence]) -> Option<Sentence> {
        if let Some(&exact) = due.iter().find(|it| line.trim() == it.text()) {
            return Some(exact);
        }
        let (with_a_name, others): (fn(_) -> _, &[_]) = match due {
            [Sentence::Start(_)] => (Sentence::Start, &[]),
            _ if self.is_playing => (Sentence::Victory, &IN_PLAY),
            _ => return None,
        };
        let with_its_nearness = |sentence: Sentence| {
            let nearness = sentence.nearness(line, self.names, due.contains(&sentence))?;
            Some((nearness, sentence))
        };
        // A line speaks to one player. If it could be to either, as with "X" and "O", it is the right one.
        let mut named = self.names.map(with_a_name);
        named.sort_by_key(|sentence| !due.contains(sentence));
        let named = named.into_iter().find_map(with_its_nearness);
        let others = others.iter().copied().filter_map(with_its_nearness);

        let mut near: Vec<_> = others.chain(named).collect();
        // Of two that are as near, `max_by` takes the later. That must not be the one that is due.
        near.sort_by_key(|(_, sentence)| !due.contains(sentence));
        let nearest = near
            .into_iter()
            .max_by(|one, other| one.0.total_cmp(&other.0));

        // The exact words are that sentence even with a name that is neither player's.
        let to_nobody = Some(with_a_name("")).filter(|it| line.contains(&it.text()));
        nearest.map(|(_, sentence)| sentence).or(to_nobody)
    }
}

/// The length of the first piece of `printed`, if it is all there. A piece ends with its line, or with
/// the exact words of a question.
fn end_of_the_first_piece(printed: &[u8]) -> Option<usize> {
    (1..=printed.len()).find(|&length| {
        let piece = &printed[..length];
        piece.ends_with(b"\n") || ends_a_question(piece) || length == LONGEST_PIECE
    })
}

/// Whether `piece` ends with the exact words of a question.
fn ends_a_question(piece: &[u8]) -> bool {
    piece.ends_with(b":")
        && QUESTION_ENDS
            .iter()
            .any(|it| piece.ends_with(it.as_bytes()))
}
