//! A private X server, and a pair of hands on it. Both `Xvfb` and `xdotool` must be installed.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::time::Duration;
use std::{fs, thread};

use crate::program::{Run, Running, feed, piped, turtle};

/// How long to pause before looking again.
const PAUSE: Duration = Duration::from_millis(20);

/// How many looks to take before giving up. It guards against a hang, and times nothing.
const LOOKS: u32 = 3_000;

/// A running X server, which stops when this is dropped and takes its windows with it.
pub struct Desktop {
    server: Running,
    /// Its value for `DISPLAY`.
    display: String,
    /// Its value for `XDG_DATA_HOME`, which no other desktop shares.
    data: PathBuf,
}

impl Desktop {
    /// Starts a server on a free display, with room for a window at double scale.
    pub fn start() -> Self {
        Self::of_size("1600x1600")
    }

    /// Starts a server whose screen has this size, such as `640x480`.
    pub fn of_size(size: &str) -> Self {
        let flags = format!("-displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset");
        let flags = flags.split(' ');
        let mut server = Running::start(piped("Xvfb").args(flags));
        let number = server.until("\n");
        Self {
            server,
            data: Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!(
                "data-{}-{}",
                process::id(),
                number.trim()
            )),
            display: format!(":{}", number.trim()),
        }
    }

    /// `tictactoe-turtle` with these flags, on this display.
    pub fn turtle(&self, flags: &str) -> Command {
        let mut command = turtle(flags);
        command
            .env("DISPLAY", &self.display)
            .env("XDG_DATA_HOME", &self.data)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Runs `command`, waits for its window and gives that the keyboard.
    pub fn open(self, command: &mut Command) -> Window {
        let game = Running::start(command);
        let find = || self.xdotool("search --onlyvisible --name Tic-tac-toe");
        let id = look_until(find, |id| !id.is_empty());
        self.xdotool(&format!("windowfocus --sync {id}"));
        Window {
            desktop: self,
            game,
            id,
        }
    }

    /// Where a window on this desktop keeps its saved file.
    pub fn saved_file(&self) -> PathBuf {
        self.data.join("tictactoe-turtle/saved.txt")
    }

    /// Changes the layout of the keyboard.
    pub fn use_layout(&self, layout: &str) {
        feed(
            piped("setxkbmap").env("DISPLAY", &self.display).arg(layout),
            "",
        )
        .succeeds();
    }

    /// What `xdotool` prints for these space-separated arguments.
    fn xdotool(&self, arguments: &str) -> String {
        let mut command = piped("xdotool");
        command
            .env("DISPLAY", &self.display)
            .args(arguments.split_whitespace());
        feed(&mut command, "").out.trim().to_owned()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.data);
        // Unlike `Child::kill`, this lets the server remove its socket.
        signal("TERM", &self.server);
        let _ = self.server.child.wait();
    }
}

/// Sends the signal with this name to `program`.
fn signal(name: &str, program: &Running) {
    let kill = format!("kill -{name} {}", program.child.id());
    let _ = Command::new("sh").args(["-c", &kill]).status();
}

/// The game's window.
pub struct Window {
    /// The server that it is on.
    pub desktop: Desktop,
    /// The program.
    pub game: Running,
    /// The window's number.
    id: String,
}

impl Window {
    /// Starts a server, and the game with these flags on it.
    pub fn open(flags: &str) -> Self {
        let desktop = Desktop::start();
        let mut command = desktop.turtle(flags);
        desktop.open(&mut command)
    }

    /// Runs an `xdotool` command in which `ID` stands for the window.
    pub fn act(&self, command: &str) -> String {
        self.desktop.xdotool(&command.replace("ID", &self.id))
    }

    /// Presses these space-separated keys, without waiting for any drawing.
    pub fn keys(&self, keys: &str) -> &Self {
        self.act(&format!("key {keys}"));
        self
    }

    /// Presses these space-separated keys, so that none can be taken for the second of a double press.
    ///
    /// A key that does nothing comes before each. A pause would not do, on a machine that is busy.
    pub fn separate_keys(&self, keys: &str) -> &Self {
        for key in keys.split(' ') {
            self.keys(&format!("0 {key}"));
        }
        self
    }

    /// Clicks on each of these pixels, without waiting for any drawing.
    pub fn click(&self, pixels: &[(u32, u32)]) -> &Self {
        for (x, y) in pixels {
            self.act(&format!("mousemove --window ID {x} {y} click 1"));
        }
        self
    }

    /// Waits for the title to give this state.
    #[track_caller]
    pub fn reaches(&self, state: &str) -> &Self {
        look_until(
            || self.act("getwindowname ID"),
            |title| title == format!("Tic-tac-toe: {state}"),
        );
        self
    }

    /// Does what Ctrl-C does in the terminal that started the program.
    pub fn interrupt(&self) {
        signal("INT", &self.game);
    }

    /// Waits for the saved file to have `text`.
    #[track_caller]
    pub fn saves(&self, text: &str) -> &Self {
        let read = || fs::read_to_string(self.desktop.saved_file()).unwrap_or_default();
        look_until(read, |saved| saved.contains(text));
        self
    }

    /// Lets the program write no file longer than this many `bytes` from now on, or `unlimited`.
    pub fn limit_files_to(&self, bytes: &str) {
        let limit = [
            format!("--pid={}", self.game.child.id()),
            format!("--fsize={bytes}:"),
        ];
        feed(piped("prlimit").args(limit), "").succeeds();
    }

    /// Kills the program, and starts it again with these flags.
    pub fn reopen(self, flags: &str) -> Self {
        drop(self.game);
        look_until(
            || self.desktop.xdotool("search --name Tic-tac-toe"),
            str::is_empty,
        );
        let mut command = self.desktop.turtle(flags);
        self.desktop.open(&mut command)
    }

    /// Waits for the program to end.
    pub fn ends(self) -> Run {
        self.game.ends()
    }
}

/// The first result of `look` that `is_wanted`.
#[track_caller]
fn look_until(mut look: impl FnMut() -> String, is_wanted: impl Fn(&str) -> bool) -> String {
    for _ in 0..LOOKS {
        let seen = look();
        if is_wanted(&seen) {
            return seen;
        }
        thread::sleep(PAUSE);
    }
    panic!("gave up waiting, and last saw {:?}", look());
}
