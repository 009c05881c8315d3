//! Times a scripted game, as a whole process, beside an empty Rust program.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Two names and a game of six moves, with one taken square on the way.
const SCRIPT: &[u8] = b"Tania\nAustin\n1\n5\n6\n2\n2\n4\n8\n";

/// How often each program runs. They take turns, so that both meet the same noise.
const ROUNDS: usize = 3_000;

/// Prints the median time of each program, and their ratio.
fn main() -> io::Result<()> {
    let programs = [
        PathBuf::from(env!("CARGO_BIN_EXE_tictactoe-main")),
        build_empty_program()?,
    ];
    let script = Path::new(env!("CARGO_TARGET_TMPDIR")).join("script");
    fs::write(&script, SCRIPT)?;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (program, times) in programs.iter().zip(&mut times) {
            times.push(time_one_run(program, File::open(&script)?)?);
        }
    }
    let [game, empty] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!(
        "median: a game {game:.2?}, an empty program {empty:.2?}, ratio {:.2}",
        game.div_duration_f64(empty)
    );
    Ok(())
}

/// Compiles `fn main() {}` with optimisation, and returns the program's path.
fn build_empty_program() -> io::Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("empty.rs"), "fn main() {}")?;
    let status = Command::new("rustc")
        .args(["-O", "-Cstrip=symbols", "empty.rs"])
        .current_dir(folder)
        .status()?;
    assert!(status.success());
    Ok(folder.join("empty"))
}

/// How long `program` takes from start to finish, reading `input` and writing to a pipe.
fn time_one_run(program: &Path, input: File) -> io::Result<Duration> {
    let start = Instant::now();
    // Cargo's search path for libraries would slow both programs, and so flatter the ratio.
    let output = Command::new(program)
        .env_clear()
        .stdin(input)
        .stderr(Stdio::inherit())
        .output()?;
    let time = start.elapsed();
    assert!(output.status.success());
    Ok(time)
}
