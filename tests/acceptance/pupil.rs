//! Taking a lesson inside the test's process, with a pupil who reads the screen and answers.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};
use std::process::ExitCode;

use crate::claims::boards_in;
use crate::reference::Cells;

/// One answer, and all that was shown after it.
pub struct Turn {
    /// The last heading that starts with `Puzzle`.
    pub heading: String,
    pub board: Cells,
    pub answer: String,
    pub reply: String,
}

/// A lesson that has been taken.
pub struct Taken {
    /// What was shown before the first answer.
    pub opening: String,
    pub turns: Vec<Turn>,
}

impl Taken {
    /// All that was shown.
    pub fn text(&self) -> String {
        let replies = self.turns.iter().map(|turn| turn.reply.as_str());
        self.opening.clone() + &replies.collect::<String>()
    }

    /// Each puzzle as it was first set.
    pub fn puzzles(&self) -> Vec<Cells> {
        let mut fresh: Vec<_> = self.turns.iter().collect();
        fresh.retain(|turn| !turn.heading.contains("goes on") && !turn.heading.contains("is back"));
        fresh.dedup_by_key(|turn| (&turn.heading, turn.board));
        fresh.iter().map(|turn| turn.board).collect()
    }
}

/// What has been written since the last answer.
struct Screen<'a>(&'a RefCell<String>);

impl Write for Screen<'_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0
            .borrow_mut()
            .push_str(std::str::from_utf8(text).unwrap());
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Input whose every line comes from a function.
struct Keyboard<F>(F);

impl<F: FnMut() -> String> Read for Keyboard<F> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        buffer.write((self.0() + "\n").as_bytes())
    }
}

/// Takes `learn` with `flags` to its end. `pupil` gets each board and its heading, and answers.
pub fn take(flags: &str, mut pupil: impl FnMut(Cells, &str) -> String) -> Taken {
    let screen = RefCell::default();
    let mut shown = Vec::new();
    let mut turns = Vec::new();
    let keyboard = Keyboard(|| {
        shown.push(RefCell::<String>::take(&screen));
        let all = shown.concat();
        assert!(all.ends_with("\nYour move: ") && turns.len() < 500, "{all}");
        let heading = all
            .lines()
            .rfind(|line| line.starts_with("Puzzle "))
            .unwrap()
            .to_owned();
        let board = boards_in(&all).pop().unwrap();
        let answer = pupil(board, &heading);
        turns.push(Turn {
            heading,
            board,
            answer: answer.clone(),
            reply: String::new(),
        });
        answer
    });
    let args = ["tictactoe-main", "learn"]
        .into_iter()
        .chain(flags.split_whitespace());
    let mut errors = Vec::new();
    let status = tictactoe_main::run(args, BufReader::new(keyboard), Screen(&screen), &mut errors);
    assert!(status == ExitCode::SUCCESS && errors.is_empty());
    shown.push(screen.take());
    let opening = shown.remove(0);
    for (turn, reply) in turns.iter_mut().zip(shown) {
        assert!(reply.lines().all(|line| line.len() <= 79), "{reply}");
        turn.reply = reply;
    }
    Taken { opening, turns }
}
