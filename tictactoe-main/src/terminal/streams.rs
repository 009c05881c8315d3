//! The three streams that the program runs on, and what is at their other ends.

use std::io::{self, BufRead, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};

/// Standard input, output and error, or what stand for them.
pub struct Streams<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
    pub errors: &'a mut dyn Write,
    /// Whether a person types the input and watches the output.
    pub is_interactive: bool,
    pub takes_colour: TakesColour,
    /// Whether the program may take over Ctrl-C.
    pub handles_ctrl_c: bool,
}

/// Which streams are coloured, unless `--color` says otherwise.
#[derive(Clone, Copy, Default)]
pub struct TakesColour {
    pub output: bool,
    pub errors: bool,
}

impl<'a> Streams<'a> {
    /// Streams with no terminal at any of their ends.
    pub fn pipes(
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
        errors: &'a mut dyn Write,
    ) -> Self {
        Self {
            input,
            output,
            errors,
            is_interactive: false,
            takes_colour: TakesColour::default(),
            handles_ctrl_c: false,
        }
    }

    /// Runs `job` on the process's own streams.
    pub fn with_standard<T>(job: impl FnOnce(Streams) -> T) -> T {
        let input = io::stdin();
        let output = io::stdout();
        let errors = io::stderr();
        let is_typed = input.is_terminal();
        let is_watched = output.is_terminal();
        job(Streams {
            is_interactive: is_typed && is_watched,
            takes_colour: TakesColour {
                output: AutoStream::choice(&output) != ColorChoice::Never,
                errors: AutoStream::choice(&errors) != ColorChoice::Never,
            },
            // With no terminal there is nobody to press Ctrl-C, or to read how to go on.
            handles_ctrl_c: is_typed || is_watched || errors.is_terminal(),
            input: &mut input.lock(),
            // These pass colour codes on in whatever way the terminal understands them.
            output: &mut AutoStream::always(output),
            errors: &mut AutoStream::always(errors),
        })
    }
}
