//! Real games in a real window. `.ci/run` runs these, which need `Xvfb` and `xdotool`.

use std::fs;
use std::path::Path;

use crate::claims::boards_in;
use crate::desktop::{Desktop, Window};
use crate::program::{NAMES, feed, piped, play};
use crate::pupil::take;
use crate::reference::first_rule;

/// The Back to move button, in a window of the default size.
const BACK_TO_MOVE: (u32, u32) = (110, 680);
/// The Undo button.
const UNDO: (u32, u32) = (300, 680);
/// The New game button.
const NEW_GAME: (u32, u32) = (490, 680);

/// What a window that has saved its game says above the resume line.
const IS_SAVED: &str = "Your game is saved. Start with no flags to get it back, names and all.\n";

/// The pixels in the middle of these squares, given the board's middle and a square's width.
fn squares(digits: &str, (x, y): (u32, u32), side: u32) -> Vec<(u32, u32)> {
    let indices = digits.chars().map(|digit| digit.to_digit(10).unwrap() - 1);
    indices
        .map(|index| (x - side + index % 3 * side, y - side + index / 3 * side))
        .collect()
}

/// The pixels in the middle of these squares, in a window of the default size.
fn default_squares(digits: &str) -> Vec<(u32, u32)> {
    squares(digits, (300, 360), 133)
}

/// Presses Escape, and fails unless the program then succeeds with `message` on standard error.
#[track_caller]
fn assert_escape_says(window: Window, message: &str) {
    window.separate_keys("Escape");
    assert_eq!(window.ends().succeeds().err, message);
}

/// A desktop on which the saved file holds this `text`.
fn desktop_with(text: &str) -> Desktop {
    let desktop = Desktop::start();
    let file = desktop.saved_file();
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    desktop
}

/// Goes from the first page of the first lesson to its result, in a window that has seed 1.
fn take_the_first_lesson(window: &Window) {
    let example = boards_in(&play("learn win", "").out)[0];
    window.separate_keys(&format!("{} Return", first_rule(example).1[0] + 1));
    // The seed gives the terminal the same puzzles, so its answers serve here.
    for turn in take("win --seed 1", |cells, _| {
        (first_rule(cells).1[0] + 1).to_string()
    })
    .turns
    {
        window.separate_keys(&format!("{} Return", turn.answer));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_win_by_mouse_then_undo_and_a_new_game() {
    let window = Window::open(NAMES);
    window
        .reaches("Tania to move")
        .click(&default_squares("1562248"))
        .reaches("Austin wins!");
    window.click(&[UNDO]).reaches("Austin to move");
    window
        .click(&[NEW_GAME])
        .click(&default_squares("9"))
        .reaches("Tania to move");
    assert_escape_says(window, "To go on with Austin as player 1, use --moves 9\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tie_by_keys_then_a_new_game() {
    let window = Window::open("");
    window
        .reaches("Player 1 to move")
        .keys("5 1 3 h 7 4 6 0 8 2 9")
        .reaches("It's a tie!");
    window.keys("N").reaches("Player 2 to move");
    assert_escape_says(window, "");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn input_during_a_drawing_is_neither_lost_nor_reordered() {
    let window = Window::open(NAMES);
    window
        .keys("1 5 u 9")
        .click(&default_squares("3"))
        .keys("ctrl+n 2 u KP_4");
    assert_escape_says(window, "To go on, use --moves 1934\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_computer_plays_as_it_does_in_the_terminal() {
    let flags = "--p1 Tania --computer perfect --computer-starts --seed 7";
    let window = Window::open(&format!("{flags} --no-animation"));
    window
        .keys("2 u 2 1 3 4 5 6 7 8 9")
        .reaches("Computer wins!");
    assert_escape_says(window, "");

    let window = Window::open(flags);
    window.keys("5 u 5");
    assert_escape_says(window, &play(flags, "5 undo 5 quit").err);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn numpad_changes_the_keys_but_not_the_clicks() {
    let window = Window::open("--numpad --moves 5");
    window.click(&default_squares("1")).keys("1");
    assert_escape_says(window, "To go on, use --numpad --moves 571\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_land_after_a_resize_and_at_double_scale() {
    let desktop = Desktop::start();
    let mut command = desktop.turtle("--no-animation");
    let window = desktop.open(command.env("WINIT_X11_SCALE_FACTOR", "2"));
    window.click(&squares("19", (600, 720), 267));
    window.act("windowsize --sync ID 1500 810");
    window
        .click(&squares("37", (378, 405), 168))
        .click(&[(800, 405)]);
    assert_escape_says(window, "To go on, use --moves 1937\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_computer_is_chosen_and_a_name_is_typed_from_inside() {
    let window = Window::open("");
    window.click(&[(45, 190)]).reaches("Players");
    window
        .click(&[(160, 385), (160, 125)])
        .keys("A n n space B BackSpace C Return Return");
    window.reaches("Ann C to move").keys("1");
    assert_escape_says(
        window,
        &format!("{IS_SAVED}To go on, use --computer perfect --moves 15\n"),
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_is_taken_and_the_game_comes_back() {
    let window = Window::open("--moves 15 --seed 1 --no-animation");
    window.keys("l 1").reaches("Lesson: win (Player 1)");
    take_the_first_lesson(&window);
    window
        .separate_keys("Return")
        .reaches("Lesson: block (Player 1)")
        .keys("Escape")
        .reaches("Player 1 to move");
    assert_escape_says(window, "To go on, use --moves 15\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lost_game_is_looked_back_on_and_tried_again() {
    let window = Window::open("--computer hard --moves 162349");
    window
        .reaches("Computer wins!")
        .keys("b")
        .reaches("Move 3 of 6");
    window
        .keys("Right Right Left")
        .reaches("Move 4 of 6")
        .keys("Escape")
        .reaches("Computer wins!");
    window.click(&[BACK_TO_MOVE]).reaches("Player 1 to move");
    window
        .keys("ctrl+y")
        .reaches("Computer wins!")
        .keys("r ctrl+z ctrl+y");
    assert_escape_says(window, "To go on, use --computer hard --moves 16\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_will_open_at_its_end_is_not_called_saved() {
    let window = Window::open("");
    window.keys("1 4 2 5 3 u 9").saves("moves = 14253\n");
    assert_escape_says(window, "To go on, use --moves 14259\n");

    let desktop = desktop_with("version = 3\nopponent = hard\nmoves = 162349\nend\n");
    let mut command = desktop.turtle("");
    let window = desktop.open(&mut command);
    window.reaches("Computer wins!").click(&[BACK_TO_MOVE]);
    assert_escape_says(window, "To go on, use --computer hard --moves 16\n");
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_keys_work_on_russian_greek_and_french_keyboards() {
    for layout in ["ru", "gr", "fr"] {
        let desktop = Desktop::start();
        desktop.use_layout(layout);
        let mut command = desktop.turtle("--moves 1");
        let window = desktop.open(&mut command);
        // By their places: N, U, 5, 9 and U.
        window.keys("57 30 14 18 30");
        assert_escape_says(window, "To go on, use --moves 15\n");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_fits_the_screen_at_double_scale() {
    let desktop = Desktop::of_size("1920x1080");
    let mut command = desktop.turtle("");
    let window = desktop.open(command.env("WINIT_X11_SCALE_FACTOR", "2"));
    assert!(window.act("getwindowgeometry ID").ends_with("x920"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_opens_in_the_middle_of_the_screen() {
    assert!(
        Window::open("")
            .act("getwindowgeometry ID")
            .contains("Position: 500,440")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_window_comes_back_and_flags_leave_its_seats_and_game_alone() {
    let window = Window::open("");
    window
        .keys("p alt+f M i a Return Return Return 1 4 2 5 3 n 9")
        .saves("moves = 9\n");
    let saved = fs::read_to_string(window.desktop.saved_file()).unwrap();
    assert!(
        saved.contains("animation = on\nplayer = Mia\nfriend = Player 2\nscore friend = 1 0 0\n")
    );

    let window = window.reopen("--seed 1 --no-animation");
    window.reaches("Player 1 to move").keys("5 l 1");
    take_the_first_lesson(&window);
    window.saves(&saved.replace(
        "\nend",
        "\nchosen = Player 1\nlearner = Player 1\nlesson win = 3 of 3\nend",
    ));

    let window = window.reopen("");
    // That star is Player 1's, and not Mia's.
    window
        .reaches("Mia to move")
        .keys("l")
        .reaches("Who is learning?")
        .keys("1 Return")
        .reaches("Lesson: win (Mia)")
        .keys("l n 3 Return")
        .reaches("Lesson: block (Player 1)")
        .keys("Escape");
    assert_escape_says(
        window,
        &format!("{IS_SAVED}To go on with Player 2 as player 1, use --moves 9\n"),
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_backup_that_is_put_back_is_taken_in_while_the_window_waits() {
    let window = Window::open("");
    window.keys("l 1 Escape").saves("lesson win = begun\n");
    let backup = "version = 2\nlearner = Zoe\nlesson exam = 11 of 11\nend\n";
    fs::write(window.desktop.saved_file(), backup).unwrap();
    window.saves("lesson win = begun\nlearner = Zoe\nlesson exam = 11 of 11\n");
}

/// A window that opened on the `old` saved file, and whose disk has since filled up.
fn window_with_a_full_disk(old: &str) -> Window {
    let desktop = desktop_with(old);
    let game = desktop.turtle("");
    // A limit on the size of files stands in for a full disk. It is set once the window is open.
    let mut limited = piped("sh");
    limited.envs(
        game.get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    limited
        .args(["-c", r#"trap '' XFSZ; exec "$0""#])
        .arg(game.get_program());
    let window = desktop.open(&mut limited);
    window.reaches("Player 2 to move").limit_files_to("10");
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_full_disk_leaves_the_old_file_whole_and_is_named_on_the_way_out() {
    let old = "version = 1\nmoves = 1\nend\n";
    let window = window_with_a_full_disk(old);
    window.keys("5").reaches("Player 1 to move").keys("Escape");
    let run = window.game.ends();
    assert!(run.succeeds().err.contains("could not be saved"), "{run:?}");
    assert!(
        run.err.contains("File too large") && run.err.ends_with("--moves 15\n"),
        "{run:?}"
    );
    assert_eq!(
        fs::read_to_string(window.desktop.saved_file()).unwrap(),
        old
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_move_that_could_not_be_saved_is_saved_on_the_way_out() {
    let ways_out: [fn(&Window); 2] = [Window::interrupt, |window| _ = window.keys("Escape")];
    for leave in ways_out {
        let window = window_with_a_full_disk("version = 1\nmoves = 1\nend\n");
        window.keys("5").reaches("Player 1 to move");
        window.limit_files_to("unlimited");
        leave(&window);
        assert!(window.game.ends().err.contains(IS_SAVED));
        let saved = fs::read_to_string(window.desktop.saved_file()).unwrap();
        assert!(saved.contains("moves = 15\n"), "{saved}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_the_window_tells_how_to_go_on() {
    let window = Window::open("--no-animation");
    window
        .keys("5")
        .reaches("Player 2 to move")
        .act("windowclose ID");
    assert_eq!(window.ends().succeeds().err, "To go on, use --moves 5\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn ctrl_c_tells_how_to_go_on() {
    let window = Window::open("--no-animation");
    window.keys("5").reaches("Player 2 to move").interrupt();
    let run = window.ends();
    assert_eq!(
        (run.status, run.err.trim()),
        (130, "To go on, use --moves 5")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_missing_system_library_is_one_line() {
    // An empty file at the front of the search path makes the real library impossible to load.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("without-xkbcommon-x11");
    fs::create_dir_all(&folder).unwrap();
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        fs::write(folder.join(name), "").unwrap();
    }
    let desktop = Desktop::start();
    let run = feed(desktop.turtle("").env("LD_LIBRARY_PATH", folder), "");
    run.fails("libxkbcommon-x11 is missing")
        .fails("tictactoe-main");
}
