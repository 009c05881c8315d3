//! Choosing who plays: the names, the opponent, and who starts.

use tictactoe_module::Mark;

use super::name_box::NameBox;
use crate::name::Name;
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::{Player, Seat};
use crate::window::controls::{Action, Control, Key, Look, PlayersAction};
use crate::window::layout::{Area, Layout};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{self as words, button};

/// How many opponents stand side by side.
const OPPONENT_COLUMNS: usize = 2;
/// The height of the heading above each group.
const GROUP_HEADING: f32 = 30.0;

/// The room between some words and the buttons next to them.
const CLEARANCE: f32 = 4.0;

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
    opponent: Opponent,
    starter: Seat,
    /// Whether the turtle is to walk.
    pub is_animated: bool,
    /// The box for each [`Player`]. The keyboard's focus says which, if any, is being typed in.
    name_boxes: [NameBox; 3],
    /// Whether the question before forgetting everything is on show.
    is_asking: bool,
}

impl Players {
    /// The choices that hold in `series`, for a turtle that walks if it `is_animated`.
    pub fn new(series: &Series, is_animated: bool) -> Self {
        Self {
            opponent: series.opponent(),
            starter: series.seat_of(Mark::X),
            name_boxes: Player::ALL
                .map(|player| NameBox::new(series.names.text(player).unwrap_or_default())),
            is_asking: false,
            is_animated,
        }
    }

    /// Does what a control asks for. Only `Done` changes `series`.
    pub fn act(&mut self, action: PlayersAction, series: &mut Series) {
        match action {
            // A box opens by getting the focus, and cancelling changes nothing.
            PlayersAction::TypeName(_) | PlayersAction::Cancel => {}
            PlayersAction::ChooseOpponent(opponent) => self.opponent = opponent,
            PlayersAction::ChooseStarter(seat) => self.starter = seat,
            PlayersAction::ToggleWalking => self.is_animated = !self.is_animated,
            PlayersAction::AskFirst(is_asking) => self.is_asking = is_asking,
            PlayersAction::Done => {
                if self.needs_a_new_game(series) {
                    series.start_game(self.starter, self.opponent);
                }
                for (player, name_box) in Player::ALL.into_iter().zip(&self.name_boxes) {
                    series.names.set(player, name_box.name());
                }
            }
        }
    }

    /// Whether a letter that is typed now should go into a name.
    pub const fn takes_letters(&self) -> bool {
        !self.is_asking
    }

    /// The box for whoever would have `seat`.
    const fn name_box(&self, seat: Seat) -> &NameBox {
        &self.name_boxes[self.player_in(seat) as usize]
    }

    /// The same box, to be typed in.
    pub const fn name_box_mut(&mut self, seat: Seat) -> &mut NameBox {
        &mut self.name_boxes[self.player_in(seat) as usize]
    }

    /// Ends the typing in every box.
    pub fn end_typing(&mut self) {
        self.name_boxes.iter_mut().for_each(NameBox::end_typing);
    }

    /// Whether more than the names differs from `series`.
    fn needs_a_new_game(&self, series: &Series) -> bool {
        self.opponent != series.opponent() || self.starter != series.seat_of(Mark::X)
    }

    /// Who would have `seat`.
    const fn player_in(&self, seat: Seat) -> Player {
        Player::in_seat(seat, self.opponent)
    }

    /// The boxes and the buttons.
    fn controls(&self, typing: Option<Seat>, layout: Layout) -> Vec<Control> {
        let [.., buttons] = layout.page();
        let places = Places::of(layout);
        let [animation, forget] = places.settings.row();
        let [cancel, done] = buttons.row();
        let ask_first = Action::Players(PlayersAction::AskFirst(true));
        let mut controls = Vec::from(
            Seat::ALL.map(|seat| self.name_control(seat, typing == Some(seat), places.names)),
        );
        controls.extend(self.opponent_buttons(places.opponents));
        controls.extend(Seat::ALL.map(|seat| self.starter_button(seat, places.starters)));
        controls.extend([
            Control::new(
                Action::Players(PlayersAction::ToggleWalking),
                animation,
                button::animation(self.is_animated),
                Look::Button,
            ),
            Control::new(ask_first, forget, button::FORGET_ALL, Look::Button),
            Control::button(
                Action::Players(PlayersAction::Cancel),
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
        ]);
        if typing.is_some() {
            // The keys belong to the name, so no button may claim one.
            for control in &mut controls {
                control.key = None;
            }
        }
        controls
    }

    /// The box for the name of whoever has `seat`.
    fn name_control(&self, seat: Seat, is_open: bool, group: Area) -> Control {
        let action = Action::Players(PlayersAction::TypeName(seat));
        let area = group.row::<2>()[seat.index()];
        let look = Look::NameBox(
            seat,
            self.starter.mark_of(seat),
            self.player_in(seat).stand_in(),
        );
        self.name_box(seat).control(action, area, look, is_open)
    }

    /// A button for the friend, and one for each level of the computer.
    fn opponent_buttons(&self, group: Area) -> impl Iterator<Item = Control> {
        Opponent::all().enumerate().map(move |(place, opponent)| {
            let area = group.cell(place, Opponent::all().count(), OPPONENT_COLUMNS);
            let action = PlayersAction::ChooseOpponent(opponent);
            let (label, habit) = words::opponent(opponent);
            Control::button(
                Action::Players(action),
                area,
                &label,
                Key::for_place(place + 1),
            )
            .with_look(Look::Choice(habit.to_owned()))
            .chosen_if(opponent == self.opponent)
        })
    }

    /// The button that lets `seat` start.
    fn starter_button(&self, seat: Seat, group: Area) -> Control {
        let action = PlayersAction::ChooseStarter(seat);
        let area = group.row::<2>()[seat.index()];
        let name = self.name_box(seat).name();
        let label = words::drawn(
            name.as_ref()
                .and_then(Name::text)
                .unwrap_or(self.player_in(seat).stand_in()),
        );
        Control::new(Action::Players(action), area, &label, Look::Button)
            .chosen_if(seat == self.starter)
    }

    /// The scene, in which the name for the seat `typing` is open.
    pub fn scene(&self, series: &Series, typing: Option<Seat>, layout: Layout) -> Scene {
        if self.is_asking {
            return question(layout);
        }
        let [heading, ..] = layout.page();
        let places = Places::of(layout);
        let mut scene = Scene::new(words::title(button::PLAYERS), self.controls(typing, layout));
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
                    ..above.grown(-CLEARANCE)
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

/// The scene that asks before forgetting everything. Enter gives the answer that forgets nothing.
fn question(layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    // Yes stands where the panel had no Cancel or Done, so that a click from habit forgets nothing.
    let (warning, lower) = body.cut_top(body.height / 2.0 - buttons.height);
    let (strip, _) = lower.cut_top(buttons.height);
    let yes = Area {
        width: buttons.width / 2.0,
        ..strip
    };
    let no = buttons;
    let keep = Action::Players(PlayersAction::AskFirst(false));
    let controls = vec![
        Control::button(Action::ForgetAll, yes, button::FORGET, Key::Symbol('Y')),
        Control::button(keep, no, button::KEEP, Key::Enter).with_hidden_key(Key::Escape),
    ];
    let mut scene = Scene::new(words::title(words::FORGET_ALL), controls);
    scene.say(words::FORGET_ALL, heading, Tone::Heading(None));
    scene.say(
        words::WHAT_IS_FORGOTTEN,
        warning.grown(-CLEARANCE),
        Tone::Reading,
    );
    scene
}
