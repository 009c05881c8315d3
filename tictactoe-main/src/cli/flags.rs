//! The flags that both programs take, and the way from them to settings.

use std::ffi::OsString;
use std::fmt::Display;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use tictactoe_module::{Game, Level, Locations};

use super::refusal::invalid_value;
use crate::name::Name;
use crate::opponent::Opponent;
use crate::settings::{Names, Player, Seat, Settings};
use crate::wording::{game, help};

/// How well the computer plays if no level is given.
const DEFAULT_LEVEL: Level = Level::Medium;

/// Who plays, and from where.
#[derive(clap::Args)]
pub struct GameFlags {
    /// Name of player 1
    #[arg(long, value_name = "NAME", value_parser = name())]
    p1: Option<Name>,

    /// Name of player 2, or of the computer
    #[arg(long, value_name = "NAME", value_parser = name())]
    p2: Option<Name>,

    #[arg(help = help::choices("", Level::ALL, Some(DEFAULT_LEVEL)))]
    #[arg(long, value_name = "LEVEL", value_parser = one_of(Level::ALL))]
    #[arg(hide_possible_values = true)]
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
        let opponent = match self.computer {
            None if !self.computer_starts => Opponent::Friend,
            Some(Some(level)) => Opponent::Computer(level),
            _ => Opponent::Computer(DEFAULT_LEVEL),
        };
        let mut names = Names::default();
        names.set(Player::First, self.p1);
        names.set(Player::in_seat(Seat::Two, opponent), self.p2);
        Ok(Settings {
            names,
            opponent,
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

/// A parser for a flag that takes one of `values`, by the name that it displays.
pub fn one_of<T: Copy + Display + Send + Sync>(
    values: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(move |chosen| {
        let value = values.iter().find(|value| value.to_string() == chosen);
        value.copied().ok_or(chosen)
    })
}

/// A parser for a name, which sees even a value that is not UTF-8.
fn name() -> impl TypedValueParser<Value = Name> {
    OsStringValueParser::new()
        .try_map(|typed: OsString| Name::parse(typed.as_encoded_bytes()).map_err(game::name_rule))
}
