//! `tictactoe_main::run`.

use crate::program::{feed, in_process, program, transcript};

#[test]
fn run_does_just_what_the_program_does() {
    let [classic, _] = transcript("classic");
    for (flags, input) in [
        ("", classic.as_str()),
        ("--color always --review", &classic),
        ("--p1 A --computer --seed 5", "5\nquit\n"),
        ("--p1 A --p2 B", "5\n"),
        ("analyze 156", ""),
        ("analyze -", "1\nXO\n"),
        ("--help", ""),
        ("--version", ""),
        ("--no-such-flag", ""),
    ] {
        assert_eq!(
            in_process(flags, input),
            feed(&mut program(flags), input),
            "{flags}"
        );
    }
}
