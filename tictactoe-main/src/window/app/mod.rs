//! The whole window but for the desktop: clicks and keys come in, and scenes go out.

mod bookmarks;
mod course;
mod keyboard;
mod learners;
mod notices;
mod remembering;

use std::time::Instant;

use self::bookmarks::Bookmarks;
use self::notices::Notices;
use super::animation::Animation;
use super::controls::{Action, Key, LessonAction, PlayersAction, Screen};
use super::frontend::Answer;
use super::input::Input;
use super::layout::Layout;
use super::memory::{Change, Learner, Memory};
use super::modes::learner_list::LearnerList;
use super::modes::learning::Learning;
use super::modes::looking_back::LookingBack;
use super::modes::name_box::Edit;
use super::modes::naming::Naming;
use super::modes::players::Players;
use super::modes::playing::Playing;
use super::modes::{card, lesson_list};
use super::scene::Scene;
use crate::frontend::Failure;
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::Seat;

/// What the window is doing. The game stays as it is while another mode is open.
enum Mode {
    Playing,
    LookingBack(LookingBack),
    ChoosingPlayers(Players),
    ChoosingLesson,
    ChoosingLearner(LearnerList),
    Naming(Naming),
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
    /// Who has said that they are learning, if anyone has.
    chosen_learner: Option<Learner>,
    bookmarks: Bookmarks,
    mode: Mode,
    /// Whether the latest key has put something new on show, which must be seen before it acts again.
    has_new_view: bool,
    /// What makes the puzzles repeatable, if they are to be.
    seed: Option<u64>,
    notices: Notices,
    /// The stars, and the setup as it was last handed over to be saved.
    memory: Memory,
    /// The changes to that which have not been handed over.
    changes: Vec<Change>,
    /// Whether the players have said yes to forgetting everything, which has not been tried yet.
    is_asked_to_forget: bool,
}

impl App {
    /// A window that shows `memory`, in which nobody has moved yet.
    pub fn new(memory: Memory) -> Self {
        let setup = &memory.setup;
        let mut app = Self {
            input: Input::default(),
            animation: Animation::new(setup.is_animated),
            layout: Layout::TALL,
            is_closed: false,
            seed: setup.settings.seed,
            game: Playing::new(Series::new(setup.settings.clone())),
            chosen_learner: None,
            bookmarks: Bookmarks::default(),
            mode: Mode::Playing,
            has_new_view: false,
            notices: Notices::default(),
            memory,
            changes: Vec::new(),
            is_asked_to_forget: false,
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
        let animation = &self.animation;
        let layout = self.layout;
        let mut scene = match &self.mode {
            Mode::Playing => self.game.scene(animation, layout),
            Mode::LookingBack(place) => place.scene(&self.game, animation, layout),
            Mode::ChoosingPlayers(players) => {
                players.scene(self.series(), self.seat_being_named(), layout)
            }
            Mode::ChoosingLesson => lesson_list::scene(&self.learner(), &self.records(), layout),
            Mode::ChoosingLearner(list) => list.scene(layout),
            Mode::Naming(naming) => naming.scene(self.typing().is_some(), layout),
            Mode::ReadingRules => card::scene(layout),
            Mode::Learning(lesson) => lesson.scene(&self.records(), animation, layout),
        };
        scene.controls.extend(self.notices.banner(layout));
        // While another control has the focus, Enter uses that, so no button may say "(Enter)".
        let entered = self.input.entered(&scene.controls);
        for control in &mut scene.controls {
            if control.key == Some(Key::Enter) && Some(control.action) != entered {
                control.key = None;
            }
        }
        scene
    }

    /// Acts on a click or a tap where the pointer is.
    pub fn click(&mut self, now: Instant) -> Result<(), Failure> {
        let mut controls = self.scene().controls;
        controls.retain(|control| self.is_ready_for(control.action));
        let was_typing = self.typing();
        let action = self.input.click(&controls, now);
        if action != Some(Action::CloseNotice) {
            self.notices.close_if_read(now);
        }
        if let Some(action) = action {
            self.act(action)?;
            if Some(action) == was_typing {
                // A click in a box that is open already puts the cursor at its end.
                self.edit_name(Edit::Deselect);
            }
        }
        self.close_any_name_left(was_typing);
        Ok(())
    }

    /// Whether a click or Enter may do `action` now. No square may be picked until every move shows.
    fn is_ready_for(&self, action: Action) -> bool {
        match (action, &self.mode) {
            (Action::Play(_), Mode::Playing) => self.game.is_all_shown(&self.animation),
            (Action::Play(_), _) => self.animation.is_settled(),
            _ => true,
        }
    }

    /// Does what a control asks for.
    fn act(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &mut self.mode) {
            (Action::Open(screen), _) => self.open(screen),
            (Action::ToggleAnimation, _) => {
                self.animation.is_animated = !self.animation.is_animated;
            }
            (Action::ToggleValues, _) => self.game.shows_values = !self.game.shows_values,
            (Action::Play(square), Mode::Learning(_)) => {
                self.use_lesson(|lesson| lesson.play(square));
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
                self.has_new_view = true;
            }
            (Action::Lesson(action), _) => self.use_lesson(|lesson| lesson.act(action)),
            (Action::StartAgain(lesson), _) => self.start_again(lesson),
            (Action::Learners(action), _) => self.use_learner_list(action),
            (Action::Naming(action), _) => self.use_naming(action),
            (Action::Players(action), _) => self.use_players(action)?,
            (Action::Rename(seat), _) => {
                self.open(Screen::Players);
                self.use_players(PlayersAction::TypeName(seat))?;
            }
            (Action::Challenge, _) => {
                self.game.series.start_game(Seat::Two, Opponent::CUNNING);
                self.open(Screen::Game);
                self.game.go_on(None)?;
            }
            (Action::CloseNotice, _) => self.notices.close(),
            (Action::ForgetAll, _) => {
                self.is_asked_to_forget = true;
                self.open(Screen::Game);
            }
            // Only a look back has these buttons.
            (Action::Back | Action::Forward, _) => {}
        }
        self.aim_turtle();
        Ok(())
    }

    /// Passes `action` to the Players panel, and does whatever it means outside that.
    fn use_players(&mut self, action: PlayersAction) -> Result<(), Failure> {
        let Mode::ChoosingPlayers(players) = &mut self.mode else {
            return Ok(());
        };
        let names_before = self.game.series.names.clone();
        players.act(action, &mut self.game.series);
        match action {
            PlayersAction::TypeName(_) => self.input.focus = Some(Action::Players(action)),
            PlayersAction::AskFirst(_) => self.show_new_screen(),
            PlayersAction::Cancel => self.open(Screen::Game),
            PlayersAction::Done => {
                self.animation.is_animated = players.is_animated;
                self.follow_first_names(&names_before);
                self.open(Screen::Game);
                // The computer may now be first to move.
                self.game.go_on(None)?;
            }
            PlayersAction::ChooseOpponent(_)
            | PlayersAction::ChooseStarter(_)
            | PlayersAction::ToggleWalking => {}
        }
        Ok(())
    }

    /// Changes to `screen`.
    fn open(&mut self, screen: Screen) {
        self.mode = match screen {
            Screen::Game => Mode::Playing,
            Screen::LookBack => Mode::LookingBack(LookingBack::new(&self.game)),
            Screen::Players => {
                Mode::ChoosingPlayers(Players::new(self.series(), self.animation.is_animated))
            }
            Screen::Lessons => Mode::ChoosingLesson,
            Screen::Learners => Mode::ChoosingLearner(self.learner_list()),
            Screen::Rules => Mode::ReadingRules,
            Screen::Lesson(lesson) | Screen::NextLesson(lesson) => {
                Mode::Learning(Box::new(self.begin(lesson)))
            }
        };
        self.show_new_screen();
    }

    /// Shows a screen or a page that has just opened. Only a lesson's moves are drawn slowly.
    fn show_new_screen(&mut self) {
        self.input.focus = None;
        self.has_new_view = true;
        if let Mode::Learning(lesson) = &self.mode {
            let (ready, figures) = lesson.figures(&self.records());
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
            Mode::ChoosingPlayers(_)
            | Mode::ChoosingLesson
            | Mode::ChoosingLearner(_)
            | Mode::Naming(_)
            | Mode::ReadingRules => Vec::new(),
            // A lesson's drawing changes only with its page.
            Mode::Learning(_) => return,
        });
    }
}
