//! Who has each seat: the Players panel, and a learner's game against the cunning computer.

use super::{App, Mode, View};
use crate::frontend::Failure;
use crate::opponent::Opponent;
use crate::settings::{Names, Player, Seat};
use crate::window::controls::{Action, PlayersAction, Screen};
use crate::window::memory::{PEOPLE, Pair, Person};
use crate::window::modes::question::Question;

impl App {
    /// Does what a control of the Players panel asks for.
    pub(super) fn use_players(&mut self, action: PlayersAction) -> Result<View, Failure> {
        let Mode::ChoosingPlayers(players) = &mut self.mode else {
            return Ok(View::Same);
        };
        match action {
            // A box opens by getting the focus.
            PlayersAction::TypeName(_) => self.input.focus = Some(Action::Players(action)),
            PlayersAction::ChooseOpponent(opponent) => players.opponent = opponent,
            PlayersAction::ChooseStarter(seat) => players.starter = seat,
            PlayersAction::ToggleWalking => players.is_animated = !players.is_animated,
            PlayersAction::ResetScore => return Ok(self.ask(Question::ResetScore)),
            PlayersAction::ForgetAll => return Ok(self.ask(Question::ForgetAll)),
            PlayersAction::Cancel => return Ok(self.open(Screen::Game)),
            PlayersAction::Done => return self.accept_players(),
        }
        Ok(View::Same)
    }

    /// Makes the panel's choices hold, once it is known who each new name is.
    pub(super) fn accept_players(&mut self) -> Result<View, Failure> {
        let Mode::ChoosingPlayers(players) = &self.mode else {
            return Ok(View::Same);
        };
        let names = players.names();
        if let Some(question) = PEOPLE.iter().find_map(|&it| self.doubt_about(it, &names)) {
            return Ok(self.ask(question));
        }
        self.animation.is_animated = players.is_animated;
        if players.needs_a_new_game(&self.game.series) {
            self.game
                .series
                .start_game(players.starter, players.opponent);
        }
        self.seat(names);
        let view = self.open(Screen::Game);
        // The computer may now be first to move.
        self.play_on(None)?;
        Ok(view)
    }

    /// The question to ask if the name for `player` in `typed` could be the old one, put right.
    fn doubt_about(&self, player: Player, typed: &Names) -> Option<Question> {
        let seated = &self.series().names;
        let old = Person::of(player, seated);
        let new = Person::called(typed.text(player)?);
        // Two names that have seats at the same time are two people, as when friends swap.
        let are_two =
            Person::both_in(typed).contains(&old) || Person::both_in(seated).contains(&new);
        let is_in_doubt = !are_two && self.memory.people.has(&old);
        is_in_doubt.then_some(Question::SamePerson { player, old, new })
    }

    /// Gives the seats these `names`. Stars and scores stay with the people who had them.
    pub(super) fn seat(&mut self, names: Names) {
        if Pair::of(&names, self.series().opponent()) != self.game.pair() {
            self.game.put_away_if_over();
        }
        self.game.series.names = names;
    }

    /// Starts a game between the learner, as player 1, and the cunning computer.
    pub(super) fn challenge(&mut self) -> Result<View, Failure> {
        let learner = self.learner();
        let series = &mut self.game.series;
        series.start_game(Seat::Two, Opponent::CUNNING);
        let [first, friend] = Person::both_in(&series.names);
        if learner == friend && learner != first {
            first.sit_as(Player::Friend, &mut series.names);
            series.swap_seats_in_earlier_games();
        }
        learner.sit_as(Player::First, &mut series.names);
        let view = self.open(Screen::Game);
        self.play_on(None)?;
        Ok(view)
    }
}
