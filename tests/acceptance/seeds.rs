//! Seeded games, which must be the same in every version and on every machine.

use crate::program::play;

#[test]
fn the_computer_makes_the_moves_that_it_made_in_the_first_release() {
    for (flags, replies) in [
        ("--computer easy --seed 1", "76"),
        ("--computer easy --computer-starts --seed 2", "2978"),
        ("--computer medium --seed 3", "692"),
        (
            "--computer medium --computer-starts --seed 18446744073709551615",
            "123",
        ),
        ("--computer hard --seed 5", "2978"),
        ("--computer hard --computer-starts --seed 6", "7698"),
        ("--computer perfect --seed 7", "936"),
        ("--computer perfect --computer-starts --seed 8", "312"),
    ] {
        let out = play(&format!("--p1 A {flags}"), "5 1 9 3 7 2 4 6 8").out;
        let played: String = out.split("plays ").skip(1).map(|rest| &rest[..1]).collect();
        assert_eq!(played, replies, "{flags}");
    }
}
