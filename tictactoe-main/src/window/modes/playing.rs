//! The game itself, which is what the window opens on.

use tictactoe_module::{Mark, Outcome};

use crate::coach::{BadMove, Review};
use crate::frontend::{Command, Failure};
use crate::opponent::Opponent;
use crate::score::{Ending, Score};
use crate::series::Series;
use crate::session;
use crate::settings::Seat;
use crate::window::animation::Animation;
use crate::window::controls::{Action, Control, Key, Look, Screen};
use crate::window::frontend::{Answer, OneAnswer, Remark};
use crate::window::layout::{Area, LEFT_SIDE, Layout, RIGHT_SIDE};
use crate::window::markings::Markings;
use crate::window::memory::{Change, Pair};
use crate::window::scene::{Scene, Scoreboard, Tone};
use crate::window::turtle::figure::Figure;
use crate::window::turtle::symbols;
use crate::wording::window::{self as words, button};

/// The state of play, and what is being said about it.
pub struct Playing {
    pub series: Series,
    /// The review of the game so far.
    pub review: Review,
    pub shows_values: bool,
    remark: Option<Remark>,
    /// The result that the score had for this game before it last ended, if it had ended before.
    replaced: Option<Ending>,
}

impl Playing {
    /// `series` as it stands, before the game loop has run.
    pub fn new(series: Series) -> Self {
        Self {
            review: series.review(),
            series,
            shows_values: false,
            remark: None,
            replaced: None,
        }
    }

    /// The two who are playing.
    pub fn pair(&self) -> Pair {
        Pair::of(&self.series.names, self.series.opponent())
    }

    /// Runs the game loop from its start, until a person must act. Returns any changes to the score.
    pub fn start(&mut self) -> Result<Vec<Change>, Failure> {
        self.run(None, session::start)
    }

    /// Runs the game loop on, with any `answer`, until a person must act again.
    /// Returns any changes to the score.
    pub fn go_on(&mut self, answer: Option<Answer>) -> Result<Vec<Change>, Failure> {
        if let Some(Answer::Command(Command::BackToTurningPoint)) = answer {
            // The values would give away the move that the player is about to look for.
            self.shows_values = false;
        }
        self.run(answer, session::go_on)
    }

    /// Enters the game loop by `entry`. A game is scored as it ends.
    fn run(
        &mut self,
        answer: Option<Answer>,
        entry: fn(&mut OneAnswer, &mut Series) -> Result<(), Failure>,
    ) -> Result<Vec<Change>, Failure> {
        let was_over = self.series.is_over();
        let mut frontend = OneAnswer {
            answer,
            remark: None,
        };
        entry(&mut frontend, &mut self.series)?;
        self.remark = frontend.remark;
        self.review = self.series.review();

        let is_to_be_scored = !was_over && self.series.may_be_scored();
        let ending = self.series.ending().filter(|_| is_to_be_scored);
        Ok(ending.map(|it| self.count(it)).unwrap_or_default())
    }

    /// The changes that give the score this `ending` of the game, in place of any earlier one.
    fn count(&mut self, ending: Ending) -> Vec<Change> {
        self.replaced = self.series.counted_ending();
        self.series.mark_as_counted();
        let scored = Change::Scored(self.pair(), ending);
        match self.replaced {
            None => vec![scored],
            Some(earlier) if earlier == ending => Vec::new(),
            Some(earlier) => vec![Change::TakenBack(self.pair(), earlier), scored],
        }
    }

    /// `score` as it was before the last move, if that has ended the game.
    fn before_the_end(&self, mut score: Score) -> Score {
        if let (true, Some(ending)) = (self.series.is_over(), self.series.counted_ending()) {
            score.take_back(ending);
            if let Some(earlier) = self.replaced {
                score.add(earlier);
            }
        }
        score
    }

    /// What the turtle is to draw. It celebrates when a person wins, or ties with `cunning`.
    pub fn figures(&self) -> Vec<Figure> {
        let outcome = self.series.position().outcome();
        let mut figures = Figure::of_game(&self.series);
        let is_celebrated = match outcome {
            Some(Outcome::Win(mark)) => self.series.is_person(mark),
            Some(Outcome::Tie) => self.series.opponent() == Opponent::CUNNING,
            None => false,
        };
        if is_celebrated {
            figures.push(Figure::Celebration);
        }
        figures
    }

    /// Whether every move can be seen. Between two people, a move shows faintly before it is drawn.
    pub fn is_all_shown(&self, animation: &Animation) -> bool {
        self.series.opponent() == Opponent::Friend
            || animation.coming().all(|figure| figure.square().is_none())
    }

    /// The squares and the buttons. Those for a finished game wait until it `is_drawn`.
    pub fn controls(&self, is_drawn: bool, layout: Layout) -> Vec<Control> {
        let squares = Control::squares(self.series.locations());
        let squares = squares.map(|square| square.enabled_if(!self.series.is_over()));
        let is_over = self.series.is_over() && is_drawn;
        let card = |seat| Control::new(Action::Rename(seat), layout.card(seat), "", Look::Card);
        squares
            .chain(self.bottom_buttons(is_over, layout))
            .chain(self.side_buttons(is_over))
            .chain(Seat::ALL.map(card))
            .collect()
    }

    /// The row of wide buttons.
    fn bottom_buttons(&self, is_over: bool, layout: Layout) -> [Control; 3] {
        let [left, middle, right] = layout.buttons.row();
        let command = |command, area, label, key| {
            Control::button(Action::Command(command), area, label, Key::Symbol(key))
        };
        let help = match (is_over, self.series.opponent()) {
            (false, _) => command(Command::Hint, left, button::HINT, 'H'),
            (true, Opponent::Computer(_)) => self.retry_button(left),
            // Between friends, nobody is blamed until they choose to look back.
            (true, Opponent::Friend) => look_back_button(left),
        };
        let undo = command(Command::Undo, middle, button::UNDO, 'U').with_hidden_key(Key::Undo);
        let new_game = command(Command::NewGame, right, button::NEW_GAME, 'N');
        [help, undo.enabled_if(self.series.can_undo()), new_game]
    }

    /// The button that goes back to the turning point of a finished game.
    pub fn retry_button(&self, area: Area) -> Control {
        let number = self.review.turning_point.as_ref().map(BadMove::number);
        Control::button(
            Action::Command(Command::BackToTurningPoint),
            area,
            &button::back_to(number),
            Key::Symbol('R'),
        )
        .enabled_if(number.is_some())
    }

    /// The buttons beside the board.
    fn side_buttons(&self, is_over: bool) -> Vec<Control> {
        let [top_left, bottom_left] = LEFT_SIDE.column();
        let [top_right, bottom_right] = RIGHT_SIDE.column();
        let open = |screen, area, label, key, icon| {
            Control::icon(Action::Open(screen), area, label, Key::Symbol(key), icon)
        };
        let players = open(
            Screen::Players,
            top_left,
            button::PLAYERS,
            'P',
            symbols::players,
        );
        let learn = open(
            Screen::Lessons,
            bottom_left,
            button::LEARN,
            'L',
            symbols::book,
        );
        let mut buttons = vec![players, learn];
        if !is_over {
            let values = Control::icon(
                Action::ToggleValues,
                top_right,
                button::VALUES,
                Key::Symbol('V'),
                symbols::values,
            );
            buttons.push(values.chosen_if(self.shows_values));
        } else if self.series.opponent().is_computer() {
            buttons.push(look_back_button(top_right).with_look(Look::Icon(symbols::turn_back)));
        }
        if self.series.can_redo() {
            let redo = Action::Command(Command::Redo);
            buttons.push(Control::icon(
                redo,
                bottom_right,
                button::REDO,
                Key::Redo,
                symbols::turn_forward,
            ));
        }
        buttons
    }

    /// The scene, whose words and `score` are those of the moves that `animation` has drawn.
    pub fn scene(&self, mut score: Score, animation: &Animation, layout: Layout) -> Scene {
        let shown = self.series.as_after_move(animation.pieces_drawn());
        let has_caught_up = shown.position() == self.series.position();
        let title = words::title(&words::status(&shown, str::to_owned));
        let mut scene = Scene::new(title, self.controls(has_caught_up, layout));
        let can_move = !self.series.is_over() && self.is_all_shown(animation);
        let mut markings = Markings {
            locations: shown.locations(),
            starter: shown.seat_of(Mark::X),
            next: can_move.then(|| self.series.symbol()),
            shows_coming: shown.opponent() == Opponent::Friend,
            last_move: shown.game().moves().last(),
            ..Markings::default()
        };
        scene.say(
            &words::status(&shown, words::drawn),
            layout.status,
            Tone::Heading(shown.winner_or_player()),
        );
        if has_caught_up {
            let (words, tone) = self.explain(&mut markings);
            scene.say(&words, layout.caption, tone);
        } else {
            score = self.before_the_end(score);
        }
        scene.scoreboard = Some(Scoreboard::of(&shown, score, layout));
        scene.show_board(markings);
        scene
    }

    /// The mistake to point out as the game ends. Friends are spared, and so is a tie with `cunning`.
    fn mistake_to_name(&self) -> Option<&BadMove> {
        let is_tie = self.series.position().outcome() == Some(Outcome::Tie);
        match self.series.opponent() {
            Opponent::Friend => None,
            Opponent::CUNNING if is_tie => None,
            Opponent::Computer(_) => self.review.turning_point.as_ref(),
        }
    }

    /// The caption for the board, with whatever goes with it added to `markings`.
    fn explain(&self, markings: &mut Markings) -> (String, Tone) {
        let series = &self.series;
        if series.is_over() {
            let mistake = self.mistake_to_name();
            if let Some(mistake) = mistake {
                markings.blame = Some(mistake.played);
                markings.numbers_pieces = true;
            }
            return (words::ending(series, mistake), Tone::Caption);
        }
        let caption = match &self.remark {
            Some(remark) => (
                remark.explain(&words::voice(series), markings),
                Tone::Caption,
            ),
            None => (words::how_to_play(series), Tone::Aside),
        };
        if self.shows_values {
            markings.show_values(series.position());
            // The lines of a hint would cross the values out.
            markings.lines.clear();
        }
        caption
    }
}

/// The button that steps through a finished game.
fn look_back_button(area: Area) -> Control {
    Control::button(
        Action::Open(Screen::LookBack),
        area,
        button::LOOK_BACK,
        Key::Symbol('B'),
    )
    .with_hidden_key(Key::Left)
}
