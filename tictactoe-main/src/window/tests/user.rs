//! A made-up user, who clicks, types and reads the window, and whose clock the test moves on.

use std::time::{Duration, Instant};

use tictactoe_module::{Board, Game, Level, Locations, Position, Rule, Square};

use crate::coach::Advice;
use crate::name::Name;
use crate::opponent::Opponent;
use crate::settings::{Names, Settings};
use crate::window::app::App;
use crate::window::controls::{Action, Key, LessonAction, State};
use crate::window::layout::DEFAULT_SIZE;
use crate::window::markings::Markings;
use crate::window::memory::{Memory, PEOPLE};
use crate::window::paint::Painter;
use crate::window::palette::Colour;
use crate::window::turtle::figure::Figure;

/// The time from one frame to the next.
const FRAME: Duration = Duration::from_millis(20);

/// A move that the card allows.
pub fn right_move(puzzle: Position) -> Square {
    Advice::by_the_card(puzzle).unwrap().square
}

/// A move that throws the result away.
pub fn wrong_move(puzzle: Position) -> Square {
    puzzle
        .moves()
        .find(|&square| Advice::for_move(puzzle, square).is_none())
        .unwrap()
}

/// Someone at the window.
pub struct User {
    pub app: App,
    pub now: Instant,
    /// How many clicks there have been.
    pub clicked: usize,
    /// What the saved file held when it was last looked at.
    saved: Memory,
}

impl User {
    /// Tania against Austin or the computer, once the turtle has drawn `moves`.
    pub fn at(moves: &str, computer: Option<Level>) -> Self {
        Self::with_names(["Tania", "Austin"], moves, computer)
    }

    /// Tania at a new game with nobody else's name in it, so that any lesson is hers.
    pub fn alone() -> Self {
        Self::with_names(["Tania", ""], "", None)
    }

    /// Players who have `typed` these names, once the turtle has drawn `moves`.
    pub fn with_names(typed: [&str; 2], moves: &str, computer: Option<Level>) -> Self {
        let mut names = Names::default();
        for (player, name) in PEOPLE.into_iter().zip(typed) {
            names.set(player, Name::parse(name.as_bytes()).unwrap().unless_blank());
        }
        let settings = Settings {
            names,
            game: Game::resume(moves, &Locations::STANDARD).unwrap(),
            opponent: computer.map_or(Opponent::Friend, Opponent::Computer),
            seed: Some(3),
            ..Settings::default()
        };
        let mut memory = Memory::default();
        memory.setup.settings = settings;
        memory.score_the_game();
        Self::remembering(memory)
    }

    /// Someone whose window has opened on `memory`.
    pub fn remembering(memory: Memory) -> Self {
        let mut user = Self {
            app: App::new(memory.clone(), true),
            saved: memory,
            now: Instant::now(),
            clicked: 0,
        };
        user.app.start().unwrap();
        user.waits(3_000);
        user
    }

    /// What the saved file would hold by now.
    pub fn saved(&mut self) -> Memory {
        for change in self.app.take_changes() {
            self.saved.apply(change);
        }
        self.saved.clone()
    }

    /// Lets this many milliseconds pass, a frame at a time.
    pub fn waits(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        self.app.animation.advance(self.now);
        while self.now < end {
            self.now += FRAME;
            self.app.animation.advance(self.now);
        }
        self
    }

    /// Presses each of `keys`, with no time between them.
    pub fn presses(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.press(key, "");
        }
        self
    }

    /// Types each character of `text`, with no time between them.
    pub fn types(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            let key = if symbol == ' ' {
                Key::Space
            } else {
                Key::Symbol(symbol.to_ascii_uppercase())
            };
            self.press(key, &symbol.to_string());
        }
        self
    }

    /// Presses `key`, which types `text`.
    pub fn press(&mut self, key: Key, text: &str) {
        self.app.press(Some(key), text, self.now).unwrap();
        self.forgets_if_asked();
    }

    /// Does what the real window does after each click or key, with a file that can be forgotten.
    fn forgets_if_asked(&mut self) {
        let forget = || {
            self.saved = Memory::default();
            Ok(())
        };
        self.app.forget_if_asked(forget, self.now);
    }

    /// Types each character of `text`, and waits for the turtle after each.
    pub fn types_slowly(&mut self, text: &str) -> &mut Self {
        for symbol in text.chars() {
            self.types(&symbol.to_string()).waits(4_000);
        }
        self
    }

    /// What leads on through a lesson without answering a puzzle: a star, Next or Try again.
    pub fn way_on(&self) -> Option<Action> {
        let scene = self.app.scene();
        let is_ready = |action: &Action| {
            scene
                .controls
                .iter()
                .any(|control| control.action == *action && control.state != State::Disabled)
        };
        let star = scene.markings.as_ref().and_then(|markings| markings.hint);
        if let Some(star) = star.map(Action::Play).filter(is_ready) {
            let is_an_example = self.reads().to_lowercase().contains("click the star");
            if is_an_example {
                return Some(star);
            }
        }
        let buttons = [LessonAction::Next, LessonAction::TryAgain].map(Action::Lesson);
        buttons.into_iter().find(is_ready)
    }

    /// Goes through a lesson as far as its next puzzle, and returns that, unless it has ended.
    pub fn reaches_a_puzzle(&mut self) -> Option<Position> {
        while let Some(action) = self.waits(4_000).way_on() {
            self.clicks(action);
        }
        let markings = self.app.scene().markings;
        let waits_for_a_move = markings.is_some_and(|markings| markings.next.is_some());
        waits_for_a_move.then(|| self.position_on_show())
    }

    /// The position that the turtle has drawn.
    pub fn position_on_show(&self) -> Position {
        let mut board = Board::new();
        for figure in self.app.animation.finished() {
            if let &Figure::Piece(_, mark, square) = figure {
                board.place(square, mark).unwrap();
            }
        }
        board.try_into().unwrap()
    }

    /// Answers the puzzles that are left by the rules, but those that it `misses` wrongly.
    pub fn finishes_the_lesson(&mut self, misses: fn(Rule) -> bool) -> &mut Self {
        while let Some(puzzle) = self.reaches_a_puzzle() {
            if misses(Rule::first(puzzle).unwrap()) {
                self.clicks(Action::Play(wrong_move(puzzle)))
                    .sees("Not quite");
            } else {
                self.clicks(Action::Play(right_move(puzzle))).sees("Right!");
            }
        }
        self
    }

    /// What each control says, with its key.
    pub fn labels(&self) -> Vec<String> {
        let controls = self.app.scene().controls.into_iter();
        controls
            .map(|control| {
                control.key.map_or(control.label.clone(), |key| {
                    format!("{} ({key})", control.label)
                })
            })
            .collect()
    }

    /// Whether there is a control for `action`.
    pub fn has(&self, action: Action) -> bool {
        self.app
            .scene()
            .controls
            .iter()
            .any(|control| control.action == action)
    }

    /// Clicks on the control for `action`.
    pub fn clicks(&mut self, action: Action) -> &mut Self {
        let controls = self.app.scene().controls;
        let control = controls
            .iter()
            .find(|control| control.action == action)
            .unwrap();
        self.clicked += 1;
        self.app.input.pointer = Some(control.area.middle());
        self.app.click(self.now).unwrap();
        self.forgets_if_asked();
        self
    }

    /// The moves of the game, drawn or not.
    pub fn moves(&self) -> String {
        self.app.series().game().move_list(&Locations::STANDARD)
    }

    /// The title and all the sentences on show.
    pub fn reads(&self) -> String {
        let scene = self.app.scene();
        scene
            .texts
            .iter()
            .fold(scene.title, |all, text| format!("{all}\n{}", text.words))
    }

    /// Waits for the turtle, and fails unless `words` are then on show.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let all = self.waits(1_000).reads();
        assert!(all.contains(words), "no {words:?} in:\n{all}");
        self
    }

    /// What is marked on the board.
    pub fn markings(&self) -> Markings {
        self.app.scene().markings.unwrap()
    }

    /// How many pixels have `colour`, in the middle of the centre square.
    pub fn counts(&self, colour: Colour) -> usize {
        let mut painter = Painter::default();
        let rows = painter.frame(&self.app.scene(), DEFAULT_SIZE).chunks(600);
        let centre = rows.skip(294).take(133).flat_map(|row| &row[234..367]);
        centre
            .filter(|pixel| pixel.to_be_bytes()[1..] == colour.0)
            .count()
    }
}
