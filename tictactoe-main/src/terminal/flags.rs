//! The command line of `tictactoe-main`.

use anstream::ColorChoice;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches};
use tictactoe_module::Style;

use super::analysis::Analysis;
use super::front::Manner;
use crate::dialogue::{CLASSIC, Dialogue, FRIENDLY, MINIMAL};
use crate::flags::{GameFlags, HELP_TEMPLATE, escape_controls, invalid_value, one_of};
use crate::settings::Settings;

/// The values of `--dialogue`.
const DIALOGUES: &[(&str, &Dialogue)] = &[
    ("classic", &CLASSIC),
    ("minimal", &MINIMAL),
    ("friendly", &FRIENDLY),
];

/// The values of `--style`.
const STYLES: &[(&str, Style)] = &[
    ("dash-blanks", Style::DashBlanks),
    ("spaced", Style::Spaced),
    ("words", Style::Words),
];

/// The values of `--color`.
const COLOURS: &[(&str, ColorChoice)] = &[
    ("auto", ColorChoice::Auto),
    ("always", ColorChoice::Always),
    ("never", ColorChoice::Never),
];

/// The two ways to run the program.
const USAGE: &str = "tictactoe-main [OPTIONS]
       tictactoe-main analyze <POSITION>";

/// The end of `--help`.
const EXAMPLES: &str = "Examples:
  tictactoe-main --p1 Tania --p2 Austin     two players
  tictactoe-main --computer hard --review   play the computer, then learn
  tictactoe-main analyze 'XX- OO- ---'      where each move leads, and a hint";

/// The end of `analyze --help`.
const ANALYZE_EXAMPLES: &str = "Examples:
  tictactoe-main analyze 'XX- OO- ---'   a board, row by row
  tictactoe-main analyze 156248          a list of moves, which is also reviewed";

/// What the command line asks for.
pub enum Job {
    /// Play.
    Play(Settings, Manner),
    /// Print an analysis.
    Analyze(Analysis),
}

/// Tic-tac-toe for two players or against the computer, with a coach that says why
#[derive(clap::Parser)]
#[command(version, bin_name = "tictactoe-main", override_usage = USAGE)]
#[command(disable_help_subcommand = true)]
#[command(help_template = HELP_TEMPLATE, after_help = EXAMPLES)]
struct Flags {
    /// Who plays, and from where.
    #[command(flatten)]
    game: GameFlags,

    /// After the game, explain each mistake
    #[arg(long)]
    review: bool,

    /// After each game, show the score and offer another
    #[arg(long)]
    rematch: bool,

    /// Wording: classic (default), minimal, friendly
    #[arg(long, value_name = "KIND", value_parser = one_of(DIALOGUES), hide_possible_values = true)]
    dialogue: Option<&'static Dialogue>,

    /// Board: dash-blanks, spaced, words (screen readers)
    #[arg(long, global = true, value_parser = one_of(STYLES), hide_possible_values = true)]
    style: Option<Style>,

    /// Colour the board: auto (default), always, never
    #[arg(long, global = true, value_name = "WHEN", value_parser = one_of(COLOURS))]
    #[arg(hide_possible_values = true)]
    color: Option<ColorChoice>,

    /// What to do instead of playing.
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
}

/// What the program can do instead of playing.
#[derive(clap::Subcommand)]
enum Subcommand {
    /// Show where each move leads, with a hint
    #[command(after_help = ANALYZE_EXAMPLES)]
    Analyze {
        /// A board, or a list of moves
        #[arg(allow_hyphen_values = true)]
        position: String,
    },
}

/// Reads the process's arguments: the job, and whether its output is coloured.
pub fn parse() -> Result<(Job, ColorChoice), clap::Error> {
    let mut command = Flags::command();
    let matches = command
        .try_get_matches_from_mut(std::env::args_os())
        .map_err(escape_controls)?;
    refuse_game_flags_for_analysis(&mut command, &matches)?;
    let flags = Flags::from_arg_matches(&matches)?;

    let dialogue = flags.dialogue.unwrap_or(&CLASSIC);
    let settings = Settings {
        style: flags.style.unwrap_or(dialogue.style),
        ..flags.game.settings()?
    };
    let job = match flags.subcommand {
        None => Job::Play(
            settings,
            Manner {
                dialogue,
                review: flags.review,
                rematch: flags.rematch,
            },
        ),
        Some(Subcommand::Analyze { position }) => {
            Analysis::read(&position, settings.locations, settings.style)
                .map(Job::Analyze)
                .map_err(|error| invalid_value("<POSITION>", &*error))?
        }
    };
    Ok((job, flags.color.unwrap_or_default()))
}

/// Fails if `analyze` comes with a flag that it would have to ignore.
fn refuse_game_flags_for_analysis(
    command: &mut clap::Command,
    matches: &ArgMatches,
) -> Result<(), clap::Error> {
    let was_given = |flag: &clap::Arg| {
        matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    let game_flag = command
        .get_arguments()
        .find(|flag| !flag.is_global_set() && was_given(flag));
    match (matches.subcommand_name(), game_flag) {
        (Some(name), Some(flag)) => {
            let message = format!("the argument '{flag}' cannot be used with '{name}'");
            Err(command.error(ErrorKind::ArgumentConflict, message))
        }
        _ => Ok(()),
    }
}
