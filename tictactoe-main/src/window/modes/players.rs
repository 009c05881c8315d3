//! Choosing who plays: the names, the opponent, and who starts.

use tictactoe_module::Mark;

use super::name_box::NameBox;
use crate::name::Name;
use crate::opponent::Opponent;
use crate::score::Score;
use crate::series::Series;
use crate::settings::{Names, Player, Seat};
use crate::window::controls::{Action, Control, Key, Look, PlayersAction};
use crate::window::layout::{Area, Layout};
use crate::window::memory::{Pair, People, Person};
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
    /// The words above the names, which may take two lines.
    about_names: Area,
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
            about_names: Area::new(0.0, 213.0, 426.0, 38.0),
            names: Area::new(0.0, 168.0, 426.0, 44.0),
            opponents: Area::new(0.0, 21.0, 426.0, 186.0),
            starters: Area::new(0.0, -124.0, 426.0, 40.0),
            settings: Area::new(0.0, -172.0, 426.0, 34.0),
            warning: Area::new(0.0, -210.0, 426.0, 24.0),
        };
        const WIDE: Places = Places {
            about_names: Area::new(0.0, 117.0, 426.0, 38.0),
            names: Area::new(0.0, 72.0, 426.0, 44.0),
            opponents: Area::new(444.0, 1.0, 426.0, 186.0),
            starters: Area::new(0.0, -4.0, 426.0, 40.0),
            settings: Area::new(0.0, -63.0, 426.0, 34.0),
            warning: Area::new(222.0, -112.0, 426.0, 24.0),
        };
        if layout == Layout::WIDE { WIDE } else { TALL }
    }
}

/// The choices made so far. Nothing changes until they are accepted.
pub struct Players {
    pub opponent: Opponent,
    pub starter: Seat,
    /// Whether the turtle is to walk.
    pub is_animated: bool,
    /// The box for each [`Player`]. The keyboard's focus says which, if any, is being typed in.
    name_boxes: [NameBox; 3],
}

impl Players {
    /// The choices that hold in `series`, for a turtle that walks if it `is_animated`.
    pub fn new(series: &Series, is_animated: bool) -> Self {
        Self {
            opponent: series.opponent(),
            starter: series.seat_of(Mark::X),
            name_boxes: Player::ALL
                .map(|player| NameBox::new(series.names.text(player).unwrap_or_default())),
            is_animated,
        }
    }

    /// The names that are in the boxes, for a panel that was opened on `series`.
    pub fn names(&self, series: &Series) -> Names {
        let mut names = Names::default();
        for (player, name_box) in Player::ALL.into_iter().zip(&self.name_boxes) {
            names.set(player, name_box.name());
        }
        // The friend's box cannot be seen now. If the friend has taken the first seat, the two swap.
        let [first, friend] = Person::both_in(&names);
        if self.opponent.is_computer() && first == friend {
            Person::of(Player::First, &series.names).sit_as(Player::Friend, &mut names);
        }
        names
    }

    /// Makes `opponent` the one to play against, in a panel that was opened on `series`.
    pub fn choose_opponent(&mut self, opponent: Opponent, series: &Series) {
        let names = self.names(series);
        let friend = names.text(Player::Friend).unwrap_or_default();
        self.name_boxes[Player::Friend as usize] = NameBox::new(friend);
        self.opponent = opponent;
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
    pub fn needs_a_new_game(&self, series: &Series) -> bool {
        self.opponent != series.opponent() || self.starter != series.seat_of(Mark::X)
    }

    /// Whether the score on show has any games in it, and so can be started again.
    ///
    /// Until Done is clicked, other players than those of `series` have none to start again.
    fn can_reset_the_score(&self, series: &Series, people: &People) -> bool {
        let pair = Pair::of(&self.names(series), self.opponent);
        let is_playing = pair == Pair::of(&series.names, series.opponent());
        is_playing && people.scores.of(&pair) != Score::default()
    }

    /// The people of `series` who have a star or a score, and whose names have been typed over.
    fn typed_over(&self, series: &Series, people: &People) -> Vec<Person> {
        let typed = Person::both_in(&self.names(series));
        let mut seated = Vec::from(Person::both_in(&series.names));
        seated.retain(|person| !typed.contains(person) && people.has_earned(person));
        seated
    }

    /// What to say if these choices would put an end to the game in `series`.
    fn warning(&self, series: &Series, typed_over: &[Person]) -> Option<&'static str> {
        if self.needs_a_new_game(series) {
            return Some(words::STARTS_A_NEW_GAME);
        }
        let has_new_people = Person::both_in(&self.names(series)) != Person::both_in(&series.names);
        if !has_new_people || !series.has_a_result() {
            return None;
        }
        // The game stays if the new name turns out to be the same person as "Player 1" or "Player 2".
        if typed_over.iter().any(Person::has_a_default_name) {
            return Some(words::MAY_START_A_NEW_GAME);
        }
        Some(words::STARTS_A_NEW_GAME)
    }

    /// Who would have `seat`.
    const fn player_in(&self, seat: Seat) -> Player {
        Player::in_seat(seat, self.opponent)
    }

    /// The boxes and the buttons, for players who may have a score that they `can_reset`.
    fn controls(&self, can_reset: bool, typing: Option<Seat>, layout: Layout) -> Vec<Control> {
        let [.., buttons] = layout.page();
        let places = Places::of(layout);
        let [animation, reset, forget] = places.settings.row();
        let [cancel, done] = buttons.row();
        let setting =
            |action, area, label| Control::new(Action::Players(action), area, label, Look::Button);
        let mut controls = Vec::from(
            Seat::ALL.map(|seat| self.name_control(seat, typing == Some(seat), places.names)),
        );
        controls.extend(self.opponent_buttons(places.opponents));
        controls.extend(Seat::ALL.map(|seat| self.starter_button(seat, places.starters)));
        controls.extend([
            setting(
                PlayersAction::ToggleWalking,
                animation,
                button::animation(self.is_animated),
            ),
            setting(PlayersAction::ResetScore, reset, button::RESET_SCORE).enabled_if(can_reset),
            setting(PlayersAction::ForgetAll, forget, button::FORGET_ALL),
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
            self.player_in(seat).default_name(),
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
                .unwrap_or(self.player_in(seat).default_name()),
        );
        Control::new(Action::Players(action), area, &label, Look::Button)
            .chosen_if(seat == self.starter)
    }

    /// The scene for `series` and all the `people`, in which the name for the seat `typing` is open.
    pub fn scene(
        &self,
        series: &Series,
        people: &People,
        typing: Option<Seat>,
        layout: Layout,
    ) -> Scene {
        let [heading, ..] = layout.page();
        let places = Places::of(layout);
        let mut scene = Scene::new(
            words::title(button::PLAYERS),
            self.controls(self.can_reset_the_score(series, people), typing, layout),
        );
        scene.say(button::PLAYERS, heading, Tone::Heading(None));
        // "Player 1" is no spelling mistake, and typing over it brings a question of its own.
        let typed_over = self.typed_over(series, people);
        let about_names = if typed_over.iter().all(Person::has_a_default_name) {
            words::NAMES
        } else {
            words::THE_OLD_NAME_KEEPS_IT
        };
        scene.say(about_names, places.about_names, Tone::Aside);
        for (words, group) in [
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
        if let Some(warning) = self.warning(series, &typed_over) {
            scene.say(warning, places.warning, Tone::Aside);
        }
        scene
    }
}
