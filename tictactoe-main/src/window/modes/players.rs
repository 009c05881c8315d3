//! Choosing who plays: the names, the opponent, and who starts.

use tictactoe_module::Mark;

use super::name_box::{Edit, NameBox};
use crate::opponent::Opponent;
use crate::series::Series;
use crate::settings::{Names, Player, Seat};
use crate::window::controls::{Action, Control, Key, Look, PlayersAction, Screen};
use crate::window::layout::{Area, Layout};
use crate::window::scene::{Scene, Tone};
use crate::wording::window::{self as words, button};

/// How many opponents stand side by side.
const OPPONENT_COLUMNS: usize = 2;
/// The height of the heading above each group.
const GROUP_HEADING: f32 = 30.0;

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
    names: Names,
    /// The box in which a name is being typed, and whose it is.
    open_box: Option<(Seat, NameBox)>,
    /// Whether the question before starting afresh is on show.
    is_asking: bool,
}

impl Players {
    /// The choices that hold in `series`.
    pub fn new(series: &Series) -> Self {
        Self {
            opponent: series.opponent(),
            starter: series.seat_of(Mark::X),
            names: series.names.clone(),
            open_box: None,
            is_asking: false,
        }
    }

    /// Does what a control asks for. Only `Done` changes `series`.
    pub fn act(&mut self, action: PlayersAction, series: &mut Series) {
        match action {
            // A click in a box that is open already puts the cursor at its end.
            PlayersAction::TypeName(seat) if self.typing() == Some(seat) => {
                self.edit_name(Edit::Select(false));
            }
            PlayersAction::TypeName(seat) => self.open_name(Some(seat)),
            PlayersAction::ChooseOpponent(opponent) => self.opponent = opponent,
            PlayersAction::ChooseStarter(seat) => self.starter = seat,
            PlayersAction::AskFirst(is_asking) => self.is_asking = is_asking,
            PlayersAction::Done => {
                if self.needs_a_new_game(series) {
                    series.start_game(self.starter, self.opponent);
                }
                series.names = self.names.clone();
            }
        }
    }

    /// Whether a letter that is typed now should go into a name.
    pub const fn takes_letters(&self) -> bool {
        !self.is_asking
    }

    /// Whose name is being typed, if anyone's.
    fn typing(&self) -> Option<Seat> {
        self.open_box.as_ref().map(|&(seat, _)| seat)
    }

    /// Makes the box for `seat` the one that is open, or closes it if there is no seat.
    pub fn open_name(&mut self, seat: Option<Seat>) {
        if seat != self.typing() {
            self.open_box = seat.map(|seat| (seat, NameBox::open(self.given_name(seat))));
        }
    }

    /// Makes `edit` to the name that is being typed, if one is.
    pub fn edit_name(&mut self, edit: Edit) {
        if let Some((seat, name_box)) = &mut self.open_box {
            name_box.edit(edit);
            self.names
                .set(Player::in_seat(*seat, self.opponent), name_box.name());
        }
    }

    /// The name given for `seat`, which may be empty.
    fn given_name(&self, seat: Seat) -> &str {
        self.names.text(self.player_in(seat)).unwrap_or_default()
    }

    /// Whether more than the names differs from `series`.
    fn needs_a_new_game(&self, series: &Series) -> bool {
        (self.opponent, self.starter) != (series.opponent(), series.seat_of(Mark::X))
    }

    /// Who would have `seat`.
    const fn player_in(&self, seat: Seat) -> Player {
        Player::in_seat(seat, self.opponent)
    }

    /// The boxes and the buttons.
    fn controls(&self, is_animated: bool, layout: Layout) -> Vec<Control> {
        let [.., buttons] = layout.page();
        let places = Places::of(layout);
        let [animation, afresh] = places.settings.row();
        let [cancel, done] = buttons.row();
        let ask_first = Action::Players(PlayersAction::AskFirst(true));
        let mut controls = Vec::from(Seat::ALL.map(|seat| self.name_box(seat, places.names)));
        controls.extend(self.opponent_buttons(places.opponents));
        controls.extend(Seat::ALL.map(|seat| self.starter_button(seat, places.starters)));
        controls.extend([
            Control::new(
                Action::ToggleAnimation,
                animation,
                button::animation(is_animated),
                Look::Button,
            ),
            Control::new(ask_first, afresh, button::START_AFRESH, Look::Button),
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
        ]);
        if self.open_box.is_some() {
            // The keys belong to the name, so no button may claim one.
            for control in &mut controls {
                control.key = None;
            }
        }
        controls
    }

    /// The box for the name of whoever has `seat`.
    fn name_box(&self, seat: Seat, group: Area) -> Control {
        let action = Action::Players(PlayersAction::TypeName(seat));
        let area = group.row::<2>()[seat.index()];
        let look = Look::NameBox(
            seat,
            self.starter.mark_of(seat),
            self.player_in(seat).stand_in(),
        );
        match &self.open_box {
            Some((open, name_box)) if *open == seat => {
                let is_selected = name_box.is_selected && !name_box.text().is_empty();
                Control::new(action, area, &name_box.text(), look).chosen_if(is_selected)
            }
            _ => Control::new(action, area, self.given_name(seat), look),
        }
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
        let label = words::drawn(self.names.shown(self.player_in(seat)));
        Control::new(Action::Players(action), area, &label, Look::Button)
            .chosen_if(seat == self.starter)
    }

    /// The scene.
    pub fn scene(&self, series: &Series, is_animated: bool, layout: Layout) -> Scene {
        if self.is_asking {
            return question(layout);
        }
        let [heading, ..] = layout.page();
        let places = Places::of(layout);
        let mut scene = Scene::new(
            words::title(button::PLAYERS),
            self.controls(is_animated, layout),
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

/// The scene that asks before starting afresh. Enter gives the answer that forgets nothing.
fn question(layout: Layout) -> Scene {
    let [heading, body, buttons] = layout.page();
    let [yes, no] = buttons.row();
    let keep = Action::Players(PlayersAction::AskFirst(false));
    let controls = vec![
        Control::button(Action::StartAfresh, yes, button::FORGET, Key::Symbol('Y')),
        Control::button(keep, no, button::KEEP, Key::Enter).with_hidden_key(Key::Escape),
    ];
    let mut scene = Scene::new(words::title(words::START_AFRESH), controls);
    scene.say(words::START_AFRESH, heading, Tone::Heading(None));
    scene.say(words::WHAT_IS_FORGOTTEN, body, Tone::Reading);
    scene
}
