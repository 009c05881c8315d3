//! The flags that both programs take, and the way from them to settings and back.

use std::ffi::OsString;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use tictactoe_module::{Game, Level, Locations, Mark};

use crate::name::{Name, is_control};
use crate::series::Series;
use crate::settings::{Seat, Settings};

/// The values of `--computer`.
const LEVELS: &[(&str, Level)] = &[
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("perfect", Level::Perfect),
];

/// The layout of `--help`, which fits 24 lines of 80 columns.
pub const HELP_TEMPLATE: &str = "{about}\n{usage-heading} {usage}\n\n{options}{after-help}";

/// Who plays, and from where.
#[derive(clap::Args)]
pub struct GameFlags {
    /// Name of player 1
    #[arg(long, value_name = "NAME", value_parser = name())]
    p1: Option<Name>,

    /// Name of player 2, or of the computer
    #[arg(long, value_name = "NAME", value_parser = name())]
    p2: Option<Name>,

    /// Opponent: easy, medium (default), hard or perfect
    #[arg(long, value_name = "LEVEL", value_parser = one_of(LEVELS), hide_possible_values = true)]
    #[expect(
        clippy::option_option,
        reason = "clap's type for a flag whose value is optional"
    )]
    computer: Option<Option<Level>>,

    /// Play the computer, and give it X
    #[arg(long)]
    computer_starts: bool,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Start after these moves, such as 1562
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,

    /// Number the squares with 7 8 9 as the top row
    #[arg(long, global = true)]
    numpad: bool,
}

impl GameFlags {
    /// The settings that these flags ask for, or the fault in `--moves`.
    pub fn settings(self) -> Result<Settings, clap::Error> {
        let locations = if self.numpad {
            Locations::NUMPAD
        } else {
            Locations::STANDARD
        };
        let game = Game::resume(&self.moves.unwrap_or_default(), &locations)
            .map_err(|error| invalid_value("--moves <LIST>", &error))?;
        let plays_computer = self.computer.is_some() || self.computer_starts;
        Ok(Settings {
            names: [self.p1, self.p2],
            computer: plays_computer.then(|| self.computer.flatten().unwrap_or(Level::Medium)),
            starter: if self.computer_starts {
                Seat::Two
            } else {
                Seat::One
            },
            seed: self.seed,
            game,
            locations,
            ..Settings::default()
        })
    }
}

/// If `series` is in mid-game, a sentence that ends with the flags to resume it.
pub fn way_on(series: &Series) -> Option<String> {
    let moves = series.game().move_list(series.locations());
    if moves.is_empty() || series.outcome().is_some() {
        return None;
    }
    let second_seat_has_x = series.seat_of(Mark::X) == Seat::Two;
    let mut words = vec!["To go on, use"];
    if let Some((level, _)) = LEVELS
        .iter()
        .find(|(_, level)| series.computer() == Some(*level))
    {
        words.extend(["--computer", level]);
        words.extend(second_seat_has_x.then_some("--computer-starts"));
    } else if second_seat_has_x {
        words = vec!["To go on with", series.name(Seat::Two), "as player 1, use"];
    }
    words.extend((*series.locations() == Locations::NUMPAD).then_some("--numpad"));
    words.extend(["--moves", &moves]);
    Some(words.join(" "))
}

/// A parser for a flag whose values are named in `table`.
pub fn one_of<T: Copy + Send + Sync>(
    table: &'static [(&str, T)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        let entry = table.iter().find(|&&(name, _)| name == chosen);
        entry.map(|&(_, value)| value).ok_or("no such value")
    })
}

/// A parser for a name, which sees even a value that is not UTF-8.
fn name() -> impl TypedValueParser<Value = Name> {
    OsStringValueParser::new().try_map(|typed: OsString| Name::parse(typed.as_encoded_bytes()))
}

/// An error in clap's manner, for a value that can only be checked beside the other flags.
pub fn invalid_value(argument: &str, cause: &dyn std::error::Error) -> clap::Error {
    clap::Error::raw(
        ErrorKind::ValueValidation,
        format!("invalid value for '{argument}': {cause}\n"),
    )
}

/// `error`, with any control characters that it quotes from the arguments spelled out.
pub fn escape_controls(mut error: clap::Error) -> clap::Error {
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
