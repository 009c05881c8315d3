//! Who has each seat: the Players panel, and a learner's game against the cunning computer.

use super::{App, Mode, View};
use crate::frontend::Failure;
use crate::opponent::Opponent;
use crate::settings::{Names, Seat};
use crate::window::controls::{Action, PlayersAction, Screen};
use crate::window::memory::{PEOPLE, Person};
use crate::window::modes::question::{Doubt, Doubts, Question};

impl App {
    /// Does what a control of the Players panel asks for.
    pub(super) fn use_players(&mut self, action: PlayersAction) -> Result<View, Failure> {
        let Mode::ChoosingPlayers(players) = &mut self.mode else {
            return Ok(View::Same);
        };
        match action {
            // A box opens by getting the focus.
            PlayersAction::TypeName(_) => self.input.focus = Some(Action::Players(action)),
            PlayersAction::ChooseOpponent(opponent) => {
                players.choose_opponent(opponent, &self.game.series);
            }
            PlayersAction::ChooseStarter(seat) => players.starter = seat,
            PlayersAction::ToggleWalking => players.is_animated = !players.is_animated,
            PlayersAction::ResetScore => return Ok(self.ask(Question::ResetScore)),
            PlayersAction::ForgetAll => return Ok(self.ask(Question::ForgetAll)),
            PlayersAction::Cancel => return Ok(self.open(Screen::Game)),
            PlayersAction::Done => {
                let typed = players.names(&self.game.series);
                return self.accept_after_asking(self.doubts_about(&typed));
            }
        }
        Ok(View::Same)
    }

    /// Makes the panel's choices hold.
    pub(super) fn accept_players(&mut self) -> Result<View, Failure> {
        let Mode::ChoosingPlayers(players) = &self.mode else {
            return Ok(View::Same);
        };
        let names = players.names(&self.game.series);
        self.animation.is_animated = players.is_animated;
        if players.needs_a_new_game(&self.game.series) {
            self.game
                .series
                .start_game(players.starter, players.opponent);
        }
        self.seat(names)
    }

    /// Each name in `typed` that replaces a "Player 1" or "Player 2" who has stars or a score.
    fn doubts_about(&self, typed: &Names) -> Doubts {
        let seated = &self.series().names;
        let people = &self.memory.people;
        let doubt_about = |player| {
            let old = Person::of(player, seated);
            let new = Person::called(typed.text(player)?);
            let has_earned = people.has_earned(&old);
            // Two names that have seats at the same time are two people, as when friends swap.
            let are_two =
                Person::both_in(typed).contains(&old) || Person::both_in(seated).contains(&new);
            (old.has_a_default_name() && has_earned && !are_two).then_some(Doubt { old, new })
        };
        let mut doubts: Vec<_> = PEOPLE.into_iter().filter_map(doubt_about).collect();
        doubts.dedup_by(|one, other| one.old == other.old || one.new == other.new);
        Doubts {
            to_ask: doubts.into(),
            agreed: Vec::new(),
        }
    }

    /// Gives the seats these `names`, and goes back to the game.
    fn seat(&mut self, names: Names) -> Result<View, Failure> {
        let series = &mut self.game.series;
        let [before, after] = [&series.names, &names].map(Person::both_in);
        // A result stays with the people who played that game.
        if after != before {
            series.put_away_ended_games();
        }
        let [first, friend] = before;
        let have_swapped = first != friend && after == [friend, first];
        if have_swapped && series.opponent().is_computer() {
            series.swap_seats_in_earlier_games();
        }
        series.names = names;
        let view = self.open(Screen::Game);
        // The computer may now be first to move.
        self.play_on(None)?;
        Ok(view)
    }

    /// Starts a game between the learner, as player 1, and the cunning computer.
    pub(super) fn challenge(&mut self) -> Result<View, Failure> {
        let mut names = self.series().names.clone();
        self.learner().take_the_first_seat(&mut names);
        self.game.series.start_game(Seat::Two, Opponent::CUNNING);
        self.seat(names)
    }
}
