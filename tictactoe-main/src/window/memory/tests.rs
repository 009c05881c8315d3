//! The saved file, in a folder of each test's own.

use std::path::PathBuf;
use std::sync::mpsc;
use std::{env, fs, process, thread};

use tictactoe_module::{Level, Locations, Rule};

use super::format::{self, Unreadable};
use super::{Memory, Saver, Store, Trouble};
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::{Player, Seat};

/// A file that the first release to save anything wrote. It must never be changed.
const VERSION_1: &str = include_str!("../../../../tests/saved/version-1.txt");

/// A folder that is removed when this is dropped.
struct Folder(PathBuf);

impl Folder {
    /// An empty folder for the test with this `name`.
    fn new(name: &str) -> Self {
        let path = env::temp_dir().join(format!("tictactoe-{name}-{}", process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// The saved file in it.
    fn file(&self) -> PathBuf {
        self.0.join("saved.txt")
    }

    /// The store of a window that was started with no flags.
    fn store(&self) -> Store {
        Store {
            path: Some(self.file()),
            keeps_the_game: true,
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// What the sample holds.
fn sample() -> Memory {
    format::read(VERSION_1.as_bytes()).unwrap()
}

/// Nothing but a star for `lesson`.
fn star(lesson: Lesson) -> Memory {
    let mut memory = Memory::default();
    memory.best.add(lesson, Tally { solved: 3, all: 3 });
    memory
}

#[test]
fn version_1_is_read_whole_and_written_the_same() {
    let memory = sample();
    let settings = sample().settings;
    let names = [Player::First, Player::Friend, Player::Computer]
        .map(|player| settings.names.shown(player));
    assert_eq!(names, ["Tania", "Austin", "Hal"]);
    assert_eq!(
        (settings.opponent, settings.starter, memory.is_animated),
        (Opponent::Computer(Level::Hard), Seat::Two, false)
    );
    assert_eq!(settings.game.move_list(&Locations::STANDARD), "519");
    assert_eq!(
        settings.scores.against(Opponent::Friend),
        Score {
            wins: [3, 1],
            ties: 2
        }
    );
    assert_eq!(
        memory.best.of(Lesson::On(Rule::Fork)),
        Some(Tally { solved: 2, all: 4 })
    );
    assert_eq!(memory.to_string(), VERSION_1);
}

#[test]
fn a_file_that_was_edited_by_hand_reads_the_same() {
    for text in [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r"),
        format!("\u{feff}\n{}", VERSION_1.replace('\n', " \n\n\t")),
        VERSION_1.replace(" = ", "=").trim_end().to_owned(),
    ] {
        assert_eq!(format::read(text.as_bytes()), Ok(sample()), "{text:?}");
    }
}

#[test]
fn any_name_comes_back_the_same() {
    for name in [
        "\"Al\" O'Malley",
        "a = b",
        "=",
        "# 1",
        "end",
        "\\n",
        "李明",
        "شہزاد",
        "\u{feff}👩\u{200d}🚀",
    ] {
        let mut memory = Memory::default();
        memory
            .settings
            .names
            .set(Player::Friend, Some(Name::parse(name.as_bytes()).unwrap()));
        assert_eq!(format::read(memory.to_string().as_bytes()), Ok(memory));
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_damaged() {
    for length in 0..VERSION_1.trim_end().len() {
        assert_eq!(
            format::read(&VERSION_1.as_bytes()[..length]),
            Err(Unreadable::Damaged)
        );
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let folder = Folder::new("damaged");
    let changed = |old, new| VERSION_1.replace(old, new).into_bytes();
    let files = [
        Vec::new(),
        changed("Tania", "Ta\u{7}nia"),
        changed("519", "515"),
        changed("= hard", "= clever"),
        changed("2 of 4", "5 of 4"),
        changed("3 1 2", "3 -1 2"),
        changed("version = 1", "version = 0"),
        VERSION_1
            .bytes()
            .map(|byte| if byte == b'T' { 0xF1 } else { byte })
            .collect(),
        (VERSION_1.to_owned() + &"\n".repeat(format::MAX_BYTES)).into_bytes(),
    ];
    for (number, bytes) in (1..).zip(&files) {
        fs::write(folder.file(), bytes).unwrap();
        let set_aside = Trouble::SetAside(format!("damaged-{number}.txt"));
        assert_eq!(
            folder.store().load(Memory::default()),
            (Memory::default(), Some(set_aside))
        );
    }
    for (number, bytes) in (1..).zip(files) {
        assert!(fs::read(folder.0.join(format!("damaged-{number}.txt"))).unwrap() == bytes);
    }
}

#[test]
fn a_newer_file_is_left_untouched() {
    let folder = Folder::new("newer");
    let newer = b"version = 2\n\xFF whatever it may hold";
    fs::write(folder.file(), newer).unwrap();
    assert_eq!(
        folder.store().load(Memory::default()),
        (Memory::default(), Some(Trouble::Newer))
    );
    assert_eq!(folder.store().save(sample(), false), Err(Trouble::Newer));
    assert_eq!(fs::read(folder.file()).unwrap(), newer);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn nowhere_to_save_is_reported() {
    let folder = Folder::new("nowhere");
    fs::write(folder.file(), "a file, and not a folder").unwrap();
    for path in [None, Some(folder.file().join("saved.txt"))] {
        let store = Store {
            path,
            keeps_the_game: true,
        };
        let (report, reports) = mpsc::channel();
        Saver::start(store, Memory::default(), move |trouble| {
            report.send(trouble).unwrap();
        })
        .keep(sample(), 0);
        assert!(reports.iter().eq([Trouble::CannotSave]));
    }
}

#[test]
fn a_draft_left_by_a_killed_window_does_not_stop_saving() {
    let folder = Folder::new("killed");
    fs::write(folder.0.join("saved.new"), "version = 1\nname pla").unwrap();
    assert_eq!(folder.store().save(sample(), false), Ok(None));
    assert_eq!(folder.store().load(Memory::default()), (sample(), None));
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn windows_that_save_at_once_lose_no_star_and_the_last_has_the_game() {
    let folder = Folder::new("two");
    thread::scope(|scope| {
        for &lesson in Lesson::ALL {
            let store = folder.store();
            scope.spawn(move || store.save(star(lesson), false).unwrap());
        }
    });
    folder.store().save(sample(), false).unwrap();
    let saved = folder.store().load(Memory::default()).0;
    assert!(
        Lesson::ALL
            .iter()
            .all(|&lesson| saved.best.of(lesson).unwrap().is_perfect())
    );
    assert_eq!(saved.settings, sample().settings);
}

#[test]
fn a_window_with_flags_saves_only_its_results() {
    let folder = Folder::new("flags");
    let store = Store {
        keeps_the_game: false,
        ..folder.store()
    };
    let played = Memory {
        settings: sample().settings,
        ..Memory::default()
    };
    Saver::start(store.clone(), Memory::default(), drop).keep(played, 0);
    assert!(!folder.file().exists());

    fs::write(folder.file(), VERSION_1).unwrap();
    Saver::start(store, Memory::default(), drop).keep(star(Lesson::Exam), 0);
    assert_eq!(
        fs::read_to_string(folder.file()).unwrap(),
        VERSION_1.replace("\nend", "\nlesson exam = 3 of 3\nend")
    );
}

#[test]
fn a_fresh_start_forgets_the_stars_too() {
    let folder = Folder::new("afresh");
    fs::write(folder.file(), VERSION_1).unwrap();
    Saver::start(folder.store(), sample(), drop).keep(Memory::default(), 1);
    assert_eq!(
        folder.store().load(Memory::default()),
        (Memory::default(), None)
    );
}
