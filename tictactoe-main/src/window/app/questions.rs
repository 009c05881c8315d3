//! Asking before anyone's stars or scores are moved or lost, and acting on the answer.

use std::mem;

use super::{App, Mode, View};
use crate::frontend::Failure;
use crate::window::controls::{Action, Reply, Screen};
use crate::window::memory::{Change, NameChange};
use crate::window::modes::question::{Doubt, Doubts, Question};

impl App {
    /// Puts `question` on show, with the answer ringed that takes nothing from anyone.
    pub(super) fn ask(&mut self, question: Question) -> View {
        let from = mem::replace(&mut self.mode, Mode::Playing);
        self.mode = Mode::Asking(question, Box::new(from));
        let view = self.show_new_screen();
        self.input.focus = Some(Action::Reply(Reply::No));
        view
    }

    /// Goes back to the screen that asked the question, and acts on `reply`.
    pub(super) fn take_reply(&mut self, reply: Reply) -> Result<View, Failure> {
        let Mode::Asking(question, from) = mem::replace(&mut self.mode, Mode::Playing) else {
            return Ok(self.open(Screen::Game));
        };
        self.mode = *from;
        match (question, reply) {
            (Question::ForgetAll, Reply::Yes) => {
                self.is_asked_to_forget = true;
                Ok(self.open(Screen::Game))
            }
            (Question::ResetScore, Reply::Yes) => {
                self.remember(Change::ScoreReset(self.game.pair()));
                self.game.series.put_away_ended_games();
                self.play_on(None)?;
                Ok(self.show_new_screen())
            }
            (Question::ChangeName(change), reply) => {
                if reply == Reply::Yes {
                    self.change_name(&change)?;
                }
                Ok(self.open(Screen::Learners))
            }
            (Question::Whose(doubt, mut doubts), Reply::Yes | Reply::No) => {
                doubts.agreed.extend((reply == Reply::Yes).then_some(doubt));
                self.accept_after_asking(doubts)
            }
            (_, Reply::No | Reply::Back) => Ok(self.show_new_screen()),
        }
    }

    /// Asks about the next of `doubts`. Once none is left, it accepts the names that have been typed.
    pub(super) fn accept_after_asking(&mut self, mut doubts: Doubts) -> Result<View, Failure> {
        if let Some(doubt) = doubts.to_ask.pop_front() {
            return Ok(self.ask(Question::Whose(doubt, doubts)));
        }
        for Doubt { old, new } in doubts.agreed {
            let new = Some(new);
            self.change_name(&NameChange { old, new })?;
        }
        match &self.mode {
            Mode::Naming(naming) => {
                self.choose_learner(naming.name_box.person().unwrap_or(self.learner()));
                Ok(self.open(Screen::Lessons))
            }
            _ => self.accept_players(),
        }
    }
}
