//! Refusing a command line: naming the argument at fault, in text that is safe to show.

use std::ffi::OsString;
use std::fmt::Display;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, Command, Error};

use crate::name::is_control;
use crate::wording::help;

/// Matches `args` to `command`, or says what is wrong with the first of them that is at fault.
pub fn match_args(command: &mut Command, args: &[OsString]) -> Result<ArgMatches, Error> {
    command.try_get_matches_from_mut(args).map_err(|error| {
        // Given `--computer clever 15`, clap blames the `15`. Trying ever longer starts of the
        // command line finds the earlier fault, which is `clever`.
        let starts = (1..args.len()).map(|length| &args[..length]);
        let sooner = starts
            .filter_map(|start| command.try_get_matches_from_mut(start).err())
            .take_while(|sooner| sooner.kind() != error.kind())
            .find(quotes_a_value);
        escape_controls(sooner.unwrap_or(error))
    })
}

/// Whether `error` is about a value that was given, and not one that is missing.
fn quotes_a_value(error: &Error) -> bool {
    let value = error.get(ContextKind::InvalidValue);
    matches!(value, Some(ContextValue::String(text)) if !text.is_empty())
}

/// An error in clap's form, for a value that can only be checked beside the other flags.
pub fn invalid_value(argument: &str, cause: &dyn Display) -> Error {
    Error::raw(
        ErrorKind::ValueValidation,
        help::invalid_value(argument, cause),
    )
}

/// `error`, with any control characters that it quotes from the arguments spelled out.
fn escape_controls(mut error: Error) -> Error {
    let unsafe_quotes: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(text) if text.contains(is_control) => Some((kind, text.clone())),
            _ => None,
        })
        .collect();
    for (kind, text) in unsafe_quotes {
        error.insert(kind, ContextValue::String(text.escape_debug().to_string()));
        // A tip would quote the argument again.
        error.remove(ContextKind::Suggested);
    }
    error
}
