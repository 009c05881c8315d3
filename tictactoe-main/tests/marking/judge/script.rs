//! What is typed into a program, and what the handout says that it shows.

use std::slice::Iter;

use tictactoe_module::{Board, Outcome, Position, Square};

use crate::marking::cases::{DASH_LOCATIONS, dash_board};
use crate::marking::wording::{self, NOT_A_LOCATION, TAKEN};

/// One thing that is shown or typed.
pub enum Step {
    Line(String),
    Board(String),
    /// A question need not end its line, since the answer can be typed beside it.
    Question(String),
    Entry(String),
}

impl Step {
    /// What the program shows for it. It does not show what is typed.
    pub fn shown(&self) -> &str {
        match self {
            Self::Line(text) | Self::Board(text) | Self::Question(text) => text,
            Self::Entry(_) => "",
        }
    }
}

/// What is typed in these `steps`.
pub fn entries_in(steps: &[Step]) -> Vec<String> {
    let entries = steps.iter().filter_map(|step| match step {
        Step::Entry(entry) => Some(entry.clone()),
        _ => None,
    });
    entries.collect()
}

/// What the program shows in these `steps`.
pub fn shown_in(steps: &[Step]) -> String {
    steps.iter().map(Step::shown).collect()
}

/// All the steps of one game, or of one call of `get_move`. After them, the input ends.
#[derive(Default)]
pub struct Script {
    /// The board and the name that `get_move` is given, unless this is a whole game.
    pub call: Option<(Board, &'static str)>,
    pub steps: Vec<Step>,
    /// The squares that are vacant at the end. They are typed too, to see that the game is over.
    pub spare_moves: Vec<String>,
}

impl Script {
    /// The classic game as far as these `entries` go. The first two are the names.
    pub fn game(entries: &[&str]) -> Self {
        let mut script = Self::default();
        script.play(&mut entries.iter());
        script
    }

    /// The call of `get_move` for `player` on `board`, in which `entries` are typed.
    pub fn get_move(board: Board, player: &'static str, entries: &[&str]) -> Self {
        let mut script = Self::default();
        script.take_a_turn(board, player, &mut entries.iter());
        script.call = Some((board, player));
        script
    }

    /// Adds the steps of a game. Returns `None` if the entries run out.
    fn play(&mut self, entries: &mut Iter<&str>) -> Option<()> {
        self.say(wording::GREETING);
        self.say(wording::SYMBOLS);
        let names = [self.ask_name(1, entries)?, self.ask_name(2, entries)?];
        self.say(wording::HOW_TO_MOVE);
        self.draw(DASH_LOCATIONS);
        self.say(&wording::start(&names[0]));
        let mut position = Position::new();
        self.draw(&dash_board(*position.board()));

        for player in names.iter().cycle() {
            let square = self.take_a_turn(*position.board(), player, entries)?;
            position = position.play(square).unwrap();
            self.draw(&dash_board(*position.board()));
            match position.outcome() {
                Some(Outcome::Win(_)) => self.say(&wording::victory(player)),
                Some(Outcome::Tie) => self.say(wording::TIE),
                None => continue,
            }
            break;
        }
        let vacant = position.board().vacant_squares();
        self.spare_moves = vacant.map(|square| square.to_string()).collect();
        Some(())
    }

    /// Adds the steps that get the name of the player with this `number`, and returns that name.
    fn ask_name(&mut self, number: u8, entries: &mut Iter<&str>) -> Option<String> {
        let name = self.ask(wording::name_question(number), entries)?;
        if name.is_empty() {
            return Some(wording::DEFAULT_NAMES[usize::from(number - 1)].to_owned());
        }
        Some(name)
    }

    /// Adds one turn: the `entries` up to the first that is a move, and that one. Returns the move.
    ///
    /// Students get this file, and the plain loop would show them the answer to `get_move`.
    fn take_a_turn(
        &mut self,
        board: Board,
        player: &str,
        entries: &mut Iter<&str>,
    ) -> Option<Square> {
        let moves: Vec<_> = board.vacant_squares().map(|it| it.to_string()).collect();
        let is_bad = |entry: &&&str| !moves.iter().any(|it| it == entry.trim());
        for _ in entries.clone().take_while(is_bad) {
            let entry = self.ask(wording::move_question(player), entries)?;
            let is_a_location = DASH_LOCATIONS.split_whitespace().any(|it| it == entry);
            self.say(if is_a_location { TAKEN } else { NOT_A_LOCATION });
        }
        let number = self.ask(wording::move_question(player), entries)?;
        Square::new(number.parse().ok()?)
    }

    /// Adds a `question` and the next of the `entries`. Returns that without its spaces.
    fn ask(&mut self, question: String, entries: &mut Iter<&str>) -> Option<String> {
        self.steps.push(Step::Question(question));
        let entry = *entries.next()?;
        self.steps.push(Step::Entry(entry.to_owned()));
        Some(entry.trim().to_owned())
    }

    /// Adds a `line`.
    pub fn say(&mut self, line: &str) {
        self.steps.push(Step::Line(line.to_owned()));
    }

    /// Adds a `board`.
    pub fn draw(&mut self, board: &str) {
        self.steps.push(Step::Board(board.to_owned()));
    }
}
