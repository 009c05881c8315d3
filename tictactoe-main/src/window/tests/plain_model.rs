//! Random evenings at two windows, set against a plain model of who has earned what.
//!
//! The model learns who is playing or learning only from the screen. The windows share a real file,
//! which now and then meets with an accident.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, mem};

use fastrand::Rng;
use tempfile::TempDir;
use tictactoe_module::{Game, Locations};

use super::user::User;
use crate::lesson::Lesson;
use crate::settings::Seat;
use crate::window::app::App;
use crate::window::controls::{Action, Key, LearnersAction, PlayersAction, Reply, State};
use crate::window::memory::{Change, Folder, Memory, NameChange, People, Person, Rival, Store};

/// The names that are typed. Some are two spellings of one name.
const NAMES: [&str; 7] = ["Maya", "maya", "Ben", "Zoe", "Al B", "Player 1", "Player 2"];

/// How many steps one evening has.
const STEPS: usize = 40;

/// The last of the numbers that choose what happens in a step.
const ACCIDENT: u8 = 13;

/// Who has earned what, by names in small letters.
#[derive(Default)]
struct Model {
    stars: BTreeSet<(String, Lesson)>,
    /// How many games the first name has won against the second.
    wins: BTreeMap<(String, String), u64>,
    /// The names that this step has done away with, so that no seat may still have them.
    gone: Vec<String>,
}

impl Model {
    /// Counts `more` wins for `winner` against `loser`.
    fn add_wins(&mut self, winner: &str, loser: &str, more: u64) {
        if more > 0 {
            let pair = (winner.to_lowercase(), loser.to_lowercase());
            *self.wins.entry(pair).or_default() += more;
        }
    }

    /// Whether `name` has a star or a score.
    fn has(&self, name: &str) -> bool {
        let learners = self.stars.iter().map(|(learner, _)| learner);
        let players = self.wins.keys().flat_map(|(winner, loser)| [winner, loser]);
        learners.chain(players).any(|it| *it == name.to_lowercase())
    }

    /// Gives all that `old` has to `new`, or to nobody.
    fn give(&mut self, old: &str, new: Option<&str>) {
        if !old.starts_with("Player") && !new.is_some_and(|new| new.eq_ignore_ascii_case(old)) {
            self.gone.push(old.to_lowercase());
        }
        let after = |name: String| {
            if name == old.to_lowercase() {
                new.map(str::to_lowercase)
            } else {
                Some(name)
            }
        };
        for (name, lesson) in mem::take(&mut self.stars) {
            self.stars.extend(after(name).map(|name| (name, lesson)));
        }
        for ((winner, loser), count) in mem::take(&mut self.wins) {
            if let (Some(winner), Some(loser)) = (after(winner), after(loser)) {
                self.add_wins(&winner, &loser, count);
            }
        }
    }

    /// What `people` say has been earned.
    fn of(people: &People) -> Self {
        let mut model = Self::default();
        for (person, records) in people.learners() {
            for (lesson, _) in records.all().filter(|(_, record)| record.is_a_star()) {
                model.stars.insert((person.name().to_lowercase(), lesson));
            }
        }
        for (pair, score) in people.scores.all() {
            let Rival::Friend(friend) = &pair.rival else {
                panic!("nobody has played the computer");
            };
            model.add_wins(pair.first.name(), friend.name(), score.wins[0]);
            model.add_wins(friend.name(), pair.first.name(), score.wins[1]);
        }
        model
    }
}

/// An open window, and its use of the saved file.
struct Window {
    user: User,
    store: Store,
}

/// The flags that a window may be started with: none, one that changes nothing, or `--moves 14253`.
const FLAGS: [Option<&str>; 4] = [None, None, Some(""), Some("14253")];

/// Ways to go back into a game that X has just won, and whether X then keeps the win.
const AFTERTHOUGHTS: [(&str, bool); 9] = [
    ("", true),
    ("u", true),
    ("br", true),
    ("un", true),
    ("u3", true),
    ("unu3", true),
    ("u96uu3", true),
    ("u96", false),
    ("unu96u", false),
];

impl Window {
    /// Opens a window on the file in `home`, perhaps with flags that give these `moves`.
    fn open(home: &TempDir, moves: Option<&str>) -> Self {
        let folder = Folder(home.path().join("game"));
        let flags = moves.map(|moves| {
            let mut setup = Memory::default().setup;
            setup.settings.game = Game::resume(moves, &Locations::STANDARD).unwrap();
            setup
        });
        let (mut store, memory) = Store::open(Some(folder), flags);
        store.take_news();
        let mut user = User::remembering(memory.clone());
        user.app = App::new(memory, store.keeps_the_game());
        Self { user, store }
    }

    /// Saves this window's changes and takes in the other's, as the real window does.
    fn catch_up(&mut self) {
        for _ in 0..2 {
            self.store.save(&self.user.app.take_changes()).unwrap();
            let name_changes = self.store.take_name_changes();
            let people = self.store.known().people.clone();
            self.user.app.take_in(&name_changes, people).unwrap();
        }
    }

    /// The names on the two score cards.
    fn players(&mut self) -> [String; 2] {
        let scoreboard = self.user.waits(1_000).app.scene().scoreboard.unwrap();
        scoreboard.cards.map(|card| card.name)
    }

    /// Plays a game that X wins, and may go back into it. Its last end is the one that counts.
    fn plays(&mut self, rng: &mut Rng, model: &mut Model) {
        let title = self.user.types_slowly("n14253").app.scene().title;
        let x = title["Tic-tac-toe: ".len()..]
            .strip_suffix(" wins!")
            .unwrap();
        let [one, two] = self.players();
        let o = if x == one { &two } else { &one };
        let (keys, has_x_won) = rng.choice(AFTERTHOUGHTS).unwrap();
        self.catch_up();
        self.user.types_slowly(keys);
        if has_x_won {
            model.add_wins(x, o, 1);
        } else {
            model.add_wins(o, x, 1);
        }
    }

    /// Undoes some moves of whatever game is on show, and may play the same ones again.
    ///
    /// That never changes a score, whichever window the game was played in.
    fn goes_back(&mut self, rng: &mut Rng) {
        let steps = rng.usize(1..=7);
        self.user.presses(&[Key::Undo].repeat(steps));
        if rng.bool() {
            self.user.presses(&[Key::Redo].repeat(steps));
        }
    }

    /// If the flags have given a finished game, may end it once more.
    ///
    /// The model counts no such end.
    fn replays_what_it_opened_on(&mut self, rng: &mut Rng) {
        if self.user.moves() == "14253" && !self.store.keeps_the_game() {
            self.user.types_slowly(rng.choice(AFTERTHOUGHTS).unwrap().0);
        }
    }

    /// Earns a star: from Look back if a game is over, or else for whoever is chosen.
    fn learns(&mut self, rng: &mut Rng, model: &mut Model) {
        if self.user.app.series().is_over() && rng.bool() {
            self.user.types_slowly("bl");
        } else {
            if self.user.types_slowly("l").reads().contains("Who is") {
                let (place, _) = self.picks_a_name(rng);
                self.clicks(Action::Learners(LearnersAction::Choose(place)));
            }
            self.user.types(&rng.usize(1..=2).to_string());
        }
        let header = self
            .user
            .finishes_the_lesson(|_| false)
            .app
            .scene()
            .texts
            .remove(0);
        let (name, lesson) = header.words.split_once(" · Lesson ").unwrap();
        let number: usize = lesson[..1].parse().unwrap();
        model
            .stars
            .insert((name.to_lowercase(), Lesson::ALL[number - 1]));
    }

    /// Types names over both players', and answers each question either way.
    fn types_over(&mut self, rng: &mut Rng, model: &mut Model) {
        let [one, two] = self.players();
        let names = match rng.u8(..3) {
            0 => [&two, one.as_str()],
            1 => [any_name(rng), &two],
            _ => [any_name(rng), any_name(rng)],
        };
        self.clicks(Action::Rename(Seat::One));
        self.user
            .types(names[0])
            .presses(&[Key::Tab])
            .types(names[1]);
        self.clicks(Action::Players(PlayersAction::Done));
        let mut agreed = Vec::new();
        while let Some((old, new)) = names_in(&self.user.app.scene().title) {
            assert!(old.starts_with("Player "), "it asked about {old}");
            match rng.u8(..5) {
                0 => return self.clicks(Action::Reply(Reply::Back)),
                1 | 2 => self.clicks(Action::Reply(Reply::No)),
                _ => {
                    agreed.push((old, new));
                    self.clicks(Action::Reply(Reply::Yes));
                }
            }
        }
        for (old, new) in agreed {
            model.give(&old, Some(&new));
        }
    }

    /// Corrects, joins or removes a name in the list, or thinks better of it.
    fn edits_the_list(&mut self, rng: &mut Rng, model: &mut Model) {
        if !self.user.types_slowly("l").reads().contains("Who is") {
            self.user.types_slowly("n");
        }
        let (place, old) = self.picks_a_name(rng);
        let remove = Action::Learners(LearnersAction::Remove(place));
        let mut controls = self.user.app.scene().controls.into_iter();
        let can_remove = controls.any(|it| it.action == remove && it.state == State::Ready);
        if can_remove && rng.u8(..3) == 0 {
            self.clicks(remove);
            if rng.bool() {
                self.user.sees(&format!("Remove {old}?")).types("y");
                model.give(&old, None);
            }
            return;
        }
        let new = any_name(rng);
        self.clicks(Action::Learners(LearnersAction::Correct(place)));
        self.user.types(new).presses(&[Key::Enter]);
        let has_asked = self
            .user
            .reads()
            .contains(&format!("Change {old} to {new}?"));
        if has_asked {
            if rng.bool() {
                return self.clicks(Action::Reply(Reply::No));
            }
            self.clicks(Action::Reply(Reply::Yes));
        }
        if self.user.reads().contains("Who is") {
            assert!(has_asked || old.eq_ignore_ascii_case(new) || !model.has(&old));
            model.give(&old, Some(new));
        }
    }

    /// The place of one of the names in the list, and that name.
    fn picks_a_name(&self, rng: &mut Rng) -> (usize, String) {
        let labels = self.user.labels();
        let names = labels.iter().filter_map(|label| label.split_once(": ★"));
        let names: Vec<_> = names.map(|(name, _)| name.to_owned()).enumerate().collect();
        rng.choice(names).unwrap()
    }

    /// Clicks on the control for `action`, and waits.
    fn clicks(&mut self, action: Action) {
        self.user.clicks(action).waits(600);
    }

    /// Goes back to the game from any screen.
    fn returns_to_the_game(&mut self) {
        while self.user.waits(600).app.scene().scoreboard.is_none() {
            self.user.presses(&[Key::Escape]);
        }
    }

    /// Fails unless the file, and the score cards, agree with `model`.
    fn agrees_with(&mut self, model: &Model, story: &str) {
        let saved = Model::of(&self.store.known().people);
        assert_eq!(
            (&saved.stars, &saved.wins),
            (&model.stars, &model.wins),
            "{story}"
        );
        let [one, two] = self.players().map(|name| name.to_lowercase());
        assert!(
            !model.gone.contains(&one) && !model.gone.contains(&two),
            "{story}"
        );
        let shown = self.user.app.scene().scoreboard.unwrap().score.wins;
        let wins = |winner: &String, loser: &String| {
            let pair = (winner.clone(), loser.clone());
            model.wins.get(&pair).copied().unwrap_or(0)
        };
        if one == two {
            assert_eq!(shown[0] + shown[1], wins(&one, &two), "{story}");
        } else {
            assert_eq!(shown, [wins(&one, &two), wins(&two, &one)], "{story}");
        }
    }
}

/// Opens a window with any of the flags, and may play on in a game that it finds finished.
fn opens_any_window(home: &TempDir, rng: &mut Rng) -> Window {
    let mut window = Window::open(home, rng.choice(FLAGS).unwrap());
    window.replays_what_it_opened_on(rng);
    window
}

/// The old name and the new one, if `title` asks whether they are one person's.
fn names_in(title: &str) -> Option<(String, String)> {
    let (start, _) = title.strip_prefix("Tic-tac-toe: Did ")?.split_once("'s")?;
    let mut deeds = [" earn ", " play "].into_iter();
    let (new, old) = deeds.find_map(|deed| start.split_once(deed))?;
    Some((old.to_owned(), new.to_owned()))
}

/// Does something to the folder in `home` that no window has asked for.
///
/// Then a new window earns a star and closes, before any that was open has looked at the file.
fn has_an_accident(home: &TempDir, rng: &mut Rng, model: &mut Model) {
    let folder = home.path().join("game");
    let file = folder.join("saved.txt");
    match rng.u8(..4) {
        0 => _ = fs::write(file, ""),
        1 => _ = fs::remove_file(file),
        2 => _ = fs::remove_dir_all(&folder),
        _ => {
            // On another computer, someone has removed every name and then forgotten it all.
            let other = TempDir::new().unwrap();
            let mut store = Window::open(&other, None).store;
            let removal = |name| {
                Change::Name(NameChange {
                    old: Person::called(name),
                    new: None,
                })
            };
            store.save(&NAMES.map(removal)).unwrap();
            store.forget().unwrap();
            fs::create_dir_all(&folder).unwrap();
            for name in ["saved.txt", "last-save.txt"] {
                fs::copy(other.path().join("game").join(name), folder.join(name)).unwrap();
            }
        }
    }
    let mut window = Window::open(home, Some(""));
    window.learns(rng, model);
    window.catch_up();
    window.store.save_last(&[]).unwrap();
}

/// One of the names that are typed.
fn any_name(rng: &mut Rng) -> &'static str {
    rng.choice(NAMES).unwrap()
}

#[test]
fn a_game_that_is_open_when_a_second_window_opens_counts_once() {
    let home = TempDir::new().unwrap();
    let mut first = Window::open(&home, None);
    first.user.types_slowly("1425");
    first.catch_up();
    let mut second = Window::open(&home, None);
    for window in [&mut first, &mut second] {
        window.user.types_slowly("3");
        window.catch_up();
    }
    assert_eq!([first.user.moves(), second.user.moves()], ["14253", "3"]);

    let mut model = Model::default();
    model.add_wins("Player 1", "Player 2", 1);
    second.agrees_with(&model, "the second window");
}

#[test]
fn every_star_and_win_stays_with_the_name_on_the_screen_unless_someone_agrees_to_move_it() {
    let evenings = if env::var_os("EVERY_CASE").is_some() {
        150
    } else {
        8
    };
    for seed in 0..evenings {
        let mut rng = Rng::with_seed(seed);
        let home = TempDir::new().unwrap();
        let mut model = Model::default();
        let mut windows = vec![Window::open(&home, None)];
        for step in 0..STEPS {
            let which = rng.usize(..windows.len());
            let window = &mut windows[which];
            model.gone.clear();
            let deed = rng.u8(..=ACCIDENT);
            match deed {
                0..3 => window.plays(&mut rng, &mut model),
                3..5 => window.learns(&mut rng, &mut model),
                5..8 => window.types_over(&mut rng, &mut model),
                8..10 => window.edits_the_list(&mut rng, &mut model),
                10 => window.goes_back(&mut rng),
                11 if windows.len() == 1 => windows.push(opens_any_window(&home, &mut rng)),
                ACCIDENT => has_an_accident(&home, &mut rng, &mut model),
                _ => {
                    windows.remove(which).store.save_last(&[]).unwrap();
                    windows.insert(which, opens_any_window(&home, &mut rng));
                }
            }
            windows[which].returns_to_the_game();
            windows[which].catch_up();
            let story = format!("seed {seed}, step {step}, deed {deed}, window {which}");
            windows.iter_mut().for_each(Window::catch_up);
            for window in &mut windows {
                window.catch_up();
                window.agrees_with(&model, &story);
                if deed == ACCIDENT {
                    // This puts the window's own game back, which it would do at its next move.
                    window.store.save_last(&[]).unwrap();
                    window.store.take_news();
                }
                assert_eq!(window.store.take_news(), [], "{story}");
            }
        }
    }
}
