//! Saving a picture of the window.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;

use super::app::App;
use super::layout::DEFAULT_SIZE;
use super::paint::Painter;

/// Writes what `app` has on show to `path`, as a PNG of the default size.
pub fn save(app: &App, path: &Path) -> io::Result<()> {
    let picture = Painter::picture(app, DEFAULT_SIZE).ok_or(ErrorKind::OutOfMemory)?;
    let png = picture.encode_png()?;
    if path.is_file() {
        replace(&path.canonicalize()?, &png)
    } else {
        // There is nothing to lose, and a pipe or a device cannot be swapped for a file.
        fs::write(path, png)
    }
}

/// Swaps the file at `path` for one that holds `bytes`, only once that is safely written.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it to write refuses a read-only file, which renaming would not.
    let permissions = File::options()
        .write(true)
        .open(path)?
        .metadata()?
        .permissions();
    let draft = path.with_file_name(format!(".tictactoe-{}.png", process::id()));
    let mut file = match File::create_new(&draft) {
        // The file can be written but its folder cannot, so there is no other way.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return fs::write(path, bytes),
        file => file?,
    };
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written
        .and_then(|()| fs::set_permissions(&draft, permissions))
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
