//! Questions and answers over a pair of byte streams.

use std::io::{self, BufRead, Read, Write};

use crate::{Board, Prompt, Rejection};

/// The most bytes that may come before the end of a line.
const MAX_LINE_BYTES: usize = 64 * 1024;

/// What some editors put at the start of a UTF-8 file.
const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// What a UTF-16 file starts with, in each byte order.
const UTF16_BOMS: [&[u8]; 2] = [b"\xFF\xFE", b"\xFE\xFF"];

/// The [`Prompt`] that speaks the classic wording, `Tania, enter your move: `.
///
/// It reads one line for each question, never holds more than 64 KiB of it, and flushes the
/// question before it waits. A line may end in LF, CRLF or CR.
#[derive(Debug)]
pub struct Console<R, W> {
    input: R,
    output: W,
    /// Whether no line has been read yet.
    at_start: bool,
    /// Whether the last line ended in CR, so that an LF which comes next is part of that ending.
    after_cr: bool,
}

/// Why a [`Console`] got no answer. None of these is cured by asking again.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum InputError {
    /// End of input.
    #[error("the input ended before the game was over")]
    Closed,
    /// A line is longer than 64 KiB. The rest of it is left unread.
    #[error("a line of input is too long (over 64 KiB)")]
    LineTooLong,
    /// The input starts with the byte-order mark of UTF-16, as some Windows programs save text.
    #[error("the input is UTF-16, but must be UTF-8")]
    Utf16,
    /// The answer could not be read.
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    /// The question could not be written.
    #[error("cannot write the output: {0}")]
    Write(io::Error),
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// A console that writes questions to `output` and reads answers from `input`.
    pub const fn new(input: R, output: W) -> Self {
        Self {
            input,
            output,
            at_start: true,
            after_cr: false,
        }
    }

    /// The output, for whatever else the program has to show.
    pub const fn output(&mut self) -> &mut W {
        &mut self.output
    }

    /// Shows `question` and returns the next line, less its line ending and any byte-order mark.
    ///
    /// The line comes as bytes, so the caller decides what invalid UTF-8 means.
    ///
    /// # Errors
    ///
    /// Any [`InputError`].
    pub fn ask_line(&mut self, question: &str) -> Result<Vec<u8>, InputError> {
        self.output
            .write_all(question.as_bytes())
            .and_then(|()| self.output.flush())
            .map_err(InputError::Write)?;
        let line = self.read_line()?;
        if self.at_start && UTF16_BOMS.iter().any(|bom| line.starts_with(bom)) {
            return Err(InputError::Utf16);
        }
        self.at_start = false;
        Ok(line.strip_prefix(UTF8_BOM).unwrap_or(&line).to_vec())
    }

    /// Reads a line, giving up as soon as it is too long. It never waits to see what follows a CR.
    fn read_line(&mut self) -> Result<Vec<u8>, InputError> {
        let mut line = Vec::new();
        for byte in self.input.by_ref().bytes() {
            let byte = byte.map_err(InputError::Read)?;
            let completes_crlf = self.after_cr && byte == b'\n';
            self.after_cr = byte == b'\r';
            match byte {
                _ if completes_crlf => {}
                b'\n' | b'\r' => return Ok(line),
                _ if line.len() == MAX_LINE_BYTES => return Err(InputError::LineTooLong),
                _ => line.push(byte),
            }
        }
        if line.is_empty() {
            return Err(InputError::Closed);
        }
        Ok(line)
    }
}

impl<R: BufRead, W: Write> Prompt for Console<R, W> {
    type Error = InputError;

    fn ask(
        &mut self,
        player: &str,
        _board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, InputError> {
        let complaint = rejection.map_or_else(String::new, |why| format!("{why}\n"));
        let answer = self.ask_line(&format!("{complaint}{player}, enter your move: "))?;
        Ok(String::from_utf8_lossy(&answer).into_owned())
    }
}
