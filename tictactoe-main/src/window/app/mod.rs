//! The whole window but for the desktop: clicks and keys come in, and scenes go out.

mod bookmarks;
mod course;
mod keyboard;
mod learners;
mod notices;
mod questions;
mod remembering;
mod seats;

use std::time::Instant;

use self::bookmarks::Bookmarks;
use self::notices::Notices;
use super::animation::Animation;
use super::controls::{Action, Key, LessonAction, PlayersAction, Screen};
use super::frontend::Answer;
use super::input::Input;
use super::layout::Layout;
use super::memory::{Change, Memory, Person};
use super::modes::learning::Learning;
use super::modes::looking_back::LookingBack;
use super::modes::name_box::Edit;
use super::modes::naming::Naming;
use super::modes::players::Players;
use super::modes::playing::Playing;
use super::modes::question::Question;
use super::modes::{card, lesson_list};
use super::scene::Scene;
use crate::frontend::Failure;
use crate::score::Score;
use crate::series::Series;

/// What the window is doing. The game stays as it is while another mode is open.
enum Mode {
    Playing,
    LookingBack(LookingBack),
    ChoosingPlayers(Players),
    ChoosingLesson,
    ChoosingLearner {
        page: usize,
    },
    Naming(Naming),
    ReadingRules,
    Learning(Box<Learning>),
    /// A question is on show, and the mode that asked it waits for the answer.
    Asking(Question, Box<Mode>),
}

/// What an action has left on show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    /// Something new, which must be seen before the same key acts again.
    New,
    Same,
}

/// All that the window keeps between events.
pub struct App {
    pub input: Input,
    pub animation: Animation,
    pub layout: Layout,
    /// Whether the players have asked to stop.
    pub is_closed: bool,
    game: Playing,
    /// Who is learning. It is nobody while the game is on show, so it is never left over from before.
    learner: Option<Person>,
    bookmarks: Bookmarks,
    mode: Mode,
    /// What makes the puzzles repeatable, if they are to be.
    seed: Option<u64>,
    notices: Notices,
    /// The stars and the scores, and the setup as it was last handed over to be saved.
    memory: Memory,
    /// The changes to that which have not been handed over.
    changes: Vec<Change>,
    /// Whether the players have said yes to forgetting everything, which has not been tried yet.
    is_asked_to_forget: bool,
}

impl App {
    /// A window that shows `memory`, in which nobody has moved yet.
    ///
    /// A finished game is in the score already if this window `keeps_the_game`. If not, it has
    /// come from `--moves`, and is never scored.
    pub fn new(memory: Memory, keeps_the_game: bool) -> Self {
        let setup = &memory.setup;
        let mut series = Series::new(setup.settings.clone());
        if keeps_the_game {
            series.mark_as_counted();
        } else {
            series.mark_as_never_scored();
        }
        let mut app = Self {
            input: Input::default(),
            animation: Animation::new(setup.is_animated),
            layout: Layout::TALL,
            is_closed: false,
            seed: setup.settings.seed,
            game: Playing::new(series),
            learner: None,
            bookmarks: Bookmarks::default(),
            mode: Mode::Playing,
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
        for change in self.game.start()? {
            self.remember(change);
        }
        self.aim_turtle();
        Ok(())
    }

    /// The state of play.
    pub const fn series(&self) -> &Series {
        &self.game.series
    }

    /// The score of the two who are playing.
    pub fn score(&self) -> Score {
        self.memory.people.scores.of(&self.game.pair())
    }

    /// What is on show, as far as the turtle has got.
    pub fn scene(&self) -> Scene {
        let mut scene = self.scene_of_the_mode();
        if self.has_room_for_a_notice() {
            scene.controls.extend(self.notices.banner(self.layout));
        }
        // While another control has the focus, Enter uses that, so no button may say "(Enter)".
        let entered = self.input.entered(&scene.controls);
        for control in &mut scene.controls {
            if control.key == Some(Key::Enter) && Some(control.action) != entered {
                control.key = None;
            }
        }
        scene.animation = self.animation.clone();
        scene.hovered = self.input.hovered(&scene.controls);
        scene.focused = self.input.focused(&scene.controls);
        scene
    }

    /// Whether a notice can be shown. On a screen with no board it would hide a name or a question.
    const fn has_room_for_a_notice(&self) -> bool {
        matches!(
            self.mode,
            Mode::Playing | Mode::LookingBack(_) | Mode::Learning(_)
        )
    }

    /// What the open mode has to show.
    fn scene_of_the_mode(&self) -> Scene {
        let animation = &self.animation;
        let layout = self.layout;
        let series = self.series();
        match &self.mode {
            Mode::Playing => self.game.scene(self.score(), animation, layout),
            Mode::LookingBack(place) => place.scene(&self.game, self.score(), animation, layout),
            Mode::ChoosingPlayers(players) => {
                players.scene(series, &self.memory.people, self.seat_being_named(), layout)
            }
            Mode::ChoosingLesson => lesson_list::scene(&self.learner(), &self.records(), layout),
            Mode::ChoosingLearner { page } => self.learner_list().scene(*page, layout),
            Mode::Naming(naming) => naming.scene(&series.names, self.typing().is_some(), layout),
            Mode::ReadingRules => card::scene(&self.learner(), layout),
            Mode::Learning(lesson) => {
                lesson.scene(&self.learner(), &self.records(), animation, layout)
            }
            Mode::Asking(question, _) => question.scene(series, &self.memory.people, layout),
        }
    }

    /// Acts on a click or a tap where the pointer is.
    pub fn click(&mut self, now: Instant) -> Result<(), Failure> {
        let mut controls = self.scene().controls;
        controls.retain(|control| self.is_ready_for(control.action));
        let was_typing = self.typing();
        let action = self.input.click(&controls, now);
        if action != Some(Action::CloseNotice) {
            self.notices
                .close_if_read(self.has_room_for_a_notice(), now);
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
    fn act(&mut self, action: Action) -> Result<View, Failure> {
        let view = match (action, &self.mode) {
            (Action::Open(screen), _) => self.open(screen),
            (Action::Play(square), Mode::Learning(_)) => {
                self.use_lesson(|lesson| lesson.play(square))
            }
            // Moves that are still being drawn are shown before the page can be turned.
            (Action::Lesson(LessonAction::Next), _) if !self.animation.is_settled() => {
                self.animation.finish();
                View::New
            }
            (Action::Lesson(action), _) => self.use_lesson(|lesson| lesson.act(action)),
            (Action::StartAgain(lesson), _) => self.start_again(lesson),
            (Action::LessonFor(seat, lesson), _) => {
                let series = self.series();
                self.choose_learner(Person::of(series.player_in(seat), &series.names));
                self.open(Screen::Lesson(lesson))
            }
            (Action::Learners(action), _) => self.use_learner_list(action),
            (Action::Naming(action), _) => self.use_naming(action)?,
            (Action::Players(action), _) => self.use_players(action)?,
            (Action::Rename(seat), _) => {
                let view = self.open(Screen::Players);
                self.use_players(PlayersAction::TypeName(seat))?;
                view
            }
            (Action::Challenge, _) => self.challenge()?,
            (Action::Reply(reply), _) => self.take_reply(reply)?,
            _ => {
                self.act_in_place(action)?;
                View::Same
            }
        };
        self.aim_turtle();
        Ok(view)
    }

    /// Does what a control asks for, if it is one that opens no new screen.
    fn act_in_place(&mut self, action: Action) -> Result<(), Failure> {
        match (action, &mut self.mode) {
            (Action::ToggleAnimation, _) => {
                self.animation.is_animated = !self.animation.is_animated;
            }
            (Action::ToggleValues, _) => self.game.shows_values = !self.game.shows_values,
            (Action::Play(square), _) => self.play_on(Some(Answer::Move(square)))?,
            (Action::Command(command), _) => {
                self.mode = Mode::Playing;
                self.play_on(Some(Answer::Command(command)))?;
            }
            (Action::Back, Mode::LookingBack(place)) => place.moves -= 1,
            (Action::Forward, Mode::LookingBack(place)) => place.moves += 1,
            (Action::CloseNotice, _) => self.notices.close(),
            _ => {}
        }
        Ok(())
    }

    /// Goes on with the game, with any `answer`, and keeps the score.
    fn play_on(&mut self, answer: Option<Answer>) -> Result<(), Failure> {
        for change in self.game.go_on(answer)? {
            self.remember(change);
        }
        Ok(())
    }

    /// Changes to `screen`.
    fn open(&mut self, screen: Screen) -> View {
        self.mode = match screen {
            Screen::Game => {
                self.learner = None;
                Mode::Playing
            }
            Screen::LookBack => Mode::LookingBack(LookingBack::new(&self.game)),
            Screen::Players => {
                Mode::ChoosingPlayers(Players::new(self.series(), self.animation.is_animated))
            }
            Screen::Lessons if self.learner.is_none() => return self.find_the_learner(),
            Screen::Lessons => Mode::ChoosingLesson,
            Screen::Learners => return self.ask_who_is_learning(),
            Screen::Rules => Mode::ReadingRules,
            Screen::Lesson(lesson) | Screen::NextLesson(lesson) => {
                Mode::Learning(Box::new(self.begin(lesson)))
            }
        };
        self.show_new_screen()
    }

    /// Shows a screen or a page that has just opened. Only a lesson's moves are drawn slowly.
    fn show_new_screen(&mut self) -> View {
        self.input.focus = None;
        if let Mode::Learning(lesson) = &self.mode {
            let (ready, figures) = lesson.figures(&self.records());
            self.animation.start_at(ready, figures);
        } else {
            self.aim_turtle();
            self.animation.finish();
        }
        View::New
    }

    /// Tells the turtle what should now be drawn.
    fn aim_turtle(&mut self) {
        self.animation.aim_at(match &self.mode {
            Mode::Playing => self.game.figures(),
            Mode::LookingBack(place) => place.figures(&self.game),
            // A lesson's drawing changes only with its page.
            Mode::Learning(_) => return,
            _ => Vec::new(),
        });
    }
}
