//! The saved file, in a folder of each test's own.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;
use tictactoe_module::{Game, Level, Locations, Rule};

use super::format::{self, Unreadable};
use super::{Change, Damage, Folder, Memory, NameChange, Pair, Person, Record, Rival};
use super::{Saver, Setup, Store, Trouble};
use crate::lesson::{Lesson, Tally};
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::{Ending, Score};
use crate::settings::{Player, Seat};

/// A file that the first release to save anything wrote. It must never be changed.
const VERSION_1: &str = include_str!("../../../../tests/saved/version-1.txt");

/// A file that the first release with stars for each name wrote. It must never be changed.
const VERSION_2: &str = include_str!("../../../../tests/saved/version-2.txt");

/// A file that the first release with scores for each name wrote. It must never be changed.
const VERSION_3: &str = include_str!("../../../../tests/saved/version-3.txt");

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

    /// Copies the saved file and the log to the `other` home.
    fn copy_to(&self, other: &Self) {
        for name in ["saved.txt", "last-save.txt"] {
            fs::copy(self.folder().0.join(name), other.folder().0.join(name)).unwrap();
        }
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
        Person::called("Player 1"),
        lesson,
        Record::Finished(Tally { solved: 3, all: 3 }),
    )
}

/// A change to a new game between two people with no names.
fn new_game() -> Change {
    Change::Setup(Setup::default())
}

/// How many stars `memory` has for `name`.
fn stars_of(name: &str, memory: &Memory) -> usize {
    memory.people.records_of(&Person::called(name)).stars()
}

/// The two friends with these names.
fn friends(first: &str, friend: &str) -> Pair {
    Pair {
        first: Person::called(first),
        rival: Rival::Friend(Person::called(friend)),
    }
}

/// The change of the name `old` into `new`, or its removal.
fn name_change(old: &str, new: Option<&str>) -> NameChange {
    NameChange {
        old: Person::called(old),
        new: new.map(Person::called),
    }
}

/// `memory` once `change` has been made.
fn after(change: Change, mut memory: Memory) -> Memory {
    memory.apply(change);
    memory
}

#[test]
fn version_1_is_read_whole_with_its_stars_under_its_players_name() {
    let Memory { setup, people } = sample();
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
        people.scores.of(&friends("Tania", "Austin")),
        Score {
            wins: [3, 1],
            ties: 2
        }
    );
    let records = people.records_of(&Person::called("Tania"));
    assert_eq!(
        records.of(Lesson::On(Rule::Fork)),
        Some(Record::Finished(Tally { solved: 2, all: 4 }))
    );
    assert_eq!(records.stars(), 1);
    assert_eq!(people.learners().count(), 1);
    let against_hard = people
        .scores
        .of(&Pair::of(&settings.names, settings.opponent));
    assert_eq!((against_hard.wins, against_hard.ties), ([0, 4], 1));
}

#[test]
fn lessons_and_scores_with_no_name_go_to_player_1() {
    let no_names = VERSION_1.replace("name player = Tania\n", "");
    let no_learner = VERSION_2.replace("learner = Tania\n", "");
    for text in [&no_names, &no_learner] {
        let memory = format::read(text.as_bytes()).unwrap();
        assert_eq!(
            ["Player 1", "Tania"].map(|it| stars_of(it, &memory)),
            [1, 0]
        );
        assert_eq!(format::read(memory.to_string().as_bytes()), Ok(memory));
    }
    let scores = format::read(no_names.as_bytes()).unwrap().people.scores;
    assert_eq!(scores.of(&friends("Austin", "Player 1")).wins, [1, 3]);
}

#[test]
fn version_2_is_read_whole() {
    let memory = format::read(VERSION_2.as_bytes()).unwrap();
    let mut newest = format::read(VERSION_3.as_bytes()).unwrap();
    newest.people.last_learner = None;
    newest.apply(Change::Name(name_change("Zoe", None)));
    assert_eq!(memory, newest);
}

#[test]
fn a_finished_game_in_an_old_file_is_counted_once() {
    for old in [VERSION_1, VERSION_2] {
        // The computer has X, and wins.
        let memory = format::read(old.replace("519", "14253").as_bytes()).unwrap();
        let memory = format::read(memory.to_string().as_bytes()).unwrap();
        assert_eq!(memory.people.scores.of(&memory.setup.pair()).wins, [0, 5]);
    }
}

#[test]
fn version_3_is_read_whole_and_written_the_same() {
    let memory = format::read(VERSION_3.as_bytes()).unwrap();
    assert_eq!(memory.setup, sample().setup);
    let austin = memory.people.records_of(&Person::called("austin"));
    assert_eq!(austin.of(Lesson::On(Rule::Block)), Some(Record::Begun));
    assert_eq!(memory.people.last_learner, Some(Person::called("Austin")));
    assert_eq!(
        memory.people.scores.of(&friends("zoe", "Tania")).wins,
        [1, 0]
    );
    assert_eq!(memory.to_string(), VERSION_3);

    let no_friend = VERSION_3.replace("\nfriend = Tania", "");
    let damage = Unreadable::Damaged(Damage::Line(10));
    assert_eq!(format::read(no_friend.as_bytes()), Err(damage));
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
        memory.apply(Change::Learner(Person::called(name)));
        memory.apply(Change::Record(
            Person::called(name),
            Lesson::Exam,
            Record::Begun,
        ));
        memory.apply(Change::Scored(
            friends(name, "Bo"),
            Ending::WonBy(Seat::One),
        ));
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
    let saver = Saver::start(home.window(), move |troubles| {
        for trouble in troubles {
            let _ = report.send(trouble);
        }
    });
    home.while_broken(|| {
        saver.keep(vec![star(Lesson::Exam), new_game()]);
        assert!(
            reports
                .recv_timeout(PATIENCE)
                .unwrap()
                .to_string()
                .contains("not a plain file")
        );
        let last_save = saver.finish();
        assert!(!last_save.has_a_game_to_go_on_with && last_save.troubles.len() == 1);
    });
    assert!(saver.finish().has_a_game_to_go_on_with);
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
    assert_eq!(fs::read_dir(home.folder().0).unwrap().count(), 4);
}

#[test]
fn with_no_home_the_players_are_told_and_can_play() {
    let (mut window, memory) = Store::open(None, None);
    assert!(matches!(window.take_news()[..], [Trouble::CannotSave(_)]));
    assert_eq!(memory, Memory::default());
}

#[test]
fn a_second_window_has_the_same_players_and_an_empty_board_and_says_so() {
    let home = Home::with(VERSION_1);
    let first = home.window();
    let (mut second, memory) = Store::open(Some(home.folder()), None);
    let mut expected = sample();
    assert_ne!(expected.setup.settings.game, Game::new());
    expected.setup.settings.game = Game::new();
    assert_eq!(memory, expected);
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
fn a_window_with_flags_leaves_the_game_alone() {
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
            "last-save.txt",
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
        saver.keep(vec![star(Lesson::Exam)]);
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
        assert!(!window.is_saved());

        window.save(&[first_change]).unwrap();
        window.save(&[new_game()]).unwrap();
        let copy = home.folder().0.join("replaced-1.txt");
        assert_eq!(fs::read_to_string(&copy).unwrap(), mended);
        assert_eq!(window.take_news(), [Trouble::Replaced(copy)]);
        assert!(window.is_saved());
        assert_eq!(stars_of("Tania", &home.saved()), 1);
        let records = home.saved().people.records_of(&Person::called("Player 1"));
        assert!(records.of(Lesson::Exam).is_some());
    }
}

#[test]
fn a_backup_that_differs_only_in_its_stars_costs_none_even_if_nothing_more_is_saved() {
    let next_steps: [fn(&mut Store); 3] = [
        |window| window.save(&[]).unwrap(),
        |window| window.save(&[Change::Setup(sample().setup)]).unwrap(),
        |window| window.save_last(&[]).unwrap(),
    ];
    for open in [Home::window, Home::window_with_flags] {
        for next_step in next_steps {
            let home = Home::with(VERSION_1);
            let mut window = open(&home);
            window
                .save(&[Change::Learner(Person::called("Zoe"))])
                .unwrap();
            // The backup is of the whole folder.
            let receipt = home.folder().0.join("last-save.txt");
            let backup =
                [home.file(), receipt].map(|path| (fs::read_to_string(&path).unwrap(), path));
            window.save(&[star(Lesson::Exam)]).unwrap();
            for (text, path) in backup {
                fs::write(path, text.replace("2 of 4", "4 of 4")).unwrap();
            }

            next_step(&mut window);
            assert!(matches!(window.take_news()[..], [Trouble::Replaced(_)]));
            assert_eq!(
                ["Tania", "Player 1"].map(|it| stars_of(it, &home.saved())),
                [2, 1]
            );
            assert_eq!(window.known().people, home.saved().people);
        }
    }
}

#[test]
fn a_file_that_is_put_back_is_taken_in_without_any_click_and_no_score_is_counted_twice() {
    let home = Home::with(VERSION_1);
    let (report, reports) = mpsc::channel();
    let saver = Saver::start(home.window(), move |_| _ = report.send(()));
    saver.keep(vec![star(Lesson::Exam)]);
    reports.recv_timeout(PATIENCE).unwrap();

    fs::write(home.file(), VERSION_3).unwrap();
    while !saver.take_people().1.has(&Person::called("Zoe")) {
        reports.recv_timeout(PATIENCE).unwrap();
    }
    let (_, people) = saver.take_people();
    assert_eq!(people.records_of(&Person::called("Player 1")).stars(), 1);
    assert_eq!(people.scores.of(&friends("Tania", "Austin")).wins, [3, 1]);
    assert_eq!(home.saved().people, people);
}

#[test]
fn a_file_that_makes_no_sense_is_left_until_the_way_out_as_it_may_be_half_copied() {
    let home = Home::with(VERSION_1);
    let mut window = home.window();
    fs::write(home.file(), &VERSION_2[..40]).unwrap();
    window.save(&[]).unwrap();
    assert_eq!(fs::read_to_string(home.file()).unwrap(), VERSION_2[..40]);

    window.save_last(&[]).unwrap();
    assert!(matches!(window.take_news()[..], [Trouble::SetAside(..)]));
    assert_eq!(home.saved(), sample());
}

#[test]
fn a_name_that_another_window_changes_or_removes_does_not_come_back() {
    for (new, seat, stars) in [(Some("Tanya"), "Tanya", 1), (None, "Player 1", 0)] {
        let home = Home::with(VERSION_3);
        let mut first = home.window();
        let change = name_change("Tania", new);
        let mut second = home.window_with_flags();
        second.save(&[Change::Name(change.clone())]).unwrap();
        first.save_last(&[]).unwrap();

        assert_eq!(
            (first.take_name_changes(), first.take_news()),
            (vec![change], vec![])
        );
        let saved = home.saved();
        assert!(first.is_saved() && !saved.to_string().contains("Tania"));
        assert_eq!(saved.setup.settings.names.shown(Player::First), seat);
        assert_eq!(stars_of(seat, &saved), stars);
    }
}

#[test]
fn a_win_in_a_window_that_found_no_file_is_added_to_the_others() {
    let home = Home::with(VERSION_1);
    let mut first = home.window();
    fs::remove_file(home.file()).unwrap();
    let pair = friends("Tania", "Austin");
    let win = Change::Scored(pair.clone(), Ending::WonBy(Seat::One));
    home.window().save(&[win]).unwrap();
    first.save(&[]).unwrap();
    assert_eq!(home.saved().people.scores.of(&pair).wins, [4, 1]);
    assert_eq!(home.saved().setup, sample().setup);
}

#[test]
fn a_longer_score_in_a_file_that_is_put_back_takes_no_win_away() {
    let home = Home::with(VERSION_1);
    let mut window = home.window();
    fs::write(home.file(), VERSION_1.replace("3 1 2", "0 9 0")).unwrap();
    window.save(&[]).unwrap();
    let score = home.saved().people.scores.of(&friends("Tania", "Austin"));
    assert_eq!((score.wins, score.ties), ([3, 9], 2));
}

#[test]
fn a_score_that_another_window_starts_again_stays_so_even_with_no_log() {
    let home = Home::with(VERSION_1);
    let mut first = home.window();
    let mut second = home.window_with_flags();
    first.save(&[]).unwrap();
    fs::remove_file(home.folder().0.join("last-save.txt")).unwrap();
    let pair = Pair::of(
        &sample().setup.settings.names,
        Opponent::Computer(Level::Hard),
    );
    second.save(&[Change::ScoreReset(pair.clone())]).unwrap();
    first.save(&[]).unwrap();
    assert_eq!(home.saved().people.scores.of(&pair), Score::default());
    assert_eq!(first.take_news(), []);
}

#[test]
fn a_removal_in_a_copy_of_the_folder_does_not_take_a_star_that_was_earned_since() {
    let [home, copy] = [VERSION_1; 2].map(Home::with);
    let mut window = home.window();
    home.copy_to(&copy);
    window.save(&[star(Lesson::Exam)]).unwrap();
    copy.window().forget().unwrap();
    copy.copy_to(&home);
    window.save(&[]).unwrap();
    assert_eq!(home.saved(), after(star(Lesson::Exam), sample()));
}

#[test]
#[cfg(unix)]
fn one_window_keeps_the_game_after_the_folder_is_replaced() {
    for has_looked in [true, false] {
        let home = Home::with(VERSION_1);
        let mut first = home.window();
        fs::remove_dir_all(home.folder().0).unwrap();
        fs::create_dir(home.folder().0).unwrap();
        fs::write(home.file(), VERSION_1).unwrap();
        if has_looked {
            first.save(&[]).unwrap();
        }
        let mut second = home.window();
        for _ in 0..2 {
            first.save(&[new_game()]).unwrap();
            second.save(&[Change::Setup(sample().setup)]).unwrap();
        }
        assert_eq!(
            [first.keeps_the_game(), second.keeps_the_game()],
            [has_looked, !has_looked]
        );
        assert!(!home.folder().0.join("replaced-1.txt").exists());
    }
}

#[test]
fn a_file_that_is_deleted_comes_back_on_the_way_out() {
    let home = Home::with(VERSION_1);
    let mut window = home.window();
    fs::remove_file(home.file()).unwrap();
    window.save_last(&[]).unwrap();
    assert_eq!(home.saved(), sample());
}

#[test]
fn a_folder_that_is_made_or_replaced_later_is_watched_too() {
    let home = Home::empty();
    let (report, reports) = mpsc::channel();
    let saver = Saver::start(home.window_with_flags(), move |_| _ = report.send(()));
    for (text, name) in [(VERSION_1, "Tania"), (VERSION_3, "Zoe")] {
        let _ = fs::rename(home.folder().0, home.0.path().join("old"));
        fs::create_dir_all(home.folder().0).unwrap();
        fs::write(home.file(), text).unwrap();
        while !saver.take_people().1.has(&Person::called(name)) {
            reports.recv_timeout(PATIENCE).unwrap();
        }
    }
}

#[test]
#[cfg(unix)]
fn forgetting_that_fails_leaves_the_copies() {
    // The saved file leads to a place where nothing can be written.
    let home = Home::with(VERSION_1);
    let copy = home.folder().0.join("replaced-1.txt");
    fs::rename(home.file(), &copy).unwrap();
    std::os::unix::fs::symlink("missing/saved.txt", home.file()).unwrap();
    assert!(matches!(
        home.window().forget(),
        Err(Trouble::CannotForget(_))
    ));
    assert_eq!(fs::read_to_string(copy).unwrap(), VERSION_1);
}

#[test]
#[cfg(unix)]
fn forgetting_that_fails_does_not_skip_what_another_window_has_asked_for() {
    let home = Home::with(VERSION_1);
    let mut window = home.window();
    let removal = Change::Name(name_change("Tania", None));
    home.window_with_flags().save(&[removal]).unwrap();

    let [file, aside] = [home.file(), home.0.path().join("aside")];
    fs::rename(&file, &aside).unwrap();
    std::os::unix::fs::symlink("missing/saved.txt", &file).unwrap();
    assert!(matches!(window.forget(), Err(Trouble::CannotForget(_))));
    fs::rename(aside, file).unwrap();

    window.save(&[]).unwrap();
    assert_eq!(stars_of("Tania", &home.saved()), 0);
}

#[test]
fn a_removal_in_a_copy_of_the_folder_is_followed_if_nothing_was_saved_since() {
    let [home, copy] = [VERSION_1; 2].map(Home::with);
    let mut window = home.window();
    home.copy_to(&copy);
    let removal = Change::Name(name_change("Tania", None));
    copy.window().save(&[removal]).unwrap();
    copy.copy_to(&home);
    window.save(&[]).unwrap();
    assert_eq!(stars_of("Tania", window.known()), 0);
}

#[test]
fn a_learner_who_is_chosen_and_removed_in_another_window_makes_no_copy() {
    let home = Home::with(VERSION_3);
    let mut first = home.window();
    let chosen = Change::Learner(Person::called("Zoe"));
    let removal = Change::Name(name_change("Zoe", None));
    home.window_with_flags().save(&[chosen, removal]).unwrap();
    first.save(&[]).unwrap();
    assert_eq!(first.take_news(), []);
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
