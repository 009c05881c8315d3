//! The shape of the program's source.

use std::fs;
use std::path::Path;

use crate::program::in_workspace;

/// The top-level parts. Each may import only those after it.
const PARTS: &str = "window terminal cli wording session lesson play prompts frontend series coach score settings opponent colour dice name";

/// All the source in the file or folder at `path`.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

#[test]
fn imports_run_one_way() {
    let parts: Vec<_> = PARTS.split_whitespace().collect();
    for (place, part) in parts.iter().enumerate() {
        for path in source(&in_workspace("tictactoe-main/src").join(part))
            .split("crate::")
            .skip(1)
        {
            let imported = path
                .split(|symbol: char| !symbol.is_alphabetic())
                .next()
                .unwrap();
            assert!(
                parts[place..].contains(&imported),
                "{part} imports {imported}"
            );
        }
    }
}
