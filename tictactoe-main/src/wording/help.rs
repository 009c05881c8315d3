//! What `--help` says beside the flags' own lines, and what a bad command line is told.

use std::fmt::Display;

/// The name of the terminal program.
pub const TERMINAL_PROGRAM: &str = "tictactoe-main";

/// The layout of `--help`, which fits 24 lines of 80 columns.
pub const TEMPLATE: &str = "{about}\n{usage-heading} {usage}\n\n{options}{after-help}";

/// The ways to run the terminal program.
pub const USAGE: &str = "tictactoe-main [OPTIONS] | learn [LESSON] | analyze <POSITION>";

/// The end of `--help`.
pub const EXAMPLES: &str = "Examples:
  tictactoe-main --p1 Tania --p2 Austin     two players
  tictactoe-main --computer hard --review   play the computer, then look back
  tictactoe-main learn                      stop losing, with six rules
  tictactoe-main analyze XX- OO- ---        where each move leads, and a hint";

/// The end of `analyze --help`.
pub const ANALYZE_EXAMPLES: &str = "Examples:
  tictactoe-main analyze XX- OO- ---      a board, row by row
  tictactoe-main analyze 156248           a list of moves, which is reviewed
  tictactoe-main analyze - < boards.txt   a line out for each line in";

/// The end of `learn --help`.
pub const LEARN_EXAMPLES: &str = "Examples:
  tictactoe-main learn        the whole course
  tictactoe-main learn fork   one lesson
  tictactoe-main learn rules  the six rules on one card";

/// The help for an argument: `what` it is, then its `values` with any `default` marked.
pub fn choices<T: Display>(what: &str, values: &[T], default: Option<T>) -> String {
    let default = default.map(|default| default.to_string());
    let names = values.iter().map(T::to_string).map(|name| {
        if Some(&name) == default.as_ref() {
            name + " (default)"
        } else {
            name
        }
    });
    format!("{what}{}", names.collect::<Vec<_>>().join(", "))
}

/// Says that `argument` has a value which is wrong for this `cause`.
pub fn invalid_value(argument: &str, cause: &dyn Display) -> String {
    format!("invalid value for '{argument}': {cause}\n")
}

/// Says that `flag` would have to be ignored by `subcommand`.
pub fn not_with(flag: &dyn Display, subcommand: &str) -> String {
    format!("the argument '{flag}' cannot be used with '{subcommand}'")
}
