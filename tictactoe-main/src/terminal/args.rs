//! The command line of `tictactoe-main`.

use std::ffi::OsString;

use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, ValueEnum};
use tictactoe_module::{Locations, Style};

use super::analysis::Analysis;
use super::frontend::Options;
use super::learn::Course;
use crate::cli::flags::{GameFlags, one_of};
use crate::cli::refusal::{self, invalid_value};
use crate::lesson::Lesson;
use crate::settings::Settings;
use crate::wording::{CLASSIC, DIALOGUES, Dialogue, MINIMAL, help};

/// The position that stands for standard input.
const FROM_INPUT: &str = "-";

/// What `learn` takes instead of a lesson, to show the card of rules.
const RULES: &str = "rules";

/// The argument after which no other is taken for a flag.
const END_OF_FLAGS: &str = "--";

/// What the command line asks for.
pub struct Request {
    pub job: Job,
    pub style: Style,
    /// Whether to colour boards, if that is not left to the output.
    pub colour: Option<bool>,
    /// What the resume line must repeat for the terminal to behave the same.
    pub kept_flags: Vec<String>,
}

/// What there is to do.
pub enum Job {
    Play(Settings, Options),
    Learn(Course),
    ShowRules,
    Analyze(Analysis),
    AnalyzeEachLine(Locations),
}

impl Request {
    /// One game of the minimal dialogue, for a caller that takes no flags to resume it with.
    pub fn minimal_game() -> Self {
        let style = MINIMAL.style;
        let options = Options {
            dialogue: &MINIMAL,
            review: false,
            rematch: false,
        };
        Self {
            job: Job::Play(
                Settings {
                    style,
                    ..Settings::default()
                },
                options,
            ),
            style,
            colour: None,
            kept_flags: vec![format!("{} --dialogue {MINIMAL}", help::TERMINAL_PROGRAM)],
        }
    }
}

/// Tic-tac-toe for two players or against the computer, with a coach that says why
#[derive(clap::Parser)]
#[command(version, bin_name = help::TERMINAL_PROGRAM, override_usage = help::USAGE)]
#[command(disable_help_subcommand = true)]
#[command(help_template = help::TEMPLATE, after_help = help::EXAMPLES)]
struct Args {
    #[command(flatten)]
    game: GameFlags,

    /// After the game, show each mistake and a better move
    #[arg(long)]
    review: bool,

    /// After each game, show the score and offer another
    #[arg(long)]
    rematch: bool,

    #[arg(long, value_name = "KIND", value_parser = one_of(DIALOGUES), hide_possible_values = true)]
    #[arg(help = help::choices("Wording: ", DIALOGUES, Some(&CLASSIC)))]
    dialogue: Option<&'static Dialogue>,

    #[arg(long, global = true, value_parser = one_of(Style::ALL), hide_possible_values = true)]
    #[arg(help = help::choices("Board: ", Style::ALL, None))]
    style: Option<Style>,

    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    #[arg(help = help::choices("Colour: ", ColorChoice::value_variants(), Some(ColorChoice::Auto)))]
    color: Option<ColorChoice>,

    #[command(subcommand)]
    subcommand: Option<Subcommand>,
}

/// What the program can do instead of playing.
#[derive(clap::Subcommand)]
enum Subcommand {
    /// Learn six rules that never lose, with puzzles
    #[command(after_help = help::LEARN_EXAMPLES)]
    Learn {
        #[arg(value_parser = PossibleValuesParser::new(topics()), hide_possible_values = true)]
        #[arg(help = help::choices("", &topics(), None))]
        lesson: Option<String>,

        /// Make the choice of puzzles repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },

    /// Show where each move leads, with a hint
    #[command(after_help = help::ANALYZE_EXAMPLES)]
    Analyze {
        /// A board, a list of moves, or - to read one from each line
        #[arg(required = true)]
        position: Vec<String>,
    },
}

impl Subcommand {
    /// What this subcommand asks for, or the fault in its position.
    fn job(self, settings: &Settings) -> Result<Job, clap::Error> {
        let locations = settings.locations;
        Ok(match self {
            Self::Learn { lesson, .. } if lesson.as_deref() == Some(RULES) => Job::ShowRules,
            Self::Learn { lesson, seed } => {
                let only = lesson.as_deref().and_then(Lesson::named);
                Job::Learn(Course {
                    only,
                    seed: seed.or(settings.seed),
                    locations,
                })
            }
            Self::Analyze { position } if position == [FROM_INPUT] => {
                Job::AnalyzeEachLine(locations)
            }
            Self::Analyze { position } => Analysis::read(&position.join(" "), locations)
                .map(Job::Analyze)
                .map_err(|cause| invalid_value("<POSITION>", &cause))?,
        })
    }
}

impl Args {
    /// What these arguments ask for, or the fault in a position or a list of moves.
    fn request(self) -> Result<Request, clap::Error> {
        let kept_flags = self.kept_flags();
        let dialogue = self.dialogue.unwrap_or(&CLASSIC);
        let style = self.style.unwrap_or(dialogue.style);
        let settings = Settings {
            style,
            ..self.game.settings()?
        };
        let options = Options {
            dialogue,
            review: self.review,
            rematch: self.rematch,
        };
        let job = match self.subcommand {
            None => Job::Play(settings, options),
            Some(subcommand) => subcommand.job(&settings)?,
        };
        let colour = self.color.filter(|&when| when != ColorChoice::Auto);
        Ok(Request {
            job,
            style,
            colour: colour.map(|when| when == ColorChoice::Always),
            kept_flags,
        })
    }

    /// The flags given that shape the text but not the game.
    fn kept_flags(&self) -> Vec<String> {
        let flags = [
            self.style.map(|style| format!("--style {style}")),
            self.dialogue
                .map(|dialogue| format!("--dialogue {dialogue}")),
            self.review.then(|| "--review".to_owned()),
            self.rematch.then(|| "--rematch".to_owned()),
        ];
        flags.into_iter().flatten().collect()
    }
}

/// Every word that can follow `learn`.
fn topics() -> Vec<String> {
    let lessons = Lesson::ALL.iter().map(Lesson::to_string);
    lessons.chain([RULES.to_owned()]).collect()
}

/// Reads `args`, which start with the program's name.
pub fn parse(args: Vec<OsString>) -> Result<Request, clap::Error> {
    let args = with_position_last(args);
    let matches = match_args(Args::command(), &args).map_err(|error| {
        if !error.use_stderr() {
            // This is no fault, but the help or the version.
            return error;
        }
        // In `--seed analyze 15` the fault is the missing seed, and not the `15`. Matching again
        // with subcommands first finds that fault.
        let stricter = Args::command().subcommand_precedence_over_arg(true);
        match_args(stricter, &args).err().unwrap_or(error)
    })?;
    Args::from_arg_matches(&matches)?.request()
}

/// `args` with any position for `analyze` moved behind `--`, so that a row such as `-X-` is no flag.
///
/// Clap could be told that a position may start with a dash, but it would then read flags as rows.
fn with_position_last(args: Vec<OsString>) -> Vec<OsString> {
    if !args.iter().any(|arg| arg == "analyze") {
        return args;
    }
    let command = Args::command();
    let takes_a_value = |arg: &OsString| {
        let name = arg.to_str().and_then(|arg| arg.strip_prefix("--"));
        let mut flags = command.get_arguments();
        flags.any(|flag| flag.get_long() == name && flag.get_action().takes_values())
    };
    let mut sorted = Vec::new();
    let mut position = Vec::new();
    let mut args = args.into_iter();
    let mut is_analyze = false;
    while let Some(arg) = args.next() {
        let is_a_value = sorted.last().is_some_and(takes_a_value);
        if is_analyze && arg == END_OF_FLAGS {
            position.extend(&mut args);
        } else if is_analyze && !is_a_value && !is_a_flag(&arg.to_string_lossy()) {
            position.push(arg);
        } else {
            if arg == "analyze" && !is_a_value {
                is_analyze = true;
            }
            sorted.push(arg);
        }
    }
    if is_analyze {
        sorted.push(END_OF_FLAGS.into());
    }
    [sorted, position].concat()
}

/// Whether `arg` is a dash or two and then a word or a number that is no part of a board.
fn is_a_flag(arg: &str) -> bool {
    let name = arg
        .strip_prefix("--")
        .or(arg.strip_prefix('-'))
        .unwrap_or_default();
    let mut word = name.chars().take_while(char::is_ascii_alphabetic);
    word.any(|letter| !"XOBxob".contains(letter)) || name.parse::<u64>().is_ok()
}

/// Matches `args` to `command`, and fails if a subcommand comes with a flag that it would ignore.
fn match_args(mut command: clap::Command, args: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let matches = refusal::match_args(&mut command, args)?;
    let Some(subcommand) = matches.subcommand_name() else {
        return Ok(matches);
    };
    let is_ignored = |flag: &&clap::Arg| {
        let source = matches.value_source(flag.get_id().as_str());
        let mut own_flags = command
            .find_subcommand(subcommand)
            .into_iter()
            .flat_map(clap::Command::get_arguments);
        let is_taken = flag.is_global_set() || own_flags.any(|own| own.get_id() == flag.get_id());
        !is_taken && source == Some(ValueSource::CommandLine)
    };
    let ignored = command.get_arguments().find(is_ignored);
    match ignored.map(|flag| help::not_with(flag, subcommand)) {
        Some(message) => Err(command.error(ErrorKind::ArgumentConflict, message)),
        None => Ok(matches),
    }
}
