//! The one game loop, which both the terminal and the window run.

use std::io;

use tictactoe_module::{Outcome, display_board, get_move, hint, tie_game, win};

use crate::coloured::Coloured;
use crate::exit::Failure;
use crate::frontend::{Command, Event, Frontend, Interruption};
use crate::series::Series;
use crate::settings::Seat;

/// Plays `series`, which holds the board and the locations, until the players stop.
pub fn play(front: &mut impl Frontend, series: &mut Series) -> Result<(), Failure> {
    // 1. Greet the players and get both names.
    front.tell(Event::Greeting, series)?;
    get_names(front, series)?;

    // 2. Show the locations, say who starts, and show the board.
    show_locations(front, series)?;
    start_game(front, series)?;

    // 3. Take turns until the game is over, pausing for any command.
    loop {
        let command = match take_turns(front, series) {
            Ok(()) => front.ask_what_next()?,
            Err(Interruption::Command(command)) => command,
            Err(Interruption::Failure(failure)) => return Err(failure),
        };
        obey(command, front, series)?;
        if command == Command::Quit {
            return Ok(());
        }
    }
}

/// Asks for each name that was not given.
fn get_names(front: &mut impl Frontend, series: &mut Series) -> Result<(), Failure> {
    for seat in Seat::ALL {
        if series.needs_name(seat) {
            let name = front.ask_name(seat, series)?;
            series.set_name(seat, name);
        }
    }
    Ok(())
}

/// Shows which digit names which square.
fn show_locations(front: &mut impl Frontend, series: &Series) -> io::Result<()> {
    front.tell(Event::LocationsHeading, series)?;
    display_board(front.page()?, series.locations(), series.style())?;
    front.tell(Event::Instructions, series)
}

/// Says who starts and shows the board, and the result if the moves given finish the game.
fn start_game(front: &mut impl Frontend, series: &Series) -> io::Result<()> {
    front.tell(Event::Start, series)?;
    show_board(front, series)?;
    match series.outcome() {
        Some(outcome) => front.tell(Event::Over(outcome), series),
        None => Ok(()),
    }
}

/// Gets a move, places the mark, shows the board and checks for the end, until the game is over.
fn take_turns(front: &mut impl Frontend, series: &mut Series) -> Result<(), Interruption> {
    while series.outcome().is_none() {
        let (player, before) = (series.mover(), series.game().position());
        let square = match series.computer_move() {
            Some(square) => square,
            None => get_move(
                front,
                before.board(),
                series.locations(),
                series.name(player),
            )?,
        };

        // Placing the mark also switches players.
        series.play(square)?;
        front.tell(Event::Moved(player, square), series)?;
        let board = *series.game().position().board();
        display_board(front.page()?, &Coloured(board), series.style())?;

        if win(&board, before.turn()) {
            front.tell(Event::Over(Outcome::Win(before.turn())), series)?;
        } else if tie_game(&board) {
            front.tell(Event::Over(Outcome::Tie), series)?;
        }
    }
    Ok(())
}

/// Does what a player asked for instead of moving.
fn obey(command: Command, front: &mut impl Frontend, series: &mut Series) -> io::Result<()> {
    match command {
        Command::Hint => match hint(series.game().position()) {
            Some(hint) => front.tell(Event::Hint(hint), series),
            None => Ok(()),
        },
        Command::Undo => {
            let undone = series.undo();
            front.tell(Event::Undone(undone), series)?;
            undone.map_or(Ok(()), |_| show_board(front, series))
        }
        Command::Locations | Command::Help => {
            show_locations(front, series)?;
            if command == Command::Help {
                front.tell(Event::Commands, series)?;
            }
            show_board(front, series)
        }
        Command::NewGame => {
            series.next_game();
            start_game(front, series)
        }
        Command::Quit => front.tell(Event::Farewell, series),
    }
}

/// Shows the board as it stands.
fn show_board(front: &mut impl Frontend, series: &Series) -> io::Result<()> {
    let board = *series.game().position().board();
    display_board(front.page()?, &Coloured(board), series.style())
}
