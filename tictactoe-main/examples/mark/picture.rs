//! A picture of a finished game with a student's drawings, for marking Part 3 by eye.

use std::fs;

use crate::job::Job;
use crate::marking::compiler::Crate;
use crate::marking::failure::Failure;
use crate::marking::process::Process;
use crate::marking::stop::Stop;
use crate::privacy;
use crate::scheme::{LIBRARY_FILES, PART3};

/// The name of the picture's file.
pub const PICTURE: &str = "part3.png";

/// A game that X wins, with both kinds of piece and two vacant squares on the board.
const MOVES: &str = "1593748";

/// What every PNG file starts with.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1A\n";

/// What every whole PNG file ends with.
const PNG_END: &[u8] = b"IEND\xAE\x42\x60\x82";

/// What Part 3 has drawn.
pub struct Picture {
    pub png: Vec<u8>,
    /// The last that it wrote to standard error.
    pub errors: String,
}

impl Picture {
    /// Builds the student's `part3.rs` on the model's window, and has it save a picture.
    pub fn take(job: &Job) -> Result<Self, Failure> {
        let source = job.hand_in.get(PART3).map_err(Failure::wrong)?;
        let picture = job.until_clear(|| Self::draw(source, job));
        picture.map_err(|failure| Failure {
            words: privacy::without_code_of(&LIBRARY_FILES, &failure.words),
            ..failure
        })
    }

    /// What the window has warned of, such as a drawing that is empty.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        let lines = self.errors.lines();
        lines.filter_map(|line| line.strip_prefix("warning: "))
    }

    /// Makes one try at it.
    fn draw(source: &[u8], job: &Job) -> Result<Self, Failure> {
        let program = Crate::of_one_file("part3", PART3, source)
            .using(&job.prebuilt.window)
            .program_in(job.scratch, job.is_cancelled)
            .map_err(|refusal| refusal.of("`part3.rs`"))?;

        let mut process = Process::start(&program, &["--moves", MOVES, "--png", PICTURE])?;
        process.end_input();
        let stop = wait_for(&mut process, job)?;
        if !stop.is_a_success() {
            return Err(stop.failure(stop.to_string()));
        }

        // A link could lead to any file of the instructor's.
        let path = process.folder.path().join(PICTURE);
        let is_a_file = path.is_file() && !path.is_symlink();
        let png = is_a_file.then(|| fs::read(path).ok()).flatten();
        let png = png.filter(|bytes| bytes.starts_with(PNG_START) && bytes.ends_with(PNG_END));
        let none = format!("It was given `--png`, and saved no picture. {stop}");
        Ok(Self {
            png: png.ok_or_else(|| stop.failure(none))?,
            errors: process.stop().to_owned(),
        })
    }
}

/// Waits until `process` stops, unless the work is cancelled first.
fn wait_for(process: &mut Process, job: &Job) -> Result<Stop, Failure> {
    while !job.is_cancelled() {
        if let Err(stop) = process.read_briefly() {
            return Ok(stop);
        }
    }
    Err(Failure::unclear("The marking was stopped."))
}
