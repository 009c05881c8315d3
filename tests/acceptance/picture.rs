//! `tictactoe-turtle` with no display: the pixels of `--png`, and what it says without one.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use tiny_skia::Pixmap;

use crate::program::{NAMES, build_example, feed, in_workspace, piped, turtle};

/// The colour of X.
const ORANGE: [u8; 3] = [0xFF, 0x9F, 0x43];
/// The colour of O.
const SKY: [u8; 3] = [0x5C, 0xC8, 0xFF];
/// The colour of the line through a win.
const MOONLIGHT: [u8; 3] = [0xFF, 0xF4, 0xC2];

/// The picture that `--png` writes with these flags.
fn picture(flags: &str) -> Pixmap {
    picture_by(&mut turtle(flags))
}

/// The picture that `program` writes when it is also given `--png`.
fn picture_by(program: &mut Command) -> Pixmap {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    let name = format!(
        "{}-{}.png",
        std::process::id(),
        TAKEN.fetch_add(1, Ordering::Relaxed)
    );
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    assert_eq!(feed(program.arg("--png").arg(&path), "").succeeds().err, "");
    let picture = Pixmap::load_png(&path).unwrap();
    std::fs::remove_file(path).unwrap();
    picture
}

/// The digits of the squares that have a fair patch of `colour`, in a picture of the default size.
fn squares_with(colour: [u8; 3], picture: &Pixmap) -> String {
    let has_colour = |&(x, y): &(u32, u32)| {
        let pixel = picture.pixel(x, y).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()] == colour
    };
    let has_patch = |&(index, _): &(u32, char)| {
        // The board is 400 pixels wide. The margins leave out a diagonal's brush with a corner.
        let left = 100 + index % 3 * 133;
        let top = 160 + index / 3 * 133;
        let inside =
            (4..130).flat_map(|down| (4..130).map(move |across| (left + across, top + down)));
        inside.filter(has_colour).count() > 100
    };
    (0..)
        .zip('1'..='9')
        .filter(has_patch)
        .map(|(_, digit)| digit)
        .collect()
}

#[test]
fn each_piece_lands_in_its_square() {
    for first in 1..=9 {
        let second = first % 9 + 1;
        let picture = picture(&format!("--moves {first}{second}"));
        assert_eq!(squares_with(ORANGE, &picture), first.to_string());
        assert_eq!(squares_with(SKY, &picture), second.to_string());
    }
    assert_eq!(squares_with(ORANGE, &picture("--numpad --moves 7")), "1");
}

#[test]
fn part3_plays_with_its_own_drawings_and_gets_no_warning() {
    const DARK_ORANGE: [u8; 3] = [0xFF, 0x8C, 0x00];
    const LIGHT_SKY_BLUE: [u8; 3] = [0x87, 0xCE, 0xFA];

    let picture = picture_by(piped(build_example("part3", "window")).args(["--moves", "1562"]));
    assert_eq!(squares_with(DARK_ORANGE, &picture), "16");
    assert_eq!(squares_with(LIGHT_SKY_BLUE, &picture), "25");
}

#[test]
fn the_line_crosses_the_winning_squares() {
    for (moves, crossed) in [
        ("14253", "123"),
        ("41526", "456"),
        ("71829", "789"),
        ("12457", "147"),
        ("156248", "258"),
        ("31629", "369"),
        ("12539", "159"),
        ("31527", "357"),
        ("253648791", "12347"),
        ("513746829", ""),
    ] {
        assert_eq!(
            squares_with(MOONLIGHT, &picture(&format!("--moves {moves}"))),
            crossed
        );
    }
}

#[test]
fn no_name_disturbs_the_board() {
    let board = |flags: &str| {
        let picture = picture(&format!("{flags} --moves 156248"));
        picture.pixels()[150 * 600..570 * 600].to_vec()
    };
    assert!(board(&format!("--p1 {} --p2 李明🐢", "W".repeat(100))) == board(NAMES));
}

#[test]
fn the_readme_shows_the_picture_that_the_program_makes() {
    let shown = Pixmap::load_png(in_workspace("tictactoe-main/picture.png")).unwrap();
    let made = picture(&format!("{NAMES} --moves 156248"));
    assert_eq!(
        (shown.width(), shown.height()),
        (made.width(), made.height())
    );
    // Platforms round a little differently.
    let differences = shown
        .data()
        .iter()
        .zip(made.data())
        .filter(|(a, b)| a.abs_diff(**b) > 32);
    assert!(differences.count() < 100);
}

#[test]
fn a_picture_that_cannot_be_written_is_an_error() {
    let mut command = turtle("--png no/such/folder/game.png");
    feed(&mut command, "").fails("cannot write the picture to \"no/such/folder/game.png\"");
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_is_replaced_only_once_the_new_one_is_written() {
    use std::fs;

    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("pictures-{}", std::process::id()));
    let old = folder.join("old.png");
    let link = folder.join("link.png");
    fs::create_dir_all(&folder).unwrap();
    fs::write(&old, "the old picture").unwrap();
    std::os::unix::fs::symlink(&old, &link).unwrap();

    // A limit on the size of files stands in for a full disk.
    let mut limited = piped("sh");
    limited.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 1; "$0" --png "$2" 2>&-; exec "$0" --png "$1""#,
    ]);
    limited.arg(turtle("").get_program());
    feed(limited.arg(&link).arg(folder.join("new.png")), "").fails("cannot write the picture");
    assert_eq!(fs::read_to_string(&old).unwrap(), "the old picture");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    feed(turtle("--png").arg(&link), "").succeeds();
    assert!(link.is_symlink() && Pixmap::load_png(&old).is_ok());
    fs::remove_dir_all(folder).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_for_an_open_stream_is_added_to_it() {
    let file =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("stream-{}", std::process::id()));
    for line in [
        r#"printf old >"$1"; "$0" --png /dev/stdout >>"$1"; cat "$1"; rm "$1""#,
        r#"exec 3>"$1" 4<"$1"; rm "$1"; printf old >&3; "$0" --png /dev/stdout >&3; cat <&4"#,
        r#"exec 3>"$1" 4<"$1"; rm "$1"; printf old >&3; "$0" --png /dev/fd/3; cat <&4"#,
    ] {
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", line])
            .arg(turtle("").get_program())
            .arg(&file);
        shell.stdout(std::process::Stdio::piped());
        let shell = crate::marking::group::spawn(&mut shell).unwrap();
        let written = shell.wait_with_output().unwrap().stdout;
        assert!(
            Pixmap::decode_png(written.strip_prefix(b"old").unwrap()).is_ok(),
            "{line}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_line_that_points_to_the_terminal_game() {
    let run = feed(&mut turtle(""), "");
    run.fails("there is no display").fails("tictactoe-main");
    assert!(!run.err.contains(".rs"));
}

#[test]
fn flags_are_checked_as_in_the_terminal() {
    feed(&mut turtle("--moves 55"), "").is_refused("move 2");
    feed(&mut turtle("--p1 a\u{7}"), "").is_refused("control characters");
    feed(&mut turtle("--help"), "")
        .succeeds()
        .shows("--no-animation")
        .shows("Examples:");
}
