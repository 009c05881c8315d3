//! Having Cargo build a program, which `cargo test --test` does not do for an example.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The path of a program, or the errors that kept it from being built.
pub type Built = Result<PathBuf, String>;

/// Builds the example called `name`, with these `features`.
pub fn build_example(name: &str, features: &str) -> Built {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    build(package, &["--example", name, "--features", features])
}

/// Builds the one program that `args` choose from the package in the folder `package`.
pub fn build(package: &Path, args: &[&str]) -> Built {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let built = Command::new(env!("CARGO"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["build", "--quiet", "--offline", "--color=never"])
        .arg("--message-format=json")
        .arg("--manifest-path")
        .arg(package.join("Cargo.toml"))
        .arg("--target-dir")
        .arg(target)
        .args(args)
        .output()
        .unwrap();

    let mut program = None;
    let mut errors = String::new();
    for line in String::from_utf8_lossy(&built.stdout).lines() {
        let report: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        if let Some(path) = report["executable"].as_str() {
            program = Some(PathBuf::from(path));
        }
        if report["message"]["level"] == "error" {
            errors += report["message"]["rendered"].as_str().unwrap_or_default();
        }
    }
    match program {
        Some(program) if built.status.success() => Ok(program),
        _ if errors.is_empty() => Err(String::from_utf8_lossy(&built.stderr).into_owned()),
        _ => Err(errors),
    }
}
