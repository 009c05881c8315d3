//! A student's library, and the programs that call its functions.

use std::sync::LazyLock;

use super::calls::{Caller, REPLY_CODE, wrong_types};
use super::cargo::{self, Dependency};
use super::compiler::{Crate, SCRATCH};
use super::failure::{Failure, Kind};
use super::folders::{self, FILES, Source, name_of};
use super::{forbidden, supplied};

/// The arguments that have Cargo build `thiserror`, in the version that `Cargo.lock` gives.
pub const BUILD_ITS_CRATES: [&str; 4] = ["build", "--lib", "--package", folders::LIBRARY];

/// The library as its files are now, or why it cannot be built.
pub static LIBRARY: LazyLock<Result<Dependency, Failure>> = LazyLock::new(|| {
    let crates = cargo::build_for_test(&BUILD_ITS_CRATES).libraries;
    let built = made_of(sources()?, &crates).library(&SCRATCH);
    built.map_err(|refusal| refusal.of("The library"))
});

/// The program that calls the library's functions.
pub static CALLER: Caller = Caller::new(|functions| {
    let library = LIBRARY.clone()?;
    let text = include_str!("library_caller.rs");
    let sources = vec![
        ("caller.rs".into(), text.into()),
        ("reply.rs".into(), REPLY_CODE.into()),
    ];
    Crate::new("caller", "caller.rs", sources)
        .using([&library])
        .calling(functions)
        .program(&SCRATCH)
        .map_err(|refusal| wrong_types(functions, &refusal))
});

/// The library that has these `sources`. `crates` are those that [`BUILD_ITS_CRATES`] gives.
pub fn made_of(mut sources: Vec<Source>, crates: &[Dependency]) -> Crate {
    // In one order, the same files always find the same build.
    sources.sort();
    let thiserror = crates.iter().filter(|it| it.name == "thiserror");
    Crate::new("tictactoe_module", "tictactoe-module/src/lib.rs", sources).using(thiserror)
}

/// The files that the library is built from.
pub fn sources() -> Result<Vec<Source>, Failure> {
    let code = read("tictactoe-module/src")?;
    let front_page = read("tictactoe-module/README.md")?;
    Ok([code, front_page].concat())
}

/// The sources at `path`, as they are marked. It fails if a student's file has a forbidden word.
pub fn read(path: &str) -> Result<Vec<Source>, Failure> {
    let unreadable = |error| Failure::unclear(format!("{path} cannot be read: {error}."));
    let sources = folders::read_sources(path).map_err(unreadable)?;
    for (file, bytes) in sources.iter().filter(|it| FILES.contains(&it.0.as_str())) {
        forbidden::check(file, bytes).map_err(|words| Failure {
            kind: Kind::NotBuilt,
            words,
            notes: vec![format!("{} is not built.", name_of(file))],
        })?;
    }
    Ok(supplied::restored(sources, path))
}
