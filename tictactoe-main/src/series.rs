//! The state of play: two players, their current game, and the score so far.

use std::collections::VecDeque;
use std::mem;

use tictactoe_module::{
    Board, Game, Level, Locations, Mark, MoveError, Outcome, Position, Square, Style,
};

use crate::coach::Review;
use crate::colour::ShownBoard;
use crate::dice::Dice;
use crate::opponent::Opponent;
use crate::score::{Ending, Score};
use crate::settings::{Names, Player, Seat, Settings};

/// How many games that were cut short can be brought back by undo.
const MOST_CUT_SHORT: usize = 20;

/// One game of a series.
#[derive(Clone, Debug)]
struct Round {
    game: Game,
    /// Who has X.
    starter: Seat,
    opponent: Opponent,
    /// Going back into the game leaves this alone.
    #[cfg(feature = "window")]
    scoring: Scoring,
}

/// What the window's score has to do with a game.
#[cfg(feature = "window")]
#[derive(Clone, Debug, PartialEq, Eq)]
enum Scoring {
    /// It has never ended.
    NotYet,
    /// The score has its result. This is the game as it ended.
    Counted(Game),
    /// It ended before this window opened, and is not this window's to score.
    Never,
}

impl Round {
    /// A round that stands at `game`.
    const fn new(game: Game, starter: Seat, opponent: Opponent) -> Self {
        Self {
            game,
            starter,
            opponent,
            #[cfg(feature = "window")]
            scoring: Scoring::NotYet,
        }
    }
}

/// What an undo took back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    /// A person's move on this square, with any reply by the computer.
    Move(Square),
    /// The start of a new game in the middle of another.
    NewGame,
    Nothing,
}

/// One or more games between the same two players.
#[derive(Clone, Debug)]
pub struct Series {
    pub names: Names,
    locations: Locations,
    style: Style,
    is_coloured: bool,
    dice: Dice,
    round: Round,
    /// The score, without the current game.
    earlier_score: Score,
    /// Whether another game came before the current one.
    pub is_rematch: bool,
    /// The unfinished games that new ones replaced, the latest last.
    cut_short: VecDeque<Round>,
    /// Each step back since the last move, the latest last.
    steps_back: Vec<StepBack>,
}

/// What redo needs in order to reverse an undo or a retry.
#[derive(Clone, Debug)]
struct StepBack {
    from: Round,
    /// Whether the step brought back a game that was cut short.
    changed_game: bool,
}

impl Series {
    /// A series at its first game.
    pub fn new(settings: Settings) -> Self {
        Self {
            names: settings.names,
            locations: settings.locations,
            style: settings.style,
            is_coloured: settings.is_coloured,
            dice: Dice::new(settings.seed),
            round: Round::new(settings.game, settings.starter, settings.opponent),
            earlier_score: Score::default(),
            is_rematch: false,
            cut_short: VecDeque::new(),
            steps_back: Vec::new(),
        }
    }

    /// The current game.
    pub const fn game(&self) -> &Game {
        &self.round.game
    }

    /// Where the current game stands.
    pub const fn position(&self) -> Position {
        self.game().position()
    }

    /// The marks played so far.
    pub const fn board(&self) -> Board {
        *self.position().board()
    }

    /// Whose move it is.
    pub const fn player(&self) -> Seat {
        self.seat_of(self.symbol())
    }

    /// Which mark is next.
    pub const fn symbol(&self) -> Mark {
        self.position().turn()
    }

    /// Whether the current game has been won or tied.
    pub const fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    /// Which digit names which square.
    pub const fn locations(&self) -> Locations {
        self.locations
    }

    /// How a board is drawn as text.
    pub const fn style(&self) -> Style {
        self.style
    }

    /// `board` as it is to be displayed, in colour if the players want that.
    pub const fn shown(&self, board: Board) -> ShownBoard {
        ShownBoard {
            board,
            is_coloured: self.is_coloured,
        }
    }

    /// Where the computer's choices come from.
    pub const fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// Whom player 1 plays in the current game.
    pub const fn opponent(&self) -> Opponent {
        self.round.opponent
    }

    /// How well the computer plays, if it has `seat`.
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        match (seat, self.opponent()) {
            (Seat::Two, Opponent::Computer(level)) => Some(level),
            _ => None,
        }
    }

    /// Whether the computer has `seat`.
    pub fn is_computer(&self, seat: Seat) -> bool {
        self.level_of(seat).is_some()
    }

    /// Whether a person has `mark` in the current game.
    pub fn is_person(&self, mark: Mark) -> bool {
        !self.is_computer(self.seat_of(mark))
    }

    /// Who has `mark` in the current game.
    pub const fn seat_of(&self, mark: Mark) -> Seat {
        self.round.starter.holder_of(mark)
    }

    /// Which mark `seat` has in the current game.
    pub fn mark_of(&self, seat: Seat) -> Mark {
        self.round.starter.mark_of(seat)
    }

    /// Who has `seat` in the current game.
    pub const fn player_in(&self, seat: Seat) -> Player {
        Player::in_seat(seat, self.opponent())
    }

    /// What to call whoever has `seat`.
    pub fn name(&self, seat: Seat) -> &str {
        self.names.shown(self.player_in(seat))
    }

    /// What to call whoever has `mark` in the current game.
    pub fn name_of(&self, mark: Mark) -> &str {
        self.name(self.seat_of(mark))
    }

    /// How the current game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_of(self.game())
    }

    /// How `game` has ended, if it has, with the marks that the seats have now.
    fn ending_of(&self, game: &Game) -> Option<Ending> {
        Some(match game.position().outcome()? {
            Outcome::Win(mark) => Ending::WonBy(self.seat_of(mark)),
            Outcome::Tie => Ending::Tie,
        })
    }

    /// The score of each seat. It counts the current game if that is over, so an undo also takes
    /// back its point. The window keeps scores by name instead.
    pub fn score(&self) -> Score {
        let mut score = self.earlier_score;
        if let Some(ending) = self.ending() {
            score.add(ending);
        }
        score
    }

    /// The review of the people's moves in the current game.
    pub fn review(&self) -> Review {
        Review::of(self.game(), |mark| self.is_person(mark))
    }

    /// Adds a move to the current game.
    pub fn record(&mut self, square: Square) -> Result<(), MoveError> {
        self.steps_back.clear();
        self.round.game.play(square)
    }

    /// Takes back the latest move made by a person or, if there is none, brings back any game that
    /// this one cut short.
    pub fn undo(&mut self) -> Undone {
        if let Some((before, square)) = self.last_move_by_a_person() {
            self.go_back_to(before);
            Undone::Move(square)
        } else if let Some(earlier) = self.cut_short.pop_back() {
            let from = mem::replace(&mut self.round, earlier);
            self.steps_back.push(StepBack {
                from,
                changed_game: true,
            });
            Undone::NewGame
        } else {
            Undone::Nothing
        }
    }

    /// Takes back moves until the game is at `position`.
    pub fn go_back_to(&mut self, position: Position) {
        self.steps_back.push(StepBack {
            from: self.round.clone(),
            changed_game: false,
        });
        while self.position() != position {
            if self.round.game.undo().is_none() {
                break;
            }
        }
    }

    /// Reverses the latest step back, unless a move has been made since. Returns whether it did.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.steps_back.pop() else {
            return false;
        };
        let left = mem::replace(&mut self.round, step.from);
        if step.changed_game {
            self.cut_short.push_back(left);
        }
        true
    }

    /// The latest move that the computer did not make, after the position in which it was played.
    fn last_move_by_a_person(&self) -> Option<(Position, Square)> {
        self.game()
            .history()
            .rfind(|(before, _)| self.is_person(before.turn()))
    }

    /// Starts a new game, with X changing hands.
    pub fn next_game(&mut self) {
        self.start_game(self.round.starter.other(), self.opponent());
    }

    /// Starts a new game. One that is left unfinished is not scored, and undo can bring it back.
    pub fn start_game(&mut self, starter: Seat, opponent: Opponent) {
        if self.is_over() {
            self.earlier_score = self.score();
            self.cut_short.clear();
        } else if self.last_move_by_a_person().is_some() {
            self.cut_short.push_back(self.round.clone());
        }
        if self.cut_short.len() > MOST_CUT_SHORT {
            self.cut_short.pop_front();
        }
        self.steps_back.clear();
        self.round = Round::new(Game::new(), starter, opponent);
        self.is_rematch = true;
    }
}

/// These are needed only by the window.
#[cfg(feature = "window")]
impl Series {
    /// Whether [`Series::undo`] would change anything.
    pub fn can_undo(&self) -> bool {
        self.last_move_by_a_person().is_some() || !self.cut_short.is_empty()
    }

    /// Whether [`Series::redo`] would change anything.
    pub fn can_redo(&self) -> bool {
        !self.steps_back.is_empty()
    }

    /// Whether the current game has ended, even if the players have gone back into it since.
    pub fn has_a_result(&self) -> bool {
        self.is_over() || self.round.scoring != Scoring::NotYet
    }

    /// Whether the window may score the current game.
    pub fn may_be_scored(&self) -> bool {
        self.round.scoring != Scoring::Never
    }

    /// The current game as it ended, if the window's score has its result.
    const fn counted_game(&self) -> Option<&Game> {
        match &self.round.scoring {
            Scoring::Counted(game) => Some(game),
            Scoring::NotYet | Scoring::Never => None,
        }
    }

    /// The result that the window's score has for the current game, if it has one.
    pub fn counted_ending(&self) -> Option<Ending> {
        self.ending_of(self.counted_game()?)
    }

    /// Notes that the window's score has the result of the current game, if that is over.
    pub fn mark_as_counted(&mut self) {
        if self.is_over() {
            self.round.scoring = Scoring::Counted(self.game().clone());
        }
    }

    /// If the current game is over, keeps it out of the window's score however it is played again.
    pub fn mark_as_never_scored(&mut self) {
        if self.is_over() {
            self.round.scoring = Scoring::Never;
        }
    }

    /// Puts every game that has a result out of reach of undo and redo, and starts a new one if need be.
    ///
    /// Nobody else can then be shown with that result, or play on and change it.
    pub fn put_away_ended_games(&mut self) {
        if self.has_a_result() {
            self.start_game(self.round.starter, self.opponent());
        }
        let has_ended = |round: &Round| round.scoring != Scoring::NotYet;
        self.cut_short.retain(|round| !has_ended(round));
        if self.steps_back.iter().any(|step| has_ended(&step.from)) {
            self.steps_back.clear();
        }
    }

    /// The settings to save. While the players are back inside a finished game, these have its end.
    pub fn settings_to_save(&self) -> Settings {
        let mut settings = self.settings();
        if let Some(counted) = self.counted_game() {
            settings.game.clone_from(counted);
        }
        settings
    }

    /// Lets two friends who have changed seats keep their own marks in the games that were cut short.
    pub fn swap_seats_in_earlier_games(&mut self) {
        for round in &mut self.cut_short {
            if round.opponent == Opponent::Friend {
                round.starter = round.starter.other();
            }
        }
    }

    /// Who has won or is to move, or `None` after a tie.
    pub fn winner_or_player(&self) -> Option<Seat> {
        match self.ending() {
            None => Some(self.player()),
            Some(Ending::WonBy(seat)) => Some(seat),
            Some(Ending::Tie) => None,
        }
    }

    /// The settings that would start a series where this one stands, with nothing to undo.
    pub fn settings(&self) -> Settings {
        Settings {
            names: self.names.clone(),
            opponent: self.opponent(),
            starter: self.round.starter,
            seed: None,
            game: self.game().clone(),
            locations: self.locations,
            style: self.style,
            is_coloured: self.is_coloured,
        }
    }

    /// The series as it stood after the first `moves` of the current game.
    pub fn as_after_move(&self, moves: usize) -> Self {
        let mut earlier = Self::new(self.settings());
        if let Some((position, _)) = self.game().history().nth(moves) {
            earlier.go_back_to(position);
        }
        earlier
    }
}
