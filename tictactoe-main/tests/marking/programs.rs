//! The programs that are marked. Each is built once, when a test first needs it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, process};

use super::calls::Calls;
use super::cargo::{Built, build, build_example};
use super::process::Process;
use super::report::{excerpt_up_to, fail};

/// The most bytes of the compiler's errors that are shown.
const LONGEST_ERRORS: usize = 2_000;

/// A program, or what to tell a student if it could not be built.
pub type Program = LazyLock<Built>;

pub static PART1: Program = LazyLock::new(|| example("part1"));
pub static PART2: Program = LazyLock::new(|| example("part2"));
pub static PLAY_GAME: Program = LazyLock::new(|| example("play_game"));
pub static MAIN: Program = LazyLock::new(|| Ok(env!("CARGO_BIN_EXE_tictactoe-main").into()));

/// Part 1's four functions, with `part1_caller.rs` in place of its `main`.
pub static PART1_CALLER: Program = LazyLock::new(|| {
    PART1.clone()?;
    let part1 = fs::read_to_string(in_crate("examples/part1.rs")).unwrap();
    let caller = in_crate("tests/marking/part1_caller.rs");
    let manifest = "lib = { name = 'part1', path = 'examples/part1.rs' }\n\
                    bin = [{ name = 'part1-caller', path = 'main.rs' }]";
    let joined = format!("{part1}\n#[path = {caller:?}]\npub mod called_by_the_marking;\n");
    let files = [
        ("examples/part1.rs", joined.as_str()),
        (
            "main.rs",
            "fn main() { part1::called_by_the_marking::run() }",
        ),
    ];
    let heading = "The marking could not call the four functions in `part1.rs`. They must keep \
                   their names and types, and the file may use only the standard library.";
    build_package("part1-caller", manifest, &files).map_err(|errors| explain(heading, &errors))
});

/// Part 2, with `watched_library.rs` in place of the library.
pub static PART2_WATCHED: Program = LazyLock::new(|| {
    PART2.clone()?;
    // A manifest quotes text as JSON does.
    let quoted = |path| serde_json::Value::from(in_crate(path));
    let watched = quoted("tests/marking/watched_library.rs");
    let part2 = quoted("examples/part2.rs");
    let library = quoted("../tictactoe-module");
    let manifest = format!(
        "lib = {{ name = 'tictactoe_module', path = {watched} }}\n\
         bin = [{{ name = 'part2-watched', path = {part2} }}]\n\
         dependencies.library = {{ package = 'tictactoe-module', path = {library} }}"
    );
    let heading =
        "`part2.rs` does not build with only `tictactoe_module` and the standard library.";
    build_package("part2-watched", &manifest, &[]).map_err(|errors| explain(heading, &errors))
});

/// The path of `program`. It fails the test if that could not be built.
pub fn path_of(program: &Program) -> PathBuf {
    (*program).clone().unwrap_or_else(|why| fail(&why))
}

/// Has Part 1's `function` called once for each line of `arguments`. See `part1_caller.rs`.
pub fn call_part1(function: &'static str, arguments: impl Iterator<Item = String>) -> Calls {
    let mut process = Process::start(&path_of(&PART1_CALLER), &[], &[]);
    let lines: Vec<_> = arguments.map(|line| format!("{function} {line}")).collect();
    process.type_line(&lines.join("\n"));
    process.end_input();
    Calls { function, process }
}

/// Builds the example called `name`.
fn example(name: &str) -> Built {
    let heading = format!("`{name}.rs` does not build.");
    build_example(name, "").map_err(|errors| explain(&heading, &errors))
}

/// A `heading` and the first of the compiler's `errors`.
fn explain(heading: &str, errors: &str) -> String {
    format!("{heading}{}", excerpt_up_to(LONGEST_ERRORS, errors))
}

/// The whole path of a file of this crate.
fn in_crate(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Builds a package of the marking's own, from the first lines of its `manifest` and its `files`.
fn build_package(name: &str, manifest: &str, files: &[(&str, &str)]) -> Built {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let manifest = format!(
        "{manifest}\n\
         package = {{ name = '{name}', version = '0.1.0', edition = '2024' }}\n\
         profile.dev.debug = false\n\
         [workspace]\n"
    );
    write_if_changed(&folder.join("Cargo.toml"), &manifest);
    for (file, text) in files {
        write_if_changed(&folder.join(file), text);
    }
    build(&folder, &["--bin", name])
}

/// Makes the file at `path` hold `text`. If it does already, Cargo will not build it again.
fn write_if_changed(path: &Path, text: &str) {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return;
    }
    // Another test process may be reading the file, so it is replaced in one step.
    let draft = path.with_extension(process::id().to_string());
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&draft, text).unwrap();
    fs::rename(draft, path).unwrap();
}
