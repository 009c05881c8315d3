//! Calls one of the library's functions many times. The marking builds this on a student's library.
//!
//! The function's name is this program's argument. Each line of input has the arguments of one call,
//! with tabs between them. A function is left out unless the compiler is given `--cfg` and its name,
//! so that one with the wrong types does not keep the others from being called.

mod reply;

use std::io::{self, Write};
use std::{env, process};

use tictactoe_module::{Board, Locations, Mark, Square};
#[cfg(display_board)]
use tictactoe_module::{Grid, Style};
#[cfg(get_move)]
use tictactoe_module::{Prompt, Rejection};

/// How many bytes a drawing has room for. The limit stops a loop that writes for ever.
const PAGE: usize = 1_000;

fn main() {
    let function = env::args().nth(1).unwrap();
    // All is read first, in case the student's function reads standard input too.
    let input = io::read_to_string(io::stdin()).unwrap();
    for line in input.lines() {
        let arguments: Vec<_> = line.split('\t').collect();
        let value: String = match function.as_str() {
            #[cfg(display_board)]
            "display_board" => call_display_board(&arguments),
            #[cfg(get_move)]
            "get_move" => call_get_move(&arguments),
            #[cfg(win)]
            "win" => call_win(&arguments),
            #[cfg(tie_game)]
            "tie_game" => call_tie_game(&arguments),
            _ => unreachable!(),
        };
        reply::send(&value);
    }
}

/// The board that is written as `XO-/-X-/---`. This is much quicker than the library's `parse`.
fn board_of(text: &str) -> Board {
    let mut board = Board::new();
    for (square, place) in Square::ALL.into_iter().zip([0, 1, 2, 4, 5, 6, 8, 9, 10]) {
        match text.as_bytes()[place] {
            b'X' => board.place(square, Mark::X).unwrap(),
            b'O' => board.place(square, Mark::O).unwrap(),
            _ => {}
        }
    }
    board
}

/// The locations that `name` stands for, if it is not a board.
fn locations_of(name: &str) -> Option<Locations> {
    match name {
        "standard" => Some(Locations::STANDARD),
        "numpad" => Some(Locations::NUMPAD),
        _ => None,
    }
}

/// Somewhere to write. One write can be made to go wrong, while those after it work.
struct Page {
    text: Vec<u8>,
    /// The write that would put a byte at this index goes wrong.
    fault_at: Option<usize>,
    /// Whether that write takes the bytes before the index, as a write may. Otherwise it fails.
    is_cut_short: bool,
    has_failed: bool,
}

impl Write for Page {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let start = self.text.len();
        let fault_at = self.fault_at.take_if(|index| *index < start + bytes.len());
        if (fault_at.is_some() && !self.is_cut_short) || start > PAGE {
            self.has_failed = true;
            return Err(io::Error::other("the marking made this write fail"));
        }
        let taken = fault_at.map_or(bytes, |index| &bytes[..index - start]);
        self.text.extend(taken.iter().take(PAGE));
        Ok(taken.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Takes a grid, a style, and perhaps the index of a byte and `fails` or `short` for its write.
/// Gives whether an error was returned, whether a write failed, and the drawing.
#[cfg(display_board)]
fn call_display_board(arguments: &[&str]) -> String {
    /// Passes on exactly the types that the starter has.
    fn display_board(out: impl Write, grid: &impl Grid, style: Style) -> io::Result<()> {
        tictactoe_module::display_board(out, grid, style)
    }

    let style = match arguments[1] {
        "Spaced" => Style::Spaced,
        _ => Style::DashBlanks,
    };
    let mut page = Page {
        text: Vec::new(),
        fault_at: arguments.get(2).map(|index| index.parse().unwrap()),
        is_cut_short: arguments.get(3) == Some(&"short"),
        has_failed: false,
    };
    let result = match locations_of(arguments[0]) {
        Some(locations) => display_board(&mut page, &locations, style),
        None => display_board(&mut page, &board_of(arguments[0]), style),
    };
    let drawing = String::from_utf8_lossy(&page.text);
    format!("{}\t{}\t{drawing}", result.is_err(), page.has_failed)
}

/// What the prompt returns once there is nothing left to type.
struct EndOfInput;

/// A prompt that gives its answers in turn, and notes each question.
struct Script<'a> {
    answers: &'a [&'a str],
    asked: usize,
    /// A line for each question, with its name, its board, and its rejection in two forms.
    questions: String,
}

#[cfg(get_move)]
impl Prompt for Script<'_> {
    type Error = EndOfInput;

    fn ask(
        &mut self,
        player: &str,
        board: &Board,
        rejection: Option<Rejection>,
    ) -> Result<String, EndOfInput> {
        if self.asked > self.answers.len() {
            // Going on could take for ever, so the call ends here.
            reply::send(&format!("{}asked again", self.questions));
            process::exit(0);
        }
        let complaint = rejection.map(|it| it.to_string()).unwrap_or_default();
        self.questions += &format!("{player:?}\t{board}\t{rejection:?}\t{complaint:?}\n");
        let answer = self.answers.get(self.asked).ok_or(EndOfInput);
        self.asked += 1;
        answer.map(|answer| answer.to_string())
    }
}

/// Takes a board, the locations, a name and the answers.
/// Gives a line for each question, and then the square's number, `error` or `asked again`.
#[cfg(get_move)]
fn call_get_move(arguments: &[&str]) -> String {
    /// Passes on exactly the types that the starter has.
    fn get_move<P: Prompt + ?Sized>(
        prompt: &mut P,
        board: &Board,
        locations: &Locations,
        player: &str,
    ) -> Result<Square, P::Error> {
        tictactoe_module::get_move(prompt, board, locations, player)
    }

    let board = board_of(arguments[0]);
    let locations = locations_of(arguments[1]).unwrap();
    let mut script = Script {
        answers: &arguments[3..],
        asked: 0,
        questions: String::new(),
    };
    match get_move(&mut script, &board, &locations, arguments[2]) {
        Ok(square) => format!("{}{square}", script.questions),
        Err(EndOfInput) => format!("{}error", script.questions),
    }
}

/// Takes a board and a symbol. Gives `true` or `false`.
#[cfg(win)]
fn call_win(arguments: &[&str]) -> String {
    let board = board_of(arguments[0]);
    let symbol = if arguments[1] == "X" {
        Mark::X
    } else {
        Mark::O
    };
    let has_won: bool = tictactoe_module::win(&board, symbol);
    has_won.to_string()
}

/// Takes a board. Gives `true` or `false`.
#[cfg(tie_game)]
fn call_tie_game(arguments: &[&str]) -> String {
    let board = board_of(arguments[0]);
    let is_tied: bool = tictactoe_module::tie_game(&board);
    is_tied.to_string()
}
