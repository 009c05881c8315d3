//! A student's library, and the programs that call its functions.

use std::io::ErrorKind;
use std::sync::LazyLock;

use super::calls::{Caller, REPLY_CODE, wrong_types};
use super::cargo::{self, Dependency};
use super::compiler::Crate;
use super::folders::{self, Source};

/// What a message calls the library.
pub const THE_LIBRARY: &str = "The library";

/// The arguments that have Cargo build `thiserror`, in the version that `Cargo.lock` gives.
pub const BUILD_ITS_CRATES: [&str; 4] = ["build", "--lib", "--package", folders::LIBRARY];

/// The library as its files are now, or what to tell a student if it cannot be built.
pub static LIBRARY: LazyLock<Result<Dependency, String>> = LazyLock::new(|| {
    let mut crates = cargo::run_for_test(&BUILD_ITS_CRATES).libraries;
    crates.retain(|it| it.name == "thiserror");
    Crate::new(
        "tictactoe_module",
        "tictactoe-module/src/lib.rs",
        sources()?,
    )
    .using(&crates)
    .library()
    .map_err(|refusal| refusal.of(THE_LIBRARY))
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
        .program()
        .map_err(|refusal| wrong_types(functions, &refusal))
});

/// The files that the library is built from.
pub fn sources() -> Result<Vec<Source>, String> {
    let code = read("tictactoe-module/src")?;
    let front_page = read("tictactoe-module/README.md")?;
    Ok([code, front_page].concat())
}

/// The sources at `path`, or what to tell a student if there are none.
pub fn read(path: &str) -> Result<Vec<Source>, String> {
    match folders::read_sources(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(format!("`{path}` is missing.")),
        sources => Ok(sources.unwrap()),
    }
}
