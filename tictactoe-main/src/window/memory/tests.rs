//! The saved file, in a folder of each test's own.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;
use tictactoe_module::{Level, Locations, Rule};

use super::format::{self, Unreadable};
use super::{Change, Damage, Folder, Learner, Memory, Record, Saver, Setup, Store, Trouble};
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::settings::{Player, Seat};

/// A file that the first release to save anything wrote. It must never be changed.
const VERSION_1: &str = include_str!("../../../../tests/saved/version-1.txt");

/// A file that the first release with stars for each name wrote. It must never be changed.
const VERSION_2: &str = include_str!("../../../../tests/saved/version-2.txt");

/// How long to wait for the saver before giving up. It guards against a hang, and times nothing.
const PATIENCE: Duration = Duration::from_secs(120);

/// A home for the saved file, which is removed when this is dropped.
struct Home(TempDir);

impl Home {
    /// A home with no folder for the game yet.
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A home whose saved file holds `bytes`.
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::empty();
        fs::create_dir(home.folder().0).unwrap();
        fs::write(home.file(), bytes).unwrap();
        home
    }

    /// The game's folder.
    fn folder(&self) -> Folder {
        Folder(self.0.path().join("game"))
    }

    /// The saved file.
    fn file(&self) -> PathBuf {
        self.folder().file()
    }

    /// What the saved file holds.
    fn saved(&self) -> Memory {
        format::read(&fs::read(self.file()).unwrap()).unwrap()
    }

    /// The store of a window that was started with no flags.
    fn window(&self) -> Store {
        Store::open(Some(self.folder()), None).0
    }

    /// The store of a window that was started with flags.
    fn window_with_flags(&self) -> Store {
        Store::open(Some(self.folder()), Some(Setup::default())).0
    }

    /// Makes reading and saving fail while `job` runs, by putting a folder in the file's place.
    fn while_broken<T>(&self, job: impl FnOnce() -> T) -> T {
        let aside = self.0.path().join("aside");
        fs::rename(self.file(), &aside).unwrap();
        fs::create_dir(self.file()).unwrap();
        let result = job();
        fs::remove_dir(self.file()).unwrap();
        fs::rename(aside, self.file()).unwrap();
        result
    }
}

/// What the sample holds.
fn sample() -> Memory {
    format::read(VERSION_1.as_bytes()).unwrap()
}

/// A star for `lesson`.
fn star(lesson: Lesson) -> Change {
    Change::Record(
        Learner::default(),
        lesson,
        Record::Finished(Tally { solved: 3, all: 3 }),
    )
}

/// A change to a new game between two people with no names.
fn new_game() -> Change {
    Change::Setup(Setup::default())
}

/// `memory` once `change` has been made.
fn after(change: Change, mut memory: Memory) -> Memory {
    memory.apply(change);
    memory
}

#[test]
fn version_1_is_read_whole_with_its_stars_under_its_players_name() {
    let Memory { setup, stars } = sample();
    let settings = setup.settings;
    assert_eq!(
        Player::ALL.map(|player| settings.names.shown(player)),
        ["Tania", "Austin", "Hal"]
    );
    assert_eq!(settings.opponent, Opponent::Computer(Level::Hard));
    assert_eq!(settings.starter, Seat::Two);
    assert!(!setup.is_animated);
    assert_eq!(settings.game.move_list(&Locations::STANDARD), "519");
    assert_eq!(
        settings.scores.against(Opponent::Friend),
        Score {
            wins: [3, 1],
            ties: 2
        }
    );
    let records = stars.of(&Learner::called(Some("Tania")));
    assert_eq!(
        records.of(Lesson::On(Rule::Fork)),
        Some(Record::Finished(Tally { solved: 2, all: 4 }))
    );
    assert_eq!(records.stars(), 1);
    assert_eq!(stars.all().count(), 1);
    let (without_austin, _) = VERSION_2.split_once("learner = Austin").unwrap();
    assert_eq!(sample().to_string(), format!("{without_austin}end\n"));
}

#[test]
fn version_1_with_no_name_keeps_its_stars_for_the_first_name_given() {
    let memory = format::read(VERSION_1.replace("name player = Tania\n", "").as_bytes()).unwrap();
    assert_eq!(memory.stars.of(&Learner::default()).stars(), 1);
    assert_eq!(format::read(memory.to_string().as_bytes()), Ok(memory));
}

#[test]
fn version_2_is_read_whole_and_written_the_same() {
    let memory = format::read(VERSION_2.as_bytes()).unwrap();
    assert_eq!(memory.setup, sample().setup);
    let austin = memory.stars.of(&Learner::called(Some("austin")));
    assert_eq!(austin.of(Lesson::On(Rule::Block)), Some(Record::Begun));
    assert_eq!(austin.stars(), 0);
    assert_eq!(memory.to_string(), VERSION_2);

    // Stars with no name are written before the first `learner` line, whenever they were earned.
    let memory = after(star(Lesson::Exam), memory);
    assert_eq!(format::read(memory.to_string().as_bytes()), Ok(memory));
}

#[test]
fn a_file_that_was_edited_by_hand_reads_the_same() {
    for text in [
        VERSION_1.replace('\n', "\r\n"),
        VERSION_1.replace('\n', "\r"),
        format!("\u{feff}\n{}", VERSION_1.replace('\n', " \n\n\t")),
        VERSION_1
            .replace("= hard", "= Hard # for now")
            .replace("lesson win", "LESSON Win"),
        VERSION_1
            .replace("version", "# Tania's = best\nVersion")
            .replace("\nend", "\nEnd\n  # bye"),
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
            .setup
            .settings
            .names
            .set(Player::Friend, Some(Name::parse(name.as_bytes()).unwrap()));
        memory
            .stars
            .add(&Learner::called(Some(name)), Lesson::Exam, Record::Begun);
        assert_eq!(format::read(memory.to_string().as_bytes()), Ok(memory));
    }
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_damaged() {
    for length in 0..VERSION_1.trim_end().len() {
        let read = format::read(&VERSION_1.as_bytes()[..length]);
        assert!(matches!(read, Err(Unreadable::Damaged(_))), "{length}");
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_its_line_and_folder_are_named() {
    let home = Home::with("");
    let changed = |old, new| VERSION_1.replace(old, new).into_bytes();
    let in_latin_1 = VERSION_1
        .bytes()
        .map(|byte| if byte == b'T' { 0xF1 } else { byte });
    let files = [
        (Vec::new(), Damage::CutShort),
        (changed("\nend", ""), Damage::CutShort),
        (changed("\nend", "\nend\nmoves = 1"), Damage::Line(14)),
        (changed("Tania", "Ta\u{7}nia"), Damage::Line(2)),
        (changed("519", "515"), Damage::Line(7)),
        (
            changed("opponent = hard", "# note\r\n\r\nopponent = clever"),
            Damage::Line(7),
        ),
        (changed("2 of 4", "5 of 4"), Damage::Line(12)),
        (changed("3 1 2", "3 -1 2"), Damage::Line(9)),
        (changed("version = 1", "version = 0"), Damage::Line(1)),
        (in_latin_1.collect(), Damage::Line(2)),
        (
            changed("\nend", &"\n".repeat(format::MAX_BYTES)),
            Damage::TooLarge,
        ),
    ];
    let kept_as = |number| home.folder().0.join(format!("damaged-{number}.txt"));
    for (number, (bytes, damage)) in (1..).zip(&files) {
        fs::write(home.file(), bytes).unwrap();
        let (mut store, memory) = Store::open(Some(home.folder()), None);
        assert_eq!(memory, Memory::default());
        assert_eq!(
            store.take_news(),
            [Trouble::SetAside(*damage, kept_as(number))]
        );
    }
    for (number, (bytes, _)) in (1..).zip(files) {
        assert!(fs::read(kept_as(number)).unwrap() == bytes);
    }
}

#[test]
fn a_file_that_is_damaged_while_the_window_is_open_loses_nothing() {
    let home = Home::with(VERSION_1);
    let mut window = home.window();
    fs::write(home.file(), "oops").unwrap();
    window.save(&[star(Lesson::Exam)]).unwrap();
    assert!(matches!(window.take_news()[..], [Trouble::SetAside(..)]));
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = b"version = 99\n\xFF whatever it may hold";
    let home = Home::with(newer);
    let mut window = home.window();
    assert_eq!(window.take_news(), [Trouble::Newer]);
    assert_eq!(
        window.save(&[new_game(), star(Lesson::Exam)]),
        Err(Trouble::Newer)
    );
    assert_eq!(window.forget(), Err(Trouble::Newer));
    assert_eq!(fs::read(home.file()).unwrap(), newer);
}

#[test]
fn a_file_that_could_not_be_read_at_the_start_keeps_its_game() {
    let home = Home::with(VERSION_1);
    let mut window = home.while_broken(|| home.window());
    assert!(
        matches!(&window.take_news()[..], [Trouble::CannotRead(cause)] if cause.contains("saved.txt"))
    );
    window.save(&[new_game(), star(Lesson::Exam)]).unwrap();
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));
}

#[test]
fn a_save_that_fails_is_told_and_then_made_on_the_way_out() {
    let home = Home::with(VERSION_1);
    let (report, reports) = mpsc::channel();
    let saver = Saver::start(home.window(), move |trouble| report.send(trouble).unwrap());
    home.while_broken(|| {
        saver.keep(star(Lesson::Exam));
        saver.keep(new_game());
        assert!(
            reports
                .recv_timeout(PATIENCE)
                .unwrap()
                .to_string()
                .contains("not a plain file")
        );
        let last_save = saver.finish();
        assert!(!last_save.has_the_game && last_save.troubles.len() == 1);
    });
    assert!(saver.finish().has_the_game);
    assert_eq!(
        home.saved(),
        after(new_game(), after(star(Lesson::Exam), sample()))
    );
}

#[test]
fn saving_works_while_another_program_has_the_file_open_and_leaves_no_draft() {
    let home = Home::with(VERSION_1);
    let _reader = fs::File::open(home.file()).unwrap();
    home.window().save(&[star(Lesson::Exam)]).unwrap();
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));
    assert_eq!(fs::read_dir(home.folder().0).unwrap().count(), 3);
}

#[test]
fn with_no_home_the_players_are_told_and_can_play() {
    let (mut window, memory) = Store::open(None, None);
    assert!(matches!(window.take_news()[..], [Trouble::CannotSave(_)]));
    assert_eq!(memory, Memory::default());
}

#[test]
fn a_second_window_says_so_and_saves_only_its_stars() {
    let home = Home::with(VERSION_1);
    let first = home.window();
    let (mut second, memory) = Store::open(Some(home.folder()), None);
    assert_eq!(memory, sample());
    assert_eq!(second.take_news(), [Trouble::SecondWindow]);
    second.save(&[new_game(), star(Lesson::Exam)]).unwrap();
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));

    drop(first);
    assert!(home.window().keeps_the_game());
}

#[test]
fn windows_that_save_at_once_lose_no_star() {
    let home = Home::empty();
    thread::scope(|scope| {
        for &lesson in Lesson::ALL {
            let mut window = home.window();
            scope.spawn(move || window.save(&[star(lesson), new_game()]).unwrap());
        }
    });
    let stars = Lesson::ALL.iter().map(|&lesson| star(lesson));
    assert_eq!(
        home.saved(),
        stars.fold(Memory::default(), |memory, star| after(star, memory))
    );
}

#[test]
fn a_window_with_flags_saves_only_its_stars() {
    let home = Home::empty();
    home.window_with_flags()
        .save(&[Change::Setup(sample().setup)])
        .unwrap();
    assert!(!home.folder().0.exists());

    let home = Home::with(VERSION_1);
    let mut window = home.window_with_flags();
    window.save(&[new_game(), star(Lesson::Exam)]).unwrap();
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));
    assert!(home.window().keeps_the_game());
}

#[test]
fn forgetting_works_with_flags_too_and_no_other_window_undoes_it() {
    for open in [Home::window, Home::window_with_flags] {
        let home = Home::with(VERSION_1);
        let mut other = home.window_with_flags();
        open(&home).forget().unwrap();
        assert_eq!(home.saved(), Memory::default());
        other.save(&[star(Lesson::Exam)]).unwrap();
        assert_eq!(home.saved(), after(star(Lesson::Exam), Memory::default()));
    }
}

#[test]
fn the_game_that_another_window_keeps_is_not_forgotten() {
    let home = Home::with(VERSION_1);
    let _first = home.window();
    let mut other = home.window_with_flags();
    assert_eq!(other.forget(), Err(Trouble::NotForgotten));
    assert_eq!(home.saved(), sample());
}

#[test]
fn forgetting_leaves_no_copy_or_draft_with_a_name_in_it_and_removes_nothing_else() {
    let home = Home::with(VERSION_1.replace("519", "515"));
    let mut window = home.window();
    fs::write(home.file(), VERSION_2).unwrap();
    window.save(&[star(Lesson::Exam)]).unwrap();
    let folder = home.folder().0;
    for name in [".tictactoe-aB3xYz", "damaged-by-me.txt", "notes.txt"] {
        fs::write(folder.join(name), VERSION_1).unwrap();
    }
    fs::write(home.file(), "name player = Tania").unwrap();

    window.forget().unwrap();
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(
        names,
        [
            "damaged-by-me.txt",
            "game.lock",
            "notes.txt",
            "saved.txt",
            "saving.lock"
        ]
    );
    assert_eq!(home.saved(), Memory::default());
}

#[test]
fn a_change_that_was_waiting_to_be_saved_is_forgotten_too() {
    let home = Home::with(VERSION_1);
    let saver = Saver::start(home.window(), |_| {});
    home.while_broken(|| {
        saver.keep(star(Lesson::Exam));
        assert!(matches!(saver.forget(), Err(Trouble::CannotForget(_))));
    });
    saver.forget().unwrap();
    saver.finish();
    assert_eq!(home.saved(), Memory::default());
}

#[test]
fn a_file_that_is_put_back_while_the_window_is_open_is_copied_before_it_is_written_over() {
    for first_change in [new_game(), star(Lesson::ALL[0])] {
        let home = Home::with(VERSION_2.replace("519", "515"));
        let mut window = home.window();
        window.save(&[star(Lesson::Exam)]).unwrap();
        window.take_news();
        let mended = format!("# Mended\n{VERSION_2}");
        fs::write(home.file(), &mended).unwrap();
        assert!(!window.has_own_game());

        window.save(&[first_change]).unwrap();
        window.save(&[new_game()]).unwrap();
        let copy = home.folder().0.join("replaced-1.txt");
        assert_eq!(fs::read_to_string(&copy).unwrap(), mended);
        assert_eq!(window.take_news(), [Trouble::Replaced(copy)]);
        assert!(window.has_own_game());
        let stars = home.saved().stars;
        assert_eq!(stars.of(&Learner::called(Some("Tania"))).stars(), 1);
        assert!(stars.of(&Learner::default()).of(Lesson::Exam).is_some());
    }
}

#[test]
fn another_windows_stars_or_a_comment_make_no_copy() {
    let home = Home::with(VERSION_1);
    let mut first = home.window();
    home.window_with_flags()
        .save(&[star(Lesson::Exam)])
        .unwrap();
    let mut setup = sample().setup;
    setup.settings.seed = Some(1);
    first.save(&[Change::Setup(setup)]).unwrap();
    let text = fs::read_to_string(home.file()).unwrap();
    fs::write(home.file(), format!("# Ours\r\n{text}")).unwrap();
    first.save(&[new_game()]).unwrap();
    assert_eq!(first.take_news(), []);
}

#[test]
fn two_names_that_are_one_keep_the_best_of_each_lesson() {
    let text = "version = 2\n\
                learner = Strauß\nlesson win = 3 of 3\nlesson block = 1 of 3\n\
                learner = STRAUSS\nlesson win = begun\nlesson block = 2 of 3\nlesson exam = begun\n\
                end\n";
    let written = format::read(text.as_bytes()).unwrap().to_string();
    let joined =
        "learner = Strauß\nlesson win = 3 of 3\nlesson block = 2 of 3\nlesson exam = begun\nend\n";
    assert!(written.ends_with(joined), "{written}");
}

#[test]
#[cfg(unix)]
fn a_new_folder_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::empty();
    home.window().save(&[new_game()]).unwrap();
    let mode = fs::metadata(home.folder().0).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o700);
}
