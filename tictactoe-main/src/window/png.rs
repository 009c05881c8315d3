//! Saving a picture of the window.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::files::{Draft, links_from};
use super::layout::DEFAULT_SIZE;
use super::paint::Painter;
use super::scene::Scene;

/// Writes `scene` to `path`, as a PNG of the default size.
pub fn save(scene: &Scene, mut painter: Painter, path: &Path) -> io::Result<()> {
    let picture = painter
        .picture(scene, DEFAULT_SIZE)
        .ok_or(ErrorKind::OutOfMemory)?;
    let png = picture.encode_png()?;
    let places: Vec<_> = links_from(path).collect();
    match places.iter().find_map(|place| descriptor_at(place)) {
        Some("1") => io::stdout()
            .write_all(&png)
            .and_then(|()| io::stdout().flush()),
        Some("2") => io::stderr().write_all(&png),
        Some(_) => File::options().append(true).open(path)?.write_all(&png),
        None => write_whole(places.last().map_or(path, PathBuf::as_path), &png),
    }
}

/// The number of the stream that `path` names, if it is one that the caller has open, as
/// `/dev/fd/1` is. It must be written to, and not replaced, or the caller would never see the picture.
fn descriptor_at(path: &Path) -> Option<&str> {
    let folder = path.parent()?.canonicalize().ok()?;
    let is_descriptors =
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"));
    if !is_descriptors {
        return None;
    }
    path.file_name()?.to_str()
}

/// Writes `bytes` to `path`, so that a failure leaves whatever was there before.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_symlink() || path.exists() && !path.is_file() {
        // A pipe or a device cannot be swapped for a file, and a loop of links gives an error.
        return fs::write(path, bytes);
    }
    match Draft::beside(path) {
        // The file may be writable though its folder is not, and then there is no other way.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => fs::write(path, bytes),
        draft => draft?.replace_with(bytes),
    }
}
