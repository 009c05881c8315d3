//! The whole window but for the desktop: clicks and keys come in, and scenes go out.

use std::time::Instant;

use super::animation::Animation;
use super::controls::{Action, Control, Key, LessonAction, PlayersAction, Screen};
use super::frontend::Answer;
use super::input::Input;
use super::layout::Layout;
use super::modes::learning::Learning;
use super::modes::lesson_list;
use super::modes::looking_back::LookingBack;
use super::modes::players::Players;
use super::modes::playing::Playing;
use super::scene::Scene;
use crate::frontend::Failure;
use crate::lesson::Progress;
use crate::series::Series;
use crate::settings::{Seat, Settings};

/// What the window is doing. The game stays as it is while another mode is open.
enum Mode {
    Playing,
    LookingBack(LookingBack),
    ChoosingPlayers(Players),
    ChoosingLesson,
    ReadingRules,
    Learning(Box<Learning>),
}

/// All that the window keeps between events.
pub struct App {
    pub input: Input,
    pub animation: Animation,
    pub layout: Layout,
    /// Whether the players have asked to stop.
    pub is_closed: bool,
    game: Playing,
    mode: Mode,
    /// How many screens and pages there have been, by which to tell that a key has changed one.
    screens_shown: u64,
    /// What makes the puzzles repeatable, if they are to be.
    seed: Option<u64>,
}

impl App {
    /// A window on the position in `settings`, in which nobody has moved yet.
    pub fn new(settings: Settings, has_motion: bool) -> Self {
        let mut app = Self {
            input: Input::default(),
            animation: Animation::new(has_motion),
            layout: Layout::TALL,
            is_closed: false,
            seed: settings.seed,
            game: Playing::new(Series::new(settings)),
            mode: Mode::Playing,
            screens_shown: 0,
        };
        app.aim_turtle();
        app
    }

    /// Starts the game, in which the computer may be first to move.
    pub fn start(&mut self) -> Result<(), Failure> {
        self.game.start()?;
        self.aim_turtle();
        Ok(())
    }

    /// The state of play.
    pub const fn series(&self) -> &Series {
        &self.game.series
    }

    /// What is on show, as far as the turtle has got.
    pub fn scene(&self) -> Scene {
        let (animation, layout) = (&self.animation, self.layout);
        match &self.mode {
            Mode::Playing => self.game.scene(animation, layout),
            Mode::LookingBack(place) => place.scene(&self.game, animation, layout),
            Mode::ChoosingPlayers(players) => players.scene(self.series(), animation.is_on, layout),
            Mode::ChoosingLesson => lesson_list::menu(layout),
            Mode::ReadingRules => lesson_list::card(layout),
            Mode::Learning(lesson) => lesson.scene(animation, layout),
        }
    }

    /// Whose name is being typed, if anyone's.
    pub fn typing(&self) -> Option<Seat> {
        match self.input.focus {
            Some(Action::Players(PlayersAction::TypeName(seat))) => Some(seat),
            _ => None,
        }
    }

    /// Acts on a click or a tap where the pointer is.
    pub fn click(&mut self, now: Instant) -> Result<(), Failure> {
        let mut controls = self.scene().controls;
        controls.retain(|control| self.is_ready_for(control.action));
        self.input
            .click(&controls, now)
            .map_or(Ok(()), |action| self.act(action))
    }

    /// Whether a click or Enter may do `action` now. No square may be picked until every move shows.
    fn is_ready_for(&self, action: Action) -> bool {
        match (action, &self.mode) {
            (Action::Play(_), Mode::Playing) => self.game.is_all_shown(&self.animation),
            (Action::Play(_), _) => self.animation.is_settled(),
            _ => true,
        }
    }

    /// Acts on a key, which may also type some `text`. A double press changes the screen only once.
    pub fn press(&mut self, key: Option<Key>, text: &str, now: Instant) -> Result<(), Failure> {
        if key.is_some_and(|key| self.input.is_double_press(key, now)) {
            return Ok(());
        }
        let screens_shown = self.screens_shown;
        self.type_or_use_key(key, text)?;
        if let Some(key) = key.filter(|_| self.screens_shown != screens_shown) {
            self.input.remember_turn(key, now);
        }
        Ok(())
    }

    /// Types `text` if a name is open, and otherwise does what `key` means for the controls.
    fn type_or_use_key(&mut self, key: Option<Key>, text: &str) -> Result<(), Failure> {
        if let (Some(seat), Mode::ChoosingPlayers(players)) = (self.typing(), &mut self.mode) {
            match key {
                Some(Key::Tab | Key::ShiftTab | Key::Up | Key::Down) => return self.use_key(key),
                Some(Key::Backspace) => players.rub_out(seat),
                // The space bar means Enter only outside a name.
                Some(Key::Enter | Key::Escape) if text != " " => self.input.focus = None,
                _ => players.type_in(seat, text),
            }
            return Ok(());
        }
        self.use_key(key)
    }

    /// Does what `key` means for the controls.
    fn use_key(&mut self, key: Option<Key>) -> Result<(), Failure> {
        let action = match key {
            Some(Key::Symbol('M')) => Some(Action::ToggleMotion),
            Some(key) => self.input.press(key, &self.keyed_controls()),
            None => None,
        };
        self.is_closed |= key == Some(Key::Escape) && matches!(self.mode, Mode::Playing);
        match action {
            Some(action) if key != Some(Key::Enter) || self.is_ready_for(action) => {
                self.act(action)
            }
            _ => Ok(()),
        }
    }

    /// The controls as they will be once the turtle has caught up, as keys do not wait for it.
    fn keyed_controls(&self) -> Vec<Control> {
        match self.mode {
            Mode::Playing => self.game.controls(true, self.layout),
            _ => self.scene().controls,
        }
    }

    /// Does what a control asks for.
    fn act(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &mut self.mode) {
            (Action::Open(screen), _) => self.open(screen),
            (Action::ToggleMotion, _) => self.animation.is_on ^= true,
            (Action::ToggleValues, _) => self.game.shows_values ^= true,
            (Action::Play(square), Mode::Learning(lesson)) => {
                if lesson.play(square) {
                    self.show_new_screen();
                }
            }
            (Action::Play(square), _) => self.game.go_on(Some(Answer::Move(square)))?,
            (Action::Command(command), _) => {
                self.mode = Mode::Playing;
                self.game.go_on(Some(Answer::Command(command)))?;
            }
            (Action::Back, Mode::LookingBack(place)) => place.moves -= 1,
            (Action::Forward, Mode::LookingBack(place)) => place.moves += 1,
            // Moves that are still being drawn are shown before the page can be turned.
            (Action::Lesson(LessonAction::Next), _) if !self.animation.is_settled() => {
                self.animation.finish();
                self.screens_shown += 1;
            }
            (Action::Lesson(action), Mode::Learning(lesson)) => {
                if lesson.act(action) {
                    self.show_new_screen();
                }
            }
            (Action::Challenge(level), _) => {
                self.game.series.start_game(Seat::Two, Some(level));
                self.open(Screen::Game);
                self.game.go_on(None)?;
            }
            (Action::Players(action), Mode::ChoosingPlayers(players)) => {
                players.act(action, &mut self.game.series);
                self.after_choosing(action)?;
            }
            // Only the modes above have controls for these.
            (Action::Back | Action::Forward | Action::Lesson(_) | Action::Players(_), _) => {}
        }
        self.aim_turtle();
        Ok(())
    }

    /// Does what is left to do outside the Players panel, once that has dealt with `action`.
    fn after_choosing(&mut self, action: PlayersAction) -> Result<(), Failure> {
        if let PlayersAction::TypeName(_) = action {
            self.input.focus = Some(Action::Players(action));
        } else if action == PlayersAction::Done {
            self.open(Screen::Game);
            self.game.go_on(None)?;
        }
        Ok(())
    }

    /// Changes to `screen`.
    fn open(&mut self, screen: Screen) {
        self.mode = match screen {
            Screen::Game => Mode::Playing,
            Screen::LookBack => Mode::LookingBack(LookingBack::new(&self.game)),
            Screen::Players => Mode::ChoosingPlayers(Players::new(self.series())),
            Screen::Lessons => Mode::ChoosingLesson,
            Screen::Rules => Mode::ReadingRules,
            Screen::Lesson(lesson) => {
                let progress = Progress::new(lesson, self.seed);
                Mode::Learning(Box::new(Learning::new(progress, self.series().locations())))
            }
        };
        self.show_new_screen();
    }

    /// Shows a screen or a page that has just opened. Only a lesson's moves are drawn slowly.
    fn show_new_screen(&mut self) {
        self.input.focus = None;
        self.screens_shown += 1;
        if let Mode::Learning(lesson) = &self.mode {
            let (ready, figures) = lesson.figures();
            self.animation.start_at(ready, figures);
        } else {
            self.aim_turtle();
            self.animation.finish();
        }
    }

    /// Tells the turtle what should now be drawn.
    fn aim_turtle(&mut self) {
        self.animation.aim_at(match &self.mode {
            Mode::Playing => self.game.figures(),
            Mode::LookingBack(place) => place.figures(&self.game),
            Mode::ChoosingPlayers(_) | Mode::ChoosingLesson | Mode::ReadingRules => Vec::new(),
            // A lesson's drawing changes only with its page.
            Mode::Learning(_) => return,
        });
    }
}
