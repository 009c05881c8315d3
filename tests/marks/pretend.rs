//! A game that needs no build and no process. It may have any words, and a fault.

#[cfg(unix)]
use std::os::unix::process::ExitStatusExt;
#[cfg(windows)]
use std::os::windows::process::ExitStatusExt;
use std::process::ExitStatus;

use tictactoe_module::{Board, Mark, Square, tie_game, win};

use crate::judge::run::{Run, Runner};
use crate::judge::script::{Script, Step, entries_in};
use crate::marking::cases::{DASH_LOCATIONS, dash_board};
use crate::marking::failure::Failure;
use crate::marking::stop::Stop;

/// What a game does wrong, whatever its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    NoEmptyBoard,
    NoLastBoard,
    TieBeforeWin,
    TieAfterWin,
    WinnerIsAlwaysX,
    MoverIsAlwaysX,
    GoesOnAfterAWin,
    BadEntryLosesTheTurn,
    OneComplaintForBoth,
    /// It asks again after this entry, and does not say why.
    SilentAt(&'static str),
    /// Its first question is not shown until it has been answered.
    LateQuestion,
}

/// The game. In its words, `{player}` and `{other}` stand for names, and `{n}` for a number or an entry.
#[derive(Clone, Debug)]
pub struct Pretend {
    pub greeting: String,
    pub name_question: String,
    pub how_to_move: String,
    pub start: String,
    pub move_question: String,
    pub taken: String,
    pub not_a_location: String,
    /// These come after each good move: one before its board, and one after.
    pub before_a_board: String,
    pub after_a_board: String,
    pub victory: String,
    pub tie: String,
    /// What stands between the squares of a row.
    pub gap: &'static str,
    pub fault: Option<Fault>,
}

impl Pretend {
    /// The game that has the handout's words, and no fault.
    pub fn right() -> Self {
        Self {
            greeting: "This program will allow two players to play the game of tic-tac-toe.\n\
                       Player 1 has 'X', and player 2 has 'O'.\n"
                .into(),
            name_question: "Enter the name of player {n}: ".into(),
            how_to_move: "Enter your mark using the board positions shown below\n".into(),
            start: "{player} you start. You are playing as 'X'.\n".into(),
            move_question: "{player}, enter your move: ".into(),
            taken: "There is already a piece in that location\n".into(),
            not_a_location: "That is not a location. Enter a number from 1 to 9.\n".into(),
            before_a_board: String::new(),
            after_a_board: String::new(),
            victory: "{player}, you win!\n".into(),
            tie: "Tie game!\n".into(),
            gap: " ",
            fault: None,
        }
    }
}

impl Runner for Pretend {
    fn run(&self, script: Script) -> Result<Run, Failure> {
        let mut typed = entries_in(&script.steps);
        typed.extend(script.spare_moves.clone());
        let mut sitting = Sitting {
            game: self,
            typed: typed.into_iter(),
            names: ["Nobody".into(), "Nobody".into()],
            shown: String::new(),
        };
        let returned = if let Some((board, player)) = script.call {
            sitting.names[0] = player.into();
            let square = sitting.get_move(board, &mut 0);
            square.map(|it| Stop::Returned(format!("\"{it}\"")))
        } else {
            let success = Stop::Ended(ExitStatus::default(), String::new());
            sitting.play().map(|()| success)
        };
        // Both Unix and Windows read this number as a failing status.
        let out_of_input = Stop::Ended(ExitStatus::from_raw(256), String::new());
        let first_question = script
            .steps
            .iter()
            .position(|it| matches!(it, Step::Question(_)));
        Ok(Run {
            late_question: first_question.filter(|_| sitting.has(Fault::LateQuestion)),
            script,
            shown: sitting.shown,
            errors: String::new(),
            stop: returned.unwrap_or(out_of_input),
        })
    }
}

/// One run of a game. Each method returns `None` if the input ends.
struct Sitting<'a> {
    game: &'a Pretend,
    typed: std::vec::IntoIter<String>,
    names: [String; 2],
    shown: String,
}

impl Sitting<'_> {
    /// Plays the whole game.
    fn play(&mut self) -> Option<()> {
        let game = self.game;
        self.say(&game.greeting, 0, "");
        for (player, number) in ["1", "2"].into_iter().enumerate() {
            self.say(&game.name_question, player, number);
            self.names[player] = match self.typed.next()?.trim() {
                "" => format!("Player {number}"),
                name => name.to_owned(),
            };
        }
        self.say(&game.how_to_move, 0, "");
        self.draw(DASH_LOCATIONS);
        self.say(&game.start, 0, "");
        let mut board = Board::new();
        if !self.has(Fault::NoEmptyBoard) {
            self.draw(&dash_board(board));
        }

        let mut player = 0;
        loop {
            let square = self.get_move(board, &mut player)?;
            board.place(square, Mark::ALL[player]).unwrap();
            let is_full = tie_game(&board);
            let is_won = win(&board, Mark::ALL[player]);
            if !(self.has(Fault::NoLastBoard) && (is_won || is_full)) {
                self.draw(&dash_board(board));
            }
            self.say(&game.after_a_board, player, &square.to_string());

            let is_won = is_won && !(is_full && self.has(Fault::TieBeforeWin));
            if is_won {
                let winner = self.x_if(Fault::WinnerIsAlwaysX, player);
                self.say(&game.victory, winner, "");
            }
            if is_full && (!is_won || self.has(Fault::TieAfterWin)) {
                self.say(&game.tie, player, "");
            }
            if is_full || (is_won && !self.has(Fault::GoesOnAfterAWin)) {
                return Some(());
            }
            player = 1 - player;
        }
    }

    /// Asks `player` for a vacant square of `board`.
    fn get_move(&mut self, board: Board, player: &mut usize) -> Option<Square> {
        let game = self.game;
        loop {
            let asked = self.x_if(Fault::MoverIsAlwaysX, *player);
            self.say(&game.move_question, asked, "");
            let entry = self.typed.next()?.trim().to_owned();
            let complaint = match Square::ALL.into_iter().find(|it| it.to_string() == entry) {
                Some(square) if board.get(square).is_none() => {
                    self.say(&game.before_a_board, asked, &entry);
                    return Some(square);
                }
                Some(_) if !self.has(Fault::OneComplaintForBoth) => game.taken.as_str(),
                _ if matches!(game.fault, Some(Fault::SilentAt(it)) if it == entry) => "",
                _ => &game.not_a_location,
            };
            self.say(complaint, asked, &entry);
            if self.has(Fault::BadEntryLosesTheTurn) {
                *player = 1 - *player;
            }
        }
    }

    /// Shows `words`, which speak to this `player` about the number or entry `n`.
    fn say(&mut self, words: &str, player: usize, n: &str) {
        let words = words.replace("{player}", &self.names[player]);
        let words = words.replace("{other}", &self.names[1 - player]);
        self.shown += &words.replace("{n}", n);
    }

    /// Shows a `board`.
    fn draw(&mut self, board: &str) {
        self.shown += &board.replace(' ', self.game.gap);
    }

    /// Whether the game has this `fault`.
    fn has(&self, fault: Fault) -> bool {
        self.game.fault == Some(fault)
    }

    /// X's player if the game has this `fault`, and otherwise `player`.
    fn x_if(&self, fault: Fault, player: usize) -> usize {
        if self.has(fault) { 0 } else { player }
    }
}
