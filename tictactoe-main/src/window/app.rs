//! The whole window but for the desktop: clicks and keys come in, and scenes go out.

use std::time::Instant;

use super::animation::Animation;
use super::controls::{Action, Control, Key, PlayersAction, Screen};
use super::frontend::Answer;
use super::input::Input;
use super::modes::learning::{self, Learning};
use super::modes::looking_back::LookingBack;
use super::modes::players::Players;
use super::modes::playing::Playing;
use super::scene::Scene;
use crate::dice::Dice;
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
    Learning(Box<Learning>),
}

/// All that the window keeps between events.
pub struct App {
    pub input: Input,
    pub animation: Animation,
    /// Whether the players have asked to stop.
    pub is_closed: bool,
    game: Playing,
    mode: Mode,
    /// Where puzzles come from. It is not the game's, so a lesson changes no later move.
    dice: Dice,
}

impl App {
    /// A window on the position in `settings`, in which nobody has moved yet.
    pub fn new(settings: Settings, has_motion: bool) -> Self {
        let mut app = Self {
            input: Input::default(),
            animation: Animation::new(has_motion),
            is_closed: false,
            dice: Dice::new(settings.seed),
            game: Playing::new(Series::new(settings)),
            mode: Mode::Playing,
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
        match &self.mode {
            Mode::Playing => self.game.scene(&self.animation),
            Mode::LookingBack(place) => place.scene(&self.game, &self.animation),
            Mode::ChoosingPlayers(players) => players.scene(self.series(), self.animation.is_on),
            Mode::ChoosingLesson => learning::menu(),
            Mode::Learning(lesson) => lesson.scene(&self.animation),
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

    /// Acts on a key, which may also type some `text`.
    pub fn press(&mut self, key: Option<Key>, text: &str) -> Result<(), Failure> {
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
            Mode::Playing => self.game.controls(true),
            _ => self.scene().controls,
        }
    }

    /// Does what a control asks for.
    fn act(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &mut self.mode) {
            (Action::Open(screen), _) => self.open(screen),
            (Action::ToggleMotion, _) => self.animation.is_on ^= true,
            (Action::ToggleValues, _) => self.game.shows_values ^= true,
            (Action::Play(square), Mode::Learning(lesson)) => lesson.play(square),
            (Action::Play(square), _) => self.game.go_on(Some(Answer::Move(square)))?,
            (Action::Command(command), _) => {
                self.mode = Mode::Playing;
                self.game.go_on(Some(Answer::Command(command)))?;
            }
            (Action::Back, Mode::LookingBack(place)) => place.moves -= 1,
            (Action::Forward, Mode::LookingBack(place)) => place.moves += 1,
            (Action::Lesson(action), Mode::Learning(lesson)) => lesson.act(action),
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

    /// Changes to `screen`, whose board appears whole.
    fn open(&mut self, screen: Screen) {
        self.mode = match screen {
            Screen::Game => Mode::Playing,
            Screen::LookBack => Mode::LookingBack(LookingBack::new(&self.game)),
            Screen::Players => Mode::ChoosingPlayers(Players::new(self.series())),
            Screen::Lessons => Mode::ChoosingLesson,
            Screen::Lesson(lesson) => {
                let progress = Progress::new(lesson, &mut self.dice);
                Mode::Learning(Box::new(Learning::new(progress, self.series().locations())))
            }
        };
        self.input.focus = None;
        self.aim_turtle();
        self.animation.finish();
    }

    /// Tells the turtle what should now be drawn.
    fn aim_turtle(&mut self) {
        self.animation.aim_at(match &self.mode {
            Mode::Playing => self.game.figures(),
            Mode::LookingBack(place) => place.figures(&self.game),
            Mode::Learning(lesson) => lesson.figures(),
            Mode::ChoosingPlayers(_) | Mode::ChoosingLesson => Vec::new(),
        });
    }
}
