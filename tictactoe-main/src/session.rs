//! What surrounds a game: commands, undo, resuming and rematches.

use std::io;

use tictactoe_module::{Outcome, Rule, display_board};

use crate::coach::{Advice, BadMove};
use crate::frontend::{Command, Event, Failure, Frontend, Interruption};
use crate::play::{play, set_up, take_turns};
use crate::series::{Series, Undone};

/// Plays `series` from the greeting until the players stop.
pub fn start(frontend: &mut impl Frontend, series: &mut Series) -> Result<(), Failure> {
    let ending = if series.is_over() {
        // The moves given finish the game, so there is no turn to take.
        set_up(frontend, series, series.board(), series.locations())?;
        Ok(announce_any_result(frontend, series)?)
    } else {
        play(frontend, series)
    };
    obey_commands(ending, frontend, series)
}

/// Plays on from where the window last had to wait, until it has to wait again.
#[cfg(feature = "window")]
pub fn go_on(frontend: &mut impl Frontend, series: &mut Series) -> Result<(), Failure> {
    obey_commands(play_on(frontend, series), frontend, series)
}

/// Carries out each command, and plays on after it. `ending` is how the main loop was last left.
fn obey_commands(
    mut ending: Result<(), Interruption>,
    frontend: &mut impl Frontend,
    series: &mut Series,
) -> Result<(), Failure> {
    loop {
        let asked = ending.and_then(|()| frontend.ask_what_next(series));
        let command = match asked {
            Ok(command) | Err(Interruption::Command(command)) => command,
            Err(Interruption::Failure(failure)) => return Err(failure),
            #[cfg(feature = "window")]
            Err(Interruption::Waiting) => return Ok(()),
        };
        obey(command, frontend, series)?;
        if command == Command::Quit {
            return Ok(());
        }
        ending = play_on(frontend, series);
    }
}

/// Enters the main loop with the board, player and symbol that now hold, unless the game is over.
fn play_on(frontend: &mut impl Frontend, series: &mut Series) -> Result<(), Interruption> {
    if series.is_over() {
        return Ok(());
    }
    let board = series.board();
    let player = series.player();
    let symbol = series.symbol();
    take_turns(frontend, series, board, series.locations(), player, symbol)
}

/// Does what a player asked for instead of moving.
fn obey(command: Command, frontend: &mut impl Frontend, series: &mut Series) -> io::Result<()> {
    match command {
        Command::Hint => match Advice::best(series.position()) {
            Some(advice) => frontend.tell(Event::Hint(advice), series),
            None => Ok(()),
        },
        Command::Nudge => match Rule::first(series.position()) {
            Some(rule) => frontend.tell(Event::Nudge(rule), series),
            None => Ok(()),
        },
        Command::Rules => frontend.tell(Event::Rules, series),
        Command::Undo => undo(frontend, series),
        Command::Redo => redo(frontend, series),
        Command::Retry => retry(series.review().retry_point, frontend, series),
        #[cfg(feature = "window")]
        Command::BackToTurningPoint => retry(series.review().turning_point, frontend, series),
        Command::Locations => {
            show_locations(frontend, series)?;
            show_board(frontend, series)
        }
        Command::Help => {
            show_locations(frontend, series)?;
            tell_and_show_board(Event::Commands, frontend, series)
        }
        Command::NewGame => {
            series.next_game();
            tell_and_show_board(Event::Start, frontend, series)
        }
        Command::Quit => frontend.tell(Event::Farewell, series),
    }
}

/// Takes back a move, if there is one.
fn undo(frontend: &mut impl Frontend, series: &mut Series) -> io::Result<()> {
    match series.undo() {
        Undone::Nothing => frontend.tell(Event::Undone(Undone::Nothing), series),
        undone => tell_and_show_board(Event::Undone(undone), frontend, series),
    }
}

/// Puts back what was taken back, if anything was.
fn redo(frontend: &mut impl Frontend, series: &mut Series) -> io::Result<()> {
    if !series.redo() {
        return frontend.tell(Event::Redone(false), series);
    }
    tell_and_show_board(Event::Redone(true), frontend, series)?;
    announce_any_result(frontend, series)
}

/// Goes back to just before `mistake`, if there is one.
fn retry(
    mistake: Option<BadMove>,
    frontend: &mut impl Frontend,
    series: &mut Series,
) -> io::Result<()> {
    let Some(mistake) = mistake else {
        return frontend.tell(Event::Retrying(None), series);
    };
    series.go_back_to(mistake.before());
    tell_and_show_board(Event::Retrying(Some(mistake.number())), frontend, series)
}

/// Tells the players of `event`, and displays the board after it.
fn tell_and_show_board(
    event: Event,
    frontend: &mut impl Frontend,
    series: &Series,
) -> io::Result<()> {
    frontend.tell(event, series)?;
    show_board(frontend, series)
}

/// Displays which digit names which square.
fn show_locations(frontend: &mut impl Frontend, series: &Series) -> io::Result<()> {
    frontend.tell(Event::LocationsHeading, series)?;
    display_board(frontend.output()?, &series.locations(), series.style())?;
    frontend.tell(Event::Instructions, series)
}

/// Displays the board as it stands.
fn show_board(frontend: &mut impl Frontend, series: &Series) -> io::Result<()> {
    display_board(
        frontend.output()?,
        &series.shown(series.board()),
        series.style(),
    )
}

/// Gives the result, if the game is over without the main loop having seen it end.
fn announce_any_result(frontend: &mut impl Frontend, series: &Series) -> io::Result<()> {
    match series.position().outcome() {
        Some(Outcome::Win(mark)) => frontend.tell(Event::Won(series.seat_of(mark)), series),
        Some(Outcome::Tie) => frontend.tell(Event::Tied, series),
        None => Ok(()),
    }
}
