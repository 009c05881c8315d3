//! The specification's main algorithm, which the terminal and the window both run.
//!
//! `frontend` speaks to the players, and `series` keeps their names and moves. Anything but a
//! move, such as `undo`, leaves the loop as an [`Interruption`], and `session.rs` deals with it.

use tictactoe_module::{Board, Locations, Mark, display_board, get_move, tie_game, win};

use crate::frontend::{Event, Failure, Frontend, Interruption};
use crate::prompts::prompt_for;
use crate::series::Series;
use crate::settings::Seat;

/// Plays one game, from the greeting to the win or the tie.
pub fn play(frontend: &mut impl Frontend, series: &mut Series) -> Result<(), Interruption> {
    // The board is empty, and player 1 starts with X, unless a flag says otherwise.
    let board = series.board();
    let locations = series.locations();
    let player = series.player();
    let symbol = series.symbol();

    set_up(frontend, series, board, locations)?;
    take_turns(frontend, series, board, locations, player, symbol)
}

/// Does all that comes before the first move.
pub fn set_up(
    frontend: &mut impl Frontend,
    series: &mut Series,
    board: Board,
    locations: Locations,
) -> Result<(), Failure> {
    // Greet the players and get both names.
    frontend.tell(Event::Greeting, series)?;
    frontend.get_names(series)?;

    // Say how to enter a mark, and display the locations.
    frontend.tell(Event::LocationsHeading, series)?;
    display_board(frontend.output()?, &locations, series.style())?;
    frontend.tell(Event::Instructions, series)?;

    // Say who starts, and display the board.
    frontend.tell(Event::Start, series)?;
    display_board(frontend.output()?, &series.shown(board), series.style())?;
    Ok(())
}

/// Lets the players move in turn until the game is over. `player` is first, and has `symbol`.
pub fn take_turns(
    frontend: &mut impl Frontend,
    series: &mut Series,
    mut board: Board,
    locations: Locations,
    mut player: Seat,
    mut symbol: Mark,
) -> Result<(), Interruption> {
    let mut game_over = false;
    while !game_over {
        // Get the player's move.
        let name = series.name(player).to_owned();
        let square = get_move(
            &mut *prompt_for(player, frontend, series),
            &board,
            &locations,
            &name,
        )?;

        // Place the symbol on that square, and display the board.
        board.place(square, symbol)?;
        series.record(square)?;
        frontend.tell(Event::Moved(player, square), series)?;
        display_board(frontend.output()?, &series.shown(board), series.style())?;

        // Check for a win, then for a tie. Otherwise switch players.
        if win(&board, symbol) {
            frontend.tell(Event::Won(player), series)?;
            game_over = true;
        } else if tie_game(&board) {
            frontend.tell(Event::Tied, series)?;
            game_over = true;
        } else {
            player = player.other();
            symbol = symbol.opponent();
        }
    }
    Ok(())
}
