//! Choosing who plays: the names, the opponent, and who starts.

use std::iter;

use tictactoe_module::{Level, Mark};

use crate::name::Name;
use crate::series::Series;
use crate::settings::Seat;
use crate::window::controls::{Action, Control, Key, Look};
use crate::window::layout::{Area, BOTTOM_ROW, HEADING};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{self as words, button};

/// The two boxes for names.
const NAMES: Area = Area::new(0.0, 177.0, 414.0, 44.0);
/// The six opponents.
const OPPONENTS: Area = Area::new(0.0, 38.0, 414.0, 160.0);
/// The two who might start.
const STARTERS: Area = Area::new(0.0, -99.0, 414.0, 40.0);
/// The warning that a new game will start.
const WARNING: Area = Area::new(0.0, -206.0, 414.0, 20.0);
/// The switch for motion.
const MOTION: Area = Area::new(0.0, -163.0, 203.0, 34.0);
/// The height of the heading above each group.
const CAPTION: f32 = 27.0;

/// The choices made so far. Nothing changes until they are accepted.
pub struct Players {
    pub opponent: Option<Level>,
    pub starter: Seat,
    /// What is typed for player 1, for a friend, and for the computer.
    names: [String; 3],
}

impl Players {
    /// The choices that hold in `series`.
    pub fn new(series: &Series) -> Self {
        let players = [(Seat::One, false), (Seat::Two, false), (Seat::Two, true)];
        Self {
            opponent: series.computer(),
            starter: series.seat_of(Mark::X),
            names: players.map(|(seat, is_computer)| {
                series
                    .given_name(seat, is_computer)
                    .unwrap_or_default()
                    .to_owned()
            }),
        }
    }

    /// Adds `text` to the name for `seat`, unless that would make it no name.
    pub fn type_in(&mut self, seat: Seat, text: &str) {
        let name = &mut self.names[self.place_of(seat)];
        let longer = format!("{name}{text}");
        // Spaces at either end must count towards the limit too.
        if !text.contains(char::is_control)
            && Name::parse(longer.replace(' ', "_").as_bytes()).is_ok()
        {
            *name = longer;
        }
    }

    /// Rubs out the last character of the name for `seat`.
    pub fn rub_out(&mut self, seat: Seat) {
        self.names[self.place_of(seat)].pop();
    }

    /// Makes these choices hold in `series`.
    pub fn apply(&self, series: &mut Series) {
        if self.needs_a_new_game(series) {
            series.start_game(self.starter, self.opponent);
        }
        for seat in Seat::ALL {
            series.set_name(seat, self.name(seat));
        }
    }

    /// Whether more than the names differs from `series`.
    fn needs_a_new_game(&self, series: &Series) -> bool {
        (self.opponent, self.starter) != (series.computer(), series.seat_of(Mark::X))
    }

    /// Whether the computer would have `seat`.
    fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.opponent.is_some()
    }

    /// Which of the names is for `seat`.
    fn place_of(&self, seat: Seat) -> usize {
        seat.index() + usize::from(self.is_computer(seat))
    }

    /// The name typed for `seat`.
    fn name(&self, seat: Seat) -> Name {
        Name::parse(self.names[self.place_of(seat)].as_bytes()).unwrap_or_default()
    }

    /// The boxes and the buttons.
    pub fn controls(&self, has_motion: bool) -> Vec<Control> {
        let stand_in = |seat: Seat| seat.stand_in(self.is_computer(seat));
        let names = Seat::ALL
            .into_iter()
            .zip(NAMES.grid(2, 1))
            .map(|(seat, area)| {
                Control::new(
                    Action::TypeName(seat),
                    area,
                    &self.names[self.place_of(seat)],
                    Look::Field(seat, stand_in(seat)),
                )
            });
        let levels = iter::once(None).chain(Level::ALL.iter().copied().map(Some));
        let opponents =
            levels
                .zip(OPPONENTS.grid(2, 3))
                .zip('1'..)
                .map(|((level, area), digit)| {
                    let (label, habit) = words::opponent(level);
                    Control::button(
                        Action::ChooseOpponent(level),
                        area,
                        &label,
                        Key::Symbol(digit),
                    )
                    .looking(Look::Choice(habit))
                    .chosen_if(level == self.opponent)
                });
        let starters = Seat::ALL
            .into_iter()
            .zip(STARTERS.grid(2, 1))
            .map(|(seat, area)| {
                let label = words::drawn(self.name(seat).text().unwrap_or(stand_in(seat)));
                Control::new(Action::ChooseStarter(seat), area, &label, Look::Button)
                    .chosen_if(seat == self.starter)
            });
        let bottom = BOTTOM_ROW.grid(2, 1);
        let buttons = [
            Control::button(
                Action::ToggleMotion,
                MOTION,
                button::motion(has_motion),
                Key::Symbol('M'),
            ),
            Control::button(Action::Close, bottom[0], button::CANCEL, Key::Escape),
            Control::button(Action::Next, bottom[1], button::DONE, Key::Enter),
        ];
        names
            .chain(opponents)
            .chain(starters)
            .chain(buttons)
            .collect()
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
            let above = Area::new(0.0, (group.height + CAPTION) * 0.5, group.width, CAPTION);
            scene.say(caption, group.part(above), Tone::Aside);
        }
        if self.needs_a_new_game(series) {
            scene.say(words::STARTS_A_NEW_GAME, WARNING, Tone::Aside);
        }
        scene
    }
}
