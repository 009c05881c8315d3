//! Choosing who plays: the names, the opponent, and who starts.

use std::iter;

use tictactoe_module::{Level, Mark};

use crate::name::{MAX_CHARS, Name, is_control};
use crate::series::Series;
use crate::settings::{Names, Player, Seat};
use crate::window::controls::{Action, Control, Key, Look, PlayersAction, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{self as words, button};

/// How many opponents stand side by side.
const OPPONENT_COLUMNS: usize = 2;
/// The height of the heading above each group.
const GROUP_HEADING: f32 = 26.0;

/// Where each group of controls goes.
struct Places {
    names: Area,
    opponents: Area,
    starters: Area,
    /// The buttons for settings that are not about one game.
    settings: Area,
    /// The warning that a new game will start.
    warning: Area,
}

impl Places {
    /// One column for a tall window, or two for a wide one.
    fn of(layout: Layout) -> Self {
        const TALL: Places = Places {
            names: Area::new(0.0, 180.0, 426.0, 44.0),
            opponents: Area::new(0.0, 33.0, 426.0, 186.0),
            starters: Area::new(0.0, -112.0, 426.0, 40.0),
            settings: Area::new(0.0, -172.0, 426.0, 34.0),
            warning: Area::new(0.0, -210.0, 426.0, 24.0),
        };
        const WIDE: Places = Places {
            names: Area::new(0.0, 84.0, 426.0, 44.0),
            opponents: Area::new(444.0, 13.0, 426.0, 186.0),
            starters: Area::new(0.0, 8.0, 426.0, 40.0),
            settings: Area::new(0.0, -63.0, 426.0, 34.0),
            warning: Area::new(222.0, -112.0, 426.0, 24.0),
        };
        if layout == Layout::WIDE { WIDE } else { TALL }
    }
}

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
    fn controls(&self, has_motion: bool, layout: Layout) -> Vec<Control> {
        let ([cancel, done], places) = (layout.page()[2].row(), Places::of(layout));
        let buttons = [
            Control::button(
                Action::ToggleMotion,
                places.settings,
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
        let names = Seat::ALL
            .map(|seat| self.name_box(seat, places.names))
            .into_iter();
        let starters = Seat::ALL.map(|seat| self.starter_button(seat, places.starters));
        names
            .chain(self.opponent_buttons(places.opponents))
            .chain(starters)
            .chain(buttons)
            .collect()
    }

    /// The box for the name of whoever has `seat`.
    fn name_box(&self, seat: Seat, group: Area) -> Control {
        let (action, area) = (
            PlayersAction::TypeName(seat),
            group.row::<2>()[seat.index()],
        );
        let look = Look::Field(seat, self.player_in(seat).stand_in());
        Control::new(Action::Players(action), area, self.text_for(seat), look)
    }

    /// A button for the friend, and one for each level of the computer.
    fn opponent_buttons(&self, group: Area) -> impl Iterator<Item = Control> {
        let opponents = iter::once(None).chain(Level::ALL.iter().copied().map(Some));
        opponents.enumerate().map(move |(place, level)| {
            let area = group.cell(place, Level::ALL.len() + 1, OPPONENT_COLUMNS);
            let (action, (label, habit)) =
                (PlayersAction::ChooseOpponent(level), words::opponent(level));
            Control::button(
                Action::Players(action),
                area,
                &label,
                Key::for_place(place + 1),
            )
            .with_look(Look::Choice(habit.to_owned()))
            .chosen_if(level == self.opponent)
        })
    }

    /// The button that lets `seat` start.
    fn starter_button(&self, seat: Seat, group: Area) -> Control {
        let (action, area) = (
            PlayersAction::ChooseStarter(seat),
            group.row::<2>()[seat.index()],
        );
        let label = words::drawn(self.names.shown(self.player_in(seat)));
        Control::new(Action::Players(action), area, &label, Look::Button)
            .chosen_if(seat == self.starter)
    }

    /// The scene.
    pub fn scene(&self, series: &Series, has_motion: bool, layout: Layout) -> Scene {
        let ([heading, ..], places) = (layout.page(), Places::of(layout));
        let mut scene = Scene::new(
            words::title(button::PLAYERS),
            self.controls(has_motion, layout),
        );
        scene.say(button::PLAYERS, heading, Tone::Heading(None));
        for (words, group) in [
            (words::NAMES, places.names),
            (words::WHO_PLAYS, places.opponents),
            (words::WHO_STARTS, places.starters),
        ] {
            let (above, _) = group.grown(GROUP_HEADING).cut_top(GROUP_HEADING);
            scene.say(
                words,
                Area {
                    width: group.width,
                    ..above
                },
                Tone::Aside,
            );
        }
        if self.needs_a_new_game(series) {
            scene.say(words::STARTS_A_NEW_GAME, places.warning, Tone::Aside);
        }
        scene
    }
}
