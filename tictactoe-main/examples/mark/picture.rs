//! A picture of a finished game with a student's drawings, for marking Part 3 by eye.

use std::sync::atomic::Ordering;
use std::{fs, io};

use crate::marked::out_of_time;
use crate::marking::compiler::Crate;
use crate::marking::process::Process;
use crate::marking::report::excerpt;
use crate::privacy;
use crate::scheme::PART3;
use crate::trial::Bench;

/// The name of the picture's file.
pub const PICTURE: &str = "part3.png";

/// A game that X wins, with both kinds of piece and two vacant squares on the board.
const MOVES: &str = "1593748";

/// What every PNG file starts with.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1A\n";

/// What came of running Part 3.
pub struct Picture {
    pub png: Option<Vec<u8>>,
    /// Why there is none, or else any warnings about the drawings.
    pub words: String,
}

impl Picture {
    /// Builds the student's `part3.rs` on the model's window, and has it save a picture.
    pub fn take(bench: &Bench) -> io::Result<Self> {
        let picture = Self::draw(bench)?;
        Ok(Self {
            words: privacy::clean(&picture.words, &[], bench.scratch),
            ..picture
        })
    }

    /// The same, with words that may still have this machine's paths in them.
    fn draw(bench: &Bench) -> io::Result<Self> {
        let none = |words| Ok(Self { png: None, words });
        let built = match bench.hand_in.get(PART3) {
            Ok(chosen) => Crate::of_one_file("part3", PART3, chosen.bytes.clone())
                .using(&bench.machine.window)
                .program_in(bench.scratch, bench.is_cancelled)?,
            Err(why) => return none(why.clone()),
        };
        let program = match built {
            Ok(program) => program,
            Err(refusal) => return none(refusal.of("`part3.rs`")),
        };

        let mut process = Process::start(&program, &["--moves", MOVES, "--png", PICTURE])?;
        process.end_input();
        let stop = loop {
            if bench.is_cancelled.load(Ordering::SeqCst) {
                return none(out_of_time());
            }
            if let Err(stop) = process.read_briefly() {
                break stop;
            }
        };
        let warnings = process.stop().to_owned();
        if !stop.is_a_success() {
            return none(stop.to_string());
        }

        // A link could lead to any file of the instructor's.
        let path = process.folder.path().join(PICTURE);
        let is_a_file = path.is_file() && !path.is_symlink();
        let png = is_a_file.then(|| fs::read(path).ok()).flatten();
        let Some(png) = png.filter(|bytes| bytes.starts_with(PNG_START)) else {
            return none(format!(
                "It was given `--png`, and saved no picture. {stop}"
            ));
        };
        let words = match warnings.as_str() {
            "" => String::new(),
            _ => format!("On standard error it wrote:{}", excerpt(&warnings)),
        };
        Ok(Self {
            png: Some(png),
            words,
        })
    }
}
