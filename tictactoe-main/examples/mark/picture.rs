//! A picture of a finished game with a student's drawings, for marking Part 3 by eye.

use std::fs;

use crate::job::Job;
use crate::marking::compiler::Crate;
use crate::marking::confine::Confinement;
use crate::marking::failure::Failure;
use crate::marking::limits::MOST_MEMORY_IN_PART3;
use crate::marking::process::Process;
use crate::scheme::{LIBRARY_FILES, PART3};
use crate::{privacy, tries};

/// The name of the picture's file.
pub const PICTURE: &str = "part3.png";

/// A game that X wins, with both kinds of piece and two vacant squares on the board.
const MOVES: &str = "1593748";

/// How Part 3 is confined while it draws.
const CONFINEMENT: Confinement = Confinement {
    memory: MOST_MEMORY_IN_PART3,
    uses_landlock: true,
};

/// What Part 3 has drawn.
#[derive(Clone)]
pub struct Picture {
    pub png: Vec<u8>,
    /// The last that it wrote to standard error.
    pub errors: String,
}

impl Picture {
    /// Builds the student's `part3.rs` on the model's window, and has it save a picture.
    pub fn take(job: &Job) -> Result<Self, Failure> {
        let source = job.hand_in.get(PART3).map_err(Failure::wrong)?;
        let picture = tries::until_clear(|| Self::draw(source, job));
        picture.map_err(|failure| privacy::without_code_of(&LIBRARY_FILES, failure))
    }

    /// What the window has warned of, such as a drawing that is empty.
    pub fn warnings(&self) -> impl Iterator<Item = &str> {
        let lines = self.errors.lines();
        lines.filter_map(|line| line.strip_prefix("warning: "))
    }

    /// Makes one try at it.
    fn draw(source: &[u8], job: &Job) -> Result<Self, Failure> {
        let program = Crate::of_one_file("part3", PART3, source)
            .using(&job.prebuilt.part3_crates)
            .program(job.scratch)
            .map_err(|refusal| refusal.of("`part3.rs`"))?;

        let args = ["--moves", MOVES, "--png", PICTURE];
        let mut process = Process::start(&program, &args, CONFINEMENT)?;
        process.end_input();
        let stop = process.read_all();
        if !stop.is_a_success() {
            return Err(stop.failure(stop.to_string()));
        }

        let png = fs::read(process.folder.path().join(PICTURE));
        let none = format!("It was given `--png`, and saved no picture. {stop}");
        Ok(Self {
            png: png.map_err(|_| stop.failure(none))?,
            errors: process.errors,
        })
    }
}
