//! The programs that are marked. Each is built once, when a test first needs it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{LazyLock, Once};

use super::shared::calls::{Caller, FUNCTIONS, REPLY_CODE, wrong_types};
use super::shared::cargo::{self, Dependency};
use super::shared::compiler::{Crate, SCRATCH};
use super::shared::failure::{Failure, Kind};
use super::shared::folders::{self, name_of};
use super::shared::library::{LIBRARY, read};

/// A program that has been built.
#[derive(Clone)]
pub struct Executable {
    pub path: PathBuf,
    /// The library's functions that leave a file when this calls them.
    pub watched: Vec<&'static str>,
}

/// A program, or why it could not be built.
pub type Program = LazyLock<Result<Executable, Failure>>;

/// Part 1, with nothing but the standard library.
pub static PART1: Program = LazyLock::new(|| program(folders::PART1, &[]));

/// Part 2, with nothing but the library and the standard library.
pub static PART2: Program = LazyLock::new(|| match watched_part2() {
    // Try the real library too, so that no error comes from the code that watches it.
    Err(failure) if failure.kind == Kind::NotBuilt => program(folders::PART2, &[LIBRARY.clone()?]),
    built => built,
});

/// The supplied program, on the student's library.
pub static MAIN: Program =
    LazyLock::new(|| program("tictactoe-main/src/main.rs", &[SUPPLIED.clone()?]));

/// The supplied game of the second specification, on the student's library.
pub static PLAY_GAME: Program =
    LazyLock::new(|| program("tictactoe-main/examples/play_game.rs", &[SUPPLIED.clone()?]));

/// Part 1's four functions, with `part1_caller.rs` in place of its `main`.
pub static PART1_CALLER: Caller = Caller::new(|functions| {
    PART1.clone()?;
    let mut sources = read(folders::PART1)?;
    sources[0].1.extend(b"\npub mod marking_caller;\n");
    sources.push((
        "tictactoe-main/examples/marking_caller.rs".into(),
        include_bytes!("part1_caller.rs").into(),
    ));
    sources.push(("tictactoe-main/examples/reply.rs".into(), REPLY_CODE.into()));
    let part1 = Crate::new("part1", folders::PART1, sources).calling(functions);
    let main = Crate::of_one_file(
        "caller",
        "main.rs",
        "use part1::marking_caller::run as main;",
    );
    let built = part1
        .library(&SCRATCH)
        .and_then(|it| main.using([&it]).program(&SCRATCH));
    built.map_err(|refusal| wrong_types(functions, &refusal))
});

/// The code of the supplied programs, on the student's library.
static SUPPLIED: LazyLock<Result<Dependency, Failure>> = LazyLock::new(|| {
    // An example needs the same crates as these tests, so Cargo has built them already.
    let mut crates = cargo::build_for_test(&["build", "--example", "play_game"]).libraries;
    crates.retain(|it| !it.name.starts_with("tictactoe"));
    crates.push(LIBRARY.clone()?);
    let sources = read("tictactoe-main/src")?;
    Crate::new("tictactoe_main", "tictactoe-main/src/lib.rs", sources)
        .using(&crates)
        .without_time_limit()
        .library(&SCRATCH)
        .map_err(|refusal| refusal.of("The supplied program"))
});

/// Builds Part 2 on `watched_library.rs`, which watches each function that has kept its types.
fn watched_part2() -> Result<Executable, Failure> {
    let library = Dependency {
        name: "library".to_owned(),
        ..LIBRARY.clone()?
    };
    let watching = |functions: &[&str]| {
        let text = include_str!("watched_library.rs");
        let watched = Crate::of_one_file("watched", "watched_library.rs", text).using([&library]);
        let built = watched.calling(functions).library(&SCRATCH);
        built.map_err(|refusal| wrong_types(functions, &refusal))
    };
    let can_watch = |functions: &[&str]| match watching(functions) {
        Err(failure) if failure.kind == Kind::Unclear => Err(failure),
        built => Ok(built.is_ok()),
    };

    let can_watch_all = can_watch(&FUNCTIONS)?;
    let mut watched = Vec::new();
    for function in FUNCTIONS {
        if can_watch_all || can_watch(&[function])? {
            watched.push(function);
        }
    }
    let watched_library = Dependency {
        name: "tictactoe_module".to_owned(),
        ..watching(&watched)?
    };
    let path = program(folders::PART2, &[watched_library])?.path;
    Ok(Executable { path, watched })
}

/// Builds the program that is all in the file at `path`, and may use these `dependencies`.
fn program(path: &str, dependencies: &[Dependency]) -> Result<Executable, Failure> {
    static ABOUT_PART3: Once = Once::new();

    ABOUT_PART3.call_once(warn_of_a_word_in_part3);
    let file = name_of(path);
    let program = Crate::new(file.trim_end_matches(".rs"), path, read(path)?);
    let built = program.using(dependencies).program(&SCRATCH);
    Ok(Executable {
        path: built.map_err(|refusal| refusal.of(&format!("`{file}`")))?,
        watched: Vec::new(),
    })
}

/// Says so if Part 3 has a forbidden word. That file has no test which could fail.
fn warn_of_a_word_in_part3() {
    if let Some(failure) = read(folders::PART3)
        .err()
        .filter(|it| it.kind == Kind::NotBuilt)
    {
        // Unlike `eprintln!`, this is shown even if the test passes.
        let _ = writeln!(io::stderr(), "{}", failure.words);
    }
}
