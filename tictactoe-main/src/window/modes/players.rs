//! Choosing who plays: the names, the opponent, and who starts.

use std::iter;

use tictactoe_module::{Level, Mark};

use crate::name::{MAX_CHARS, Name, is_control};
use crate::series::Series;
use crate::settings::{Names, Player, Seat};
use crate::window::controls::{Action, Control, Key, Look, PlayersAction, Screen};
use crate::window::layout::{Area, BOTTOM_ROW, HEADING};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{self as words, button};

/// The two boxes for names.
const NAMES: Area = Area::new(0.0, 177.0, 414.0, 44.0);
/// How many opponents stand side by side.
const OPPONENT_COLUMNS: usize = 2;
/// The opponents.
const OPPONENTS: Area = Area::new(0.0, 38.0, 414.0, 160.0);
/// The two who might start.
const STARTERS: Area = Area::new(0.0, -99.0, 414.0, 40.0);
/// The warning that a new game will start.
const WARNING: Area = Area::new(0.0, -206.0, 414.0, 20.0);
/// The switch for motion.
const MOTION: Area = Area::new(0.0, -163.0, 203.0, 34.0);
/// The height of the heading above each group.
const GROUP_HEADING: f32 = 27.0;

/// The choices made so far. Nothing changes until they are accepted.
pub struct Players {
    opponent: Option<Level>,
    starter: Seat,
    names: Names,
    /// The name that is being typed, with any spaces at its ends.
    typed: Option<(Player, String)>,
}

impl Players {
    /// The choices that hold in `series`.
    pub fn new(series: &Series) -> Self {
        Self {
            opponent: series.computer(),
            starter: series.seat_of(Mark::X),
            names: series.names.clone(),
            typed: None,
        }
    }

    /// Does what a control asks for. Only `Done` changes `series`.
    pub fn act(&mut self, action: PlayersAction, series: &mut Series) {
        match action {
            PlayersAction::TypeName(_) => self.typed = None,
            PlayersAction::ChooseOpponent(level) => self.opponent = level,
            PlayersAction::ChooseStarter(seat) => self.starter = seat,
            PlayersAction::Done => {
                if self.needs_a_new_game(series) {
                    series.start_game(self.starter, self.opponent);
                }
                series.names = self.names.clone();
            }
        }
    }

    /// Adds `text` to the name for `seat`.
    pub fn type_in(&mut self, seat: Seat, text: &str) {
        self.rename(seat, format!("{}{text}", self.text_for(seat)));
    }

    /// Rubs out the last character of the name for `seat`.
    pub fn rub_out(&mut self, seat: Seat) {
        let mut shorter = self.text_for(seat).to_owned();
        shorter.pop();
        self.rename(seat, shorter);
    }

    /// Makes `text` the name for `seat`, unless it is no name.
    fn rename(&mut self, seat: Seat, text: String) {
        if !text.contains(is_control) && text.chars().count() <= MAX_CHARS {
            self.names
                .set(self.player_in(seat), Name::parse(text.as_bytes()).ok());
            self.typed = Some((self.player_in(seat), text));
        }
    }

    /// What the box for `seat` holds.
    fn text_for(&self, seat: Seat) -> &str {
        match &self.typed {
            Some((player, text)) if *player == self.player_in(seat) => text,
            _ => self
                .names
                .given(self.player_in(seat))
                .and_then(Name::text)
                .unwrap_or_default(),
        }
    }

    /// Whether more than the names differs from `series`.
    fn needs_a_new_game(&self, series: &Series) -> bool {
        (self.opponent, self.starter) != (series.computer(), series.seat_of(Mark::X))
    }

    /// Who would have `seat`.
    const fn player_in(&self, seat: Seat) -> Player {
        Player::in_seat(seat, self.opponent)
    }

    /// The boxes and the buttons.
    fn controls(&self, has_motion: bool) -> Vec<Control> {
        let [cancel, done] = BOTTOM_ROW.row();
        let buttons = [
            Control::button(
                Action::ToggleMotion,
                MOTION,
                button::motion(has_motion),
                Key::Symbol('M'),
            ),
            Control::button(
                Action::Open(Screen::Game),
                cancel,
                button::CANCEL,
                Key::Escape,
            ),
            Control::button(
                Action::Players(PlayersAction::Done),
                done,
                button::DONE,
                Key::Enter,
            ),
        ];
        let names = Seat::ALL.map(|seat| self.name_box(seat)).into_iter();
        let starters = Seat::ALL.map(|seat| self.starter_button(seat));
        names
            .chain(self.opponent_buttons())
            .chain(starters)
            .chain(buttons)
            .collect()
    }

    /// The box for the name of whoever has `seat`.
    fn name_box(&self, seat: Seat) -> Control {
        let (action, area) = (
            PlayersAction::TypeName(seat),
            NAMES.row::<2>()[seat.index()],
        );
        let look = Look::Field(seat, self.player_in(seat).stand_in());
        Control::new(Action::Players(action), area, self.text_for(seat), look)
    }

    /// A button for the friend, and one for each level of the computer.
    fn opponent_buttons(&self) -> impl Iterator<Item = Control> {
        let opponents = iter::once(None).chain(Level::ALL.iter().copied().map(Some));
        opponents
            .enumerate()
            .zip('1'..)
            .map(|((place, level), digit)| {
                let area = OPPONENTS.cell(place, Level::ALL.len() + 1, OPPONENT_COLUMNS);
                let (action, (label, habit)) =
                    (PlayersAction::ChooseOpponent(level), words::opponent(level));
                Control::button(Action::Players(action), area, &label, Key::Symbol(digit))
                    .with_look(Look::Choice(habit))
                    .chosen_if(level == self.opponent)
            })
    }

    /// The button that lets `seat` start.
    fn starter_button(&self, seat: Seat) -> Control {
        let (action, area) = (
            PlayersAction::ChooseStarter(seat),
            STARTERS.row::<2>()[seat.index()],
        );
        let label = words::drawn(self.names.shown(self.player_in(seat)));
        Control::new(Action::Players(action), area, &label, Look::Button)
            .chosen_if(seat == self.starter)
    }

    /// The scene.
    pub fn scene(&self, series: &Series, has_motion: bool) -> Scene {
        let mut scene = Scene {
            title: words::title(button::PLAYERS),
            controls: self.controls(has_motion),
            ..Scene::default()
        };
        scene.say(button::PLAYERS, HEADING, Tone::Heading(None));
        for (caption, group) in [
            (words::NAMES, NAMES),
            (words::WHO_PLAYS, OPPONENTS),
            (words::WHO_STARTS, STARTERS),
        ] {
            let above = Area::new(
                0.0,
                (group.height + GROUP_HEADING) * 0.5,
                group.width,
                GROUP_HEADING,
            );
            scene.say(caption, group.part(above), Tone::Aside);
        }
        if self.needs_a_new_game(series) {
            scene.say(words::STARTS_A_NEW_GAME, WARNING, Tone::Aside);
        }
        scene
    }
}
